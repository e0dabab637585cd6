"""What one document says about one thing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Any, Literal, NamedTuple, Self

QUOTE_MAX = 200
FOLLOW_UP = 0.0  # the certainty of a project record that may join a known project, but never founds one

Confidence = Literal["high", "moderate", "low"]
Basis = Literal["stated", "inferred", "default"]
Qualifier = Literal["at_least", "up_to", "about", "range_low", "near"]
Predicate = Literal["operator", "campus", "facility", "building", "project", "mentions", "same_as"]


class Claim(NamedTuple):
    """One source's statement of one field. A value of None is a correction that blanks the field."""

    value: Any
    method: str
    quote: str = ""
    confidence: Confidence | None = None  # normalizing fills in the connector's default
    qualifier: Qualifier | None = None
    basis: Basis = "stated"

    def provenance(self) -> dict[str, str]:
        told = {"method": self.method, "confidence": self.confidence, "quote": self.quote, "qualifier": self.qualifier}
        if self.basis != "stated":
            told["basis"] = self.basis
        return {name: value for name, value in told.items() if value}


# Takes all six parts in one sequence, and a third of the time that `Claim(*parts)` takes.
claim_of_parts = partial(tuple.__new__, Claim)


def claims_of(names: Iterable[str], parts: Iterable[Sequence[Any]]) -> dict[str, Claim]:
    """Returns claims that were stored or sent as plain lists, each with all of a claim's parts."""
    return dict(zip(names, map(claim_of_parts, parts), strict=True))


class Relation(NamedTuple):
    """A claim that points at another record by its key. The target need not exist yet."""

    predicate: Predicate
    target: str
    method: str
    quote: str = ""


class Suggestion(NamedTuple):
    """A reading that fell just short of being stated. It waits for a person, and is never a claim."""

    key: str  # of the record that it would belong to
    field: str
    value: Any
    quote: str
    score: float


class Doubts(NamedTuple):
    """What one page cannot settle, but the source's other pages can. See `model/templates.py`."""

    loose: dict[str, Any]  # claimed values that nothing on the page ties to this site
    fallback: dict[str, Claim]  # what stands if the address, or a figure, is withdrawn
    unconfirmed: dict[str, Claim]  # an address that counts only if it differs from page to page
    seen: tuple[str, ...] = ()  # the addresses on the page that were not claimed, as `address_key` spells them

    @classmethod
    def from_json(cls, stored: list[Any]) -> Self:
        loose, fallback, unconfirmed, seen = stored
        return cls(
            loose,
            {name: Claim(*parts) for name, parts in fallback.items()},
            {name: Claim(*parts) for name, parts in unconfirmed.items()},
            tuple(seen),
        )


class Origin(NamedTuple):
    """The fetched document that a record was read from."""

    document_id: str
    url: str
    fetched_at: datetime


@dataclass(slots=True)
class Record:
    """The claims that one document makes about one site, project or story."""

    kind: str
    key: str
    claims: dict[str, Claim] = field(default_factory=dict)
    relations: list[Relation] = field(default_factory=list)
    certainty: float = 1.0
    as_of: str | None = None  # the date that the source itself gives to these statements, in ISO form
    deleted: bool = False  # the source reports that this key no longer exists
    origin: Origin | None = None  # stamped by the runtime
    doubts: Doubts | None = None  # set on the main site of a page that the facility reader read

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles the claims as plain tuples, which is several times quicker."""
        parts = list(map(tuple, self.claims.values()))
        rest = (self.relations, self.certainty, self.as_of, self.deleted, self.origin, self.doubts)
        return _unpickled, (self.kind, self.key, tuple(self.claims), parts, rest)

    @property
    def is_follow_up(self) -> bool:
        return self.kind == "project" and self.certainty == FOLLOW_UP

    def set(
        self,
        name: str,
        value: Any,
        method: str,
        quote: str = "",
        *,
        confidence: Confidence | None = None,
        qualifier: Qualifier | None = None,
        basis: Basis = "stated",
    ) -> Self:
        """Claims a value, unless it is empty or NaN. With no quote, the value's own text is the quote."""
        if value is None or value != value or value in ("", [], {}):
            return self
        words = clip_quote(quote or (", ".join(map(str, value)) if isinstance(value, list) else str(value)))
        self.claims[name] = Claim(value, method, words, confidence, qualifier, basis)
        return self

    def relate(self, predicate: Predicate, target: str, method: str, quote: str = "") -> Self:
        self.relations.append(Relation(predicate, target.lower(), method, clip_quote(quote)))
        return self

    def get(self, name: str) -> Any:
        claim = self.claims.get(name)
        return None if claim is None else claim.value

    def values(self) -> dict[str, Any]:
        return {name: claim.value for name, claim in self.claims.items()}

    def as_json(self) -> dict[str, Any]:
        """The flat form that `dci extract`, fixtures and `-o` feeds show."""
        flat = {"entityType": self.kind, "key": self.key, **self.values()}
        if self.deleted:
            flat["deleted"] = True
        if self.is_follow_up:
            flat["followUp"] = True
        if self.relations:
            flat["relations"] = [relation._asdict() for relation in self.relations]
        flat["provenance"] = {name: claim.provenance() for name, claim in self.claims.items()}
        return flat


def _unpickled(kind: str, key: str, names: Sequence[str], parts: list[Any], rest: tuple[Any, ...]) -> Record:
    return Record(kind, key, claims_of(names, parts), *rest)


def clip_quote(words: str) -> str:
    return " ".join(words[: QUOTE_MAX * 8].split())[:QUOTE_MAX]
