"""Tells a page from what stands in for one: a bot wall, a CAPTCHA, a login, a paywall or a JavaScript shell.

A vendor's script proves nothing, since good pages carry them too. A page is suspect only when it
has little to say.
"""

import re
from functools import cached_property

from scrapy.http import HtmlResponse, Response

from dci_scrapy.extract.markup import parse_html
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.responses import picked_headers
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.text.challenges import hints_at_captcha, is_wall_title
from dci_scrapy.text.patterns import one_of

WORTH_ESCALATING = frozenset({"forbidden", "rate_limited", "bot_wall", "js_shell"})
SCRIPTS_MAY_CLEAR = frozenset({"bot_wall", "js_shell"})

_LINKS_OF_A_REAL_PAGE = 8
_STRAY_LINKS = 2  # such as "Skip to content"
_MOST_TEXT_OF_A_WALL = 600  # characters
_MOST_TEXT_OF_A_SHELL = 200
_LONGEST_HEADING = 200
_SMALL_PAGE_BYTES = 16 * 1024
_MOST_BYTES_PARSED = 2**20
_MOST_TAGS_PARSED = 3000  # deep nesting makes parsing quadratic

_MESSAGES = {
    "forbidden": "The site refused the request",
    "rate_limited": "The site keeps answering that there are too many requests",
    "bot_wall": "A bot wall was served in place of the page",
    "js_shell": "The page is an empty shell that JavaScript fills in",
    "captcha": "The site asks for a CAPTCHA, which is never solved",
    "login_required": "The page needs a login",
    "paywall": "The page is behind a paywall",
}
_CODE_BY_STATUS = {
    401: "login_required",
    402: "paywall",
    403: "forbidden",
    429: "rate_limited",
    451: "forbidden",
}
_STATUSES_OF_WALLS = frozenset({403, 405, 429, 503})
_VENDOR_HEADERS = frozenset({b"cf-mitigated", b"x-vercel-mitigated", b"x-amzn-waf-action"})
_CODE_BY_VENDOR_VALUE = {b"challenge": "bot_wall", b"captcha": "captcha"}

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
_CAPTCHA_TEXT = one_of(
    r"(solve|complete) (the|this) (re|h)?captcha",
    r"(verify|confirm|prove) (that )?you.{1,4} (a )?human",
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
    r"\b(loading|please wait)\b\W*",
    r"[^.]{0,80}\b(enable|requires?|turn on) javascript\b[^.]{0,80}\.?",
)
_MOUNT_IDS = ("root", "app", "__next", "__nuxt", "___gatsby", "svelte", "content")
_MOUNT_POINT = "app-root, [ng-app], [data-reactroot], main, #" + ", #".join(_MOUNT_IDS)
_MOUNT_TAG = rf"""(?:<main|<app-root| id=["']?(?:{"|".join(_MOUNT_IDS)}))(?![\w-])[^<>]{{0,200}}+>"""
_WRAPPERS = r"(?:\s*+<(?:div|span|p|app-root)\b[^<>]{0,200}+>){0,3}+"
_BARE_MOUNT_POINT = re.compile(rf"{_MOUNT_TAG}{_WRAPPERS}\s*+(?:</|<!--|<noscript|[Ll]oading|Please wait)".encode())
_MENUS = "nav, footer, [role=navigation], [role=contentinfo], [role=dialog], .navbar, .menu, .footer, #footer"
_MASTHEAD = "header, [role=banner], .header, #header, h1"
_FACTS = "h1 ~ *:not(:empty):not(div), table, address, dl"
_SCRIPT = re.compile(rb"<script(?:[^<]++|<(?!/script))*+")
_EMBEDDED_STATE = re.compile(r"window\.__[A-Z_]+__ ?= ?(\{\s*[^\s}]|JSON\.parse)")
_PASSWORD_FIELD = "input[type=password i]"


