"""Finds how a run reaches what a plan takes. What no sitemap or feed lists must be linked to, or be a seed."""

from dci_scrapy.authoring import words
from dci_scrapy.authoring.plan import ConnectorPlan
from dci_scrapy.authoring.samples import Sample
from dci_scrapy.authoring.site import Entry
from dci_scrapy.crawl.listing import usable_url
from dci_scrapy.text.folders import SITE_FOLDER


class Routes:
    """Adds to a plan the index pages and seeds that lead to its pages and data sheets."""

    def __init__(self, plan: ConnectorPlan) -> None:
        self.plan = plan
        self.site = plan.site

    def find(self) -> None:
        for choice in self.plan.having("facilities"):
            for url in self._link_to(choice.taken):
                self.plan.seed(url).gives_sites = True
        if not self.site.feeds:
            for choice in self.plan.having("news"):
                for url in self._link_to(choice.taken):
                    self.plan.seed(url).is_story = True
        for folder in self.plan.sheet_folders:
            unlisted = {sheet.url for sheet in folder.sheets if not sheet.is_in_sitemap}
            for url in self._cover(unlisted, self._linking_samples()):
                self.plan.seed(url).gives_sites = True

    def _link_to(self, entries: list[Entry]) -> list[str]:
        """Find index pages for those that are not listed. Return the pages that none links to."""
        unlisted = [entry for entry in entries if not entry.listed_by]
        read = [entry for entry in unlisted if entry.was_read]
        if not read:
            return []
        # A site's page links to its neighbours, but only a list is sure to link to all.
        own = {entry.url for entry in unlisted if not self._is_a_list(entry)}
        own |= {entry.url for entry in self.plan.entries("facilities") if not self._is_a_list(entry)}
        sources = [sample for sample in self._linking_samples() if sample.url not in own]
        missing = self._cover({entry.url for entry in unlisted}, sources)
        return [entry.url for entry in read if entry.url in missing]

    def _linking_samples(self) -> list[Sample]:
        return [*self.site.samples, *self.site.data]

    def _cover(self, wanted: set[str], sources: list[Sample]) -> list[str]:
        """Follow the links of few pages that lead to all these URLs. Return those that none leads to."""
        leads_to = {sample.url: self._targets(sample) & wanted for sample in sources}
        missing = set(wanted)
        # A list is kept even if the home page links to all that was seen of it: its next page may hold more.
        for url, targets in leads_to.items():
            if targets and self._is_named_as_a_list(url):
                missing -= targets
                self._follow_links_of(url)
        while missing and leads_to:
            url = max(leads_to, key=lambda each: len(leads_to[each] & missing))
            targets = leads_to.pop(url)
            if targets & missing:
                missing -= targets
                self._follow_links_of(url)
        return sorted(missing)

    def _targets(self, sample: Sample) -> set[str]:
        targets = set()
        for link in sample.links:
            entry = self.site.find(link)
            targets.add(entry.url if entry else usable_url(link) or link)
        return targets - {sample.url}

    def _is_a_list(self, entry: Entry) -> bool:
        """Whether a page among site pages turned out to list others."""
        if not entry.was_read or self.plan.choice_of(entry).role != "facilities":
            return False
        return entry.read.is_a_list or not entry.read.sites

    def _is_named_as_a_list(self, url: str) -> bool:
        entry = self.site.find(url)
        if entry is None or entry.shape.language != self.plan.language or entry.shape.is_news:
            return False
        if entry.shape.is_of_sites and self.plan.choice_of(entry).role != "facilities":
            return True
        return bool(SITE_FOLDER.fullmatch(entry.slug) or words.DOWNLOADS_FOLDER.fullmatch(entry.slug))

    def _follow_links_of(self, url: str) -> None:
        """Make a page an index, with its whole group if its pages are alike."""
        entry = self.site.find(url)
        if entry is None:  # JSON
            self.plan.seed(url).gives_links = True
            return
        choice = self.plan.choice_of(entry)
        shape = entry.shape
        if entry in choice.taken and (choice.role == "index" or self._is_site_page(entry)):
            choice.gives_links = True
            return
        has_like_pages = shape.is_paging or shape.is_of_sites or len(choice.group.entries) > 1
        if choice.role or shape.is_flat or not has_like_pages:
            seed = self.plan.seed(entry.url)
            seed.gives_links = True
            seed.gives_sites |= entry in choice.taken and bool(entry.read.sites)
            self._take_like_pages(entry)
            return
        choice.take("index")
        choice.gives_links = True
        for unreached in self._link_to(choice.taken):
            self.plan.seed(unreached).gives_links = True

    def _is_site_page(self, entry: Entry) -> bool:
        return self.plan.choice_of(entry).role == "facilities" and bool(entry.read.sites)

    def _take_like_pages(self, entry: Entry) -> None:
        """Where a page such as /frankfurt has the link to its data sheet, so have the unread pages of other towns."""
        if not (entry.shape.is_flat and entry.read.sheet_labels and words.names_one_site(entry.slug)):
            return
        for other in self.plan.choice_of(entry).group.entries:
            if not other.sample and words.names_one_site(other.slug):
                self.plan.seed(other.url).gives_links = True
