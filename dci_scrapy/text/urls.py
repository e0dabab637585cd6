"""One spelling for each page's address."""

import re
from hashlib import sha256
from ipaddress import ip_address
from urllib.parse import quote, urlsplit, urlunsplit

from dci_scrapy.text.credentials import REDACTED

FINGERPRINT_LENGTH = 12

_TRACKING = re.compile(
    r"utm_\w+|[gfd]b?clid|[gw]braid|msclkid|yclid|twclid|igshid|srsltid|mc_[ce]id|mkt_tok|_ga|_gl"
    r"|_hsenc|_hsmi|__hs\w+|hsa_\w+|hsctatracking|hslang",
    re.IGNORECASE,
)
_SESSION = re.compile(r"[\w.-]*sess(ion)?[_-]?id\w*|cfid|cftoken|oscsid|zenid", re.IGNORECASE)
# These also name a story, a site or a legislature's session, so the value decides.
_SID = re.compile(r"_*sid", re.IGNORECASE)
_SESSION_WORD = re.compile(r"_*sess(ion)?([_-]?(key|token))?", re.IGNORECASE)
_SITTING = re.compile(r"\d{1,4}|(19|20)\d\d([-_]?[a-z]{1,7}\d?|[-_]\d{1,4})|[a-z]{1,10}", re.IGNORECASE)
_RANDOM_VALUE = re.compile(r"(?=.*\d)(?=.*[a-z])([0-9a-f]{6,}|[0-9a-z]{16,}|[0-9a-f-]{36})", re.IGNORECASE)
_FORUM_SESSION = re.compile(r"s=[0-9a-f]{32}")
# As Java servers and ASP.NET put them into the path.
_SESSION_IN_PATH = re.compile(r";(\w*sess(ion)?_?id|sid)=[^/;]*|/\((?:[A-Z]\([\w-]+\))+\)(?=/)", re.IGNORECASE)

_PLAIN = re.compile(r"https?://[a-z\d.-]+(?::\d{4,5})?/[\w/.~-]*", re.ASCII)
_ESCAPE = re.compile(r"%[0-9a-fA-F]{2}")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def canonical_url(url: str) -> str:
    """Returns the URL without login, fragment, tracking parameters, session id or default port.

    Scrapy has a function for this, but its rule changes between releases, and ids are made from ours.
    """
    if _PLAIN.fullmatch(url):  # nearly every URL of a sitemap, at a tenth of the cost
        return url
    parts = urlsplit(url.strip())
    host = parts.netloc.rpartition("@")[2].lower().removesuffix(_DEFAULT_PORTS.get(parts.scheme, ""))
    path = _SESSION_IN_PATH.sub("", parts.path)
    query = "&".join(pair for pair in parts.query.split("&") if _names_the_page(pair))
    return urlunsplit((parts.scheme, host, _escaped(path) or "/", _escaped(query), ""))


def url_fingerprint(url: str) -> str:
    """Returns a digest that is the same for http and https, and with or without `www.` or a closing slash."""
    parts = urlsplit(canonical_url(url))
    address = f"{parts.netloc.removeprefix('www.')}{parts.path.rstrip('/')}?{parts.query}"
    return sha256(address.encode()).hexdigest()[:FINGERPRINT_LENGTH]


def without_random_values(url: str) -> str:
    """Returns the URL without the parameters whose values look random. It may no longer name one page."""
    address, _, query = url.partition("?")
    kept = [pair for pair in query.split("&") if not _RANDOM_VALUE.fullmatch(pair.partition("=")[2])]
    return f"{address}?{'&'.join(kept)}"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _names_the_page(pair: str) -> bool:
    """Whether a query parameter says which page is meant, and not who is asking."""
    name, _, value = pair.partition("=")
    if value.startswith(REDACTED):
        return True  # a secret of the connector's own, which is filled in as the request is sent
    if not pair or _TRACKING.fullmatch(name) or _SESSION.fullmatch(name) or _FORUM_SESSION.fullmatch(pair):
        return False
    if _SESSION_WORD.fullmatch(name):
        return _SITTING.fullmatch(value) is not None
    return not (_SID.fullmatch(name) and _RANDOM_VALUE.fullmatch(value))


def _escaped(part: str) -> str:
    quoted = quote(part, safe="%/:@!$&'()*+,;=?[]~", errors="replace")
    return _ESCAPE.sub(lambda escape: escape[0].upper(), quoted)
