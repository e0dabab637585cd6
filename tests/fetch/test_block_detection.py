import pytest
from hypothesis import given
from hypothesis import strategies as st
from scrapy.http import HtmlResponse, TextResponse

from dci_scrapy.fetch.block_detection import obstacle
from tests.fetch.crawls import GOOD, SHELL, framed

BEACON = "<script src='/cdn-cgi/challenge-platform/scripts/jsd/main.js'></script>"
RECAPTCHA = "<form><div class='g-recaptcha'></div></form><script src='/recaptcha/api.js'></script>"
PASSWORD = "<form><input name='user'><input type='password'></form>"
MENU = "".join(f"<a href='/{n}'>Section {n}</a>" for n in range(20))
APP = "<script src='/app.js'></script>"


def code(body, status=200, url="https://acme.test/dc", **headers):
    found = obstacle(HtmlResponse(url, status=status, headers=headers, body=body, encoding="utf-8"))
    return found and found.code


@pytest.mark.parametrize(
    "body",
    [
        GOOD + BEACON + RECAPTCHA,
        MENU + GOOD + BEACON + RECAPTCHA + PASSWORD,
        GOOD + "<p>Please confirm that you are human.</p>" + RECAPTCHA,
        GOOD + "<script src='/_Incapsula_Resource?SWJIYLWA=1'></script>",
        GOOD + PASSWORD,
        GOOD + "<div id='app'></div><noscript>Please enable JavaScript.</noscript>" + APP,
        "<h1>Access denied for a planned data center</h1><p>The council voted no.</p>",
        "<h1>Harbour One</h1>" + APP,
        "<a href='/dc/a'>Harbour One</a>" + APP,
        '<div id=\'__next\'></div><script type=\'application/json\'>{"props":{"pageProps":{"mw":4}}}</script>' + APP,
        '<script type=\'application/ld+json\'>{"@type":"Place","name":"Harbour One"}</script>' + APP,
        "<div id='app'></div><script>window.__INITIAL_STATE__ = {\"mw\": 4}</script>",
        "",
    ],
)
def test_good_pages_pass_whatever_they_carry(body):
    assert code(body) is None


@pytest.mark.parametrize(
    ("body", "status", "expected"),
    [
        (SHELL, 200, "js_shell"),
        (
            "<noscript>You need to enable JavaScript to run this app.</noscript><app-root></app-root>" + APP,
            200,
            "js_shell",
        ),
        ("<nav><a href='/'>Acme</a></nav><div id='app'>Loading…</div>" + APP, 200, "js_shell"),
        ("<div id='x'></div><script>x.innerHTML = '<h1>Harbour One</h1><p>12 MW</p>'</script>", 200, "js_shell"),
        ("<div id='root'></div><script>" + "c = d;" * 50_000 + "</script>", 200, "js_shell"),
        (f"<div id='root'></div><script>root.innerHTML = `{MENU}`</script>", 200, "js_shell"),
        ("<div id='__next'></div><script type='application/json'>{\"pageProps\":{}}</script>" + APP, 200, "js_shell"),
        ("<title>Just a moment...</title>" + BEACON, 200, "bot_wall"),
        ("<h1>acme.test</h1><p>Checking your browser before accessing</p>", 503, "bot_wall"),
        ("<iframe src='/_Incapsula_Resource?CWUDNSAI=1'></iframe>", 200, "bot_wall"),
        ("<h1>Please verify you are human</h1>" + RECAPTCHA, 200, "captcha"),
        ("<p>Please complete the CAPTCHA to continue.</p>", 200, "captcha"),
        ("<h1>Sorry</h1>" + RECAPTCHA, 403, "captcha"),
        ("<h1>Sign in</h1>" + PASSWORD, 200, "login_required"),
        ("<h1>Members</h1>" + PASSWORD, 403, "login_required"),
        ("", 401, "login_required"),
        ("", 402, "paywall"),
        ("<h1>Big news</h1><p>Subscribe to continue reading.</p>", 403, "paywall"),
        ("<h1>Forbidden</h1>", 403, "forbidden"),
        ("Slow down", 429, "rate_limited"),
        ("<h1>Down for maintenance</h1>", 503, None),
        (SHELL, 404, None),
    ],
    ids=lambda value: str(value)[:40],
)
def test_what_stands_in_for_a_page_is_named(body, status, expected):
    assert code(body, status) == expected


@pytest.mark.parametrize(
    "content",
    [
        "<div id='root'></div>",
        "<main class='page'>\n</main>",
        "<a href='#app'>Skip to content</a><main><div id=app><p>Loading…</p></div></main>",
        "<app-root><noscript>Please enable JavaScript.</noscript></app-root><div role='dialog'>We use 3 cookies</div>",
    ],
)
def test_menus_around_an_empty_mount_point_are_a_shell(content):
    assert code(framed(content)) == "js_shell"
    assert code(framed(content).replace("Acme", "<h1>Acme</h1>", 1)) == "js_shell"
    assert code(f"<style>{'p {}' * 20_000}</style>{framed(content)}") == "js_shell"


@pytest.mark.parametrize(
    "content",
    [
        GOOD,
        f"<header>{GOOD}</header>",
        "<div>Harbour One has 12 MW.</div>",
        f"<div>{'Harbour One is by the sea. ' * 10}</div>",
        "<h1>Sites</h1><div><a href='/a'>Oslo</a> <a href='/b'>Bergen</a> <a href='/c'>Bodø</a></div>",
        '<script type="application/json">{"mw": 12}</script>',
    ],
)
def test_an_empty_widget_beside_content_is_no_shell(content):
    assert code(framed(f"{content}<div id='app'></div>")) is None


def test_a_challenge_header_is_enough():
    assert code(MENU + GOOD, **{"cf-mitigated": "challenge"}) == "bot_wall"


def test_a_login_page_with_the_sites_menu_is_known_by_its_address():
    assert code(MENU + PASSWORD, url="https://acme.test/account/login?next=/dc") == "login_required"


def test_json_is_never_a_shell():
    assert obstacle(TextResponse("https://acme.test/a.json", body=f'"{SHELL}"'.encode())) is None


@given(st.lists(st.sampled_from([b"<script>", b"</script>", b"</a>", b"<h1>", b"<frameset>", b"\xff", b"\0", b"x"])))
def test_any_bytes_get_a_verdict(parts):
    assert code(b"".join(parts), 403) in ("forbidden", "bot_wall")
    assert code(b"".join(parts)) in (None, "js_shell")


def test_only_the_real_challenge_is_blocked_among_real_pages(corpus):
    pages = [*corpus.glob("news/articles/*.html"), *corpus.glob("operators/*/*.html")]
    verdicts = {page.name: found for page in pages if (found := code(page.read_bytes()))}
    assert len(pages) > 80
    assert verdicts == {"blocked-cloudflare-challenge.html": "bot_wall"}
