"""Tells a source's own pages from another company's."""

from functools import cache, lru_cache
from typing import Any
from urllib.parse import urlsplit

from dci_scrapy.config.schema import Connector
from dci_scrapy.text.hosts import same_site

# Hosts that serve many companies, one to a subdomain, and that the public suffix list lacks.
_SHARED_HOSTS = ("wordpress.com", "substack.com", "medium.com", "gcs-web.com", "q4web.com", "squarespace.com")


class OwnSites:
    """The connector's domain and the hosts that its YAML names, with their companies' other hosts.

    `acme.com`, `investors.acme.com` and `acme.co.uk` are taken for one company.
    """

    def __init__(self, connector: Connector) -> None:
        rules = connector.discovery
        sitemaps = rules.sitemap if isinstance(rules.sitemap, list) else []
        named = [*sitemaps, *rules.rss, *(seed.url for seed in rules.seeds)]
        self._home = connector.absolute("/")
        self._hosts = {_host_of(connector.absolute(url)) for url in ["/", *named]}

    def include(self, url: str) -> bool:
        if url.startswith(self._home) or same_site(url, self._home):
            return True
        host = _host_of(url)
        return any(same_company(host, own) for own in self._hosts)


def is_same_company(url: str, other_url: str) -> bool:
    return same_company(_host_of(url), _host_of(other_url))


def same_company(host: str, other: str) -> bool:
    return bool(host) and (host == other or _company(host) == _company(other))


def _host_of(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


@lru_cache(maxsize=1024)
def _company(host: str) -> str:
    """Returns the label that the host's owner registered, such as `acme` of `www.acme.co.uk`."""
    parts = _suffix_list()(host)
    owner = parts.subdomain.rpartition(".")[2]
    if parts.ipv4 or parts.ipv6:
        return host
    if not parts.suffix:  # an unknown ending was taken for the domain
        return owner or host
    if f"{parts.domain}.{parts.suffix}" in _SHARED_HOSTS:
        return f"{owner}.{parts.domain}"
    return str(parts.domain)


@cache
def _suffix_list() -> Any:
    from tldextract import TLDExtract  # slow to load, and few runs ever leave their host

    return TLDExtract(cache_dir=None, suffix_list_urls=(), include_psl_private_domains=True)
