"""The rules drafted for a table, and why the other columns were left out."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from dci_scrapy.authoring.tables.columns import CandidateColumn
from dci_scrapy.extract.tables.table import Table

RuleKeys = dict[str, Any]


@dataclass
class Mapping:
    """An extractor in the making. Its keys are spelt as in YAML."""

    table: Table
    columns: list[CandidateColumn]
    each: str = "row"
    json_list: str | None = None
    sheets: list[str] = field(default_factory=list)
    fields: dict[str, RuleKeys] = field(default_factory=dict)
    where: dict[str, Any] = field(default_factory=dict)
    kind_from: RuleKeys | None = None
    unbuilt_as_projects: bool = False
    country: str | None = None  # that every row lies in, where no column says so
    used: set[str] = field(default_factory=set)
    reasons: dict[str, str] = field(default_factory=dict)  # for leaving out a column that was recognised

    def free(self) -> list[CandidateColumn]:
        """Return the columns that have values and are not used yet."""
        return [column for column in self.columns if column.cells and column.header not in self.used]

    def headed(self, name: str) -> list[CandidateColumn]:
        """Return the free columns that have one of a field's headers, the likeliest first."""
        found = [column for column in self.free() if column.rank_for(name) is not None]
        return sorted(found, key=lambda column: (column.rank_for(name), -len(column.cells)))

    def first_headed(self, name: str, test: Callable[[str], object]) -> CandidateColumn | None:
        """Return the likeliest free column for a field, of those in which most cells pass a test."""
        for column in self.headed(name):
            if column.mostly(test):
                return column
        return None

    def add_first(self, name: str, test: Callable[[str], object]) -> None:
        """Map a field to the column that `first_headed` finds, if there is one."""
        column = self.first_headed(name, test)
        if column:
            self.add(name, column)

    def add(self, name: str, *columns: CandidateColumn, **keys: Any) -> None:
        """Map a field to one column or several. `keys` are the rule's other keys."""
        headers = [column.header for column in columns]
        self.fields[name] = {"column": headers[0] if len(headers) == 1 else headers, **keys}
        self.used.update(headers)

    def column_of(self, name: str) -> CandidateColumn | None:
        """Return the first column that a field reads."""
        named = self.fields.get(name, {}).get("column")
        header = named[0] if isinstance(named, list) else named
        return next((column for column in self.columns if column.header == header), None)

    def uses_of(self, header: str) -> list[str]:
        """Return what a used column is read as: its fields, each with its unit."""
        uses = []
        for name, rule in self.fields.items():
            columns = rule.get("column", [])
            if header == columns or (isinstance(columns, list) and header in columns):
                uses.append(f"{name}, from {rule['unit']}" if "unit" in rule else name)
            elif header == rule.get("unitColumn"):
                uses.append(f"the unit of {name}")
            elif header in rule.get("when", ()):
                uses.append(f"a condition of {name}")
        if header in self.where:
            uses.append("a filter")
        if self.kind_from and header == self.kind_from.get("column"):
            uses.append("the kind")
        return uses or ["the pin"]

    def left_out(self) -> dict[str, str]:
        """Return each unused column, with the reason if there is one."""
        unused = [column.header for column in self.columns if column.header not in self.used]
        return {header: self.reasons.get(header, "") for header in unused}

    def as_extractor(self, connector_id: str) -> dict[str, Any]:
        keys = {
            "jsonList": self.json_list,
            "each": self.each,
            "sheet": self.sheets,
            "where": self.where,
            "kindFrom": self.kind_from,
            "unbuilt": "project" if self.unbuilt_as_projects else None,
            "key": f"{connector_id}:{{id}}" if "id" in self.fields else None,
            "fields": self.fields,
        }
        return {key: value for key, value in keys.items() if value}
