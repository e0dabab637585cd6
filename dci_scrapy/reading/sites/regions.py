"""Finds the stretches of a page that each describe one site: cards, rows, tabs, sections and repeated runs."""

import re
from collections import defaultdict
from collections.abc import Hashable

from dci_scrapy.reading.scoring import STATED
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.subject import Subject
from dci_scrapy.reading.sites.titles import SITE_ZONES, Facts, Region, find_titles, is_a_place, shape_of, weigh_group

MAX_TITLES = 1000

_USUAL_REGION = 12  # lines, where nothing marks a region's end and there is no other to go by
_BEFORE_TITLE = 5  # lines of a card, such as a badge and a town


def find_regions(lines: list[Line], facts: Facts, subject: Subject, lead: list[Line]) -> list[Region]:
    """List the page's regions in order, each with its lines."""
    if not facts:
        return []
    titles = list(find_titles(lines, facts, subject, lead))[:MAX_TITLES]
    groups: dict[Hashable, list[Region]] = defaultdict(list)
    for region in titles:
        groups[shape_of(region, lines, facts)].append(region)
    for group in groups.values():
        weigh_group(group, lines, facts, subject, lead)
    accepted: list[Region] = []
    # A town under a site's name, or a country above it, is also a repeated title. The surest set comes first.
    sets = [[region for region in group if region.score >= STATED] for group in groups.values()]
    sets = sorted(filter(None, sets), key=_priority)
    certain = [region for group in sets if any(region.is_certain for region in group) for region in group]
    others = [group for group in sets if not any(region.is_certain for region in group)]
    for group in [certain, *others[:20]]:
        taken = {line.number for region in accepted for line in region.lines}
        free = [region for region in group if region.title.number not in taken]
        if free:
            accepted = _with_extents([*accepted, *free], lines, facts, lead)
    _note_contexts(accepted, lines)
    return accepted


def _priority(group: list[Region]) -> tuple[int, bool, int]:
    return -sum([bool(region.facts) for region in group]), not group[0].title.heading, group[0].title.number


def _with_extents(regions: list[Region], lines: list[Line], facts: Facts, lead: list[Line]) -> list[Region]:
    """Give each region its lines, and keep those that have facts or stand in a set that has."""
    regions = sorted(regions, key=lambda region: region.title.number)
    numbers = [region.title.number for region in regions]
    floor = min(lead[0].number if lead else 0, numbers[0])
    cards = [
        _card(lines, number, before, after)
        for before, number, after in zip([floor, *numbers], numbers, [*numbers[1:], None], strict=False)
    ]
    earlier: dict[int, list[Region]] = defaultdict(list)  # by group
    spills: set[int] = set()  # the groups whose regions run on past their boxes
    for at, (region, card) in enumerate(zip(regions, cards, strict=True)):
        limit = cards[at + 1].start if at + 1 < len(regions) else len(lines)
        following = regions[at + 1] if at + 1 < len(regions) else None
        group = id(region.group)
        is_last = following is None or following.group is not region.group
        end = min(card.stop, limit)
        has_facts = any(number in facts for number in range(card.start, end))
        if "opens_a_line" in region.features and len(card) == 1:
            end = region.title.number + 1
        elif not has_facts or len(card) == 1 or not is_last or group in spills:
            end = _run_on(region, lines, facts, range(end, limit), earlier[group] if is_last else None)
            if end > card.stop:
                spills.add(group)
        is_in_a_row = at and numbers[at - 1] == numbers[at] - 1 and not region.title.heading and len(card) == 1
        if is_in_a_row and regions[at - 1].name[:2] == region.name[:2] and _is_new(region, regions[:at][-40:]):
            end = region.title.number + 1  # the last of a row of tabs or links heads nothing
        first = region.group[0].title.number
        if following and len(card) == 1 and first and is_a_place(lines[first - 1]):
            while end > region.title.number + 1 and end - 1 not in facts and is_a_place(lines[end - 1]):
                end -= 1  # in this list a place stands above its sites
        region.lines = lines[card.start : end]
        earlier[group].append(region)
    with_facts = {region for region in regions if any(line.number in facts for line in region.lines)}
    return [region for region in regions if region in with_facts or region.is_certain]


def _is_new(region: Region, earlier: list[Region]) -> bool:
    return all(other.name != region.name for other in earlier)


def _card(lines: list[Line], title: int, before: int, after: int | None) -> range:
    """The lines of the largest box around a title that holds no other title."""
    apart = [min([line.depth for line in lines[before + 1 : title + 1]], default=lines[title].depth)]
    if after is not None:
        apart.append(min([line.depth for line in lines[title + 1 : after + 1]]))
    depth = max(apart) + 1
    start = title
    while start > before + 1 and lines[start].depth >= depth:
        start -= 1
        if title - start > _BEFORE_TITLE or 0 < lines[start].heading < lines[title].heading:
            depth = min([line.depth for line in lines[start + 1 : title + 1]]) + 1
            start = title
    end = title + 1
    while end < len(lines) and end != after and lines[end].depth >= depth:
        end += 1
    return range(start, end)


def _run_on(region: Region, lines: list[Line], facts: Facts, free: range, earlier: list[Region] | None) -> int:
    """Where a region that has no box of its own ends. `earlier` are its set's others, if it is the last."""
    title = region.title
    box_depth = min([line.depth for line in lines[title.number + 1 : free.start + 1]], default=0)
    seen = {line.text for other in (earlier or ())[-3:] for line in other.lines}
    longest = max([len(other.lines) for other in earlier or ()], default=0)
    stop = free.stop
    if earlier is not None and (not title.heading or longest > 1):
        slack = _USUAL_REGION if title.heading else 1
        stop = min(stop, title.number + (longest + slack if longest > 1 else _USUAL_REGION))
    for number in range(free.start, stop):
        line = lines[number]
        is_tile = number in facts or line.is_label or line.text in seen
        rank = title.heading - (earlier is None) if title.heading else 2
        if line.zone is not title.zone or line.depth < box_depth or (0 < line.heading <= rank and not is_tile):
            return number
        if _sums_up(line):
            return number
    return max(stop, free.start)


def _sums_up(line: Line) -> bool:
    """As "Campus total" does, under the last building."""
    if not line.is_short or not line.has("total"):
        return False
    label = re.split(r"[:|]", line.text)[0]
    return line.has("campus", "company") or len(label.split()) == 1


def _note_contexts(regions: list[Region], lines: list[Line]) -> None:
    """Note the headings that stand over each region and belong to none, such as a town's over its cards."""
    owned = {line.number for region in regions for line in region.lines}
    by_start = {region.lines[0].number: region for region in regions if region.lines}
    open_headings: list[Line] = []
    for line in lines[: max(by_start, default=0) + 1]:
        if line.number in by_start:
            by_start[line.number].context = open_headings[::-1]
        elif line.number not in owned and line.zone in SITE_ZONES and line.is_short:
            if line.heading or (line.number + 1 in by_start and line.is_few_words):
                rank = line.heading or 7
                open_headings = [*[above for above in open_headings if 0 < above.heading < rank], line]
