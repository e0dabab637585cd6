"""The titles of the pages that bot walls and CAPTCHAs show in place of the page that was asked for."""

from dci_scrapy.text.patterns import one_of

_WALL_TITLE = one_of(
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
    r"403 forbidden$",
)
_CAPTCHA_TITLE = one_of(
    r"(please )?(verify|confirm|prove) (that )?you.{1,4} (a )?human",
    r"are you (a )?(human|robot)",
    r"(human|bot) (verification|check)",
)
# These mean a CAPTCHA only on a page that has a CAPTCHA's widget.
_CAPTCHA_HINT = one_of(r"captcha", r"not a robot", r"security check\b", r"one more step")


def is_wall_title(title: str) -> bool:
    return _WALL_TITLE.match(title) is not None


def hints_at_captcha(title: str) -> bool:
    return bool(_CAPTCHA_TITLE.search(title) or _CAPTCHA_HINT.search(title))


def is_challenge_title(title: str) -> bool:
    """Tells whether the title alone shows that the page is a wall or a CAPTCHA."""
    return is_wall_title(title) or _CAPTCHA_TITLE.fullmatch(title.rstrip(" .!?…")) is not None
