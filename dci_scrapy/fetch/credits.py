"""A run's dealings with the credit ledger, off the event loop. The database opens at the first paid request."""

import asyncio

from dci_scrapy import clock
from dci_scrapy.fetch.context import FetchContext
from dci_scrapy.fetch.outcome import CREDITS_STAT, Unavailable


async def reserve(policy: FetchContext, provider: str, amount: int) -> int:
    from dci_scrapy.store import ledger
    from dci_scrapy.store.database import open_database

    account = ledger.Account(clock.now().date().isoformat(), provider, policy.connector_id, policy.run_id)
    fetch = policy.fetch
    budgets = ledger.Budgets(fetch.max_credits_per_run, fetch.max_credits_per_day, _daily_budget(policy, provider))
    try:
        return await asyncio.to_thread(lambda: ledger.reserve(open_database(policy.settings), account, budgets, amount))
    except ledger.BudgetSpent as spent:
        raise Unavailable("budget_spent", str(spent)) from None


async def settle(policy: FetchContext, reservation: int, cost: int) -> None:
    from dci_scrapy.store import ledger
    from dci_scrapy.store.database import open_database

    policy.crawler.stats.inc_value(CREDITS_STAT, cost)
    await asyncio.to_thread(ledger.settle, open_database(policy.settings), reservation, cost)


def _daily_budget(policy: FetchContext, provider: str) -> int:
    name = f"DCI_{provider.upper()}_DAILY_BUDGET"
    try:
        return policy.settings.getint(name)
    except ValueError:
        message = f"{name} must be a whole number of credits, not {policy.settings[name]!r}"
        raise Unavailable("budget_invalid", message) from None
