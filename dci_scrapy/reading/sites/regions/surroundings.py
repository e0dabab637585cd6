"""What the lines around a figure say of it: a company's tiles, a form's choices, a headline or a plant's heading."""

import re
from collections.abc import Iterator

from dci_scrapy.reading.scoring import features_where
from dci_scrapy.reading.sites.figures import TELLING_LABELS
from dci_scrapy.reading.sites.lines import Line, Zone
from dci_scrapy.reading.sites.measurements import Measurement, company_counts
from dci_scrapy.reading.sites.regions.subject import Subject
from dci_scrapy.reading.sites.regions.titles import is_a_place
from dci_scrapy.text.dates import find_dates

_TILE_REACH = 6  # lines
_SECTION_REACH = 12
_FEWEST_SITES = 4  # a tile that counts this many data centers is the company's, unless the page is a campus's
_RANGE = re.compile(r"\d ?\w{0,2} ?(?:[-–]|to) ?\d")
_HEADLINE = re.compile(r"[^\W\d]\S* (?:\S+ ){3,20}\S*[^\s.:]")
_DAY = len("2026-01-31")


def surrounding_features(measurement: Measurement, lines: list[Line], subject: Subject) -> list[str]:
    line = measurement.line
    features = [line.zone.value]
    features += features_where(
        folded=line.box is not None and line.box.is_folded,
        in_a_link=line.leads_away and not line.owner,
        in_a_headline=_is_headline(line, lines),
    )
    if not line.is_short:
        return features
    is_vague_power = measurement.figure.measure == "power" and measurement.label not in TELLING_LABELS
    is_bare_power = is_vague_power and not measurement.label
    return features + features_where(
        among_company_figures=not line.owner and _is_among_company_figures(line, lines, subject),
        a_choice=_is_a_choice(line, lines),
        under_plant_heading=is_vague_power and _is_under_plant_heading(line, lines),
        bare_and_far_down=is_bare_power and _is_far_down(line, lines),
        unknown_label=is_bare_power and _is_unknown_label(line.label, subject),
    )


def _is_under_plant_heading(line: Line, lines: list[Line]) -> bool:
    heading = section_heading(line, lines)
    return heading is not None and heading.has("cooling", "other_power") and not heading.has("some_power", "it_power")


def _is_unknown_label(label: Line | None, subject: Subject) -> bool:
    """Tell whether the markup pairs a figure with words that say it is something, but not what."""
    if label is None or label is subject.heading or label.is_title or label.is_label:
        return False
    is_about_site = is_a_place(label) or label.has("operational", "under_construction", "planning", "site")
    return label.is_short and not label.has_digit and not is_about_site


def _is_far_down(line: Line, lines: list[Line]) -> bool:
    """Near the top, a bare figure is the site's size. Among the specifications it may be anything."""
    if line.owner or line.has("site", "campus"):
        return False
    start = line.number - _SECTION_REACH
    return start > 0 and lines[start].zone is Zone.CONTENT


def section_heading(line: Line, lines: list[Line]) -> Line | None:
    """The nearest line above that heads a topic, and is not a tile's label."""
    for above in reversed(lines[max(0, line.number - _SECTION_REACH) : line.number]):
        if above.is_title or above.heading == 1:
            return above
        if above.is_label or above.pair or above.has_figure or not above.is_short:
            continue
        if above.heading or above.is_key or above.has("in_numbers"):
            return above
        if above.is_only("topic", "cooling", "own_section", "utility_power") and not above.has_digit:
            return above
    return None


def _is_headline(line: Line, lines: list[Line]) -> bool:
    """News: words without a full stop, that tell a story or stand beside a date or over "Read more"."""
    if line.pair or line.is_pair or ": " in line.text or len(line.text) > 160 or not _HEADLINE.fullmatch(line.text):
        return False
    if line.has("story"):
        return True
    beside = [*lines[max(0, line.number - 1) : line.number], *lines[line.number + 1 : line.number + 2]]
    if not line.owner and beside and beside[-1].is_few_words and beside[-1].has("onward"):
        return True
    dates = [date for other in beside if len(other.text) < 40 for date in find_dates(other.text)]
    return any(len(date.value) == _DAY for date in dates)


def _tiles_around(line: Line, lines: list[Line]) -> Iterator[Line]:
    for side in (-1, 1):
        for number in range(line.number + side, line.number + side * _TILE_REACH, side):
            if not 0 <= number < len(lines):
                break
            other = lines[number]
            is_a_section = other.heading in (1, 2) and not (other.pair or other.is_label)
            is_a_section |= other.is_only("own_section") or other.is_title
            if not other.is_short or is_a_section or other.owner or other.zone is not line.zone:
                break
            yield other


def _is_among_company_figures(line: Line, lines: list[Line], subject: Subject) -> bool:
    """Beside "12 countries", "900 MW" is the whole company's."""
    for other in _tiles_around(line, lines):
        tile = other.pair or other
        count = re.match(r"\D{0,30}?(\d+)\b(?![.,]\d)", tile.text) if tile.has("company_count", "buildings") else None
        if not count or tile.has_figure or tile.has("cloud_access", "distance") or tile.text.count(" ") > 4:
            continue
        if tile.has("company_count"):
            if other.pair or company_counts(tile):
                return True
        elif int(count[1]) >= _FEWEST_SITES and not subject.is_campus and tile.has("many_sites"):
            return True
    return False


def _is_a_choice(line: Line, lines: list[Line]) -> bool:
    """A form's list of sizes: "Under 1MW", "1MW - 5MW", "5MW+"."""
    if not line.is_few_words or line.has(*TELLING_LABELS, "pue"):
        return False
    options = [line]
    for side in (-1, 1):
        for number in range(line.number + side, line.number + side * _TILE_REACH, side):
            if not (0 <= number < len(lines) and lines[number].is_few_words and lines[number].has_figure):
                break
            options.append(lines[number])
    ranges = [option for option in options if _RANGE.search(option.text)]
    return len(options) > 2 and len(ranges) >= len(options) - 2
