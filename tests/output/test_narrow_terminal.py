from collections import Counter

import pytest
from rich.console import Console

from dci_scrapy.cli.overview import overview
from dci_scrapy.cli.views.runs import runs_table

REPORT = {
    "runId": "run_20300102T094534_5847cf",
    "connector": "acme-colocation",
    "status": "published",
    "health": "degraded",
    "credits": 12,
    "counts": Counter(fetched=6, blocked=1, failed=1, created=6),
}


@pytest.mark.parametrize("history", [False, True])
@pytest.mark.parametrize("width", [*range(72, 92), 120])
def test_no_word_of_a_run_is_broken(width, history):
    out = Console(width=width, record=True)
    out.print(runs_table([REPORT], width, history=history))
    words = out.export_text().replace(",", " ").replace(";", " ").split()
    assert {"acme-colocation", "published", "degraded", "Fetched", "Blocked", "Failed", "New", "Credits"} <= set(words)
    assert width < 120 or "room" not in words


def test_the_overview_fits_eighty_columns():
    assert max(map(len, overview().splitlines())) <= 80
