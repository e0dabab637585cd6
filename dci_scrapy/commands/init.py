import argparse
import shlex
from pathlib import Path

from dci_scrapy.cli.command import DciCommand

_NEXT_STEPS = {
    "dci new <url>": "draft a connector for a site",
    "dci run <id>": "run it, or a bundled one; `dci status` lists them",
    "scrapy check": "replay the fixtures",
    "scrapyd-deploy": "ship your connectors and code to a node",
}


class Command(DciCommand):
    """Make a Scrapy project of your own that builds on DCI

    In it, `scrapy crawl`, `check` and `shell` work, your middlewares and pipelines apply to
    `dci run`, and `scrapyd-deploy` ships your connectors and parsers. No file is overwritten.
    """

    example = "dci init market-watch"
    updates_index_first = False

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("folder", nargs="?", default=".", metavar="DIR", help="default: this folder")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.authoring.new_project import create_project

        folder = Path(opts.folder).expanduser()
        created = create_project(folder)
        print(f"Made a project in {folder.resolve()}:")
        for name in sorted(created.written):
            print(f"  {name.removesuffix('.gitkeep')}")
        if created.kept:
            print(f"Left as you had them: {', '.join(created.kept)}")
        print("\nNext:")
        if folder.resolve() != Path.cwd():
            print(f"  cd {shlex.quote(str(folder))}")
        for command, purpose in _NEXT_STEPS.items():
            print(f"  {command:<16}{purpose}")
