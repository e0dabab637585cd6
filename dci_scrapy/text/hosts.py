"""Whether two addresses belong to one website, in the strict sense and in the loose one."""

from functools import cache, lru_cache
from typing import Any
from urllib.parse import urlsplit

# Hosts that serve many companies, one to a subdomain, and that the public suffix list lacks.
_SHARED_HOSTS = ("wordpress.com", "substack.com", "medium.com", "gcs-web.com", "q4web.com", "squarespace.com")


def bare_host(host: str) -> str:
    """Spells a host in lower case, without `www.` and without a closing dot. A port stays."""
    return host.lower().rstrip(".").removeprefix("www.")


def same_host(host: str, other: str) -> bool:
    """Tells whether two hosts differ by `www.` at most. Only such a host may be sent a secret."""
    return bare_host(host) == bare_host(other)


def same_site(url: str, home_url: str) -> bool:
    """Tells whether a URL is on the host of `home_url` or on a subdomain of it, on any port."""
    host = bare_host(host_of(url))
    home = bare_host(host_of(home_url))
    if not host:
        return False
    return host == home or host.endswith(f".{home}")


def host_of(url: str) -> str:
    """Returns a URL's host, without its port. It is empty if the URL is broken."""
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def same_registered_name(host: str, other: str) -> bool:
    """Tells whether one name is registered in both, as in `investors.acme.com` and `acme.co.uk`."""
    if not host:
        return False
    return host == other or registered_name(host) == registered_name(other)


@lru_cache(maxsize=1024)
def registered_name(host: str) -> str:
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
    """Loads the list that comes with tldextract, which is never fetched."""
    from tldextract import TLDExtract  # slow to load, and few runs ever leave their host

    return TLDExtract(cache_dir=None, suffix_list_urls=(), include_psl_private_domains=True)
