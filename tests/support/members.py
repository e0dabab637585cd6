"""Members written in one line, and an index that is kept up to date the way publishing does it."""

from collections import defaultdict
from pathlib import Path

from dci_scrapy.config.matching_file import MatchConfig, load_policy
from dci_scrapy.index.matching import block_keys, neighbourhood, resolve
from dci_scrapy.model.entity import Member, Source
from dci_scrapy.model.record import Claim, Record

POLICY = load_policy(Path("no such folder"))
SHORT = {"operator": "operatorName", "country": "countryIso2", "postcode": "postalCode", "mw": "plannedPowerMw"}


def policy(**sections):
    return POLICY.overlaid(MatchConfig.model_validate(sections))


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


def groups(*members, policy=POLICY):
    return sorted(sorted(each.record.key for each in entity.members) for entity in resolve(members, policy))


def waiting(*members, policy=POLICY):
    reviews = [review for entity in resolve(members, policy) for review in entity.reviews]
    return sorted((review.rule, review.left.partition("@")[0], review.right.partition("@")[0]) for review in reviews)


def described(entities):
    return sorted(
        repr((each.kind, [m.ref for m in each.members], each.values, each.relations, each.joins, each.reviews))
        + repr(sorted(each.withheld))
        for each in entities
    )


class Index:
    def __init__(self, policy=POLICY):
        self.policy = policy
        self.members = {}
        self.filed = defaultdict(dict)
        self.entities = []
        self.touched = 0

    def lookup(self, keys):
        return list({ref: each for key in keys for ref, each in self.filed.get(key, {}).items()}.values())

    def publish(self, added, removed=(), batch=10**9):
        added = {each.ref: each for each in added}
        gone = [self.members.pop(ref) for ref in dict.fromkeys((*removed, *added)) if ref in self.members]
        for each in gone:
            for key in block_keys(each, self.policy):
                del self.filed[key][each.ref]
        for each in added.values():
            self.members[each.ref] = each
            for key in block_keys(each, self.policy):
                self.filed[key][each.ref] = each
        changed = sorted({*added, *(each.ref for each in gone)})
        self.touched = 0
        for start in range(0, len(changed), batch):
            refs = set(changed[start : start + batch])
            live = [added[ref] for ref in refs & added.keys()]
            known = {}
            reached = neighbourhood(live, [each for each in gone if each.ref in refs], self.lookup, self.policy, known)
            refs |= {each.ref for each in reached}
            self.entities = [each for each in self.entities if refs.isdisjoint(m.ref for m in each.members)]
            self.entities += resolve(reached, self.policy, known)
            self.touched += len(reached)
