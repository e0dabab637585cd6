"""Finds a page's suggestions, and adds to its records those that are accepted or need no review."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from dci_scrapy.assist.page_text import PageText, tokens_of
from dci_scrapy.assist.proposing import Proposing
from dci_scrapy.assist.question import Question, brief_for, is_worth_asking, question_about
from dci_scrapy.assist.reply import PointedRecord, Pointer, Refused, read_reply, write_reply
from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.extraction import Extraction
from dci_scrapy.extract.page import Page
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.page_types import is_index
from dci_scrapy.model.proposals import POINTED, Decision, Proposal
from dci_scrapy.model.record import Claim, Doubts, Record
from dci_scrapy.model.templates import ADDRESS_FIELDS, FIGURE_FIELDS

if TYPE_CHECKING:
    from dci_scrapy.assist.believing import Believed

_STREET_FIELDS = ("address", "postalCode")


class Given(NamedTuple):
    """All that bears on a page's suggestions, besides the page."""

    decisions: tuple[Decision, ...] = ()  # of its connector
    wants_question: bool = False  # there is a model, or the archive may have a reply
    reply: str | None = None  # to the page's question
    believed: str | None = None  # what was believed of the page when it was last read, as a reply


@dataclass(slots=True)
class Amended:
    """What a page gave besides its records."""

    question: Question | None = None  # set if the page is worth asking about, and no reply was given
    proposals: list[Proposal] = field(default_factory=list)
    believed: str | None = None
    refusals: list[Issue] = field(default_factory=list)


def amend(connector: Connector, page: Page, extraction: Extraction, given: Given) -> Amended:
    """Change the extraction's records in place. A failure here costs an issue, and changes none of them."""
    if not (extraction.suggestions or any(given)) or extraction.unreadable or extraction.soft_404:
        return Amended()
    try:
        return _Amending(connector, page, extraction, given).run()
    except Exception as error:
        message = f"Its suggestions could not be checked: {type(error).__name__}"
        return Amended(believed=given.believed, refusals=[Issue("model_check_failed", "warning", message, page.url)])


