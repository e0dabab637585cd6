"""The cloud providers' lists of regions and campuses that declarative rules cannot read."""

from dci_scrapy.extract.registry import Parser, Registry

PROVIDERS = ("aws", "azure", "gcp", "ibm", "alibaba", "tencent")


def register(registry: Registry) -> None:
    for name in PROVIDERS:
        registry.add(Parser(f"{name}_regions_v1", "v1", f"{__name__}.providers:{name}"))
    registry.add(Parser("google_locations_v1", "v1", f"{__name__}.google:parse"))