def obstacle(response: Response, *, menus_will_do: bool = False) -> FetchFailed | None:
    """Names what the response holds in place of the page, if anything.

    With `menus_will_do`, a site's menus around an empty mount point pass for a page.
    """
    code = _code_by_vendor_header(response) or _code_by_status_and_body(response)
    if code is None and not menus_will_do and _is_shell_within_menus(response):
        code = "js_shell"
    if code is None:
        return None
    return FetchFailed(code, f"{_MESSAGES[code]} (HTTP {response.status})")


def _code_by_vendor_header(response: Response) -> str | None:
    for value in picked_headers(response, _VENDOR_HEADERS).values():
        if value in _CODE_BY_VENDOR_VALUE:
            return _CODE_BY_VENDOR_VALUE[value]
    return None


def _code_by_status_and_body(response: Response) -> str | None:
    code_by_status = _CODE_BY_STATUS.get(response.status)
    if not isinstance(response, HtmlResponse):
        return code_by_status
    if response.status in _STATUSES_OF_WALLS:
        return _SuspectPage(response).refusal(has_error_status=True) or code_by_status
    if response.status not in (200, 202):
        return code_by_status
    if _LOGIN_PATH.search(response.url) and _SuspectPage(response).has(_PASSWORD_FIELD):
        return "login_required"
    if _has_many_links(response.body) or _has_many_tags(response.body):
        return None
    page = _SuspectPage(response)
    refusal = page.refusal(has_error_status=False)
    if refusal is None and page.is_shell():
        return "js_shell"
    return refusal


def _is_shell_within_menus(response: Response) -> bool:
    body = response.body
    if response.status != 200 or not isinstance(response, HtmlResponse):
        return False
    # Most pages are cleared by their heading, with one search. In a small one it may be the site's
    # logo.
    if len(body) > _SMALL_PAGE_BYTES and _has_heading(body):
        return False
    if len(body) > _MOST_BYTES_PARSED or not _BARE_MOUNT_POINT.search(body) or _has_many_tags(body):
        return False
    return _SuspectPage(response).has_only_menus()


def _has_many_tags(body: bytes) -> bool:
    return body.count(b"<") > _MOST_TAGS_PARSED


def _has_heading(body: bytes) -> bool:
    """Looks outward from the middle, since both ends of a large page are scripts and styles."""
    middle = len(body) // 2
    return body.find(b"</h1>", middle) >= 0 or body.rfind(b"</h1>", 0, middle + len("</h1")) >= 0


def _has_many_links(body: bytes) -> bool:
    """Counts outward from the middle, and no further than it must."""
    if len(body) <= _SMALL_PAGE_BYTES:
        body = _SCRIPT.sub(b"", body)  # a shell may hold its links in a template
    middle = len(body) // 2
    found = 0
    position = body.find(b"</a>", middle + 1)
    while position >= 0 and found < _LINKS_OF_A_REAL_PAGE:
        found += 1
        position = body.find(b"</a>", position + 1)
    position = middle
    while found < _LINKS_OF_A_REAL_PAGE:
        position = body.rfind(b"</a>", 0, position)
        if position < 0:
            return False
        found += 1
    return True


