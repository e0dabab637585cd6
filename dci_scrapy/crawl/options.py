"""What a user asks of one run."""

import os
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, PositiveInt, ValidationError

from dci_scrapy.model.errors import ConfigError

# How an error describes each option that is not a flag.
_WANTED = {
    "task": "crawl or reprocess",
    "limit": "a whole number above 0",
    "url": "text",
    "group": "text",
    "replay": "the path of a WARC file",
}


class Options(BaseModel):
    """The options of `dci run`, of `DCI.run` and of `scrapy crawl -a`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    task: Literal["crawl", "reprocess"] = "crawl"
    limit: PositiveInt | None = None
    url: str | None = None
    group: str | None = None
    replay: Annotated[str, BeforeValidator(str)] | None = None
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
        """Whether the run leaves part of its source out."""
        return bool(self.limit or self.url or self.group)

    def as_json(self) -> dict[str, Any]:
        """Returns the options that are set, for the run's report."""
        given = {name: value for name, value in self.model_dump().items() if value}
        if self.replay:
            given["replay"] = os.path.basename(self.replay)
        return given


def read_options(arguments: Mapping[str, Any]) -> Options:
    """Checks a run's arguments, which may be text. An empty one counts as not given."""
    values = {}
    for given, value in arguments.items():
        name = given.replace("-", "_")
        if name not in Options.model_fields:
            known = ", ".join(Options.model_fields)
            raise ConfigError(f"Unknown argument {given!r}. A run takes: connector, {known}.")
        if value not in (None, ""):
            values[name] = value
    try:
        options = Options.model_validate(values)
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        wanted = _WANTED.get(name, "true or false")
        raise ConfigError(f"{name} must be {wanted}, not {values[name]!r}") from None
    if options.replay and not os.path.isfile(options.replay):
        raise ConfigError(f"There is no WARC file {options.replay}")
    if options.force:
        return options.model_copy(update={"full": True})
    return options
