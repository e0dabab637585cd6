"""What a rule finds between two members, and the differences that keep members apart."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from dci_scrapy.index.matching.features import Facts
from dci_scrapy.model.entity import Join

# Ways in which two members differ, as bits: enum.Flag is too slow for the innermost loop.
DECIDED = 1
KIND = 2
SITE_KIND = 4  # a campus and a facility
COLLISION = 8
CODE = 16
MARKS = 32  # numbers, letters and compass points in a name
TENANTS = 64  # one source lists both, under different operators
OPERATOR = 128
PLACE = 256
NAME = 512
SIZE = 1024
LISTED_APART = 2048  # one source has a record for each
UNDECIDED = 4096  # a stronger rule could not choose between this one and another


class Strength(IntEnum):
    """The order in which links are followed. Each is stopped by more differences than the one before."""

    DECISION = 0
    SAME_AS = 1
    KEY = 2
    IDENTIFIER = 3
    CODE = 4
    NAME = 5
    ADDRESS = 6
    SIZE = 7
    NEARBY = 8
    AROUND = 9
    FOLLOW_UP = 10
    BUILDS = 11  # relates a project to a site, and joins nothing


_FORCED = DECIDED | KIND | COLLISION | UNDECIDED
_IDENTIFIED = _FORCED | SITE_KIND | CODE | MARKS | TENANTS
_CODED = _IDENTIFIED | OPERATOR | PLACE
_NAMED = _CODED | NAME | LISTED_APART
STOPPED_BY = {
    Strength.DECISION: _FORCED,
    Strength.SAME_AS: _FORCED,
    Strength.KEY: _FORCED | SITE_KIND,
    Strength.IDENTIFIER: _IDENTIFIED,
    Strength.CODE: _CODED,
    Strength.NAME: _NAMED,
} | {strength: _NAMED | SIZE for strength in Strength if strength > Strength.NAME}


class Finding(NamedTuple):
    rule: str
    strength: Strength
    evidence: str
    is_sure: bool = True  # else it is only worth a review
    metres: float = 0  # where the nearest of several may be preferred

    def doubted(self, why: str) -> "Finding":
        return self._replace(evidence=f"{self.evidence}; {why}", is_sure=False)


Findings = Iterator[Finding]


class Link(NamedTuple):
    left: Facts
    right: Facts
    finding: Finding

    def order(self) -> tuple[object, ...]:
        return self.finding.strength, self.left.order, self.right.order, self.finding.rule

    def doubted(self, why: str) -> "Link":
        return self._replace(finding=self.finding.doubted(why))

    def as_join(self) -> Join:
        return Join(self.left.member.ref, self.right.member.ref, self.finding.rule, self.finding.evidence)
