"""The layout-free reader of operators' pages and data sheets. Its engine is in `reading/sites`."""

from dci_scrapy.extract.registry import Parser, Registry

VERSION = "v1"
PARAMS = f"{__name__}.params:ReaderParams"


def register(registry: Registry) -> None:
    registry.add(Parser("facility_page_v1", VERSION, f"{__name__}.reader:parse", params=PARAMS))
