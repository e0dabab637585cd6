"""Takes the secrets out of a connector's URLs as it is loaded.

From then on each URL has `REDACTED` in their place, so nothing that is stored, logged or exported
can hold one. `fetch/secrets.py` puts them back as a request is sent.
"""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any
from urllib.parse import SplitResult, urlsplit

from dci_scrapy.model.errors import ConfigError
from dci_scrapy.text.credentials import REDACTED, hide_credentials, is_credential
from dci_scrapy.text.hosts import same_host

if TYPE_CHECKING:
    from dci_scrapy.config.schema import Connector

VARIABLE = re.compile(r"\$\{(DCI_SECRET_[A-Za-z0-9_]+)\}")
_ANY_VARIABLE = re.compile(r"\$\{[^{}]*\}?")
_URL_KEYS = ("sitemap", "rss", "seeds", "url", "pagination", "template")  # within `discovery`

Location = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class UrlSecret:
    """One secret that was taken out of one URL."""

    part: str  # "query", "path", "login", or "host", which is refused
    host: str  # with its port; empty where the URL is relative to the connector's domain
    path: str
    is_https: bool
    public: str  # what the URL holds now, such as `token=REDACTED` or `/v1/REDACTED`
    written: str = field(repr=False)  # what the YAML has there: a value, or a variable
    location: Location = ()  # where in the YAML

    @property
    def variables(self) -> list[str]:
        return VARIABLE.findall(self.written)


class _Extractor:
    """Rewrites URLs, and collects what it takes out of them."""

    def __init__(self, known: Sequence[UrlSecret] = ()) -> None:
        self.secrets = list(known)

    def walk(self, value: Any, location: Location) -> Any:
        """Rewrites every URL in a part of the YAML."""
        if isinstance(value, dict):
            return {key: self.walk(each, (*location, key)) for key, each in value.items()}
        if isinstance(value, list):
            return [self.walk(each, (*location, index)) for index, each in enumerate(value)]
        if isinstance(value, str) and _is_url(value, location):
            return self.public_url(value, location)
        return value

    def public_url(self, url: str, location: Location) -> str:
        if url.startswith("&"):  # a paging template
            return "&" + self.public_url(f"?{url[1:]}", location)[1:]
        try:
            parts = urlsplit(url.strip())
        except ValueError:  # the schema reports it
            return hide_credentials(url)
        if "${" in (parts.hostname or ""):
            self.secrets.append(_secret("host", parts, REDACTED, parts.netloc, location))
        public = parts._replace(path=self._public_path(parts, location))
        pairs = [self._public_pair(pair, public, location) for pair in parts.query.split("&")]
        public = public._replace(query="&".join(pairs))
        login, _, host = parts.netloc.rpartition("@")
        if login and location[:1] != ("discovery",):  # there the schema refuses a login
            self.secrets.append(_secret("login", public, "", login, location))
            public = public._replace(netloc=host)
        return url if public == parts else public.geturl()

    def _public_path(self, url: SplitResult, location: Location) -> str:
        variables = list(_ANY_VARIABLE.finditer(url.path))
        if not variables:
            return url.path
        # The folders before a variable are kept with it, so that it is filled in nowhere else.
        end = variables[-1].end()
        written = url.path[:end].rpartition("{n}")[2]
        public = self._unique("path", url, _ANY_VARIABLE.sub(REDACTED, written), written)
        self.secrets.append(_secret("path", url, public, written, location))
        return url.path.replace(written, public, 1)

    def _public_pair(self, pair: str, url: SplitResult, location: Location) -> str:
        name, equals, value = pair.partition("=")
        if value == "{n}":  # a paging cursor, whatever its name
            return pair
        if _ANY_VARIABLE.search(name):
            public = REDACTED
        elif equals and (_ANY_VARIABLE.search(value) or is_credential(name, value)):
            public = f"{name}={REDACTED}"
        else:
            return pair
        public = self._unique("query", url, public, pair)
        self.secrets.append(_secret("query", url, public, pair, location))
        return public

    def _unique(self, part: str, url: SplitResult, public: str, written: str) -> str:
        """Numbers the stand-in where two URLs could otherwise differ by their secrets alone."""
        taken = set()
        for other in self.secrets:
            same_place = other.host == _host_of(url) and (part == "path" or other.path == url.path)
            if same_place and other.written != written:
                taken.add(other.public)
        unique, number = public, 1
        while unique in taken:
            number += 1
            unique = f"{public}-{number}"
        return unique


