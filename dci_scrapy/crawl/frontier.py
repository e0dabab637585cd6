"""Which pages a run fetches, which it reads from the archive, and which it withdraws."""

import heapq
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice

from dci_scrapy.crawl import due
from dci_scrapy.crawl.documents import DocumentReader
from dci_scrapy.crawl.listing import ListedUrl, Listing, usable_url
from dci_scrapy.crawl.ownership import OwnSites
from dci_scrapy.crawl.run import Run
from dci_scrapy.index import scheduling
from dci_scrapy.index.scheduling import ABANDONED, DETOUR, LONG_AGO
from dci_scrapy.model import events
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.staged import Coverage
from dci_scrapy.model.state import USUAL_PRIORITY, DocumentState

BY_NAME = "asked for by name"
UNLISTED_KEPT = timedelta(days=180)  # for a page that still answers
SIBLINGS_REREAD = 25
EARLY_SHARE = 0.05  # of its interval, by which a page may be fetched early
_FILTERED_BY_RULES = ("sitemap", "feed", "link")  # ways of being found to which include and exclude apply


class Frontier:
    """Decides from the listing and the documents' states what a run of a website does."""

    def __init__(self, run: Run, document_reader: DocumentReader) -> None:
        self.run = run
        self.document_reader = document_reader
        self.documents = run.documents
        self.listing = Listing(run.connector, run.documents.known_spelling)
        self.own_sites = OwnSites(run.connector)
        self._listed: dict[str, str | None] = {}  # document → the lastmod that its listing gives
        self._taken: set[str] = set()  # documents that this run has asked for or read
        self._unwanted: set[str] = set()
        self._probed_groups: set[str] = set()
        self._coverage = Coverage()

    def lastmod(self, name: str) -> str | None:
        return self._listed.get(name)

    def mark_taken(self, name: str) -> None:
        self._taken.add(name)

    def should_discover(self) -> bool:
        """Whether to read the sitemaps, feeds and index pages. Only a timer's run may skip them."""
        run = self.run
        state = run.state
        if not run.options.due or state.config_digest != run.config_digest or state.health != "ok":
            return True
        if state.discovered_at is None or scheduling.ran_ahead(state, run.started_at):
            return True
        discovery_at = due.next_discovery(run.connector, state.discovered_at)
        return discovery_at is not None and discovery_at <= run.started_at

    def enlist(self, url: str, found: ListedUrl) -> DocumentState:
        """Brings a document's group and hints up to date with the listing."""
        state = self.documents.track(url)
        self._listed[state.id] = found.lastmod
        return self.documents.apply(state.id, self._listed_event(url, found))

    def close_listing(self, missing_listings: str | None) -> None:
        """Notes which known pages the listing has dropped. An empty or broken listing proves nothing."""
        self._list_redirect_targets()
        complete = self.listing.whole and self._listing_has_pages()
        self._coverage = Coverage(discovered=True, complete=complete, missing_listings=missing_listings)
        if not complete:
            return
        for state in self.documents:
            if state.id not in self._listed:
                self.documents.apply(state.id, events.Unlisted(check_now=not self.run.source.is_story(state)))

    def to_fetch(self) -> list[DocumentState]:
        """Returns what is new or due, the most wanted first, up to the run's cap."""
        run = self.run
        self._unwanted = {state.id for state in self.documents if self._is_unwanted(state)}
        wanted = [state.id for state in self._open() if self._is_due(state) and not self._spare_credits(state)]
        cap = min(run.connector.discovery.max_urls_per_run, run.options.limit or len(wanted))
        truncated = len(wanted) > cap and not run.options.limit
        if truncated:
            message = f"{len(wanted) - cap} due pages wait for the next run, as maxUrlsPerRun is {cap}"
            run.report(Issue("run_capped", "info", message))

        chosen = heapq.nsmallest(cap, (self.documents[name] for name in wanted), key=_urgency)
        self._taken.update(state.id for state in chosen)
        resting = sum(state.outcome == "ok" and state.id not in self._taken for state in self.documents)
        self._coverage = self._coverage._replace(truncated=truncated, resting=resting)
        return chosen

    def to_reread(self) -> list[DocumentState]:
        """Returns the pages whose archived body is not what is published, or was read by other rules."""
        limit = self.run.options.limit
        room = max(0, limit - len(self._taken)) if limit else None
        chosen = list(islice(filter(self._is_unpublished, self._open()), room))
        self._taken.update(state.id for state in chosen)
        return chosen

    def siblings(self, name: str) -> list[DocumentState]:
        """Returns pages to fetch again because one like them now says less, so that a redesign shows whole."""
        state = self.documents[name]
        if self.run.options.limited or self.run.source.is_story(state) or state.group in self._probed_groups:
            return []
        self._probed_groups.add(state.group)
        alike = [other for other in self._open() if other.group == state.group and _is_sound(other)]
        chosen = heapq.nsmallest(SIBLINGS_REREAD, alike, key=_urgency)
        self._taken.update(other.id for other in chosen)
        return chosen

    def settle(self) -> Coverage:
        """Stages the withdrawals that the evidence supports, and says how much of the site the run saw."""
        self._note_abandoned_targets()
        next_check = None
        for state in self.documents:
            if state.published_body or (state.outcome == ABANDONED and state.body_hash):
                self._stage_departure(state)
            if state.id in self._unwanted:
                continue
            check = self._next_check(state)
            if check and (next_check is None or check < next_check):
                next_check = check
        return self._coverage._replace(next_check=next_check)

    def _listed_event(self, url: str, found: ListedUrl) -> events.Listed:
        """Returns a listed page's settings: a seed's own, or else those of the first `classify` rule that fits."""
        group = "default"
        page_type = None
        min_level = None
        priority = USUAL_PRIORITY

        rule = self.listing.classify(url)
        if rule:
            group = rule.group
            page_type = rule.page_type
            min_level = rule.min_level
            if rule.priority is not None:
                priority = rule.priority

        seed = found.seed
        if seed:
            if seed.group != "seed" or not rule:
                group = seed.group
            page_type = seed.page_type or page_type
            min_level = seed.min_level or min_level
        return events.Listed(found.by, group, page_type, priority, min_level, found.hints or None)

    def _list_redirect_targets(self) -> None:
        """Counts the pages to which listed ones redirect as listed too."""
        redirected = [name for name in self._listed if self.documents[name].moved_to]
        for name in redirected:
            lastmod = self._listed[name]
            self._listed[name] = None  # it speaks of the page at the end of the redirect
            for target in self.documents.trail(self.documents[name])[1:]:
                self._listed.setdefault(target.id, lastmod)

    def _listing_has_pages(self) -> bool:
        """Whether discovery found anything. Seeds count only where the connector has nothing else."""
        rules = self.run.connector.discovery
        if rules.sitemap or rules.rss or rules.follow:
            return any(not found.seed for found in self.listing.found.values())
        return bool(self.listing.found)

    def _note_abandoned_targets(self) -> None:
        """Finds the pages that were known only as the end of a redirect, which has now been lifted."""
        reached = [state for state in self.documents if state.via]
        if not reached:
            return
        pointed_at = {state.moved_to for state in self.documents if state.listed and state.outcome != ABANDONED}
        for state in reached:
            source = self.documents.at(state.via or "")
            if source is None or state.id in pointed_at or not (state.body_hash or state.published_body):
                continue
            trail = self.documents.trail(source)
            home = trail[-1]
            if state in trail or home.outcome != "ok" or home.gave != "records":
                continue
            seen_since = (home.attempted_at or LONG_AGO) > (state.attempted_at or LONG_AGO)
            if state.outcome != ABANDONED or seen_since:
                self.documents.apply(state.id, events.Abandoned(home.id))

    def _stage_departure(self, state: DocumentState) -> None:
        """Withdraws a page's records if it is gone, or if the page to which it redirects now gives them."""
        home = state
        if state.moved_to:
            home = self.documents.trail(state)[-1]
        home_id = home.id if home.id != state.id else None

        is_dropped = self._coverage.complete and state.id in self._unwanted and self._is_unwanted(state)
        is_gone = is_dropped or state.is_given_up
        home_has_records = home.published_shape or home.gave == "records"
        if is_gone and not self.run.source.is_story(state):
            self.document_reader.withdraw(state, "gone", home_id)
        elif home_id and home_has_records:
            self.document_reader.withdraw(state, "moved", home_id)

    def _open(self) -> Iterator[DocumentState]:
        """Yields the documents that this run may still take."""
        group = self.run.options.group
        for state in self.documents:
            if state.id not in self._taken and state.id not in self._unwanted and group in (None, state.group):
                yield state

    def _is_unwanted(self, state: DocumentState) -> bool:
        """Whether the page is no part of the source any more, even if it still answers."""
        is_story = self.run.source.is_story(state)
        if state.via and not is_story and not self.own_sites.include(state.url):
            return True  # a redirect has led off the company's websites
        if state.id in self._listed:
            return False
        if self._is_filtered_out(state):
            return True
        if state.listed:
            return False

        needs_a_listing = not is_story and state.found_by != BY_NAME
        if needs_a_listing and self._is_long_unlisted(state):
            return True
        if self._has_listed_redirect(state):
            return False  # one odd reply may have interrupted the redirect that leads here
        if self.run.source.refresh_mode == "snapshot":
            return True
        if not (needs_a_listing and self._coverage.complete):
            return False
        return not self._is_still_asked_for(state)

    def _is_filtered_out(self, state: DocumentState) -> bool:
        """Whether today's `include` and `exclude` would keep the page out."""
        if not (state.found_by or "").startswith(_FILTERED_BY_RULES):
            return False
        return not self.listing.wants(state.via or state.url) and not self.listing.too_slow

    def _is_long_unlisted(self, state: DocumentState) -> bool:
        if state.unlisted_at is None:
            return False
        return self.run.started_at - state.unlisted_at >= UNLISTED_KEPT

    def _has_listed_redirect(self, state: DocumentState) -> bool:
        """Whether the page was reached from another that is still listed."""
        if not state.via:
            return False
        source = self.documents.at(state.via)
        return source is not None and source.listed

    def _is_still_asked_for(self, state: DocumentState) -> bool:
        """Whether the YAML still has the seed, the sitemap or the `follow` rule that found an unlisted page."""
        how, _, where = (state.found_by or "").partition(" ")
        connector = self.run.connector
        sitemaps = connector.discovery.sitemap
        if how == "seed" or not self.own_sites.include(state.url):
            return False
        if how == "link":
            return self.listing.follows(state.via or state.url)
        if how != "sitemap" or sitemaps is True or self.listing.has_sitemap_index:
            return True
        return any(usable_url(connector.absolute(url)) == where for url in sitemaps or [])

    def _is_unpublished(self, state: DocumentState) -> bool:
        """Whether reading the archived body again could change what is published."""
        if not state.body_hash or state.moved_to:
            return False
        if state.gone and not self.run.source.is_story(state):
            return False
        if self.run.assistant.awaits_model(state):
            return True
        if state.withheld and self.run.options.accept_losses:
            return True
        return not state.is_published(self.run.version)

    def _is_due(self, state: DocumentState) -> bool:
        """Whether this run should fetch the page, for its age or for a sign of change."""
        run = self.run
        if state.outcome == ABANDONED:
            return False
        if self._is_due_by_time(state):
            return True
        if scheduling.is_leaving(state) and not run.source.is_story(state):
            return self._coverage.discovered
        is_announced = scheduling.announces_change(state, self.lastmod(state.id))
        if state.is_given_up:
            return state.listed and (is_announced or run.options.force)
        if state.moved_to:
            return state.listed and self._is_redirect_due(state)
        is_reconfigured = state.outcome != "ok" and not state.gone and run.state.config_digest != run.config_digest
        return is_announced or run.options.full or is_reconfigured

    def _is_redirect_due(self, state: DocumentState) -> bool:
        """Whether to ask for a URL that redirects. While its target is well, that is asked for instead."""
        options = self.run.options
        target = self.documents.trail(state)[-1]
        is_unsure = state.outcome == DETOUR or state.published_body or not _is_sound(target)
        if not is_unsure:
            return options.force
        return options.full or self._is_due_by_time(target)

    def _spare_credits(self, state: DocumentState) -> bool:
        """Takes the sitemap's word, if it has one, that a page which may cost credits is unchanged."""
        if not (scheduling.is_rendered(state) and state.outcome == "ok" and state.is_published(self.run.version)):
            return False
        lastmod = self.lastmod(state.id)
        if self.run.options.full or scheduling.starts_afresh(state) or not scheduling.is_vouched_for(state, lastmod):
            return False
        self.document_reader.unchanged(self.documents.apply(state.id, events.Vouched(lastmod)))
        return True

    def _is_due_by_time(self, state: DocumentState) -> bool:
        check = self._next_check(state)
        if check is None:
            return False
        if check <= self.run.started_at:
            return True
        # A page that is nearly due goes now, or a daily run would meet a daily page only every other day.
        interval = self.run.source.interval(state) or timedelta()
        waited = check - (state.attempted_at or check)
        return check <= self.run.started_at + min(interval, waited) * EARLY_SHARE

    def _next_check(self, state: DocumentState) -> datetime | None:
        source = self.run.source
        return scheduling.next_check(state, source.interval(state), story=source.is_story(state))


def _urgency(state: DocumentState) -> tuple[int, bool, datetime]:
    """Sorts by priority, then new pages before known ones, then the longest unchecked first."""
    return state.priority, bool(state.attempts), state.attempted_at or LONG_AGO


def _is_sound(state: DocumentState) -> bool:
    """Whether the page is listed, answers at its own URL, and has published records."""
    return state.outcome == "ok" and state.listed and bool(state.published_shape) and not state.moved_to
