"""Finds the stretches of a page that each describe one site: cards, rows, tabs, sections and runs."""

import re
from collections import defaultdict
from collections.abc import Hashable

from dci_scrapy.reading.scoring import STATED
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.regions.subject import Subject
from dci_scrapy.reading.sites.regions.title_evidence import is_a_place, shape_of, weigh_group
from dci_scrapy.reading.sites.regions.titles import SITE_ZONES, Facts, Region, find_titles

MAX_TITLES = 1000

_MOST_SETS = 20  # of like titles, so that a hostile page costs little
_USUAL_REGION = 12  # lines, where nothing marks a region's end and there is no other to go by
_BEFORE_TITLE = 5  # lines of a card above its name, such as a badge and a town
_LONGEST_ROW = 40  # tabs
_REGIONS_COMPARED = 3  # earlier ones, whose subheadings the last of a set is expected to repeat
_SECTION_RANK = 2  # an <h1> or <h2> ends a region whose title is no heading
_LABEL_END = re.compile(r"[:|]")


def find_regions(
    lines: list[Line],
    facts: Facts,
    subject: Subject,
    lead: list[Line],
) -> list[Region]:
    """List the page's regions in order, each with its lines."""
    if not facts:
        return []
    groups: dict[Hashable, list[Region]] = defaultdict(list)
    for region in find_titles(lines, facts, subject, lead)[:MAX_TITLES]:
        groups[shape_of(region, lines, facts)].append(region)
    for group in groups.values():
        weigh_group(group, lines, facts, subject, lead)

    top = lead[0].number if lead else 0
    accepted: list[Region] = []
    for titles in _surest_first(list(groups.values())):
        taken = _line_numbers(accepted)
        free = [region for region in titles if region.title.number not in taken]
        if free:
            accepted = _Extents([*accepted, *free], lines, facts, top).assign()
    _note_contexts(accepted, lines)
    return accepted


def _surest_first(groups: list[list[Region]]) -> list[list[Region]]:
    """Order the sets of titles that scored well enough.

    A town under a site's name, or a country above it, is also a repeated title. So the surest set
    takes its lines first, and a later one gets only what is left.
    """
    sets = []
    for group in groups:
        accepted = [region for region in group if region.score >= STATED]
        if accepted:
            sets.append(accepted)

    certain = []
    others = []
    for titles in sorted(sets, key=_priority):
        if any(region.is_certain for region in titles):
            certain += titles
        else:
            others.append(titles)
    return [certain, *others[:_MOST_SETS]]


def _priority(titles: list[Region]) -> tuple[int, bool, int]:
    """Sort the set with the most facts first, then headings, and then the earliest."""
    with_facts = [region for region in titles if region.facts]
    first = titles[0].title
    return -len(with_facts), not first.heading, first.number


def _line_numbers(regions: list[Region]) -> set[int]:
    numbers: set[int] = set()
    for region in regions:
        numbers.update(line.number for line in region.lines)
    return numbers


