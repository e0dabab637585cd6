"""The one link, if any, that the policy draws between two members."""

from collections.abc import Iterable
from typing import cast

from dci_scrapy.config.matching import RuleName
from dci_scrapy.index.matching.features.facts import Facts
from dci_scrapy.index.matching.links import DECISION, KEY_COLLISION, Finding, Findings, Link, Strength
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.index.matching.rules import relations
from dci_scrapy.index.matching.rules.alike import are_plainly_two
from dci_scrapy.index.matching.rules.differences import collision
from dci_scrapy.index.matching.rules.large_sites import large_site_findings
from dci_scrapy.index.matching.rules.projects.weighing import project_findings
from dci_scrapy.index.matching.rules.references import reference_findings
from dci_scrapy.index.matching.rules.sites import site_findings


def link_by_keys(one: Facts, other: Facts, policy: Policy) -> Link | None:
    """Links two members by a decision, by a `same_as`, or because they have one key."""
    left, right = _in_order(one, other)
    decision = policy.decisions_on(left.key).get(right.key)
    if decision:
        finding = Finding(DECISION, Strength.DECISION, decision.note or "a person decided so")
        return Link(left, right, finding) if decision.same else None

    field = collision(left, right) if left.key == right.key and left.kind == right.kind else ""
    if field:
        values = [facts.text(field) or facts.label for facts in (left, right)]
        evidence = f"Its {field} is {values[0]!r} in one and {values[1]!r} in the other."
        return Link(left, right, Finding(KEY_COLLISION, Strength.KEY, evidence, is_sure=False))
    return _first_allowed(left, right, _key_findings(left, right, policy), policy)


def link_by_values(one: Facts, other: Facts, policy: Policy) -> Link | None:
    """Links two members by what they state."""
    if one.key == other.key:
        return None
    left, right = _in_order(one, other)
    if left.kind != right.kind:
        return _relation_across_kinds(left, right, policy)
    if left.is_site and are_plainly_two(left, right):
        return None
    link = _first_allowed(left, right, _value_findings(left, right, policy), policy)
    if left.is_site and not (link and link.finding.is_sure):
        return _relation_within_kind(left, right, policy) or link
    return link


def _in_order(one: Facts, other: Facts) -> tuple[Facts, Facts]:
    return (one, other) if one.order < other.order else (other, one)


def _key_findings(left: Facts, right: Facts, policy: Policy) -> Findings:
    for naming, named in ((left, right), (right, left)):
        # Only a person's correction follows its record to a new key.
        follows = naming.member.source.corrections
        if named.key in (map(policy.current_key, naming.targets) if follows else naming.targets):
            yield Finding("same_as", Strength.SAME_AS, f"{naming.key} names {named.key}")
    if left.key == right.key:
        yield Finding("same_key", Strength.KEY, f"key {left.key}")


def _value_findings(left: Facts, right: Facts, policy: Policy) -> Findings:
    shared = left.identifiers & right.identifiers
    if shared:
        yield Finding("shared_identifier", Strength.IDENTIFIER, " ".join(min(shared)))
    if left.is_site:
        yield from site_findings(left, right, policy)
        yield from large_site_findings(left, right, policy)
    elif left.kind == "project":
        yield from project_findings(left, right, policy)
    else:
        yield from reference_findings(left, right)


def _relation_across_kinds(one: Facts, other: Facts, policy: Policy) -> Link | None:
    for left, right in ((one, other), (other, one)):
        if left.kind == "project" and right.is_site:
            return _relation(left, right, relations.project_site(left, right, policy), policy)
        if left.kind == "facility" and right.kind == "campus":
            return _relation(left, right, relations.campus_building(left, right, policy), policy)
    return None


def _relation_within_kind(one: Facts, other: Facts, policy: Policy) -> Link | None:
    rule = relations.tenant_building if one.kind == "facility" else relations.campus_part
    for part, whole in ((one, other), (other, one)):
        link = _relation(part, whole, rule(part, whole, policy), policy)
        if link:
            return link
    return None


def _relation(left: Facts, right: Facts, finding: Finding | None, policy: Policy) -> Link | None:
    """Returns the relation, unless its rule is off or a person said that the two are different."""
    if finding is None or policy.rule(cast(RuleName, finding.rule)).action != "join":
        return None
    if right.key in policy.decisions_on(left.key):
        return None
    return Link(left, right, finding)


def _first_allowed(left: Facts, right: Facts, findings: Iterable[Finding], policy: Policy) -> Link | None:
    """Returns the first finding that may join the two, else the first that is worth a review."""
    doubtful = None
    for finding in findings:
        action = policy.rule(cast(RuleName, finding.rule)).action
        if action == "join" and finding.is_sure:
            return Link(left, right, finding)
        if action != "off" and not doubtful:
            doubtful = Link(left, right, finding._replace(is_sure=False))
    return doubtful
