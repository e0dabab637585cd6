"""From a surveyed site to what its connector should take: which URLs, as what, and by which way they are found."""

from dataclasses import dataclass, field
from typing import Literal

from dci_scrapy.authoring import slugs, words
from dci_scrapy.authoring.sampling import is_translation, main_language
from dci_scrapy.authoring.shapes import escape, path_of
from dci_scrapy.authoring.site import Entry, Group, Site
from dci_scrapy.config.expressions import matches_any

Role = Literal["facilities", "news", "index"]
LISTS = "lists of sites"
BY_NAME = "named one by one"


@dataclass(slots=True)
class Choice:
    group: Group
    role: Role | None = None
    note: str = ""  # why it is left out, or what to know of it
    regex: str = ""  # for what follows the host
    taken: list[Entry] = field(default_factory=list)


class Plan:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.language = main_language(site)
        self.seeds: dict[str, str] = {}  # URL → its page type
        self.excluded: list[str] = []  # regexes for what follows the host
        self.follows_links = False
        self.is_guess = False  # no sample gave a record
        self._has_site_folder = any(group.shape.is_of_sites and group.sites for group in site.groups.values())
        self._parents = {
            site.parent_of(entry)
            for group in site.groups.values()
            if group.sites and not group.shape.is_flat and not site.repeats_sites(group)
            for entry in group.entries
        }
        self.choices = [Choice(group) for group in sorted(site.groups.values(), key=self._precedence)]
        for choice in self.choices:
            self._judge(choice)
        if not self.having("facilities"):
            self._fall_back()
        self._find_ways()
        self._exclude_strays()

    def having(self, role: Role) -> list[Choice]:
        return [choice for choice in self.choices if choice.role == role]

    def entries(self, role: Role) -> list[Entry]:
        return [entry for choice in self.having(role) for entry in choice.taken]

    def _precedence(self, group: Group) -> tuple[object, ...]:
        """Of two groups that say the same, the first is kept."""
        shape = group.shape
        return shape.language != self.language, len(shape.query), not shape.is_of_sites, shape

    def _judge(self, choice: Choice) -> None:
        group, shape = choice.group, choice.group.shape
        sites = [entry for entry in group.visited if self._is_site(entry)]
        if not shape.segments and not shape.query:
            choice.note = "home page"
        elif self._is_copy(group):
            choice.note = "language copies"
        elif self.site.repeats_sites(group) or (sites and self._repeats_keys(sites)):
            choice.note = "the same sites again"
        elif sites and (shape.is_flat or not shape.is_news):
            self._take_sites(choice, sites)
        elif group.sites and not self._parents.isdisjoint(group.visited):
            choice.note = LISTS
        elif _holds_stories(group):
            self._take(choice, "news")

    def _take_sites(self, choice: Choice, sites: list[Entry]) -> None:
        group, shape = choice.group, choice.group.shape
        if shape.is_of_sites or shape.query or (not shape.is_flat and len(sites) * 3 >= len(group.samples) * 2):
            self._take(choice, "facilities")
        elif form := slugs.shared_form(group.entries, sites):
            self._take(choice, "facilities", form)
        else:
            self._take(choice, "facilities", slugs.each_by_name(group.entries, sites))
            choice.note = BY_NAME

    def _take(self, choice: Choice, role: Role, slug: str | None = None) -> None:
        choice.role, choice.regex, choice.note = role, choice.group.regex(slug), ""
        choice.taken = [entry for entry in choice.group.entries if _fits([choice.regex], entry)]

    def _is_site(self, entry: Entry) -> bool:
        sample, shape = entry.sample, entry.shape
        if sample is None or shape.is_paging or not any(sample is each for each in self.site.groups[shape].sites):
            return False
        if entry in self._parents and sample.sites[0].kind != "campus":
            return False  # a town's page, which the reader may take for the one site that it features
        # Where sites have a folder, a page outside it that names a town and a figure is advertising.
        return shape.is_of_sites or sample.is_located or not self._has_site_folder

    def _repeats_keys(self, entries: list[Entry]) -> bool:
        return _keys(entries) <= _keys(self.entries("facilities"))

    def _is_copy(self, group: Group) -> bool:
        """/de/ may as well hold the German sites as the German words for all of them."""
        language = group.shape.language
        if language == self.language:
            return False
        originals = [
            each for each in self.entries("facilities") + self.entries("news") if each.shape.language != language
        ]
        languages = {entry.sample.language for entry in originals if entry.sample} - {""}
        spoken = {sample.language for sample in group.samples} - {""}
        return bool(
            is_translation(group, {entry.slug for entry in originals})
            or _keys(group.visited) & _keys(originals)
            or (languages and spoken - languages)
        )

    def _fall_back(self) -> None:
        """An operator with one site may describe it on its home page. Failing that, names are all there is."""
        homes = [each for each in self.choices if not each.group.shape.segments and each.group.sites]
        folders = [each for each in self.choices if each.group.shape.is_of_sites and each.group.samples]
        lists = [each for each in self.site.visited if each.was_read and words.SITE_SECTION.fullmatch(each.slug)]
        if homes:
            self._take(homes[0], "facilities")
        elif folders:
            self._guess(max(folders, key=lambda each: len(each.group.entries)))
        elif lists:
            self._guess(self._choice_of(lists[0]), escape(lists[0].slug))

    def _guess(self, choice: Choice, slug: str | None = None) -> None:
        self._take(choice, "facilities", slug)
        self.is_guess, choice.note = True, "by its name alone"

    def _find_ways(self) -> None:
        """What no sitemap or feed lists must be linked from an index page, or be a seed itself."""
        for choice in self.having("facilities") + ([] if self.site.feeds else self.having("news")):
            unlisted = [entry for entry in choice.taken if not entry.listed_by]
            if any(entry.was_read for entry in unlisted):
                self._reach(unlisted, "facility_page" if choice.role == "facilities" else "news_article")

    def _reach(self, wanted: list[Entry], page_type: str) -> None:
        missing = {entry.url: entry for entry in wanted}
        no_index = {entry.url for entry in self.site.visited if self._is_site(entry)} | (
            missing.keys() - self._lists(wanted)
        )
        links = {
            entry.url: {found.url for link in entry.sample.links if (found := self.site.find(link))}
            for entry in self.site.visited
            if entry.sample and entry.url not in no_index
        }
        lists = [url for url in links if self._is_a_list_of_sites(url) and links[url] & missing.keys()]
        while links and (lists or missing):
            # A list is kept even if the home page links to all that was seen of it: its next page may hold more.
            url = lists.pop(0) if lists else max(links, key=lambda each: len(links[each] & missing.keys()))
            reached = links.pop(url) & {entry.url for entry in wanted}
            if reached & missing.keys() or (reached and self._is_a_list_of_sites(url)):
                missing = {each: entry for each, entry in missing.items() if each not in reached}
                self._use_as_index(url)
        self.seeds |= {url: page_type for url, entry in missing.items() if entry.was_read and url not in self.seeds}

    def _lists(self, entries: list[Entry]) -> set[str]:
        """Those among site pages that turned out to be lists."""
        return {
            entry.url
            for entry in entries
            if entry.was_read and self._choice_of(entry).role == "facilities" and not self._is_site(entry)
        }

    def _is_a_list_of_sites(self, url: str) -> bool:
        entry = self.site.find(url)
        if entry is None or entry.shape.language != self.language or entry.shape.is_news:
            return False
        is_in_a_folder_of_lists = entry.shape.is_of_sites and self._choice_of(entry).role != "facilities"
        return bool(is_in_a_folder_of_lists or words.SITE_SECTION.fullmatch(entry.slug))

    def _use_as_index(self, url: str) -> None:
        entry = self.site.find(url)
        assert entry
        choice, shape = self._choice_of(entry), entry.shape
        self.follows_links = True
        if choice.role == "index":
            return
        if choice.role or shape.is_flat or not (shape.is_paging or shape.is_of_sites or len(choice.group.entries) > 1):
            self.seeds[url] = "index"
            return
        self._take(choice, "index")
        if unlisted := [each for each in choice.taken if not each.listed_by]:
            self._reach(unlisted, "index")

    def _choice_of(self, entry: Entry) -> Choice:
        return next(choice for choice in self.choices if choice.group.shape == entry.shape)

    def _exclude_strays(self) -> None:
        """What the patterns would let in, and is known to be something else."""
        taken = [choice.regex for choice in self.having("facilities")]
        for choice in self.choices:
            group = choice.group
            if not choice.role and (not group.shape.is_flat or group.shape.is_news) and _fits(taken, group.entries[0]):
                self.excluded.append(group.regex())
        for choice in self.having("facilities"):
            self._exclude(choice, [choice.group.regex(slug) for slug in slugs.translations(choice.taken)])
            misread_a_list = any(self._is_misread(entry) and entry in self._parents for entry in choice.taken)
            strays = [
                entry
                for entry in choice.taken
                if self._is_misread(entry)
                or words.promise(entry.slug) < 0
                or (misread_a_list and entry in self._parents and not entry.sample)
            ]
            self._exclude(choice, [escape(path_of(entry.url).rstrip("/")) + "/?$" for entry in strays])

    def _exclude(self, choice: Choice, regexes: list[str]) -> None:
        self.excluded += regexes
        choice.taken = [entry for entry in choice.taken if not _fits(regexes, entry)]

    def _is_misread(self, entry: Entry) -> bool:
        return bool(entry.sample and entry.sample.sites) and not self._is_site(entry)


def _fits(regexes: list[str], entry: Entry) -> bool:
    return matches_any((f"^{regex}" for regex in regexes), path_of(entry.url))


def _keys(entries: list[Entry]) -> set[str]:
    return {record.key for entry in entries if entry.sample for record in entry.sample.sites}


def _holds_stories(group: Group) -> bool:
    shape = group.shape
    if any("feed" in entry.listed_by for entry in group.entries):
        return shape.is_news or not shape.is_flat
    is_list = shape.is_paging or any(map(words.OTHER_SECTION.fullmatch, shape.segments[1:]))
    return shape.is_news and not is_list and any(sample.story for sample in group.samples)
