"""What is known of a website so far: its URLs in groups, its PDFs, and the documents that were read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from dci_scrapy.authoring.samples import Sample
from dci_scrapy.authoring.shapes import ANY, Shape, any_of, segments_of, shape_of, slug_of
from dci_scrapy.authoring.sheets import Sheet, is_on_a_file_host, storage_folder
from dci_scrapy.config.crawling import is_pdf_link
from dci_scrapy.crawl.listing import usable_url
from dci_scrapy.text.hosts import host_of, same_host, same_registered_name

URLS_MAX = 50_000
_NOT_A_PAGE = re.compile(
    r"\.(pdf|jpe?g|png|gif|svg|webp|avif|ico|css|js|(geo)?json|xml|txt|zip|gz|mp[34]|docx?|xlsx?|pptx?|kml|ics"
    r"|woff2?)$|/wp-(json|admin)/",
    re.IGNORECASE,
)
_PARAMETERS_OF_COPIES = frozenset({"lang", "language", "locale", "hl", "print", "amp"})


@dataclass(slots=True, eq=False)
class Entry:
    """One page of the website."""

    url: str
    shape: Shape
    slug: str
    listed_by: set[str] = field(default_factory=set)  # "sitemap" or "feed"; empty if it is only linked to
    sample: Sample | None = None

    @property
    def was_read(self) -> bool:
        return self.sample is not None and not self.sample.trouble

    @property
    def read(self) -> Sample:
        """Its sample, or an empty one."""
        return self.sample or Sample(self.url)


@dataclass(slots=True)
class Group:
    """The pages whose URLs have one shape."""

    shape: Shape
    entries: list[Entry] = field(default_factory=list)
    visited: list[Entry] = field(default_factory=list)  # those that have a sample

    @property
    def samples(self) -> list[Sample]:
        """The samples that could be read."""
        return [entry.read for entry in self.visited if entry.was_read]

    @property
    def tried(self) -> int:
        return len(self.visited)

    @property
    def sites(self) -> list[Sample]:
        """The samples that describe sites. One sign is enough in a folder of sites, or among like pages."""
        with_records = [sample for sample in self.samples if sample.sites]
        if self.shape.is_of_sites or self._are_alike(with_records):
            return with_records
        return [sample for sample in with_records if sample.is_surely_a_site]

    def _are_alike(self, with_records: list[Sample]) -> bool:
        if self.shape.is_flat or self.shape.is_other or len(with_records) < len(self.samples):
            return False
        towns = {sample.sites[0].get("city") for sample in with_records if sample.is_sized}
        return len(towns - {None}) > 1

    def regex(self, slug: str | None = None) -> str:
        """Return a regex for what follows the host. `slug` is a regex for the last segment."""
        shape = self.shape
        first = None
        if len(shape.segments) > 1 and shape.segments[0] == ANY:  # or it would take every folder
            first = any_of(segments_of(entry.url)[len(shape.language)] for entry in self.entries)
        return shape.regex(first, slug)


class Site:
    """A website, as far as it has been surveyed."""

    def __init__(self, start: str) -> None:
        self.start = start
        self.groups: dict[Shape, Group] = {}
        self.sheets: dict[str, Sheet] = {}
        self.data: list[Sample] = []  # the JSON and the scripts that were read
        self.sitemaps: list[str] = []  # those at the top that could be read
        self.sitemaps_are_usual = False  # `sitemap: true` finds just these
        self.feeds: list[str] = []
        self.notes: list[str] = []
        self.requests = 0
        self.needs_rendering = False  # its pages look whole without JavaScript, and are not
        self._entries: dict[str, Entry] = {}
        self._asset_folders: set[tuple[str, ...]] = set()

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
        return [entry.read for entry in self.visited]

    @property
    def visited(self) -> list[Entry]:
        return [entry for group in self.groups.values() for entry in group.visited]

    @property
    def has_sites(self) -> bool:
        """Whether any page, PDF or list has described a site."""
        if any(sample.data_list for sample in self.samples + self.data):
            return True
        if any(sheet.describes_sites for sheet in self.sheets.values()):
            return True
        return any(group.sites for group in self.groups.values())

    def set_sample(self, entry: Entry, sample: Sample | None) -> None:
        """Keep what a page gave. None forgets it, so that the page is read again."""
        group = self.groups[entry.shape]
        if entry.sample:
            group.visited.remove(entry)
        if sample:
            group.visited.append(entry)
        entry.sample = sample

    def add_links(self, sample: Sample) -> None:
        """Add the pages and the PDFs that a document links to."""
        self._asset_folders.update(map(storage_folder, filter(usable_url, sample.assets)))
        for link in sample.links:
            self.add(link)
            sheet = self._add_sheet(link)
            if sheet:
                sheet.linked_from.add(sample.url)
                sheet.label = sample.sheet_labels.get(link, sheet.label)

    def add_from_sitemap(self, link: str) -> None:
        self.add(link, "sitemap")
        sheet = self._add_sheet(link)
        if sheet:
            sheet.is_in_sitemap = True

    def _add_sheet(self, link: str) -> Sheet | None:
        url = usable_url(link) if is_pdf_link(link.partition("#")[0]) else None
        if url is None or len(self.sheets) >= URLS_MAX:
            return None
        return self.sheets.setdefault(url, Sheet(url))

    def add(self, link: str, listed_by: str | None = None) -> Entry | None:
        """Add a page and return its entry. None if the link is not to a page of this site."""
        url = usable_url(link)
        if url is None or not self.owns(url) or _NOT_A_PAGE.search(urlsplit(url).path):
            return None
        entry = self.find(url)
        if entry is None:
            if len(self._entries) >= URLS_MAX:
                return None
            entry = Entry(url, shape_of(url), slug_of(url))
            self._entries[_identity(url)] = entry
            self.groups.setdefault(entry.shape, Group(entry.shape)).entries.append(entry)
        if listed_by:
            entry.listed_by.add(listed_by)
        return entry

    def find(self, link: str) -> Entry | None:
        url = usable_url(link)
        if url is None or not self.owns(url):
            return None
        return self._entries.get(_identity(url))

    def owns(self, url: str) -> bool:
        """Whether a URL is on this very host."""
        return same_host(url.split("/", 3)[2], self.domain)

    def is_company_s(self, url: str) -> bool:
        """Whether a URL is on any host that has the company's name."""
        return same_registered_name(host_of(url), host_of(self.home))

    def is_own_sheet(self, sheet: Sheet) -> bool:
        """Whether a PDF is the operator's word, and not that of a partner to whom it links.

        It is on the company's host, or beside the site's images, or on a CDN and names the operator.
        One that is not read yet may do so.
        """
        if self.is_company_s(sheet.url) or storage_folder(sheet.url) in self._asset_folders:
            return True
        return is_on_a_file_host(sheet.url) and (sheet.sample is None or sheet.sample.names_operator)

    def parent_of(self, entry: Entry) -> Entry | None:
        return self._entries.get("/".join(segments_of(entry.url)[:-1]) + "?")

    def repeats_sites(self, group: Group) -> bool:
        """Whether its pages are parts of site pages, as /fra1/specs is, or copies, as /fra1?lang=de is."""
        if group.shape.is_paging:
            return False
        if not group.shape.query:
            slugs = {entry.slug for entry in group.entries}
            return len(slugs) * 2 <= len(group.entries) and all(map(self.parent_of, group.entries))
        original = self.find(group.entries[0].url.partition("?")[0])
        if original is None:
            return False
        if _PARAMETERS_OF_COPIES.issuperset(group.shape.query):
            return True
        if original.shape.is_flat:
            return original.read.is_surely_a_site and not original.read.is_a_list
        return bool(self.groups[original.shape].sites)


def _identity(url: str) -> str:
    return f"{'/'.join(segments_of(url))}?{urlsplit(url).query}"
