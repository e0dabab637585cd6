"""What identifies a site within its source, so that its card, its own page and its translations agree."""

import re
from urllib.parse import urlsplit

from dci_scrapy.extract.page import Page
from dci_scrapy.reading.sites.regions.owners import Site
from dci_scrapy.text.urls import canonical_url, url_fingerprint

_SEPARATORS = re.compile(r"[\W_]+")
_NO_PAGE = re.compile(r"(?i)\.(?:pdf|jpe?g|png|docx?)$|contact|quote|tour|kontakt|enquir|download")
_MOST_VERSIONS = 60


def slug(name: str) -> str:
    return _SEPARATORS.sub("-", name).strip("-")


def page_identity(page: Page) -> str:
    """The fingerprint of the page's URL, or of its English version's if it lists its translations."""
    versions = {}
    if page.is_html and "hreflang" in page.source:
        for link in page.tree.css("link[hreflang][href]")[:_MOST_VERSIONS]:
            url = page.absolute(link.attributes["href"] or "")
            language = (link.attributes["hreflang"] or "").lower()
            if url and language != "x-default" and _has_own_path(url) == _has_own_path(page.url):
                versions[language] = canonical_url(url)
    # A template that lists the same versions on every page does not list the page itself.
    if canonical_url(page.url).rstrip("/") not in [url.rstrip("/") for url in versions.values()]:
        return url_fingerprint(page.url)
    first = min(versions, key=lambda language: (not language.startswith("en"), language))
    return url_fingerprint(versions[first])


def _has_own_path(url: str) -> bool:
    """Tell a page from the home page of a language, which a missing translation often falls back to."""
    return len(urlsplit(url).path.strip("/")) > len("en-gb")


def own_page(site: Site, page: Page) -> str | None:
    """The URL of the site's own page, where its title or its one button leads."""
    links = [region.title.link for region in site.regions if region.title.leads_away]
    links = links or [line.link for line in site.lines if line.leads_away and line.has("onward", "button")]
    urls = {page.absolute(link) for link in links if not _NO_PAGE.search(link)}
    url = urls.pop() if len(urls) == 1 else None
    if url is None or urlsplit(url).hostname != urlsplit(page.url).hostname:
        return None
    url = url.partition("#")[0]
    return None if canonical_url(url) == canonical_url(page.url) else url