class _Amending:
    """The steps of `amend`, for one page."""

    def __init__(self, connector: Connector, page: Page, extraction: Extraction, given: Given) -> None:
        self.page = page
        self.extraction = extraction
        self.given = given
        self.text = PageText(page)
        self.brief = brief_for(connector, page, extraction)
        self.proposing = Proposing(connector, page, self.brief)
        self.done = Amended()
        self._restored: set[str] = set()  # keys
        kinds = self.brief.kinds if self.brief else ()
        self.records = [record for record in extraction.records if record.kind in kinds and not record.deleted]
        self.accepted = [decision for decision in given.decisions if decision.verdict == "accepted"]

    def run(self) -> Amended:
        self._restore_accepted_records()
        proposals = self._from_model() + self.proposing.near_misses(self.records, self.extraction.suggestions)
        by_id: dict[str, Proposal] = {}
        for proposal in map(self._under_decided_id, proposals):
            by_id.setdefault(proposal.id, proposal)
        still_stated = self._still_stated(by_id)
        by_id |= still_stated
        subjects = {each.key for each in self.records if each.doubts or len(self.records) == 1}
        for name, proposal in by_id.items():
            by_id[name] = proposal._replace(is_subject=proposal.key in subjects and proposal.kind != "project")

        rejected = {each.proposal.id for each in self.given.decisions if each.verdict == "rejected"}
        unreviewed = [each for each in by_id.values() if each.skips_review and each.id not in rejected]
        additions = self._additions(list(still_stated.values()), unreviewed)
        for proposal in unreviewed:
            if proposal.id not in additions:  # it waits for a person after all
                by_id[proposal.id] = proposal._replace(skips_review=False)
        self._add([(by_id[name], claims) for name, claims in additions.items()])
        self.done.proposals = list(by_id.values())
        return self.done

    def _from_model(self) -> list[Proposal]:
        brief, given = self.brief, self.given
        if brief is None or brief.assist == "off":
            return []
        if given.wants_question and given.reply is None and is_worth_asking(brief, self.text, self.extraction):
            self.done.question = question_about(brief, self.text)

        fresh = self._believe(given.reply)
        proposals = list(fresh.proposals) if fresh else []
        pointers = dict(fresh.pointers) if fresh else {}
        self.done.refusals = fresh.refusals if fresh else []
        # A model that is down, or that overlooks what it once found, must not cost a published value.
        earlier = self._believe(given.believed, is_recheck=True) if fresh is None or brief.assist == "publish" else None
        if earlier:
            filled = {(each.key, each.field) for each in proposals}
            proposals += [each for each in earlier.proposals if (each.key, each.field) not in filled]
            pointers = earlier.pointers | pointers
        if proposals:
            self.done.believed = _as_reply(proposals, pointers)
        return [proposal._replace(skips_review=brief.assist == "publish") for proposal in proposals]

    def _believe(self, reply: str | None, *, is_recheck: bool = False) -> "Believed | None":
        pointed = read_reply(reply) if reply else None
        if pointed is None or self.brief is None:
            return None
        from dci_scrapy.assist.believing import Believing  # slow to import, and only a model's users need it

        believing = Believing(self.proposing, self.brief, self.text, self.extraction)
        return believing.check(pointed, self.records, is_recheck=is_recheck)

    def _restore_accepted_records(self) -> None:
        """Begin again each record that exists only because a person accepted one of its values.

        It stands for as long as the page has its name, even if it no longer has that value.
        """
        for decision in self.accepted:
            former = decision.proposal.new_record
            if former is None or self.brief is None or former.kind not in self.brief.kinds:
                continue
            if self._record_of(decision) or not self._is_page_of(decision, former.get("name")):
                continue
            record = Record(former.kind, former.key, {"name": former.claims["name"]}, as_of=former.as_of)
            if "website" in former.claims:
                record.set("website", self.page.url, "url")
            self.records.append(record)
            self.proposing.new_keys.add(record.key)
            self._restored.add(record.key)

    def _is_page_of(self, decision: Decision, name: str) -> bool:
        """Tell whether this is the page that was decided on, or the same page at a new address."""
        if decision.document_id == self.page.doc.id:
            return bool(self.text.find(name))
        if decision.name is None or self.extraction.records or is_index(self.extraction.page_type):
            return False
        heading = " ".join(tokens_of(self.page.h1 or self.page.title))
        return f" {' '.join(tokens_of(name))} " in f" {heading} " and self._has_words(decision.proposal)

    def _record_of(self, decision: Decision) -> Record | None:
        for record in self.records:
            if decision.is_about(record.key, record.get("name")):
                return record
        return None

    def _has_words(self, proposal: Proposal) -> bool:
        return all(self.text.still_has(claim.quote) for claim in proposal.claims.values())

    def _under_decided_id(self, proposal: Proposal) -> Proposal:
        """Give a proposal the id of any decision about it, which may have been made under another key."""
        for decision in self.given.decisions:
            decided = decision.proposal
            is_same_value = decided.field == proposal.field and decided.claim.value == proposal.claim.value
            if is_same_value and decision.is_about(proposal.key, proposal.name):
                return proposal._replace(id=decided.id)
        return proposal

    def _still_stated(self, proposed: dict[str, Proposal]) -> dict[str, Proposal]:
        """Return the accepted proposals whose words the page still has, whether or not anything suggests them."""
        still_stated = {}
        for decision in self.accepted:
            decided = decision.proposal
            record = self._record_of(decision)
            if record is None:
                continue
            is_its_name = decided.field == "name" and record.key in self.proposing.new_keys
            if not (is_its_name or self.proposing.is_open(record, decided.field)):
                continue
            if self._has_words(decided):
                claims = decided.claims
            elif decided.id in proposed:  # the same value, in other words
                claims = proposed[decided.id].claims
            else:
                continue
            try:
                proposal = self.proposing.proposal(record, decided.field, claims, decided.by)
            except Refused:
                continue
            skips_review = decided.id in proposed and proposed[decided.id].skips_review
            still_stated[decided.id] = proposal._replace(id=decided.id, skips_review=skips_review)
        return still_stated

    def _additions(self, accepted: list[Proposal], unreviewed: list[Proposal]) -> dict[str, dict[str, Claim]]:
        """Choose the claims to publish, by proposal. Of two unreviewed values for one field, neither is."""
        additions = {proposal.id: proposal.accepted_claims() for proposal in accepted}
        rivals = Counter((proposal.key, proposal.field) for proposal in [*accepted, *unreviewed])
        for proposal in unreviewed:
            if rivals[proposal.key, proposal.field] == 1:
                additions[proposal.id] = proposal.claims
        return additions

    def _add(self, additions: list[tuple[Proposal, dict[str, Claim]]]) -> None:
        amended = {record.key: replace(record, claims=dict(record.claims)) for record in self.records}
        changed = set(self._restored)
        for proposal, claims in additions:
            record = amended[proposal.key]
            try:
                self.proposing.checked(record, claims)
            except Refused:  # it is at odds with one that was added before it
                continue
            add_claims(record, proposal, claims)
            changed.add(record.key)

        extraction = self.extraction
        new = [amended[key] for key in amended if key in changed and key in self.proposing.new_keys]
        extraction.records = [amended[each.key] if each.key in changed else each for each in extraction.records]
        for record in new:
            record.origin = self.proposing.origin
            extraction.records.append(record)
            extraction.off_topic = False


def add_claims(record: Record, proposal: Proposal, claims: dict[str, Claim]) -> None:
    """Add a proposal's claims. Those that no person has seen are noted for the check across pages."""
    if proposal.is_subject and claims[proposal.field].method == POINTED:
        record.doubts = _doubts_with(record, proposal)
    for name, claim in claims.items():
        if name == proposal.field or name not in record.claims:
            record.claims[name] = claim


def _doubts_with(record: Record, proposal: Proposal) -> Doubts:
    """Nothing but a model's word ties its reading to the site, so a template that repeats it is believed first."""
    doubts = record.doubts or Doubts({}, {}, {})
    if proposal.field in FIGURE_FIELDS:
        return doubts._replace(loose=doubts.loose | {proposal.field: proposal.claim.value})
    if proposal.field not in _STREET_FIELDS or any(map(record.get, _STREET_FIELDS)):
        return doubts
    place = {name: claim for name, claim in record.claims.items() if name in ADDRESS_FIELDS}
    stated = {name: claim for name, claim in place.items() if claim.method != POINTED}
    return doubts._replace(loose=doubts.loose | {"address": proposal.claim.value}, fallback=doubts.fallback | stated)


def _as_reply(proposals: list[Proposal], pointers: dict[str, list[Pointer]]) -> str:
    """Write the shortest reply that would give these proposals again."""
    records: dict[str, PointedRecord] = {}
    for proposal in proposals:
        record = records.setdefault(proposal.key, PointedRecord(proposal.kind, []))
        record.pointers.extend([each for each in pointers[proposal.id] if each not in record.pointers])
    return write_reply(records.values())
