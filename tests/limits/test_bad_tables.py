"""Through `dci run`: a small table that would unpack to gigabytes, or take minutes, is refused by name."""

import io
import zipfile

from dci_scrapy.extract.tables.workbook import MAX_SHEETS
from dci_scrapy.extract.tables.workbook_limits import MAX_UNPACKED_BYTES

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
RULES = {"sites": {"each": "row", "fields": {"name": {"column": "Name"}, "city": {"column": "Town"}}}}


def relation(kind, target):
    return f'<Relationships><Relationship Id="r1" Type="{RELATIONS}/{kind}" Target="{target}"/></Relationships>'


def row(number, first=2, second=2):
    cells = f'<c r="A{number}" t="s"><v>{first}</v></c><c r="B{number}" t="s"><v>{second}</v></c>'
    return f'<row r="{number}">{cells}</row>'


def workbook(rows, *, text="Leeds", after="", sheets=1):
    """Every sheet has the same rows, under the headers Name and Town."""
    listed = "".join(f'<sheet name="S{number}" sheetId="{number + 1}" r:id="r1"/>' for number in range(sheets))
    shared = "".join(f"<si><t>{each}</t></si>" for each in ("Name", "Town", text))
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("_rels/.rels", relation("officeDocument", "xl/workbook.xml"))
        archive.writestr("xl/workbook.xml", f'<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>')
        archive.writestr("xl/_rels/workbook.xml.rels", relation("worksheet", "sheet.xml"))
        archive.writestr("xl/sharedStrings.xml", f"<sst>{shared}</sst>")
        with archive.open("xl/sheet.xml", "w") as sheet:
            for piece in (f"<worksheet><sheetData>{row(1, 0, 1)}", *rows, f"</sheetData>{after}</worksheet>"):
                sheet.write(piece.encode())
    return file.getvalue()


def test_bad_tables(workspace, capped_run):
    many_rows = ["".join(map(row, range(2, 20_000)))]
    overlapping = "<mergeCells>" + '<mergeCell ref="A2:A19999"/>' * 100_000 + "</mergeCells>"
    bad = {
        "padded.xlsx": (workbook([" " * 2**20] * (MAX_UNPACKED_BYTES // 2**20)), "too_large"),
        "one-long-text.xlsx": (workbook(many_rows, text="x" * 32_000), "too_large"),
        "merged.xlsx": (workbook(many_rows, after=overlapping), "too_many_cells"),
        "stray.xlsx": (workbook(['<row><c t="s" r="ZZ100000"><v>2</v></c></row>']), "too_many_cells"),
        "sheets.xlsx": (workbook([row(2)], sheets=MAX_SHEETS + 1), "too_many_sheets"),
        "commas.csv": (b"Name,Town\n" + b"," * 2**20, "too_many_columns"),
        "empty-objects.json": (b"[" + b"{}," * 2**21 + b"{}]", "too_many_rows"),
    }
    (workspace.folder / "good.xlsx").write_bytes(workbook([row(2)]))
    for name, (body, _) in bad.items():
        (workspace.folder / name).write_bytes(body)
    files = [str(workspace.folder / name) for name in ("good.xlsx", *bad)]
    workspace.connector("tables", "example.org", kind="dataset", discovery={"files": files}, extractors=RULES)

    report = capped_run("tables", expect=1)
    named = {
        issue["url"].rpartition("/")[2].removeprefix("file:"): issue["code"]
        for issue in report["issues"]
        if "url" in issue
    }
    assert {name: named.get(name) for name in bad} == {name: code for name, (_, code) in bad.items()}
    assert report["counts"]["created"] == 1
