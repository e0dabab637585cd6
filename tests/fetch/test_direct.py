import contextlib
import datetime
import gzip
import itertools
import select
import socket
import socketserver
import ssl
import threading
import time
import zlib
from ipaddress import ip_address

import brotli
import pytest
import zstandard
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from scrapy import Request

from tests.fetch.crawls import GOOD, in_turn, outcome
from tests.support.web import Answer, redirect

NO_ROBOTS = {"respectRobots": False, "maxLevel": 1, "apiPolicy": "https://api.test/policy"}


def test_a_page_comes_back_byte_for_byte_after_transfer_decoding(crawl, site):
    body = "<h1>Zürich</h1>".encode("latin-1")
    site["/dc?b=1&c=%2F"] = Answer(gzip.compress(body), headers={"Content-Encoding": "gzip", "ETag": '"a"'})
    response = crawl.one("/dc?b=1&c=%2F", accept="text/html", headers={"X-Team": "maps"})
    assert (response.body, response.headers.get("Content-Encoding")) == (body, None)
    assert [response.meta[f"dci_{key}"] for key in ("level", "fetcher", "validators")] == [1, "direct", {"etag": '"a"'}]
    sent = site.visits[-1].headers
    assert (sent["Accept"], sent["X-Team"]) == ("text/html", "maps")
    assert sent["User-Agent"].startswith("DCI/") and "ops@example.org" in sent["User-Agent"]


def test_every_content_coding_is_undone(crawl, site):
    page = GOOD.encode()
    packed = {
        "X-GZIP": gzip.compress(page),
        "gzip, gzip": gzip.compress(gzip.compress(page)),
        "deflate, br": brotli.compress(zlib.compress(page)),
        "deflate": zlib.compress(page, wbits=-15),
        "identity,zstd": zstandard.compress(page),
        "UTF-8": page,
        "compress": b"\x1f\x9d",
        "x-gzip, gzip": gzip.compress(gzip.compress(b" " * 10**6)),
    }
    for number, (coding, body) in enumerate(packed.items()):
        site[f"/{number}"] = Answer(body, headers={"Content-Encoding": coding})
    *pages, unknown, bomb = crawl(*(f"/{number}" for number in range(len(packed))), maxBytes=10_000)
    assert [response.body for response in pages] == [page] * 6
    assert (unknown.code, bomb.code) == ("bad_reply", "too_large")


@pytest.mark.parametrize(
    ("answer", "ends_at"),
    [
        ('<META HTTP-EQUIV=REFRESH CONTENT="5;URL=/new">', "/new"),
        ("<meta content=\"0, url = '/new'\" http-equiv='Refresh'>", "/new"),
        ("<meta http-equiv=refresh content='0.5; new'>", "/new"),
        (Answer("Moved", headers={"Refresh": "0; url=/new"}), "/new"),
        (Answer(GOOD, headers={"Refresh": "3"}), "/old"),
        (GOOD + "<meta http-equiv=refresh content='900; url=/new'>", "/old"),
        (GOOD + "<noscript><meta http-equiv=refresh content='0; url=/new'></noscript>", "/old"),
    ],
)
def test_a_prompt_refresh_is_a_redirect(crawl, site, answer, ends_at):
    site["/old"], site["/new"] = answer, GOOD
    assert crawl.one("/old").url == site.url + ends_at


def test_gone_pages_and_lasting_server_errors_are_responses(crawl, site):
    site["/gone"], site["/broken"] = Answer(status=410), Answer(status=500)
    site["/flaky"] = in_turn(Answer(status=502), GOOD)
    assert list(map(outcome, crawl("/none", "/gone", "/broken", "/flaky"))) == [404, 410, 500, 200]
    assert [len(site.visits_to(path)) for path in ("/none", "/broken", "/flaky")] == [1, 3, 2]


def test_validators_are_sent_but_not_across_a_redirect(crawl, site):
    site["/dc"], site["/old"] = Answer(GOOD, headers={"ETag": '"a"'}), redirect("/dc")
    known = {"etag": '"a"', "last_modified": "Tue, 01 Jul 2025 20:30:00 GMT"}
    same, moved = crawl("/dc", "/old", meta={"dci_validators": known})
    assert (same.status, same.meta["dci_validators"]) == (304, known)
    assert (moved.status, moved.url, moved.meta["redirect_urls"]) == (200, f"{site.url}/dc", [f"{site.url}/old"])


def test_secrets_stay_with_the_connectors_own_host(crawl, site):
    elsewhere = "http://elsewhere.test"
    site["/a"] = redirect(f"{elsewhere}/dc")
    request = Request(
        f"{site.url}/a", headers={"Authorization": "Bearer s", "X-Api-Key": "s"}, meta={"proxy": site.url}
    )
    site["/dc"] = GOOD  # the site is its own proxy here, and so sees the request for the other host
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("socket.getaddrinfo", _no_such_name)
        assert outcome(crawl.one(request, headers={"X-Token": "s"}, **NO_ROBOTS)) == 200
    first, second = ({"Authorization", "X-Api-Key", "X-Token"} & set(visit.headers) for visit in site.visits)
    assert (len(first), second, site.visits[1].target) == (3, set(), f"{elsewhere}/dc")


def _no_such_name(*args, **named):
    raise OSError("no such name")


