"""Finds the stretches of a page that each describe one site: cards, rows, tabs, sections and repeated runs."""

import re
from collections import defaultdict
from collections.abc import Hashable

from dci_scrapy.reading.scoring import STATED
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.regions.subject import Subject
from dci_scrapy.reading.sites.regions.titles import (
    SITE_ZONES,
    Facts,
    Region,
    find_titles,
    is_a_place,
    shape_of,
    weigh_group,
)

MAX_TITLES = 1000

_USUAL_REGION = 12  # lines, where nothing marks a region's end and there is no other to go by
_LONGEST_ROW = 40  # tabs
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
    """Give each region its lines, and keep those that have facts or a name that is surely a site's."""
    regions = sorted(regions, key=lambda region: region.title.number)
    top = lead[0].number if lead else 0
    _Extents(regions, lines, facts, top).assign()
    return [region for region in regions if region.is_certain or any(line.number in facts for line in region.lines)]


class _Extents:
    """Finds where each region ends: at its box's end if it has one, or else where the next thing begins."""

    def __init__(self, regions: list[Region], lines: list[Line], facts: Facts, top: int) -> None:
        self.regions = regions
        self.lines = lines
        self.facts = facts
        numbers = [region.title.number for region in regions]
        neighbours = zip([min(top, numbers[0]), *numbers], numbers, [*numbers[1:], None], strict=False)
        self.cards = [_card(lines, number, before, after) for before, number, after in neighbours]
        self.earlier: dict[int, list[Region]] = defaultdict(list)  # by group
        self.spilling: set[int] = set()  # the groups whose regions run on past their boxes

    def assign(self) -> None:
        for at, region in enumerate(self.regions):
            card = self.cards[at]
            end = self._end(at)
            if len(card) == 1:  # no box of its own
                end = region.title.number + 1 if self._heads_nothing(at) else self._without_next_place(at, end)
            region.lines = self.lines[card.start : end]
            self.earlier[id(region.group)].append(region)

    def _end(self, at: int) -> int:
        region, card = self.regions[at], self.cards[at]
        group = id(region.group)
        is_final = at + 1 == len(self.regions)
        limit = len(self.lines) if is_final else self.cards[at + 1].start
        is_last_of_group = is_final or self.regions[at + 1].group is not region.group
        end = min(card.stop, limit)
        is_whole = len(card) > 1 and any(number in self.facts for number in range(card.start, end))
        if is_whole and is_last_of_group and group not in self.spilling:
            return end
        earlier = self.earlier[group] if is_last_of_group else None
        end = _run_on(region, self.lines, self.facts, range(end, limit), earlier)
        if end > card.stop:
            self.spilling.add(group)
        return end

    def _heads_nothing(self, at: int) -> bool:
        """A line with its own facts takes no more, and neither does the last of a row of tabs or links."""
        region = self.regions[at]
        if region.is_inline:
            return True
        if not at or region.title.heading:
            return False
        previous = self.regions[at - 1]
        is_in_a_row = previous.title.number == region.title.number - 1 and previous.name[:2] == region.name[:2]
        return is_in_a_row and all(other.name != region.name for other in self.regions[max(0, at - _LONGEST_ROW) : at])

    def _without_next_place(self, at: int, end: int) -> int:
        """Where a place stands above the first site of a list, one at a region's end is the next site's."""
        region = self.regions[at]
        first = region.group[0].title.number
        if at + 1 == len(self.regions) or not first or not is_a_place(self.lines[first - 1]):
            return end
        while end > region.title.number + 1 and end - 1 not in self.facts and is_a_place(self.lines[end - 1]):
            end -= 1
        return end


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
