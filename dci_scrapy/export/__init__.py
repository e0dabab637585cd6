"""The published index as NDJSON, CSV, GeoJSON or Parquet, a batch at a time."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, BinaryIO

from dci_scrapy.model.kinds import KINDS, Field
from dci_scrapy.query.evidence import members_of, provenance
from dci_scrapy.query.index_view import IndexView
from dci_scrapy.query.selection import Filters, Selection

if TYPE_CHECKING:
    from dci_scrapy.query.markets import Markets

Row = dict[str, Any]

_WRITERS = {
    "ndjson": "json_formats:write_ndjson",
    "geojson": "json_formats:write_geojson",
    "csv": "csv_format:write_csv",
    "parquet": "parquet_format:write_parquet",
}
_TIMELINE = Field("map", "Each change of a project's status")


def format_of(path: Path | None) -> str:
    suffix = path.suffix.lower().lstrip(".") if path else ""
    return suffix if suffix in _WRITERS else "ndjson"


class Export:
    """Checks the filters when it is made, so that a wrong call writes nothing."""

    def __init__(self, index: IndexView, filters: Filters, config_dir: str, *, with_provenance: bool = False) -> None:
        self.index = index
        self.with_provenance = with_provenance
        self.written = 0
        self._config_dir = config_dir
        self.selection = Selection(filters, index, lambda: self.markets)

    @cached_property
    def markets(self) -> "Markets":
        from dci_scrapy.config.markets import load_markets
        from dci_scrapy.query.markets import Markets

        return Markets(load_markets(self._config_dir))

    @cached_property
    def fields(self) -> dict[str, Field]:
        """The columns of a table. They depend on the types asked for and not on the data."""
        kinds = [kind for kind in KINDS if kind in (self.selection.kinds or KINDS)]
        fields = {name: field for kind in kinds for name, field in KINDS[kind].items()}
        return fields | ({"timeline": _TIMELINE} if "project" in kinds else {})

    def write(self, form: str, stream: BinaryIO) -> None:
        resolve_name(f"{__name__}.{_WRITERS[form]}")(self, stream)

    def batches(self, markets: "Markets | None" = None) -> Iterator[list[Row]]:
        """With `markets`, a row also names its market."""
        index = self.index
        for batch in index.batches(self.selection.kinds):
            entities = list(filter(self.selection.admits, batch))
            stored = index.records_of(entities) if self.with_provenance else {}
            rows = [index.as_json(entity) for entity in entities]
            for entity, row in zip(entities, rows, strict=True):
                if markets and (market := markets.of(entity.values)):
                    row["market"] = market
                if self.with_provenance:
                    row["provenance"] = provenance(entity, members_of(index, entity, stored))
            self.written += len(rows)
            if rows:
                yield rows

    def about(self) -> Row:
        """For formats that have a place to describe the whole file."""
        snapshot = self.index.snapshot
        sources = [
            {"connector": each.id, "name": each.name, "license": each.license, "attribution": each.attribution}
            for _, each in sorted(self.index.sources.items())
        ]
        return {"snapshot": snapshot.id, "snapshotDigest": snapshot.digest, "sources": sources}


def terms_of(row: Row) -> dict[str, str]:
    """A row's licences and attributions as plain text, for readers that show no nested values."""
    return {
        part: "; ".join(dict.fromkeys(each[part] for each in row["sources"])) for part in ("license", "attribution")
    }
