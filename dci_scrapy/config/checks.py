"""The rules that tie one key of a connector to another, and the legal ones."""

from collections.abc import Iterator

from dci_scrapy.config.extractor_checks import check_extractor
from dci_scrapy.config.extractors import DEFAULTABLE, field_of
from dci_scrapy.config.schema import PUBLIC_SECTOR, Connector, asks_to_keep_text
from dci_scrapy.config.secrets import secret_problems
from dci_scrapy.config.yaml_file import Location, Problem, suggest
from dci_scrapy.model.page_types import PAGE_TYPES

_CREDENTIAL_HEADERS = ("authorization", "proxy-authorization", "cookie")


def check_connector(connector: Connector) -> Iterator[Problem]:
    yield from _levels(connector)
    yield from _access(connector)
    yield from _secrets(connector)
    yield from _discovery(connector)
    yield from _text_rights(connector, ("params",), connector.params)
    if connector.folder is not None:
        yield Problem(("folder",), "unknown key")
    if connector.implementation and connector.extractors:
        yield Problem(("extractors",), "not used beside `implementation`, which has its own parser")
    for name in connector.defaults:
        if field_of(name) not in DEFAULTABLE:
            hint = suggest(name, DEFAULTABLE) or f"; only these may: {', '.join(DEFAULTABLE)}"
            yield Problem(("defaults", name), f"cannot have a default{hint}")
    page_types = {*PAGE_TYPES, *connector.discovery.page_types.values()}
    for name, extractor in connector.extractors.items():
        at = ("extractors", name)
        yield from _text_rights(connector, (*at, "params"), extractor.params)
        yield from check_extractor(extractor, at)
        for number, page_type in enumerate(extractor.page_types):
            if page_type not in page_types:
                hint = suggest(page_type, page_types) or "; a type of your own must be given in `discovery`"
                yield Problem((*at, "pageTypes", number), f"unknown page type {page_type!r}{hint}")


def _levels(connector: Connector) -> Iterator[Problem]:
    levels: list[tuple[Location, int | None]] = [(("fetch", "level"), connector.fetch.level)]
    for section in ("seeds", "classify"):
        entries = getattr(connector.discovery, section)
        levels += [(("discovery", section, n, "minLevel"), entry.min_level) for n, entry in enumerate(entries)]
    for location, level in levels:
        if level is not None and level > connector.fetch.max_level:
            yield Problem(location, f"{level} is above fetch.maxLevel, which is {connector.fetch.max_level}")


def _access(connector: Connector) -> Iterator[Problem]:
    fetch = connector.fetch
    is_api = connector.mode in ("api", "dataset")
    if not fetch.respect_robots and not (is_api and fetch.max_level == 1 and fetch.api_policy):
        yield Problem(
            ("fetch", "respectRobots"),
            "may be false only with mode api or dataset, fetch.maxLevel 1, "
            "and fetch.apiPolicy naming the service's published usage policy",
        )
    for header in fetch.headers:
        if header.lower() in _CREDENTIAL_HEADERS and not (is_api or connector.implementation):
            yield Problem(("fetch", "headers", header), "a site is read as the public sees it, with no login or cookie")


def _secrets(connector: Connector) -> Iterator[Problem]:
    for location, message in secret_problems(connector):
        yield Problem(location, message)


def _discovery(connector: Connector) -> Iterator[Problem]:
    discovery = connector.discovery
    if discovery.files and not connector.reads_tables:
        yield Problem(("discovery", "files"), "not used beside `sitemap`, `rss`, `follow` or `implementation`")
    for number, pattern in enumerate(discovery.files):
        if pattern.lower().startswith(("http://", "https://")):
            yield Problem(("discovery", "files", number), "takes local files; a URL goes in `seeds`")
    pagination = discovery.pagination
    if pagination is None:
        return
    if not pagination.template and not pagination.next:
        yield Problem(("discovery", "pagination"), "needs `template` or `next`")
    elif pagination.next and not connector.reads_tables:
        yield Problem(("discovery", "pagination", "next"), "is for an API, with no `sitemap`, `rss` or `follow`")


def _text_rights(connector: Connector, at: Location, params: dict[str, object]) -> Iterator[Problem]:
    if asks_to_keep_text(params) and connector.kind not in PUBLIC_SECTOR:
        yield Problem((*at, "keepText"), f"only a source of kind {', '.join(PUBLIC_SECTOR)} may keep its text")
