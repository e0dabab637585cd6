"""`dci report`: the pages as a folder, which works with no server and no network."""

import io
import os
import shutil
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dci_scrapy.export import Export
from dci_scrapy.export.files import replacing
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.query.filters import Filters
from dci_scrapy.query.index_view import IndexView, Json, open_index
from dci_scrapy.query.selection import Selection
from dci_scrapy.query.totals import counting_rules
from dci_scrapy.store.sql import batches
from dci_scrapy.web.content import basemap
from dci_scrapy.web.content.about import about, provenance
from dci_scrapy.web.content.changes import recent_changes
from dci_scrapy.web.content.evidence import Stories, evidence_of
from dci_scrapy.web.content.health import health
from dci_scrapy.web.content.links import Links
from dci_scrapy.web.content.rows import map_points
from dci_scrapy.web.offline import OfflineFilters
from dci_scrapy.web.shell import ASSETS, FILES, Tiles, data_script, render_page

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

ENTITIES_A_FILE = 100  # of evidence, which the page loads when a row is opened
_SIGNATURE = b'<meta name="generator" content="DCI'


def write_report(settings: "BaseSettings", folder: Path, tiles: Tiles | None = None) -> Path:
    """Writes the report, and returns the path of its page. Other files in the folder stay.

    The page's own files are replaced whole, so that no earlier evidence lingers.
    """
    page = folder / "index.html"
    draft = folder / f".{FILES}-{os.getpid()}"
    if folder.is_file():
        raise ConfigError(f"{folder} is a file; name a folder")
    with replacing(page) as stream, open_index(settings) as index:
        if page.exists() and _SIGNATURE not in page.read_bytes():
            raise ConfigError(f"{page} is not a DCI report, and would be overwritten. Name another folder.")
        try:
            _copy(ASSETS, draft)
            data = _write_data(index, settings, draft)
            stream.write(render_page(data, tiles, is_served=False).encode())
            if (folder / FILES).exists():
                shutil.rmtree(folder / FILES)
            draft.rename(folder / FILES)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return page


def _write_data(index: IndexView, settings: "BaseSettings", folder: Path) -> Json:
    """Writes what the page loads on demand, and returns what it holds itself."""
    everything = Selection(index, Filters())
    offline = OfflineFilters(everything)
    links, stories = Links(settings), Stories(index)
    rows = []
    for number, entities in enumerate(batches(index.entities(), ENTITIES_A_FILE)):
        evidence = {each["row"]["id"]: each for each in evidence_of(index, entities, links, stories)}
        _write(folder, f"evidence/{number}", evidence)
        for entity in entities:
            rows.append(evidence[entity.id]["row"] | offline.add(entity))

    points = list(map_points(everything))
    blocks = basemap.blocks_around((lat, lng) for _, _, _, lat, lng, _ in points)
    for south, west in blocks:
        _write(folder, f"map/{south}_{west}", basemap.block(south, west))
    _write(folder, "map/cities", basemap.large_cities())
    _write(folder, "csv", _csv_lines(everything))
    _write(folder, "changes", list(recent_changes(index, settings, Filters())))
    _write(folder, "health", health(index, settings))
    _write(folder, "provenance", provenance(index))
    return {
        "about": about(index),
        "rows": rows,
        "entitiesAFile": ENTITIES_A_FILE,
        "unpinned": {entity_id: [lat, lng, around] for entity_id, _, _, lat, lng, around in points if around},
        "blocks": sorted(f"{south}_{west}" for south, west in blocks),
        "rules": counting_rules(index),
        "names": offline.names(),
    }


def _csv_lines(selection: Selection) -> dict[str, str]:
    """Returns the lines of `dci export --format csv` by id, so that a download is a choice of them."""
    exported = io.BytesIO()
    Export(selection).write("csv", exported)
    lines = {}
    pieces: list[str] = []
    for piece in io.StringIO(exported.getvalue().decode(), newline=""):
        pieces.append(piece)
        line = "".join(pieces)
        if line.count('"') % 2 == 0:  # or a quoted cell goes on in the next piece
            lines[line.partition(",")[0]] = line
            pieces = []
    return lines


def _write(folder: Path, name: str, value: Any) -> None:
    path = folder / "data" / f"{name}.js"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(data_script(name, value), "utf-8")


def _copy(source: Traversable, target: Path) -> None:
    target.mkdir(exist_ok=True)
    for entry in source.iterdir():
        if entry.is_file():
            (target / entry.name).write_bytes(entry.read_bytes())
        elif entry.name != "served":
            _copy(entry, target / entry.name)
