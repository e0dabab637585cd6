"""The PDFs that a site links to: which are worth reading, whose they are, and a pattern for them."""

import posixpath
import re
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from dci_scrapy.authoring import sameness, words
from dci_scrapy.authoring.samples import Sample
from dci_scrapy.authoring.shapes import escape, host_regex, segments_of, slug_of
from dci_scrapy.model.record import Record
from dci_scrapy.text.hosts import host_of
from dci_scrapy.text.patterns import one_of

_FILE_HOST = one_of(
    r"cdn|assets?|static|uploads?|storage|\bfiles?\b|\bmedia\b|usercontent|cloudfront|amazonaws|\bblob\b",
    r"hubspot|filesusr|digitaloceanspaces|\br2\b",
)
_FOLDERS_NAMED = 2  # on a CDN, these say which customer's file it is
_YEAR_OR_MONTH = re.compile(r"20\d\d(?:-\d\d)?|\d\d?")


@dataclass(slots=True, eq=False)
class Sheet:
    """A PDF that may be a data sheet."""

    url: str
    label: str = ""  # the words of a link to it
    linked_from: set[str] = field(default_factory=set)
    is_in_sitemap: bool = False
    sample: Sample | None = None

    @property
    def name(self) -> str:
        return unquote(slug_of(self.url)).removesuffix(".pdf")

    @property
    def language_suffix(self) -> str:
        """The end of its name if that is a language, such as `-de`."""
        suffix = words.LANGUAGE_SUFFIX.search(self.name)
        return suffix[0] if suffix else ""

    @property
    def was_read(self) -> bool:
        return self.sample is not None and not self.sample.trouble

    @property
    def records(self) -> list[Record]:
        return self.sample.sites if self.sample else []

    @property
    def likelihood(self) -> int:
        """The number of signs that it is a data sheet. -1 means that it is another kind of paper."""
        if words.OTHER_PAPER.search(self.name):
            return -1
        text = re.sub(r"[\W_]+", "-", f"{self.name} {self.label}".lower())
        signs = [words.SHEET_WORD.search(text), words.SITE_WORD.search(text), words.names_one_site(text)]
        if not signs[0] and words.OTHER_PAPER.search(text):
            return -1
        return sum(map(bool, signs))

    @property
    def describes_sites(self) -> bool:
        """Whether it gave sites, with a second sign of that in its text or in its name."""
        sample = self.sample
        if sample is None or not sample.sites:
            return False
        if sample.is_surely_a_site:
            return True
        is_called_a_sheet = words.SHEET_WORD.search(f"{self.name} {self.label}")
        site_words = sameness.name_words(sample.sites[0])
        if is_called_a_sheet:
            return sample.is_sized or sample.is_located
        is_named_after_its_site = any(word in self.name for word in site_words)
        return is_named_after_its_site and sample.is_sized and "city" in sample.sites[0].claims


def is_on_a_file_host(url: str) -> bool:
    """Whether the host is named like a CDN or a store of uploads, and not like a company's website."""
    return bool(_FILE_HOST.search(host_of(url)))


def storage_folder(url: str) -> tuple[str, ...]:
    """Return the host and the first folder, which on a shared host belong to one customer."""
    folders = segments_of(url)[:-1]
    return (host_of(url), *folders[:1])


def folder_regex(sheets: list[Sheet], *, is_own_host: bool) -> str:
    """Return a regex for the PDFs in the folder that holds these, and below it."""
    host = urlsplit(sheets[0].url).netloc
    shared = posixpath.commonpath(["/".join(segments_of(sheet.url)[:-1]) for sheet in sheets])
    folders = ""
    for folder in filter(None, shared.split("/")[:_FOLDERS_NAMED]):
        is_one_site_s = is_own_host and words.names_one_site(folder)
        if _YEAR_OR_MONTH.fullmatch(folder) or is_one_site_s:
            break
        folders += f"/{escape(folder)}"
    return rf"{host_regex(host)}{folders}/[^?]+\.pdf(\?|$)"
