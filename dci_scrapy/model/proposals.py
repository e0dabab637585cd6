"""Suggested values as they are kept, and what people have decided about them."""

from hashlib import blake2b
from typing import Any, Literal, NamedTuple

import orjson

from dci_scrapy.model.record import Claim, Record

POINTED = "model:pointed"  # the method of a model's reading that no person has accepted
ACCEPTED = {"model": "model:accepted", "reader": "suggestion:accepted"}  # the methods, by who proposed it

Proposer = Literal["model", "reader"]
Verdict = Literal["accepted", "rejected"]


class Proposal(NamedTuple):
    """One suggested value of one record, with all that publishing it needs."""

    id: str
    key: str
    kind: str
    name: str | None  # of the record
    field: str
    claims: dict[str, Claim]  # of the field, and of any that go with it, as `lng` goes with `lat`
    by: Proposer
    new_record: Record | None = None  # what its record begins with, if the page gives no such record
    is_subject: bool = False  # its record is the one site that the page is about
    skips_review: bool = False  # its extractor has `assist: publish`

    @property
    def claim(self) -> Claim:
        return self.claims[self.field]

    def accepted_claims(self) -> dict[str, Claim]:
        return {name: claim._replace(method=ACCEPTED[self.by]) for name, claim in self.claims.items()}


class Decision(NamedTuple):
    """A person's verdict on a proposal."""

    proposal: Proposal
    verdict: Verdict
    document_id: str
    name: str | None  # of its record, unless the connector has another of that name

    def is_about(self, key: str, name: str | None) -> bool:
        """Tell whether this is its record. A page that moves changes its records' keys, but not their names."""
        return key == self.proposal.key or (name is not None and name == self.name)


def is_suggested(claim: Claim) -> bool:
    """Tell whether a published claim began as a suggestion."""
    return claim.method == POINTED or claim.method in ACCEPTED.values()


def proposal_id(connector: str, key: str, field: str, value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    said = orjson.dumps([connector, key, field, value], option=orjson.OPT_SORT_KEYS)
    return "sug_" + blake2b(said, digest_size=6).hexdigest()
