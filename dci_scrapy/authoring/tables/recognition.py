"""Maps a table's columns to fields, by their headers and their cells. What is ambiguous is left out."""

import re
from functools import cache

from dci_scrapy.authoring.tables.columns import FILLER, WORDS, Candidate, is_known_header, shared_prefix
from dci_scrapy.authoring.tables.figures import map_figures, map_investment
from dci_scrapy.authoring.tables.mapping import Mapping
from dci_scrapy.authoring.tables.places import MOST, is_words, map_places
from dci_scrapy.config.extractors import Extractor
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.tables.formats import json_items, json_of, read_tables, with_coded_values
from dci_scrapy.extract.tables.items import check_for_error, is_feature, items_table, lists_in
from dci_scrapy.extract.tables.sites import UNBUILT
from dci_scrapy.extract.tables.table import Table, joined
from dci_scrapy.extract.values import field_reader
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.text import statuses
from dci_scrapy.text.vocabulary import fold, meanings

_MOST_WORDS_MAPPED = 40
_HALF = 0.5
_LONGEST_NAME = 100
_LONGEST_STATUS = 4  # words; a longer cell is prose
_SITE_NOUNS = ("building", "bldg", "facility", "site", "data", "datacenter", "dc", "", "campus", "project")
_NOT_A_SITE_NAME = re.compile(r"file|layer|user|status|type|state|county|city|country|region|street|market|group|alt")
_BEFORE_TAG = r"^([^#]+?)(?: #.*)?$"
_CODE = re.compile(r"[A-Za-z]{2,6}[ -]?\d{1,3}[A-Za-z]?")
_DATE_CELL = re.compile(r".{0,20}(?:19|20)\d\d.{0,25}|\d{5}|\d{9,13}|\d\d?/\d\d?/\d\d")
_APPLICATION_WORDS = frozenset({"withdrawn", "denied", "pending", "approved", "expired", "refused"})
_PLACE_FIELDS = ("address", "city", "lat", "postalCode", "operatorName", "id", "code")


def map_pages(pages: list[Page]) -> Mapping:
    """Map a listing by its first page, and then again by the rows of all the pages given."""
    first = map_document(pages[0])
    if len(pages) == 1:
        return first
    if first.each == "row":
        tables = [read_tables(page, is_known_header)[0] for page in pages]
    else:
        tables = [json_items(page, Extractor(each=first.each)) for page in pages]
    mapping = map_table(joined(tables))
    mapping.each = first.each
    return mapping


def map_document(page: Page) -> Mapping:
    """Map the table or the list of JSON objects, of those in a document, that says most about sites."""
    if page.format == "json":
        return map_json(with_coded_values(page, json_of(page)))
    tables = read_tables(page, is_known_header)
    best = max(map(map_table, tables), key=_worth)
    alike = [table for table in tables if table.headers == best.table.headers]
    if len(alike) > 1:
        best = map_table(joined(alike))
    if len(tables) > len(alike):
        best.sheets = [table.sheet for table in alike]
    return best


def map_json(data: object) -> Mapping:
    """Map the best list of objects in some JSON. Its path is the mapping's `each`."""
    check_for_error(data)
    mappings = []
    for path, items in lists_in(data):
        if items:
            mapping = map_table(items_table(items, data))
            is_plain = path == "$[*]" or (path == "$.features[*]" and is_feature(items[0]))
            mapping.each = "row" if is_plain else path
            mappings.append(mapping)
    if not mappings:
        raise Unreadable("not_a_table", "The JSON has no list of objects")
    return max(mappings, key=_worth)


def map_table(table: Table) -> Mapping:
    prefix = shared_prefix(table.headers)
    mapping = Mapping(table, [Candidate(table, position, prefix) for position in range(len(table.headers))])
    _map_names(mapping)
    map_places(mapping)
    _map_status(mapping)
    _map_type(mapping)
    map_figures(mapping)
    _map_dates(mapping)
    _map_details(mapping)
    _map_links(mapping)
    _map_project_fields(mapping)
    _map_id(mapping)
    _guess_name(mapping)
    return mapping


