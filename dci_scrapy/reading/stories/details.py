"""Finds a project's name, site code, phases and opening date."""

from itertools import product

from dci_scrapy.reading.stories.location import Location
from dci_scrapy.reading.stories.parties import Parties
from dci_scrapy.reading.stories.sentence import Sentence
from dci_scrapy.reading.stories.story import Finding, Story
from dci_scrapy.reading.stories.words import Word, any_has
from dci_scrapy.text.codes import find_codes, is_code
from dci_scrapy.text.dates import FoundDate, find_dates
from dci_scrapy.text.place_names import is_well_known, look_up

_NAME_SENTENCES = 8  # further down, a name is more often another site's
_OPENING_REACH = 7  # words between "open" and its date
_PHASE_COUNTS = tuple("23456789")
_OTHER_STEPS = ("works", "begin", "ground", "comma", "and", "energy")
_NOT_CAMPUSES = ("ends in county", "ends in township", "ends in street", "ends in name_tail", "ends in estate")
_OF_A_CAMPUS = ("site", "campus", "plan", "plot", "acronym", "power", "ordinary")
_OF_OTHER_SITES = ("near", "beside", "existing", "former", "with", "clause")


def own_sentences(story: Story, sentences: list[Sentence], place: Location) -> list[Sentence]:
    """Leave out the sentences that look back, or that turn to other sites."""
    own = []
    for sentence in sentences:
        names = sentence.names
        is_other = sentence.has("aside") or story.is_past(sentence) or not names.isdisjoint(place.other_towns)
        if sentence.number <= 1 or not is_other:
            own.append(sentence)
    return own


def read_name(story: Story, sentences: list[Sentence], parties: Parties, town: str | None) -> Finding | None:
    """Take a codename or a name that the story introduces, or else one that labels the campus."""
    labelled = None
    for sentence in sentences:
        for word in sentence.having("name"):
            if word.text in parties.names or word.has("developer", "vendor") or _is_of_other_site(sentence, word):
                continue
            if _is_codename(word) or _is_introduced(sentence, word):
                return _name(story, sentence, word)
            is_early = labelled is None and sentence.number <= _NAME_SENTENCES
            if is_early and _labels_campus(sentence, word, town, has_developer=parties.holds_the_site):
                labelled = _name(story, sentence, word)
    return labelled


def _name(story: Story, sentence: Sentence, word: Word) -> Finding:
    """Take in the words that close a name such as "Remington Technology Park"."""
    following = sentence.beside(word, 1)
    last = following if following.has("estate") and following.text.istitle() else word
    return story.finding(sentence, sentence.text[word.start : last.end], "project_name", sentence.quote_around(word))


def _is_codename(word: Word) -> bool:
    return word.has("codename") and not word.has("ends in authority") and len(word.text.split()) <= 3


def _is_introduced(sentence: Sentence, word: Word) -> bool:
    """Tell whether the name follows "known as" or "dubbed", said of the site."""
    earlier = [other for other in sentence.before(word, 8) if not other.has("article", "comma", "auxiliary", "future")]
    if not earlier or not earlier[0].has("called") or is_code(word.text) or is_well_known(word.text):
        return False
    if word.has("ends in other_site"):  # the mall or the mill that it replaces
        return False
    is_said_of_another = any_has(earlier[1:4], "company", "past", "former", "person")
    return sentence.is_about("site", "project") and not is_said_of_another


def _labels_campus(sentence: Sentence, word: Word, town: str | None, *, has_developer: bool) -> bool:
    """Tell whether the name is that of "the Beacon Point campus" or "the Calvert Technology Campus"."""
    if word.has(*_NOT_CAMPUSES) or word.text == town or is_well_known(word.text):
        return False
    if word.has("ends in campus"):
        return not sentence.beside(word, -1).has("further")  # a "second Clean Campus" is one of a brand
    if not _stands_before_campus(sentence, word):
        return False
    phrase = sentence.phrase_of(word)
    if word.has("ends in landscape") or phrase.has("possessive") or phrase.article.has("this"):
        return True
    is_placed = phrase.preposition.has("at", "for") or sentence.beside(word, -1).has("power")
    return is_placed and has_developer and not look_up(word.text)


