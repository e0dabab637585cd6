import subprocess
import sys

import pytest
from sqlalchemy import func, select

from dci_scrapy.store import hosts, ledger
from dci_scrapy.store.database import connect, parse_url
from dci_scrapy.store.tables import credits
from tests.support.servers import Postgres, shared

RACER = """
import sys
from dci_scrapy.store import ledger
from dci_scrapy.store.database import connect
from dci_scrapy.store.database import parse_url

database, name, bought = connect(parse_url(sys.argv[1])), sys.argv[2], 0
print("ready", flush=True)
input()
try:
    while True:
        account = ledger.Account("2030-01-01", "scrapfly", name, name)
        ledger.settle(database, ledger.reserve(database, account, ledger.Budgets(10**6, None, 1000), 6), 6)
        bought += 6
except ledger.BudgetSpent:
    print(bought)
"""


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    return f"sqlite:///{tmp_path}/dci.sqlite3" if request.param == "sqlite" else shared(Postgres).new_database()


@pytest.fixture
def database(url):
    return connect(parse_url(url))


def test_four_racing_processes_never_overspend(url, database):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    racers = [subprocess.Popen([sys.executable, "-c", RACER, url, name], **pipes) for name in "abcd"]
    assert [racer.stdout.readline() for racer in racers] == ["ready\n"] * 4
    for racer in racers:
        print(file=racer.stdin, flush=True)
    bought = sum(int(racer.communicate()[0]) for racer in racers)
    with database.read() as conn:
        assert bought == conn.scalar(select(func.sum(credits.c.amount))) == 996


def test_a_reservation_counts_until_it_is_settled_for_less(database):
    account, budgets = ledger.Account("2030-01-01", "scrapfly", "acme", "run_1"), ledger.Budgets(10, None, 1000)
    reservation = ledger.reserve(database, account, budgets, 6)
    with pytest.raises(ledger.BudgetSpent, match="maxCreditsPerRun"):
        ledger.reserve(database, account, budgets, 6)
    ledger.settle(database, reservation, 4)
    assert ledger.reserve(database, account, budgets, 6) != reservation


def test_a_hosts_slot_goes_to_one_caller_and_a_rest_is_never_shortened(database):
    assert hosts.take_slot(database, "acme.test", 600) == 0
    assert 0 < hosts.take_slot(database, "acme.test", 600) <= 600
    assert hosts.take_slot(database, "other.test", 600) == 0
    hosts.rest(database, "acme.test", 3600)
    hosts.rest(database, "acme.test", 1)
    assert hosts.take_slot(database, "acme.test", 600) > 600
