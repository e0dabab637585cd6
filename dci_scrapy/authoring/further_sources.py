"""Adds to a plan the lists, data sheets and maps that tell of further sites, or tell more of known ones."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

from dci_scrapy.authoring import sameness, words
from dci_scrapy.authoring.data_lists import DataList
from dci_scrapy.authoring.plan import ConnectorPlan, SheetFolder
from dci_scrapy.authoring.shapes import escape
from dci_scrapy.authoring.sheets import Sheet, folder_regex
from dci_scrapy.authoring.site import Entry
from dci_scrapy.authoring.site_name import slugify
from dci_scrapy.config.expressions import matches_any
from dci_scrapy.model.record import Record
from dci_scrapy.text.codes import code_key
from dci_scrapy.text.hosts import host_of, same_site


class Offer(NamedTuple):
    """The records of one possible source, and what adds it to the plan."""

    records: list[Record]
    accept: Callable[[], None]
    is_preferred: bool = True  # it is in the main language, and on a page made for sites


class FurtherSources:
    """Weighs each source against what the plan has, the fullest first, so that no site is drafted twice."""

    def __init__(self, plan: ConnectorPlan) -> None:
        self.plan = plan
        self.site = plan.site
        self._known = list(plan.records)  # all that the chosen sources gave
        self._site_pages = set(plan.entries("facilities"))
        self._unread_slugs = {entry.slug for entry in self._site_pages if not entry.sample}

    def add(self) -> None:
        offers = [*self._lists(), *self._sheets(), *self._data()]
        for offer in sorted(offers, key=self._rank, reverse=True):
            self._weigh(offer)
        self._add_home_page()

    def _rank(self, offer: Offer) -> tuple[bool, int, float]:
        """Rank an offer by its new sites, and then by how much it says of each."""
        facts = sum(len(record.claims) for record in offer.records)
        return offer.is_preferred, len(self._new_sites(offer)), facts / len(offer.records)

    def _new_sites(self, offer: Offer) -> list[Record]:
        return [record for record in offer.records if not self._is_known(record)]

    def _weigh(self, offer: Offer) -> None:
        new = self._new_sites(offer)
        has_known_sites = len(new) < len(offer.records)
        if self.plan.records and not has_known_sites and not all(map(_is_surely_no_market, new)):
            return
        if has_known_sites and not offer.is_preferred:
            return
        if new or self._tells_more(offer.records):
            offer.accept()
            self.plan.records += new
            self._known += offer.records

    def _is_known(self, record: Record) -> bool:
        """Whether a chosen source gave this site, or an unread page of a chosen group seems to."""
        if sameness.same_among(record, self._known):
            return True
        if self.site.find(record.get("website") or "") in self._site_pages:
            return True
        codes = sameness.codes_of(record)
        name = slugify(record.get("name") or "")
        for slug in self._unread_slugs:
            if slug == name or codes & set(map(code_key, words.codes_in(slug))):
                return True
        return False

    def _tells_more(self, records: list[Record]) -> bool:
        """Whether these add a fact to known sites, and are sure to become one entity with each."""
        adds_facts = False
        for record in records:
            same = sameness.same_among(record, self._known)
            if not all(sameness.will_be_joined(record, other) for other in same):
                return False
            if same and sameness.adds_facts(record, same):
                adds_facts = True
        return adds_facts

    def _lists(self) -> list[Offer]:
        """Offer each page of cards, tabs or rows that is not chosen yet."""
        offers = []
        for entry in self.site.visited:
            sample = entry.read
            if not sample.is_a_list or entry in self._site_pages or entry.shape.is_news:
                continue
            likelihood = words.site_likelihood(entry.slug)
            if likelihood < 0 and not (sample.is_sized and sample.is_located):
                continue  # a contact page lists offices
            is_preferred = entry.shape.language == self.plan.language and self._is_in_main_language(entry)
            offers.append(Offer(sample.sites, partial(self._take_list, entry), is_preferred))
        return offers[::-1]  # of equals, a page before the home page

    def _is_in_main_language(self, entry: Entry) -> bool:
        for other in self.site.visited:
            if other.was_read and other.shape.language == self.plan.language:
                return entry.read.language == other.read.language
        return True

    def _take_list(self, entry: Entry) -> None:
        """Take a list, with those like it if it is one of several, as a region's or a numbered page is."""
        choice = self.plan.choice_of(entry)
        is_one_of_several = entry.shape.is_paging or entry.shape.is_of_sites
        if is_one_of_several and choice.role is None:
            choice.take("facilities")
            choice.gives_links = entry.shape.is_paging
        elif entry not in choice.taken:
            self.plan.seed(entry.url).gives_sites = True

    def _add_home_page(self) -> None:
        """Take the home page as the one site of a small operator, or for what it adds to that site."""
        for choice in self.plan.choices:
            group = choice.group
            if not (group.shape.is_home and group.sites) or group.sites[0].is_a_list:
                continue
            records = group.sites[0].sites
            if not self.plan.records:
                self.plan.records += records
            elif len(self.plan.records) > len(records) or not self._tells_more(records):
                return
            self.plan.seed(group.visited[0].url).gives_sites = True
            return

    def _data(self) -> list[Offer]:
        samples = list(self.site.data)
        for entry in self.site.visited:
            is_a_likely_page = words.may_list_sites(entry.slug) and not entry.shape.is_news
            if is_a_likely_page and entry.shape.language == self.plan.language:
                samples.append(entry.read)
        found = [sample.data_list for sample in samples if sample.data_list]
        # One row on a site's own page says nothing of the pages that were not read.
        found = [each for each in found if self.site.find(each.url) not in self._site_pages or len(each.records) > 1]
        return [Offer(each.records, partial(self._take_data, each)) for each in found]

    def _take_data(self, found: DataList) -> None:
        self.plan.data_lists.append(found)
        self.plan.seed(found.url)

    def _sheets(self) -> list[Offer]:
        """Offer the data sheets of each host together."""
        by_host = defaultdict(list)
        for sheet in self._distinct_sheets():
            by_host[urlsplit(sheet.url).netloc].append(sheet)
        offers = []
        for sheets in by_host.values():
            records = [record for sheet in sheets for record in sheet.records]
            offers.append(Offer(records, partial(self._take_sheets, sheets)))
        return offers

    def _distinct_sheets(self) -> list[Sheet]:
        """Return the operator's own data sheets, without those that repeat another in a second language."""
        chosen: list[Sheet] = []
        known: list[Record] = []
        for sheet in sorted(self.site.sheets.values(), key=_sheet_rank, reverse=True):
            is_own = self.site.is_own_sheet(sheet)
            if sheet.likelihood > 0 and not is_own:
                self.site.notes.append(f"Left out, as it may be another company's: {sheet.url}")
            if not (is_own and sheet.describes_sites):
                continue
            if not all(sameness.same_among(record, known) for record in sheet.records):
                chosen.append(sheet)
                known += sheet.records
        return chosen

    def _take_sheets(self, sheets: list[Sheet]) -> None:
        url = sheets[0].url
        regex = folder_regex(sheets, is_own_host=self.site.is_company_s(url))
        file_host = None if same_site(url, self.site.home) else host_of(url)
        self.plan.sheet_folders.append(SheetFolder(regex, sheets, self._other_papers(regex, sheets), file_host))

    def _other_papers(self, regex: str, sheets: list[Sheet]) -> list[str]:
        """Return regexes for the PDFs in the sheets' folder that are something else, or translations."""
        others = [rf"({words.OTHER_PAPERS})[^/]*\.pdf"]
        used_suffixes = {sheet.language_suffix for sheet in sheets}
        for sheet in self.site.sheets.values():
            if sheet in sheets or not matches_any([regex], sheet.url) or matches_any(others, sheet.url):
                continue
            if sheet.describes_sites and sheet.language_suffix and sheet.language_suffix not in used_suffixes:
                others.append(rf"{sheet.language_suffix}\.pdf")
            elif sheet.was_read or sheet.likelihood < 0:
                others.append(escape(urlsplit(sheet.url).path))
        return others


def _sheet_rank(sheet: Sheet) -> tuple[bool, bool, int]:
    """Rank one site's sheet before a brochure of all, and English before other languages."""
    is_english = sheet.language_suffix[1:] in ("", "en")
    facts = sum(len(record.claims) for record in sheet.records)
    return len(sheet.records) == 1, is_english, facts


def _is_surely_no_market(record: Record) -> bool:
    """Whether a record has more than a town's name and a total, which a card for a whole market has too."""
    if "address" in record.claims or sameness.codes_of(record):
        return True
    return "city" in record.claims and sameness.has_own_name(record)
