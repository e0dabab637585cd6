"""The links on an index page."""

from collections.abc import Iterator
from typing import Any

from dci_scrapy.extract.page import Page, absolute_url, base_url

_LINK_STARTS = ("http://", "https://", "/")


def links_on(page: Page) -> list[str]:
    """Return the links as absolute URLs, each once, in the page's order.

    The addresses in JSON count too, since a map's pins may be the only way to the sites' pages.
    """
    if page.format == "json":
        return _absolute(page.url, list(_addresses_in(page.json)))
    base = page.tree.css_first("base[href]")
    root = base_url(page.url, base.attributes["href"] if base else None)
    targets = [node.attributes["href"] or "" for node in page.tree.css("a[href], area[href]")]
    for node in page.tree.css("iframe[src], embed[src], object[data]"):  # a map or a PDF within the page
        targets.append(node.attributes.get("src") or node.attributes.get("data") or "")
    targets += _addresses_in(page.embedded_json)
    return _absolute(root, targets)


def _absolute(root: str, targets: list[str]) -> list[str]:
    links = [absolute_url(root, target) for target in dict.fromkeys(targets)]
    return list(filter(None, links))


def _addresses_in(data: Any) -> Iterator[str]:
    """Yield each text in some JSON that is a URL or a path."""
    waiting = [data]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            waiting.extend(reversed(value.values()))
        elif isinstance(value, list):
            waiting.extend(reversed(value))
        elif isinstance(value, str) and value.startswith(_LINK_STARTS):
            yield value
