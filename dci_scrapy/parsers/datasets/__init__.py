"""Readers for the replies of open datasets and registries."""

from dci_scrapy.extract.registry import Implementation, Parser, Registry

# Each implementation's name, module, spider class, params class and refresh mode.
_DATASETS = (
    ("peeringdb", "peeringdb", "PeeringDbSpider", "ApiParams", "incremental"),
    ("osm_overpass", "overpass", "OverpassSpider", "OverpassParams", "snapshot"),
    ("wikidata", "wikidata", "WikidataSpider", "ApiParams", "snapshot"),
    ("worldbank", "worldbank", "WorldBankSpider", "WorldBankParams", "snapshot"),
)


def register(registry: Registry) -> None:
    for name, module, spider, params, refresh_mode in _DATASETS:
        parser = Parser(f"{name}_v1", "v1", f"{__name__}.{module}:parse")
        spider_path = f"dci_scrapy.spiders.{module}:{spider}"
        params_path = f"{__name__}.params:{params}"
        registry.add(parser, Implementation(name, spider_path, parser.name, refresh_mode, params_path))
