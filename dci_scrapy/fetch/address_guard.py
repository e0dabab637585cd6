"""Which addresses a connector may reach. Nothing here looks a name up."""

import socket
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple

from yarl import URL

from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.text.hosts import same_host

Address = IPv4Address | IPv6Address

# IPv6 ranges whose last 32 bits are an IPv4 address: compatible, mapped, translated and NAT64.
_RANGES_THAT_CARRY_IPV4 = (
    ip_network("::/96"),
    ip_network("::ffff:0:0/96"),
    ip_network("::ffff:0:0:0/96"),
    ip_network("64:ff9b::/96"),
)


class Server(NamedTuple):
    """The server that a URL names."""

    scheme: str
    host: str
    port: int
    site: str  # the host, with its port unless that is the scheme's own: the unit of rate limits

    def __str__(self) -> str:
        return f"{self.scheme}://{self.site}"


def origin_of(url: str) -> Server:
    """Reads a URL as the HTTP client does, so that what is checked is what is connected to."""
    scheme_and_host = "/".join(url.split("/", 3)[:3])
    return _parse_origin(scheme_and_host)


@lru_cache(maxsize=4096)
def _parse_origin(scheme_and_host: str) -> Server:
    try:
        url = URL(scheme_and_host)
        host, port = url.raw_host, url.port
    except ValueError as error:
        raise FetchFailed("invalid_url", f"Not a valid URL: {error}") from None
    if url.scheme not in ("http", "https"):
        given = url.scheme or "a bare path"
        raise FetchFailed("address_refused", f"Only http and https are fetched, not {given}")
    if not host or port is None:
        raise FetchFailed("invalid_url", "The URL names no host")
    return Server(url.scheme, host.rstrip("."), port, url.host_port_subcomponent or host)


@lru_cache(maxsize=4096)
def literal_address(host: str) -> Address | None:
    """Returns the address that a host spells, in any form that a resolver accepts (`0x7f.1`)."""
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
    if isinstance(address, IPv6Address) and address.is_site_local:
        return False
    if address.is_multicast or address.is_reserved:
        return False
    return address.is_global


def _unwrapped(address: Address) -> Address:
    """Returns the IPv4 address that an IPv6 one stands for, or else the address itself."""
    if isinstance(address, IPv4Address):
        return address
    if any(address in block for block in _RANGES_THAT_CARRY_IPV4):
        return IPv4Address(int(address) & 0xFFFFFFFF)
    return address.sixtofour or address


class AddressGuard:
    """Refuses private addresses, except the connector's own domain, on its port if it names one."""

    def __init__(self, domain: str) -> None:
        own = URL(f"//{domain}")
        self.host = (own.raw_host or "").rstrip(".")
        self.port = own.explicit_port

    def is_own(self, host: str, port: int) -> bool:
        """Tells whether this is exactly the connector's domain. Only that may be private."""
        return host.rstrip(".") == self.host and self.port in (None, port)

    def is_own_site(self, origin: Server) -> bool:
        """Tells whether this is the connector's domain, with `www.` or without."""
        return same_host(origin.host, self.host) and self.port in (None, origin.port)

    def check_name(self, origin: Server) -> None:
        """Raises FetchFailed for a host that is private on its face."""
        if self.is_own(origin.host, origin.port):
            return
        address = literal_address(origin.host)
        is_private_address = address is not None and not is_public(address)
        is_local_name = origin.host.rpartition(".")[2] == "localhost"
        if is_private_address or is_local_name:
            message = f"{origin.site} is a private address and not the connector's domain"
            raise FetchFailed("address_refused", message)

    def check_resolved(self, host: str, port: int, resolved: str) -> None:
        """Raises FetchFailed for a name that resolves to a private address."""
        address = ip_address(resolved)
        if is_public(address):
            return
        # Whoever holds the domain's DNS could otherwise point it at a cloud's metadata service.
        if self.is_own(host, port) and not _unwrapped(address).is_link_local:
            return
        raise FetchFailed("address_refused", f"{host} resolves to the private address {resolved}")
