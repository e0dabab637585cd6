"""Gives each figure of a sentence its label, whichever of the two comes first."""

import re

from dci_scrapy.reading.sites.figures import KINDS_OF_POWER, LABELS, VAGUE_LABELS, Figure
from dci_scrapy.reading.sites.lines import Line
from dci_scrapy.reading.vocabulary import Term, Terms

REACH = 90  # characters from a figure within which words can bear on it
CLAUSE_BREAK = re.compile(r"[,;(|•]|\s[–—-]\s|\b(?:and|with|plus|while|but|und|mit|sowie|et|avec|y|con|e|com)\b")

_LABEL_GAP = 4  # words between a figure and its label
_CHAIN_GAP = 1  # words between two labels of one figure
# Characters:
_LABEL_AFTER_UNIT = 12
_VERB_BEFORE = 26
_NOUN_BEFORE = 45
_STOREYS_AFTER = 24
# After a figure, these begin a new thought: "20MW across four data halls" does not measure the halls.
_LEADS_ON = re.compile(r"\b(?:across|over|in|on|for|from|to|at|that|which|auf|für|sur|pour|en|em|para)\b")
_ADJECTIVES = re.compile(r" of (?:[\w-]+ )?[\w-]+(?<!power)(?<!space)(?<!capacity)(?<!load), (?!with|and)[\w-]+ ")
_FOREIGN_LABELS = ("other_power", "other_area")
_SPREAD = re.compile(r" (?:over|across|on|auf|sur|en|em) ")
_IT_AFTER = re.compile(r" ?\((?:ITE?|TI)\)")
_BELONGS = re.compile(r"\W*(?:of|an|de|d)\b", re.IGNORECASE)


