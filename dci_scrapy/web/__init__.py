"""The pages, as a static report or from a server; the HTTP API; and the tools for assistants."""

from dci_scrapy.web.report import write_report

__all__ = ["write_report"]
