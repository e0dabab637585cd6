"""The settings that name a language model."""

import ipaddress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from dci_scrapy.model.errors import ConfigError

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings


@dataclass(frozen=True, slots=True)
class ModelSettings:
    """The model that the user has configured."""

    url: str
    name: str
    key: str = field(repr=False)
    timeout: int
    daily_budget: int
    run_budget: int

    @property
    def is_local(self) -> bool:
        """Whether the server is on this machine, where no proxy could reach it."""
        host = urlsplit(self.url).hostname or ""
        try:
            return ipaddress.ip_address(host).is_loopback
        except ValueError:
            return host == "localhost"


def model_settings(settings: "BaseSettings") -> ModelSettings | None:
    """Returns None if there is no model. Raises ConfigError if its settings are wrong."""
    url = _text(settings, "DCI_MODEL_URL")
    if not url:
        return None
    try:
        parts = urlsplit(url)
        is_valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or parts.username:
        raise ConfigError("DCI_MODEL_URL must look like http://localhost:11434/v1, with any key in DCI_MODEL_API_KEY")
    name = _text(settings, "DCI_MODEL")
    if not name:
        raise ConfigError("DCI_MODEL_URL is set, so DCI_MODEL must name the model")
    key = _text(settings, "DCI_MODEL_API_KEY")
    if not (key.isascii() and key.isprintable()):
        raise ConfigError("DCI_MODEL_API_KEY holds a character that no key has")
    path = parts.path.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
    return ModelSettings(
        url=parts._replace(path=path).geturl(),
        name=name,
        key=key,
        timeout=max(1, _whole_number(settings, "DCI_MODEL_TIMEOUT")),
        daily_budget=_whole_number(settings, "DCI_MODEL_DAILY_BUDGET"),
        run_budget=_whole_number(settings, "DCI_MODEL_RUN_BUDGET"),
    )


def _text(settings: "BaseSettings", name: str) -> str:
    value = settings.get(name)
    return "" if value is None else str(value).strip()


def _whole_number(settings: "BaseSettings", name: str) -> int:
    written = _text(settings, name)
    if not written.isdecimal():
        raise ConfigError(f"{name} must be a whole number, not {written!r}")
    return int(written)
