"""What `--full` fetches."""

from tests.runs.simulation import ACME
from tests.runs.test_pages_life import as_built, serve


def test_a_full_run_finds_at_once_a_listed_page_that_was_removed_as_gone(index):
    serve(index, 6)
    page = index.web.pop(f"{ACME}/dc/2")
    for _ in range(3):
        index.run(full=True)
    assert "AC2" not in index.power()
    index.web[f"{ACME}/dc/2"] = page
    index.run(full=True)
    assert index.power() == as_built(6)
