"""A plan, written out as a short, commented connector file."""

from collections.abc import Iterator
from urllib.parse import urlsplit

import yaml

from dci_scrapy.authoring.plan import BY_NAME, Choice, Plan, Role
from dci_scrapy.authoring.shapes import escape, path_of
from dci_scrapy.fetch.levels import CHROMIUM
from dci_scrapy.text.urls import is_loopback

SCHEMA_LINE = "# yaml-language-server: $schema=../connector.schema.json"
STORIES_A_RUN = 100

_CLASSES: dict[Role, str] = {
    "facilities": "group: facilities, pageType: facility_page, priority: 1",
    "index": "group: index, pageType: facility_index",
    "news": "group: news, pageType: news_article, priority: 5",
}
_GROUPS = {"facility_page": "facilities", "news_article": "news", "index": "index"}


def draft(plan: Plan, connector_id: str, name: str | None) -> str:
    """`name` is what the site calls itself, if it says."""
    writer = _Writer(plan, connector_id, name)
    sections = (writer.about(), writer.fetch(), writer.discovery(), writer.schedule(), writer.readers())
    return "\n\n".join(filter(None, map("\n".join, sections))) + "\n"


def quoted(text: str, style: str | None = None) -> str:
    """One YAML scalar on one line, whatever the text holds."""
    style = style if text.isprintable() else '"'
    return yaml.safe_dump([text], default_style=style, default_flow_style=True, allow_unicode=True, width=2**30)[1:-2]


class _Writer:
    def __init__(self, plan: Plan, connector_id: str, name: str | None) -> None:
        self.plan, self.site, self.id, self.name = plan, plan.site, connector_id, name
        self.is_operator = bool(plan.having("facilities"))
        self.has_news = bool(plan.having("news"))
        self.is_feed_alone = bool(self.site.feeds) and not self.is_operator
        usual = "http" if is_loopback(urlsplit(self.site.home).hostname or "") else "https"
        self.base = f"{usual}://{self.site.domain}/"

    def about(self) -> Iterator[str]:
        name = quoted(self.name or self.site.domain)
        yield SCHEMA_LINE
        yield f"id: {quoted(self.id)}"
        yield f"name: {name}"
        yield f"domain: {quoted(self.site.domain)}"
        if self.is_operator:
            yield "kind: operator"
            yield "priority: 2  # an operator's word on its own sites beats a directory's"
        else:
            yield "kind: news  # no facility page was found; of each story, only facts and a short summary are kept"
        yield "# Check the site's terms of use, and correct these two lines. They are shown with every record."
        yield "license: Terms not reviewed; facts from public pages only"
        yield f"attribution: {name}"
        if self.is_operator and self.site.feeds and self.has_news:
            yield "refreshMode: incremental  # a feed would make it `append`, and no closed site would ever leave"

    def fetch(self) -> Iterator[str]:
        if any(sample.level >= CHROMIUM.level for sample in self.site.samples):
            yield "fetch:"
            yield "  maxLevel: 3  # its pages need JavaScript, which local Chromium runs"
            if self.site.needs_rendering:
                yield "  renderJs: true"
            yield "  maxCreditsPerRun: 0  # raise it to let Firecrawl stand in for Chromium"

    def discovery(self) -> Iterator[str]:
        plan, site = self.plan, self.site
        yield "discovery:"
        if not self.is_feed_alone and any(
            "sitemap" in entry.listed_by for role in _CLASSES for entry in plan.entries(role)
        ):
            is_usual = site.sitemaps_are_usual and site.home == self.base
            yield f"  sitemap: {'true' if is_usual else self._links(site.sitemaps)}"
        if site.feeds and (self.has_news or self.is_feed_alone):
            yield f"  rss: {self._links(site.feeds)}"
        if self.is_feed_alone:
            yield f"  classify:\n    - {{pattern: ., {_CLASSES['news']}}}"
            return
        if plan.seeds:
            yield "  seeds:"
            for url, page_type in plan.seeds.items():
                yield f"    - {{url: {self._link(url)}, group: {_GROUPS[page_type]}, pageType: {page_type}}}"
        yield from self._patterns()
        if len(plan.entries("news")) > STORIES_A_RUN:
            most = STORIES_A_RUN + 2 * len(plan.entries("facilities"))
            yield f"  maxUrlsPerRun: {most}  # its many stories arrive over several runs"

    def _patterns(self) -> Iterator[str]:
        anchors: dict[str, Choice] = {}
        yield "  include:"
        for role in _CLASSES:
            for number, choice in enumerate(self.plan.having(role), 1):
                anchor = role + (str(number) if number > 1 else "")
                anchors[anchor] = choice
                if choice.note == BY_NAME:
                    yield "    # Site pages lie among others here, so each is named. Add new ones as they appear."
                yield f"    - &{anchor} {self._regex(choice.regex)}"
        if self.plan.excluded:
            yield "  exclude:  # these fit a pattern above, but are copies, lists or other pages"
            yield from (f"    - {self._regex(regex)}" for regex in self.plan.excluded)
        if self.plan.follows_links:
            yield f"  follow: [{', '.join(f'*{anchor}' for anchor in anchors)}]  # links taken from index pages"
        yield "  classify:"
        for anchor, choice in sorted(anchors.items(), key=lambda pair: pair[1].group.shape.breadth):
            yield f"    - {{pattern: *{anchor}, {_CLASSES[choice.role or 'index']}}}"

    def schedule(self) -> Iterator[str]:
        yield "schedule:"
        if self.is_operator:
            yield "  facilities: weekly"
        if self.plan.follows_links and not self.is_feed_alone:
            yield f"  index: {'daily' if self.has_news else 'weekly'}"
        if self.has_news or self.is_feed_alone:
            yield f"  {'rss: 6h' if self.site.feeds else 'sitemap: daily'}"
            yield "  news: never  # a story is read once"

    def readers(self) -> Iterator[str]:
        yield "extractors:"
        if self.is_operator:
            yield "  facility:"
            yield "    pageTypes: [facility_page]"
            yield "    parser: facility_page_v1  # needs no selectors; rules under `fields` add to it, and win"
        if self.has_news or self.is_feed_alone:
            yield "  story:\n    kind: news_event\n    pageTypes: [news_article]\n    parser: news_article_v1"
        if self.is_operator and self.name:
            yield f"\ndefaults:\n  operatorName: {quoted(self.name)}"
        elif self.is_operator:
            yield "\ndefaults:\n  operatorName:  # the site does not say; fill it in, as matching needs it"

    def _regex(self, after_host: str) -> str:
        return quoted(rf"//(www\.)?{escape(self.site.domain.removeprefix('www.'))}{after_host}", "'")

    def _link(self, url: str) -> str:
        return quoted(path_of(url) if url.startswith(self.base) and not path_of(url).startswith("//") else url)

    def _links(self, urls: list[str]) -> str:
        return f"[{', '.join(map(self._link, urls))}]"
