"""Lists suggested values, and accepts or rejects one at once, or takes that back."""

from collections import defaultdict
from typing import TYPE_CHECKING, Any, Literal

from sqlalchemy import Connection

from dci_scrapy import clock
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.proposals import Decision, Proposal, Verdict
from dci_scrapy.ops.match_review import local_author
from dci_scrapy.publish.snapshot_writer import SnapshotWriter, publishing
from dci_scrapy.publish.suggestions import repeated_by_template, republish
from dci_scrapy.publish.upkeep import bring_up_to_date
from dci_scrapy.query.index_view import IndexView
from dci_scrapy.store import documents, leases, records, runs, suggestions
from dci_scrapy.store.suggestions import DecidedSuggestion, StoredSuggestion

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

Json = dict[str, Any]
State = Literal["waiting", "published", "accepted", "rejected"]


def waiting(index: IndexView, limit: int | None = None) -> list[Json]:
    """Returns the suggestions that wait for a person, the most megawatts first."""
    return in_state(index, "waiting")[:limit]


def in_state(index: IndexView, state: State, connector: str | None = None) -> list[Json]:
    """Returns the suggestions in one state. The `published` ones skipped review, by `assist: publish`."""
    listing = _Listing(index, connector)
    if state in ("accepted", "rejected"):
        made = [each for each in listing.decisions.values() if each.decision.verdict == state]
        return [listing.decided_row(each) for each in made]
    chosen = [each for each in listing.open_to_decision() if each.proposal.skips_review == (state == "published")]
    chosen.sort(key=lambda each: (-_megawatts(each.proposal), -listing.record_megawatts(each)))
    return [listing.row(each.proposal, each.connector, each.url, state) for each in chosen]


def accept(settings: "BaseSettings", suggestion_id: str, author: str | None = None) -> Json:
    """Publishes a suggestion, for as long as its page has its words."""
    return _settle(settings, suggestion_id, "accepted", author)


def reject(settings: "BaseSettings", suggestion_id: str, author: str | None = None) -> Json:
    """Keeps a suggestion out for good, and withdraws it if it is published."""
    return _settle(settings, suggestion_id, "rejected", author)


def undo(settings: "BaseSettings", suggestion_id: str, author: str | None = None) -> Json:
    """Takes back the decision about a suggestion. Nothing of it is kept, so neither is the author."""
    return _settle(settings, suggestion_id, None, author)


def _settle(settings: "BaseSettings", written_id: str, verdict: Verdict | None, author: str | None) -> Json:
    name = written_id.strip().lower()
    with publishing(bring_up_to_date(settings)) as conn:
        listing = _Listing(IndexView(conn, settings), suggestions.connector_of(conn, name) or "")
        places = [each for each in listing.stored if each.proposal.id == name]
        earlier = listing.decisions.get(name)
        if places:
            proposal, connector, document_id = places[0].proposal, places[0].connector, places[0].document_id
        elif earlier:
            proposal, connector, document_id = (
                earlier.decision.proposal,
                earlier.connector,
                earlier.decision.document_id,
            )
        else:
            raise ConfigError(f"There is no suggestion {written_id!r}. `dci suggestions` lists them")
        if verdict is None and earlier is None:
            raise ConfigError(f"{name} has been neither accepted nor rejected")
        if verdict == "accepted":
            _refuse_unless_open(listing, name, places)
        _refuse_if_busy(conn, connector, places)

        if verdict is None:
            suggestions.forget(conn, name)
        else:
            decision = Decision(proposal, verdict, document_id, listing.unique_name(proposal, connector))
            suggestions.decide(conn, DecidedSuggestion(decision, connector, author or local_author(), clock.now()))
        writer = SnapshotWriter(conn)
        for stored in places:
            republish(conn, writer, stored)
            suggestions.read_again(conn, stored.document_id)
        if not places and earlier:  # the page has lost its words, but may still give a record that it began
            republish(conn, writer, StoredSuggestion(proposal, connector, document_id, "", "", is_withheld=False))
            suggestions.read_again(conn, document_id)
            documents.read_again(conn, connector)
        snapshot = writer.close("suggestion", connector=connector)

        state = verdict or ("published" if proposal.skips_review else "waiting")
        after = _Listing(IndexView(conn, settings), connector)
        return after.row(proposal, connector, places[0].url if places else None, state) | {"snapshot": snapshot.id}


def _refuse_unless_open(listing: "_Listing", name: str, places: list[StoredSuggestion]) -> None:
    if not places:
        raise ConfigError(f"The page of {name} no longer suggests it")
    obstacle = listing.obstacle(places[0])
    if obstacle:
        raise ConfigError(f"{name} cannot be accepted: {obstacle}")


