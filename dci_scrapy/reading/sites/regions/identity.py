"""What the text adds to a page's name: the site's code, and whether it is a campus."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from dci_scrapy.reading.sites.layout.tiles import worded_values
from dci_scrapy.reading.sites.lines import Line, Zone, find_terms
from dci_scrapy.reading.sites.names import words_of
from dci_scrapy.reading.sites.regions.opening import is_called_a_campus
from dci_scrapy.reading.sites.regions.subject import Subject
from dci_scrapy.text.codes import Code, code_key, find_codes, is_code, is_within

_INTRODUCTIONS = ("(", ": ", ", ", "Our ", "our ", "The ", "the ", "’s ", "'s ")  # of a code
_CODE_IN_SLUG = re.compile(r"(?<![a-z])[a-z]+-?\d+[a-z]?")
_BESIDE_HEADING = range(-1, 3)  # lines from the heading on which its code may stand alone
_MOST_CODED_LINES = 50
_LONGEST_SLUG = 100
# Characters around a code, within which words say what it is the code of.
_CLAUSE_REACH = 40
_NOUN_BEFORE = 20
_NOUN_AFTER = 60


class _Mention(NamedTuple):
    """A code where the page's text has it."""

    code: Code
    sentence: Line
    line: Line


def complete_subject(subject: Subject, lines: list[Line], lead: list[Line], url: str) -> None:
    """Give the subject its code and its kind, from the page's own lines. The surest sign comes first."""
    content = [line for line in lines if line.zone in (Zone.CONTENT, Zone.JUST_ABOVE)]
    if subject.lacks_code and not subject.is_plural:
        _take_labelled_code(subject, content)
    if subject.lacks_code and not subject.is_plural and lead:
        _take_code_by_heading(subject, content, lead[0])
    if subject.lacks_code:
        _take_code_in_url(subject, content, url)

    if is_called_a_campus(subject, lead):
        subject.is_campus = True

    # On the page of "Harlow Campus", the only code is a building's.
    if subject.names_one_site and not subject.code and not find_terms(subject.name).has("campus"):
        _take_only_code(subject, content)


def _take_labelled_code(subject: Subject, content: list[Line]) -> None:
    """Take a code under a label such as "Site code", if the page has only one."""
    quotes = {}
    for value, quote in worded_values(content, "code_label"):
        if is_code(value):
            quotes[value] = quote
    if len(quotes) == 1:
        subject.code, subject.code_quote = quotes.popitem()


def _take_code_by_heading(subject: Subject, content: list[Line], heading: Line) -> None:
    """Take a code that the heading has and the title lacks, or one on a line beside it."""
    if not heading.is_short and heading.text.startswith(subject.name):  # a page saved as one line
        name_and_next_word = heading.text.split()[: len(subject.name.split()) + 1]
        subject.take_code(" ".join(name_and_next_word))
        return

    for line in content:
        if line.number - heading.number not in _BESIDE_HEADING:
            continue
        code = _code_of_subject(line, subject)
        if not code:
            continue
        is_heading = line is heading and subject.is_named_by(line.text)
        if not is_heading and _is_one_of_several(line, code, content, subject):
            continue

        subject.take_code(line.text)
        if is_heading and subject.method == "title":
            subject.name = line.text
            subject.method = "heading"
        return


def _code_of_subject(line: Line, subject: Subject) -> str:
    """Return the code of a line that says no more than that and the subject's name."""
    if not line.is_short or line.leads_away:
        return ""
    codes = subject.naming.codes_in_name(line.text)
    if not codes:
        return ""
    code = codes[0].text
    other_words = subject.naming.distinctive_words(line.text.replace(code, ""))
    if other_words and not subject.is_named_by(line.text):
        return ""
    return code


def _is_one_of_several(title: Line, code: str, content: list[Line], subject: Subject) -> bool:
    """Tell whether a like line has another site's code, which makes this one a list's first entry."""
    for line in content:
        if line.heading != title.heading or line.leads_away:
            continue
        if not (line.has_digit and line.is_few_words):
            continue
        codes = subject.naming.codes_in_name(line.text)
        if not codes:
            continue
        other = codes[0]
        is_at_an_end = other.start == 0 or other.end >= len(line.text) - 1
        is_the_same = code_key(other.text) == code_key(code) or is_within(other.text, code)
        if is_at_an_end and not is_the_same:
            return True
    return False


def _take_code_in_url(subject: Subject, content: list[Line], url: str) -> None:
    """Take the code of the page's text that its URL has too. The URL alone states nothing."""
    slug = urlsplit(url).path.rstrip("/").rpartition("/")[2]
    in_url = set(map(code_key, _CODE_IN_SLUG.findall(slug[:_LONGEST_SLUG].lower())))
    if len(in_url) != 1:
        return
    for line in content:
        for code in find_codes(line.text):
            if code_key(code.text) in in_url:
                subject.code = code.text
                subject.code_quote = line.quote(code.start, code.end)
                return


def _take_only_code(subject: Subject, content: list[Line]) -> None:
    """Take a page's only code, unless it speaks of it as a neighbour's or a part's."""
    mentions = _mentions(content, subject)
    distinct = {code_key(mention.code.text) for mention in mentions}
    if len(distinct) != 1:
        return

    first = mentions[0]
    if _is_a_neighbours(first) or not _suits_subject(first, subject):
        return
    if subject.is_campus and any(map(_is_a_parts, mentions)):
        return
    if len(mentions) == 1 and not _is_introduced(first):
        return

    subject.code = first.code.text
    subject.code_quote = first.sentence.quote(first.code.start, first.code.end)


def _mentions(content: list[Line], subject: Subject) -> list[_Mention]:
    coded = [line for line in content if find_codes(line.text)]
    found = []
    for line in coded[:_MOST_CODED_LINES]:
        for sentence in line.sentences():
            for code in subject.naming.codes(sentence.text):
                found.append(_Mention(code, sentence, line))
    return found


def _is_a_neighbours(mention: _Mention) -> bool:
    """Tell whether the code is a link's, or that of a site which this one adjoins or is linked to."""
    code, sentence, line = mention
    if line.leads_away or sentence.has("addition", "neighbour"):
        return True
    clause = max(code.start - _CLAUSE_REACH, sentence.text.rfind(", our ", 0, code.start))
    return sentence.terms.between(clause, code.start).has("member_of", "cloud_access")


def _is_a_parts(mention: _Mention) -> bool:
    return mention.sentence.has("part", "first_part", "buildings")


def _suits_subject(mention: _Mention, subject: Subject) -> bool:
    """Tell whether the code begins as a word of the name does, or stands by "data center"."""
    code, sentence, _ = mention
    words = [*words_of(subject.name), *subject.naming.operator_words]
    if code.text[0].lower() in {word[0] for word in words}:
        return True
    nearby = sentence.terms.between(code.start - _NOUN_BEFORE, code.end + _NOUN_AFTER)
    return nearby.has("site", "campus")


def _is_introduced(mention: _Mention) -> bool:
    """Tell whether a code that is used only once is used as a name."""
    code, sentence, _ = mention
    if sentence.is_short and sentence.has("other_power", "topic"):
        return False  # a model of generator, or a class of fire gas
    return code.start == 0 or sentence.text[: code.start].endswith(_INTRODUCTIONS)
