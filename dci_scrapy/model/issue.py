"""A named diagnostic."""

from dataclasses import asdict, dataclass
from typing import Literal

Level = Literal["error", "warning", "info"]


@dataclass(frozen=True, slots=True)
class Issue:
    """Something that a run or a parser has to report, under a code that scripts can rely on."""

    code: str
    level: Level
    message: str
    url: str | None = None
    key: str | None = None
    field: str | None = None

    def as_json(self) -> dict[str, str]:
        return {name: value for name, value in asdict(self).items() if value is not None}