def extract_secrets(data: Any) -> Any:
    """Returns a connector's YAML with public URLs, and what they held under `urlSecrets`."""
    if not isinstance(data, dict):
        return data
    extractor = _Extractor()
    public = dict(data)
    for section in ("discovery", "params"):
        if section in data:
            public[section] = extractor.walk(data[section], (section,))
    if isinstance(data.get("homepage"), str):
        public["homepage"] = hide_credentials(data["homepage"])
    public["urlSecrets"] = extractor.secrets
    return public


def with_typed_url(connector: "Connector", url: str) -> tuple["Connector", str]:
    """Treats a URL from the command line like one of the connector's own.

    Returns the connector that knows the URL's secrets, and the URL without them.
    """
    extractor = _Extractor(connector.url_secrets)
    public = extractor.public_url(url, ("url",))
    return connector.model_copy(update={"url_secrets": tuple(extractor.secrets)}), public


def secret_problems(connector: "Connector") -> Iterator[tuple[Location, str]]:
    """Yields the place and the message of each variable that may not stand where it does."""
    for location, text in _texts_with_secrets(connector):
        for variable in _ANY_VARIABLE.findall(text):
            if not VARIABLE.fullmatch(variable):
                yield location, f"{variable} cannot be filled in: only ${{DCI_SECRET_<NAME>}} can"
    for secret in connector.url_secrets:
        if secret.variables and secret.host and not same_host(secret.host, connector.domain):
            message = f"a secret is sent only to the connector's domain, {connector.domain}"
            yield secret.location, message


def require_secrets(connector: "Connector") -> None:
    """Raises ConfigError unless the environment has every secret that the connector names."""
    for _, text in _texts_with_secrets(connector):
        for name in VARIABLE.findall(text):
            secret_value(name)


def secret_value(name: str) -> str:
    """Reads one secret from the environment. Raises ConfigError if it cannot be sent."""
    value = os.environ.get(name, "").strip()
    if not value:
        raise ConfigError(f"{name} is not set. The connector names it, so export it before the run.")
    if not value.isprintable():
        raise ConfigError(f"{name} holds a line break or another control character")
    return value


def secret_fingerprint(connector: "Connector") -> list[str]:
    """Lists the secrets in force, for a digest that must change when one is corrected."""
    texts = [text for _, text in _texts_with_secrets(connector)]
    return [VARIABLE.sub(lambda found: os.environ.get(found[1], ""), text) for text in texts]


def _texts_with_secrets(connector: "Connector") -> Iterator[tuple[Location, str]]:
    for secret in connector.url_secrets:
        yield secret.location, secret.written
    for name, value in connector.fetch.headers.items():
        if "${" in value:
            yield ("fetch", "headers", name), value


def _is_url(text: str, location: Location) -> bool:
    if location[0] == "discovery":
        keys = [key for key in location[1:] if isinstance(key, str)]
        return all(key in _URL_KEYS for key in keys)
    return text.lower().startswith(("http://", "https://"))


def _secret(part: str, url: SplitResult, public: str, written: str, location: Location) -> UrlSecret:
    return UrlSecret(part, _host_of(url), url.path, url.scheme == "https", public, written, location)


def _host_of(url: SplitResult) -> str:
    default_port = ":443" if url.scheme == "https" else ":80"
    return url.netloc.rpartition("@")[2].lower().removesuffix(default_port)
