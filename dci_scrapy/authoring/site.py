"""What is known of a site so far: its URLs in groups, and the pages that were read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from dci_scrapy.authoring.samples import Sample
from dci_scrapy.authoring.shapes import ANY, Shape, one_of, segments_of, shape_of, slug_of
from dci_scrapy.crawl.listing import usable_url
from dci_scrapy.text.hosts import same_host

URLS_MAX = 50_000
_NOT_A_PAGE = re.compile(
    r"\.(pdf|jpe?g|png|gif|svg|webp|ico|css|js|json|xml|txt|zip|gz|mp[34]|docx?|xlsx?|pptx?|kml|ics)$", re.IGNORECASE
)
_SAME_PAGE_OTHERWISE = frozenset({"lang", "language", "locale", "hl", "print", "amp"})


@dataclass(slots=True, eq=False)
class Entry:
    url: str
    shape: Shape
    slug: str
    listed_by: set[str] = field(default_factory=set)  # "sitemap" or "feed"; neither for one that is only linked to
    sample: Sample | None = None

    @property
    def was_read(self) -> bool:
        return self.sample is not None and not self.sample.trouble


@dataclass(slots=True)
class Group:
    shape: Shape
    entries: list[Entry] = field(default_factory=list)
    visited: list[Entry] = field(default_factory=list)  # those that have a sample

    @property
    def samples(self) -> list[Sample]:
        """Those that could be read."""
        return [entry.sample for entry in self.visited if entry.sample and not entry.sample.trouble]

    def regex(self, slug: str | None = None) -> str:
        """For what follows the host. `slug` is a regex that stands in for the last segment."""
        shape, first = self.shape, None
        if len(shape.segments) > 1 and shape.segments[0] == ANY:  # or it would take every folder of the site
            first = one_of(segments_of(entry.url)[len(shape.language)] for entry in self.entries)
        return shape.regex(first, slug)

    @property
    def tried(self) -> int:
        return len(self.visited)

    @property
    def sites(self) -> list[Sample]:
        """The samples that are about a site. A folder's name vouches for its pages, and so does their being alike."""
        samples, shape = self.samples, self.shape
        read = [sample for sample in samples if sample.sites]
        towns = {sample.sites[0].get("city") for sample in read if sample.is_sized} - {None}
        are_alike = len(towns) > 1 and len(read) == len(samples) and not (shape.is_flat or shape.is_other)
        return read if shape.is_of_sites or are_alike else [sample for sample in read if sample.is_surely_a_site]


class Site:
    def __init__(self, start: str) -> None:
        self.start = start
        self.groups: dict[Shape, Group] = {}
        self.sitemaps: list[str] = []  # those at the top that could be read
        self.sitemaps_are_usual = False  # `sitemap: true` finds just these
        self.feeds: list[str] = []
        self.notes: list[str] = []
        self.requests = 0
        self.needs_rendering = False  # its pages look whole without JavaScript, and are not
        self._entries: dict[str, Entry] = {}

    @property
    def domain(self) -> str:
        return urlsplit(self.start).netloc

    @property
    def home(self) -> str:
        return f"{urlsplit(self.start).scheme}://{self.domain}/"

    @property
    def entries(self) -> Iterator[Entry]:
        return iter(self._entries.values())

    @property
    def samples(self) -> list[Sample]:
        return [entry.sample for entry in self.visited if entry.sample]

    @property
    def visited(self) -> list[Entry]:
        return [entry for group in self.groups.values() for entry in group.visited]

    def note(self, entry: Entry, sample: Sample | None) -> None:
        """What a page gave. None forgets it, so that it is read again."""
        group = self.groups[entry.shape]
        group.visited = [each for each in group.visited if each is not entry] + ([entry] if sample else [])
        entry.sample = sample

    def repeats_sites(self, group: Group) -> bool:
        """Whether its pages are parts of site pages, as /fra1/specs is, or those again, as /fra1?lang=de is."""
        if not group.shape.query:
            repeats = len({entry.slug for entry in group.entries}) * 2 <= len(group.entries)
            return repeats and not group.shape.is_paging and all(map(self.parent_of, group.entries))
        whole = self.find(group.entries[0].url.partition("?")[0])
        if whole is None or group.shape.is_paging:
            return False
        if whole.shape.is_flat:
            is_site = bool(whole.sample and whole.sample.is_surely_a_site)
        else:
            is_site = bool(self.groups[whole.shape].sites)
        return is_site or _SAME_PAGE_OTHERWISE.issuperset(group.shape.query)

    def add(self, link: str, listed_by: str | None = None) -> Entry | None:
        """None for what is not a page of this site."""
        url = usable_url(link)
        if url is None or not self.owns(url) or _NOT_A_PAGE.search(urlsplit(url).path):
            return None
        entry = self.find(url)
        if entry is None:
            if len(self._entries) >= URLS_MAX:
                return None
            entry = self._entries[_identity(url)] = Entry(url, shape_of(url), slug_of(url))
            self.groups.setdefault(entry.shape, Group(entry.shape)).entries.append(entry)
        if listed_by:
            entry.listed_by.add(listed_by)
        return entry

    def find(self, link: str) -> Entry | None:
        url = usable_url(link)
        return self._entries.get(_identity(url)) if url and self.owns(url) else None

    def owns(self, url: str) -> bool:
        return same_host(url.split("/", 3)[2], self.domain)

    def parent_of(self, entry: Entry) -> Entry | None:
        return self._entries.get("/".join(segments_of(entry.url)[:-1]) + "?")


def _identity(url: str) -> str:
    return f"{'/'.join(segments_of(url))}?{urlsplit(url).query}"