def test_redirects_keep_their_cookie_and_loops_end(crawl, site):
    gate = Answer(status=302, headers={"Location": "/dc", "Set-Cookie": "seen=1; Path=/"})
    site["/dc"] = lambda visit: GOOD if visit.headers.get("Cookie") == "seen=1" else gate
    site["/loop"], site["/bad"] = redirect("/loop"), redirect("http://[")
    results = crawl("/dc", "/loop", "/bad")
    assert list(map(outcome, results)) == [200, ("failed", "redirect_loop"), ("failed", "invalid_url")]


def test_a_post_stays_a_post_only_where_the_redirect_says_so(crawl, site):
    site["/307"], site["/303"] = redirect("/kept", 307), redirect("/seen", 303)
    crawl(*(Request(f"{site.url}/{status}", method="POST", body="q=1") for status in (307, 303)))
    assert [(v.method, v.body) for v in site.visits_to("/kept") + site.visits_to("/seen")] == [
        ("POST", b"q=1"),
        ("GET", b""),
    ]


def test_the_size_limit_holds_declared_endless_or_packed(crawl, site):
    site["/fits"], site["/declared"] = "x" * 50_000, "x" * 50_001
    site["/endless"] = Answer(itertools.repeat(b"x" * 4096))
    site["/bomb"] = Answer(gzip.compress(bytes(30_000_000)), headers={"Content-Encoding": "gzip"})
    results = crawl("/fits", "/declared", "/endless", "/bomb", maxBytes=50_000)
    assert list(map(outcome, results)) == [200] + [("failed", "too_large")] * 3


def test_a_dripping_server_meets_a_deadline(crawl, site):
    def drip():
        while True:
            time.sleep(0.05)
            yield b"x"

    site["/dc"] = lambda visit: Answer(drip())
    assert outcome(crawl.one("/dc", meta={"download_timeout": 0.4})) == ("failed", "timeout")


def test_half_a_body_is_never_a_page(crawl, site):
    site["/cut"] = Answer(iter([b"<h1>Half"]), headers={"Content-Length": 500})
    site["/garbled"] = Answer("not gzip", headers={"Content-Encoding": "gzip"})
    assert [result.kind for result in crawl("/cut", "/garbled")] == ["failed", "failed"]


@pytest.fixture
def authority(site, tmp_path):
    """Turns the site into https under a certificate of its own."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=test"), datetime.timedelta(1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    names = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    pem = serialization.Encoding.PEM
    path = tmp_path / "ca.pem"
    path.write_bytes(
        builder.add_extension(names, False).sign(key, hashes.SHA256()).public_bytes(pem)
        + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    context.set_alpn_protocols(["http/1.1"])
    site.socket = context.wrap_socket(site.socket, server_side=True)
    site.url = site.url.replace("http:", "https:")
    return str(path)


@pytest.mark.parametrize("variable", ["REQUESTS_CA_BUNDLE", "SSL_CERT_FILE"])
def test_tls_is_verified_against_the_users_authority(crawl, site, authority, monkeypatch, variable):
    for name in ("DCI_CA_BUNDLE", "REQUESTS_CA_BUNDLE", "SSL_CERT_FILE"):
        monkeypatch.delenv(name, raising=False)
    site["/dc"] = GOOD
    assert outcome(crawl.one("/dc", **NO_ROBOTS)) == ("failed", "tls_error")
    monkeypatch.setenv(variable, authority)
    assert outcome(crawl.one("/dc")) == 200


@pytest.mark.parametrize("wanted", ["http/1.1", None])
def test_a_server_may_demand_alpn_or_refuse_it(crawl, site, authority, wanted):
    def accept_as_wanted():
        connection, address = socket.socket.accept(site.socket)
        if (b"http/1.1" in connection.recv(4096, socket.MSG_PEEK)) != bool(wanted):
            connection.close()
            raise OSError
        return site.socket.context.wrap_socket(connection, server_side=True), address

    site.get_request = accept_as_wanted
    site["/dc"] = GOOD
    crawl.settings["DCI_CA_BUNDLE"] = authority
    assert [outcome(crawl.one("/dc", level=level)) for level in (1, 2)] == [200, 200]


def test_https_goes_through_the_proxy_unless_exempt(crawl, site, authority, tunnel, monkeypatch):
    site["/dc"] = GOOD
    crawl.settings["DCI_CA_BUNDLE"] = authority
    monkeypatch.setenv("HTTPS_PROXY", f"http://me:pw@127.0.0.1:{tunnel.server_address[1]}")
    assert outcome(crawl.one("/dc")) == 200
    assert tunnel.asked[0].startswith(f"CONNECT {site.domain} ") and "Basic bWU6cHc=" in tunnel.asked[0]
    assert "Proxy-Authorization" not in site.visits[-1].headers
    tunnel.asked.clear()
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    assert (outcome(crawl.one("/dc")), tunnel.asked) == (200, [])


@pytest.fixture
def tunnel(site):
    """A proxy that leads to the site, whatever it is asked for."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            server.asked.append(self.request.recv(65536).decode())
            with socket.create_connection(site.server_address) as far, contextlib.suppress(OSError):
                self.request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                ends = {far: self.request, self.request: far}
                while data := (ready := select.select(ends, [], [])[0][0]).recv(65536):
                    ends[ready].sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.daemon_threads = [], True
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


class Stamp:
    def process_request(self, request):
        request.headers["X-Stamp"] = "mine"


def test_a_users_own_middleware_sits_beside_ours(crawl, site):
    crawl.settings["DOWNLOADER_MIDDLEWARES"] = {Stamp: 543}
    crawl("/dc")
    assert [(visit.path, visit.headers["X-Stamp"]) for visit in site.visits] == [
        ("/robots.txt", "mine"),
        ("/dc", "mine"),
    ]
