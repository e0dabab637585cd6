"""Pairs that wait for review, side by side."""

import shlex
from collections.abc import Sequence
from typing import Any

from dci_scrapy.cli.views.terminal import console, plain, table
from dci_scrapy.ops.match_review import Pair, Side

_COMPARED = """
    name title code operatorName providerName address postalCode city regionName countryIso2 lat lng status
    itCapacityMw totalPowerMw statedMw plannedPowerMw investment website
"""


def pair_as_json(pair: Pair) -> dict[str, Any]:
    return {"rule": pair.rule, "evidence": pair.evidence, "left": _side(pair.left), "right": _side(pair.right)}


def print_pairs(pairs: Sequence[Pair]) -> None:
    out = console()
    for pair in pairs:
        left, right = _side(pair.left), _side(pair.right)
        out.print(plain(f"{pair.rule}: {pair.evidence}", "bold"))
        names = [name for name in (*_COMPARED.split(), "id", "alsoKeys", "url") if left.get(name) or right.get(name)]
        rows = [(name, _cell(left.get(name)), _cell(right.get(name))) for name in names]
        out.print(table(["key", *(plain(side["key"]).plain for side in (left, right))], rows))
    if not pairs:
        out.print("No pairs wait for review.")
        return
    keys = shlex.join((pairs[-1].left.citation.key, pairs[-1].right.citation.key))
    out.print(f"{len(pairs)} {'pair waits' if len(pairs) == 1 else 'pairs wait'} for review. To settle the last:")
    for verdict in ("same", "different"):
        out.print(plain(f"  dci matches --{verdict} {keys}"), soft_wrap=True)


def _side(side: Side) -> dict[str, Any]:
    entity, citation, values = side
    stated = {name: values[name] for name in _COMPARED.split() if values.get(name) is not None}
    others = sorted({each.key for each in entity.citations} - {citation.key})
    cited = {"key": citation.key, "connector": citation.connector, "url": citation.url}
    return {"id": entity.id, "entityType": entity.kind, **cited, **stated, **({"alsoKeys": others} if others else {})}


def _cell(value: Any) -> Any:
    if isinstance(value, dict):
        return f"{value['currency']} {value['amount']:,.0f}"
    return ", ".join(value) if isinstance(value, list) else value
