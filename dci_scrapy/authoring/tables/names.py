"""Recognises the columns that say which site a row is: its name, operator, code and id."""

import re
from itertools import filterfalse

from dci_scrapy.authoring.tables.columns import FILLER, MOST, CandidateColumn
from dci_scrapy.authoring.tables.mapping import Mapping
from dci_scrapy.authoring.tables.places import is_words

_HALF = 0.5
_LONGEST_NAME = 100
_SITE_NOUNS = ("building", "bldg", "facility", "site", "data", "datacenter", "dc", "", "campus", "project")
_NOT_A_SITE_NAME = re.compile(r"file|layer|user|status|type|state|county|city|country|region|street|market|group|alt")
_NOT_NOUNS_OF_A_SITE = ("location", "loc", "standort", "value", "text", "info", "details", "data", "geo", "meta")
_LONGEST_ID = 200
_BEFORE_TAG = r"^([^#]+?)(?: #.*)?$"
_CODE = re.compile(r"[A-Za-z]{2,6}[ -]?\d{1,3}[A-Za-z]?")
PLACE_FIELDS = ("address", "city", "lat", "postalCode", "operatorName", "id", "code")


def map_names(mapping: Mapping) -> None:
    """Map the columns of the operator, the site's name and its code."""
    _map_operator(mapping)
    _map_site_name(mapping)
    codes = mapping.headed("code")
    if codes and codes[0].mostly(_CODE.fullmatch):
        mapping.add("code", codes[0])


def _map_operator(mapping: Mapping) -> None:
    operator = mapping.first_headed("operatorName", is_words)
    if operator is None:
        return
    is_of_parcels = any(column.says("parcel_table") for column in mapping.columns)
    if is_of_parcels and operator.core.startswith("own"):
        mapping.reasons[operator.header] = "a landowner need not be the operator"
    elif operator.share(lambda text: " #" in text) >= _HALF:
        mapping.add("operatorName", operator, regex=_BEFORE_TAG)
    else:
        mapping.add("operatorName", operator)


def _map_site_name(mapping: Mapping) -> None:
    """Map the best column of names. If it has gaps, the other columns of names fill them."""
    worded = [column for column in mapping.free() if column.mostly(is_words)]
    names = list(filter(_is_headed_as_name, worded))
    if not names:
        names = list(filter(_ends_with_name, worded))
    if not names:
        return
    best, *others = sorted(names, key=_name_rank)
    if len(best.cells) >= len(mapping.table.rows):
        mapping.add("name", best)
    else:
        mapping.add("name", best, *filterfalse(_repeats_much, others))


def guess_name(mapping: Mapping) -> None:
    """Take a table's first column for its names, where no header says so but the other columns describe sites."""
    if "name" in mapping.fields or not any(map(_describes_a_site, mapping.fields)):
        return
    first = mapping.columns[0]
    is_about_something_else = first.is_about_another or _NOT_A_SITE_NAME.search(first.words)
    if is_about_something_else or first not in mapping.free():
        return
    is_varied = len(first.counts) >= len(mapping.table.rows) * MOST
    if is_varied and first.share(_may_be_a_name) == 1:
        mapping.add("name", first)


def _describes_a_site(field: str) -> bool:
    return field.endswith("Mw") or field in PLACE_FIELDS


def _may_be_a_name(text: str) -> bool:
    return is_words(text) and len(text) <= _LONGEST_NAME


def _name_rank(column: CandidateColumn) -> tuple[bool, int, int]:
    return _repeats_much(column), _noun_rank(column), column.position


def _is_headed_as_name(column: CandidateColumn) -> bool:
    return column.rank_for("name") is not None or _is_headed_by_a_noun(column)


def _is_headed_by_a_noun(column: CandidateColumn) -> bool:
    """Whether the header is only `Facility`, `Data center` or the like."""
    words = column.words.split()
    if column.core or not words:
        return False
    return words[-1] in FILLER and words[-1] not in _NOT_NOUNS_OF_A_SITE


def _ends_with_name(column: CandidateColumn) -> bool:
    is_another = column.is_about_another or _NOT_A_SITE_NAME.search(column.words)
    return column.words.endswith("name") and not is_another and not _repeats_much(column)


def _repeats_much(column: CandidateColumn) -> bool:
    return len(column.counts) * 3 < len(column.cells)


def _noun_rank(column: CandidateColumn) -> int:
    """Rank a building's name before its campus's."""
    first = "" if column.words == column.core else column.words.split()[0]
    return _SITE_NOUNS.index(first) if first in _SITE_NOUNS else len(_SITE_NOUNS)


def map_id(mapping: Mapping) -> None:
    """Key the rows by a column that has a different value in each, and does not just count them."""
    rows = sum(row.is_data and not row.fault for row in mapping.table.rows)
    ids = mapping.headed("id")
    ids += [column for column in mapping.free() if column.words.endswith(" id") and not column.is_about_another]
    for column in ids:
        if _identifies_rows(column, rows):
            mapping.add("id", column)
            mapping.add("externalIds", column)
            return


def _identifies_rows(column: CandidateColumn, rows: int) -> bool:
    distinct = set(map(str.lower, column.counts))
    if len(distinct) != rows or max(map(len, distinct)) > _LONGEST_ID:
        return False
    only_counts_them = list(column.counts) == list(map(str, range(1, rows + 1)))
    return "id" in column.core or not only_counts_them
