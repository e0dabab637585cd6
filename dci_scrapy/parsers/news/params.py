"""What a connector's YAML may set under `params`."""

from datetime import date

from pydantic import Field

from dci_scrapy.config.schema import Section


class StoryParams(Section):
    """The parameters of every news parser."""

    keep_text: bool = False
    min_project_mw: float = Field(5, ge=0)
    min_investment_usd: float = Field(50_000_000, ge=0)
    min_acres: float = Field(100, ge=0)
    require_size: bool = False  # only a stated size founds a project, and a refusal founds none
    lenient: bool = False  # the source writes of little but data centers, and a project needs no stated size


class EdgarParams(StoryParams):
    """Those, and what to search EDGAR for."""

    base_url: str | None = Field(None, pattern=r"^https?://[^/\s]+/?$")
    query: str = Field('"data center"', min_length=1)
    forms: list[str] = ["8-K"]
    start_date: date | None = None
    lookback_days: int = Field(30, ge=1)
