"""Tells a page from what stands in for one: a bot wall, a CAPTCHA, a login, a paywall or an empty JavaScript shell.

A vendor's script proves nothing, since good pages carry them too. A page is suspect only when it has little to say.
"""

import re
from functools import cached_property

from scrapy.http import HtmlResponse, Response

from dci_scrapy.extract.markup import parse_html
from dci_scrapy.fetch.component import picked_headers
from dci_scrapy.fetch.outcome import FetchFailed
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.text.patterns import one_of

CLIMBABLE = frozenset({"forbidden", "rate_limited", "bot_wall", "js_shell"})

_LINKS_OF_A_REAL_PAGE = 8
_LITTLE_TEXT = 600  # characters
_SHELL_TEXT = 200
_SMALL_BYTES = 16 * 1024
_LARGEST_PARSED = 2**20
_LARGEST_TAG_COUNT = 3000

_MESSAGES = {
    "forbidden": "The site refused the request",
    "rate_limited": "The site keeps answering that there are too many requests",
    "bot_wall": "A bot wall was served in place of the page",
    "js_shell": "The page is an empty shell that JavaScript fills in",
    "captcha": "The site asks for a CAPTCHA, which is never solved",
    "login_required": "The page needs a login",
    "paywall": "The page is behind a paywall",
}
_BY_STATUS = {401: "login_required", 402: "paywall", 403: "forbidden", 429: "rate_limited", 451: "forbidden"}
_REFUSALS = frozenset({403, 405, 429, 503})
_MARKING_HEADERS = frozenset({b"cf-mitigated", b"x-vercel-mitigated", b"x-amzn-waf-action"})
_BY_MARK = {b"challenge": "bot_wall", b"captcha": "captcha"}

_WALL_HEADING = one_of(
    r"just a moment\W*$",
    r"one moment, please",
    r"attention required\W*(cloudflare)?$",
    r"access denied\W*($|.{0,80}cloudflare)",
    r"access to this page has been denied",
    r"checking your browser",
    r"pardon our interruption",
    r"request rejected$",
    r"sorry, you have been blocked",
    r"ddos-guard$",
    r"vercel security checkpoint",
    r"making sure you.re not a bot",
)
_WALL_TEXT = one_of(
    r"checking (if the site connection is secure|your browser before)",
    r"enable javascript and cookies to continue",
    r"incapsula incident id",
)
_WALL_SCRIPTS = (b"_cf_chl_opt", b"cf-browser-verification", b"sucuri_cloudproxy_js", b"bm-verify")
_BEACONS = (b"/cdn-cgi/challenge-platform/", b"_Incapsula_Resource", b"awswaf.com")
_CAPTCHA_WIDGET = (
    ".g-recaptcha, .h-captcha, .cf-turnstile, #px-captcha, "
    "form[action*=captcha i], iframe[src*=captcha i], img[src*=captcha i], input[name*=captcha i]"
)
_CAPTCHA_HEADING = one_of(
    r"captcha",
    r"(verify|confirm|prove) (that )?you.{1,4} (a )?human",
    r"are you (a )?(human|robot)",
    r"not a robot",
    r"(human|bot) (verification|check)",
    r"security check\b",
    r"one more step",
)
_CAPTCHA_TEXT = one_of(
    r"(solve|complete) (the|this) (re|h)?captcha", r"(verify|confirm|prove) (that )?you.{1,4} (a )?human"
)
_LOGIN_HEADING = one_of(r"\b(log|sign) ?(in|on)\b", r"members only", r"\banmeld", r"\bconnexion\b")
_LOGIN_PATH = one_of(r"/(wp-)?(log|sign)[-_]?(in|on)(\.\w+)?/?(\?|$)")
_PAYWALL_TEXT = one_of(
    r"subscribe (now )?to (continue|keep) reading",
    r"subscribe to (read|continue|unlock)",
    r"(for|to) (paying )?subscribers only",
    r"subscription (is )?required",
)
_PLACEHOLDER = one_of(
    r"\b(loading|please wait)\b\W*", r"[^.]{0,80}\b(enable|requires?|turn on) javascript\b[^.]{0,80}\.?"
)
_MOUNT_IDS = ("root", "app", "__next", "__nuxt", "___gatsby", "svelte", "content")
_MOUNT_POINT = "app-root, [ng-app], [data-reactroot], main, #" + ", #".join(_MOUNT_IDS)
_MOUNT_TAG = rf"""(?:<main|<app-root| id=["']?(?:{"|".join(_MOUNT_IDS)}))(?![\w-])[^<>]{{0,200}}+>"""
_WRAPPERS = r"(?:\s*+<(?:div|span|p|app-root)\b[^<>]{0,200}+>){0,3}+"
_BARE_MOUNT_POINT = re.compile(rf"{_MOUNT_TAG}{_WRAPPERS}\s*+(?:</|<!--|<noscript|[Ll]oading|Please wait)".encode())
_MENUS = "nav, footer, [role=navigation], [role=contentinfo], [role=dialog], .navbar, .menu, .footer, #footer"
_MASTHEAD = "header, [role=banner], .header, #header, h1"
_FACTS = "h1 ~ *:not(:empty):not(div), table, address, dl"
_STRAY_LINKS = 2  # such as "Skip to content"
_SCRIPT = re.compile(rb"<script(?:[^<]++|<(?!/script))*+")
_STATE = re.compile(r"window\.__[A-Z_]+__ ?= ?(\{\s*[^\s}]|JSON\.parse)")


