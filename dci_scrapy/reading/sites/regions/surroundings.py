"""What the lines around a figure say of it: a company's tiles, a form's choices, a plant's heading."""

import re
from collections.abc import Callable
from itertools import takewhile

from dci_scrapy.reading.scoring import features_where
from dci_scrapy.reading.sites.figures import TELLING_LABELS
from dci_scrapy.reading.sites.lines import Line, Zone
from dci_scrapy.reading.sites.measurements import Measurement, company_counts
from dci_scrapy.reading.sites.regions.subject import Subject
from dci_scrapy.reading.sites.regions.title_evidence import is_a_place
from dci_scrapy.text.dates import find_dates

_TILE_REACH = 5  # lines on either side that may be one band of tiles
_SECTION_REACH = 12  # lines above a figure within which its section's heading stands
_FEWEST_SITES = 4  # a tile that counts so many data centers is the company's, or a campus's
_MORE_THAN_A_CAMPUS = 30
_SECTION_RANK = 2  # an <h1> or <h2> ends a band of tiles
_LONGEST_TILE = 5  # words
_LONGEST_HEADLINE = 160  # characters
_LONGEST_DATELINE = 40  # characters
_DAY = len("2026-01-31")  # a date that is given to the day
_RANGE = re.compile(r"\d ?\w{0,2} ?(?:[-–]|to) ?\d")
_HEADLINE = re.compile(r"[^\W\d]\S* (?:\S+ ){3,20}\S*[^\s.:]")
_WHOLE_NUMBER = re.compile(r"\D{0,30}?(\d+)\b(?![.,]\d)")


def surrounding_features(measurement: Measurement, lines: list[Line], subject: Subject) -> list[str]:
    """Name what a figure's place on the page says for or against its being the site's."""
    line = measurement.line
    features = [line.zone.value]
    features += features_where(
        folded=line.box is not None and line.box.is_folded,
        in_a_link=line.leads_away and not line.owner,
        in_a_headline=_is_headline(line, lines),
    )
    if not line.is_short:
        return features

    features += features_where(
        among_company_figures=_is_among_company_figures(line, lines, subject),
        a_choice=_is_a_choice(line, lines),
    )
    if measurement.figure.measure != "power" or measurement.label in TELLING_LABELS:
        return features

    features += features_where(under_plant_heading=_is_under_plant_heading(line, lines))
    if measurement.label:
        return features

    return features + features_where(
        bare_and_far_down=_is_far_down(line, lines),
        unknown_label=_is_unknown_label(line.label, subject),
    )


def section_heading(line: Line, lines: list[Line]) -> Line | None:
    """Find the nearest line above that heads a topic, and is not a tile's label."""
    for above in reversed(lines[max(0, line.number - _SECTION_REACH) : line.number]):
        if above.is_title or above.heading == 1:
            return above
        is_in_a_tile = above.is_label or above.pair or above.has_figure
        if above.is_short and not is_in_a_tile and _heads_a_topic(above):
            return above
    return None


def _heads_a_topic(line: Line) -> bool:
    if line.heading or line.is_key or line.has("in_numbers"):
        return True
    return not line.has_digit and line.is_only("topic", "cooling", "own_section", "utility_power")


def _is_under_plant_heading(line: Line, lines: list[Line]) -> bool:
    """Tell whether "Capacity: 9 MW" stands under "Generators" or "Cooling"."""
    heading = section_heading(line, lines)
    if heading is None:
        return False
    return heading.has("cooling", "other_power") and not heading.has("some_power", "it_power")


def _is_unknown_label(label: Line | None, subject: Subject) -> bool:
    """Tell whether the markup pairs a figure with words that say it is something, but not what."""
    if label is None or label is subject.heading or label.is_title or label.is_label:
        return False
    if not label.is_short or label.has_digit or is_a_place(label):
        return False
    return not label.has("operational", "under_construction", "planning", "site")


