"""The fictional sites, each on its own loopback port."""

import json
import mimetypes
import threading
from collections.abc import Callable
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from typing import Any

from jinja2 import Template

from dci_scrapy import clock
from dci_scrapy.config.yaml_file import read_yaml

Pages = dict[str, str]  # by path
POLL_SECONDS = 0.02  # how soon a server notices that it must stop
_HERE = files("dci_scrapy.demo")


def render(name: str, /, **values: Any) -> str:
    """Fills one of the demo's templates."""
    source = _HERE.joinpath(name).read_text("utf-8")
    return Template(source, autoescape=True, keep_trailing_newline=True).render(values)


def _world(part: str, later: bool) -> list[dict[str, Any]]:
    """Returns one part of world.yaml, as it is at the first visit or at the later one."""
    entries = read_yaml(_HERE.joinpath("world.yaml").read_bytes(), "world.yaml")[part]
    if later:
        return [entry | entry.get("later", {}) for entry in entries]
    return [entry for entry in entries if not entry.get("onlyLater")]


def _fablegrid(base: str, later: bool) -> Pages:
    pages = {}
    for site in _world("fablegrid", later):
        pages[f"/data-centers/{site['code'].lower()}"] = render("pages/facility.html", **site)
    pages["/sitemap.xml"] = render("pages/sitemap.xml", base=base, paths=list(pages))
    pages["/robots.txt"] = f"User-agent: *\nAllow: /\nSitemap: {base}/sitemap.xml\n"
    return pages


def _storyhall(base: str, later: bool) -> Pages:
    sites = _world("storyhall", later)
    return {"/locations": render("pages/locations.html", sites=sites, redesigned=later)}


def _registry(base: str, later: bool) -> Pages:
    return {"/sites.json": json.dumps({"sites": _world("registry", later)})}


def _talltale(base: str, later: bool) -> Pages:
    today = clock.now().replace(hour=9, minute=0, second=0, microsecond=0)
    stories = _world("stories", later)
    pages = {}
    for story in stories:
        story["published"] = today - timedelta(days=story["daysAgo"])
        pages[f"/news/{story['slug']}"] = render("pages/story.html", **story)
    pages["/feed.xml"] = render("pages/feed.xml", base=base, stories=stories)
    return pages


SITES: dict[str, Callable[[str, bool], Pages]] = {
    "fablegrid": _fablegrid,
    "storyhall": _storyhall,
    "registry": _registry,
    "talltale": _talltale,
}


class DemoSite(ThreadingHTTPServer):
    """Serves one fictional website until its `with` block ends."""

    def __init__(self, name: str) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.name = name
        self.domain = f"127.0.0.1:{self.server_port}"
        self.show(later=False)
        threading.Thread(target=self.serve_forever, args=(POLL_SECONDS,), daemon=True).start()

    def show(self, *, later: bool) -> None:
        self.pages = SITES[self.name](f"http://{self.domain}", later)

    def connector_yaml(self) -> str:
        return render(f"connectors/{self.name}.yaml", domain=self.domain)

    def __exit__(self, *exception: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    """Answers with the site's pages, and logs nothing."""

    server: DemoSite

    def do_GET(self) -> None:
        if self.path not in self.server.pages:
            self.send_error(404)
            return
        body = self.server.pages[self.path].encode()
        self.send_response(200)
        self.send_header("Content-Type", f"{mimetypes.guess_type(self.path)[0] or 'text/html'}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args: Any) -> None:
        pass
