"""One row of an API's reply, whose claims quote the row's own field and value."""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from dci_scrapy.extract.context import Context
from dci_scrapy.extract.values import clean
from dci_scrapy.model.plausibility import implausibilities, issue_about
from dci_scrapy.model.record import Record


class Row:
    """Fills a record from a JSON object. `source` begins the method of each claim."""

    def __init__(self, source: str, fields: Mapping[str, Any], record: Record) -> None:
        self.source = source
        self.fields = fields
        self.record = record

    def text(self, name: str) -> str:
        """Returns a field as clean text, or "" if it holds none."""
        value = self.fields.get(name)
        return clean(str(value)) if isinstance(value, str | int) else ""

    def quote(self, *names: str) -> str:
        return ", ".join(f'"{name}": {json.dumps(self.fields.get(name), ensure_ascii=False)}' for name in names)

    def claim(self, field: str, value: Any, *names: str, **how: Any) -> None:
        """Claims a value that was read from the fields `names`."""
        self.record.set(field, value, f"{self.source}:{names[0]}", self.quote(*names), **how)

    def first_filled(self, *names: str) -> str | None:
        """Returns the first of `names` that has any text."""
        for name in names:
            if self.text(name):
                return name
        return None

    def copy(self, field: str, *names: str) -> None:
        """Claims the text of the first of `names` that has any."""
        name = self.first_filled(*names)
        if name:
            self.claim(field, self.text(name), name)

    def copy_name(self, *names: str) -> None:
        """Claims the first name that validation would not take for a page's title."""
        for name in filter(self.text, names):
            self.claim("name", self.text(name).replace(" | ", " - "), name)
            if not any(finding.field == "name" for finding in implausibilities(self.record, None)):
                return
            del self.record.claims["name"]

    def copy_website(self, *names: str) -> None:
        """Claims the first URL in the first of `names` that starts with one."""
        for name in names:
            if self.text(name).startswith(("http://", "https://")):
                self.claim("website", self.text(name).split(";")[0].split()[0], name)
                return

    def locate(self, lat: Any, lng: Any, precision: str, *names: str) -> None:
        """Claims a pin. Half a point, or the 0, 0 of an empty form, marks no place."""
        if not isinstance(lat, int | float) or not isinstance(lng, int | float):
            return
        if lat == 0 and lng == 0:
            return
        if lat % 1 == 0 and lng % 1 == 0:
            precision = "region"
        self.claim("lat", lat, *names)
        self.claim("lng", lng, *names)
        self.claim("geoPrecision", precision, *names, basis="inferred")

    def drop_implausible(self, ctx: Context, now: datetime) -> None:
        """Withholds each implausible value, so that one contributor's slip does not cost the whole record."""
        for finding in list(implausibilities(self.record, now)):
            if finding.level == "error" and finding.field:
                self.record.claims.pop(finding.field, None)
                withheld = finding._replace(level="warning", message=f"{finding.message}, so it is withheld")
                ctx.issues.append(issue_about(self.record, withheld))
