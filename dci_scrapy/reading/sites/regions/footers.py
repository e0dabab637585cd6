"""Finds the footer of a page whose markup does not set one apart."""

from dci_scrapy.reading.sites.lines import Line, Zone
from dci_scrapy.reading.sites.measurements import is_about_company
from dci_scrapy.text.postcodes import has_postcode

_CONTACT_REACH = 25  # lines by which a footer may begin before its last sentence
_ADDRESS_LINES = 8  # the most that an address takes, with its label
_LONGEST_BLURB = 400  # characters; a longer paragraph is content wherever it stands
_SIGN_REACH = 80  # characters of a line within which its "©" stands
_FOOTER_WORDS = ("contact", "company_form", "office", "legal")


def is_small_print(line: Line) -> bool:
    return "©" in line.text[:_SIGN_REACH] or line.has("copyright", "legal")


def mark_bare_footer(body: list[Line], *, is_a_list: bool) -> None:
    """Mark as the footer what lies between the last sentence or figure and the page's end."""
    last_entry = _last_listed_address(body) if is_a_list else 0
    start = _find_small_print(body, last_entry)
    if start is None:
        if body[0].heading or body[0].number == 0:  # nothing shows that the template was kept
            return
        start = len(body)

    while start > last_entry + 1 and not _is_own_content(body[start - 1]):
        start -= 1
    start = _back_to_contact(body, start, last_entry)
    start = _past_site_address(body, start)

    for line in body[start:]:
        if len(line.text) < _LONGEST_BLURB:
            line.zone = Zone.FOOTER


def _last_listed_address(body: list[Line]) -> int:
    """Return where the last address of a list stands, or 0 if there is no list of addresses."""
    found: list[int] = []
    for at, line in enumerate(body):
        ends_list = line.has("company_form", "office", "legal", "footer_link", "copyright")
        if found and line.is_short and ends_list:
            break
        if not line.is_prose and has_postcode(line.text):
            found.append(at)
    return found[-1] if len(found) > 1 else 0


def _find_small_print(body: list[Line], last_entry: int) -> int | None:
    """Return where the copyright line stands, or else the last link to a privacy policy."""
    last_figure = 0
    last_link = 0
    copyrights = []
    for at, line in enumerate(body[1:], 1):
        if _is_own_figure(line):
            last_figure = at
        if line.is_short and line.has("legal"):
            last_link = at
        if _is_copyright(line):
            copyrights.append(at)

    if copyrights:
        # One that comes early, or before a figure, is a photograph's.
        floor = max(last_figure, last_entry, len(body) // 3)
        return next((at for at in copyrights if at > floor), copyrights[-1])
    if last_link == 0 or last_link < last_figure - 1:  # none, or only a form's
        return None
    return last_link


def _is_copyright(line: Line) -> bool:
    if "©" in line.text[:_SIGN_REACH]:
        return True
    return len(line.text) < _LONGEST_BLURB and line.has("copyright")


def _back_to_contact(body: list[Line], start: int, last_entry: int) -> int:
    """Move the footer's start back to a "Contact" or a company's name, past any sentence."""
    floor = max(len(body) // 2, start - _CONTACT_REACH, last_entry)
    for at in range(start - 1, floor, -1):
        line = body[at]
        if _is_own_figure(line):
            break
        if line.is_short and line.has("contact", "company_form"):
            start = at
    return start


def _past_site_address(body: list[Line], start: int) -> int:
    """Move the footer's start past an address or a label that still belongs to the content."""
    last = body[start - 1]
    follows_fact = last.is_short and last.has_figure and not any(map(_ends_an_address, body[:start]))
    for at in range(start, min(len(body), start + _CONTACT_REACH)):
        line = body[at]
        if line.is_short and line.has(*_FOOTER_WORDS, "footer_link", "other_page"):
            break
        is_labelled = line.is_few_words and line.has("address")
        if is_labelled or (follows_fact and at == start):
            end = _end_of_address(body, at)
            if end:
                return end

    if last.is_short and last.text[0].isdigit():  # a figure, whose label comes next
        return start + 1
    return start


def _ends_an_address(line: Line) -> bool:
    return line.has_digit and not line.has_figure and has_postcode(line.text)


def _end_of_address(body: list[Line], start: int) -> int | None:
    """Return the line after an address that begins here, unless a footer's words come first."""
    for at, line in enumerate(body[start : start + _ADDRESS_LINES], start):
        if line.has(*_FOOTER_WORDS):
            return None
        if has_postcode(line.text):
            return at + 1
    return None


def _is_own_figure(line: Line) -> bool:
    return line.has_figure and _is_own_content(line)


def _is_own_content(line: Line) -> bool:
    """Tell the site's own sentences and figures from a footer's blurb about the company."""
    counts_racks = line.has_digit and line.has("racks")
    if not (line.has_figure or line.is_pair or line.is_prose or counts_racks):
        return False
    if len(line.text) >= _LONGEST_BLURB:
        return True
    if not line.has_figure and line.has("legal", "office", "company_form"):
        return False
    return not is_about_company(line)
