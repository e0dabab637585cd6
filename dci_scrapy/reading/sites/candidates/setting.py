"""The words of a page that may say where one site is."""

from dataclasses import dataclass

from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.names import Naming

_CARD_LINES = 12  # in any of which a card may give its town


@dataclass
class Setting:
    """One site's name and lines, with the headings and titles around them."""

    name: str
    code: str
    naming: Naming
    lead: list[Line]  # its opening lines, from its heading on
    lines: list[Line]  # all of its own
    titles: list[str]  # the page's title, for its subject
    above: list[str]  # the headings over its region, the nearest first
    url: str = ""  # the page's, for its subject

    @property
    def is_a_card(self) -> bool:
        """Tell whether the site has a region of the page, and is not its subject."""
        return not self.url

    @property
    def subtitles(self) -> list[Line]:
        """The lines on which a place may stand alone."""
        return self.lines[:_CARD_LINES] if self.is_a_card else self.lead[1:2]
