"""Whether two addresses belong to one website, in the strict sense and in the loose one."""

from urllib.parse import urlsplit


def bare_host(host: str) -> str:
    """Spells a host in lower case, without `www.` and without a closing dot. A port stays."""
    return host.lower().rstrip(".").removeprefix("www.")


def same_host(host: str, other: str) -> bool:
    """Tells whether two hosts differ by `www.` at most. Only such a host may be sent a secret."""
    return bare_host(host) == bare_host(other)


def same_site(url: str, home_url: str) -> bool:
    """Tells whether a URL is on the host of `home_url` or on a subdomain of it, on any port."""
    try:
        host = bare_host(urlsplit(url).hostname or "")
        home = bare_host(urlsplit(home_url).hostname or "")
    except ValueError:
        return False
    return host == home or host.endswith(f".{home}")
