"""Weighs possible titles by what follows each, and by how many others are set like it."""

import re
from collections import defaultdict
from collections.abc import Hashable

from dci_scrapy.reading.scoring import STATED, features_where
from dci_scrapy.reading.sites.lines import Line, Zone
from dci_scrapy.reading.sites.names import siblings_named
from dci_scrapy.reading.sites.places import WELL_KNOWN, is_wide_area, known_town_in, town_at, towns_in
from dci_scrapy.reading.sites.regions.subject import Subject
from dci_scrapy.reading.sites.regions.titles import MARKED_REACH, PLAIN_REACH, Facts, Region

_FIRST_FACT = 4  # lines from a title without markup, within which its first fact must come
_PLACE_REACH = 4  # lines under a title, within which its town may stand
_TELLING_FIELDS = frozenset({"itCapacityMw", "totalPowerMw", "technicalSpaceSqm"})
_PRICE = re.compile(
    r"(?:[$€£] ?\d|\d ?(?:€|EUR|CHF)).{0,16}(?:/|\b(?:per|pro|par|por|mtl)\b)",
    re.IGNORECASE,
)


def shape_of(region: Region, lines: list[Line], facts: Facts) -> Hashable:
    """Return what like titles have in common.

    That is their markup or, where the markup is that of any line, the kind of line that follows.
    """
    title = region.title
    box = title.box
    if region.has("names_a_part", "numbered_building"):
        return region.features[0]
    if box is None:
        return "key", None
    if title.is_key:
        return "key", box.depth

    first_class = _letters(box.classes.partition(" ")[0])
    markup = (box.tag, title.heading, first_class, box.depth, region.is_inline)
    if first_class or region.is_marked or region.is_inline:
        return markup
    return markup, _kind_of_line(_line_after(title, lines), lines, facts)


def _line_after(line: Line, lines: list[Line]) -> Line:
    """Return the next line, or the line itself if it is the last."""
    return lines[min(line.number + 1, len(lines) - 1)]


def _kind_of_line(line: Line, lines: list[Line], facts: Facts) -> str:
    """Name what a line holds, or else return its letters, which a fixed label repeats."""
    if line.is_label and line.number + 1 in facts:
        line = lines[line.number + 1]
    if "address" in facts.get(line.number, ()):
        return "address"
    if line.number in facts:
        return "figure"
    if line.is_prose:
        return "prose"
    if line.has("status", "operational", "under_construction", "planning", "announced"):
        return "status"
    if line.has("address", "town"):
        return "place"
    if line.is_short and towns_in(line.text):
        return "place"
    return _letters(line.text)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def weigh_group(
    group: list[Region],
    lines: list[Line],
    facts: Facts,
    subject: Subject,
    lead: list[Line],
) -> None:
    """Score titles that are set alike, by the facts that follow each and by how alike those are."""
    names_with: dict[str, set[str]] = defaultdict(set)  # by kind of fact
    ends = [region.title.number for region in group[1:]]
    for region, end in zip(group, [*ends, len(lines)], strict=True):
        region.group = group
        region.facts = _first_facts(region, lines, facts, end)
        for fact in region.facts:
            names_with[fact].add(region.name)

    has_certain = any(region.is_certain and region.facts for region in group)
    for region in group:
        alike = max([len(names_with[fact]) for fact in region.facts], default=0)
        region.weigh(*_fact_features(region, alike, has_certain, lines))
        if alike < 2 and _is_part_of_opening(region, lead):
            region.weigh("part_of_opening")
        region.weigh(*_setting_features(region, lines, subject))
    _vouch_for_each_other(group)


def _vouch_for_each_other(group: list[Region]) -> None:
    """Lend weight to a weak title where one that is set like it, with like facts, is a site's."""
    repeated = [region for region in group if region.has("repeated")]
    weak = [region for region in repeated if region.score < STATED]
    if len(weak) == len(repeated):
        return
    for region in weak:
        region.weigh("set_like_a_site")


def _first_facts(region: Region, lines: list[Line], facts: Facts, end: int) -> set[str]:
    """Return the kinds of fact that come soon after a title, and before the line `end`."""
    title = region.title
    if region.is_inline:
        return set(facts.get(title.number, ()))

    reach = MARKED_REACH if region.is_marked else PLAIN_REACH
    first_reach = MARKED_REACH if region.is_marked else _FIRST_FACT
    found: set[str] = set()
    for line in lines[title.number + 1 : min(end, title.number + reach + 1)]:
        if _is_past_title(line, title, facts):
            break
        if not found and line.number - title.number > first_reach:
            break
        found.update(facts.get(line.number, ()))
    if found or title.number == 0:
        return found

    above = lines[title.number - 1]
    if title.depth > above.depth:  # a card whose figure stands above its name
        found.update(facts.get(above.number, ()))
    return found


