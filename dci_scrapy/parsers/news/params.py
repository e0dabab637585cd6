"""What a connector's YAML may set under `params`."""

from datetime import date

from pydantic import Field

from dci_scrapy.config.schema import Section


class StoryParams(Section):
    keep_text: bool = False
    min_project_mw: float = Field(5, ge=0)
    min_investment_usd: float = Field(50_000_000, ge=0)
    min_acres: float = Field(100, ge=0)
    lenient: bool = False  # the source writes of little but data centers, and a project needs no stated size


class EdgarParams(StoryParams):
    base_url: str | None = Field(None, pattern=r"^https?://[^/\s]+/?$")
    query: str = Field('"data center"', min_length=1)
    forms: list[str] = ["8-K"]
    start_date: date | None = None
    lookback_days: int = Field(30, ge=1)
