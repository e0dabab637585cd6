"""The one link, if any, that the policy draws between two members."""

from collections.abc import Iterable
from typing import cast

from dci_scrapy.config.matching import MatchConfig, RuleName
from dci_scrapy.index.matching.differences import collision
from dci_scrapy.index.matching.features import SITES, Facts
from dci_scrapy.index.matching.links import Finding, Findings, Link, Strength
from dci_scrapy.index.matching.projects import project_findings, site_findings
from dci_scrapy.index.matching.references import reference_findings
from dci_scrapy.index.matching.sites import SitePair

DECISION = "decision"
KEY_COLLISION = "key_collision"


def judge_values(one: Facts, other: Facts, metres: float | None, policy: MatchConfig) -> Link | None:
    """By what the two records state. `metres` is None unless both have a pin that can be trusted."""
    if one.key == other.key:
        return None
    left, right = (one, other) if one.order < other.order else (other, one)
    return _under_policy(left, right, _value_findings(left, right, metres, policy), policy)


def judge_keys(one: Facts, other: Facts, policy: MatchConfig) -> Link | None:
    """By their keys: a decision, a `same_as`, or one key for both."""
    left, right = (one, other) if one.order < other.order else (other, one)
    if decision := policy.decided.get(left.key, {}).get(right.key):
        finding = Finding(DECISION, Strength.DECISION, decision.note or "recorded in matching.yaml")
        return Link(left, right, finding) if decision.same else None
    if left.key == right.key and left.kind == right.kind and (field := collision(left, right)):
        evidence = f"Its {field} is {left.text(field) or left.label!r} in one and {right.text(field) or right.label!r}"
        return Link(left, right, Finding(KEY_COLLISION, Strength.KEY, f"{evidence} in the other.", False))
    return _under_policy(left, right, _key_findings(left, right), policy)


def _key_findings(left: Facts, right: Facts) -> Findings:
    for naming, named in ((left, right), (right, left)):
        if named.key in naming.targets:
            yield Finding("same_as", Strength.SAME_AS, f"{naming.key} names {named.key}")
    if left.key == right.key:
        yield Finding("same_key", Strength.KEY, f"key {left.key}")


def _value_findings(left: Facts, right: Facts, metres: float | None, policy: MatchConfig) -> Findings:
    if left.kind != right.kind:
        project, site = (left, right) if left.kind == "project" else (right, left)
        if project.kind == "project" and site.kind in SITES:
            yield from site_findings(project, site)
        return
    if shared := left.identifiers & right.identifiers:
        yield Finding("shared_identifier", Strength.IDENTIFIER, " ".join(min(shared)))
    if left.kind in SITES:
        yield from SitePair(left, right, metres, policy).findings()
    elif left.kind == "project":
        yield from project_findings(left, right)
    else:
        yield from reference_findings(left, right)


def _under_policy(left: Facts, right: Facts, findings: Iterable[Finding], policy: MatchConfig) -> Link | None:
    """The first finding that may join the two, else the first that is worth a review."""
    doubtful = None
    for finding in findings:
        action = policy.rule(cast(RuleName, finding.rule)).action
        if action == "join" and finding.is_sure:
            return Link(left, right, finding)
        if action != "off" and not doubtful:
            doubtful = Link(left, right, finding._replace(is_sure=False))
    return doubtful
