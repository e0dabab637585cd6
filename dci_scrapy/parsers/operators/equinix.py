"""Equinix keeps a site's coordinates, and its address in parts, in the constants of its map script."""

import re

from dci_scrapy.extract.context import Context
from dci_scrapy.extract.page import Page
from dci_scrapy.model.record import Record
from dci_scrapy.parsers.facility.reader import parse as read_facility_page
from dci_scrapy.reading.sites.candidates.addresses import address_from_parts, replace_address
from dci_scrapy.reading.sites.candidates.pins import read_pin, set_pin

_METHOD = "equinix:script"
_CONSTANT = re.compile(
    r"(latitude|longitude|address1|address2|city|postalCode|country)\s{0,9}[=:]\s{0,9}"
    r"""(["'])((?:\\.|(?!\2)[^\\\n]){0,300}+)\2\s{0,9}\|\|"""
)
_ESCAPE = re.compile(r"\\(?:x([0-9A-Fa-f]{2})|u([0-9A-Ca-cEeFf][0-9A-Fa-f]{3})|(.))")


def parse(page: Page, ctx: Context) -> list[Record]:
    """Read the page, and add the position and address from its script."""
    records = read_facility_page(page, ctx)
    given = _constants(page) if records else {}
    if given:
        site = records[0]
        set_pin(site, read_pin(given.get("latitude", ""), given.get("longitude", ""), _METHOD))
        street = ", ".join(filter(None, [given.get("address1"), given.get("address2")]))
        parts = [street, given.get("city", ""), "", given.get("postalCode", ""), given.get("country", "")]
        replace_address(site, address_from_parts(parts), _METHOD, ", ".join(filter(None, parts)))
    return records


def _constants(page: Page) -> dict[str, str]:
    script = next((text for _, text, _ in page.scripts if "latitude" in text and _CONSTANT.search(text)), "")
    return {name: _ESCAPE.sub(_unescaped, value).strip() for name, _, value in reversed(_CONSTANT.findall(script))}


def _unescaped(escape: re.Match[str]) -> str:
    return escape[3] or chr(int(escape[1] or escape[2], 16))
