"""Chooses the groups of pages that each describe one site, and those that hold stories."""

from fractions import Fraction

from dci_scrapy.authoring import sameness, slugs, words
from dci_scrapy.authoring.plan import BY_NAME, LISTS, Choice, ConnectorPlan, fits
from dci_scrapy.authoring.sampling import is_translation
from dci_scrapy.authoring.shapes import escape, path_of
from dci_scrapy.authoring.site import Entry, Group
from dci_scrapy.model.record import Record

_MOSTLY = Fraction(2, 3)  # of a group's samples


class SitePages:
    """Judges each group of a plan by its samples."""

    def __init__(self, plan: ConnectorPlan) -> None:
        self.plan = plan
        self.site = plan.site
        with_sites = [group for group in self.site.groups.values() if group.sites]
        self._has_site_folder = any(group.shape.is_of_sites for group in with_sites)
        self._parents: set[Entry | None] = set()  # the pages that have site pages below them
        for group in with_sites:
            if not (group.shape.is_flat or group.shape.is_paging or self.site.repeats_sites(group)):
                self._parents.update(map(self.site.parent_of, group.entries))

    def choose(self) -> None:
        for choice in self.plan.choices:
            self._judge(choice)
        for choice in self.plan.having("facilities"):
            self._exclude_strays(choice)
        self.plan.records += _records_of(self.plan.entries("facilities"))

    def _judge(self, choice: Choice) -> None:
        """Take a group as sites or as news, or note why it is left out."""
        group = choice.group
        shape = group.shape
        sites = list(filter(self._is_site_page, group.visited))
        if shape.is_home:
            choice.note = "home page"
        elif self._is_language_copy(group):
            choice.note = "language copies"
        elif self.site.repeats_sites(group) or self._are_taken_already(sites):
            choice.note = "the same sites again"
        elif sites and (shape.is_flat or not shape.is_news):
            self._take_sites(choice, sites)
        elif group.sites and not self._parents.isdisjoint(group.visited):
            choice.note = LISTS
        elif _holds_stories(group):
            choice.take("news")

    def _take_sites(self, choice: Choice, sites: list[Entry]) -> None:
        """Take the whole group, or else those pages that share a form, or else each by its name."""
        group = choice.group
        shape = group.shape
        are_mostly_sites = not shape.is_flat and len(sites) >= len(group.samples) * _MOSTLY
        if shape.is_of_sites or shape.query or are_mostly_sites:
            choice.take("facilities")
            return
        sites = self._without_repeats(sites)
        form = slugs.shared_form(group.entries, sites)
        choice.take("facilities", form or slugs.each_by_name(group.entries, sites))
        if form is None:
            choice.note = BY_NAME

    def _without_repeats(self, sites: list[Entry]) -> list[Entry]:
        """Drop a page such as /colocation, or a translation, that tells of a site which has a fuller page."""
        kept: list[Entry] = []
        for entry in sorted(sites, key=self._fullness, reverse=True):
            is_its_own = words.names_one_site(entry.slug) and self._is_in_main_language(entry)
            if is_its_own or not sameness.same_among(entry.read.sites[0], _records_of(kept)):
                kept.append(entry)
        return kept

    def _fullness(self, entry: Entry) -> tuple[bool, int]:
        return self._is_in_main_language(entry), len(entry.read.sites[0].claims)

    def _is_in_main_language(self, entry: Entry) -> bool:
        start = self.site.find(self.site.start)
        return start is None or entry.read.language == start.read.language

    def _is_site_page(self, entry: Entry) -> bool:
        """Whether a sampled page describes one site, and is no list or advertisement."""
        sample = entry.read
        shape = entry.shape
        if shape.is_paging or not any(sample is each for each in self.site.groups[shape].sites):
            return False
        if sample.is_a_list and shape.is_flat and not words.names_one_site(entry.slug):
            return False  # it is weighed later, against the pages of the sites that it lists
        if entry in self._parents and (sample.is_a_list or sample.sites[0].kind != "campus"):
            return False  # a town's page, which the reader may take for the one site that it features
        # Where sites have a folder, a page outside it that names a town and a figure is advertising.
        return shape.is_of_sites or sample.is_located or not self._has_site_folder

    def _are_taken_already(self, entries: list[Entry]) -> bool:
        return bool(entries) and _keys(entries) <= _keys(self.plan.entries("facilities"))

    def _is_language_copy(self, group: Group) -> bool:
        """Whether a folder such as /de/ has the German words for all sites, and not the German sites."""
        prefix = group.shape.language
        if prefix == self.plan.language:
            return False
        taken = self.plan.entries("facilities") + self.plan.entries("news")
        originals = [entry for entry in taken if entry.shape.language != prefix]
        if is_translation(group, {entry.slug for entry in originals}):
            return True
        if _keys(group.visited) & _keys(originals):
            return True
        languages = {entry.read.language for entry in originals} - {""}
        spoken = {sample.language for sample in group.samples} - {""}
        return bool(languages and spoken - languages)

    def _exclude_strays(self, choice: Choice) -> None:
        """Exclude what the group's pattern would let in, and is known to be something else."""
        self._exclude(choice, [choice.group.regex(slug) for slug in slugs.translations(choice.taken)])
        misread = [entry for entry in choice.taken if entry.read.sites and not self._is_site_page(entry)]
        has_lists = not self._parents.isdisjoint(misread)
        strays = []
        for entry in choice.taken:
            is_an_unread_list = has_lists and entry in self._parents and not entry.sample
            if entry in misread or is_an_unread_list or words.site_likelihood(entry.slug) < 0:
                strays.append(escape(path_of(entry.url).rstrip("/")) + "/?$")
        self._exclude(choice, strays)

    def _exclude(self, choice: Choice, regexes: list[str]) -> None:
        self.plan.excluded += regexes
        choice.taken = [entry for entry in choice.taken if not fits(regexes, entry)]


def _records_of(entries: list[Entry]) -> list[Record]:
    return [record for entry in entries for record in entry.read.sites]


def _keys(entries: list[Entry]) -> set[str]:
    return {record.key for record in _records_of(entries)}


def _holds_stories(group: Group) -> bool:
    shape = group.shape
    if any("feed" in entry.listed_by for entry in group.entries):
        return shape.is_news or not shape.is_flat
    is_a_list = shape.is_paging or any(map(words.OTHER_FOLDER.fullmatch, shape.segments[1:]))
    return shape.is_news and not is_a_list and any(sample.story for sample in group.samples)
