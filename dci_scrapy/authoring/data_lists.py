"""Recognises a list of sites in JSON or in a script, and drafts the extractor that reads it."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from dci_scrapy.authoring import sameness
from dci_scrapy.authoring.data_links import is_about_a_map
from dci_scrapy.authoring.shapes import path_of
from dci_scrapy.authoring.tables.mapping import Mapping
from dci_scrapy.authoring.tables.recognition import map_json, map_table, why_unusable
from dci_scrapy.config.extractors import Extractor
from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.extraction import process
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.script_data import lists_by_name
from dci_scrapy.extract.tables.items import items_table
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.record import Record
from dci_scrapy.text.patterns import one_of

_PLACE_FIELDS = ("lat", "address", "city")
_OFFICE = r"\b(offices?|headquarters|hq)\b"
_OTHER_THINGS = one_of(r"office|partner|customer|client|carrier|reseller|job|career|event|people|team|testimonial")


@dataclass
class DataList:
    """A list of sites in JSON, with the rules that read it and the records that they give."""

    url: str
    doc: Document
    mapping: Mapping
    records: list[Record]
    pagination: dict[str, Any] | None = None


def best_list(page: Page, connector: Connector) -> DataList | None:
    """Return the document's list that has most sites, or None if it has no list of sites."""
    found = []
    for mapping in _mappings(page):
        if why_unusable(mapping) or "name" not in mapping.fields:
            continue
        _leave_out_other_rows(mapping)
        if mapping.country:  # a default of the connector would reach the sites of its pages too
            mapping.fields["countryIso2"] = {"default": mapping.country}
        records = _records(page, mapping, connector)
        if _are_sites(records, mapping, page):
            found.append(DataList(page.url, page.doc, mapping, records))
    return max(found, key=_worth, default=None)


def _worth(found: DataList) -> tuple[int, int]:
    return len(found.records), len(found.mapping.fields)


def _mappings(page: Page) -> list[Mapping]:
    """Map a JSON reply's own best list, and each list that has a name."""
    mappings = []
    if page.format == "json":
        with suppress(Unreadable):
            mappings.append(map_json(page.json))
    for name, rows in lists_by_name(page).items():
        with suppress(Unreadable):
            mapping = map_table(items_table(rows))
            mapping.json_list = name
            mappings.append(mapping)
    for mapping in mappings:
        if mapping.each == "row":  # which would make the whole connector a dataset
            is_a_collection = not mapping.json_list and isinstance(page.json, dict)
            mapping.each = "$.features[*]" if is_a_collection else "$[*]"
    return mappings


def _leave_out_other_rows(mapping: Mapping) -> None:
    """Filter out the offices on a map, and the entries of menus whose list has the same name."""
    names = mapping.column_of("name")
    if names:
        offices = [name for name in names.counts if re.search(_OFFICE, name, re.IGNORECASE)]
        if offices:
            mapping.where[names.header] = {"not": offices}
    places = filter(None, map(mapping.column_of, _PLACE_FIELDS))
    fullest = max(places, key=lambda column: len(column.cells), default=None)
    if mapping.json_list and fullest and len(fullest.cells) < len(mapping.table.rows):
        mapping.where[fullest.header] = {"not": None}


def _records(page: Page, mapping: Mapping, connector: Connector) -> list[Record]:
    extractor = Extractor.model_validate(mapping.as_extractor(connector.id))
    trial = connector.model_copy(update={"extractors": {"sites": extractor}})
    return process(trial, replace(page.doc, page_type="data")).accepted


def _are_sites(records: list[Record], mapping: Mapping, page: Page) -> bool:
    """Whether the rows are the operator's data centers, and not its offices, partners or stories."""
    label = mapping.json_list or mapping.each
    if not records or _OTHER_THINGS.search(label):
        return False
    half = len(records) / 2
    sized = sum(map(sameness.is_sized, records))
    located = sum(map(sameness.is_located, records))
    placed = sum("city" in record.claims for record in records)
    if sized >= half:
        return max(located, placed) >= half or is_about_a_map(label)
    if _OTHER_THINGS.search(path_of(page.url)):
        return False
    coded = sum(bool(sameness.codes_of(record)) for record in records)
    named_as_sites = sum(is_about_a_map(record.get("name") or "") for record in records)
    if max(coded, named_as_sites) >= half:
        return max(located, placed) >= half
    return located >= half and is_about_a_map(f"{label} {path_of(page.url)}")
