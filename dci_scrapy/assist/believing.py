"""Takes a model's reply through every check, and places what is believed on the page's records."""

from collections import Counter
from dataclasses import dataclass, field

from dci_scrapy.assist import objections
from dci_scrapy.assist.figures import size_of
from dci_scrapy.assist.page_text import PageText, tokens_of
from dci_scrapy.assist.proposing import Proposing
from dci_scrapy.assist.question import Brief
from dci_scrapy.assist.reply import PointedRecord, Pointer, Refused
from dci_scrapy.assist.values import PointerReader, ReadValue
from dci_scrapy.config.extractors import FIELD_ALIASES
from dci_scrapy.extract.extraction import Extraction
from dci_scrapy.extract.keys import full_key
from dci_scrapy.model.issue import Issue
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.kinds.sites import HEADLINE_POWER
from dci_scrapy.model.proposals import POINTED, Proposal
from dci_scrapy.model.record import Claim, Record
from dci_scrapy.model.rights import FACT_MAX, shorten
from dci_scrapy.reading.sites import keys
from dci_scrapy.reading.stories.page_text import read_story
from dci_scrapy.text.urls import url_fingerprint

_NAME_METHOD = "model:name"  # of the name that a new record takes with any accepted value
_NAMING = ("name", "code")
_MOST_PROJECTS = 3  # so that a story's quotes stay a small part of it
_MOST_RIVALS = 3  # values of one field
_WORDS_SHOWN = 40  # characters
_STAGES = {"potential": "full_build"}


@dataclass(slots=True)
class Believed:
    """What came of a reply."""

    proposals: list[Proposal] = field(default_factory=list)
    pointers: dict[str, list[Pointer]] = field(default_factory=dict)  # that give each proposal, by its id
    refusals: list[Issue] = field(default_factory=list)


