"""Tells which part of the page each line lies in, whether or not the markup sets the parts apart."""

from itertools import groupby

from dci_scrapy.extract.blocks import Box
from dci_scrapy.reading.sites.lines import Line, Zone, is_in_a_card
from dci_scrapy.reading.sites.measurements import is_about_company
from dci_scrapy.reading.sites.regions.subject import Subject
from dci_scrapy.text.codes import code_key, find_codes, is_within
from dci_scrapy.text.postcodes import has_postcode

_HEADING_REACH = 14  # lines from a heading to the first content
_JUST_ABOVE = 6  # lines
_MOST_MENTIONS = 50
_LEAD_CHARACTERS, _LEAD_PARAGRAPHS, _LEAD_LINES = 2000, 5, 80
_CONTACT_REACH = 25  # lines by which a footer may begin before its last sentence
_ADDRESS_LINES = 8  # with the label
_LONGEST_BLURB = 400
_COMPANY_LINES = 12  # under a heading such as "About Acme" that the markup does not close


def mark_zones(lines: list[Line], subject: Subject) -> list[Line]:
    """Set each line's zone. Return the lead: the opening lines, where a page says what and where its subject is."""
    start = _find_start(lines, subject)
    _mark_above(lines, start)
    body = lines[start:]
    _mark_sections(body, subject)
    has_footer = _mark_landmarks(body)
    _mark_after_main(body)
    if not has_footer:
        _mark_bare_footer(body, not subject.names_one_site)
    return _lead(body)


def is_content(line: Line) -> bool:
    """Tell what a menu does not have: prose, a figure or a postcode."""
    if line.leads_away:
        return False
    if line.is_pair or line.is_prose:
        return True
    return line.has_digit and (line.has_figure or has_postcode(line.text) or line.has("racks"))


def _find_start(lines: list[Line], subject: Subject) -> int:
    """The main heading. Without one, a line that names the subject and leads to content, as a menu's does not."""
    if subject.heading:
        return subject.heading.number
    for line in lines:
        if line.heading == 1 and not line.leads_away:
            return line.number
    clues = [clue.lower() for clue in (*subject.key_words[:2], subject.code) if len(clue) > 1]
    mentions = [line for line in lines if any(clue in line.text.lower() for clue in clues)][:_MOST_MENTIONS]
    if not subject.names_one_site:
        mentions = []
        name = subject.name.casefold()
        for line in [line for line in lines if line.text.casefold() == name][:_MOST_MENTIONS]:
            if any(map(is_content, lines[line.number + 1 : line.number + _JUST_ABOVE])):
                return line.number
    first_prose = next((line.number for line in mentions if line.is_prose), None)
    for line in mentions:
        is_late = first_prose is not None and line.number > first_prose and subject.name not in line.text
        if not is_late and _could_be_heading(line, subject):
            opening = _up_to_content(lines, line.number, subject.code)
            if opening:
                return _best_heading(opening, subject)
    return _start_of_content(lines, first_prose, subject)


def _could_be_heading(line: Line, subject: Subject) -> bool:
    if not line.is_short or line.leads_away or " | " in line.text or has_postcode(line.text):
        return False
    return subject.is_named_by(line.text)


def _up_to_content(lines: list[Line], number: int, code: str) -> list[Line]:
    """The lines from here to the first content, unless that is far off or they list other sites."""
    for end in range(number + 1, min(len(lines), number + _HEADING_REACH)):
        is_about_it = lines[end].text.endswith(".") and lines[number].text in lines[end].text[1:]
        if is_about_it or is_content(lines[end]):
            listed = [
                found.text
                for line in lines[max(0, number - 1) : end]
                if line.is_short
                for found in find_codes(line.text)
            ]
            others = {code_key(other) for other in listed if not (code and is_within(other, code))}
            return [] if len(others) > 1 else lines[number:end]
    return []


def _best_heading(opening: list[Line], subject: Subject) -> int:
    """Breadcrumbs and subtitles name the subject too."""
    rivals = [line for line in opening if _could_be_heading(line, subject)]
    menu_entries = [line.number for line in opening if line.is_only("other_page", "story_folder")]
    rivals = [line for line in rivals if line.number > max(menu_entries, default=-1)] or rivals
    return max(rivals, key=lambda line: (bool(find_codes(line.text)), line.text == subject.name)).number


def _start_of_content(lines: list[Line], paragraph: int | None, subject: Subject) -> int:
    """Go back from a paragraph over the content before it. A cookie notice is none."""

    def is_own(line: Line) -> bool:
        is_a_banner = line.text.isupper() and not line.is_few_words
        return is_content(line) and not is_a_banner and not line.has("legal", "story")

    start = paragraph
    if start is None:
        heading = next((line for line in lines if line.heading and not line.landmark), None)
        if heading and not any(is_own(line) and not line.landmark for line in lines[: heading.number]):
            return heading.number
        start = next((line.number for line in lines if is_own(line)), 0)
    while start and any(map(is_own, lines[max(0, start - 3) : start])):
        start -= 1
    if paragraph is None or not subject.names_one_site:
        floor = max(0, start - _HEADING_REACH)
        while start > floor and not _is_menu_entry(lines[start - 1]):
            start -= 1
    return start


