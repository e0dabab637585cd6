"""What a rule finds between two members, and the differences that keep members apart."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.model.entity import Join

DECISION = "decision"
KEY_COLLISION = "key_collision"

# Ways in which two members differ, as bits: enum.Flag is too slow for the innermost loop.
DECIDED = 1  # a person said that they differ
KIND = 2
SITE_KIND = 4  # a campus and a facility
COLLISION = 8  # one connector gave one key to two things
CODE = 16
MARKS = 32  # numbers, letters and compass points in a name
TENANTS = 64  # one source lists both, under different operators
OPERATOR = 128
PLACE = 256
NAME = 512
SIZE = 1024
TOWN = 2048  # two projects or campuses are put in different places, which may be neighbours
LISTED_APART = 4096  # one source has a record for each
UNDECIDED = 8192  # a stronger rule could not choose between this one and another


class Strength(IntEnum):
    """The order in which links are followed. Each is stopped by more differences than the last."""

    DECISION = 0
    SAME_AS = 1
    KEY = 2
    IDENTIFIER = 3
    CODE = 4
    NAME = 5
    ADDRESS = 6
    NEARBY = 7
    AROUND = 8
    # Links between projects, by the weight of their evidence.
    OVERWHELMING = 9
    STRONG = 10
    GOOD = 11
    SUFFICIENT = 12
    FOLLOW_UP = 13
    TWO_FOLLOW_UPS = 14  # on evidence that is only sufficient
    RELATION = 15  # relates two entities, and joins nothing


class Fit(IntEnum):
    """What a relation rests on. Where several sites fit, the first of these wins, and then the nearest."""

    NAMED = 0  # a link, a code or a name
    ADDRESS = 1
    GROUNDS = 2
    ROUGH_PIN = 3
    POINTS = 4  # those for projects


_STOPS_ANY = DECIDED | KIND | COLLISION | UNDECIDED
_STOPS_IDENTIFIER = _STOPS_ANY | SITE_KIND | CODE | MARKS | TENANTS
_STOPS_CODE = _STOPS_IDENTIFIER | OPERATOR | PLACE
_STOPS_NAME = _STOPS_CODE | NAME | TOWN | LISTED_APART
STOPPED_BY = dict.fromkeys(Strength, _STOPS_NAME | SIZE) | {
    Strength.DECISION: _STOPS_ANY,
    Strength.SAME_AS: _STOPS_ANY,
    Strength.KEY: _STOPS_ANY | SITE_KIND,
    Strength.IDENTIFIER: _STOPS_IDENTIFIER,
    Strength.CODE: _STOPS_CODE,
    Strength.OVERWHELMING: _STOPS_NAME,
    Strength.STRONG: _STOPS_NAME,
}


class Finding(NamedTuple):
    """A rule's reason to take two members for one thing."""

    rule: str
    strength: Strength
    evidence: str
    is_sure: bool = True  # else it is only worth a review
    metres: float = 0  # where the nearest of several may be preferred
    outweighs: int = 0  # differences that the rule saw, and that do not stop this link
    fit: Fit = Fit.NAMED  # of a relation

    def doubted(self, why: str) -> "Finding":
        return self._replace(evidence=f"{self.evidence}; {why}", is_sure=False)


Findings = Iterator[Finding]


class Link(NamedTuple):
    """A finding about two members. In a relation, `left` points at `right`."""

    left: Facts
    right: Facts
    finding: Finding

    @property
    def is_relation(self) -> bool:
        return self.finding.strength == Strength.RELATION

    @property
    def is_listed_neighbour(self) -> bool:
        """Whether one source lists both at one address, under different operators."""
        return self.finding.rule == "other_operator" and self.left.source == self.right.source

    @property
    def binds(self) -> bool:
        """Whether a change to either member can change what becomes of the other."""
        if self.is_relation:
            return False
        finding = self.finding
        return finding.is_sure or finding.rule == KEY_COLLISION or self.is_listed_neighbour

    def other_than(self, facts: Facts) -> Facts:
        return self.right if facts is self.left else self.left

    def order(self) -> tuple[object, ...]:
        return self.finding.strength, self.left.order, self.right.order, self.finding.rule

    def doubted(self, why: str) -> "Link":
        return self._replace(finding=self.finding.doubted(why))

    def as_join(self) -> Join:
        finding = self.finding
        return Join(self.left.member.ref, self.right.member.ref, finding.rule, finding.evidence)