def obstacle(response: Response, *, menus_will_do: bool = False) -> FetchFailed | None:
    """With `menus_will_do`, a site's menus around an empty mount point pass for a page."""
    code = _code(response)
    if code is None and not menus_will_do and _is_framed_shell(response):
        code = "js_shell"
    return FetchFailed(code, f"{_MESSAGES[code]} (HTTP {response.status})") if code else None


def _code(response: Response) -> str | None:
    status, body = response.status, response.body
    marks = picked_headers(response, _MARKING_HEADERS).values()
    marked = next((_BY_MARK[mark] for mark in marks if mark in _BY_MARK), None)
    if marked or status in (401, 402) or not isinstance(response, HtmlResponse):
        return marked or _BY_STATUS.get(status)
    if status in _REFUSALS:
        return _Suspect(body).refusal(refused=True) or _BY_STATUS.get(status)
    if status not in (200, 202):
        return _BY_STATUS.get(status)
    if _LOGIN_PATH.search(response.url) and _Suspect(body).has("input[type=password i]"):
        return "login_required"
    if _has_many_links(body) or body.count(b"<") > _LARGEST_TAG_COUNT:
        return None
    page = _Suspect(body)
    return page.refusal(refused=False) or ("js_shell" if page.is_shell() else None)


def _is_framed_shell(response: Response) -> bool:
    """Most pages are cleared by their heading, at the cost of one search. In a small one, it may be the site's logo."""
    body = response.body
    if response.status != 200 or not isinstance(response, HtmlResponse):
        return False
    middle = len(body) // 2
    if len(body) > _SMALL_BYTES and (body.find(b"</h1>", middle) >= 0 or body.rfind(b"</h1>", 0, middle + 4) >= 0):
        return False
    if not _BARE_MOUNT_POINT.search(body) or len(body) > _LARGEST_PARSED or body.count(b"<") > _LARGEST_TAG_COUNT:
        return False
    return _Suspect(body).is_only_a_frame()


def _has_many_links(body: bytes) -> bool:
    """Looks outward from the middle, since both ends of a large page are scripts and styles."""
    if len(body) <= _SMALL_BYTES:
        body = _SCRIPT.sub(b"", body)  # a shell may hold its links in a template
    after = before = len(body) // 2
    found = 0
    while found < _LINKS_OF_A_REAL_PAGE and (after := body.find(b"</a>", after + 1)) >= 0:
        found += 1
    while found < _LINKS_OF_A_REAL_PAGE and (before := body.rfind(b"</a>", 0, before)) >= 0:
        found += 1
    return found == _LINKS_OF_A_REAL_PAGE


