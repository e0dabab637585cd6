"""The baseline: a stock Scrapy spider that reads each page's heading, JSON-LD and visible text, and stores nothing."""

import sys

from scrapy import Request, Spider
from scrapy.crawler import AsyncCrawlerProcess

VISIBLE = "//body//text()[not(ancestor::script or ancestor::style)]"


class Baseline(Spider):
    name = "baseline"

    async def start(self):
        for number in range(int(sys.argv[2])):
            yield Request(f"{sys.argv[1]}/dc/{number}")

    def parse(self, response):
        yield {
            "heading": response.css("h1::text").get(),
            "jsonld": response.css('script[type="application/ld+json"]::text').getall(),
            "text": " ".join(response.xpath(VISIBLE).getall()),
        }


def crawl(spider):
    process = AsyncCrawlerProcess(
        {"LOG_LEVEL": "ERROR", "TELNETCONSOLE_ENABLED": False, "REMOTE_CONTROL_ENABLED": False}
    )
    crawler = process.create_crawler(spider)
    process.crawl(crawler)
    process.start()
    print(crawler.stats.get_value("item_scraped_count"))


if __name__ == "__main__":
    crawl(Baseline)