def _is_far_down(line: Line, lines: list[Line]) -> bool:
    """Tell whether a bare figure is too far from the heading to be taken for the site's size."""
    if line.owner or line.has("site", "campus"):
        return False
    start = line.number - _SECTION_REACH
    return start > 0 and lines[start].zone is Zone.CONTENT


def _is_headline(line: Line, lines: list[Line]) -> bool:
    """Tell news: words without a full stop that tell a story, or stand by a date or "Read more"."""
    if line.pair or line.is_pair or ": " in line.text:
        return False
    if len(line.text) > _LONGEST_HEADLINE or not _HEADLINE.fullmatch(line.text):
        return False
    if line.has("story"):
        return True

    beside = lines[max(0, line.number - 1) : line.number] + lines[line.number + 1 : line.number + 2]
    if not beside:
        return False
    is_over_button = beside[-1].is_few_words and beside[-1].has("onward")
    if is_over_button and not line.owner:
        return True
    return any(map(_is_a_dateline, beside))


def _is_a_dateline(line: Line) -> bool:
    if len(line.text) >= _LONGEST_DATELINE:
        return False
    return any(len(date.value) == _DAY for date in find_dates(line.text))


def _run_around(line: Line, lines: list[Line], belongs: Callable[[Line], bool]) -> list[Line]:
    """List the lines on either side of one, for as long as they belong with it."""
    above = lines[max(0, line.number - _TILE_REACH) : line.number]
    below = lines[line.number + 1 : line.number + 1 + _TILE_REACH]
    return [*takewhile(belongs, reversed(above)), *takewhile(belongs, below)]


def _is_among_company_figures(line: Line, lines: list[Line], subject: Subject) -> bool:
    """Tell whether a tile such as "12 countries" makes the "900 MW" beside it the whole company's."""
    if line.owner:
        return False

    def is_in_same_band(other: Line) -> bool:
        if not other.is_short or other.owner or other.zone is not line.zone:
            return False
        return not _heads_a_section(other, lines)

    return any(_counts_sites(other, subject) for other in _run_around(line, lines, is_in_same_band))


def _heads_a_section(line: Line, lines: list[Line]) -> bool:
    """Without markup, a heading shows as a phrase between a finished tile and the next figure."""
    if line.is_title or line.is_only("own_section"):
        return True
    if line.pair or line.is_label:
        return False
    if line.heading:
        return line.heading <= _SECTION_RANK

    previous = lines[line.number - 1]
    is_a_phrase = not (line.is_few_words or line.has_digit)
    return is_a_phrase and (previous.is_label or previous.has_figure)


def _counts_sites(line: Line, subject: Subject) -> bool:
    """Tell whether a tile counts countries, markets or more data centers than one site has."""
    tile = line.pair or line
    if not tile.has("company_count", "buildings") or tile.has("cloud_access", "distance"):
        return False
    count = _WHOLE_NUMBER.match(tile.text)
    if count is None or tile.has_figure or tile.word_count > _LONGEST_TILE:
        return False
    if tile.has("company_count"):
        return bool(line.pair or company_counts(tile))
    fewest = _MORE_THAN_A_CAMPUS if subject.is_campus else _FEWEST_SITES
    return int(count[1]) >= fewest and tile.has("many_sites")


def _is_a_choice(line: Line, lines: list[Line]) -> bool:
    """Tell whether a figure is in a form's list of sizes: "Under 1MW", "1MW - 5MW", "5MW+"."""
    if not line.is_few_words or line.has(*TELLING_LABELS, "pue"):
        return False
    options = [line, *_run_around(line, lines, _could_be_a_choice)]
    ranges = [option for option in options if _RANGE.search(option.text)]
    open_ends = 2  # the first and the last
    return len(options) > open_ends and len(ranges) >= len(options) - open_ends


def _could_be_a_choice(line: Line) -> bool:
    return line.is_few_words and line.has_figure
