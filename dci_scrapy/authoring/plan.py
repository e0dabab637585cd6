"""What a connector should take from a website: which URLs, as what, and by which way they are found."""

from dataclasses import dataclass, field
from typing import Literal

from dci_scrapy.authoring.data_lists import DataList
from dci_scrapy.authoring.sampling import main_language
from dci_scrapy.authoring.shapes import path_of
from dci_scrapy.authoring.sheets import Sheet
from dci_scrapy.authoring.site import Entry, Group, Site
from dci_scrapy.config.expressions import matches_any
from dci_scrapy.model.record import Record

Role = Literal["facilities", "news", "index"]

LISTS = "lists of sites"
BY_NAME = "named one by one"


@dataclass(slots=True, eq=False)
class Choice:
    """What is done with one group of pages."""

    group: Group
    role: Role | None = None
    note: str = ""  # why it is left out, or what to know of it
    regex: str = ""  # for what follows the host
    taken: list[Entry] = field(default_factory=list)
    gives_links: bool = False  # its links are followed, as well as its sites read

    def take(self, role: Role, slug: str | None = None) -> None:
        """Give the group a role. `slug` is a regex that narrows it to some of its pages."""
        self.role = role
        self.note = ""
        self.regex = self.group.regex(slug)
        self.taken = [entry for entry in self.group.entries if fits([self.regex], entry)]


@dataclass(slots=True)
class PlannedSeed:
    """A fixed address, and what is wanted from it."""

    gives_sites: bool = False  # to the facility reader
    gives_links: bool = False
    is_story: bool = False


@dataclass(slots=True)
class SheetFolder:
    """The data sheets on one host."""

    regex: str  # for the whole URL
    sheets: list[Sheet]  # those that were read and describe sites
    others: list[str]  # regexes for the PDFs that fit, and are something else
    file_host: str | None  # if it is not the website's own


class ConnectorPlan:
    """The choices made for a surveyed website. `planning.make_plan` fills it."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.language = main_language(site)
        self.choices = [Choice(group) for group in sorted(site.groups.values(), key=self._precedence)]
        self.seeds: dict[str, PlannedSeed] = {}
        self.excluded: list[str] = []  # regexes for what follows the host
        self.sheet_folders: list[SheetFolder] = []
        self.data_lists: list[DataList] = []
        self.records: list[Record] = []  # what the chosen samples gave, each site once
        self.is_guess = False  # no sample gave a record
        self._by_shape = {choice.group.shape: choice for choice in self.choices}

    @property
    def uses_reader(self) -> bool:
        """Whether any page or PDF goes to the facility reader."""
        if self.having("facilities") or self.sheet_folders:
            return True
        return any(seed.gives_sites for seed in self.seeds.values())

    @property
    def has_sites(self) -> bool:
        return self.uses_reader or bool(self.data_lists)

    @property
    def follows_links(self) -> bool:
        if any(choice.gives_links for choice in self.choices):
            return True
        return any(seed.gives_links for seed in self.seeds.values())

    def having(self, role: Role) -> list[Choice]:
        return [choice for choice in self.choices if choice.role == role]

    def entries(self, role: Role) -> list[Entry]:
        return [entry for choice in self.having(role) for entry in choice.taken]

    def choice_of(self, entry: Entry) -> Choice:
        return self._by_shape[entry.shape]

    def seed(self, url: str) -> PlannedSeed:
        """Make a URL a seed, if it is not one yet, and return that."""
        return self.seeds.setdefault(url, PlannedSeed())

    def _precedence(self, group: Group) -> tuple[object, ...]:
        """Order the groups. Of two that say the same, the first is kept."""
        shape = group.shape
        return shape.language != self.language, len(shape.query), not shape.is_of_sites, shape


def fits(regexes: list[str], entry: Entry) -> bool:
    """Whether what follows the host in a page's URL fits any of these."""
    return matches_any([f"^{regex}" for regex in regexes], path_of(entry.url))