class Labels:
    """The labels of one sentence. Take them from left to right, since a label serves only one figure."""

    def __init__(self, line: Line, figures: list[Figure]) -> None:
        self.line = line
        self.text = line.text
        self.terms = line.terms
        self.figures = figures
        self.is_one_fact = len(figures) == 1 and (line.is_pair or line.is_short)
        self.taken_until = 0  # the end of the last label that a figure took

    def take(self, number: int) -> Term | None:
        """Return the label of the sentence's figure of this number."""
        figure = self.figures[number]
        if figure.measure not in LABELS:
            return None
        before, after = self._label_before(number), self._label_after(number)
        if before and after and self._belongs_to_next(number, before, after):
            after = None
        if after:
            self.taken_until = after.end
        if before and after and self._outranks(before, after, figure):
            return before
        return after or before

    def _outranks(self, before: Term, after: Term, figure: Figure) -> bool:
        """Tell whether the label before a figure says more of it than the one after."""
        if before.name in VAGUE_LABELS:
            return False
        if after.name in VAGUE_LABELS:
            return True
        if before.name in _FOREIGN_LABELS and not _BELONGS.match(self.text, figure.end):
            return True  # "generators with 20MW IT load"
        is_a_heading = self.text[before.end : figure.start].strip() == ":"
        return is_a_heading and after.name in _FOREIGN_LABELS

    def meaning(self, number: int, label: Term | None) -> str:
        """Name what a figure measures. Without a telling label, the noun after it or the verb before it may say."""
        figure = self.figures[number]
        is_vague = label is None or label.name == "some_power"
        if figure.measure == "power" and is_vague:
            if _IT_AFTER.match(self.text, figure.end):
                return "it_power"
            kind = self._kind_in_a_word()
            if kind:
                return kind
        if label is None:
            return self._noun_after(number) or self._verb_before(figure)
        has_vague_area_before = label.name == "some_area" and label.start < figure.start
        if has_vague_area_before and self._noun_after(number) == "premises":
            return "premises"
        return label.name

    def is_set_out(self, figure: Figure, label: Term | None) -> bool:
        """Tell whether the figure is given as a fact of its own, and not mentioned in a sentence."""
        if self.line.is_pair:
            return True
        if label is None:
            return self.line.is_short and self._is_bare()
        if self.line.is_short:
            return True

        gap = self.text[min(label.end, figure.end) : max(label.start, figure.start)].strip()
        if gap:
            return gap == ":"
        return self.text[label.start : label.end].split()[-1].istitle()

    def _kind_in_a_word(self) -> str | None:
        """As in "Critical: 22 MW" and "Power (IT) 2MW"."""
        if not (self.is_one_fact and self._is_bare()) or self.line.has("site", "campus", "provides"):
            return None
        for term in self.terms.named(*KINDS_OF_POWER):
            if self.text[term.start : term.end] not in ("it", "It"):
                return KINDS_OF_POWER[term.name]
        return None

    def _is_bare(self) -> bool:
        """Little but figures, unlike "Acme hands over 48MW in Virginia"."""
        in_figures = sum([self.text.count(" ", figure.start, figure.end) + 1 for figure in self.figures])
        words = [word for word in self.text.split() if word not in "|–—-·•/"]
        return len(words) - in_figures <= _LABEL_GAP

    def _labels(self, figure: Figure, start: int, end: int) -> Terms:
        return self.terms.between(start, end).named(*LABELS[figure.measure]).longest()

    def _label_before(self, number: int) -> Term | None:
        figure = self.figures[number]
        previous_end = self.figures[number - 1].end if number else 0
        floor = max(previous_end, self.taken_until, figure.start - REACH)
        chain: list[Term] = []
        edge = figure.start
        for term in reversed(self._labels(figure, floor, figure.start)):
            if not self._joins(self.text[term.end : edge], _CHAIN_GAP if chain else _LABEL_GAP + 1):
                break
            chain.append(term)
            edge = term.start
        return _most_telling(chain)

    def _label_after(self, number: int) -> Term | None:
        figure = self.figures[number]
        ceiling = self._ceiling(number)
        chain: list[Term] = []
        edge = figure.end
        for term in self._labels(figure, figure.start, ceiling):
            if self._is_part_of_figure(term, figure, ceiling):
                continue
            gap = self.text[edge : term.start]
            leads_on = _LEADS_ON.search(gap) and not self.line.is_pair
            if leads_on or not self._joins(gap, _CHAIN_GAP if chain else _LABEL_GAP):
                break
            heads_the_next = self.text.startswith((":", " :"), term.end)
            if heads_the_next and not self.is_one_fact:
                break
            chain.append(term)
            edge = max(edge, term.end)
        return _most_telling(chain)

    def _is_part_of_figure(self, term: Term, figure: Figure, ceiling: int) -> bool:
        """Tell whether a term is only the figure's unit, or the "MW IT" of "30 MW IT load"."""
        if term.start >= figure.end:
            return False
        if term.end <= figure.end and term.name in VAGUE_LABELS:
            return True
        return bool(self._labels(figure, figure.end, min(ceiling, term.end + _LABEL_AFTER_UNIT)))

    def _ceiling(self, number: int) -> int:
        """How far after a figure its label may lie."""
        following = self.figures[number + 1].start if number + 1 < len(self.figures) else len(self.text)
        return min(following, self.figures[number].end + REACH)

    def _joins(self, gap: str, most_words: int) -> bool:
        if self.is_one_fact and self.line.is_pair:
            return True
        if _ADJECTIVES.fullmatch(gap):
            return most_words > _CHAIN_GAP
        return len(gap.split()) <= most_words and not CLAUSE_BREAK.search(gap.strip(" ()–—-|").replace("(", ""))

    def _belongs_to_next(self, number: int, before: Term, after: Term) -> bool:
        """In "IT load 20MW Grid supply 30MW", the label between the figures goes with the second."""
        figure = self.figures[number]
        if number + 1 == len(self.figures) or _BELONGS.match(self.text, figure.end):
            return False
        following = self.figures[number + 1]
        touches_next = len(self.text[after.end : following.start].split()) <= 1 and after.start >= figure.end
        if following.measure != figure.measure or not touches_next:
            return False
        return before.name not in VAGUE_LABELS or self._label_after(number + 1) is None

    def _noun_after(self, number: int) -> str:
        """In "a 90MW data centre", the figure is the size of the site itself."""
        if number + 1 < len(self.figures) and self.text[self.figures[number].end : self._ceiling(number)] == ", ":
            number += 1  # "a 5MW, 40,000 sq ft facility"
        figure = self.figures[number]
        nouns = self.terms.between(figure.end, self._ceiling(number)).named("site", "structure", "campus")
        if not nouns:
            return ""
        noun = nouns[0]
        gap = self.text[figure.end : noun.start]
        if len(gap.split()) > _LABEL_GAP or _LEADS_ON.search(gap) or _BELONGS.match(gap):
            return ""
        is_ground = self.text[noun.start : noun.end].lower() in ("site", "property")
        is_a_campus = any(term.start <= noun.end + 1 for term in nouns.named("campus"))
        return "grounds" if is_ground or is_a_campus else "premises"

    def _verb_before(self, figure: Figure) -> str:
        """As in "the site provides 4MW", "the building spans 9,000 m²" and "two buildings totalling 70,000 m²"."""
        before = self.terms.between(figure.start - _VERB_BEFORE, figure.start)
        if figure.measure == "area":
            return "building_area" if self._measures_a_building(figure, before) else ""
        is_provided = figure.measure == "power" and before.has("provides")
        return "some_power" if is_provided and not self.line.has("other_power") else ""

    def _measures_a_building(self, figure: Figure, before: Terms) -> bool:
        after = self.terms.between(figure.end, figure.end + _STOREYS_AFTER)
        if _SPREAD.match(self.text, figure.end) and after.has("storeys"):
            return True
        nouns = self.terms.between(figure.start - _NOUN_BEFORE, figure.start).named("structure", "campus")
        if not nouns or nouns[-1].name != "structure":
            return before.has("buildings") and before.has("total")

        gap = self.text[nouns[-1].end : figure.start]
        is_label = self.is_one_fact and nouns[-1].start == 0 and len(gap) <= len(": ")
        return is_label or gap in (" of ", " is ", " de ", " mit ") or before.has("spans")


def _most_telling(labels: list[Term]) -> Term | None:
    """The nearest that is more than "capacity": in "generator capacity of 20MW" that is the generator."""
    for label in labels:
        if label.name not in VAGUE_LABELS:
            return label
    return labels[0] if labels else None