def _is_menu_entry(line: Line) -> bool:
    return (
        line.is_short and line.has("other_page", "story_folder", "contact", "footer_link")
    ) or line.landmark == "header"


def _mark_above(lines: list[Line], start: int) -> None:
    for line in lines[:start]:
        line.zone = Zone.ABOVE
    in_main = bool(lines) and _main_around(lines[start]) is not None
    for line in reversed(lines[max(0, start - (3 * _JUST_ABOVE if in_main else _JUST_ABOVE)) : start]):
        if (in_main and not _main_around(line)) or (
            line.is_short and line.has("other_page", "story_folder", "contact")
        ):
            break
        if line.landmark != lines[start].landmark and line.landmark in ("header", "dialog"):
            break
        line.zone = Zone.JUST_ABOVE


def _main_around(line: Line) -> Box | None:
    box = line.box
    while box is not None and box.tag != "main":
        box = box.parent
    return box


def _mark_landmarks(body: list[Line]) -> bool:
    """Mark the footer and the cookie notice. Return whether the markup has a footer."""
    has_footer = False
    for landmark, group in groupby(body, key=lambda line: line.landmark):
        run = list(group)
        if run[0] is body[0] and landmark:
            continue
        if landmark == "footer" and (not is_in_a_card(run[0]) or any(map(_is_small_print, run))):
            has_footer = True
            _set_zone(run, Zone.FOOTER)
        elif landmark == "dialog" and any(line.has("legal", "contact") for line in run):
            _set_zone(run, Zone.FOOTER)
    return has_footer


def _mark_after_main(body: list[Line]) -> None:
    """Once <main> has given figures, what follows it is the template's, unless it is an <aside>."""
    main = _main_around(body[0]) if body else None
    if main is None:
        return
    end = next((at for at, line in enumerate(body) if at and line.depth < main.depth), len(body))
    if any(line.has_figure for line in body[:end]):
        later = [line for line in body[end:] if line.zone is Zone.CONTENT and line.landmark != "aside"]
        _set_zone(later, Zone.ASIDE)


def _set_zone(lines: list[Line], zone: Zone) -> None:
    for line in lines:
        line.zone = zone


def _is_small_print(line: Line) -> bool:
    return "©" in line.text[:80] or line.has("copyright", "legal")


def _mark_sections(body: list[Line], subject: Subject) -> None:
    """Mark "Other locations", "Latest news", "About Acme" and the like, with all that lies under them."""
    opener: Line | None = None
    zone = Zone.CONTENT
    has_content = False
    for at, line in enumerate(body):
        if opener and _closes_section(line, opener, zone, subject, body[at - 1]):
            opener, zone = None, Zone.CONTENT
        if at and line.is_short and zone is not Zone.ELSEWHERE and (line.heading or has_content):
            opened = _section_opened(body, at, subject)
            if opened:
                opener, zone = line, opened
        line.zone = zone
        has_content = has_content or is_content(line)


def _section_opened(body: list[Line], at: int, subject: Subject) -> Zone | None:
    line = body[at]
    if not line.terms or (line.text.endswith(".") and not line.heading and not line.text[0].isupper()):
        return None
    if line.has("elsewhere") or line.is_only("story_folder"):
        zone = Zone.ELSEWHERE
    elif line.has("our_sites") and line.text.count(" ") < 6:
        zone = Zone.SITES
    elif _is_company_heading(line, subject):
        return None if line.leads_away else Zone.COMPANY
    else:
        return None
    if line.heading and not line.leads_away:
        return zone
    is_button = line.leads_away or line.terms.between(0, 12).has("button")
    is_tab = body[at - 1].is_short and body[at - 1].has("own_section")
    is_in_menu = all(later.is_few_words and not is_content(later) for later in body[at + 1 : at + 9])
    if line.is_only("story_folder") and all(later.is_few_words for later in body[at + 1 : at + 3]):
        return None  # headlines would follow
    is_a_sentence = line.text.endswith(".") and line.text.count(" ") > 4
    return None if is_button or is_tab or is_in_menu or is_a_sentence else zone


def _is_company_heading(line: Line, subject: Subject) -> bool:
    """As in "Why Acme?" and "Acme in numbers". "FRA1 in numbers" is the site's own."""
    terms = line.terms.named("about", "in_numbers", "own_section").longest()
    if not terms or not subject.names_one_site or line.has("this_site", "campus"):
        return False
    rest = line.text[: terms[0].start] + " " + line.text[terms[0].end :]
    names_operator = any(word.lower().strip("?") in subject.naming.operator_words for word in rest.split())
    other_words = [word for word in subject.naming.distinctive_words(rest) if word not in ("choose", "s")]
    if other_words or not names_operator:
        return False
    return terms[0].name != "own_section" or (not line.has("site") and not line.has("topic"))


