"""An entity as it was published, and as one reader may see it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from dci_scrapy.model.entity import Citation, Join
from dci_scrapy.model.kinds.field import Field

DERIVED = {
    "label": Field("text", "Its stated name, or else words made of its company and town"),
    "company": Field("text", "The one name of its operator or developer"),
    "parent": Field("text", "The company that owns that company, or runs its sites today"),
    "country": Field("country", "ISO 3166-1 alpha-2 code, as stated or from its pin"),
    "subdivision": Field("text", "ISO 3166-2 code of its state, province or the like"),
    "county": Field("text", "Its county, in the United States"),
    "town": Field("text", "Its town, under one spelling"),
    "market": Field("text", "Its market, by markets.yaml"),
    "methods": Field("map", "What each derived value was taken from"),
}


def derived_column(name: str) -> str:
    """Returns a derived value's name in a flat table, where `county` is the stated one."""
    return f"derived{name.capitalize()}"


@dataclass(slots=True)
class Published:
    """One version of an entity."""

    id: str
    kind: str
    values: dict[str, Any]
    qualifiers: dict[str, str]
    citations: list[Citation]
    chosen: dict[str, int]  # field → index of the citation behind it, where that is not the first
    relations: list[dict[str, str]]  # `type`, the target's `key`, and its `id` once it has arrived
    joins: list[Join]  # one whose `right` is in another entity is the reason for a relation
    withheld: dict[str, str]  # member ref → why its pin is not used
    stale_refs: list[str]  # the members that ranked as stale when its values were chosen
    row: int  # of this version
    confirmed_at: datetime | None = None
    stale: bool = False
    derived: dict[str, Any] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """The stated name, or else the best words that stand for it."""
        stated = self.values.get("name") or self.values.get("title")
        return str(
            stated or self.derived.get("label") or self.values.get("code") or self.citations[0].key,
        )

    @property
    def operator(self) -> str | None:
        if self.kind == "operator":
            return self.values.get("name")
        return self.values.get("operatorName", self.values.get("providerName"))

    @property
    def merges(self) -> list[Join]:
        """The joins between its own records."""
        own = {citation.ref for citation in self.citations}
        return [join for join in self.joins if join.right in own]

    def citation_of(self, field: str) -> Citation:
        return self.citations[self.chosen.get(field, 0)]
