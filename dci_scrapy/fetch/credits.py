"""A run's dealings with the credit ledger, off the event loop. The first paid request opens it."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from scrapy.settings import BaseSettings

from dci_scrapy import clock
from dci_scrapy.fetch.context import FetchContext
from dci_scrapy.fetch.errors import Unavailable
from dci_scrapy.fetch.meta import CREDITS_STAT
from dci_scrapy.store import ledger
from dci_scrapy.store.database import Database, open_database

Result = TypeVar("Result")


def api_key(settings: BaseSettings, provider: str) -> str:
    return (settings.get(f"{provider.upper()}_API_KEY") or "").strip()


async def check(context: FetchContext, provider: str, amount: int) -> None:
    """Raises Unavailable if what has been spent leaves a budget with less than this amount."""
    await _ask_ledger(ledger.check, context, provider, amount)


async def reserve(context: FetchContext, provider: str, amount: int) -> int:
    """Sets credits aside for one call, and returns the reservation's id. Raises Unavailable."""
    return await _ask_ledger(ledger.reserve, context, provider, amount)


async def settle(context: FetchContext, reservation: int, cost: int) -> None:
    """Replaces a reservation with what the call cost."""
    context.crawler.stats.inc_value(CREDITS_STAT, cost)
    await asyncio.to_thread(ledger.settle, open_database(context.settings), reservation, cost)


async def _ask_ledger(
    action: Callable[[Database, ledger.Account, ledger.Budgets, int], Result],
    context: FetchContext,
    provider: str,
    amount: int,
) -> Result:
    today = clock.now().date().isoformat()
    account = ledger.Account(today, provider, context.connector_id, context.run_id)
    budgets = ledger.Budgets(
        run=context.fetch.max_credits_per_run,
        connector_day=context.fetch.max_credits_per_day,
        provider_day=_daily_budget(context, provider),
    )
    database = await asyncio.to_thread(open_database, context.settings)
    try:
        return await asyncio.to_thread(action, database, account, budgets, amount)
    except ledger.BudgetSpent as spent:
        raise Unavailable("budget_spent", str(spent)) from None


def _daily_budget(context: FetchContext, provider: str) -> int:
    name = f"DCI_{provider.upper()}_DAILY_BUDGET"
    try:
        return context.settings.getint(name)
    except ValueError:
        message = f"{name} must be a whole number of credits, not {context.settings[name]!r}"
        raise Unavailable("budget_invalid", message) from None
