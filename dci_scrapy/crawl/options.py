"""What a user asks of one run."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from dci_scrapy.model.errors import ConfigError

_WORDS = {"1": True, "true": True, "yes": True, "on": True, "0": False, "false": False, "no": False, "off": False}


@dataclass(frozen=True, slots=True)
class Options:
    task: str = "crawl"
    limit: int | None = None
    url: str | None = None
    group: str | None = None
    replay: str | None = None
    dry_run: bool = False
    full: bool = False
    force: bool = False
    stale: bool = False
    accept_losses: bool = False
    due: bool = False  # sent by a timer: discovers only if discovery itself is due

    @property
    def reprocess(self) -> bool:
        return self.task == "reprocess"

    @property
    def limited(self) -> bool:
        return bool(self.limit or self.url or self.group)

    def as_json(self) -> dict[str, Any]:
        given = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: Path(value).name if name == "replay" else value for name, value in given.items() if value}


def read_options(arguments: dict[str, Any]) -> Options:
    """From spider arguments, which arrive as text."""
    known = {field.name: field for field in fields(Options)}
    values: dict[str, Any] = {}
    for given, value in arguments.items():
        name = given.replace("-", "_")
        if name not in known:
            raise ConfigError(f"Unknown argument {given!r}. A run takes: connector, {', '.join(known)}.")
        if value is not None and value != "":
            values[name] = _flag(name, value) if known[name].type is bool else str(value)
    if "limit" in values:
        if not values["limit"].isdecimal() or int(values["limit"]) < 1:
            raise ConfigError(f"limit must be a whole number above 0, not {values['limit']!r}")
        values["limit"] = int(values["limit"])
    if values.get("task", "crawl") not in ("crawl", "reprocess"):
        raise ConfigError(f"task must be crawl or reprocess, not {values['task']!r}")
    if "replay" in values and not Path(values["replay"]).is_file():
        raise ConfigError(f"There is no WARC file {values['replay']}")
    values["full"] = values.get("full") or values.get("force", False)
    return Options(**values)


def _flag(name: str, value: object) -> bool:
    if (word := str(value).lower()) not in _WORDS:
        raise ConfigError(f"{name} must be true or false, not {value!r}")
    return _WORDS[word]
