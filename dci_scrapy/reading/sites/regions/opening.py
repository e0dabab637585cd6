"""What a page's opening text calls its subject: a campus, one data center, or several."""

import re

from dci_scrapy.reading.sites.lines import Line, find_terms
from dci_scrapy.reading.sites.places import known_town_in
from dci_scrapy.reading.sites.regions.subject import Subject
from dci_scrapy.reading.vocabulary import Term

_SUBTITLES = 4  # lines under a heading; a short line farther down may be a teaser for another site
_OPENING_SENTENCES = 6
_SENTENCE_SUBJECT = 80  # characters at a sentence's start, where a name is what it is about
_LOOK_BACK = 60  # characters before a noun, within which its verb and its article stand
_NEXT_NOUN = 14  # characters after "data center", within which "campus" makes it an adjective
_INDEFINITE = re.compile(r"\b(?:an?|ein|un|um)\b(?:[^,.]|[,.]\d|, (?=\S+ ))*$", re.IGNORECASE)
# As in "Located in Hanau, the campus…"
_OPENS_CLAUSE = re.compile(r"(?:^Th|, th)(?:e|is) (?:[a-z\d]\S* ){0,3}$")
_ONE_DATA_CENTER = re.compile(
    r"\bdata ?cent(?:er|re)(?=[,.]| (?:in|for|of|is|with|that|located)\b)",
    re.IGNORECASE,
)


def is_called_a_campus(subject: Subject, lead: list[Line]) -> bool:
    """Tell whether the page calls its subject a campus, and does not merely put it on one."""
    if len(subject.numbers) > 1:  # "Paris 5 & 6"
        return True
    verdict = _name_says_campus(subject, lead)
    if verdict is not None:
        return verdict

    if subject.is_generic:
        return False
    if subject.is_plural and not known_town_in(subject.name):
        return False

    for sentence in _sentences_with_nouns(lead):  # the first mention decides
        verdict = _sentence_says_campus(sentence, subject)
        if verdict is not None:
            return verdict
    return False


def _name_says_campus(subject: Subject, lead: list[Line]) -> bool | None:
    """Judge by the name and the heading. Return None if neither has the word."""
    names = [subject.name]
    if lead and lead[0].is_short and subject.is_named_by(lead[0].text):
        names.append(lead[0].text)
    for name in names:
        terms = find_terms(name)
        if terms.has("campus") and not terms.has("member_of"):
            # "Culpeper Campus Data Center (IAD6)" is one building.
            last_noun = terms.named("campus", "site")[-1]
            return last_noun.name == "campus" or not subject.code
    return None


def _sentences_with_nouns(lead: list[Line]) -> list[Line]:
    """List the opening sentences of lines that have a word such as "campus" or "facility"."""
    sentences = []
    for at, line in enumerate(lead):
        could_be_teaser = at >= _SUBTITLES and line.is_short and not line.is_few_words
        if not could_be_teaser and line.has("campus", "site"):
            sentences += line.sentences()
    return sentences


def _sentence_says_campus(sentence: Line, subject: Subject) -> bool | None:
    """Return True if a sentence calls the subject a campus, False if less, and None if neither."""
    for term in sentence.terms.named("campus", "site"):
        if term.name == "site":
            if _is_said_to_be(term, sentence):
                return False
        elif not _is_in_another_name(term, sentence, subject):
            return _campus_is_subject(term, sentence, subject)
    return None


def _is_in_another_name(campus: Term, sentence: Line, subject: Subject) -> bool:
    """Tell whether "Campus" is part of the name of something that the subject is not."""
    if not sentence.text[campus.start].isupper():
        return False
    if sentence.is_short and campus.start == 0:
        return False
    return bool(subject.code) or campus.start >= _SENTENCE_SUBJECT


def _campus_is_subject(campus: Term, sentence: Line, subject: Subject) -> bool:
    """Tell "it is a campus" and "the campus offers" from "it is part of our campus"."""
    start = max(0, campus.start - _LOOK_BACK)
    if _OPENS_CLAUSE.search(sentence.text, start, campus.start):
        return True

    before = sentence.terms.between(start, campus.start)
    if before.has("member_of", "neighbour"):
        return False
    if not subject.code:
        return True

    article = _INDEFINITE.search(sentence.text, start, campus.start)
    if article is None:
        return False
    return article.start() == 0 or before.has("is")


def is_called_one_site(lead: list[Line], operator_words: frozenset[str]) -> bool:
    """Tell whether the opening says "Acme Madrid is a data centre" or "the facility has…"."""
    sentences = []
    for line in lead:
        if line.is_prose:
            sentences += line.sentences()
    del sentences[_OPENING_SENTENCES:]
    if not sentences or speaks_of_many(sentences[0], operator_words):
        return False

    if _ONE_DATA_CENTER.search(sentences[0].text):
        if not any(speaks_of_many(sentence, operator_words) for sentence in sentences):
            return True
    return any(map(_speaks_of_one, sentences))


def _speaks_of_one(sentence: Line) -> bool:
    if sentence.has("this_site"):
        return True
    return any(_is_said_to_be(noun, sentence) for noun in sentence.terms.named("site"))


def speaks_of_many(sentence: Line, operator_words: frozenset[str]) -> bool:
    """Tell whether a sentence has "data centres", other than in the name of Acme Data Centres."""
    for term in sentence.terms.named("buildings", "many_sites"):
        is_capitalised = sentence.text[term.start].isupper()
        follows_operator = sentence.word_before(term.start).lower() in operator_words
        if not (is_capitalised and follows_operator):
            return True
    return False


def _is_said_to_be(noun: Term, sentence: Line) -> bool:
    """Tell "it is our newest facility" from "it is a data center campus" and "it is in Data Center Alley"."""
    written = sentence.text[noun.start : noun.end]
    if not written.islower() or written == "site":
        return False
    if sentence.terms.between(noun.start, noun.end + _NEXT_NOUN).has("campus", "buildings", "no_building"):
        return False
    before = sentence.terms.between(noun.start - _LOOK_BACK, noun.start)
    return before.has("is") and not before.has("member_of")
