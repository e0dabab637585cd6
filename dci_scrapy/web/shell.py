"""The one HTML page, and the scripts that carry data to it."""

import re
from importlib.resources import files
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import orjson
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from dci_scrapy import __version__
from dci_scrapy.model.errors import ConfigError

FILES = "dci_files"  # the folder beside the page
ASSETS = files("dci_scrapy.web") / "assets"

_SHARED_SCRIPTS = (
    "vendor/leaflet", "vendor/topojson-client.min", "vendor/supercluster.min", "vendor/world", "vendor/us-states",
    "core/dom", "core/words", "core/address", "core/files",
    "map/basemap", "map/markers", "map/map",
    "parts/widgets", "parts/filters", "parts/table", "parts/totals", "parts/panel", "parts/evidence",
    "pages/explore", "pages/capacity", "pages/profiles", "pages/pipeline", "pages/news",
    "pages/changes", "pages/health", "pages/sources",
)  # fmt: skip
_REPORT_SCRIPTS = ("offline/filters", "offline/totals", "offline/index")
_SERVER_SCRIPTS = ("served/index", "served/decisions", "served/correct", "served/queues", "served/review")
_PLAIN_HOST = re.compile(r"[a-z0-9.-]+(:\d+)?", re.IGNORECASE)


class Tiles(NamedTuple):
    """A server of street tiles, which the map offers and asks only once a reader turns it on."""

    url: str
    credit: str

    @classmethod
    def of(cls, url: str | None, credit: str) -> "Tiles | None":
        if url is None:
            return None
        parts = urlsplit(url)
        has_places = all(place in url for place in ("{z}", "{x}", "{y}"))
        if parts.scheme not in ("http", "https") or not _PLAIN_HOST.fullmatch(parts.netloc) or not has_places:
            raise ConfigError(f"--tiles takes a URL such as https://tiles.example/{{z}}/{{x}}/{{y}}.png, not {url!r}")
        return cls(url, credit)

    @property
    def origin(self) -> str:
        parts = urlsplit(self.url)
        return f"{parts.scheme}://{parts.netloc}"


def render_page(data: dict[str, Any], tiles: Tiles | None, *, is_served: bool) -> str:
    """Returns the page. A report's `data` is its index, and a server's holds nothing of it."""
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(files("dci_scrapy.web").joinpath("index.html").read_text("utf-8"))
    own_scripts = _SERVER_SCRIPTS if is_served else _REPORT_SCRIPTS
    data = data | {"files": FILES, "tiles": tiles._asdict() if tiles else None}
    return template.render(
        version=__version__,
        files=FILES,
        policy=_content_policy(tiles, is_served=is_served),
        scripts=[*_SHARED_SCRIPTS, *own_scripts, "start"],
        data=Markup(_script_json(data)),
    )


def data_script(name: str, value: Any) -> str:
    """Returns a script that hands a value to the page, which cannot fetch JSON from a folder."""
    return f"receiveFile({_script_json(name)}, {_script_json(value)});\n"


def _content_policy(tiles: Tiles | None, *, is_served: bool) -> str:
    own = "'self'" if is_served else "'self' file:"
    images = f"{own} data: {tiles.origin}" if tiles else f"{own} data:"
    rules = ["default-src 'none'", f"script-src {own}", f"style-src {own}", f"font-src {own}"]
    rules.append(f"img-src {images}")
    if is_served:
        rules.append("connect-src 'self'")
    return "; ".join([*rules, "base-uri 'none'", "form-action 'none'"])


def _script_json(value: Any) -> str:
    """With no `<`, scraped text cannot end the script element that holds it."""
    return orjson.dumps(value, option=orjson.OPT_UTC_Z).decode().replace("<", "\\u003c")
