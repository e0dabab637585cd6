"""Recognises the columns that say which site a row is: its name, operator, code and id."""

import re

from dci_scrapy.authoring.tables.columns import FILLER, Candidate
from dci_scrapy.authoring.tables.mapping import Mapping
from dci_scrapy.authoring.tables.places import MOST, is_words

_HALF = 0.5
_LONGEST_NAME = 100
_SITE_NOUNS = ("building", "bldg", "facility", "site", "data", "datacenter", "dc", "", "campus", "project")
_NOT_A_SITE_NAME = re.compile(r"file|layer|user|status|type|state|county|city|country|region|street|market|group|alt")
_BEFORE_TAG = r"^([^#]+?)(?: #.*)?$"
_CODE = re.compile(r"[A-Za-z]{2,6}[ -]?\d{1,3}[A-Za-z]?")
PLACE_FIELDS = ("address", "city", "lat", "postalCode", "operatorName", "id", "code")


def map_names(mapping: Mapping) -> None:
    operators = [column for column in mapping.headed("operatorName") if column.share(is_words) >= MOST]
    is_of_parcels = any(column.says("parcel_table") for column in mapping.columns)
    if operators and is_of_parcels and operators[0].core.startswith("own"):
        mapping.reasons[operators[0].header] = "a landowner need not be the operator"
    elif operators and operators[0].share(lambda text: " #" in text) >= _HALF:
        mapping.add("operatorName", operators[0], regex=_BEFORE_TAG)
    elif operators:
        mapping.add("operatorName", operators[0])

    worded = [column for column in mapping.free() if column.share(is_words) >= MOST]
    names = [column for column in worded if column.rank_for("name") is not None or _is_headed_by_a_noun(column)]
    names = names or [column for column in worded if _ends_with_name(column)]
    if names:
        names.sort(key=lambda column: (_repeats_much(column), _noun_rank(column), column.position))
        varied = [column for column in names[1:] if not _repeats_much(column)]
        is_complete = len(names[0].cells) >= len(mapping.table.rows)
        mapping.add("name", names[0], *([] if is_complete else varied))
    for column in mapping.headed("code")[:1]:
        if column.share(_CODE.fullmatch) >= MOST:
            mapping.add("code", column)


def guess_name(mapping: Mapping) -> None:
    """Take a table's first column for its names, where no header says so but the other columns describe sites."""
    first = mapping.columns[0] if mapping.columns else None
    describes_sites = any(name.endswith("Mw") or name in PLACE_FIELDS for name in mapping.fields)
    if first is None or "name" in mapping.fields or first not in mapping.free() or not describes_sites:
        return
    is_varied = len(first.counts) >= len(mapping.table.rows) * MOST
    has_names = first.share(lambda text: is_words(text) and len(text) <= _LONGEST_NAME) == 1
    if is_varied and has_names and not first.is_about_another and not _NOT_A_SITE_NAME.search(first.words):
        mapping.add("name", first)


def _is_headed_by_a_noun(column: Candidate) -> bool:
    """Whether the header is only `Facility`, `Data center` or the like."""
    words = column.words.split()
    is_noun = not column.core and bool(words) and words[-1] not in ("location", "loc", "standort", "value", "text")
    return is_noun and words[-1] in FILLER and words[-1] not in ("info", "details", "data", "geo", "meta")


def _ends_with_name(column: Candidate) -> bool:
    is_another = column.is_about_another or _NOT_A_SITE_NAME.search(column.words)
    return column.words.endswith("name") and not is_another and not _repeats_much(column)


def _repeats_much(column: Candidate) -> bool:
    return len(column.counts) * 3 < len(column.cells)


def _noun_rank(column: Candidate) -> int:
    """Rank a building's name before its campus's."""
    first = "" if column.words == column.core else column.words.split()[0]
    return _SITE_NOUNS.index(first) if first in _SITE_NOUNS else len(_SITE_NOUNS)


def map_id(mapping: Mapping) -> None:
    """Key the rows by a column that has a different value in each, and does not just count them."""
    rows = sum(row.is_data and not row.fault for row in mapping.table.rows)
    ids = mapping.headed("id")
    ids += [column for column in mapping.free() if column.words.endswith(" id") and not column.is_about_another]
    for column in ids:
        distinct = {text.lower() for text in column.counts}
        is_a_count = list(column.counts) == [str(number) for number in range(1, rows + 1)]
        if len(distinct) == rows and max(map(len, distinct)) <= 200 and not (is_a_count and "id" not in column.core):
            mapping.add("id", column)
            mapping.add("externalIds", column)
            return