def _closes_section(line: Line, opener: Line, zone: Zone, subject: Subject, previous: Line) -> bool:
    is_tile = line.has_figure or line.text[0].isdigit() or previous.text[0].isdigit()
    if opener.heading and 0 < line.heading <= opener.heading and not is_tile:
        return True
    if line.depth < opener.depth - (0 if opener.heading else 1) and previous is not opener:
        return True
    if line.is_short and line.is_only("site_address"):
        return True
    if opener.heading and zone is not Zone.COMPANY:
        return False
    if line.is_short and line.is_only("own_section", "address") and (zone is Zone.COMPANY or not line.has("address")):
        return True
    if line.is_prose and line.text.startswith((subject.name or "\0", subject.code or "\0")):
        return True
    return zone is Zone.COMPANY and not opener.heading and line.number - opener.number > _COMPANY_LINES


def _mark_bare_footer(body: list[Line], is_a_list: bool) -> None:
    """An unmarked footer is what follows the last sentence or figure before the small print."""
    last_entry = max(_listed_addresses(body), default=0) if is_a_list else 0
    start = _small_print(body, last_entry)
    if start is None:
        return
    while start > last_entry + 1 and not _is_own_content(body[start - 1]):
        start -= 1
    for at in range(start - 1, max(len(body) // 2, start - _CONTACT_REACH, last_entry), -1):
        if _is_own_figure(body[at]):
            break
        if body[at].is_short and body[at].has("contact", "company_form"):
            start = at
    footer = body[_past_site_address(body, start) :]
    _set_zone([line for line in footer if len(line.text) < _LONGEST_BLURB], Zone.FOOTER)


def _small_print(body: list[Line], last_entry: int) -> int | None:
    """Where the copyright line stands, or else the last link to a privacy policy."""
    last_figure = max([at for at, line in enumerate(body) if _is_own_figure(line)], default=0)
    copyrights = [at for at, line in enumerate(body) if at and ("©" in line.text[:80] or _says(line, "copyright"))]
    if copyrights:
        floor = max(last_figure, last_entry, len(body) // 3)
        return next((at for at in copyrights if at > floor), copyrights[-1])
    last_link = max([at for at, line in enumerate(body) if line.is_short and line.has("legal")], default=0)
    is_a_forms = last_link < last_figure - 1
    return None if is_a_forms or not last_link else last_link


def _is_own_figure(line: Line) -> bool:
    return line.has_figure and _is_own_content(line)


def _listed_addresses(body: list[Line]) -> list[int]:
    """Where the addresses of a list stand. The list ends at the first sign of a footer after it."""
    found: list[int] = []
    for at, line in enumerate(body):
        if found and line.is_short and line.has("company_form", "office", "legal", "footer_link", "copyright"):
            break
        if not line.is_prose and has_postcode(line.text):
            found.append(at)
    return found if len(found) > 1 else []


def _says(line: Line, name: str) -> bool:
    return len(line.text) < _LONGEST_BLURB and line.has(name)


def _past_site_address(body: list[Line], start: int) -> int:
    """An address before any of a footer's links or forms is the content's last block, if something ties it there."""
    for at in range(start, min(len(body), start + _CONTACT_REACH)):
        line = body[at]
        if line.is_short and line.has("contact", "company_form", "office", "legal", "footer_link", "other_page"):
            break
        follows_fact = at == start and body[at - 1].is_short and body[at - 1].has_figure
        if follows_fact or (line.is_few_words and line.has("address")):
            for end in range(at, min(len(body), at + _ADDRESS_LINES)):
                if body[end].has("contact", "company_form", "office", "legal"):
                    break
                if has_postcode(body[end].text):
                    return end + 1
    # The label of the last figure is the content's too.
    is_label = start < len(body) and body[start - 1].is_short and body[start - 1].text[0].isdigit()
    return start + is_label


def _is_own_content(line: Line) -> bool:
    if not (line.has_figure or line.is_pair or line.is_prose or (line.has_digit and line.has("racks"))):
        return False
    if len(line.text) >= _LONGEST_BLURB:
        return True
    is_small_print = not line.has_figure and line.has("legal", "office", "company_form")
    return not (is_small_print or is_about_company(line))


def _lead(body: list[Line]) -> list[Line]:
    lead = []
    characters = paragraphs = 0
    for line in body[:_LEAD_LINES]:
        if characters > _LEAD_CHARACTERS or paragraphs == _LEAD_PARAGRAPHS:
            break
        if line.zone is Zone.CONTENT:
            lead.append(line)
            characters += len(line.text)
            paragraphs += line.is_prose
    return lead