class Believing:
    """Checks one reply about one page."""

    def __init__(self, proposing: Proposing, brief: Brief, text: PageText, extraction: Extraction) -> None:
        self.proposing = proposing
        self.connector = proposing.connector
        self.brief = brief
        self.page = text.page
        self.extraction = extraction
        self.reader = PointerReader(self.connector, text)
        self.found = Believed()
        self._placed: list[Record] = []  # those that a record of the reply is about

    def check(self, reply: list[PointedRecord], records: list[Record], *, is_recheck: bool = False) -> Believed:
        """`records` are the page's sites or projects. Any that the reply adds is appended to them.

        With `is_recheck` the reply was believed before, so its records need no more than their names.
        """
        on_page = []
        for pointed in reply:
            kind = pointed.kind if pointed.kind in self.brief.kinds else self.brief.kinds[0]
            reads = self._read_all(pointed.pointers, self.brief.kinds[-1])
            if reads:
                on_page.append((kind, reads))
        if self.brief.is_story:
            del on_page[_MOST_PROJECTS:]

        for kind, reads in on_page:
            record = self._record_for(reads, kind, records, is_alone=len(on_page) == 1)
            if record is None:
                for read in reads:
                    self._refuse(read.pointer, Refused("no_site", "nothing says which site it belongs to"))
                continue
            proposals = self._propose_all(record, reads)
            if record not in records:
                if not is_recheck and all(each.field in _NAMING for each in proposals):
                    self._refuse(reads[0].pointer, Refused("no_site", "a name alone does not make a site"))
                    continue
                records.append(record)
            self._placed.append(record)
            self.found.proposals += proposals
        return self.found

    def _read_all(self, pointers: list[Pointer], kind: str) -> list[ReadValue]:
        reads = []
        for pointer in pointers:
            pointer = pointer._replace(field=FIELD_ALIASES.get(pointer.field, pointer.field))
            try:
                if pointer.field not in self.brief.fields:
                    raise Refused("unknown_field", "a model may not fill that field")
                reads.append(self.reader.read(pointer, kind))
            except Refused as refusal:
                self._refuse(pointer, refusal)
        return reads

    def _record_for(self, reads: list[ReadValue], kind: str, records: list[Record], *, is_alone: bool) -> Record | None:
        """Return the record that these values are about, which may be a new one."""
        name = next((read.claim for read in reads if read.pointer.field == "name"), None)
        names = [read.claim.value for read in reads if read.pointer.field in _NAMING]
        same = [record for record in records if _is_called(record, names)]
        if same:
            return same[0]
        alike = [record for record in records if any(_may_name(each, record) for each in names)]
        unclaimed = [record for record in alike if record not in self._placed]
        if len(unclaimed) == 1:
            return unclaimed[0]

        is_in_title = name is not None and _holds(f"{self.page.title} {self.page.h1}", name.value)
        is_subject = is_alone and (name is None or is_in_title or self.brief.is_story or not records)
        if is_subject and records:
            has_one_subject = len(records) == 1 or records[0].kind == "campus"
            return records[0] if has_one_subject else None
        if name is None and not is_subject:
            return None
        return self._new_record(kind, name or self._name_from_heading(), is_subject=is_subject)

    def _name_from_heading(self) -> Claim:
        heading = shorten(self.page.h1 or self.page.title, FACT_MAX)
        return Claim(heading, _NAME_METHOD, heading, "moderate", None, "inferred")

    def _new_record(self, kind: str, name: Claim, *, is_subject: bool) -> Record | None:
        """Begin a record, under the key that a reader would give it. None if the name cannot be a site's."""
        if self.brief.is_story:
            identity = f"project/{url_fingerprint(self.page.url)}"
            identity += "" if is_subject else f"/{keys.slug(name.value)}"
        else:
            identity = keys.page_identity(self.page) if is_subject else keys.slug(name.value)
        key = full_key(self.connector.namespace, identity)
        record = Record(kind, key, {"name": name._replace(method=_NAME_METHOD)})
        if self.brief.is_story:
            record.as_of = read_story(self.page).published
        else:
            record.set("website", self.page.url, "url")
        try:
            self.proposing.checked(record, {})
        except Refused:
            return None
        if any(other.key == record.key for other in self.extraction.records):
            return None
        self.proposing.new_keys.add(record.key)
        return record

    def _propose_all(self, record: Record, reads: list[ReadValue]) -> list[Proposal]:
        proposals = []
        first: dict[str, ReadValue] = {}
        for read in reads:
            first.setdefault(read.pointer.field, read)
        naming = [first[name].pointer for name in _NAMING if name in first]
        rivals: Counter[str] = Counter()
        for read in reads:
            name = read.pointer.field
            if rivals[name] >= _MOST_RIVALS or (name == "lng" and "lat" in first):
                continue
            try:
                proposal = self._propose(record, read, first)
            except Refused as refusal:
                self._refuse(read.pointer, refusal)
                continue
            if proposal:
                rivals[name] += 1
                proposals.append(proposal)
                pin = [first["lng"].pointer] if name == "lat" else []
                self.found.pointers[proposal.id] = [*naming, read.pointer, *pin]
        return proposals

    def _propose(self, record: Record, read: ReadValue, first: dict[str, ReadValue]) -> Proposal | None:
        """Return None for a value that the record has already."""
        name, claim = read.pointer.field, read.claim
        if name not in KINDS[record.kind]:
            raise Refused("unknown_field", f"a {record.kind} has no such field")
        is_new = record.key in self.proposing.new_keys
        claims = self._with_companions(record, read, first)
        is_its_name = is_new and name == "name" and record.get("name") == claim.value
        if not (is_its_name or self.proposing.is_open(record, name)):
            if name == "name" or self.proposing.normalized(record).get(name) == claim.value:
                return None
            raise Refused("already_stated", "a reader or a rule has settled that field")

        objections.check_against_engine(name, claim, "" if is_new else record.key, self.extraction.candidates)
        self._refuse_second_use(record, name, claim)
        return self.proposing.proposal(record, name, claims, "model")

    def _with_companions(self, record: Record, read: ReadValue, first: dict[str, ReadValue]) -> dict[str, Claim]:
        """Return a claim with those that must be published beside it."""
        name, claim = read.pointer.field, read.claim
        claims = {name: claim}
        if name in ("lat", "lng"):
            if name == "lng" or "lng" not in first:
                raise Refused("unreadable", "a pin needs both of its coordinates")
            claims["lng"] = first["lng"].claim
        elif name == "investment" and claim.value["currency"] == "USD":
            claims["investmentUsd"] = claim._replace(value=claim.value["amount"])
        elif read.stage and record.claims.keys().isdisjoint((*HEADLINE_POWER, "capacityStage")):
            claims["capacityStage"] = Claim(_STAGES.get(read.stage, read.stage), POINTED, claim.quote, "moderate")
        return claims

    def _refuse_second_use(self, record: Record, name: str, claim: Claim) -> None:
        """Refuse a site's name as its address, and a figure that a reader has put in another field."""
        # A site may be named after its address, as "60 Hudson Street" is.
        if name == "address" and _holds(record.get("name") or "", claim.value) and not claim.value[0].isdecimal():
            raise Refused("other_field", "the same words are already its name")
        size = size_of(name, claim.value)
        if size is None or not self.reader.is_known_language:
            return
        for other, stated in record.claims.items():
            if size_of(other, stated.value) == size and _resembles(claim.quote, stated.quote):
                raise Refused("other_field", f"the same words are already its {other}")

    def _refuse(self, pointer: Pointer, refusal: Refused) -> None:
        """Note a refusal. It shows a few of the model's words, unless they may be a publisher's."""
        name = pointer.field if pointer.field in self.brief.fields else None
        words = "" if self.connector.kind == "news" else f" {pointer.words[:_WORDS_SHOWN]!r}"
        message = f"The model's {name or 'value'}{words} is refused: {refusal.why}"
        self.found.refusals.append(Issue(f"model_{refusal.reason}", "info", message, self.page.url, field=name))


def _is_called(record: Record, names: list[str]) -> bool:
    own = [tokens_of(str(record.get(name))) for name in _NAMING if record.get(name)]
    return any(tokens_of(name) in own for name in names)


def _may_name(name: str, record: Record) -> bool:
    """Tell whether a name is a longer or a shorter form of a record's. "Ashburn 2" is not one of "Ashburn"."""
    code = " ".join(tokens_of(record.get("code") or ""))
    if code and f" {' '.join(tokens_of(name))}".endswith(f" {code}"):
        return True
    own = record.get("name") or ""
    numbers = {token for token in tokens_of(name) if token.isdecimal()}
    return _resembles(name, own) and numbers <= set(tokens_of(own))


def _holds(text: str, part: str) -> bool:
    return set(tokens_of(part)) <= set(tokens_of(text))


def _resembles(one: str, other: str) -> bool:
    """Tell whether all the words of either text are in the other."""
    return bool(other) and (_holds(one, other) or _holds(other, one))
