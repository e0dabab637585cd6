"""Marks "Other locations", "Latest news", "About Acme" and the like, with all that lies under them."""

from dci_scrapy.reading.sites.lines import Line, Zone
from dci_scrapy.reading.sites.regions.start import is_content
from dci_scrapy.reading.sites.regions.subject import Subject

_COMPANY_LINES = 12  # under a heading such as "About Acme" that the markup does not close
_LONGEST_HEADING = 6  # words; "our data centers" in a longer line is part of a sentence
_LONGEST_HEADING_WITH_STOP = 5  # words
_BUTTON_WORDS = 12  # characters at a line's start, where a button has "View" or "See"
_MENU_RUN = 8  # so many short lines without content are a menu
_HEADLINE_REACH = 2  # lines under "News" within which a headline comes


def mark_sections(body: list[Line], subject: Subject) -> None:
    """Set the zone of each line from the page's heading on."""
    opener: Line | None = None
    zone = Zone.CONTENT
    has_content = False
    for at, line in enumerate(body):
        if opener and _closes(line, body[at - 1], opener, subject):
            opener = None
            zone = Zone.CONTENT

        # Before any content, a plain line that reads like such a heading is a menu's or a tab's.
        could_open = at > 0 and line.is_short and zone is not Zone.ELSEWHERE
        if could_open and (line.heading or has_content):
            opened = _zone_opened(body, at, subject)
            if opened:
                opener = line
                zone = opened

        line.zone = zone
        has_content = has_content or is_content(line)


def _zone_opened(body: list[Line], at: int, subject: Subject) -> Zone | None:
    """Return the zone that a line opens, or None if it opens none."""
    line = body[at]
    zone = _zone_named(line, subject)
    if zone is None:
        return None
    if line.heading and not line.leads_away:
        return zone
    if line.leads_away or (line.text.endswith(".") and not line.text[0].isupper()):
        return None
    if zone is Zone.COMPANY or _stands_as_heading(body, at):
        return zone
    return None


def _zone_named(line: Line, subject: Subject) -> Zone | None:
    """Return the zone whose heading has the line's words."""
    if line.has("elsewhere") or line.is_only("story_folder"):
        return Zone.ELSEWHERE
    if line.has("our_sites") and line.word_count <= _LONGEST_HEADING:
        return Zone.SITES
    if _is_company_heading(line, subject):
        return Zone.COMPANY
    return None


def _stands_as_heading(body: list[Line], at: int) -> bool:
    """Tell a heading that has no markup from a button, a tab, a menu's entry and a sentence."""
    line = body[at]
    if line.terms.between(0, _BUTTON_WORDS).has("button"):
        return False
    if line.text.endswith(".") and line.word_count > _LONGEST_HEADING_WITH_STOP:
        return False

    previous = body[at - 1]
    if previous.is_short and previous.has("own_section"):
        return False

    following = body[at + 1 : at + 1 + _MENU_RUN]
    if line.is_only("story_folder"):
        if all(later.is_few_words for later in following[:_HEADLINE_REACH]):
            return False
    return not all(map(_could_be_in_menu, following))


def _could_be_in_menu(line: Line) -> bool:
    return line.is_few_words and not is_content(line)


def _is_company_heading(line: Line, subject: Subject) -> bool:
    """Tell "Why Acme?" and "Acme in numbers" from "FRA1 in numbers", which is the site's own."""
    if not line.has("about", "in_numbers", "own_section"):
        return False
    if not subject.names_one_site or line.has("this_site", "campus"):
        return False

    term = line.terms.named("about", "in_numbers", "own_section").longest()[0]
    rest = f"{line.text[: term.start]} {line.text[term.end :]}"
    other_words = set(subject.naming.distinctive_words(rest)) - {"choose", "s"}
    if other_words or not subject.naming.names_operator(rest):
        return False
    return term.name != "own_section" or not line.has("site", "topic")


def _closes(line: Line, previous: Line, opener: Line, subject: Subject) -> bool:
    """Tell whether a line is the first after the section that `opener` heads."""
    if _closes_by_markup(line, previous, opener):
        return True
    if line.is_short and line.is_only("site_address"):
        return True

    is_about_company = opener.zone is Zone.COMPANY
    if opener.heading and not is_about_company:
        return False
    if _returns_to_subject(line, subject):
        return True
    if not is_about_company:
        return False

    if line.is_short and line.is_only("address"):
        return True
    return not opener.heading and line.number - opener.number > _COMPANY_LINES


def _closes_by_markup(line: Line, previous: Line, opener: Line) -> bool:
    """Tell whether a line is the next heading of the opener's rank, or lies outside its box."""
    # Page builders set a tile's figure and its label as headings too.
    is_tile = line.has_figure or line.text[0].isdigit() or previous.text[0].isdigit()
    if 0 < line.heading <= opener.heading and not is_tile:
        return True
    box_depth = opener.depth if opener.heading else opener.depth - 1
    return line.depth < box_depth and previous is not opener


def _returns_to_subject(line: Line, subject: Subject) -> bool:
    """Tell whether a line is a heading such as "Specifications", or opens with the site's name."""
    if line.is_short:
        return line.is_only("own_section") and not line.has("address")
    names = tuple(filter(None, (subject.name, subject.code)))
    return line.is_prose and line.text.startswith(names)
