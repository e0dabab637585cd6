"""`dci new`, then `dci run`, publish each site once, however the operator shows them."""

from io import BytesIO

import pytest
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from tests.authoring.operators import NAMED, OPERATORS, links, sheet
from tests.support.shapes import page
from tests.support.web import Answer


def assert_published(workspace, sites, fields):
    rows = workspace.rows("export")
    published = [tuple(map(row.get, fields)) for row in rows]
    facts = [{"city": site.town, "itCapacityMw": site.mw, "lat": site.lat} for site in sites]
    assert sorted(published, key=str) == sorted((tuple(map(each.get, fields)) for each in facts), key=str)
    assert {row["operatorName"] for row in rows} == {"Larkspur Digital"}


@pytest.mark.parametrize("kind", OPERATORS)
def test_every_site_is_published_once(workspace, site, kind):
    put, sites, fields = OPERATORS[kind]
    put(site)
    print(workspace.dci("new", site.url, "--id", "larkspur").stdout)
    print((workspace.folder / "config/connectors/larkspur.yaml").read_text().partition("discovery:")[2])
    report = workspace.run("larkspur")
    assert [issue for issue in report["issues"] if issue["level"] != "info"] == []
    assert (report["status"], report["health"]) == ("published", "ok")
    assert_published(workspace, sites, fields)


class Host:
    """Stands in for a server on a public host, whose pages go into a WARC file."""

    def __init__(self, url):
        self.url = url
        self.pages = {"/robots.txt": Answer("", content_type="text/plain")}

    def __setitem__(self, path, page):
        self.pages[path] = page if isinstance(page, Answer) else Answer(page)


def write_warc(path, *hosts):
    with path.open("wb") as file:
        writer = WARCWriter(file, gzip=False)
        for host in hosts:
            for target, answer in host.pages.items():
                body = answer.body if isinstance(answer.body, bytes) else answer.body.encode()
                head = StatusAndHeaders("200 OK", [("Content-Type", answer.content_type)], protocol="HTTP/1.1")
                record = writer.create_warc_record(host.url + target, "response", BytesIO(body), http_headers=head)
                writer.write_record(record)


def test_sheets_on_a_cdn_are_the_operator_s_and_a_partner_s_are_not(workspace):
    home, cdn, partner = map(
        Host, ["https://larkspurdigital.example", "https://cdn.sitebuilder.test", "https://ally.test"]
    )
    paths = [f"/64f0aa/{number}c1_{site.slug}.pdf" for number, site in enumerate(NAMED)]
    cdn.pages |= dict(zip(paths, map(sheet, NAMED), strict=True))
    partner["/kingsmead-data-sheet.pdf"] = sheet(NAMED[2])
    cdn["/another-customer/millgate.pdf"] = sheet(NAMED[3])
    targets = [cdn.url + paths[0], cdn.url + paths[1], f"{partner.url}/kingsmead-data-sheet.pdf"]
    home["/"] = page("Home", f"<h1>Room to grow</h1>{links(targets)}")
    replay = ("--replay", workspace.folder / "site.warc")
    write_warc(replay[1], home, cdn, partner)
    assert f"may be another company's: {partner.url}" in workspace.dci("new", home.url, *replay).stdout

    targets += [cdn.url + paths[4], f"{cdn.url}/another-customer/millgate.pdf"]
    home["/"] = page("Home", f"<h1>Room to grow</h1>{links(targets)}")
    write_warc(replay[1], home, cdn, partner)
    workspace.run("larkspurdigital", *replay)
    assert_published(workspace, [NAMED[0], NAMED[1], NAMED[4]], ("city", "itCapacityMw"))


def test_a_table_is_drafted_in_the_worker(workspace):
    (workspace.folder / "sites.csv").write_text("Name,City,Country\nHarbour Point,Bristol,GB\n")
    assert "1 row read" in workspace.dci("new", "sites.csv", DCI_WORKERS="1").stdout
    (workspace.folder / "notes.csv").write_text("a,b\n1,2\n")
    assert "no column names the sites" in workspace.dci("new", "notes.csv", DCI_WORKERS="1", expect=1).stderr
