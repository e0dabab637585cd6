"""The addresses of web pages, reduced to what two records of one thing have in common."""

import re
from collections.abc import Iterable

from dci_scrapy.text.urls import url_fingerprint

# Only the first folder is a language. Further on, two letters are as often a state or a country.
_LANGUAGE_FOLDER = re.compile(r"^([^/]+)/[a-z]{2}(?:[-_][a-z]{2})?(?=/.)")
_LANGUAGE_PARAMETER = re.compile(r"\b(?:lang|language|locale)=[\w-]+&?")
_HOME_PAGE = re.compile(r"https?://[^/?]+(?:/[a-z]{2}(?:[-_][a-zA-Z]{2})?)?/?")


def without_language(url: str) -> str:
    """Returns what the addresses of a page's translations have in common."""
    address = url.partition("//")[2].lower()
    address = _LANGUAGE_FOLDER.sub(r"\1", address)
    address = _LANGUAGE_PARAMETER.sub("", address)
    return address.rstrip("/?")


def page_key(url: str) -> str:
    """Returns a page's fingerprint, or nothing for a home page, which is about no one site."""
    if not url.startswith("http") or _HOME_PAGE.fullmatch(url):
        return ""
    try:
        return url_fingerprint(url)
    except ValueError:  # not a URL after all
        return ""


def page_keys(urls: Iterable[object]) -> frozenset[str]:
    keys = {page_key(str(url)) for url in urls}
    keys.discard("")
    return frozenset(keys)
