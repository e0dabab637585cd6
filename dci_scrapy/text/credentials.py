"""Recognises the credentials in a URL, and spells the URL without them."""

import re
from urllib.parse import unquote

REDACTED = "REDACTED"  # what stands in a stored URL where a credential was

# Names are compared in lower case, without their hyphens and underscores.
_CREDENTIAL_NAME = re.compile(
    r".*(token|secret|password|passwd|passcode|signature|credentials?)"
    r"|.*(api|app|access|auth|secret|private|subscription|licen[sc]e|client|consumer|user|feed)key"
    r"|.*(access|auth)code|.*accesskeyid|auth|authorization|bearer|jwt|pwd|sig|hmac|wskey"
)
_PAGING_NAME = re.compile(r".*(page|next|continuation|skip|sync|cursor|resumption).*token")
# Sites also use these names to say which page is meant, so the value decides.
_DOUBTFUL_NAMES = frozenset({"key", "appid", "pass", "code"})
_SHORTEST_KEY = 8
_SHORTEST_KEY_OF_LETTERS = 12
_SHORTEST_CODE = 20  # `code` is as often a site's code

_LOGIN = re.compile(r"""(?<=://)[^/?#\s"<>\\]+@""")
_PARAMETER = re.compile(r"""(?<=[?&])(?P<name>[\w.$%-]+)=(?P<value>[^&#\s"'<>\\]+)""")


def is_credential(name: str, value: str) -> bool:
    """Tells whether a query parameter holds a key, a token or a password."""
    if not value or value.startswith(REDACTED):
        return False
    plain_name = _plain(name)
    if plain_name == "code":
        return len(value) >= _SHORTEST_CODE and _has_digit(value)
    if plain_name in _DOUBTFUL_NAMES:
        return looks_like_key(value)
    return bool(_CREDENTIAL_NAME.fullmatch(plain_name)) and not _PAGING_NAME.fullmatch(plain_name)


def may_name_a_page(name: str) -> bool:
    """Tells whether a parameter's value could be an ordinary word of the page, as in `key=frankfurt-1`."""
    return _plain(name) in _DOUBTFUL_NAMES


def looks_like_key(value: str) -> bool:
    """Tells whether a value is too long or too odd to be an ordinary word or number."""
    if len(value) >= _SHORTEST_KEY_OF_LETTERS:
        return True
    return len(value) >= _SHORTEST_KEY and _has_digit(value) and not value.isdecimal()


def credentials_in(text: str) -> list[tuple[str, str]]:
    """Lists the name and value of each query parameter that holds a credential."""
    return [(name, value) for name, value in _PARAMETER.findall(text) if is_credential(name, value)]


def without_login(text: str) -> str:
    """Drops `user:password@` from a URL, or from every URL in a text."""
    return _LOGIN.sub("", text)


def hide_credentials(text: str) -> str:
    """Returns a URL, or a text that holds URLs, with no login and with `REDACTED` for each credential."""
    return _PARAMETER.sub(_hide_parameter, without_login(text))


def _hide_parameter(parameter: re.Match[str]) -> str:
    if is_credential(parameter["name"], parameter["value"]):
        return f"{parameter['name']}={REDACTED}"
    return parameter[0]


def _plain(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unquote(name).lower())


def _has_digit(value: str) -> bool:
    return any(character.isdigit() for character in value)
