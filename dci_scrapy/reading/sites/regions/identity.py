"""What the text adds to a page's name: the site's code, and whether it is a campus."""

import re
from urllib.parse import urlsplit

from dci_scrapy.reading.sites.layout.tiles import worded_values
from dci_scrapy.reading.sites.lines import Line, Zone, find_terms
from dci_scrapy.reading.sites.names import words_of
from dci_scrapy.reading.sites.places import known_town_in
from dci_scrapy.reading.sites.regions.subject import Subject
from dci_scrapy.reading.vocabulary import Term
from dci_scrapy.text.codes import code_key, find_codes, is_code, is_within

_INTRODUCTIONS = ("(", ": ", ", ", "Our ", "our ", "The ", "the ", "’s ", "'s ")  # of a code
_SUBTITLES = 4  # lines under a heading; a short line farther down may be a teaser for another site
_ONE_DATA_CENTER = re.compile(r"(?i)\bdata ?cent(?:er|re)(?=[,.]| (?:in|for|of|is|with|that|located)\b)")
_CODE_IN_SLUG = re.compile(r"(?<![a-z])[a-z]+-?\d+[a-z]?")
_INDEFINITE = re.compile(r"\b(?:an?|ein|un|um)\b(?:[^,.]|[,.]\d|, (?=\S+ ))*$", re.IGNORECASE)
_OPENS_CLAUSE = re.compile(r"(?:^Th|, th)(?:e|is) (?:[a-z\d]\S* ){0,2}$")  # "Located in Hanau, the campus…"


def complete_subject(subject: Subject, lines: list[Line], lead: list[Line], url: str) -> None:
    """Give the subject its code and its kind, from the page's own lines."""
    content = [line for line in lines if line.zone in (Zone.CONTENT, Zone.JUST_ABOVE)]
    is_open = not (subject.code or subject.is_campus)
    if is_open and not subject.is_plural:
        _take_code_by_heading(subject, content, lead)
    if not (subject.code or subject.is_campus):
        _take_code_in_url(subject, content, url)
    subject.is_campus |= _is_called_a_campus(subject, lead)
    if subject.names_one_site and not subject.code and not find_terms(subject.name).has("campus"):
        _take_only_code(subject, content)


def _take_code_by_heading(subject: Subject, content: list[Line], lead: list[Line]) -> None:
    """The heading may carry a code that the title lacks, or have it on a line beside it, or under a label."""
    labelled = {value: quote for value, quote in worded_values(content, "code_label") if is_code(value)}
    if len(labelled) == 1:
        subject.code, subject.code_quote = labelled.popitem()
        return
    if not lead:
        return
    first = lead[0]
    if not first.is_short and first.text.startswith(subject.name):
        subject.take_code(" ".join(first.text.split()[: len(subject.name.split()) + 1]))
        return
    beside = [line for line in content if -1 <= line.number - first.number < _SUBTITLES - 1]
    for line in beside:
        codes = subject.naming.codes_in_name(line.text) if line.is_short and not line.leads_away else []
        if not codes:
            continue
        is_only_a_code = not subject.naming.distinctive_words(line.text.replace(codes[0].text, ""))
        if not (is_only_a_code or subject.is_named_by(line.text)):
            continue
        is_heading = line is first and subject.is_named_by(line.text)
        if is_heading or not _is_one_of_several(line, codes[0].text, content, subject):
            subject.take_code(line.text)
            if is_heading and subject.method == "title":
                subject.name, subject.method = line.text, "heading"
            return


def _is_one_of_several(title: Line, code: str, content: list[Line], subject: Subject) -> bool:
    for line in content:
        if line.is_few_words and line.heading == title.heading and line.has_digit and not line.leads_away:
            for other in subject.naming.codes_in_name(line.text)[:1]:
                is_a_title = other.start == 0 or other.end >= len(line.text) - 1
                if is_a_title and code_key(other.text) != code_key(code) and not is_within(other.text, code):
                    return True
    return False


def _take_code_in_url(subject: Subject, content: list[Line], url: str) -> None:
    """The URL only says which of the page's codes is its own."""
    slug = urlsplit(url).path.rstrip("/").rpartition("/")[2].lower()[:100]
    in_url = {code_key(part) for part in _CODE_IN_SLUG.findall(slug)}
    if len(in_url) != 1:
        return
    for line in content:
        for code in find_codes(line.text):
            if code_key(code.text) in in_url:
                subject.code, subject.code_quote = code.text, line.quote(code.start, code.end)
                return