class _Suspect:
    def __init__(self, body: bytes) -> None:
        if body.count(b"<") > _LARGEST_TAG_COUNT:  # deep nesting makes parsing quadratic
            body = b"<".join(body.split(b"<", _LARGEST_TAG_COUNT)[:-1])
        self.body = body[:_LARGEST_PARSED]
        try:
            self.tree = parse_html(self.body.decode(errors="replace"))
        except Unreadable:  # no wall is built like that; extraction will name the fault
            self.tree = parse_html("")
        self.scripts = [((node.attributes.get("type") or "").lower(), node.text()) for node in self.tree.css("script")]
        self.tree.strip_tags(["script", "style", "noscript", "template"])
        self.text = self._visible_text()

    def has(self, selector: str) -> bool:
        return self.tree.css_first(selector) is not None

    @cached_property
    def headings(self) -> list[str]:
        return [node.text().strip()[:200] for tag in ("title", "h1") if (node := self.tree.css_first(tag))]

    def refusal(self, *, refused: bool) -> str | None:
        if not refused and len(self.text) > _LITTLE_TEXT:
            return None
        # With a 200, a page under a heading of its own is a short page, whatever forms and teasers it carries.
        stands_in = refused or not self.has("h1")
        if any(script in self.body for script in _WALL_SCRIPTS):
            return "bot_wall"
        if self._asks_for_captcha(stands_in, refused):
            return "captcha"
        if any(map(_WALL_HEADING.match, self.headings)) or _WALL_TEXT.search(self.text):
            return "bot_wall"
        if not self.text and self.has("iframe") and any(beacon in self.body for beacon in _BEACONS):
            return "bot_wall"
        if self.has("input[type=password i]") and (stands_in or any(map(_LOGIN_HEADING.search, self.headings))):
            return "login_required"
        if (stands_in and _PAYWALL_TEXT.search(self.text)) or any(map(_PAYWALL_TEXT.search, self.headings)):
            return "paywall"
        return None

    def _asks_for_captcha(self, stands_in: bool, refused: bool) -> bool:
        if stands_in and (_CAPTCHA_TEXT.search(self.text) or b"captcha-delivery.com" in self.body):
            return True
        if not self.has(_CAPTCHA_WIDGET):
            return False
        return refused or not self.text or any(map(_CAPTCHA_HEADING.search, self.headings))

    def is_shell(self) -> bool:
        if len(self.text) > _SHELL_TEXT or not self._needs_scripts():
            return False
        return _says_nothing(self.text) or (not self.has(_FACTS) and self._has_empty_mount_point())

    def is_only_a_frame(self) -> bool:
        """Whether it has nothing to say but for its menus, masthead and footer. Takes those out of the tree."""
        self._remove(_MENUS)
        if not self._needs_scripts() or self.has(_FACTS) or not self._has_empty_mount_point():
            return False
        self._remove(_MASTHEAD)
        rest = self._visible_text()
        has_few_links = len(self.tree.css("a")) <= _STRAY_LINKS
        return len(rest) <= _SHELL_TEXT and has_few_links and not any(map(str.isdigit, rest))

    def _needs_scripts(self) -> bool:
        has_code = any("json" not in kind for kind, _ in self.scripts)
        return has_code and not any(_carries_data(*script) for script in self.scripts)

    def _has_empty_mount_point(self) -> bool:
        return any(
            _says_nothing(node.text(separator=" ", strip=True)[:_SHELL_TEXT]) for node in self.tree.css(_MOUNT_POINT)
        )

    def _visible_text(self) -> str:
        return " ".join(self.tree.body.text(separator=" ").split()) if self.tree.body else ""

    def _remove(self, selector: str) -> None:
        while node := self.tree.css_first(f"body :is({selector})"):
            node.decompose()


def _says_nothing(text: str) -> bool:
    return not _PLACEHOLDER.sub("", text).strip()


def _carries_data(kind: str, script: str) -> bool:
    """Rules can read embedded JSON as it is, so a page that has some needs no rendering."""
    if "ld+json" in kind:
        return any(word in script for word in ('"address"', '"geo"', '"headline"', '"Place"'))
    if "json" in kind:
        return len(script.strip()) > 2 and '"pageProps":{}' not in script.replace(" ", "")
    return _STATE.search(script) is not None
