"""The rules that tie one key of a connector to another, and the legal ones."""

from collections.abc import Iterator

from dci_scrapy.config.extractor_checks import check_extractor
from dci_scrapy.config.extractors import DEFAULTABLE, Extractor, field_of
from dci_scrapy.config.schema import PUBLIC_SECTOR, Connector, asks_to_keep_text
from dci_scrapy.config.secrets import secret_problems
from dci_scrapy.config.yaml_file import Location, Problem, suggest
from dci_scrapy.model.page_types import PAGE_TYPES

_CREDENTIAL_HEADERS = ("authorization", "proxy-authorization", "cookie")


def check_connector(connector: Connector) -> Iterator[Problem]:
    """Yield what is wrong with a connector whose keys are each valid alone."""
    yield from _levels(connector)
    yield from _access(connector)
    yield from _secrets(connector)
    yield from _local_files(connector)
    yield from _pagination(connector)
    yield from _text_rights(connector, ("params",), connector.params)
    if connector.folder is not None:
        yield Problem(("folder",), "unknown key")
    if connector.implementation and connector.extractors:
        yield Problem(("extractors",), "not used beside `implementation`, which has its own parser")
    yield from _defaults(connector)
    for name, extractor in connector.extractors.items():
        at = ("extractors", name)
        yield from _text_rights(connector, (*at, "params"), extractor.params)
        yield from check_extractor(extractor, at)
        yield from _page_types(connector, extractor, at)


def _defaults(connector: Connector) -> Iterator[Problem]:
    for name in connector.defaults:
        if field_of(name) not in DEFAULTABLE:
            hint = suggest(name, DEFAULTABLE) or f"; only these may: {', '.join(DEFAULTABLE)}"
            yield Problem(("defaults", name), f"cannot have a default{hint}")


def _page_types(connector: Connector, extractor: Extractor, at: Location) -> Iterator[Problem]:
    """Check that an extractor waits for no type that a page cannot have."""
    known = {*PAGE_TYPES, *connector.discovery.page_types.values()}
    for number, page_type in enumerate(extractor.page_types):
        if page_type not in known:
            hint = suggest(page_type, known) or "; a type of your own must be given in `discovery`"
            yield Problem((*at, "pageTypes", number), f"unknown page type {page_type!r}{hint}")


def _levels(connector: Connector) -> Iterator[Problem]:
    """Check that no request starts above the highest level allowed."""
    highest = connector.fetch.max_level
    levels: dict[Location, int | None] = {("fetch", "level"): connector.fetch.level}
    for number, seed in enumerate(connector.discovery.seeds):
        levels["discovery", "seeds", number, "minLevel"] = seed.min_level
    for number, rule in enumerate(connector.discovery.classify):
        levels["discovery", "classify", number, "minLevel"] = rule.min_level
    for location, level in levels.items():
        if level and level > highest:
            yield Problem(location, f"{level} is above fetch.maxLevel, which is {highest}")


def _access(connector: Connector) -> Iterator[Problem]:
    """Check that only an API ignores robots.txt or sends a login."""
    fetch = connector.fetch
    is_api = connector.mode in ("api", "dataset")
    may_ignore_robots = is_api and fetch.max_level == 1 and fetch.api_policy
    if not fetch.respect_robots and not may_ignore_robots:
        yield Problem(
            ("fetch", "respectRobots"),
            "may be false only with mode api or dataset, fetch.maxLevel 1, "
            "and fetch.apiPolicy naming the service's published usage policy",
        )
    if is_api or connector.implementation:
        return
    for header in fetch.headers:
        if header.lower() in _CREDENTIAL_HEADERS:
            yield Problem(("fetch", "headers", header), "a site is read as the public sees it, with no login or cookie")


def _secrets(connector: Connector) -> Iterator[Problem]:
    for location, message in secret_problems(connector):
        yield Problem(location, message)


def _local_files(connector: Connector) -> Iterator[Problem]:
    discovery = connector.discovery
    if discovery.files and not connector.reads_tables:
        yield Problem(("discovery", "files"), "not used beside `sitemap`, `rss`, `follow` or `implementation`")
    for number, pattern in enumerate(discovery.files):
        if pattern.lower().startswith(("http://", "https://")):
            yield Problem(("discovery", "files", number), "takes local files; a URL goes in `seeds`")


def _pagination(connector: Connector) -> Iterator[Problem]:
    pagination = connector.discovery.pagination
    if pagination is None:
        return
    if not pagination.template and not pagination.next:
        yield Problem(("discovery", "pagination"), "needs `template` or `next`")
    elif pagination.next and not connector.reads_tables:
        yield Problem(("discovery", "pagination", "next"), "is for an API, with no `sitemap`, `rss` or `follow`")


def _text_rights(connector: Connector, at: Location, params: dict[str, object]) -> Iterator[Problem]:
    if asks_to_keep_text(params) and connector.kind not in PUBLIC_SECTOR:
        yield Problem((*at, "keepText"), f"only a source of kind {', '.join(PUBLIC_SECTOR)} may keep its text")
