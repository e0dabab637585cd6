import argparse
import secrets
from contextlib import suppress
from typing import TYPE_CHECKING
from urllib.parse import quote

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.cli.tiles import add_tiles
from dci_scrapy.query.filters import split_at_commas

if TYPE_CHECKING:
    from dci_scrapy.web.server.access import Access

_EVERY_ADDRESS = ("0.0.0.0", "::", "")


class Command(DciCommand):
    """Serve the pages, the review queue and the HTTP API

    Every write needs the token, which is DCI_API_TOKEN or else made at the start. Where others can
    reach the server, reading needs it too, unless --public is given.
    """

    example = "dci serve --port 8080"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        add = parser.add_argument
        add("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
        add("--port", type=int, default=8000, help="0 takes a free one (default: %(default)s)")
        add("--public", action="store_true", help="let anyone read, and leave restricted sources out")
        add("--allow-host", action="append", default=[], metavar="NAME", help="a name by which others reach it")
        add_tiles(parser)

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.web.server.access import Access
        from dci_scrapy.web.server.app import create_app, listen, server_of, warm_up
        from dci_scrapy.web.shell import Tiles

        settings = self.dci.settings
        own_token = (settings["DCI_API_TOKEN"] or "").strip()
        names = tuple(name.lower() for name in split_at_commas(opts.allow_host))
        access = Access(own_token or secrets.token_urlsafe(24), opts.host, names, opts.public)
        app = create_app(settings, access, Tiles.of(opts.tiles, opts.tiles_credit))
        with listen(opts.host, opts.port) as listener, suppress(KeyboardInterrupt):
            warm_up(settings)
            print(_greeting(access, listener.getsockname()[1], shows_token=not own_token), flush=True)
            server_of(app).run([listener])


def _greeting(access: "Access", port: int, *, shows_token: bool) -> str:
    host = "127.0.0.1" if access.host in _EVERY_ADDRESS else access.host
    site = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    if shows_token:
        lines = [f"Open {site}/#token={quote(access.token)}", "That link carries the token: keep it to yourself."]
    else:
        lines = [f"Open {site}/", "The token is DCI_API_TOKEN."]
    if access.is_public:
        lines.append("Anyone who can reach the server may read it. Restricted sources are left out.")
    elif not access.is_local:
        lines.append("Reading needs the token too. Put HTTPS in front, or the token travels in the clear.")
    lines.append(f"The API's schema is at {site}/openapi.json. Ctrl-C stops the server.")
    return "\n".join(lines)
