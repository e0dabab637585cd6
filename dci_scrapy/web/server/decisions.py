"""`POST /api/decisions`: a match, a correction, a suggestion or a held run, settled."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from fastapi import APIRouter, Body, Depends
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict, Field

from dci_scrapy.config.rights import require_permission
from dci_scrapy.model.entity import HIDDEN
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.ops import corrections, match_review, suggestions
from dci_scrapy.ops.status import current_source
from dci_scrapy.publish import decisions
from dci_scrapy.store import restrictions, runs
from dci_scrapy.store.database import open_database

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

Text = Annotated[str, Field(max_length=2000, pattern=r"^[^\x00]*$")]


class Decision(BaseModel):
    """What every decision may say."""

    model_config = ConfigDict(extra="forbid")

    author: Text | None = Field(None, description="By default, the user who runs the server")


class Match(Decision):
    """Whether two records are one thing, as `dci matches` decides."""

    kind: Literal["match"]
    verdict: Literal["same", "different", "forget"]
    left: Text = Field(description="A key or an entity's id")
    right: Text
    note: Text = ""


class Correction(Decision):
    """New values for an entity, or its hiding, as `dci correct` makes them."""

    kind: Literal["correction"]
    entity: Text = Field(description="Its id, or one of its keys")
    values: dict[Text, Any] = Field({}, description="By field. Null blanks a field.")
    hide: bool = False
    source: Text | None = Field(None, description="The URL at which the right value is stated")
    note: Text = ""


class Uncorrection(Decision):
    """Takes corrections back, as `dci correct --undo` does."""

    kind: Literal["uncorrection"]
    entity: Text
    fields: list[Text] = Field([], description="None takes back all. `hidden` shows the entity again.")


class Suggestion(Decision):
    """Settles a suggested value, as `dci suggestions` does."""

    kind: Literal["suggestion"]
    verdict: Literal["accept", "reject", "undo"]
    id: Text


class HeldRun(Decision):
    """Publishes or drops a held run, or reverts one that was published."""

    kind: Literal["run"]
    verdict: Literal["approve", "discard", "revert"]
    run: Text


AnyDecision = Match | Correction | Uncorrection | Suggestion | HeldRun


class Settled(BaseModel):
    """What a decision did."""

    message: str
    entities: list[str] = Field([], description="The ids of the entities that it touched")
    undo: list[AnyDecision] = Field([], description="Post these, in order, to take it back")


def decision_routes(settings: "BaseSettings") -> APIRouter:
    """Returns the one route that writes. `access.Guard` has checked the token by then."""
    router = APIRouter(prefix="/api", tags=["Decide"], dependencies=[Depends(HTTPBearer(auto_error=False))])

    @router.post("/decisions")
    def decide(decision: Annotated[AnyDecision, Body(discriminator="kind")]) -> Settled:
        """Settles one thing, at once."""
        if isinstance(decision, Match):
            return _match(settings, decision)
        if isinstance(decision, Correction):
            return _correct(settings, decision)
        if isinstance(decision, Uncorrection):
            return _uncorrect(settings, decision)
        if isinstance(decision, Suggestion):
            return _settle_suggestion(settings, decision)
        return _settle_run(settings, decision)

    return router


def _match(settings: "BaseSettings", match: Match) -> Settled:
    if match.verdict == "forget":
        done = match_review.forget(settings, match.left, match.right, match.author)
        return Settled(message="The decision is taken back.", entities=done.entity_ids)
    done = match_review.decide(settings, match.verdict, match.left, match.right, match.note, match.author)
    left, right = done.keys
    return Settled(
        message="They are one entity now." if match.verdict == "same" else "They stay apart.",
        entities=done.entity_ids,
        undo=[Match(kind="match", verdict="forget", left=left, right=right, author=match.author)],
    )


def _correct(settings: "BaseSettings", asked: Correction) -> Settled:
    if not (asked.values or asked.hide):
        raise ConfigError("Give `values`, or `hide`")
    with open_database(settings).read() as conn:
        earlier = corrections.all_corrections(conn)
    done = corrections.correct(
        settings, asked.entity, asked.values, hide=asked.hide, source=asked.source, note=asked.note, author=asked.author
    )
    fields = [each.field for each in done.corrections]
    replaced = [each for each in earlier if each.entity_id == done.entity_id and each.field in fields]
    return Settled(
        message=f"{done.name} is {'hidden' if asked.hide else 'corrected'}.",
        entities=[done.entity_id],
        undo=[Uncorrection(kind="uncorrection", entity=done.entity_id, fields=fields), *_made_again(replaced)],
    )


def _uncorrect(settings: "BaseSettings", asked: Uncorrection) -> Settled:
    done = corrections.undo(settings, asked.entity, asked.fields)
    return Settled(
        message=f"The correction of {done.name} is taken back.",
        entities=[done.entity_id],
        undo=_made_again(done.corrections),
    )


def _made_again(made: list[corrections.Correction]) -> list[AnyDecision]:
    """Returns the decisions that restore these corrections. Those made together stay together."""
    again: dict[tuple[str, str | None, str], Correction] = {}
    for each in made:
        first = Correction(
            kind="correction", entity=each.entity_id, source=each.source, note=each.note, author=each.author
        )
        correction = again.setdefault((each.author, each.source, each.note), first)
        if each.field == HIDDEN:
            correction.hide = True
        else:
            correction.values[each.field] = each.value
    in_order = sorted(again.values(), key=lambda correction: correction.hide)  # what is hidden takes no correction
    return list(in_order)


def _settle_suggestion(settings: "BaseSettings", asked: Suggestion) -> Settled:
    if asked.verdict == "undo":
        suggestions.undo(settings, asked.id, asked.author)
        return Settled(message="The decision on the suggestion is taken back.")
    settle = suggestions.accept if asked.verdict == "accept" else suggestions.reject
    settled = settle(settings, asked.id, asked.author)
    return Settled(
        message=f"The suggestion is {asked.verdict}ed.",
        entities=[settled["entityId"]] if settled.get("entityId") else [],
        undo=[Suggestion(kind="suggestion", verdict="undo", id=asked.id, author=asked.author)],
    )


def _settle_run(settings: "BaseSettings", asked: HeldRun) -> Settled:
    database = open_database(settings)
    if asked.verdict == "discard":
        decisions.discard(database, asked.run)
        return Settled(message="The run is discarded. The index is unchanged.")
    if asked.verdict == "revert":
        decisions.revert(database, asked.run)
        return Settled(message="The run's changes are reverted.")
    with database.read() as conn:
        held = runs.get(conn, asked.run)
        source = current_source(held.connector, settings)
        changeset = decisions.held_proposal(conn, held, source)
        require_permission(restrictions.applied_to(conn, changeset.source), settings)
    run = decisions.approve(database, held.id, source)
    undo: list[AnyDecision] = []
    if run.snapshot:
        undo.append(HeldRun(kind="run", verdict="revert", run=run.id, author=asked.author))
    return Settled(message=f"The run of {run.connector} is published.", undo=undo)
