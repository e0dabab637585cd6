"""The published index as a file, a batch at a time."""

from collections.abc import Iterator
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, BinaryIO

from dci_scrapy.export.formats import FORMATS, format_of
from dci_scrapy.model.kinds import KINDS, Field

if TYPE_CHECKING:
    from dci_scrapy.query.selection import Selection

__all__ = ["FORMATS", "Export", "Row", "format_of", "terms_of"]

Row = dict[str, Any]

_TIMELINE = Field("map", "Each change of a project's status")


class Export:
    """The entities of a selection, ready to be written once, in any format."""

    def __init__(
        self,
        selection: "Selection",
        *,
        sort: str = "id",
        with_provenance: bool = False,
    ) -> None:
        self.selection = selection
        self.index = selection.index
        self.with_provenance = with_provenance
        self.written = 0
        self.cited: set[str] = set()  # the connectors of the rows written so far
        self._batches = selection.batches(sort)

    @cached_property
    def fields(self) -> dict[str, Field]:
        """The stated columns of a table. They depend on the types asked for, and not on the data."""
        fields: dict[str, Field] = {}
        kinds = self.selection.kinds or KINDS
        for kind in KINDS:
            if kind in kinds:
                fields |= KINDS[kind]
        if "project" in kinds:
            fields["timeline"] = _TIMELINE
        return fields

    def write(self, form: str, stream: BinaryIO) -> None:
        resolve_name(f"{__name__}.{FORMATS[form].writer}")(self, stream)

    def batches(self) -> Iterator[list[Row]]:
        for entities in self._batches:
            self.written += len(entities)
            self.cited.update(each.connector for entity in entities for each in entity.citations)
            if entities:
                yield self.selection.as_json(entities, with_provenance=self.with_provenance)

    def about(self) -> Row:
        """Describes the whole file, for formats that have a place for that."""
        snapshot = self.index.snapshot
        sources = [
            {
                "connector": each.id,
                "name": each.name,
                "license": each.license,
                "attribution": each.attribution,
            }
            for _, each in sorted(self.index.sources.items())
        ]
        return {"snapshot": snapshot.id, "snapshotDigest": snapshot.digest, "sources": sources}

    def cited_sources(self) -> list[Row]:
        """Describes the sources of the rows written so far."""
        return [source for source in self.about()["sources"] if source["connector"] in self.cited]


def terms_of(row: Row) -> dict[str, str]:
    """Returns a row's licences and attributions as plain text, for readers that show no nested values."""
    terms = {}
    for part in ("license", "attribution"):
        terms[part] = "; ".join(dict.fromkeys(source[part] for source in row["sources"]))
    return terms
