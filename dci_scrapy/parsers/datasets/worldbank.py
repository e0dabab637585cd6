"""Countries and the latest value of each World Bank indicator that matters for siting."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from dci_scrapy.extract.context import Context
from dci_scrapy.extract.page import Page
from dci_scrapy.model.errors import Unreadable
from dci_scrapy.model.record import Record
from dci_scrapy.parsers.datasets.rows import Row
from dci_scrapy.text.places import country_code

FIELD_BY_INDICATOR = {
    "SP.POP.TOTL": "population",
    "NY.GDP.MKTP.CD": "gdpUsd",
    "EG.ELC.ACCS.ZS": "electricityAccessPct",
    "EG.USE.ELEC.KH.PC": "electricityUseKwhPerCapita",
    "EG.ELC.RNEW.ZS": "renewableElectricityPct",
    "EG.ELC.LOSS.ZS": "gridLossesPct",
    "IT.NET.USER.ZS": "internetUsersPct",
}
AGGREGATE_REGION = "NA"  # as a region's id; as a country's, it is Namibia


def reply_of(page: Page) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """Returns the header and the rows.

    An error is HTTP 200 too, with a header that holds `message`.
    """
    match page.json:
        case [{"message": [*messages]}, *_]:
            told = "; ".join(f"{message.get('id')} {message.get('value')}" for message in messages)
            raise Unreadable("api_error", f"The World Bank answered: {told}")
        case [dict(header), list() | None as rows]:
            return header, rows or []
    raise Unreadable("unexpected_reply", "The reply is not the World Bank's [header, rows] pair")


def parse(page: Page, ctx: Context) -> Iterator[Record]:
    header, rows = reply_of(page)
    aggregates = {row["iso2Code"] for row in rows if row.get("region", {}).get("id") == AGGREGATE_REGION}
    latest: dict[str, dict[str, dict[str, Any]]] = defaultdict(dict)
    for row in latest_observations(rows):
        latest[row["country"]["id"]][row["indicator"]["id"]] = row
    for code, observations in latest.items():
        # The second test also serves a saved reply, which has no country list beside it.
        if code not in aggregates and country_code(code) == code:
            yield _country(code, observations, header, ctx)


def latest_observations(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Keeps the latest year that has a value, for each country and indicator."""
    latest = {}
    for row in sorted(filter(_is_observation, rows), key=lambda row: row["date"]):
        latest[row["country"]["id"], row["indicator"]["id"]] = row
    return list(latest.values())


def _is_observation(row: dict[str, Any]) -> bool:
    known = row.get("indicator", {}).get("id") in FIELD_BY_INDICATOR
    return known and row.get("value") is not None and row["date"].isdecimal()


def _country(code: str, observations: dict[str, dict[str, Any]], header: dict[str, Any], ctx: Context) -> Record:
    record = Record("country", ctx.key(code), as_of=header.get("lastupdated"))
    for indicator, fields in observations.items():
        row, field = Row("worldbank", fields, record), FIELD_BY_INDICATOR[indicator]
        row.claim("name", fields["country"]["value"], "country")
        row.claim("countryIso2", code, "country")
        record.set(field, fields["value"], f"worldbank:{indicator}", row.quote("date", "value"))
        record.set(f"{field}Year", int(fields["date"]), f"worldbank:{indicator}", row.quote("date"))
    return record