def _stands_before_campus(sentence: Sentence, word: Word) -> bool:
    """Tell whether a plain name is followed only by words such as "AI data center campus"."""
    if word.has("doubtful") or is_code(word.text) or word.text.isupper():
        return False
    phrase = sentence.phrase_of(word)
    if look_up(word.text) and not phrase.has("campus"):  # "Kemps Creek development"
        return False
    if sentence.phrase_after(phrase, "of").has("name"):  # "the north campus of Acme University"
        return False
    rest = phrase.words[phrase.words.index(word) + 1 :]
    return any_has(rest[-1:], "campus", "plan", "site", "plot") and all(each.has(*_OF_A_CAMPUS) for each in rest)


def _is_of_other_site(sentence: Sentence, word: Word) -> bool:
    phrase = sentence.phrase_of(word)
    is_a_circumstance = word.is_in_side_clause and any_has(sentence.before(word, 2), "abandon", "refuse")
    return is_a_circumstance or phrase.preposition.has(*_OF_OTHER_SITES) or phrase.has("existing", "former")


def read_code(story: Story, sentences: list[Sentence], parties: Parties) -> Finding | None:
    """Take the first code in the opening that names the site itself, and not a neighbour."""
    for sentence in sentences:
        if sentence.part == "body":
            break
        for code in find_codes(sentence.text):
            if code.is_range or any(code.text in name.split() for name in parties.names):
                continue
            for word in sentence.words:
                if word.start <= code.start < word.end and _is_the_sites_code(sentence, word, parties):
                    return story.finding(sentence, code.text, "site_code", sentence.quote_around(word))
    return None


def _is_the_sites_code(sentence: Sentence, word: Word, parties: Parties) -> bool:
    previous = sentence.beside(word, -1)
    is_of_a_product = (
        previous.has("name", "and") and not previous.has("developer") and previous.text not in parties.names
    )
    if is_of_a_product or sentence.text.endswith(" & ", 0, word.start) or _is_of_other_site(sentence, word):
        return False
    is_named = word.index == 0 or previous.has("open", "called", "possessive", "announce")
    return is_named or bool(sentence.phrase_of(word).kinds & {"site", "project"})


def read_phases(story: Story, sentences: list[Sentence]) -> Finding | None:
    """Read "in three phases", but not "the first two phases"."""
    for sentence in sentences:
        for word in sentence.having("phase"):
            count = sentence.beside(word, -1)
            number = count.suffix_of("number") or count.text
            if number in _PHASE_COUNTS and not sentence.beside(word, -2).has("ordinal"):
                return story.finding(sentence, int(number), "phases", sentence.quote(count, word))
    return None


def read_opening(story: Story, sentences: list[Sentence]) -> Finding | None:
    """Take the first date to come that stands beside a word for opening."""
    for sentence in sentences:
        cues = sentence.having("opening_date", "open")
        dates = find_dates(sentence.text) if cues else []
        for cue, date in product(cues, dates):
            if _is_to_come(date.value, story.published or "") and _belong_together(sentence, cue, date):
                quote = sentence.quote(cue, Word(date.text, date.start, date.end))
                return story.finding(sentence, date.value, "opening", quote)
    return None


def _is_to_come(date: str, published: str) -> bool:
    return date > published[: len(date)] or date == published[:4]


def _belong_together(sentence: Sentence, cue: Word, date: FoundDate) -> bool:
    """Tell "opens in 2028" from "opens after work starts in 2027". German may put the date first."""
    if date.start < cue.start and not sentence.lexicon.capital_nouns:
        return False
    low, high = min(cue.end, date.end), max(cue.start, date.start)
    between = [word for word in sentence.words if low <= word.start < high]
    return len(between) <= _OPENING_REACH and not any_has(between, *_OTHER_STEPS)
