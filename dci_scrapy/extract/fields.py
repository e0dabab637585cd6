"""From the names in an extractor's `fields` to the fields of a record."""

from typing import NamedTuple

from dci_scrapy.config.extractors import AS_OF, Extractor, field_of
from dci_scrapy.extract.readings import Reader
from dci_scrapy.extract.values import TRANSFORMS, field_reader
from dci_scrapy.model.kinds import KINDS, Field
from dci_scrapy.model.record import Claim, Record, clip_quote

Claims = dict[str, Claim]

# A record is certain once this share of the extractor's fields is found, and at least so many.
_CERTAIN_SHARE = 0.6
_CERTAIN_FIELDS_MIN = 3


class Target(NamedTuple):
    """What a name in `fields` is read as. Both are None for plain text, such as a part of the key."""

    field: Field | None = None
    reader: Reader | None = None

    @property
    def is_list(self) -> bool:
        return self.field is not None and self.field.type == "list"


def target_of(extractor: Extractor, name: str) -> Target:
    if name == AS_OF:
        return Target(Field("date", "The date of the record's facts"), TRANSFORMS["date"])
    for kind in extractor.kinds:
        if "." not in name and field_of(name) in KINDS[kind]:
            return Target(KINDS[kind][field_of(name)], field_reader(kind, field_of(name)))
    return Target()


def single_valued(name: str, field: Field | None, claim: Claim) -> Claim | None:
    """Make one value of the matches of `all`: text is joined, and figures must agree."""
    values = claim.value
    if field is None or not isinstance(values, list):
        return claim
    if field.type == "list":
        return claim._replace(value=list(dict.fromkeys(values)))
    if field.type == "text" and not field.choices:
        separator = ", " if name == "address" else " "
        return claim._replace(value=separator.join(map(str, values)))
    if all(value == values[0] for value in values):
        return claim._replace(value=values[0])
    return None


def fill(record: Record, claims: Claims) -> None:
    """Lay claims over a record. A default fills only a gap, and a name that is no field of its kind is passed over."""
    fields = KINDS[record.kind]
    for name, claim in claims.items():
        field = name if name in fields else field_of(name)
        if field not in fields:
            if name == AS_OF:
                record.as_of = claim.value
            continue
        held = record.claims.get(field)
        if "." in name:
            record.claims[field] = _with_entry(held, name.partition(".")[2], claim)
        elif held is None or claim.basis != "default":
            record.claims[field] = claim


def _with_entry(held: Claim | None, key: str, claim: Claim) -> Claim:
    """Return the claim to a field that is a map, such as `externalIds`, with one more entry."""
    entries = {key: claim.value}
    if held is None:
        return claim._replace(value=entries)
    if isinstance(held.value, dict):
        entries = held.value | entries
    return claim._replace(value=entries, quote=clip_quote(f"{held.quote}; {claim.quote}"))


def certainty_of(claims: Claims, extractor: Extractor) -> float:
    """Return from 0 to 1 how much of an extractor's fields were found."""
    filled = sum(claim.basis != "default" for claim in claims.values())
    enough = max(_CERTAIN_FIELDS_MIN, _CERTAIN_SHARE * len(extractor.fields))
    return min(1, filled / enough)
