"""Puts a connector's secrets into a request as it is sent, and takes them out of the reply.

Everything above the HTTP client sees only the public spelling of a URL (see `config/secrets.py`).
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from urllib.parse import quote, quote_plus, unquote, urlsplit

from scrapy.http import Response

from dci_scrapy.config.secrets import VARIABLE, UrlSecret, secret_value
from dci_scrapy.extract.packed import unpack
from dci_scrapy.fetch.address_guard import AddressGuard, Server, origin_of
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.fetch.responses import header_pairs, make_response
from dci_scrapy.model.errors import ConfigError, Unreadable
from dci_scrapy.text.credentials import REDACTED, looks_like_key, may_name_a_page
from dci_scrapy.text.hosts import same_host

_PACKED_FORMATS = (b"%PDF-", b"PK\x03\x04")  # a change of length would break these
_URL_CHARACTERS = "%/:@!$&'()*+,;=?[]~"


class Secrets:
    """The secrets of one connector."""

    def __init__(self, url_secrets: Sequence[UrlSecret], headers: Mapping[str, str], guard: AddressGuard) -> None:
        self._url_secrets = url_secrets
        self._headers = {name.lower(): value for name, value in headers.items()}
        self._guard = guard
        self._domain_speaks_https = False

    def headers_for(self, origin: Server, came_from: Sequence[str] = ()) -> dict[str, str]:
        """Returns `fetch.headers`, filled in, if this origin may have them.

        `came_from` lists the URLs that redirected here.
        """
        if not self._headers or not self._is_trusted(origin):
            return {}
        has_left_domain = self._has_left_domain(came_from)
        headers = {}
        for name, value in self._headers.items():
            if not (has_left_domain and VARIABLE.search(value)):
                headers[name] = VARIABLE.sub(lambda variable: _value_of(variable[1]), value)
        return headers

    def private_url(self, url: str, came_from: Sequence[str] = ()) -> str:
        """Returns the URL to send: the public one with its secrets put back."""
        if not self._url_secrets:
            return url
        parts = urlsplit(url)
        for secret in self._secrets_for(url, came_from):
            if secret.part == "query":
                pairs = parts.query.split("&")
                filled = [_filled(secret) if _same_text(pair, secret.public) else pair for pair in pairs]
                parts = parts._replace(query="&".join(filled))
            elif secret.part == "path":
                parts = parts._replace(path=_fill_path(parts.path, secret))
            elif _same_text(parts.path, secret.path) and "@" not in parts.netloc:
                parts = parts._replace(netloc=f"{_filled(secret)}@{parts.netloc}")
        return url if parts == urlsplit(url) else parts.geturl()

    def needs_secret(self, url: str) -> bool:
        """Tells whether this URL is incomplete without a secret."""
        return self.private_url(url) != url

    def without_secrets(self, response: Response) -> Response:
        """Returns the reply with `REDACTED` wherever it repeats a secret, as in a link or an error."""
        if not self._echoes:
            return response
        headers = [(name, self._hide(value)) for name, value in header_pairs(response)]
        return make_response(response.url, response.status, headers, self._hide_in_body(response.body))

    def _secrets_for(self, url: str, came_from: Sequence[str]) -> list[UrlSecret]:
        """Lists the secrets that this URL may be given, those written for its own path first."""
        origin, path = origin_of(url), urlsplit(url).path
        allowed = [secret for secret in self._url_secrets if self._may_send(secret, origin, came_from)]
        return sorted(allowed, key=lambda secret: not _same_text(path, secret.path))

    def _may_send(self, secret: UrlSecret, origin: Server, came_from: Sequence[str]) -> bool:
        if secret.is_https and origin.scheme != "https":
            return False
        if secret.host and not secret.variables:  # typed into a URL that names its host
            return same_host(origin.site, secret.host)
        return self._is_trusted(origin) and not self._has_left_domain(came_from)

    def _is_trusted(self, origin: Server) -> bool:
        """Trusts the connector's domain, but not in clear once that has spoken https."""
        if not self._guard.is_own_site(origin):
            return False
        if origin.scheme == "https":
            self._domain_speaks_https = True
            return True
        return not self._domain_speaks_https

    def _has_left_domain(self, came_from: Sequence[str]) -> bool:
        return not all(self._guard.is_own_site(origin_of(url)) for url in came_from)

    @cached_property
    def _echoes(self) -> list[tuple[re.Pattern[bytes], bytes]]:
        """Each way in which a reply may repeat a secret, with what replaces it."""
        in_urls: dict[str, str] = {}
        values: set[str] = set()
        for secret in self._url_secrets:
            name, _, typed = secret.written.partition("=")
            if secret.part == "query" and not secret.variables and not may_name_a_page(name):
                values.add(unquote(typed))
            if secret.part != "login":
                with suppress(FetchFailed):  # a replay needs no secrets
                    in_urls[_filled(secret)] = secret.public
        for text in (*self._headers.values(), *(secret.written for secret in self._url_secrets)):
            with suppress(FetchFailed):
                values.update(_value_of(name) for name in VARIABLE.findall(text))

        echoes = [(_pattern(private), public.encode()) for private, public in in_urls.items()]
        # On its own, a short value may be a word or a figure of the page, which must stay.
        for value in sorted(filter(looks_like_key, values), key=len, reverse=True):
            echoes.append((re.compile(_spellings(value)), REDACTED.encode()))
        return echoes

    def _hide(self, text: bytes) -> bytes:
        for pattern, public in self._echoes:
            text = pattern.sub(public.replace(b"\\", b"\\\\"), text)
        return text

    def _hide_in_body(self, body: bytes) -> bytes:
        if body.startswith(_PACKED_FORMATS):
            return body
        try:
            unpacked = unpack(body)
        except Unreadable:  # its reader will say why
            return body
        hidden = self._hide(unpacked)
        return body if hidden == unpacked else hidden


def _value_of(variable: str) -> str:
    try:
        return secret_value(variable)
    except ConfigError as error:
        raise FetchFailed("secret_missing", str(error)) from None


def _filled(secret: UrlSecret) -> str:
    """Spells a secret's part of a URL as it is sent."""
    filled = VARIABLE.sub(lambda variable: quote(_value_of(variable[1]), safe=""), secret.written)
    return quote(filled, safe=_URL_CHARACTERS)


def _fill_path(path: str, secret: UrlSecret) -> str:
    public = re.escape(quote(secret.public, safe=_URL_CHARACTERS))
    return re.sub(rf"{public}(?!-\d)", lambda _: _filled(secret), path, count=1)


def _same_text(one: str, other: str) -> bool:
    return unquote(one) == unquote(other)


def _pattern(part_of_url: str) -> re.Pattern[bytes]:
    """Matches `token=abc` or `/v1/abc`, but not within a longer name or value."""
    start = b"" if part_of_url.startswith("/") else rb"(?<![A-Za-z_-])"
    return re.compile(start + _spellings(part_of_url) + rb"(?![\w%-])")


def _spellings(text: str) -> bytes:
    """Builds a regex for a text as it is, percent-encoded or not, and as JSON may escape it."""
    plain = unquote(text)
    forms = {
        text,
        plain,
        quote(plain, safe=""),
        quote(plain, safe="/="),
        quote_plus(plain, safe="="),
    }
    forms |= {form.replace("/", "\\/") for form in forms}
    longest_first = sorted(forms, key=len, reverse=True)
    return b"(?:" + b"|".join(re.escape(form.encode()) for form in longest_first) + b")"
