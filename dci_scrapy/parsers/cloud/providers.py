"""One reader for each provider's list of regions.

Providers reuse one another's codes, so keys keep them apart.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from dci_scrapy.extract.context import Context
from dci_scrapy.extract.page import Page
from dci_scrapy.model.record import Record
from dci_scrapy.parsers.cloud.places import locate
from dci_scrapy.parsers.cloud.tables import rows, tables
from dci_scrapy.parsers.datasets.rows import Row
from dci_scrapy.text.places import country_code

METHOD = "table:regions"

_BRACKETED = re.compile(r"(?P<outside>[^()]+) \((?P<inside>[^()]+)\)")
_ICON = re.compile(r"\[[^\[\]]*\]")
_GCP_ZONE = re.compile(r"(?P<region>[a-z]+-[a-z]+\d+)-[a-z]")
_REGION_CODE = re.compile(r"[a-z]+(?:-[a-z0-9]+)+")
_TENCENT_NAME_AND_CODE = re.compile(r"(?P<name>.+\)) (?P<code>[a-z]+(?:-[a-z]+)+)")
_TENCENT_ZONE = re.compile(r"(?P<region>[a-z]+(?:-[a-z]+)+)-\d+")
_BETWEEN_NAMES = re.compile(r"[,/()（）]| and ")
_FOOTNOTE_MARK = re.compile(r"\s*\*+$")
_HEADING_SYNONYMS = {
    "region name": "region",
    "region code": "region id",
    "number of azs": "number of zones",
    "number of availability zones": "number of zones",
}


def aws(page: Page, ctx: Context) -> Iterator[Record]:
    for row in rows(page, "code", "name", "geography"):
        record = _region(ctx, row["code"], row["name"])
        locate(record, METHOD, _split(row["name"])[1], row["geography"])
        yield _with_zone_count(record, row.get("azs", ""))


def azure(page: Page, ctx: Context) -> Iterator[Record]:
    # The tabs after All repeat its rows.
    by_code: dict[str, dict[str, str]] = {}
    for row in rows(page, "region", "physical location", "geography", "programmatic name"):
        by_code.setdefault(row["programmatic name"], row)
    for code, row in by_code.items():
        record = _region(ctx, code, _ICON.sub("", row["region"]).strip())
        locate(record, METHOD, row["physical location"], row["geography"])
        if "coming-soon" in row["region"]:
            record.set("status", "announced", METHOD, row["region"])
        if "restricted" in row["region"]:
            record.set("isRestricted", True, METHOD, row["region"])
        support = row.get("availability zone support", "")
        if "checkmark" in support:
            record.set("hasZones", True, METHOD, support)
        yield record


def gcp(page: Page, ctx: Context) -> Iterator[Record]:
    if page.source.lstrip().startswith("{"):
        yield from _gcp_region_picker(page, ctx)
        return
    zones: dict[str, dict[str, str]] = defaultdict(dict)  # by region, each zone's place
    for table in tables(page):
        for row in table:
            zone = _GCP_ZONE.fullmatch(row[0]) if len(row) > 1 else None
            if zone:
                zones[zone["region"]].setdefault(row[0], row[1])
    for code, places in zones.items():
        record = _region(ctx, code, code)
        locate(record, METHOD, next(iter(places.values())), town_first=True)
        yield _with_zones(record, list(places))


def _gcp_region_picker(page: Page, ctx: Context) -> Iterator[Record]:
    """Reads the region picker's JSON.

    Its points are rough, and one outside the region's country is withheld.
    """
    for code, fields in page.json.items():
        row = Row("json", fields, _region(ctx, code, code))
        locate(row.record, "json:name", row.text("name"))
        row.locate(fields.get("latitude"), fields.get("longitude"), "region", "latitude", "longitude")
        yield row.record


def ibm(page: Page, ctx: Context) -> Iterator[Record]:
    for row in rows(page, "region", "zone"):
        name, code = _split(row["region"])
        if code:
            record = _region(ctx, code, name)
            locate(record, METHOD, name.partition(" - ")[0], town_first=True)
            yield _with_zones(record, row["zone"].split())


def alibaba(page: Page, ctx: Context) -> Iterator[Record]:
    yield from _regions_with_id_column(page, ctx)


def tencent(page: Page, ctx: Context) -> Iterator[Record]:
    """Reads a table with a column of ids, or one whose cells hold a name and its code together."""
    name_by_code = {}
    zones: dict[str, list[str]] = defaultdict(list)
    for cell in _cells(page):
        region = _TENCENT_NAME_AND_CODE.fullmatch(cell)
        if region:
            name_by_code[region["code"]] = region["name"]
        zone = _TENCENT_ZONE.fullmatch(cell.split()[-1])
        if zone and zone[0] not in zones[zone["region"]]:
            zones[zone["region"]].append(zone[0])

    records = {record.get("code"): record for record in _regions_with_id_column(page, ctx)}
    for code, name in name_by_code.items():
        records.setdefault(code, _region_by_name(ctx, code, name))
    for code, record in records.items():
        yield record if record.get("zoneCount") else _with_zones(record, zones[code])


def _cells(page: Page) -> Iterator[str]:
    for table in tables(page):
        for row in table:
            yield from filter(None, row)


def _regions_with_id_column(page: Page, ctx: Context) -> Iterator[Record]:
    """Reads each region from its first row. The rows after it list its other zones."""
    seen = set()
    for row in rows(page, "region", "region id", synonyms=_HEADING_SYNONYMS):
        code = _FOOTNOTE_MARK.sub("", row["region id"])
        if _REGION_CODE.fullmatch(code) and code not in seen:
            seen.add(code)
            record = _region_by_name(ctx, code, _FOOTNOTE_MARK.sub("", row["region"]))
            yield _with_zone_count(record, row.get("number of zones", ""))


def _region_by_name(ctx: Context, code: str, name: str) -> Record:
    """Makes a region whose name, such as `South China (Guangzhou)`, says where it is."""
    record = _region(ctx, code, name)
    # `ap-hongkong` is named for Hong Kong, Macao and Taiwan together. Its code says which is meant.
    for part in _BETWEEN_NAMES.split(name):
        country = country_code(part.strip())
        if country and code.endswith("-" + part.replace(" ", "").lower()):
            return record.set("countryIso2", country, METHOD, f"{name} {code}")
    geography, place = _split(name)
    locate(record, METHOD, place.partition(" - ")[0], geography)  # as in "Nanjing - Local Region"
    return record


def _region(ctx: Context, code: str, name: str) -> Record:
    return Record("cloud_region", ctx.key(code)).set("code", code, METHOD).set("name", name, METHOD)


def _split(name: str) -> tuple[str, str]:
    """Splits `Europe (Milan)` into `Europe` and `Milan`."""
    found = _BRACKETED.match(name)
    return (found["outside"], found["inside"]) if found else (name, "")


def _with_zone_count(record: Record, cell: str) -> Record:
    count = re.match(r"\d{1,2}\b", cell)
    if count:
        record.set("zoneCount", int(count[0]), METHOD, cell)
    return record


def _with_zones(record: Record, zones: list[str]) -> Record:
    return record.set("zoneCount", len(zones) or None, METHOD, ", ".join(zones))
