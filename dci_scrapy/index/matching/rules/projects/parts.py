"""The rule `project_part`, for a project that another source lists building by building."""

from collections import defaultdict
from collections.abc import Iterable

from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.features.known import agree
from dci_scrapy.index.matching.links import Finding, Fit, Link, Strength
from dci_scrapy.index.matching.policy import Policy

# Metres between two exact pins.
_SAME_GROUNDS = 1500  # if the names share a word
_NEXT_DOOR = 500


def separate_parts(found: Iterable[Link], policy: Policy) -> tuple[list[Link], list[Link]]:
    """Returns the links to follow, and the relations that take the place of the others.

    A row that would join both `Alder 1` and `Alder 2` of another source is neither of them, but the
    whole that they are parts of.
    """
    found = list(found)
    if policy.rule("project_part").action != "join":
        return found, []
    by_whole: dict[tuple[Facts, str], list[Link]] = defaultdict(list)
    for link in found:
        whole = _whole_of(link)
        if whole:
            by_whole[whole, link.other_than(whole).source].append(link)

    relations = {}
    wholes = set()
    for (whole, source), to_parts in by_whole.items():
        parts = [link.other_than(whole) for link in to_parts]
        are_several = len({part.name for part in parts}) > 1
        if not are_several or any(_has_the_same_size(part, whole) for part in parts):
            continue
        wholes.add((whole, source))
        for link, part in zip(to_parts, parts, strict=True):
            relations[link] = _as_part(link, part, whole)
    others = [_doubted_for_whole(link, wholes) for link in found if link not in relations]
    return others, list(relations.values())


def _is_by_points(link: Link) -> bool:
    is_sure = link.finding.is_sure and link.finding.strength >= Strength.OVERWHELMING
    return is_sure and link.left.kind == "project"


def _doubted_for_whole(link: Link, wholes: set[tuple[Facts, str]]) -> Link:
    """Keeps a whole from joining a further row of the source that lists its parts, if that is marked too."""
    if not (wholes and _is_by_points(link)):
        return link
    for whole, row in ((link.left, link.right), (link.right, link.left)):
        if (whole, row.source) in wholes and _marks(whole) < _marks(row):
            return link.doubted(f"{row.source} lists its buildings elsewhere")
    return link


def _whole_of(link: Link) -> Facts | None:
    """Returns the one of two rows whose name lacks a mark of the other's, if both are on one site."""
    one, other = link.left, link.right
    if not _is_by_points(link) or one.project.is_story or other.project.is_story:
        return None
    metres = one.metres_to(other)
    if one.project.words.isdisjoint(other.project.words):
        if metres is None or metres > _NEXT_DOOR:
            return None
    elif metres is not None and metres > _SAME_GROUNDS:
        return None
    if _marks(one) < _marks(other):
        return one
    return other if _marks(other) < _marks(one) else None


def _marks(facts: Facts) -> set[object]:
    return {*facts.name.codes, *facts.name.numbers, *facts.name.sides}


def _has_the_same_size(part: Facts, whole: Facts) -> bool:
    return agree(part.project.sizes.get("MW"), whole.project.sizes.get("MW"))


def _as_part(link: Link, part: Facts, whole: Facts) -> Link:
    metres = part.metres_to(whole)
    fit = Fit.POINTS if metres is None else Fit.GROUNDS
    finding = Finding("project_part", Strength.RELATION, link.finding.evidence, metres=metres or 0, fit=fit)
    return Link(part, whole, finding)
