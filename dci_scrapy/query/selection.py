"""The entities that fit some filters: their number, their order, and pages of them."""

import base64
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

import orjson
from sqlalchemy import ColumnElement, Select, Table, and_, func, select, tuple_, union_all

from dci_scrapy.index.published import Published
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.query.conditions import Conditions, one_of
from dci_scrapy.query.evidence import provenance
from dci_scrapy.query.filters import SORTS, Filters
from dci_scrapy.query.index_view import IndexView, Json, open_index
from dci_scrapy.store import profiles, published
from dci_scrapy.store.profiles import Visible

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

LARGEST_PAGE = 1000
_LAST_TEXT = "\U0010ffff"
_LAST_NUMBER = 1e300
_SORTED_COLUMNS = {"name": "sort_name", "type": "kind"}

Columns = Callable[[Table], Sequence[ColumnElement[Any]]]


class Cursor(NamedTuple):
    """Where a page ended: the last entity's place in one order of one snapshot."""

    snapshot: int
    sort: str
    value: str | float
    id: str

    def encode(self) -> str:
        return base64.urlsafe_b64encode(orjson.dumps(tuple(self))).decode().rstrip("=")

    @classmethod
    def decode(cls, text: str) -> "Cursor":
        wrong = ConfigError("That is no cursor. Give the `next` of the page before, as it is.")
        try:
            cursor = cls(*orjson.loads(base64.urlsafe_b64decode(text + "==")))
        except (ValueError, TypeError):
            raise wrong from None
        value_type = float if cursor.sort in ("mw", "-mw") else str
        has_its_types = tuple(map(type, cursor)) == (int, str, value_type, str)
        if not has_its_types or "\0" in f"{cursor.value}{cursor.id}":
            raise wrong
        return cursor


class Page(NamedTuple):
    """Some entities, and the cursor of those after them."""

    entities: list[Published]
    next: str | None


class _Order(NamedTuple):
    """A sort such as `name` or `-mw`. Entities that lack the value come last either way."""

    name: str
    is_descending: bool

    @classmethod
    def read(cls, sort: str) -> "_Order":
        return cls(one_of(SORTS, sort.removeprefix("-"), "sort"), sort.startswith("-"))

    def __str__(self) -> str:
        return f"-{self.name}" if self.is_descending else self.name

    def value(self, table: Table) -> ColumnElement[Any]:
        column = table.c[_SORTED_COLUMNS.get(self.name, self.name)]
        if not column.nullable:
            return column
        if self.name == "mw":
            return func.coalesce(column, -_LAST_NUMBER if self.is_descending else _LAST_NUMBER)
        return func.coalesce(func.lower(column), "" if self.is_descending else _LAST_TEXT)


class Selection:
    """Checks the filters when it is made, so that a wrong call has no other effect."""

    def __init__(
        self,
        index: IndexView,
        filters: Filters,
        known_in: Iterable[IndexView] = (),
    ) -> None:
        self.index = index
        self.conditions = Conditions(filters, index, known_in)

    @cached_property
    def _fitting(self) -> list[Visible]:
        """Each table of profiles, with the test for those that are visible and fit."""
        return [Visible(table, and_(where, *self.conditions.on(table))) for table, where in self.index.profiles]

    @property
    def kinds(self) -> set[str]:
        """The kinds asked for, or none if any will do."""
        return self.conditions.kinds

    def selects(self, columns: Columns) -> list[tuple[Table, Select[*tuple[Any, ...]]]]:
        """Returns, for each table of profiles, a query for these columns of those that fit."""
        return [(table, select(*columns(table)).select_from(table).where(fits)) for table, fits in self._fitting]

    def entity_rows(self) -> Any:
        """Returns a query for the `entities.row` of each entity that fits."""
        return union_all(*(query for _, query in self.selects(lambda table: [table.c.entity_row])))

    def count(self) -> int:
        queries = self.selects(lambda _: [func.count()])
        return sum(self.index.conn.execute(query).scalar_one() for _, query in queries)

    def ids_changed(self, start: int, end: int) -> set[str]:
        """Returns the ids of those that fit, and whose version began or ended between two snapshots."""
        ids: set[str] = set()
        for table, query in self.selects(lambda table: [table.c.id]):
            ids.update(
                self.index.conn.scalars(
                    query.where((table.c.valid_from > start) | (table.c.valid_to <= end)),
                ),
            )
        return ids

    def batches(self, sort: str = "id") -> Iterator[list[Published]]:
        """Yields all that fit, a batch at a time."""
        query = self._sorted(_Order.read(sort))
        return self._load(self.index.conn.scalars(query).all())

    def page(
        self,
        limit: int,
        sort: str = "id",
        cursor: Cursor | None = None,
        offset: int = 0,
    ) -> Page:
        """Returns up to `limit` entities, after a cursor or an offset."""
        if not 0 < limit <= LARGEST_PAGE:
            raise ConfigError(f"A page holds from 1 to {LARGEST_PAGE} entities, not {limit}")
        if not 0 <= offset < 2**31:
            raise ConfigError(f"An offset is a number of entities to pass over, not {offset}")
        order = _Order.read(sort)
        query = self._sorted(order, cursor).limit(limit + 1).offset(offset)
        rows = self.index.conn.execute(query).all()
        on_page = [row[0] for row in rows[:limit]]
        entities = list(chain.from_iterable(self._load(on_page)))
        if len(rows) <= limit:
            return Page(entities, None)
        last = rows[limit - 1]
        return Page(
            entities,
            Cursor(self.index.snapshot.id, str(order), last.value, last.id).encode(),
        )

    def as_json(self, entities: list[Published], *, with_provenance: bool = False) -> list[Json]:
        """Returns the entities as `dci export` writes them."""
        rows = [self.index.as_json(entity) for entity in entities]
        if with_provenance:
            stored = self.index.records_of(entities)
            for entity, row in zip(entities, rows, strict=True):
                row["provenance"] = provenance(
                    entity,
                    published.members_of(entity, stored, self.index.sources),
                )
        return rows

    def _sorted(self, order: _Order, after: Cursor | None = None) -> Select[Any]:
        """Returns a query for `entity_row`, `value` and `id`, in order."""
        queries = self.selects(
            lambda table: [table.c.entity_row, order.value(table).label("value"), table.c.id],
        )
        if len(queries) == 1:  # a subquery takes longer to build than a page takes to find
            [(_, query)] = queries
        else:
            query = select(union_all(*(query for _, query in queries)).subquery())
        _, value, entity_id = query.selected_columns
        place: list[ColumnElement[Any]] = [entity_id]
        if order.name != "id":
            place.insert(0, value)
        if self.conditions.terms:  # so that the planner starts from the words, and not from the order
            place[-1] = entity_id + ""
        if after:
            last = (after.id,) if order.name == "id" else (after.value, after.id)
            query = query.where(
                tuple_(*place) < last if order.is_descending else tuple_(*place) > last,
            )
        return query.order_by(
            *(column.desc() if order.is_descending else column for column in place),
        )

    def _load(self, rows: Sequence[int]) -> Iterator[list[Published]]:
        return map(self.index.shown, profiles.entity_batches(self.index.conn, rows))


@contextmanager
def open_selection(settings: "BaseSettings", filters: Filters) -> Iterator[Selection]:
    with open_index(settings, filters.snapshot, filters.sources) as index:
        yield Selection(index, filters)