def why_unusable(mapping: Mapping) -> str | None:
    """Return why a table cannot be drafted as one site a row, or None if it can."""
    if not mapping.table.rows:
        return "it has no rows"
    names = mapping.column_of("name")
    if names is None and not {"operatorName", "address"} & mapping.fields.keys():
        shown = ", ".join(header[:30] for header in mapping.table.headers[:10])
        return f"no column names the sites; head one `Name`. Its columns begin: {shown}"
    tells_rows_apart = any(name in mapping.fields for name in _PLACE_FIELDS) or is_feature(mapping.table.rows[0].item)
    if names and len(names.counts) * 2 < len(names.cells) and not tells_rows_apart:
        return f"each value of {names.header!r} has several rows, as in a history. A table needs one row a site"
    return None


def _worth(mapping: Mapping) -> tuple[bool, int, int]:
    return why_unusable(mapping) is None, len(mapping.fields), len(mapping.table.rows)


def _map_names(mapping: Mapping) -> None:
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


def _guess_name(mapping: Mapping) -> None:
    """Take a table's first column for its names, where no header says so but the other columns describe sites."""
    first = mapping.columns[0] if mapping.columns else None
    describes_sites = any(name.endswith("Mw") or name in _PLACE_FIELDS for name in mapping.fields)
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


def _map_id(mapping: Mapping) -> None:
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


def _map_status(mapping: Mapping) -> None:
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


def _map_type(mapping: Mapping) -> None:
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


def _map_dates(mapping: Mapping) -> None:
    dated = [column for column in mapping.free() if column.share(_DATE_CELL.fullmatch) >= MOST]
    for column in dated:
        if column.says("opening") and not column.says("not_opening"):
            name = "expectedOpening" if column.says("expected") else "openedOn"
            if name not in mapping.fields:
                mapping.add(name, column)
    for column in mapping.headed("asOf"):
        if column in dated:
            mapping.add("asOf", column)
            return


def _map_details(mapping: Mapping) -> None:
    for name in ("pue", "rackCount", "tier", "coolingType", "certifications", "isEstimate"):
        for column in mapping.headed(name):
            is_text = name in ("coolingType", "certifications")
            share = column.share(is_words) if is_text else column.share_read_by(field_reader("facility", name))
            if share >= MOST:
                mapping.add(name, column)
                break


def _map_links(mapping: Mapping) -> None:
    for column in mapping.headed("website"):
        if column.share(lambda text: text.startswith(("http", "www."))) >= MOST:
            mapping.add("website", column)
            break
    cited = []
    for column in mapping.free():
        has_links = column.share(lambda text: "http" in text) >= _HALF / 2
        if has_links and column.says("citations") and not column.says("not_citations"):
            cited.append(column)
    if len(cited) == 1:
        mapping.add("citations", cited[0])
    elif cited:
        mapping.add("citations", *cited, all=True)


def _map_project_fields(mapping: Mapping) -> None:
    """Map what only a project has. A list of projects or applications needs no status to be one."""
    names = mapping.column_of("name")
    looks_ahead = "plannedPowerMw" in mapping.fields or "expectedOpening" in mapping.fields
    is_of_projects = names is not None and "proje" in names.words and looks_ahead
    is_of_applications = sum(column.says("application") for column in mapping.columns) > 1
    statuses_mapped = mapping.fields.get("status", {}).get("map", {}).values()
    if (is_of_projects or is_of_applications) and "operational" not in statuses_mapped:
        mapping.kind_from = {"default": "project"}
    elif not mapping.unbuilt_as_projects:
        return
    map_investment(mapping)
    for column in mapping.headed("tenants")[:1]:
        if column.share(is_words) >= MOST:
            mapping.add("tenants", column)
