"""Finds a project's name, site code, phases and opening date."""

from dci_scrapy.reading.stories.location import Location
from dci_scrapy.reading.stories.parties import Parties
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.story import Finding, Story
from dci_scrapy.reading.stories.words import Word
from dci_scrapy.text.codes import find_codes, is_code
from dci_scrapy.text.dates import find_dates
from dci_scrapy.text.place_names import is_well_known

_NAME_SENTENCES = 8  # further down, a name is more often another site's
_OPENING_REACH = 7  # words between "open" and its date
_OF_OTHER_SITES = ("near", "beside", "existing", "former", "with", "clause")


def own_sentences(story: Story, sentences: list[Sentence], place: Location) -> list[Sentence]:
    """Leave out the sentences that look back, or that turn to other sites."""
    own = []
    for sentence in sentences:
        names = {word.text for word in sentence.having("name")}
        is_other = sentence.has("aside") or story.is_past(sentence) or not names.isdisjoint(place.other_towns)
        if sentence.number <= 1 or not is_other:
            own.append(sentence)
    return own


def read_name(story: Story, sentences: list[Sentence], parties: Parties, town: str | None) -> Finding | None:
    """Take a codename or a name that the story introduces, or else one that labels the campus."""
    labelled = None
    for sentence in sentences:
        for word in sentence.having("name"):
            if word.text in parties.names or word.has("developer") or _is_of_other_site(sentence, word):
                continue
            if _is_codename(word) or _is_introduced(sentence, word):
                return story.finding(sentence, word.text, "project_name", sentence.quote_around(word))
            if labelled is None and sentence.number <= _NAME_SENTENCES and _labels_campus(sentence, word, town):
                labelled = story.finding(sentence, word.text, "project_name", sentence.quote_around(word))
    return labelled


def _is_codename(word: Word) -> bool:
    return word.has("codename") and not word.has("ends in authority") and len(word.text.split()) <= 3


def _is_introduced(sentence: Sentence, word: Word) -> bool:
    """Tell whether the name follows "known as" or "dubbed", said of the site."""
    earlier = [other for other in sentence.before(word, 8) if not other.has("article", "comma", "auxiliary", "future")]
    if not earlier or not earlier[0].has("called") or is_code(word.text):
        return False
    return not any(other.has("company", "past", "former", "person") for other in earlier[1:4]) and bool(
        sentence.kinds & {"site", "project"}
    )


def _labels_campus(sentence: Sentence, word: Word, town: str | None) -> bool:
    """Tell whether the name is that of "the Beacon Point campus" or "the Calvert Technology Campus"."""
    if word.has(
        "doubtful", "ends in county", "ends in township", "ends in street", "ends in name_tail", "ends in estate"
    ):
        return False
    if is_well_known(word.text) or word.text == town or is_code(word.text) or word.text.isupper():
        return False
    if word.has("ends in campus"):
        return True
    phrase = sentence.phrase_of(word)
    following = [other for other in phrase.words if other.index > word.index]
    if not all(other.has("site", "campus", "plan", "plot", "acronym", "power", "ordinary") for other in following):
        return False
    has_owner = (
        word.has("ends in landscape") or sentence.beside(word, -1).has("possessive") or phrase.article.has("this")
    )
    is_campus = (
        bool(following) and following[-1].has("campus", "plan", "site") and not following[0].has("possessive", "based")
    )
    return is_campus and has_owner


def _is_of_other_site(sentence: Sentence, word: Word) -> bool:
    phrase = sentence.phrase_of(word)
    return phrase.preposition.has(*_OF_OTHER_SITES) or phrase.has("existing", "former")


def read_code(story: Story, sentences: list[Sentence], parties: Parties) -> Finding | None:
    """Take the first code that names the site itself, and not a neighbour."""
    for sentence in sentences:
        if sentence.part == "body":
            break
        for code in find_codes(sentence.text):
            words = [word for word in sentence.words if word.start <= code.start < word.end]
            if not words or code.is_range or code.text in parties.names or _is_of_other_site(sentence, words[0]):
                continue
            word = words[0]
            previous = sentence.beside(word, -1)
            if previous.has("name", "and") and not previous.has("developer") and previous.text not in parties.names:
                continue
            is_named = previous.has("open", "called", "possessive", "announce") or word.index == 0
            if is_named or sentence.phrase_of(word).kinds & {"site", "project"}:
                return story.finding(sentence, code.text, "site_code", sentence.quote_around(word))
    return None


def read_phases(story: Story, sentences: list[Sentence]) -> Finding | None:
    for sentence in sentences:
        for word in sentence.having("phase"):
            count = sentence.beside(word, -1)
            number = count.suffix_of("number") or count.text
            if number in tuple("23456789") and not sentence.beside(word, -2).has("ordinal"):
                return story.finding(sentence, int(number), "phases", sentence.quote(count, word))
    return None


def read_opening(story: Story, sentences: list[Sentence]) -> Finding | None:
    """Take the first date to come that stands beside a word for opening."""
    for sentence in sentences:
        for cue in sentence.having("opening_date", "open"):
            for date in find_dates(sentence.text):
                low, high = min(cue.end, date.end), max(cue.start, date.start)
                between = [word for word in sentence.words if low <= word.start < high]
                is_in_order = date.start > cue.start or sentence.lexicon.capital_nouns
                is_interrupted = any(word.has("works", "begin", "ground", "comma", "and", "energy") for word in between)
                if is_in_order and len(between) <= _OPENING_REACH and not is_interrupted:
                    if (
                        date.value > (story.published or "")[: len(date.value)]
                        or date.value == (story.published or "")[:4]
                    ):
                        quote = sentence.quote(cue, Word(date.text, date.start, date.end))
                        return story.finding(sentence, date.value, "opening", quote)
    return None
