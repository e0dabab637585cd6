"""A plan, written out as a short, commented connector file."""

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import urlsplit

import yaml

from dci_scrapy.authoring.plan import BY_NAME, Choice, ConnectorPlan, PlannedSeed, Role
from dci_scrapy.authoring.shapes import escape, host_regex, path_of
from dci_scrapy.authoring.tables.writing import SCHEMA_LINE, extractor_lines, inline
from dci_scrapy.fetch.levels import CHROMIUM
from dci_scrapy.text.urls import is_loopback

STORIES_A_RUN = 100

_ROLES: tuple[Role, ...] = ("facilities", "index", "news")
_SITE_PAGE = "group: facilities, pageType: facility_page"
_SITE_PAGE_WITH_LINKS = "group: facilities, pageType: facility_index"
_INDEX = "group: index, pageType: index"
_STORY = "group: news, pageType: news_article"
_END_OF_PATH = r"(\?|$)"
_DATA = "group: facilities, pageType: data"


class _Pattern(NamedTuple):
    """One entry of `include`, with its class."""

    anchor: str
    regex: str
    kind: str  # its group and page type, as YAML
    breadth: int = 0
    comment: str = ""


def draft(plan: ConnectorPlan, connector_id: str, name: str | None) -> str:
    """Return the connector's YAML. `name` is what the site calls itself, if it says."""
    writer = _Writer(plan, connector_id, name)
    sections = [writer.about(), writer.fetch(), writer.discovery(), writer.schedule()]
    sections += [writer.extractors(), writer.defaults()]
    return "\n\n".join(filter(None, map("\n".join, sections))) + "\n"


def quoted(text: str, style: str | None = None) -> str:
    """Return one YAML scalar on one line, whatever the text holds."""
    if not text.isprintable():
        style = '"'
    as_list = yaml.safe_dump([text], default_style=style, default_flow_style=True, allow_unicode=True, width=2**30)
    return as_list.strip()[1:-1]


