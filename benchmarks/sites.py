"""Generated sites, and connectors that import them from a table or from a file of records."""

import csv
import json
import random

COLUMNS = {
    "key": "ID",
    "name": "Site Name",
    "operatorName": "Operator",
    "code": "Code",
    "address": "Street",
    "city": "Town",
    "countryIso2": "Country",
    "lat": "Latitude",
    "lng": "Longitude",
    "itCapacityMw": "IT Load (MW)",
}
_FIELDS = {field: {"column": column} for field, column in COLUMNS.items() if field != "key"}
TABLE_RULES = {"each": "row", "key": "{id}", "fields": {"id": {"column": "ID"}} | _FIELDS}


def facility(number, power=5):
    """Returns a site in the middle of the United States. No two of them are the same site."""
    place = random.Random(number)
    return {
        "key": f"site-{number}",
        "name": f"Hall {number}",
        "operatorName": f"Operator {number % 700}",
        "code": f"S{number // 700}",
        "address": f"{number % 9000 + 1} {place.choice(['Mill', 'Lake', 'Oak', 'Bay'])} Road",
        "city": f"Town {number % 3000}",
        "countryIso2": "US",
        "lat": round(place.uniform(36, 41), 5),
        "lng": round(place.uniform(-110, -85), 5),
        "itCapacityMw": power,
    }


def records_connector(workspace, name="bulk", ending="ndjson"):
    """Adds a connector that reads the files of `write_records`."""
    keys = {"kind": "dataset", "mode": "dataset", "implementation": "files"}
    workspace.connector(name, "example.org", **keys, params={"paths": [f"{name}-*.{ending}"]})


def write_records(workspace, part, records, connector="bulk"):
    path = workspace.folder / f"config/connectors/{connector}-{part}.ndjson"
    with path.open("w") as file:
        file.writelines(f"{json.dumps(record)}\n" for record in records)


def table_connector(workspace, path, name="bulk"):
    """Adds a connector that reads a file of `write_table`."""
    keys = {"kind": "dataset", "discovery": {"files": [str(path)]}, "extractors": {"sites": TABLE_RULES}}
    workspace.connector(name, "example.org", **keys)


def write_table(path, sites):
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(COLUMNS.values())
        writer.writerows([site[field] for field in COLUMNS] for site in sites)
    return path
