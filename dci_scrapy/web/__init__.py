"""`dci report`: a static site that works from a folder, with no server and no network."""

import os
import shutil
from collections import Counter
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import orjson
from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from dci_scrapy import __version__, clock
from dci_scrapy.cli.views import format
from dci_scrapy.cli.views.provenance import ProvenanceReport, made_by
from dci_scrapy.export.files import replacing
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.kinds.field import STATUSES
from dci_scrapy.query.evidence import dossiers
from dci_scrapy.query.index_view import IndexView, open_index
from dci_scrapy.store.sql import batches
from dci_scrapy.web import listing, sections
from dci_scrapy.web.capacity import SITES, Capacity
from dci_scrapy.web.places import Place, place_of

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

FILES = "dci_files"  # beside index.html; replaced whole, so that no earlier evidence lingers
_SIGNATURE = b'<meta name="generator" content="DCI'
_HERE = files(__name__)


def write_report(settings: "BaseSettings", folder: Path) -> Path:
    """Returns the path of the page. Other files in the folder are left alone."""
    page, draft = folder / "index.html", folder / f".{FILES}-{os.getpid()}"
    if folder.is_file():
        raise ConfigError(f"{folder} is a file; name a folder")
    with replacing(page) as stream, open_index(settings) as index:
        if page.exists() and _SIGNATURE not in page.read_bytes():
            raise ConfigError(f"{page} is not a DCI report, and would be overwritten. Name another folder.")
        try:
            _copy(_HERE / "assets", draft)
            stream.write(_render(_content(index, settings, draft / "evidence")).encode())
            if (folder / FILES).exists():
                shutil.rmtree(folder / FILES)
            draft.rename(folder / FILES)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return page


def _content(index: IndexView, settings: "BaseSettings", evidence_folder: Path) -> dict[str, Any]:
    """Reads the entities once, and writes their evidence on the way."""
    evidence_folder.mkdir()
    markets, provenance = index.profiler.markets, ProvenanceReport(index)
    places: list[Place] = []
    rows, projects = [], []
    for number, entities in enumerate(batches(index.entities(), listing.CHUNK)):
        provenance.take(entities)
        chunk = {}
        for entity, dossier in zip(entities, dossiers(index, entities), strict=True):
            places.append(place := place_of(entity))
            rows.append(listing.table_row(place, dossier))
            chunk[entity.id] = listing.evidence(dossier)
            if entity.kind == "project":
                projects.append((place, entity))
        (evidence_folder / f"{number}.js").write_text(f"DCI.receive({_script_json(chunk)});\n", "utf-8")

    capacity, health = Capacity(places), sections.health(index, settings)
    sites = [place for place in places if place.kind in SITES]
    totals = capacity.as_json({each.owner: each.owner for each in places if each.owner})
    data = {
        "snapshot": index.snapshot.id,
        "files": FILES,
        "chunk": listing.CHUNK,
        "labels": {name: format.label(name) for name in (*KINDS, *STATUSES)},
        "columns": listing.COLUMNS,
        "rows": rows,
        "centres": {name: (each.around.lat, each.around.lng) for name, each in markets.markets.items() if each.around},
        "capacity": totals,
        "credits": health["credits"],
    }
    return {
        "data": _script_json(data),
        "files": FILES,
        "version": __version__,
        "now": clock.now(),
        "kinds": Counter(place.kind for place in places),
        "pinned": sum(site.pin is not None for site in sites),
        "operators": len({site.owner for site in sites} - {None}),
        "countries": len({site.country for site in sites} - {None}),
        "capacity": totals,
        "pipeline": list(sections.pipeline(projects, capacity)),
        "snapshots": list(sections.recent_changes(index, settings)),
        "health": health,
        "barred": index.barred,
        "provenance": provenance.as_json(),
    }


def _render(content: dict[str, Any]) -> str:
    environment = Environment(
        loader=FunctionLoader(lambda name: _HERE.joinpath("templates", name).read_text("utf-8")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "label": format.label,
        "spell": format.spell,
        "counted": format.counted,
        "cause": format.CAUSES.get,
        "made_by": made_by,
        "number": lambda value: f"{round(value, 1):,.12g}",
        "when": lambda moment: f"{moment:%Y-%m-%d %H:%M}" if moment else "",
    }
    return environment.get_template("index.html").render(content)


def _script_json(value: Any) -> Markup:
    """With no `<`, scraped text cannot end the script element that holds it."""
    return Markup(orjson.dumps(value, option=orjson.OPT_UTC_Z).decode().replace("<", "\\u003c"))


def _copy(source: Traversable, target: Path) -> None:
    target.mkdir(exist_ok=True)
    for entry in source.iterdir():
        if entry.is_dir():
            _copy(entry, target / entry.name)
        else:
            (target / entry.name).write_bytes(entry.read_bytes())
