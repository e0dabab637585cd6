"""Imitations of paged APIs, after their documented contracts."""

import json

from tests.support.web import Answer

LAYER = "/arcgis/rest/services/Data_Centers/FeatureServer/0"
SOCRATA = "/resource/ab12-cd34.json"
TOWNS = ("Mesa", "Tulsa", "Omaha", "Reno", "Boise", "Fargo", "Provo")


def sites(count=7):
    return [{"id": n, "name": f"Hall {n}", "city": TOWNS[n % 7], "power_kw": 1500 * n} for n in range(1, count + 1)]


def reply(data, status=200, **headers):
    return Answer(json.dumps(data), status, "application/json", headers)


class Api:
    """Serves `rows` three at a time, whatever is asked for. `fault` answers in place of the second page."""

    PAGE = 3

    def __init__(self, site, style):
        self.rows = sites()
        self.fault = None
        self.site = site
        self.path = {"arcgis": LAYER, "old arcgis": LAYER, "socrata": SOCRATA}.get(style, "/api/sites")
        self.can_page = style != "old arcgis"
        site[self.path] = getattr(self, "_" + style.removeprefix("old "))
        site[f"{LAYER}/query"] = self._query

    @property
    def url(self):
        return self.site.url + self.path

    def _page(self, start, wrap):
        if self.fault and start == self.PAGE:
            return self.fault
        return wrap(self.rows[start : start + self.PAGE], start + self.PAGE < len(self.rows))

    def _offset(self, visit):
        start = int(visit.query.get("offset", 0))
        return self._page(start, lambda rows, more: reply({"offset": start, "total": len(self.rows), "data": rows}))

    def _number(self, visit):
        number = int(visit.query.get("page", 1))

        def wrap(rows, more):
            return reply({"page": number, "data": rows}) if rows else reply({"detail": "Invalid page"}, 404)

        return self._page((number - 1) * self.PAGE, wrap)

    def _link(self, visit):
        start = int(visit.query.get("from", 0))
        link = f"/api/sites?from={start + self.PAGE}"
        return self._page(start, lambda rows, more: reply({"data": rows, "links": {"next": link if more else None}}))

    def _header(self, visit):
        start = int(visit.query.get("from", 0))
        link = {"Link": f'<{self.url}>; rel="first", <{self.url}?from={start + self.PAGE}>; rel="next"'}
        return self._page(start, lambda rows, more: reply(rows, **(link if more else {})))

    def _cursor(self, visit):
        start = int(visit.query.get("cursor", "a+0")[2:])
        cursor = f"a+{start + self.PAGE}"
        return self._page(start, lambda rows, more: reply({"data": rows, "next_cursor": cursor if more else None}))

    def _socrata(self, visit):
        assert visit.query["$order"] == ":id"
        as_text = lambda rows: [{name: str(value) for name, value in row.items()} for row in rows]  # noqa: E731
        return self._page(int(visit.query["$offset"]), lambda rows, more: reply(as_text(rows)))

    def _arcgis(self, visit):
        coded = {"type": "codedValue", "codedValues": [{"code": 1, "name": "Operating"}]}
        fields = [{"name": "id", "type": "esriFieldTypeOID"}, {"name": "Status", "domain": coded}]
        can = {"supportsPagination": self.can_page, "supportsOrderBy": True}
        return reply({"maxRecordCount": self.PAGE, "fields": fields, "advancedQueryCapabilities": can})

    def _query(self, visit):
        def wrap(rows, more):
            features = [
                {"attributes": row | {"Status": 1}, "geometry": {"x": -100.1234 - row["id"], "y": 38.1234}}
                for row in rows
            ]
            return reply({"spatialReference": {"wkid": 4326}, "features": features, "exceededTransferLimit": more})

        ids = [row["id"] for row in self.rows]
        if "returnIdsOnly" in visit.query:
            return reply({"objectIds": ids})
        if "objectIds" in visit.query:
            return self._page(ids.index(int(visit.query["objectIds"].split(",")[0])), lambda rows, _: wrap(rows, False))
        if "resultOffset" in visit.query and not self.can_page:
            return reply({"error": {"code": 400, "message": "Pagination is not supported."}})
        return self._page(int(visit.query.get("resultOffset", 0)), wrap)
