"""Which addresses a connector may reach. Pure: nothing here looks a name up."""

import socket
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple

from yarl import URL

from dci_scrapy.fetch.outcome import FetchFailed

Address = IPv4Address | IPv6Address

# IPv6 ranges whose last 32 bits are an IPv4 address: compatible, mapped, translated and NAT64.
_CARRY_IPV4 = [ip_network(block) for block in ("::/96", "::ffff:0:0/96", "::ffff:0:0:0/96", "64:ff9b::/96")]


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int
    site: str  # the host, with its port unless that is the scheme's own: the unit of pacing

    def __str__(self) -> str:
        return f"{self.scheme}://{self.site}"


def origin_of(url: str) -> Origin:
    """Read as the HTTP client reads it, so that what is checked is what is connected to."""
    return _origin("/".join(url.split("/", 3)[:3]))


@lru_cache(maxsize=4096)
def _origin(start: str) -> Origin:
    try:
        url = URL(start)
        host, port = url.raw_host, url.port
    except ValueError as error:
        raise FetchFailed("invalid_url", f"Not a valid URL: {error}") from None
    if url.scheme not in ("http", "https"):
        raise FetchFailed("address_refused", f"Only http and https are fetched, not {url.scheme or 'a bare path'}")
    if not host or port is None:
        raise FetchFailed("invalid_url", "The URL names no host")
    return Origin(url.scheme, host.rstrip("."), port, url.host_port_subcomponent or host)


@lru_cache(maxsize=4096)
def literal_address(host: str) -> Address | None:
    """The address that a host spells, in any form that a resolver accepts (`0x7f.1`, `2130706433`)."""
    try:
        return ip_address(host)
    except ValueError:
        pass
    try:
        return IPv4Address(socket.inet_aton(host))
    except (OSError, ValueError):
        return None


def is_public(address: Address) -> bool:
    address = _unwrapped(address)
    site_local = isinstance(address, IPv6Address) and address.is_site_local
    return address.is_global and not (address.is_multicast or address.is_reserved or site_local)


def _unwrapped(address: Address) -> Address:
    if isinstance(address, IPv4Address):
        return address
    if any(address in block for block in _CARRY_IPV4):
        return IPv4Address(int(address) & 0xFFFFFFFF)
    return address.sixtofour or address


class AddressGuard:
    """Only the connector's own domain may be private, and only on its port if it names one."""

    def __init__(self, domain: str) -> None:
        own = URL(f"//{domain}")
        self.host = (own.raw_host or "").rstrip(".")
        self.port = own.explicit_port

    def is_own(self, host: str, port: int) -> bool:
        return host.rstrip(".") == self.host and self.port in (None, port)

    def is_own_site(self, origin: Origin) -> bool:
        """With `www.` or without."""
        return origin.host.removeprefix("www.") == self.host.removeprefix("www.") and self.port in (None, origin.port)

    def check_name(self, origin: Origin) -> None:
        if self.is_own(origin.host, origin.port):
            return
        address = literal_address(origin.host)
        local_name = origin.host.rpartition(".")[2] == "localhost"
        if local_name or (address is not None and not is_public(address)):
            raise FetchFailed("address_refused", f"{origin.site} is a private address and not the connector's domain")

    def check_resolved(self, host: str, port: int, resolved: str) -> None:
        address = ip_address(resolved)
        # Whoever holds the domain's DNS could otherwise point it at a cloud's metadata service.
        if is_public(address) or (self.is_own(host, port) and not _unwrapped(address).is_link_local):
            return
        raise FetchFailed("address_refused", f"{host} resolves to the private address {resolved}")