def _refuse_if_busy(conn: Connection, connector: str, places: list[StoredSuggestion]) -> None:
    """A run that has read the page without this decision would undo it."""
    leases.bar_new_runs(conn, connector)
    running = leases.running(conn).get(connector)
    if running:
        raise leases.Busy(f"{connector} is running, as {running}. Try again when it has finished.")
    held = runs.awaiting_review(conn).get(connector)
    if held and suggestions.is_changed_by(conn, held, [stored.document_id for stored in places]):
        raise ConfigError(f"The held run {held} changes this page. Approve or discard it first, with `dci review`")


def _megawatts(proposal: Proposal) -> float:
    return float(proposal.claim.value) if proposal.field.endswith("Mw") else 0


class _Listing:
    """The suggestions and decisions of the sources that one reader may see."""

    def __init__(self, index: IndexView, connector: str | None) -> None:
        self.conn = conn = index.conn
        shown = index.sources
        self.stored = [each for each in suggestions.published(conn, connector=connector) if each.connector in shown]
        decided = suggestions.decided(conn, connector)
        self.decisions = {name: each for name, each in decided.items() if each.connector in shown}
        self._entity_ids = index.ids_of({each.proposal.key for each in self.stored})
        self._urls = {each.proposal.id: each.url for each in self.stored}

        live = suggestions.live_records(conn, {each.document_id for each in self.stored})
        self._live = {(each.document_id, each.key): each for each in live}
        self._of_record: dict[tuple[str, str], list[Proposal]] = defaultdict(list)
        for each in self.stored:
            self._of_record[each.document_id, each.proposal.key].append(each.proposal)

    def open_to_decision(self) -> list[StoredSuggestion]:
        """Returns each undecided suggestion once, without those that could not be accepted."""
        repeated = {each.proposal.id for each in repeated_by_template(self.conn, self.stored)}
        found: dict[str, StoredSuggestion] = {}
        for stored in self.stored:
            name = stored.proposal.id
            if name not in self.decisions and name not in repeated and not self.obstacle(stored):
                found.setdefault(name, stored)
        return list(found.values())

    def obstacle(self, stored: StoredSuggestion) -> str | None:
        """Says why a suggestion cannot be accepted now, if it cannot."""
        proposal = stored.proposal
        if stored.is_withheld:
            return "what its page now says is not published. See `dci status`"
        if proposal.new_record is None and (stored.document_id, proposal.key) not in self._live:
            return "its record is not published"
        for other in self._of_record[stored.document_id, proposal.key]:
            verdict = self.decisions[other.id].decision.verdict if other.id in self.decisions else None
            if other.id != proposal.id and other.field == proposal.field and verdict == "accepted":
                return f"{other.id} is accepted for the same field. Undo that first"
        return None

    def record_megawatts(self, stored: StoredSuggestion) -> float:
        """Returns the largest power that is stated or suggested for a suggestion's record."""
        place = stored.document_id, stored.proposal.key
        powers = [_megawatts(each) for each in self._of_record[place]]
        if place in self._live:
            values = self._live[place].record().values()
            powers += [value for name, value in values.items() if name.endswith("Mw")]
        return max(powers)

    def unique_name(self, proposal: Proposal, connector: str) -> str | None:
        """Returns the record's name if that is enough to find it again, should its page move."""
        if proposal.name is None:
            return None
        keys = {row.key for row in records.live_named(self.conn, connector, [proposal.name])}
        keys |= {each.proposal.key for each in self.stored if each.proposal.name == proposal.name}
        return proposal.name if keys <= {proposal.key} else None

    def decided_row(self, made: DecidedSuggestion) -> Json:
        proposal = made.decision.proposal
        row = self.row(proposal, made.connector, self._urls.get(proposal.id), made.decision.verdict)
        return row | {"author": made.author, "decidedAt": made.at}

    def row(self, proposal: Proposal, connector: str, url: str | None, state: State) -> Json:
        """`url` is None for a decision whose page no longer has the words."""
        claim = proposal.claim
        row = {"id": proposal.id, "field": proposal.field, "value": claim.value, "quote": claim.quote, "url": url}
        if claim.qualifier:
            row["qualifier"] = claim.qualifier
        beside = {name: each.value for name, each in proposal.claims.items() if name != proposal.field}
        if beside:
            row["with"] = beside
        return row | {
            "name": proposal.name,
            "kind": proposal.kind,
            "entityId": self._entity_ids.get(proposal.key),
            "key": proposal.key,
            "connector": connector,
            "by": proposal.by,
            "state": state,
        }
