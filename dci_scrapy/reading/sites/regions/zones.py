"""Tells which part of the page each line lies in, whether or not the markup sets the parts apart."""

from itertools import groupby

from dci_scrapy.extract.blocks import Box
from dci_scrapy.reading.sites.lines import Line, Zone, is_in_a_card
from dci_scrapy.reading.sites.regions.footers import is_small_print, mark_bare_footer
from dci_scrapy.reading.sites.regions.sections import mark_sections
from dci_scrapy.reading.sites.regions.start import find_start
from dci_scrapy.reading.sites.regions.subject import Subject

# How many lines above the heading may still be the site's. Inside <main> there is no banner to fear.
_JUST_ABOVE = 6
_JUST_ABOVE_IN_MAIN = 18
# The lead ends at whichever of these comes first.
_LEAD_CHARACTERS = 2000
_LEAD_PARAGRAPHS = 5
_LEAD_LINES = 80


def mark_zones(lines: list[Line], subject: Subject) -> list[Line]:
    """Set each line's zone, and return the lead.

    The lead is the opening lines, where a page says what and where its subject is.
    """
    if not lines:
        return []
    start = find_start(lines, subject)
    _mark_above(lines[:start], lines[start])

    body = lines[start:]
    mark_sections(body, subject)
    has_footer = _mark_landmarks(body)
    _mark_after_main(body)
    if not has_footer:
        mark_bare_footer(body, is_a_list=not subject.names_one_site)
    return _lead(body)


def _mark_above(above: list[Line], heading: Line) -> None:
    """Mark what comes before the heading. The last few lines may be an address or a badge."""
    _set_zone(above, Zone.ABOVE)
    is_in_main = _main_around(heading) is not None
    reach = _JUST_ABOVE_IN_MAIN if is_in_main else _JUST_ABOVE
    for line in reversed(above[-reach:]):
        if is_in_main and _main_around(line) is None:
            return
        if _ends_the_banner(line, heading):
            return
        line.zone = Zone.JUST_ABOVE


def _ends_the_banner(line: Line, heading: Line) -> bool:
    """Tell whether a line is the last of a menu, a header or a cookie notice."""
    if line.is_short and line.has("other_page", "story_folder", "contact"):
        return True
    return line.landmark in ("header", "dialog") and line.landmark != heading.landmark


def _main_around(line: Line) -> Box | None:
    """Find the <main> element that holds a line."""
    box = line.box
    while box is not None and box.tag != "main":
        box = box.parent
    return box


def _mark_landmarks(body: list[Line]) -> bool:
    """Mark the footer and the cookie notice. Return whether the markup has a footer."""
    has_footer = False
    runs = [list(run) for _, run in groupby(body, key=lambda line: line.landmark)]
    for run in runs[1:]:  # the first holds the heading, and is content whatever it is called
        if _is_page_footer(run):
            has_footer = True
            _set_zone(run, Zone.FOOTER)
        elif _is_cookie_notice(run):
            _set_zone(run, Zone.FOOTER)
    return has_footer


def _is_page_footer(run: list[Line]) -> bool:
    """Tell the page's footer from a card's."""
    if run[0].landmark != "footer":
        return False
    return not is_in_a_card(run[0]) or any(map(is_small_print, run))


def _is_cookie_notice(run: list[Line]) -> bool:
    """Tell a notice or a contact form from a dialog that holds a site's details."""
    if run[0].landmark != "dialog":
        return False
    return any(line.has("legal", "contact") for line in run)


def _mark_after_main(body: list[Line]) -> None:
    """Mark what follows <main> as the template's, once <main> has given figures.

    An <aside> there stays content, since it often holds the site's key facts.
    """
    main = _main_around(body[0])
    if main is None:
        return
    end = 1
    while end < len(body) and body[end].depth >= main.depth:
        end += 1
    if not any(line.has_figure for line in body[:end]):
        return
    for line in body[end:]:
        if line.zone is Zone.CONTENT and line.landmark != "aside":
            line.zone = Zone.ASIDE


def _set_zone(lines: list[Line], zone: Zone) -> None:
    for line in lines:
        line.zone = zone


def _lead(body: list[Line]) -> list[Line]:
    """Take the content's first lines, up to the limits above."""
    lead = []
    characters = 0
    paragraphs = 0
    for line in body[:_LEAD_LINES]:
        if characters > _LEAD_CHARACTERS or paragraphs == _LEAD_PARAGRAPHS:
            break
        if line.zone is not Zone.CONTENT:
            continue
        lead.append(line)
        characters += len(line.text)
        if line.is_prose:
            paragraphs += 1
    return lead