def _take_only_code(subject: Subject, content: list[Line]) -> None:
    """A page that speaks of only one code, and not as a neighbour's or a part's, is speaking of its own."""
    coded = [line for line in content if find_codes(line.text)]
    found = []
    for line in coded[:50]:
        for sentence in line.sentences():
            found += [(line, sentence, code) for code in subject.naming.codes(sentence.text)]
    if len({code_key(code.text) for *_, code in found}) != 1:
        return
    line, sentence, code = found[0]
    clause = max(code.start - 40, sentence.text.rfind(", our ", 0, code.start))
    is_a_setting = sentence.terms.between(clause, code.start).has("member_of", "cloud_access")
    if line.leads_away or is_a_setting or sentence.has("addition", "neighbour"):
        return
    if len(found) == 1 and sentence.is_short and sentence.has("other_power", "topic"):
        return  # a model of generator, or a class of fire gas
    if subject.is_campus and any(other.has("part", "first_part", "buildings") for _, other, _ in found):
        return
    initials = {word[0] for word in (*words_of(subject.name), *subject.naming.operator_words)}
    names_a_site = sentence.terms.between(code.start - 20, code.end + 60).has("site", "campus")
    if not (code.text[0].lower() in initials or names_a_site):
        return
    if len(found) > 1 or code.start == 0 or sentence.text[: code.start].endswith(_INTRODUCTIONS):
        subject.code, subject.code_quote = code.text, sentence.quote(code.start, code.end)


def _is_called_a_campus(subject: Subject, lead: list[Line]) -> bool:
    """And not merely said to be on one. The first mention decides."""
    if len(subject.numbers) > 1:
        return True
    headings = [line.text for line in lead[:1] if line.is_short and subject.is_named_by(line.text)]
    for name in (subject.name, *headings):
        terms = find_terms(name)
        nouns = terms.named("campus", "site")
        if nouns.has("campus") and not terms.has("member_of"):
            return nouns[-1].name == "campus" or not subject.code
    if subject.is_generic or (subject.is_plural and not known_town_in(subject.name)):
        return False
    later = [line for line in lead[_SUBTITLES:] if line.is_few_words or not line.is_short]
    for line in lead[:_SUBTITLES] + later:
        if not line.has("campus", "site"):
            continue
        for sentence in line.sentences():
            verdict = _says_campus(sentence, subject)
            if verdict is not None:
                return verdict
    return False


def _says_campus(sentence: Line, subject: Subject) -> bool | None:
    """True if the sentence calls the subject a campus, False if it calls it less, None if it does not say."""
    for term in sentence.terms.named("campus", "site"):
        if term.name == "site":
            if _is_said_to_be(term, sentence):
                return False
            continue
        is_in_a_name = sentence.text[term.start].isupper() and (not sentence.is_short or term.start > 0)
        if is_in_a_name and (subject.code or term.start >= 80):
            continue
        before = max(0, term.start - 60), term.start
        if _OPENS_CLAUSE.search(sentence.text, *before):
            return True
        words = sentence.terms.between(*before)
        article = _INDEFINITE.search(sentence.text, *before)
        is_predicate = article is not None and (article.start() == 0 or words.has("is"))
        return (is_predicate or not subject.code) and not words.has("member_of")
    return None


def is_called_one_site(lead: list[Line], operator_words: frozenset[str]) -> bool:
    """As in "Acme Madrid is a carrier-neutral data centre" or "the facility has…"."""
    sentences = [sentence for line in lead if line.is_prose for sentence in line.sentences()][:6]
    if sentences and speaks_of_many(sentences[0], operator_words):
        return False
    is_never_plural = not any(speaks_of_many(sentence, operator_words) for sentence in sentences)
    if sentences and is_never_plural and _ONE_DATA_CENTER.search(sentences[0].text):
        return True
    for sentence in sentences:
        if sentence.has("this_site") or any(_is_said_to_be(term, sentence) for term in sentence.terms.named("site")):
            return True
    return False


def speaks_of_many(sentence: Line, operator_words: frozenset[str]) -> bool:
    """Tell whether a sentence has "data centres" in it, other than in the name of Acme Data Centres."""
    for term in sentence.terms.named("buildings", "many_sites"):
        previous = sentence.text[max(0, term.start - 30) : term.start].lower().split()[-1:]
        if not (sentence.text[term.start].isupper() and not operator_words.isdisjoint(previous)):
            return True
    return False


def _is_said_to_be(noun: Term, sentence: Line) -> bool:
    """As in "it is our newest facility", and not in "it is a data center campus" or "is in Data Center Alley"."""
    before = sentence.terms.between(noun.start - 60, noun.start)
    is_adjective = sentence.terms.between(noun.start, noun.end + 14).has("campus", "buildings")
    written = sentence.text[noun.start : noun.end]
    is_singular_noun = written.islower() and written != "site"
    return is_singular_noun and before.has("is") and not (is_adjective or before.has("member_of"))
