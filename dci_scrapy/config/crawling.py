"""The `fetch` and `discovery` sections of a connector."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from dci_scrapy.config.expressions import check_next_page, search
from dci_scrapy.config.types import (
    AnyCase,
    Level,
    Link,
    Name,
    OneLine,
    OneOrMany,
    Regex,
    Regexes,
    Section,
    Text,
    checked_by,
)
from dci_scrapy.text.hosts import host_of

HostName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9.-]*$", to_lower=True)]
HeaderName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9!#$%&'*+.^_`|~-]+$")]


class Fetch(Section):
    """How a connector's requests are made."""

    level: Level = Field(1, description="Where to start: 1 direct, 2 as a browser, 3 rendered, 4 Scrapfly")
    max_level: Level = Field(2, description="The highest level that a blocked page or a JS shell may reach")
    render_js: bool = Field(False, description="The pages need JavaScript")
    country: str | None = Field(None, pattern="^[A-Za-z]{2}$", description="Country that a paid fetcher asks from")
    wait_for_selector: Text | None = Field(None, description="What a rendering fetcher waits for")
    accept: OneLine | None = Field(None, description="The Accept header")
    headers: dict[HeaderName, OneLine] = Field(
        {}, description="Further request headers; a value may hold ${DCI_SECRET_NAME}"
    )
    timeout_ms: int = Field(30_000, ge=1, description="Time allowed for one request")
    max_bytes: int = Field(20 * 2**20, ge=1, description="Largest body accepted")
    user_agent: Annotated[Literal["bot", "browser"], AnyCase] = Field("bot", description="The identity sent at level 2")
    rpm: int = Field(30, ge=1, le=600, description="Requests a minute to one host")
    concurrency: int = Field(2, ge=1, le=8, description="Requests at once to one host")
    respect_robots: bool = Field(True, description="False only for an API with a published `apiPolicy`")
    api_policy: Text | None = Field(None, description="Where the service publishes its usage policy for programs")
    max_credits_per_run: int = Field(200, ge=0, description="Paid credits that one run may spend")
    max_credits_per_day: int | None = Field(None, ge=0, description="Paid credits a UTC day, over all workers")


class Seed(Section):
    """A fixed address to read."""

    url: Link = Field(description="A URL, or a path on the connector's domain")
    group: Text = Field("seed", description="Its group in `schedule`")
    page_type: Name | None = Field(None, description="Its page type, in place of the detected one")
    min_level: Level | None = Field(None, description="The fetch level to start it at")


class Classify(Section):
    """The group and page type of the URLs that match a pattern."""

    pattern: Regex = Field(description="Regex searched for in the URL, ignoring case")
    group: Text = Field(description="The group in `schedule` of these pages")
    page_type: Name | None = Field(None, description="Their page type, in place of the detected one")
    priority: int | None = Field(None, description="Lower is fetched first, so it decides what a capped run gets")
    min_level: Level | None = Field(None, description="The fetch level to start them at")


class Pagination(Section):
    """How the further pages of a listing or an API are asked for."""

    template: str = Field(
        "", pattern=r"\{n\}", description="Added to each seed: `?page={n}`, `/page/{n}` or `&offset={n}`"
    )
    start: int = Field(1, ge=0, description="The first value of {n}")
    step: int = Field(1, ge=1, description="What is added to {n} for each page: 1, or the page size for an offset")
    next: Annotated[Text, checked_by(check_next_page)] | None = Field(
        None, description="JSONPath to the next page's link, or to the cursor that fills {n}; or `header`, for Link"
    )
    max: int = Field(20, ge=1, description="The most pages to ask for; for an API, 1000 unless given")


def is_pdf_link(url: str) -> bool:
    """Whether the address is that of a PDF, whatever query follows it."""
    return url.partition("?")[0].lower().endswith(".pdf")


def _as_seed(value: Any) -> Any:
    return {"url": value} if isinstance(value, str) else value


SeedOrUrl = Annotated[Seed, BeforeValidator(_as_seed, json_schema_input_type=Seed | str)]
Links = Annotated[list[Link], OneOrMany]


def _as_switch_or_links(value: Any) -> Any:
    is_one_link = isinstance(value, str) and ("/" in value or "." in value)
    return [value] if is_one_link else value


class Discovery(Section):
    """Where a connector's documents are found."""

    sitemap: Annotated[list[Link] | bool, BeforeValidator(_as_switch_or_links)] = Field(
        False, description="True for the sitemaps that robots.txt names, or a list of sitemaps"
    )
    rss: Links = Field([], description="RSS or Atom feeds")
    seeds: Annotated[list[SeedOrUrl], OneOrMany] = Field([], description="Fixed pages")
    files: Annotated[list[Text], OneOrMany] = Field([], description="Local files: globs, relative to this YAML")
    follow: Regexes = Field([], description="Links to follow from index pages")
    file_hosts: Annotated[list[HostName], OneOrMany] = Field(
        [], description="Other hosts, such as a CDN, on which the PDFs that the source links to are its own"
    )
    include: Regexes = Field([], description="If given, a discovered URL must match one of these")
    exclude: Regexes = Field([], description="A discovered URL must match none of these")
    classify: list[Classify] = Field([], description="The first rule that matches a URL gives its group and type")
    max_urls_per_run: int = Field(2000, ge=1, description="The most pages that one run fetches")
    pagination: Pagination | None = Field(None, description="Further pages of the index seeds, or of an API")

    @property
    def page_types(self) -> dict[str, str]:
        """Return the type given to each seed and each pattern that has one."""
        given = [(seed.url, seed.page_type) for seed in self.seeds]
        given += [(rule.pattern, rule.page_type) for rule in self.classify]
        return {source: page_type for source, page_type in given if page_type}

    def is_hosted_file(self, url: str) -> bool:
        """Whether this is a PDF on one of `fileHosts`. A page there is never the source's own."""
        return host_of(url) in self.file_hosts and is_pdf_link(url)

    def rule_for(self, url: str) -> Classify | None:
        return next((rule for rule in self.classify if search(rule.pattern, url)), None)
