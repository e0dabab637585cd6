import socket
from ipaddress import ip_address

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dci_scrapy.fetch.address_guard import AddressGuard, is_public, literal_address, origin_of
from dci_scrapy.fetch.errors import FetchFailed
from tests.fetch.crawls import GOOD, outcome
from tests.support.web import redirect

REFUSED = ("disallowed", "address_refused")


@pytest.mark.parametrize(
    "host",
    [
        *("127.0.0.1", "10.1.2.3", "192.168.0.1", "172.16.0.1", "169.254.169.254", "100.64.0.1", "0.0.0.0"),
        *("2130706433", "0x7f.1", "0177.0.0.1", "127.1", "127.0.0.1.", "１２７.0.0.1", "224.0.0.1"),
        *("[::1]", "[::]", "[::ffff:10.0.0.1]", "[::10.0.0.1]", "[64:ff9b::a00:1]", "[2002:a00:1::]", "[fd00::1]"),
        *("[fe80::1]", "[fec0::1]", "localhost", "LOCALHOST.", "db.localhost", "acme.test@127.0.0.1"),
    ],
)
def test_private_addresses_are_known_in_every_spelling(host):
    with pytest.raises(FetchFailed) as refusal:
        AddressGuard("acme.test").check_name(origin_of(f"http://{host}/a"))
    assert refusal.value.code == "address_refused"


@pytest.mark.parametrize(
    "address", ["93.184.216.34", "2606:2800:220:1::1", "::ffff:93.184.216.34", "64:ff9b::5db8:d822"]
)
def test_public_addresses_pass(address):
    assert is_public(ip_address(address))


@given(st.ip_addresses(v=4))
def test_an_address_is_judged_alike_in_any_form(address):
    forms = [str(int(address)), hex(int(address)), f"::ffff:{address}"]
    assert {is_public(literal_address(form)) for form in forms} == {is_public(address)}


def test_the_own_domain_may_be_private_but_its_dns_may_not_name_a_link_local_address():
    guard = AddressGuard("intranet.test")
    guard.check_resolved("intranet.test", 443, "10.0.0.5")
    for host, address in [("other.test", "10.0.0.5"), ("intranet.test", "169.254.169.254")]:
        with pytest.raises(FetchFailed):
            guard.check_resolved(host, 443, address)


def test_neither_a_request_nor_a_redirect_reaches_another_local_server(crawl, site, new_site, tmp_path):
    other = new_site()
    (tmp_path / "note.txt").write_text("local")
    site["/a"], site["/b"] = redirect(f"{other.url}/x"), redirect((tmp_path / "note.txt").as_uri())
    results = crawl("/a", "/b", f"{other.url}/x", (tmp_path / "note.txt").as_uri(), "data:,x")
    assert list(map(outcome, results)) == [REFUSED] * 5
    assert other.visits == []


def test_a_name_is_checked_by_what_it_resolves_to(crawl, site, new_site, monkeypatch):
    other, resolve = new_site(), socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *rest, **named: resolve("127.0.0.1", *rest, **named))
    crawl.domain = f"acme.test:{site.server_port}"
    site["/a"], site["/b"] = GOOD, redirect(f"http://innocent.test:{other.server_port}/")
    assert list(map(outcome, crawl(f"http://{crawl.domain}/a", f"http://{crawl.domain}/b", rpm=600))) == [200, REFUSED]
    assert other.visits == []
