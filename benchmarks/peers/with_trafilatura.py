"""A stock Scrapy spider that takes each story's text with trafilatura, and stores nothing."""

import trafilatura
from baseline import Baseline, crawl


class Stories(Baseline):
    def parse(self, response):
        yield {"text": trafilatura.extract(response.text)}


if __name__ == "__main__":
    crawl(Stories)