class _SuspectPage:
    """The start of a page that may be no real one, parsed."""

    def __init__(self, response: HtmlResponse) -> None:
        body = response.body[:_MOST_BYTES_PARSED]
        if _has_many_tags(body):
            body = b"<".join(body.split(b"<", _MOST_TAGS_PARSED)[:-1])
        self.body = body
        try:
            self.tree = parse_html(body.decode(response.encoding, "replace"))
        except Unreadable:  # no wall is built like that; extraction will name the fault
            self.tree = parse_html("")
        self.scripts = []  # each one's type and source
        for node in self.tree.css("script"):
            self.scripts.append(((node.attributes.get("type") or "").lower(), node.text()))
        self.tree.strip_tags(["script", "style", "noscript", "template"])
        self.text = self._visible_text()

    def has(self, selector: str) -> bool:
        return self.tree.css_first(selector) is not None

    @cached_property
    def headings(self) -> list[str]:
        nodes = [self.tree.css_first("title"), self.tree.css_first("h1")]
        return [node.text().strip()[:_LONGEST_HEADING] for node in nodes if node]

    def refusal(self, *, has_error_status: bool) -> str | None:
        """Names the wall, CAPTCHA, login or paywall that this page is."""
        if not has_error_status and len(self.text) > _MOST_TEXT_OF_A_WALL:
            return None
        # With a 200, a page under a heading of its own is a short page, whatever forms it carries.
        is_stand_in = has_error_status or not self.has("h1")
        if any(script in self.body for script in _WALL_SCRIPTS):
            return "bot_wall"
        if self._is_captcha(is_stand_in, has_error_status):
            return "captcha"
        if self._is_wall():
            return "bot_wall"
        if self.has(_PASSWORD_FIELD) and (is_stand_in or self._heading_matches(_LOGIN_HEADING)):
            return "login_required"
        if self._heading_matches(_PAYWALL_TEXT) or (is_stand_in and _PAYWALL_TEXT.search(self.text)):
            return "paywall"
        return None

    def is_shell(self) -> bool:
        """Tells whether the page is next to empty until its scripts have run."""
        if len(self.text) > _MOST_TEXT_OF_A_SHELL or not self._needs_scripts():
            return False
        if _says_nothing(self.text):
            return True
        return not self.has(_FACTS) and self._has_empty_mount_point()

    def has_only_menus(self) -> bool:
        """Tells whether the page is empty but for its menus, masthead and footer, which it removes."""
        self._remove(_MENUS)
        if not self._needs_scripts() or self.has(_FACTS) or not self._has_empty_mount_point():
            return False
        self._remove(_MASTHEAD)
        rest = self._visible_text()
        if len(rest) > _MOST_TEXT_OF_A_SHELL or len(self.tree.css("a")) > _STRAY_LINKS:
            return False
        return not any(character.isdigit() for character in rest)

    def _is_captcha(self, is_stand_in: bool, has_error_status: bool) -> bool:
        if is_stand_in and (_CAPTCHA_TEXT.search(self.text) or b"captcha-delivery.com" in self.body):
            return True
        if not self.has(_CAPTCHA_WIDGET):
            return False
        return has_error_status or not self.text or any(map(hints_at_captcha, self.headings))

    def _is_wall(self) -> bool:
        if any(map(is_wall_title, self.headings)) or _WALL_TEXT.search(self.text):
            return True
        is_only_a_frame = not self.text and self.has("iframe")
        return is_only_a_frame and any(beacon in self.body for beacon in _BEACONS)

    def _heading_matches(self, pattern: re.Pattern[str]) -> bool:
        return any(pattern.search(heading) for heading in self.headings)

    def _needs_scripts(self) -> bool:
        has_code = any("json" not in script_type for script_type, _ in self.scripts)
        has_data = any(_carries_data(script_type, source) for script_type, source in self.scripts)
        return has_code and not has_data

    def _has_empty_mount_point(self) -> bool:
        for node in self.tree.css(_MOUNT_POINT):
            if _says_nothing(node.text(separator=" ", strip=True)[:_MOST_TEXT_OF_A_SHELL]):
                return True
        return False

    def _visible_text(self) -> str:
        if self.tree.body is None:
            return ""
        return " ".join(self.tree.body.text(separator=" ").split())

    def _remove(self, selector: str) -> None:
        # One at a time, since a match may lie inside another.
        while True:
            node = self.tree.css_first(f"body :is({selector})")
            if node is None:
                return
            node.decompose()


def _says_nothing(text: str) -> bool:
    return not _PLACEHOLDER.sub("", text).strip()


def _carries_data(script_type: str, source: str) -> bool:
    """Tells whether a script holds JSON that rules can read as it is, with no rendering."""
    if "ld+json" in script_type:
        return any(word in source for word in ('"address"', '"geo"', '"headline"', '"Place"'))
    if "json" in script_type:
        is_empty = len(source.strip()) <= len("{}") or '"pageProps":{}' in source.replace(" ", "")
        return not is_empty
    return _EMBEDDED_STATE.search(source) is not None
