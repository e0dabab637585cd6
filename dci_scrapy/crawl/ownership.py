"""Tells a source's own pages from another company's."""

from dci_scrapy.config.schema import Connector
from dci_scrapy.text.hosts import host_of, same_registered_name, same_site


class OwnSites:
    """The connector's domain and the hosts that its YAML names, with their companies' other hosts.

    `acme.com`, `investors.acme.com` and `acme.co.uk` are taken for one company.
    """

    def __init__(self, connector: Connector) -> None:
        rules = connector.discovery
        sitemaps = rules.sitemap if isinstance(rules.sitemap, list) else []
        named = [*sitemaps, *rules.rss, *(seed.url for seed in rules.seeds)]
        self._rules = rules
        self._home = connector.absolute("/")
        self._hosts = {host_of(connector.absolute(url)) for url in ["/", *named]}

    def include(self, url: str) -> bool:
        if url.startswith(self._home) or same_site(url, self._home):
            return True
        if self._rules.is_hosted_file(url):
            return True
        host = host_of(url)
        return any(same_registered_name(host, own) for own in self._hosts)


def is_same_company(url: str, other_url: str) -> bool:
    return same_registered_name(host_of(url), host_of(other_url))
