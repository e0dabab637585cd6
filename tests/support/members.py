"""Members written in one line, and the entities that they make."""

from pathlib import Path

from dci_scrapy.config.matching_file import MatchConfig, load_policy
from dci_scrapy.index.matching import resolving
from dci_scrapy.index.matching.policy import Policy
from dci_scrapy.model.entity import Member, Source
from dci_scrapy.model.record import Claim, Record

CONFIG = load_policy(Path("no such folder"))
POLICY = Policy(CONFIG)
SHORT = {"operator": "operatorName", "country": "countryIso2", "postcode": "postalCode", "mw": "plannedPowerMw"}


def policy(**sections):
    config = CONFIG.overlaid(MatchConfig.model_validate(sections))
    return Policy(config, config.decisions)


def member(key, name=None, *, kind="facility", source=None, page="", priority=3, north=None, same_as=None, **fields):
    """The source is the key's prefix, and `fix` holds corrections. `north` is in metres from one point."""
    source = source or key.partition(":")[0]
    record = Record(kind, key, as_of=fields.pop("as_of", None), certainty=fields.pop("certainty", 1.0))
    if name is not None:
        fields["name"] = name
    if north is not None:
        fields |= {"lat": 39 + north / 111_195, "lng": -77.0}
    for field, value in fields.items():
        record.claims[SHORT.get(field, field)] = value if isinstance(value, Claim) else Claim(value, "test")
    if same_as:
        record.relate("same_as", same_as, "test")
    described = Source(source, source, "dataset", 1 if source == "fix" else priority, "", "", "open", source == "fix")
    return Member(f"{key}@{source}{page}", described, f"https://{source}.example/{page}", record)


def resolve(members, policy=POLICY):
    return resolving.resolve(members, policy).entities


def groups(*members, policy=POLICY):
    return sorted(sorted(each.record.key for each in entity.members) for entity in resolve(members, policy))


def waiting(*members, policy=POLICY):
    reviews = [pair.join for pair in resolving.resolve(members, policy).waiting]
    return sorted((review.rule, review.left.partition("@")[0], review.right.partition("@")[0]) for review in reviews)
