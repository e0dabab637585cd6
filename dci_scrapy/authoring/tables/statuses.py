"""Recognises the columns of status and type, and drafts a `map` for their words."""

import re
from functools import cache

from dci_scrapy.authoring.tables.columns import WORDS
from dci_scrapy.authoring.tables.mapping import Mapping
from dci_scrapy.authoring.tables.places import MOST
from dci_scrapy.extract.tables.sites import UNBUILT
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.text import statuses
from dci_scrapy.text.vocabulary import fold, meanings

_MOST_WORDS_MAPPED = 40
_HALF = 0.5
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
    headed = mapping.headed("status")
    likely = [column for column in mapping.free() if column.says("status") and not column.says("not_status")]
    for column in [*headed, *likely]:
        needed = _HALF / 2 if column in headed else MOST
        if column.share(lambda word: _status_of(word) or _is_surely_unbuilt(word)) < needed:
            continue
        words = {word: _status_of(word) for word, _ in column.counts.most_common(_MOST_WORDS_MAPPED)}
        is_of_applications = len(_APPLICATION_WORDS & set(map(fold, words))) > 1
        for word in words:
            if is_of_applications and fold(word) in ("active", "open", "closed"):
                words[word] = None  # said of the case, and not of the site
        mapping.add("status", column, map=words)
        mapping.unbuilt_as_projects = True
        vague = [word for word, status in words.items() if status is None and _is_surely_unbuilt(word)]
        if vague:
            mapping.kind_from = {"column": column.header, "map": dict.fromkeys(vague, "project")}
        return


def _is_surely_unbuilt(word: str) -> bool:
    """Whether a cell such as `Approved/Under construction` names no one stage, but comes before opening."""
    if re.search(WORDS["patterns"]["unbuilt"], fold(word)):
        return True
    parts = re.split(r"[/,;]| or ", word)
    return len(parts) > 1 and all(_status_of(part.strip()) in UNBUILT for part in parts)


def map_type(mapping: Mapping) -> None:
    """Read a column of types for the use of a site, for its kind, and for rows that are no data center."""
    for column in mapping.headed("facilityType"):
        if len(column.counts) > _MOST_WORDS_MAPPED:
            continue
        others = [word for word in column.counts if re.search(WORDS["patterns"]["not_a_data_center"], fold(word))]
        others = [word for word in others if not re.search(r"data ?cent", fold(word))]
        if others and len(others) < len(column.counts):
            mapping.where[column.header] = {"not": others}
            mapping.used.add(column.header)
        kinds = {word: fold(word) for word in column.counts if fold(word) in ("campus", "project")}
        if kinds and mapping.kind_from is None:
            mapping.kind_from = {"column": column.header, "map": kinds}
            mapping.used.add(column.header)
        types = {word: statuses.read_facility_type(word) for word in column.counts if word not in others}
        if any(types.values()) and "facilityType" not in mapping.fields:
            mapping.add("facilityType", column, map=types)
