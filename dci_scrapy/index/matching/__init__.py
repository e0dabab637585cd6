"""Which records are one thing.

A member's `facts` are filed in blocks (`blocking`). The rules of `sites`, `projects` and `references` draw `links`
between members of one block (`judging`), and `clustering` follows those that no `differences` stop.
"""

from dci_scrapy.config.matching import MatchConfig
from dci_scrapy.index.matching.blocking import filing_of
from dci_scrapy.index.matching.features import Facts
from dci_scrapy.index.matching.neighbours import neighbourhood
from dci_scrapy.index.matching.resolving import resolve
from dci_scrapy.model.entity import Member

__all__ = ["Facts", "block_keys", "locality", "neighbourhood", "resolve"]

_BY_REACH = {"cell": 0, "address": 1, "name": 2, "code": 3}


def block_keys(member: Member, policy: MatchConfig) -> set[str]:
    """The strings under which the store files this member, for `neighbourhood` to look up."""
    return filing_of(Facts(member, policy), policy.reach).blocks()


def locality(keys: set[str]) -> str:
    """Members that sort together by this tend to share blocks, so a batch of them loads few others."""
    return min(keys, key=lambda key: (_BY_REACH.get(key.partition(" ")[0], len(_BY_REACH)), key))
