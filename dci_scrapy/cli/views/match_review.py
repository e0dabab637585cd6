"""Pairs that wait for review, side by side."""

import shlex
from collections.abc import Sequence
from typing import Any

from dci_scrapy.cli.views.terminal import console, plain, table
from dci_scrapy.ops.match_review import Pair, Side

_COMPARED = """
    name title code operatorName providerName tenants address postalCode city county regionName
    countryIso2 lat lng status itCapacityMw totalPowerMw statedMw plannedPowerMw siteAreaHa
    investment website
"""


def pair_as_json(pair: Pair) -> dict[str, Any]:
    return {
        "rule": pair.rule,
        "evidence": pair.evidence,
        "building": pair.building,
        "left": _side(pair.left),
        "right": _side(pair.right),
    }


def print_pairs(pairs: Sequence[Pair], total: int) -> None:
    """Prints some of the `total` pairs that wait, and how to settle the last."""
    out = console()
    if not pairs:
        out.print("No pairs wait for review.")
        return
    for pair in pairs:
        left, right = _side(pair.left), _side(pair.right)
        names = [name for name in (*_COMPARED.split(), "id", "alsoKeys", "url") if name in left or name in right]
        rows = [(name, _cell(left.get(name)), _cell(right.get(name))) for name in names]
        out.print(plain(f"{pair.rule}: {pair.evidence}", "bold"))
        out.print(table(["key", plain(left["key"]).plain, plain(right["key"]).plain], rows))

    waiting = f"{total:,} {'pair waits' if total == 1 else 'pairs wait'} for review."
    if total > len(pairs):
        waiting += f" These are the {len(pairs)} with the most megawatts; --limit shows more."
    out.print(f"{waiting} To settle the last:", soft_wrap=True)
    keys = shlex.join((pairs[-1].left.record.key, pairs[-1].right.record.key))
    for verdict in ("same", "different"):
        out.print(plain(f"  dci matches --{verdict} {keys}"), soft_wrap=True)


def _side(side: Side) -> dict[str, Any]:
    entity, stored = side
    values = stored.record().values()
    shown = {
        "id": entity.id,
        "entityType": entity.kind,
        "key": stored.key,
        "connector": stored.connector,
        "url": stored.url,
    }
    shown |= {name: values[name] for name in _COMPARED.split() if values.get(name) is not None}
    other_keys = sorted({each.key for each in entity.citations} - {stored.key})
    return shown | {"alsoKeys": other_keys} if other_keys else shown


def _cell(value: Any) -> Any:
    if isinstance(value, dict):
        return f"{value['currency']} {value['amount']:,.0f}"
    return ", ".join(value) if isinstance(value, list) else value