class _Writer:
    """Yields the lines of each section."""

    def __init__(self, plan: ConnectorPlan, connector_id: str, name: str | None) -> None:
        self.plan = plan
        self.site = plan.site
        self.id = connector_id
        self.name = name
        self.is_feed_alone = bool(self.site.feeds) and not plan.has_sites
        self.has_news = bool(plan.having("news")) or self.is_feed_alone
        self.has_feed = self.has_news and bool(self.site.feeds)
        scheme = "http" if is_loopback(urlsplit(self.site.home).hostname or "") else "https"
        self.base = f"{scheme}://{self.site.domain}/"

    def about(self) -> Iterator[str]:
        name = quoted(self.name or self.site.domain)
        yield SCHEMA_LINE
        yield f"id: {quoted(self.id)}"
        yield f"name: {name}"
        yield f"domain: {quoted(self.site.domain)}"
        if self.plan.has_sites:
            yield "kind: operator"
            yield "priority: 2  # an operator's word on its own sites beats a directory's"
        else:
            yield "kind: news  # no facility page was found; of each story, only facts and a short summary are kept"
        yield "# Check the site's terms of use, and correct these two lines. They are shown with every record."
        yield "license: Terms not reviewed; facts from public pages only"
        yield f"attribution: {name}"
        if self.plan.has_sites and self.has_feed:
            yield "refreshMode: incremental  # a feed would make it `append`, and no closed site would ever leave"

    def fetch(self) -> Iterator[str]:
        was_rendered = any(sample.level >= CHROMIUM.level for sample in self.site.samples)
        if not was_rendered:
            return
        yield "fetch:"
        yield "  maxLevel: 3  # its pages need JavaScript, which local Chromium runs"
        if self.site.needs_rendering:
            yield "  renderJs: true"
        yield "  maxCreditsPerRun: 0  # raise it to let Firecrawl stand in for Chromium"

    def discovery(self) -> Iterator[str]:
        yield "discovery:"
        if self.is_feed_alone:
            yield f"  rss: {self._links(self.site.feeds)}"
            yield "  classify:"
            yield f"    - {{pattern: ., {_STORY}, priority: 5}}"
            return
        if self._needs_sitemap():
            is_usual = self.site.sitemaps_are_usual and self.site.home == self.base
            yield "  sitemap: true" if is_usual else f"  sitemap: {self._links(self.site.sitemaps)}"
        if self.has_feed:
            yield f"  rss: {self._links(self.site.feeds)}"
        yield from self._seeds()
        yield from self._filters()
        if len(self.plan.entries("news")) > STORIES_A_RUN:
            sites = len(self.plan.entries("facilities")) + len(self.plan.seeds) + len(self.plan.records)
            yield f"  maxUrlsPerRun: {STORIES_A_RUN + 2 * sites}  # its many stories arrive over several runs"

    def _needs_sitemap(self) -> bool:
        for folder in self.plan.sheet_folders:
            if any(sheet.is_in_sitemap for sheet in folder.sheets):
                return True
        taken = [entry for role in _ROLES for entry in self.plan.entries(role)]
        return any("sitemap" in entry.listed_by for entry in taken)

    def _seeds(self) -> Iterator[str]:
        if self.plan.seeds:
            yield "  seeds:"
        for url, seed in self.plan.seeds.items():
            yield f"    - {{url: {self._link(url)}, {_class_of_seed(seed)}}}"
        for found in self.plan.data_lists:
            if found.pagination:
                yield f"  pagination: {inline(found.pagination)}"

    def _filters(self) -> Iterator[str]:
        plan = self.plan
        patterns = self._patterns()
        if not patterns:
            return
        hosts = [folder.file_host for folder in plan.sheet_folders if folder.file_host]
        if hosts:
            yield f"  fileHosts: {inline(hosts)}  # the PDFs there that the site links to are its own"
        yield "  include:"
        for pattern in patterns:
            if pattern.comment:
                yield f"    # {pattern.comment}"
            yield f"    - &{pattern.anchor} {_regex(pattern.regex)}"
        excluded = [host_regex(self.site.domain) + regex for regex in plan.excluded]
        for folder in plan.sheet_folders:
            excluded += folder.others
        if excluded:
            yield "  exclude:  # these fit a pattern above, but are copies, lists or other pages"
        for regex in dict.fromkeys(excluded):
            yield f"    - {_regex(regex)}"
        if plan.follows_links:
            anchors = ", ".join(f"*{pattern.anchor}" for pattern in patterns)
            yield f"  follow: [{anchors}]  # links taken from index pages"
        yield "  classify:"
        for pattern in sorted(patterns, key=lambda pattern: pattern.breadth):
            yield f"    - {{pattern: *{pattern.anchor}, {pattern.kind}}}"

    def _patterns(self) -> list[_Pattern]:
        patterns = []
        for role in _ROLES:
            for number, choice in enumerate(self.plan.having(role), 1):
                regex = host_regex(self.site.domain) + choice.regex
                pattern = _Pattern(_numbered(role, number), regex, _class_of(choice), choice.group.shape.breadth)
                if choice.note == BY_NAME:
                    comment = "Site pages lie among others here, so each is named. Add new ones as they appear."
                    pattern = pattern._replace(comment=comment)
                patterns.append(pattern)
        for number, folder in enumerate(self.plan.sheet_folders, 1):
            patterns.append(_Pattern(_numbered("sheets", number), folder.regex, f"{_SITE_PAGE}, priority: 1"))
        return patterns

    def schedule(self) -> Iterator[str]:
        yield "schedule:"
        if self.plan.has_sites:
            yield "  facilities: weekly"
        if self.plan.follows_links and not self.is_feed_alone:
            yield "  index: daily" if self.has_news else "  index: weekly"
        if self.has_news:
            yield "  rss: 6h" if self.has_feed else "  sitemap: daily"
            yield "  news: never  # a story is read once"

    def extractors(self) -> Iterator[str]:
        yield "extractors:"
        if self.plan.uses_reader:
            yield "  facility:"
            yield f"    pageTypes: [{', '.join(self._page_types())}]"
            yield "    parser: facility_page_v1  # needs no selectors; rules under `fields` add to it, and win"
        for number, found in enumerate(self.plan.data_lists, 1):
            yield f"  {_numbered('map', number)}:"
            if not found.pagination:
                regex = host_regex(urlsplit(found.url).netloc) + escape(path_of(found.url).partition("?")[0])
                yield f"    match: {_regex(regex + _END_OF_PATH)}"
            for line in extractor_lines(found.mapping, self.id):
                yield f"    {line}"
        if self.has_news:
            yield "  story:"
            yield "    kind: news_event"
            yield "    pageTypes: [news_article]"
            yield "    parser: news_article_v1"

    def _page_types(self) -> list[str]:
        classes = [*map(_class_of, self.plan.having("facilities")), *map(_class_of_seed, self.plan.seeds.values())]
        if any(each.startswith(_SITE_PAGE_WITH_LINKS) for each in classes):
            return ["facility_page", "facility_index"]
        return ["facility_page"]

    def defaults(self) -> Iterator[str]:
        if not self.plan.has_sites:
            return
        yield "defaults:"
        if self.name:
            yield f"  operatorName: {quoted(self.name)}"
        else:
            yield "  operatorName:  # the site does not say; fill it in, as matching needs it"

    def _link(self, url: str) -> str:
        """Spell a URL as a path, if it is on the connector's domain."""
        path = path_of(url)
        if url.startswith(self.base) and not path.startswith("//"):
            return quoted(path)
        return quoted(url)

    def _links(self, urls: list[str]) -> str:
        return f"[{', '.join(map(self._link, urls))}]"


def _class_of(choice: Choice) -> str:
    if choice.role == "news":
        return f"{_STORY}, priority: 5"
    if choice.role == "index":
        return _INDEX
    if choice.gives_links:
        return f"{_SITE_PAGE_WITH_LINKS}, priority: 1"
    return f"{_SITE_PAGE}, priority: 1"


def _class_of_seed(seed: PlannedSeed) -> str:
    if seed.gives_sites:
        return _SITE_PAGE_WITH_LINKS if seed.gives_links else _SITE_PAGE
    if seed.gives_links:
        return _INDEX
    return _STORY if seed.is_story else _DATA


def _numbered(word: str, number: int) -> str:
    return word if number == 1 else f"{word}{number}"


def _regex(regex: str) -> str:
    return quoted(regex, "'")
