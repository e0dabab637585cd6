"""One fetched document, and what the readers make of it. These functions run in the worker."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property

from dci_scrapy.authoring import sameness, words
from dci_scrapy.authoring.data_links import DataLinks, data_links_in, data_links_on, is_about_a_map
from dci_scrapy.authoring.data_lists import DataList, best_list
from dci_scrapy.authoring.shapes import shape_of, slug_of
from dci_scrapy.authoring.site_name import best_name, names_on, slugify
from dci_scrapy.config.crawling import is_pdf_link
from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.classify import classify
from dci_scrapy.extract.extraction import process
from dci_scrapy.extract.links import links_on
from dci_scrapy.extract.page import Page
from dci_scrapy.model.document import Document
from dci_scrapy.model.page_types import ANNOUNCEMENTS
from dci_scrapy.model.record import Record
from dci_scrapy.text.hosts import same_site

REQUESTS_A_MINUTE = 60

_SIGNS_NEEDED = 2  # of a name, a place and a size
_FEED_LINKS = 'link[rel~="alternate" i][type*="rss" i], link[rel~="alternate" i][type*="atom" i]'
_FEED_URL = re.compile(r"(/(feed|rss|atom)(\.xml)?/?|\.(rss|atom))$", re.IGNORECASE)
_READERS = {
    "facility": {"parser": "facility_page_v1", "pageTypes": ["facility_page"]},
    "news": {"parser": "news_article_v1", "kind": "news_event", "pageTypes": ["news_article"]},
}


@dataclass
class Sample:
    """What one page, PDF, script or JSON reply gave."""

    url: str
    trouble: str | None = None  # why it could not be read
    level: int = 1
    sites: list[Record] = field(default_factory=list)
    story: Record | None = None
    links: list[str] = field(default_factory=list)
    feeds: list[str] = field(default_factory=list)
    names: dict[str, int] = field(default_factory=dict)  # what the site calls itself, with weights
    language: str = ""
    has_scripts: bool = False
    sheet_labels: dict[str, str] = field(default_factory=dict)  # the words of each link to a PDF
    assets: list[str] = field(default_factory=list)  # its images, styles and scripts
    data_links: DataLinks = field(default_factory=DataLinks)
    data_list: DataList | None = None
    names_operator: bool = False  # known only of a PDF

    @property
    def is_located(self) -> bool:
        return any(map(sameness.is_located, self.sites))

    @property
    def is_sized(self) -> bool:
        return any(map(sameness.is_sized, self.sites))

    @property
    def is_a_list(self) -> bool:
        """Whether it describes several sites that are not one campus's buildings."""
        return sum(not record.relations for record in self.sites) > 1

    @cached_property
    def is_surely_a_site(self) -> bool:
        """Whether it has two signs of a site. The reader needs one, which is enough only in a folder of sites."""
        slug = slug_of(self.url)
        if not self.sites or words.site_likelihood(slug) < 0:
            return False
        return self._is_named(slug) + self.is_located + self.is_sized >= _SIGNS_NEEDED

    def _is_named(self, slug: str) -> bool:
        main = self.sites[0]
        if any(record.get("code") for record in self.sites):
            return True
        town = slugify(main.get("city") or "")
        if town and town in slugify(main.get("name")) + slug:
            return True
        return bool(main.get("countryIso2")) and words.names_a_place(slug)


def trial_connector(domain: str) -> Connector:
    """Return what a site is read with before it has a connector."""
    about = dict.fromkeys(("id", "name", "license", "attribution"), "new")
    fetch = {"maxLevel": 3, "rpm": REQUESTS_A_MINUTE, "concurrency": 1, "maxCreditsPerRun": 0}
    keys = {"domain": domain, "kind": "operator", "fetch": fetch, "extractors": _READERS}
    return Connector.model_validate(about | keys)


def read_page(connector: Connector, doc: Document, names: list[dict[str, int]]) -> Sample:
    """Read an HTML page or a PDF. `names` are those that earlier pages gave the site."""
    page = Page(doc)
    if page.is_html:
        sample = _described(page)
    elif page.is_pdf:
        sample = Sample(page.url)
    else:
        return Sample(page.url, "it is not an HTML page")
    operator = best_name([*names, sample.names]) or ""
    connector = _with_operator(connector, operator)
    done = process(connector, replace(doc, page_type="facility_page"))
    if done.extraction.soft_404:
        return Sample(page.url, "the page says that it was not found")
    sample.sites = done.accepted
    if page.is_pdf:
        first_word = operator.partition(" ")[0].lower()
        sample.names_operator = bool(operator) and first_word in done.page.text.lower()
        return sample
    sample.data_list = best_list(page, connector)
    if not sample.is_surely_a_site and _may_be_a_story(page):
        stories = process(connector, replace(doc, page_type="news_article")).accepted
        sample.story = next(iter(stories), None)
    return sample


def read_data(connector: Connector, doc: Document, names: list[dict[str, int]], loader: Sample) -> Sample:
    """Read some JSON or a script. `loader` is the page that names it."""
    page = Page(doc)
    sample = Sample(page.url)
    sample.data_list = best_list(page, _with_operator(connector, best_name(names) or ""))
    if page.format != "json":
        sample.data_links = data_links_in(page.source, loader.url, loader.data_links.constants)
    elif sample.data_list or is_about_a_map(page.url):
        sample.links = [link for link in links_on(page) if "wp-json" not in link and "?p=" not in link]
    return sample


def _with_operator(connector: Connector, name: str) -> Connector:
    """Give the default that the draft will have. By it the reader tells a site's name from the company's."""
    return connector.model_copy(update={"defaults": {"operatorName": name}})


def _may_be_a_story(page: Page) -> bool:
    return shape_of(page.url).is_news or classify(page) in ANNOUNCEMENTS


def _described(page: Page) -> Sample:
    """Note what a page leads to, and what it says of the website."""
    links = links_on(page)
    linked_feeds = [link for link in links if _FEED_URL.search(link) and same_site(link, page.url)]
    feeds = [url for url in _targets(page, _FEED_LINKS, "href") + linked_feeds if "comments" not in url]
    return Sample(
        page.url,
        links=[link for link in links if link not in feeds],
        feeds=feeds,
        names=names_on(page),
        language=page.lang,
        has_scripts=page.tree.css_first('script:not([type*="json" i])') is not None,
        sheet_labels=_sheet_labels(page),
        assets=_targets(page, "img, script", "src") + _targets(page, 'link[rel="stylesheet"]', "href"),
        data_links=data_links_on(page),
    )


def _targets(page: Page, selector: str, attribute: str) -> list[str]:
    urls = [page.absolute(node.attributes.get(attribute) or "") for node in page.tree.css(selector)]
    return list(filter(None, urls))


def _sheet_labels(page: Page) -> dict[str, str]:
    labels = {}
    for node in page.tree.css("a[href]"):
        url = page.absolute(node.attributes["href"] or "")
        if url and is_pdf_link(url):
            labels[url] = node.text(separator=" ")[:200]
    return labels
