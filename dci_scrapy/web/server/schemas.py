"""The parameters and replies of the HTTP API, from which its OpenAPI schema is made."""

from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, create_model
from pydantic.alias_generators import to_camel

from dci_scrapy.index.published import DERIVED
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.kinds.field import Field as EntityField
from dci_scrapy.query.filters import FILTERS, GROUPINGS, SORTS
from dci_scrapy.query.selection import LARGEST_PAGE

_TYPES = {"number": float, "integer": int, "bool": bool, "list": list[str], "map": dict[str, Any]}
_SORT = f"One of {', '.join(SORTS)}. A leading `-` reverses it."
_PROVENANCE = "Add where each value was stated"


class Parameters(BaseModel):
    """A query string. An unknown parameter is an error."""

    model_config = ConfigDict(extra="forbid")

    def filters(self) -> dict[str, Any]:
        return {name: value for name, value in self if name in FILTERS and value}


if TYPE_CHECKING:
    FilterParameters = Parameters
else:
    _filters = {name: (list[str], Field([], description=about)) for name, about in FILTERS.items()}
    FilterParameters = create_model("FilterParameters", __base__=Parameters, **_filters)


class PageParameters(FilterParameters):
    """Which entities, in what order."""

    limit: int = Field(100, ge=1, le=LARGEST_PAGE)
    cursor: str | None = Field(None, description="The `next` of the page before. It stays in its snapshot.")
    sort: str | None = Field(None, description=_SORT)
    provenance: bool = Field(False, description=_PROVENANCE)


class ExplainParameters(Parameters):
    """Which view of the index."""

    snapshot: int | None = Field(None, description=FILTERS["snapshot"])
    sources: list[str] = Field([], description=FILTERS["sources"])


class SummaryParameters(FilterParameters):
    """Which entities, in what groups."""

    by: str | None = Field(None, description=f"One of {', '.join(GROUPINGS)}")


class FeedParameters(FilterParameters):
    """Which entities' changes, from when."""

    since: str | None = Field(None, max_length=100, description="A date, a time, or a time ago such as `7d`")
    start: int | None = Field(None, description="The snapshot to compare with, in place of `since`")
    limit: int = Field(LARGEST_PAGE, ge=1, le=LARGEST_PAGE)


class ChangesParameters(FeedParameters):
    """As for a feed, a page at a time."""

    cursor: str | None = Field(None, pattern=r"^\d{1,9}-\d{1,9}-\d{1,9}$", description="The `next` of the page before")


class ExportParameters(FilterParameters):
    """Which entities go into a file."""

    sort: str = Field("id", description=_SORT)
    provenance: bool = Field(False, description=_PROVENANCE)


class Reply(BaseModel):
    """A reply's part. Later releases may add to it."""

    model_config = ConfigDict(extra="allow", alias_generator=to_camel)


class Problem(Reply):
    """Why a request was refused."""

    detail: str


class Money(Reply):
    """A sum in its own currency."""

    amount: float
    currency: str


def _model_of(name: str, fields: dict[str, EntityField]) -> Any:
    """Returns a model in which each of these fields may be absent."""
    declared: dict[str, Any] = {}
    for field_name, field in fields.items():
        python_type = Money if field.type == "money" else _TYPES.get(field.type, str)
        declared[field_name] = (python_type | None, Field(None, alias=field_name, description=field.about))
    return create_model(name, __base__=Reply, **declared)


if TYPE_CHECKING:
    Derived = Reply
    StatedValues = Reply
else:
    Derived = _model_of("Derived", DERIVED)
    StatedValues = _model_of("StatedValues", {name: field for kind in KINDS.values() for name, field in kind.items()})


class Citation(Reply):
    """One source record of an entity."""

    connector: str
    key: str
    url: str
    license: str
    attribution: str


class Relation(Reply):
    """A link to another entity. It has no `id` while its target has not arrived."""

    type: str
    key: str
    id: str | None = None


class Entity(StatedValues):
    """An entity, as `dci export` writes it."""

    id: str
    entity_type: str = Field(description=f"One of {', '.join(KINDS)}")
    derived: Derived | None = None
    qualifiers: dict[str, str] = Field({}, description="The fields whose value is a bound, such as `at_least`")
    relations: list[Relation] = []
    last_confirmed_at: datetime | None = None
    stale: bool = False
    sources: list[Citation]


class EntityPage(Reply):
    """Some of the entities that fit."""

    total: int
    items: list[Entity]
    next: str | None = Field(description="The cursor of the next page, or null after the last")
    snapshot: int


class Claim(Reply):
    """A value, and the words that stated it."""

    value: Any = None
    connector: str | None = None
    key: str | None = None
    url: str | None = None
    quote: str | None = None
    method: str | None = None
    fetched_at: datetime | None = None
    reason: str | None = Field(None, description="Why it lost")


class FieldEvidence(Claim):
    """The published claim to a field, and the others."""

    agreeing: list[Claim] = []
    lost: list[Claim] = []


class Join(Reply):
    """Why two records are one entity, or may be."""

    left: str
    right: str
    rule: str
    evidence: str


class Dossier(Reply):
    """An entity's evidence, as `dci explain --json` prints it."""

    id: str
    entity_type: str
    name: str
    snapshot: int
    fields: dict[str, FieldEvidence]
    derived: Derived
    relations: list[Relation]
    merges: list[Join]
    reviews: list[Join]
    sources: list[Citation]


class Power(Reply):
    """The megawatts of one kind and stage. Different ones cannot be added up."""

    kind: str
    stage: str
    mw: float
    entities: list[str] = Field(description="Those whose figures were added")
    left_out: list[str] = Field(description="Those whose figures another's may include")
    inferred: list[str] = Field(description="Those whose stage follows from their status")
    bounds: list[str] = Field(description="Those whose figure is a bound")


class Total(Reply):
    """One row of `dci summary --json`."""

    group: str | None
    sites: int
    projects: int
    with_power: int
    without_power: int
    power: list[Power]


class Summary(Reply):
    """A row for each group, or one in all."""

    items: list[Total]


class Change(Reply):
    """One line of `dci diff --json`."""

    change: Literal["added", "changed", "merged", "removed"]
    id: str
    entity_type: str
    name: str
    cause: str
    snapshot: int
    at: datetime
    fields: dict[str, dict[str, Any]] = Field(description="Each field's `before` and `after`")


class ChangePage(Reply):
    """Some of the changes between two snapshots, in order of id."""

    items: list[Change]
    next: str | None
    start: int
    snapshot: int
