"""Which pages a run fetches, which it reads from the archive, and which it withdraws."""

from datetime import datetime, timedelta
from functools import cache
from itertools import islice
from typing import Literal

from dci_scrapy.crawl import due
from dci_scrapy.crawl.documents import Intake
from dci_scrapy.crawl.listing import Found, Listing
from dci_scrapy.crawl.run import Run
from dci_scrapy.index import scheduling
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.state import USUAL_PRIORITY, DocumentState

SIBLINGS_REREAD = 25
_FILTERED = ("sitemap", "feed", "link")  # ways of being found to which include and exclude apply


class Frontier:
    def __init__(self, run: Run, intake: Intake) -> None:
        self.run = run
        self.intake = intake
        self.listing = Listing(run.connector)
        self.taken: set[str] = set()  # ids of the documents that this run has asked for or read
        self.lastmods: dict[str, str] = {}
        self._listed: set[str] = set()
        self._unwanted: set[str] = set()
        self._probed_groups: set[str] = set()
        self._interval = cache(run.connector.interval)
        self._horizon = cache(self._horizon_of)

    def should_discover(self) -> bool:
        run = self.run
        if not run.options.due or run.state.config_digest != run.config_digest or not run.state.discovered_at:
            return True
        discovery_at = due.next_discovery(run.connector, run.state.discovered_at)
        return bool(run.state.consecutive_failures or (discovery_at and discovery_at <= run.started_at))

    def enlist(self, url: str, found: Found) -> DocumentState:
        """Brings a document's group and hints up to date with the listing."""
        tracked = self.intake.track(url)
        self._listed.add(tracked.id)
        if found.lastmod:
            self.lastmods[tracked.id] = found.lastmod
        rule, seed = self.listing.classify(url), found.seed
        group = seed.group if seed and (seed.group != "seed" or not rule) else rule.group if rule else "default"
        page_type = (seed and seed.page_type) or (rule and rule.page_type) or None
        min_level = (seed and seed.min_level) or (rule and rule.min_level) or None
        priority = rule.priority if rule and rule.priority is not None else USUAL_PRIORITY
        meta = found.hints or tracked.meta
        known = (tracked.group, tracked.page_type, tracked.priority, tracked.min_level, tracked.meta)
        if known == (group, page_type, priority, min_level, meta) and tracked.listed and tracked.found_by:
            return tracked
        if (page_type, meta) != (tracked.page_type, tracked.meta):
            tracked.published_version = None  # parsers see these hints, so what they read may change
        if not tracked.listed and (tracked.gone or not tracked.body_hash):
            tracked.gone, tracked.attempted_at = 0, None  # listed anew
        tracked.group, tracked.page_type, tracked.priority = group, page_type, priority
        tracked.min_level, tracked.meta, tracked.listed, tracked.found_by = min_level, meta, True, found.by
        self.run.journal.save(tracked)
        return tracked

    def close_listing(self) -> None:
        """Notes which known pages the listing has dropped. An empty or broken listing proves nothing."""
        run, rules = self.run, self.run.connector.discovery
        following = [name for name in self._listed if run.documents[name].moved_to]
        while following:
            name = following.pop()
            target = run.documents.get(run.documents[name].moved_to or "")
            if target and target.id not in self._listed:
                self._listed.add(target.id)
                following.append(target.id)
                if name in self.lastmods:
                    self.lastmods[target.id] = self.lastmods.pop(name)
        only_seeds = not (rules.sitemap or rules.rss or rules.follow)
        run.complete = self.listing.whole and any(only_seeds or not found.seed for found in self.listing.found.values())
        for tracked in run.documents.values():
            if tracked.listed and run.complete and tracked.id not in self._listed:
                tracked.listed = False
                if not run.is_story(tracked):
                    tracked.attempted_at = None  # due until it has been looked at
                run.journal.save(tracked)

    def to_fetch(self) -> list[DocumentState]:
        """What is new or due, the most wanted first, up to the run's cap."""
        run = self.run
        self._unwanted = {tracked.id for tracked in run.documents.values() if self._is_filtered_out(tracked)}
        wanted = [tracked for tracked in self._open() if self._is_due(tracked) and not self._spare_credits(tracked)]
        wanted.sort(key=lambda each: (each.priority, bool(each.attempts), each.attempted_at or scheduling.LONG_AGO))
        cap = min(run.connector.discovery.max_urls_per_run, run.options.limit or len(wanted))
        if len(wanted) > cap and not run.options.limit:
            run.truncated = True
            message = f"{len(wanted) - cap} due pages wait for the next run, as maxUrlsPerRun is {cap}"
            run.report(Issue("run_capped", "info", message))
        self.taken.update(tracked.id for tracked in wanted[:cap])
        run.signs.resting = sum(each.outcome == "ok" and each.id not in self.taken for each in run.documents.values())
        return wanted[:cap]

    def unpublished(self) -> list[DocumentState]:
        """Pages whose archived body is not what is published, or was read by other rules."""
        waiting = (
            tracked
            for tracked in self._open()
            if tracked.body_hash and not (tracked.gone or tracked.moved_to)
            if not tracked.is_published(self.run.version) or (tracked.withheld and self.run.options.accept_losses)
        )
        limit = self.run.options.limit
        return list(islice(waiting, limit and max(0, limit - len(self.taken))))

    def siblings(self, tracked: DocumentState) -> list[DocumentState]:
        """Pages to read again, once a run, because one like them now says less: has the whole site changed?"""
        if self.run.options.limited or self.run.is_story(tracked) or tracked.group in self._probed_groups:
            return []
        self._probed_groups.add(tracked.group)
        alike = [
            other
            for other in self.run.documents.values()
            if other.group == tracked.group and other.published_shape and other.id not in self.taken
            if other.outcome == "ok" and other.listed and not other.moved_to
        ]
        chosen = sorted(alike, key=lambda other: other.attempted_at or scheduling.LONG_AGO)[:SIBLINGS_REREAD]
        self.taken.update(other.id for other in chosen)
        return chosen

    def settle(self) -> None:
        """Stages the withdrawals that the evidence supports, and notes when the next page is due."""
        run = self.run
        for tracked in run.documents.values():
            if tracked.published_body and (action := self._departure(tracked)):
                self.intake.withdraw(tracked, action)
        checks = (self._next_check(tracked) for tracked in run.documents.values() if tracked.id not in self._unwanted)
        run.next_check = min(filter(None, checks), default=None)

    def _departure(self, tracked: DocumentState) -> Literal["gone", "moved"] | None:
        run = self.run
        target = run.documents.get(tracked.moved_to or "")
        if target and not (target.published_shape or target.id in self.intake.productive):
            return None  # the page has moved, and at its new place yields nothing
        dropped = run.complete and tracked.id in self._unwanted
        if (dropped or scheduling.is_quarantined(tracked)) and not run.is_story(tracked):
            return "gone"
        return "moved" if target else None

    def _open(self) -> list[DocumentState]:
        group, closed = self.run.options.group, self.taken | self._unwanted
        return [each for each in self.run.documents.values() if each.id not in closed and group in (None, each.group)]

    def _is_filtered_out(self, tracked: DocumentState) -> bool:
        if tracked.id in self._listed:
            return False
        if self.run.refresh_mode == "snapshot" and not tracked.listed:
            return True
        filtered = (tracked.found_by or "").startswith(_FILTERED)
        return filtered and not self.listing.wants(tracked.via or tracked.url) and not self.listing.too_slow

    def _is_due(self, tracked: DocumentState) -> bool:
        run = self.run
        changed = scheduling.announces_change(tracked, self.lastmods.get(tracked.id))
        if scheduling.is_doubted(tracked) and not run.is_story(tracked):
            return run.discovering or self._is_due_by_time(tracked)
        if scheduling.is_quarantined(tracked):
            return changed and tracked.listed
        if target := run.documents.get(tracked.moved_to or ""):
            # While its target is well, that is asked for in its place.
            unsure = tracked.published_body or target.outcome != "ok" or not target.published_shape
            asked = tracked.listed and (
                run.options.force or (unsure and (run.options.full or self._is_due_by_time(target)))
            )
            return bool(asked) or self._is_due_by_time(tracked)
        reconfigured = tracked.outcome != "ok" and not tracked.gone and run.state.config_digest != run.config_digest
        return changed or run.options.full or reconfigured or self._is_due_by_time(tracked)

    def _spare_credits(self, tracked: DocumentState) -> bool:
        """For a page that may cost credits, the sitemap's word that it is unchanged serves as the check."""
        lastmod = self.lastmods.get(tracked.id)
        costly = (tracked.level or 1) >= scheduling.RENDERED_LEVEL and tracked.outcome == "ok" and tracked.body_hash
        if not costly or self.run.options.full or scheduling.starts_afresh(tracked):
            return False
        if vouched_for := scheduling.is_vouched_for(tracked, lastmod):
            scheduling.note_answer(tracked, self.run.started_at, changed=False, lastmod=lastmod)
            self.run.journal.save(tracked)
            if tracked.is_published(self.run.version):
                self.intake.unchanged(tracked)
        return vouched_for

    def _is_due_by_time(self, tracked: DocumentState) -> bool:
        check = self._next_check(tracked)
        return check is not None and check <= self._horizon(tracked.group)

    def _horizon_of(self, group: str) -> datetime:
        """A page that is nearly due goes now, or a daily run would meet a daily page only every other day."""
        return self.run.started_at + (self._interval(group) or timedelta()) / 20

    def _next_check(self, tracked: DocumentState) -> datetime | None:
        return scheduling.next_check(tracked, self._interval(tracked.group), story=self.run.is_story(tracked))