def _is_past_title(line: Line, title: Line, facts: Facts) -> bool:
    """Tell whether a line is outside a title's zone or box, or is a higher heading."""
    if line.zone is not title.zone or line.depth < title.depth:
        return True
    is_tile = line.number in facts or line.is_label
    return 0 < line.heading < title.heading and not is_tile


def _fact_features(region: Region, alike: int, has_certain: bool, lines: list[Line]) -> list[str]:
    """Name what a title's facts say. `alike` is how many titles of its group share a kind of them."""
    facts = region.facts
    title = region.title
    is_like_the_rest = alike > 1 or title.is_key
    is_numbered = region.has("names_a_part", "numbered_building")
    following = lines[title.number : title.number + PLAIN_REACH]
    return features_where(
        no_facts=not facts,
        repeated=alike > 1,
        repeated_often=alike > 2,
        set_like_a_code=has_certain and is_like_the_rest and not region.is_certain,
        has_address="address" in facts,
        several_facts=len(facts) > 1,
        has_telling_figure=facts & _TELLING_FIELDS,
        leads_on=title.leads_away or any(map(_is_a_button, following)),
        lone_part=is_numbered and len(region.group) == 1,
    )


def _is_a_button(line: Line) -> bool:
    """Tell whether a line is one such as "Find out more"."""
    return line.is_few_words and line.has("onward")


def _is_part_of_opening(region: Region, lead: list[Line]) -> bool:
    """Tell whether a lone title is only the page's subtitle, or repeats what its opening has said."""
    if region.is_certain or region.is_part:
        return False
    earlier = [line for line in lead if line.number < region.title.number]
    if not earlier:
        return False

    first_word = region.name.split()[0].strip(",")
    if any(first_word in line.text for line in earlier):
        return True
    if region.title.heading and earlier[0].is_only("many_sites", "our_sites"):
        return False
    return not any(line.is_prose or line.has_figure for line in earlier)


def _setting_features(region: Region, lines: list[Line], subject: Subject) -> list[str]:
    """Name what tells a site from a product or a slogan with a size under it."""
    if not region.facts or region.is_certain:
        return []
    title = region.title
    is_placed = region.has("names_a_town", "has_address")
    has_place = not is_placed and _has_place_nearby(title, lines)
    is_on_a_list = subject.is_plural or title.zone is Zone.SITES
    features = features_where(
        has_price=any(map(_is_a_price, lines[title.number : title.number + PLAIN_REACH])),
        has_place=has_place,
        on_a_list=is_on_a_list,
        names_another_site=_names_another_site(region, lines, subject),
    )
    if not region.has("other_name"):
        return features

    is_somewhere = is_placed or has_place or is_on_a_list or subject.is_campus
    if not is_somewhere and Line(subject.name).has("offering", "other_page"):
        features.append("could_be_a_product")
    return features + _doubts_of_plain_name(region, lines, subject)


def _names_another_site(region: Region, lines: list[Line], subject: Subject) -> bool:
    """Tell a teaser on a site's page: a sibling's name or a distant town, right above a figure."""
    if not subject.names_one_site or not _line_after(region.title, lines).has_figure:
        return False
    if siblings_named(region.name, subject.naming.stems(subject.name)):
        return not subject.is_same_site(region.name)
    town = known_town_in(region.name)
    own_town = known_town_in(subject.name)
    return bool(town and own_town and town.is_far_from(own_town))


def _has_place_nearby(title: Line, lines: list[Line]) -> bool:
    above = lines[max(0, title.number - 1) : title.number]
    below = lines[title.number + 1 : title.number + 1 + _PLACE_REACH]
    return any(map(is_a_place, above + below))


def _is_a_price(line: Line) -> bool:
    return line.is_short and _PRICE.search(line.text) is not None


def _doubts_of_plain_name(region: Region, lines: list[Line], subject: Subject) -> list[str]:
    """Name what speaks against a title such as "Orion", which could as well be a slogan."""
    if region.has("leads_on"):
        return []
    if not region.has("repeated"):
        return ["lone_plain_name"]

    following = _line_after(region.title, lines)
    is_unmarked = not (region.is_marked or region.is_inline)
    if is_unmarked and following.is_prose and region.name not in following.text:
        return ["unmarked_before_prose"]

    if subject.is_campus or not subject.names_one_site:
        return []
    return features_where(on_a_sites_page=subject.code or Line(subject.name).has("site"))


def is_a_place(line: Line) -> bool:
    """Tell whether a line only says where: "Leeds", "Casper, WY" or "Location: Bergen"."""
    if not line.is_short or line.has_digit:
        return False
    words = line.text.rpartition(": ")[2]
    town = town_at(words, 0)
    if town is None:
        return is_wide_area(words)
    if town.country:
        return True
    return town.name == words and town.population >= WELL_KNOWN
