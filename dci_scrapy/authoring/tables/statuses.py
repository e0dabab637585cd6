"""Recognises the columns of status and type, and drafts a `map` for their words."""

import re
from functools import cache

from dci_scrapy.authoring.tables.columns import WORDS, CandidateColumn
from dci_scrapy.authoring.tables.mapping import Mapping
from dci_scrapy.extract.tables.sites import UNBUILT
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.text import statuses
from dci_scrapy.text.vocabulary import fold, meanings

_MOST_WORDS_MAPPED = 40
_KNOWN_UNDER_A_PLAIN_HEADER = 0.25
_SAID_OF_A_CASE = ("active", "open", "closed")  # and not of the site
_LONGEST_STATUS = 4  # words; a longer cell is prose
_APPLICATION_WORDS = frozenset({"withdrawn", "denied", "pending", "approved", "expired", "refused"})


@cache
def _tracker_statuses() -> dict[str, str]:
    return {fold(phrase): status for phrase, status in meanings(WORDS["status"]).items()}


def _status_of(word: str) -> str | None:
    if word in KINDS["facility"]["status"].choices:
        return word
    words = fold(word)
    known = _tracker_statuses().get(words) or statuses.read_status(word)
    if known or len(words.split()) > _LONGEST_STATUS or re.search(WORDS["patterns"]["negation"], words):
        return known
    fitting = [status for status, pattern in WORDS["status_words"].items() if re.search(pattern, words)]
    return fitting[0] if len(fitting) == 1 else None


def map_status(mapping: Mapping) -> None:
    """Map the column of statuses, with a `map` of its words for the author to check."""
    column = _status_column(mapping)
    if column is None:
        return
    words = {word: _status_of(word) for word, _ in column.counts.most_common(_MOST_WORDS_MAPPED)}
    is_of_applications = len(_APPLICATION_WORDS & set(map(fold, words))) > 1
    if is_of_applications:
        words |= {word: None for word in words if fold(word) in _SAID_OF_A_CASE}
    mapping.add("status", column, map=words)
    mapping.unbuilt_as_projects = True
    vague = [word for word, status in words.items() if status is None and _is_surely_unbuilt(word)]
    if vague:
        mapping.kind_from = {"column": column.header, "map": dict.fromkeys(vague, "project")}


def _status_column(mapping: Mapping) -> CandidateColumn | None:
    """Find the column. The plainer its header, the fewer of its cells need be known words."""
    for column in mapping.headed("status"):
        if column.share(_tells_a_status) >= _KNOWN_UNDER_A_PLAIN_HEADER:
            return column
    for column in mapping.free():
        if column.says("status") and not column.says("not_status") and column.mostly(_tells_a_status):
            return column
    return None


def _tells_a_status(word: str) -> bool:
    return bool(_status_of(word)) or _is_surely_unbuilt(word)


def _is_surely_unbuilt(word: str) -> bool:
    """Whether a cell such as `Approved/Under construction` names no one stage, but comes before opening."""
    if re.search(WORDS["patterns"]["unbuilt"], fold(word)):
        return True
    parts = re.split(r"[/,;]| or ", word)
    return len(parts) > 1 and all(_status_of(part.strip()) in UNBUILT for part in parts)


def map_type(mapping: Mapping) -> None:
    """Read a column of types for the use of a site, for its kind, and for rows that are no data center."""
    for column in mapping.headed("facilityType"):
        if len(column.counts) <= _MOST_WORDS_MAPPED:
            others = list(filter(_is_no_data_center, column.counts))
            _filter_out(mapping, column, others)
            _map_kind(mapping, column)
            _map_use(mapping, column, others)


def _is_no_data_center(word: str) -> bool:
    folded = fold(word)
    if re.search(r"data ?cent", folded):
        return False
    return re.search(WORDS["patterns"]["not_a_data_center"], folded) is not None


def _filter_out(mapping: Mapping, column: CandidateColumn, others: list[str]) -> None:
    if 0 < len(others) < len(column.counts):
        mapping.where[column.header] = {"not": others}
        mapping.used.add(column.header)


def _map_kind(mapping: Mapping, column: CandidateColumn) -> None:
    kinds = {word: fold(word) for word in column.counts if fold(word) in ("campus", "project")}
    if kinds and mapping.kind_from is None:
        mapping.kind_from = {"column": column.header, "map": kinds}
        mapping.used.add(column.header)


def _map_use(mapping: Mapping, column: CandidateColumn, others: list[str]) -> None:
    types = {word: statuses.read_facility_type(word) for word in column.counts if word not in others}
    if any(types.values()) and "facilityType" not in mapping.fields:
        mapping.add("facilityType", column, map=types)
