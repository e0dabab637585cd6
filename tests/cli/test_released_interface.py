"""The commands, options and imports that the manual of release 0.1.0 shows are still accepted."""

import argparse
import pkgutil
import shlex
from importlib import import_module

import pytest

from dci_scrapy import kit, project

CALLS = """
catalog
check acme --fixtures fixtures
crawl generic -a connector=acme -a limit=5 -o items.jsonl
demo
diff 12 15 --json
diff --since 7d
dispatch equinix databank --dry-run --node http://127.0.0.1:6800
doctor --json
explain fablegrid slough --snapshot 4 --json
export --operator "Digital Realty" --country DE,NL -o sites.geojson
export --type facility --market London --status operational --provenance --format csv
export --sources osm,wikidata --snapshot 3 -o open.parquet
extract acme page.html --json
fixture acme https://acme.example/fra1/ --name fra1
inspect https://acme.example/fra1/ --body
matches --same acme:fra1 osm:way/1 --note "Sold in 2024"
matches --different acme:fra1 osm:way/1
new https://acme.example --id acme
policy --force
prune --days 180 --article-days 30 --all-orphans --dry-run
quarantine acme on
report
reprocess acme --stale
retire acme
revert run_1
review run_1 --approve
review run_1 --discard
run --all --due --country DE
run acme equinix --dry-run --limit 5 --json --record-verification
run acme --full --force --accept-losses --group seed --url /fra1/ --replay acme.warc --task reprocess
runs acme --json
shell --connector acme /fra1/ -c entities
snapshots 12
snapshots --pin 12
status --check --prometheus
trace https://acme.example/fra1/ --live
transfer postgresql://dci@db.example.org/dci s3://dci/raw
validate acme
"""
KIT = """
Address Context Page Parser Quantity Record Registry Unreadable address_from_parts country_code country_of_city
find_areas find_dates find_money find_power read_address read_date read_facility_page read_number read_pin
read_status replace_address set_pin
"""


@pytest.mark.parametrize("call", CALLS.strip().splitlines())
def test_a_released_call_is_accepted(call):
    name, *arguments = shlex.split(call)
    command = import_module(f"dci_scrapy.commands.{name}").Command()
    command.settings = project.load_settings()
    parser = argparse.ArgumentParser(conflict_handler="resolve")
    command.add_options(parser)
    _, left_over = parser.parse_known_args(arguments)
    # Scrapy's own commands take their spider or page from what is left over.
    assert left_over == {"crawl": ["generic"], "shell": ["/fra1/"]}.get(name, [])


def test_the_released_names_can_be_imported():
    assert set(KIT.split()) <= set(kit.__all__)
    assert all(callable(getattr(kit, name)) for name in kit.__all__)
    assert pkgutil.resolve_name("dci_scrapy.middlewares.addon.FetchAddon")
