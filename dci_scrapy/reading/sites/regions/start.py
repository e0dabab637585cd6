"""Finds where a page's own text begins, after its menus, even where no heading marks the place."""

from statistics import median_high, median_low

from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.sites.regions.subject import Subject
from dci_scrapy.text.codes import code_key, find_codes, is_within
from dci_scrapy.text.postcodes import has_postcode

# Lines from a heading to the first content. Subtitles, badges and buttons come between.
_HEADING_REACH = 14
# The same for a name such as "Data Centers", which is in every menu too and so needs content sooner.
_GENERIC_HEADING_REACH = 6
# Lines without content that may lie inside content, such as the labels of tiles.
_LONGEST_GAP = 3
_LONGEST_NOTICE = 400  # characters
_MOST_MENTIONS = 50  # that are tried, so that a hostile page costs little


def is_content(line: Line) -> bool:
    """Tell whether a line has what a menu does not: prose, a figure or a postcode."""
    if line.leads_away:
        return False
    if line.is_pair or line.is_prose:
        return True
    if not line.has_digit:
        return False
    return line.has_figure or has_postcode(line.text) or line.has("racks")


def find_start(lines: list[Line], subject: Subject) -> int:
    """Return the number of the line that heads the page's own text."""
    if subject.heading:
        return subject.heading.number
    for line in lines:
        if line.heading == 1 and not line.leads_away:
            return line.number
    floor = _end_of_top_menu(lines)
    if subject.names_one_site:
        return _start_of_site(lines, floor, subject)
    return _start_of_other_page(lines, floor, subject)


def _end_of_top_menu(lines: list[Line]) -> int:
    """Find the line after the last entry such as "Careers" that has most of the page below it.

    A large menu has sentences and figures of its own, which must not be taken for the page's.
    """
    content = [line.number for line in lines if is_content(line)]
    figures = [number for number in content if lines[number].has_figure]
    if not figures:
        return 0

    middle = min(median_low(content), median_high(figures))
    for line in reversed(lines[content[0] : middle]):
        if line.is_only("menu_entry"):
            return line.number + 1
    return 0


def _start_of_site(lines: list[Line], floor: int, subject: Subject) -> int:
    """Find a line that names the site and leads to content, as its entry in a menu does not."""
    mentions = _mentions(lines[floor:], subject)
    paragraph = next((line for line in mentions if line.is_prose), None)
    for line in mentions:
        is_late = paragraph is not None and line.number > paragraph.number
        if is_late and subject.name not in line.text:
            continue
        if not _could_be_heading(line, subject):
            continue
        opening = _up_to_content(lines, line.number, subject.code)
        if opening:
            return _best_heading(opening, subject)
    if paragraph:
        start = _back_over_content(lines, paragraph.number)
        has_title_above = start > 0 and lines[start - 1].is_few_words and lines[start - 1].text in lines[start].text
        return max(floor, start - 1 if has_title_above else start)
    return _start_of_any_content(lines, floor)


def _start_of_other_page(lines: list[Line], floor: int, subject: Subject) -> int:
    """Find the title's own words just above some content, or else the first content."""
    name = subject.name.casefold()
    repeats = [line for line in lines[floor:] if line.text.casefold() == name]
    is_operators_name = subject.naming.names_operator(name)
    for line in repeats[:_MOST_MENTIONS]:
        if is_operators_name and _follows_most_prose(line, lines):  # as over the footer's address
            break
        following = lines[line.number + 1 : line.number + _GENERIC_HEADING_REACH]
        if any(map(is_content, following)):
            return line.number
    return _start_of_any_content(lines, floor)


def _follows_most_prose(line: Line, lines: list[Line]) -> bool:
    before = sum(other.is_prose for other in lines[: line.number])
    after = sum(other.is_prose for other in lines[line.number :])
    return before > after


def _mentions(lines: list[Line], subject: Subject) -> list[Line]:
    """List the lines that have the subject's code or one of its first words."""
    words = [*subject.key_words[:2], subject.code.lower()]
    clues = [word for word in words if len(word) > 1]
    found = []
    for line in lines:
        text = line.text.lower()
        if any(map(text.__contains__, clues)):
            found.append(line)
    return found[:_MOST_MENTIONS]


def _could_be_heading(line: Line, subject: Subject) -> bool:
    if not line.is_short or line.leads_away or line.has("company_form"):
        return False
    is_title_or_address = " | " in line.text or has_postcode(line.text)
    return not is_title_or_address and subject.is_named_by(line.text)


def _up_to_content(lines: list[Line], number: int, code: str) -> list[Line]:
    """Return the lines from a heading to the first content.

    The list is empty if that is far off, or if the lines between list other sites, as a menu does.
    """
    heading = lines[number]
    for line in lines[number + 1 : number + _HEADING_REACH]:
        is_about_it = line.text.endswith(".") and heading.text in line.text[1:]
        if is_about_it or is_content(line):
            around = lines[max(0, number - 1) : line.number]
            if _lists_sites(around, code):
                return []
            return lines[number : line.number]
    return []


def _lists_sites(lines: list[Line], own_code: str) -> bool:
    """Tell whether some lines have several codes. Those of the subject's buildings do not count."""
    codes = set()
    for line in lines:
        if not line.is_short:
            continue
        for code in find_codes(line.text):
            if not (own_code and is_within(code.text, own_code)):
                codes.add(code_key(code.text))
    return len(codes) > 1


def _best_heading(opening: list[Line], subject: Subject) -> int:
    """Choose among the lines that name the subject, since breadcrumbs and subtitles do too."""
    end_of_menu = -1
    for line in opening:
        if line.is_only("other_page", "story_folder"):
            end_of_menu = line.number
    rivals = [line for line in opening if _could_be_heading(line, subject)]
    after_menu = [line for line in rivals if line.number > end_of_menu]

    def fullness(line: Line) -> tuple[bool, bool]:
        return bool(find_codes(line.text)), line.text == subject.name

    return max(after_menu or rivals, key=fullness).number


def _start_of_any_content(lines: list[Line], floor: int) -> int:
    """Find the first heading or, if content comes sooner, the end of the menu before that."""
    for line in lines[floor:]:
        if line.landmark:
            continue
        if line.heading:
            return line.number
        if _is_own_content(line):
            break

    first = next(filter(_is_own_content, lines[floor:]), lines[floor])
    start = max(floor, _back_over_content(lines, first.number))
    floor = max(floor, start - _HEADING_REACH)
    while start > floor and not _is_menu_entry(lines[start - 1]):
        start -= 1
    return start


def _back_over_content(lines: list[Line], start: int) -> int:
    """Go back from a line over the content that comes before it."""
    while any(map(_is_own_content, lines[max(0, start - _LONGEST_GAP) : start])):
        start -= 1
    return start


def _is_own_content(line: Line) -> bool:
    """Tell content from a banner in capitals, a headline and a cookie notice."""
    if line.text.isupper() and not line.is_few_words:
        return False
    if len(line.text) > _LONGEST_NOTICE and line.has_figure:
        return True
    return is_content(line) and not line.has("legal", "story")


def _is_menu_entry(line: Line) -> bool:
    if line.landmark == "header":
        return True
    return line.is_short and line.has("other_page", "story_folder", "contact", "footer_link")
