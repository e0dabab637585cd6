"""Credits for paid fetchers, and tokens for a model.

They are reserved before a request is sent, so that racing workers cannot overspend.
"""

from dataclasses import asdict, dataclass

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, true, update

from dci_scrapy.store.database import Database
from dci_scrapy.store.tables import credits

MODEL = "model"  # the provider whose amounts are tokens


@dataclass(frozen=True, slots=True)
class Account:
    """Whom a call is charged to."""

    day: str  # ISO, UTC
    provider: str
    connector: str
    run_id: str


@dataclass(frozen=True, slots=True)
class Budgets:
    """The most credits that each may spend."""

    run: int
    connector_day: int | None
    provider_day: int


class BudgetSpent(Exception):
    """A budget has too few credits left. The message names it."""


def check(database: Database, account: Account, budgets: Budgets, amount: int) -> None:
    """Raises BudgetSpent if settled calls alone leave too little. Open ones may yet be refunded."""
    with database.read() as conn:
        _check_budgets(conn, account, budgets, amount, counted=credits.c.settled.is_(True))


def reserve(database: Database, account: Account, budgets: Budgets, amount: int) -> int:
    """Returns the reservation's id. One that is never settled, as after a crash, stays charged."""
    with database.write() as conn:
        database.lock(conn, "credits")
        _check_budgets(conn, account, budgets, amount, counted=true())
        row = insert(credits).values(**asdict(account), amount=amount, settled=False)
        return conn.execute(row.returning(credits.c.id)).scalar_one()


def settle(database: Database, reservation: int, cost: int) -> None:
    """Replaces a reservation with what the call cost."""
    change = update(credits).values(amount=cost, settled=True) if cost else delete(credits)
    with database.write() as conn:
        conn.execute(change.where(credits.c.id == reservation))


def _check_budgets(
    conn: Connection, account: Account, budgets: Budgets, amount: int, counted: ColumnElement[bool]
) -> None:
    today = credits.c.day == account.day
    is_model = account.provider == MODEL
    unit = "tokens" if is_model else "credits"
    in_same_unit = credits.c.provider == MODEL if is_model else credits.c.provider != MODEL
    run_setting = "DCI_MODEL_RUN_BUDGET" if is_model else "fetch.maxCreditsPerRun"
    limits = (
        (f"this run ({run_setting})", budgets.run, credits.c.run_id == account.run_id),
        (
            f"{account.connector} today (fetch.maxCreditsPerDay)",
            budgets.connector_day,
            today & (credits.c.connector == account.connector),
        ),
        (
            f"{account.provider} today (DCI_{account.provider.upper()}_DAILY_BUDGET)",
            budgets.provider_day,
            today & (credits.c.provider == account.provider),
        ),
    )
    for name, limit, rows in limits:
        if limit is not None and _spent(conn, rows & in_same_unit & counted) + amount > limit:
            raise BudgetSpent(f"The budget of {limit} {unit} for {name} has too few left for {account.provider}")


def _spent(conn: Connection, rows: ColumnElement[bool]) -> int:
    return conn.execute(select(func.coalesce(func.sum(credits.c.amount), 0)).where(rows)).scalar_one()
