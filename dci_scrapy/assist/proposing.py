"""Makes proposals for a page's records, in the form in which they would be published."""

from dataclasses import replace

from dci_scrapy.assist.question import Brief
from dci_scrapy.assist.reply import Refused
from dci_scrapy.config.extractors import FIELD_ALIASES, field_of
from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.keys import full_key
from dci_scrapy.extract.normalizing import normalize
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.validating import validate
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.proposals import Proposal, Proposer, proposal_id
from dci_scrapy.model.record import Claim, Origin, Qualifier, Record, Suggestion
from dci_scrapy.text.quantities import find_areas, find_power

_NEAR_MISS = "reader:suggested"
_SAME_FIGURE = 0.01


class Proposing:
    """Checks values against the records of one page."""

    def __init__(self, connector: Connector, page: Page, brief: Brief | None) -> None:
        self.connector = connector
        self.origin = Origin(page.doc.id, page.url, page.doc.fetched_at)
        self.new_keys: set[str] = set()  # of the records that only a model has found
        defaults = [FIELD_ALIASES.get(name, name) for name, value in connector.defaults.items() if value is not None]
        self._settled_by_rule = {*defaults, *map(field_of, brief.left_out if brief else ())}

    def is_open(self, record: Record, field: str) -> bool:
        """Tell whether neither a reader, a rule nor a default has filled the field or left it out."""
        filled = {FIELD_ALIASES.get(name, name) for name in record.claims}
        return field in KINDS.get(record.kind, ()) and field not in filled and field not in self._settled_by_rule

    def checked(self, record: Record, claims: dict[str, Claim]) -> dict[str, Claim]:
        """Return the claims as a run would publish them. Raises Refused if a run would not."""
        alone = self.normalized(record)
        together = replace(record, claims=record.claims | claims, origin=self.origin)
        for issue in normalize(together, self.connector) + validate(together, self.connector):
            if issue.level == "error":
                raise Refused("implausible", f"its record would be rejected ({issue.code})")
        if not together.claims.keys() >= alone.claims.keys() | claims.keys():
            raise Refused("implausible", "it cannot be kept beside the record's other values")
        return {name: claim for name, claim in together.claims.items() if name in claims or name not in alone.claims}

    def normalized(self, record: Record) -> Record:
        copy = replace(record, claims=dict(record.claims), origin=self.origin)
        normalize(copy, self.connector)
        return copy

    def proposal(self, record: Record, field: str, claims: dict[str, Claim], by: Proposer) -> Proposal:
        claims = self.checked(record, claims)
        identifier = proposal_id(self.connector.id, record.key, field, claims[field].value)
        new_record = self.normalized(record) if record.key in self.new_keys else None
        return Proposal(identifier, record.key, record.kind, record.get("name"), field, claims, by, new_record)

    def near_misses(self, records: list[Record], suggestions: list[Suggestion]) -> list[Proposal]:
        """Return the readings that fell just short of a reader's threshold, and that could be published."""
        by_key = {record.key: record for record in records}
        proposals = []
        for each in suggestions:
            record = by_key.get(full_key(self.connector.namespace, each.key))
            if record is None or not self.is_open(record, each.field):
                continue
            claim = Claim(each.value, _NEAR_MISS, each.quote, "moderate", _qualifier(each))
            try:
                proposals.append(self.proposal(record, each.field, {each.field: claim}, "reader"))
            except Refused:
                continue
        return proposals


def _qualifier(suggestion: Suggestion) -> Qualifier | None:
    """Find in its quote the "up to" or "about" of a suggested power or area."""
    if not isinstance(suggestion.value, int | float):
        return None
    for quantity in [*find_power(suggestion.quote), *find_areas(suggestion.quote)]:
        if abs(quantity.value - suggestion.value) <= quantity.value * _SAME_FIGURE:
            return quantity.qualifier
    return None
