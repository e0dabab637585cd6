"""Marks a sentence's verbs, its insertions and its clauses."""

from dci_scrapy.reading.stories.terms import NOUNS, VERBS
from dci_scrapy.reading.stories.words import NOTHING, Word, any_verb, word_at

_BEFORE_A_NOUN = ("article", "site", "possessive", "ordinal", "new", "power")
_OPEN_A_DESCRIPTION = ("article", "relative", "count", "company", "of")


def mark_clauses(words: list[Word]) -> None:
    """Set each word's index, clause and flags."""
    for index, word in enumerate(words):
        word.index = index
        word.is_verb = _is_verb(words, word)
    for word in words:
        if word.has("bracket", "comma"):
            for inserted in _insertion(words, word):
                inserted.is_inserted = True
    _number_clauses(words)


def is_embedded(words: list[Word], verb: Word) -> bool:
    """Tell whether a verb only describes a plan, as in "Proposal to build a campus is refused"."""
    first = verb.index
    if verb.has("become"):  # it is the second part of "turn ... into"
        first = next((word.index for word in words[:first] if word.has("converts")), first)
    opening = words[:first]
    if not opening or not opening[-1].text.lower().endswith("to"):
        return False
    plan = opening[-1] if opening[-1].has("file") else word_at(words, first - 2)  # "application to"
    if not plan.has("plan", "file"):
        return False
    is_subject = not any(word.is_verb or word.has("name") for word in words[: plan.index])
    return is_subject and any_verb(words[verb.index + 1 :])


def _is_verb(words: list[Word], word: Word) -> bool:
    """A word such as "plans" is a noun after an article or a noun, and before "for" or "of"."""
    if word.terms.isdisjoint(VERBS) or word.has("action"):
        return False
    if word.terms.isdisjoint(NOUNS):
        return True
    before, after = word_at(words, word.index - 1), word_at(words, word.index + 1)
    if before is NOTHING or after is NOTHING:
        return False
    return not (before.is_verb or before.has(*_BEFORE_A_NOUN) or after.has("of", "for"))


def _insertion(words: list[Word], opening: Word) -> list[Word]:
    """Return the words of a bracket, or of a description such as "Acme, a maker of chillers, said"."""
    is_bracket = opening.has("bracket")
    if not is_bracket and not word_at(words, opening.index + 1).has(*_OPEN_A_DESCRIPTION):
        return []
    for word in words[opening.index + 1 :]:
        if word.has("bracket_end") if is_bracket else _closes_description(words, word):
            return words[opening.index : word.index + 1]
    return []


def _closes_description(words: list[Word], word: Word) -> bool:
    if not word.has("comma"):
        return False
    following = word_at(words, word.index + 1)
    if following.has("ordinary") and word_at(words, word.index + 2).is_verb:  # "today announced"
        return True
    return following.is_verb or following.has("auxiliary", "future", "planned")


def _number_clauses(words: list[Word]) -> None:
    """Number the clauses, and mark those that give circumstances or a second piece of news."""
    clause = 0
    has_verb = is_side = False
    for word in words:
        if not word.is_inserted:
            turns_aside = _turns_aside(words, word, has_verb)
            ends_preamble = word.has("comma") and clause == 1 and words[0].has("clause")
            if turns_aside or ends_preamble or word.has("colon"):
                clause += 1
                is_side = turns_aside and (has_verb or word.has("clause"))
                has_verb = False
            if word.is_verb or word.has("planned", "dispute", "law"):
                has_verb = has_verb or not is_embedded(words, word)
        word.clause = clause
        word.is_in_side_clause = is_side


def _closes_subject(words: list[Word], comma: Word) -> bool:
    """Tell whether the main verb is still to come, as in "Proposed campus in Lima, Ohio, withdrawn"."""
    follows_region = word_at(words, comma.index - 2).has("comma")
    is_last = comma.index + 2 == len(words)
    return follows_region and (is_last or not any_verb(words[: comma.index]))


def _turns_aside(words: list[Word], word: Word, has_verb: bool) -> bool:
    if word.has("clause", "break"):
        return True
    if not has_verb:
        return False
    if word.has("comma"):
        following = word_at(words, word.index + 1)
        return (following.is_verb and not _closes_subject(words, word)) or following.has("future")
    if word.has("as"):  # "as prices rise", but not "as chief executive"
        goes_on = any(later.is_verb or later.has("auxiliary") for later in words[word.index :])
        return goes_on or words[word.index - 1].has("comma")
    return False
