"""One fetched page, and what the readers make of it."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property

from dci_scrapy.authoring import words
from dci_scrapy.authoring.shapes import shape_of, slug_of
from dci_scrapy.authoring.site_name import best_name, names_on, slugify
from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.classify import classify
from dci_scrapy.extract.extraction import process
from dci_scrapy.extract.links import links_on
from dci_scrapy.extract.page import Page
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.page_types import ANNOUNCEMENTS
from dci_scrapy.model.record import Record
from dci_scrapy.text.hosts import same_site

REQUESTS_A_MINUTE = 60

_FEED_LINKS = 'link[rel~="alternate" i][type*="rss" i], link[rel~="alternate" i][type*="atom" i]'
_FEED_URL = re.compile(r"(/(feed|rss|atom)(\.xml)?/?|\.(rss|atom))$", re.IGNORECASE)
_READERS = {
    "facility": {"parser": "facility_page_v1", "pageTypes": ["facility_page"]},
    "news": {"parser": "news_article_v1", "kind": "news_event", "pageTypes": ["news_article"]},
}


@dataclass
class Sample:
    url: str
    trouble: str | None = None  # why it could not be read
    level: int = 1
    sites: list[Record] = field(default_factory=list)
    story: Record | None = None
    links: list[str] = field(default_factory=list)
    feeds: list[str] = field(default_factory=list)
    names: dict[str, int] = field(default_factory=dict)  # what the site calls itself, with the weight of each
    language: str = ""
    has_scripts: bool = False

    @property
    def is_located(self) -> bool:
        return any(name in record.claims for record in self.sites for name in ("address", "postalCode", "lat"))

    @property
    def is_sized(self) -> bool:
        return any(name.endswith(("Mw", "Sqm")) for record in self.sites for name in record.claims)

    @cached_property
    def is_surely_a_site(self) -> bool:
        """The reader takes a page for a site on one sign. Where nothing else vouches for it, two are needed."""
        slug = slug_of(self.url)
        if not self.sites or words.promise(slug) < 0:
            return False
        main = self.sites[0]
        has_code = any(record.get("code") for record in self.sites)
        town = slugify(main.get("city") or "")
        is_in_its_town = bool(town) and town in slugify(main.get("name")) + slug
        is_named = has_code or is_in_its_town or bool(main.get("countryIso2") and words.names_a_place(slug))
        return is_named + self.is_located + self.is_sized >= 2


def trial_connector(domain: str) -> Connector:
    """What a site is read with before it has a connector."""
    about = dict.fromkeys(("id", "name", "license", "attribution"), "new")
    fetch = {"maxLevel": 3, "rpm": REQUESTS_A_MINUTE, "concurrency": 1, "maxCreditsPerRun": 0}
    return Connector.model_validate(
        about | {"domain": domain, "kind": "operator", "fetch": fetch, "extractors": _READERS}
    )


def read_sample(connector: Connector, doc: Document, level: int, names: list[dict[str, int]]) -> Sample:
    """`names` are those that earlier pages gave the site."""
    if doc.status >= 300:
        return Sample(doc.final_url, f"the server answered {doc.status}")
    page = Page(doc)
    if not page.is_html:
        return Sample(doc.final_url, "it is not an HTML page")
    try:
        sample = _described(page, level)
    except Unreadable as error:
        return Sample(doc.final_url, error.message)
    # The reader tells a site's name from the company's by this default, which the draft will give it too.
    connector = connector.model_copy(update={"defaults": {"operatorName": best_name([*names, sample.names]) or ""}})
    done = process(connector, replace(doc, page_type="facility_page"))
    if done.extraction.soft_404:
        return Sample(doc.final_url, "the page says that it was not found")
    sample.sites = done.accepted
    if not sample.is_surely_a_site and (shape_of(sample.url).is_news or classify(page) in ANNOUNCEMENTS):
        sample.story = next(iter(process(connector, replace(doc, page_type="news_article")).accepted), None)
    return sample


def _described(page: Page, level: int) -> Sample:
    links = links_on(page)
    advertised = [page.absolute(node.attributes.get("href") or "") for node in page.tree.css(_FEED_LINKS)]
    linked = [link for link in links if _FEED_URL.search(link) and same_site(link, page.url)]
    feeds = [url for url in advertised + linked if url and "comments" not in url]
    return Sample(
        page.url,
        level=level,
        links=[link for link in links if link not in feeds],
        feeds=feeds,
        names=names_on(page),
        language=page.lang,
        has_scripts=page.tree.css_first('script:not([type*="json" i])') is not None,
    )
