"""What identifies a site within its source, so that its card, its own page and its translations agree."""

import re
from collections import Counter
from urllib.parse import urlsplit

from dci_scrapy.extract.page import Page
from dci_scrapy.reading.sites.regions.named_sites import Site
from dci_scrapy.text.urls import canonical_url, url_fingerprint

_SEPARATORS = re.compile(r"[\W_]+")
_NO_PAGE = re.compile(r"(?i)\.(?:pdf|jpe?g|png|docx?)$|contact|quote|tour|kontakt|enquir|download")
_MOST_VERSIONS = 60


def slug(name: str) -> str:
    return _SEPARATORS.sub("-", name).strip("-")


def page_identity(page: Page) -> str:
    """The fingerprint of the page's URL, or of its English version's if it lists its translations."""
    versions = _language_versions(page)
    listed = [url.rstrip("/") for url in versions.values()]
    # A template that lists the same versions on every page does not list the page itself.
    if canonical_url(page.url).rstrip("/") not in listed:
        return url_fingerprint(page.url)
    first = min(versions, key=lambda language: (not language.startswith("en"), language))
    return url_fingerprint(versions[first])


def _language_versions(page: Page) -> dict[str, str]:
    """Return the URL of the page in each language that it lists."""
    if not page.is_html or "hreflang" not in page.source:
        return {}
    versions = {}
    for link in page.tree.css("link[hreflang][href]")[:_MOST_VERSIONS]:
        url = page.absolute(link.attributes["href"] or "")
        language = (link.attributes["hreflang"] or "").lower()
        if url and language != "x-default" and _has_own_path(url) == _has_own_path(page.url):
            versions[language] = canonical_url(url)
    return versions


def _has_own_path(url: str) -> bool:
    """Tell a page from a language's home page, which a missing translation often falls back to."""
    return len(urlsplit(url).path.strip("/")) > len("en-gb")


def own_pages(sites: list[Site], page: Page) -> dict[str, str]:
    """Return the URL of each site's own page, by key. A page that several link to is none's own."""
    links = {site.key: _linked_page(site, page) for site in sites}
    uses = Counter(links.values())
    return {key: url for key, url in links.items() if url and uses[url] == 1}


def _linked_page(site: Site, page: Page) -> str | None:
    """Return the one other page of this website that a site's title or button leads to."""
    urls = {page.absolute(link) for link in _links_of(site) if not _NO_PAGE.search(link)}
    url = urls.pop() if len(urls) == 1 else None
    if url is None or urlsplit(url).hostname != urlsplit(page.url).hostname:
        return None
    url = url.partition("#")[0]
    return None if canonical_url(url) == canonical_url(page.url) else url


def _links_of(site: Site) -> list[str]:
    titles = [region.title.link for region in site.regions if region.title.leads_away]
    if titles:
        return titles
    return [line.link for line in site.lines if line.leads_away and line.has("onward", "button")]
