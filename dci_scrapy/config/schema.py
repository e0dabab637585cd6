"""The connector YAML, as pydantic models. The descriptions feed the JSON Schema that editors show."""

from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urljoin, urlsplit

from pydantic import Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from dci_scrapy.config.crawling import Classify, Discovery, Fetch, Pagination, Seed
from dci_scrapy.config.expressions import read_interval
from dci_scrapy.config.extractors import Assist, Extractor, Rule
from dci_scrapy.config.secrets import UrlSecret, extract_secrets
from dci_scrapy.config.types import AnyCase, Country, Host, Interval, OneOrMany, Section, Slug, Text
from dci_scrapy.model.entity import Source
from dci_scrapy.model.page_types import is_index
from dci_scrapy.text.urls import is_loopback

__all__ = ["Classify", "Connector", "Discovery", "Extractor", "Fetch", "Pagination", "Rule", "Section", "Seed"]

SourceKind = Literal[
    "operator", "news", "government", "filing", "utility", "cloud_provider", "registry", "dataset", "community", "other"
]
Mode = Literal["html", "sitemap", "rss", "pdf", "json", "hybrid", "api", "dataset"]
LicensePolicy = Literal["open", "facts_only", "restricted"]
RefreshMode = Literal["snapshot", "incremental", "append"]

PUBLIC_SECTOR = ("government", "utility", "filing")


class Coverage(Section):
    """What a source covers."""

    countries: Annotated[list[Country], OneOrMany] = Field([], description="A record elsewhere gets a warning")
    operators: Annotated[list[Text], OneOrMany] = Field([], description="For people; DCI does not read it")
    is_global: bool = Field(False, alias="global", description="The source covers the world")


class Connector(Section):
    """One source: where it is, on what terms, and how it is read."""

    id: Slug = Field(description="The file's name, and the prefix of its keys")
    name: Text = Field(description="The source's name")
    domain: Host = Field(description="The source's host, with a port if it needs one")
    kind: Annotated[SourceKind, AnyCase] = Field(description="Sets default confidence, and what may be kept")
    mode: Annotated[Mode, AnyCase] = Field(
        "hybrid",
        description="Only `api` and `dataset` may send Authorization, or set respectRobots to false",
    )
    enabled: bool = Field(True, description="False parks the connector")
    priority: int = Field(3, ge=1, le=5, description="Whose value wins a disagreement: 1 is best")
    license: Text = Field(description="The terms under which the source publishes")
    attribution: Text = Field(description="The credit shown with each of its records")
    license_policy: Annotated[LicensePolicy, AnyCase] = Field(
        "facts_only", description="A `restricted` source needs its id in DCI_ACCEPT_LICENSES"
    )
    homepage: str | None = Field(None, description="For people; DCI does not read it")
    notes: str | None = Field(None, description="For people")
    coverage: Coverage = Field(Coverage(), description="What the source covers")
    source_namespace: Slug | None = Field(None, description="The prefix of its keys; by default the id")
    refresh_mode: Annotated[RefreshMode, AnyCase] | None = Field(
        None, description="`snapshot`: absence from a complete run removes a record. `append`: for feeds"
    )
    decimal: Literal[".", ","] | None = Field(
        None, description="The source's decimal mark; by default each figure is judged by its form"
    )
    fetch: Fetch = Field(Fetch(), description="How pages are requested")
    discovery: Discovery = Field(Discovery(), description="How pages are found")
    schedule: dict[str, Interval] = Field({"seed": "weekly"}, description="How often each group of pages is checked")
    extractors: dict[str, Extractor] = Field({}, description="Which pages give which records")
    defaults: dict[str, Any] = Field({}, description="Values for fields on which a page is silent")
    implementation: Text | None = Field(None, description="A registered spider for an API or a dataset")
    params: dict[str, Any] = Field({}, description="Passed to the implementation")
    parser_version: Text = Field("v1", description="A label in the extractor version, which changes by itself")
    folder: SkipJsonSchema[Path | None] = Field(None, exclude=True)  # where the YAML lies; set by the loader
    url_secrets: SkipJsonSchema[tuple[UrlSecret, ...]] = Field((), exclude=True)  # what its URLs held

    @model_validator(mode="before")
    @classmethod
    def _with_public_urls(cls, data: Any) -> Any:
        return extract_secrets(data)

    @property
    def namespace(self) -> str:
        return self.source_namespace or self.id

    @property
    def base_url(self) -> str:
        host = urlsplit(f"//{self.domain}").hostname or ""
        return f"{'http' if is_loopback(host) else 'https'}://{self.domain}"

    @property
    def reads_tables(self) -> bool:
        """Whether this is a dataset in YAML alone: local files, tables or a paged API, and no site to crawl."""
        discovery = self.discovery
        if self.implementation or discovery.sitemap or discovery.rss or discovery.follow:
            return False
        extractors = self.extractors.values()
        if discovery.files or any(extractor.reads_rows for extractor in extractors):
            return True
        if discovery.pagination is None or any(is_index(seed.page_type) for seed in discovery.seeds):
            return False
        return bool(discovery.pagination.next) or any(extractor.reads_json_items for extractor in extractors)

    def assist_of(self, extractor: Extractor) -> Assist:
        """Return what becomes of a model's readings. A publisher's text is not sent to one unless asked."""
        if extractor.assist:
            return extractor.assist
        return "off" if self.kind == "news" else "review"

    def absolute(self, url: str) -> str:
        return urljoin(f"{self.base_url}/", url)

    def interval(self, group: str) -> timedelta | None:
        """Return how often a group of pages is checked. None means never."""
        schedule = self.schedule
        return read_interval(schedule.get(group) or schedule.get("default") or schedule.get("seed") or "weekly")

    @property
    def is_correction(self) -> bool:
        """Whether these are a team's own files, which beat every source and may blank a field."""
        return self.implementation == "files" and self.priority == 1

    @property
    def keeps_text(self) -> bool:
        every_params = [self.params, *(extractor.params for extractor in self.extractors.values())]
        return self.kind in PUBLIC_SECTOR and any(map(asks_to_keep_text, every_params))

    @property
    def source(self) -> Source:
        return Source(
            self.id,
            self.name,
            self.kind,
            self.priority,
            self.license,
            self.attribution,
            self.license_policy,
            self.is_correction,
        )


def asks_to_keep_text(params: dict[str, Any]) -> bool:
    return str(params.get("keepText")).lower() in ("true", "yes", "on", "1", "y", "t")
