"""Records that people keep in JSON, NDJSON, Markdown and spreadsheet files."""

from dci_scrapy.extract.registry import Implementation, Parser, Registry


def register(registry: Registry) -> None:
    parser = Parser("files_v1", "v1", f"{__name__}.records:parse")
    params = f"{__name__}.params"
    registry.add(
        parser,
        Implementation("files", "dci_scrapy.spiders.files:FilesSpider", parser.name, params=f"{params}:FilesParams"),
        Implementation(
            "github", "dci_scrapy.spiders.github:GitHubSpider", parser.name, params=f"{params}:GitHubParams"
        ),
    )