class _Extents:
    """Finds where each region ends: with its box if it has one, or else where the next thing begins."""

    def __init__(self, regions: list[Region], lines: list[Line], facts: Facts, top: int) -> None:
        self.regions = sorted(regions, key=lambda region: region.title.number)
        self.lines = lines
        self.facts = facts
        self.cards = self._find_cards(top)
        # A group of like titles is known here by its first.
        self.earlier: dict[Region, list[Region]] = defaultdict(list)
        self.spilling: set[Region] = set()  # the groups whose regions run on past their boxes

    def assign(self) -> list[Region]:
        """Give each region its lines. Return those with facts, or with a name that is surely a site's."""
        kept = []
        for at, region in enumerate(self.regions):
            span = range(self.cards[at].start, self._end(at))
            region.lines = self.lines[span.start : span.stop]
            self.earlier[region.group[0]].append(region)
            if region.is_certain or self._has_facts(span):
                kept.append(region)
        return kept

    def _has_facts(self, span: range) -> bool:
        return not self.facts.keys().isdisjoint(span)

    def _find_cards(self, top: int) -> list[range]:
        titles = [region.title.number for region in self.regions]
        previous = [min(top, titles[0]), *titles[:-1]]
        following = [*titles[1:], None]
        cards = []
        for before, title, after in zip(previous, titles, following, strict=True):
            cards.append(_card(self.lines, title, before, after))
        return cards

    def _end(self, at: int) -> int:
        """Return the number of the line after a region."""
        end = self._end_of_box_or_run(at)
        has_box = len(self.cards[at]) > 1
        if has_box:
            return end
        if self._heads_nothing(at):
            return self.regions[at].title.number + 1
        return self._without_next_place(at, end)

    def _end_of_box_or_run(self, at: int) -> int:
        region = self.regions[at]
        card = self.cards[at]
        group = region.group[0]
        if at + 1 < len(self.regions):
            limit = self.cards[at + 1].start
            is_last_of_group = self.regions[at + 1].group is not region.group
        else:
            limit = len(self.lines)
            is_last_of_group = True

        end = min(card.stop, limit)
        is_whole = len(card) > 1 and self._has_facts(range(card.start, end))
        if is_last_of_group and is_whole and group not in self.spilling:
            return end

        if is_last_of_group:
            end = self._run_on_last(region, end, limit)
            if at + 1 == len(self.regions):
                end = self._without_stray_address(range(card.stop, end))
        else:
            end = self._run_on(region, range(end, limit), region.title.heading - 1, set())
        if end > card.stop:
            self.spilling.add(group)
        return end

    def _run_on_last(self, region: Region, start: int, limit: int) -> int:
        """Find the end of a set's last region. With no title after it, it is taken to be like the others."""
        title = region.title
        earlier = self.earlier[region.group[0]]
        longest = max([len(other.lines) for other in earlier], default=0)
        if longest > 1:
            slack = _USUAL_REGION if title.heading else 1
            limit = min(limit, title.number + longest + slack)
        elif not title.heading:
            limit = min(limit, title.number + _USUAL_REGION)

        usual_lines: set[str] = set()
        for other in earlier[-_REGIONS_COMPARED:]:
            usual_lines.update(line.text for line in other.lines)
        return self._run_on(region, range(start, limit), title.heading, usual_lines)

    def _without_stray_address(self, span: range) -> int:
        """End the last region before a closing address, which is the company's if no other site has one."""
        earlier_facts: set[str] = set()
        for number in range(self.cards[0].start, span.start):
            earlier_facts.update(self.facts.get(number, ()))
        if not earlier_facts or "address" in earlier_facts:
            return span.stop

        end = span.stop
        for number in reversed(span):
            if self.facts.get(number) == {"address"}:
                end = number
            elif number in self.facts:
                return end
        return span.stop

    def _run_on(self, region: Region, free: range, rank: int, usual_lines: set[str]) -> int:
        """Take lines until the zone or the box ends, or a heading of this rank or a total comes."""
        title = region.title
        if not title.heading:
            rank = _SECTION_RANK
        box_depth = _least_depth(self.lines[title.number + 1 : free.start + 1], default=0)
        for line in self.lines[free.start : free.stop]:
            if line.zone is not title.zone or line.depth < box_depth or _sums_up(line):
                return line.number
            # Page builders set a tile's figure and its label as headings too.
            is_tile = line.number in self.facts or line.is_label or line.text in usual_lines
            if 0 < line.heading <= rank and not is_tile:
                return line.number
        return max(free.start, free.stop)

    def _heads_nothing(self, at: int) -> bool:
        """Tell whether a title has its facts on its own line, or only ends a row of tabs or links."""
        region = self.regions[at]
        if region.is_inline:
            return True
        if at == 0 or region.title.heading:
            return False

        previous = self.regions[at - 1]
        is_next_line = previous.title.number == region.title.number - 1
        if not is_next_line or previous.name[:2] != region.name[:2]:
            return False
        # The same name once more, after the row, does head its section.
        row = self.regions[max(0, at - _LONGEST_ROW) : at]
        return all(other.name != region.name for other in row)

    def _without_next_place(self, at: int, end: int) -> int:
        """Give up a town at a region's end, in a list whose towns stand above their sites."""
        region = self.regions[at]
        first_title = region.group[0].title.number
        if at + 1 == len(self.regions) or first_title == 0:
            return end
        if not is_a_place(self.lines[first_title - 1]):
            return end
        while end > region.title.number + 1:
            if end - 1 in self.facts or not is_a_place(self.lines[end - 1]):
                break
            end -= 1
        return end


def _least_depth(lines: list[Line], default: int) -> int:
    """Return the depth of the smallest box that holds these lines and the one before them."""
    return min([line.depth for line in lines], default=default)


def _card(lines: list[Line], title: int, before: int, after: int | None) -> range:
    """Return the lines of the largest box around a title that holds neither of its neighbours."""
    shared = _least_depth(lines[before + 1 : title + 1], default=lines[title].depth)
    if after is not None:
        shared = max(shared, _least_depth(lines[title + 1 : after + 1], default=0))
    depth = shared + 1

    start = title
    while start > before + 1 and lines[start].depth >= depth:
        start -= 1
        has_higher_heading = 0 < lines[start].heading < lines[title].heading
        if title - start > _BEFORE_TITLE or has_higher_heading:  # a section, so try a smaller box
            depth = _least_depth(lines[start + 1 : title + 1], default=depth) + 1
            start = title

    limit = len(lines) if after is None else after
    end = title + 1
    while end < limit and lines[end].depth >= depth:
        end += 1
    return range(start, end)


def _sums_up(line: Line) -> bool:
    """Tell whether a line gives a total, as "Campus total" does under the last building."""
    if not line.is_short or not line.has("total"):
        return False
    label = _LABEL_END.split(line.text)[0]
    return line.has("campus", "company") or len(label.split()) == 1


def _note_contexts(regions: list[Region], lines: list[Line]) -> None:
    """Note the headings that stand over each region and belong to none, such as a town's over its cards."""
    owned = _line_numbers(regions)
    by_start = {region.lines[0].number: region for region in regions if region.lines}
    open_headings: list[Line] = []
    for line in lines[: max(by_start, default=0) + 1]:
        if line.number in by_start:
            by_start[line.number].context = open_headings[::-1]
            continue
        if line.number in owned or line.zone not in SITE_ZONES or not line.is_short:
            continue
        stands_over_region = line.number + 1 in by_start and line.is_few_words
        if line.heading or stands_over_region:
            higher = [above for above in open_headings if above.rank < line.rank]
            open_headings = [*higher, line]
