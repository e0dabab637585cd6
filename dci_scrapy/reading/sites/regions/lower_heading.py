"""Finds a site's name below a main heading that does not give it."""

from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.names import Naming
from dci_scrapy.reading.sites.places import known_town_in
from dci_scrapy.reading.sites.regions.subject import NAME_ENDINGS, is_generic_name, is_headline
from dci_scrapy.text.postcodes import has_postcode

_OPENING_LINES = 400  # in which a page must have named its site
_FIGURE_BELOW = 4  # lines from an address
_OFFICE_TERMS = ("office", "contact", "site_address", "company_form", "many_sites")
_CONTENT_LANDMARKS = ("", "header", "form")
_NO_SITE_TERMS = ("topic", "elsewhere", "address")


def only_site_heading(lines: list[Line], naming: Naming) -> Line | None:
    """Return the first line that heads a site's text, if no other of its rank does."""
    named: list[Line] = []
    for line, following in zip(lines[:_OPENING_LINES], [*lines[1:], Line("")], strict=False):
        if not _could_head(line, following):
            continue
        if named and line.has("elsewhere", "our_sites"):
            break
        if _names_a_site(line, following, naming):
            named.append(line)
    if not named:
        return _over_only_address(lines, naming)
    rivals = {naming.key(line.text) for line in named if line.rank <= named[0].rank}
    return named[0] if len(rivals) == 1 else None


def has_like_headings(heading: Line, lines: list[Line], naming: Naming) -> bool:
    """Tell whether another heading of the same rank could be a site's name too."""
    if not heading.heading:
        return False
    for line in lines:
        is_alike = line.heading == heading.heading and line.is_few_words
        if not is_alike or line is heading or line.landmark == "footer":
            continue
        is_no_name = line.has_figure or line.has(*_NO_SITE_TERMS)
        if not is_no_name and not is_generic_name(line.text, naming):
            return True
    return False


def _over_only_address(lines: list[Line], naming: Naming) -> Line | None:
    """Any name will do in a heading right above the page's only address, if a figure follows."""
    content = [line for line in lines[:_OPENING_LINES] if line.landmark in _CONTENT_LANDMARKS]
    addresses = [line for line in content if line.has_digit and not line.has_figure and has_postcode(line.text)]
    if len(addresses) != 1 or addresses[0].number == 0:
        return None

    number = addresses[0].number
    heading = lines[number - 1]
    if heading.heading <= 1 or not heading.is_few_words or heading.leads_away:
        return None
    if heading.has(*_NO_SITE_TERMS, *_OFFICE_TERMS) or is_generic_name(heading.text, naming):
        return None
    below = lines[number + 1 : number + 1 + _FIGURE_BELOW]
    return heading if any(line.has_figure for line in below) else None


def _could_head(line: Line, following: Line) -> bool:
    """Without markup, only what follows a short line shows it to be a heading."""
    if not line.is_short or line.leads_away or line.landmark not in _CONTENT_LANDMARKS:
        return False
    if line.heading or following.is_prose:
        return True
    return following.has_digit and _is_a_fact(following)


def _is_a_fact(line: Line) -> bool:
    return line.has_figure or has_postcode(line.text)


def _names_a_site(line: Line, following: Line, naming: Naming) -> bool:
    text = line.text
    if _is_a_fact(line) or is_headline(text) or line.has("other_page"):
        return False
    if " | " in text and naming.names_operator(text):  # the page's title, repeated above its menus
        return False
    if naming.codes(text):
        return True
    if line.has("site", "campus") and known_town_in(text):
        return True

    is_taken_up = following.text.startswith(f"{text} is ")
    ends_as_a_name = line.heading > 0 and text.endswith(NAME_ENDINGS)
    return (ends_as_a_name or is_taken_up) and not is_generic_name(text, naming)
