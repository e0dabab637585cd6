"""What waits for a person: pairs that may be one thing, suggested values, and held runs."""

from itertools import islice
from typing import TYPE_CHECKING

from dci_scrapy.config.rights import is_permitted
from dci_scrapy.index.derived.places import approximate_position, pin_of
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.ops import corrections, match_review, suggestions
from dci_scrapy.ops.match_review import Pair, Side
from dci_scrapy.ops.status import current_source
from dci_scrapy.publish.decisions import held_proposal, would_change
from dci_scrapy.query.index_view import IndexView, Json
from dci_scrapy.query.runs import barred_connectors
from dci_scrapy.query.selection import Selection
from dci_scrapy.store import runs
from dci_scrapy.text.wording import label
from dci_scrapy.web.content.changes import brief
from dci_scrapy.web.content.evidence import in_words
from dci_scrapy.web.content.links import Links
from dci_scrapy.web.content.rows import table_row

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

ITEMS_A_PAGE = 100
HELD_CHANGES_SHOWN = 30
_COMPARED_FIRST = (
    "name", "operatorName", "code", "address", "postalCode", "city", "itCapacityMw", "totalPowerMw",
    "statedMw", "plannedPowerMw", "status",
)  # fmt: skip
_NOT_COMPARED = ("lat", "lng", "citations", "externalIds", "operatorIds", "operatorKind", "isEstimate")


def waiting_pairs(selection: Selection, links: Links, offset: int) -> Json:
    """Returns the next pairs with a side that fits: by building, and the most megawatts first."""
    index = selection.index
    fitting = selection.entity_rows()
    pairs = list(match_review.waiting_pairs(index, fitting, ITEMS_A_PAGE, offset))
    for pair in pairs:
        index.add_derived([pair.left.entity, pair.right.entity])
    return {"total": match_review.count_waiting(index, fitting), "items": [_pair(pair, links) for pair in pairs]}


def waiting_suggestions(index: IndexView, links: Links, offset: int) -> Json:
    """Returns the next suggested values, each beside the value that is published now."""
    waiting = suggestions.waiting(index)
    items = [_suggestion(index, each, links) for each in waiting[offset : offset + ITEMS_A_PAGE]]
    return {"total": len(waiting), "items": items}


def held_runs(index: IndexView, settings: "BaseSettings", offset: int) -> Json:
    """Returns each held run, with the first of its changes."""
    barred = barred_connectors(index.conn, settings)
    items = []
    for connector, run_id in sorted(runs.awaiting_review(index.conn).items()):
        run = runs.get(index.conn, run_id)
        proposal = held_proposal(index.conn, run, current_source(connector, settings))
        if connector in barred or not is_permitted(proposal.source, settings):
            continue
        impact = proposal.impact
        changes = islice(would_change(proposal), HELD_CHANGES_SHOWN)
        items.append(
            {
                "id": run.id,
                "name": proposal.source.name,
                "startedAt": run.started_at,
                "reasons": run.report["holds"],
                "counts": {"added": impact.created, "changed": impact.updated, "removed": impact.removed},
                "changes": [_held_change(change) for change in changes],
            }
        )
    return {"total": len(items), "items": items[offset : offset + ITEMS_A_PAGE]}


def made_corrections(index: IndexView, offset: int) -> Json:
    """Returns the corrections in force, the latest first. A hidden entity is known by its id alone."""
    made = corrections.all_corrections(index.conn)
    items = []
    for each in islice(reversed(made), offset, offset + ITEMS_A_PAGE):
        found = index.by_reference(each.entity_id)
        items.append(
            {
                "id": f"{each.entity_id}/{each.field}",
                "entity": each.entity_id,
                "name": found[0].name if found else None,
                "field": each.field,
                "label": label(each.field),
                "value": in_words(each.field, each.value),
                "author": each.author,
                "at": each.at,
                "note": each.note,
                "source": each.source,
            }
        )
    return {"total": len(made), "items": items}


def _pair(pair: Pair, links: Links) -> Json:
    sides = [_side(pair.left, links), _side(pair.right, links)]
    stated = sides[0]["claims"].keys() | sides[1]["claims"].keys()
    order = dict.fromkeys([*_COMPARED_FIRST, *KINDS[pair.left.entity.kind], *KINDS[pair.right.entity.kind]])
    left_pin, right_pin = pin_of(pair.left.entity.values), pin_of(pair.right.entity.values)
    return {
        "id": " ".join(side["key"] for side in sides),
        "building": pair.building,
        "evidence": pair.evidence,
        "metres": round(left_pin.metres_to(right_pin)) if left_pin and right_pin else None,
        "fields": [[name, label(name)] for name in order if name in stated and name not in _NOT_COMPARED],
        "sides": sides,
    }


def _side(side: Side, links: Links) -> Json:
    entity, stored = side
    claims = {}
    for name, claim in stored.record().claims.items():
        claims[name] = {"value": in_words(name, claim.value, claim.qualifier), "quote": claim.quote}
    pin = pin_of(entity.values)
    return {
        "row": table_row(entity),
        "key": stored.key,
        "connector": stored.connector,
        "link": links.readable(stored.connector, stored.key, stored.url),
        "claims": claims,
        "position": list(pin or approximate_position(entity.derived) or ()),
        "isPinned": pin is not None,
    }


def _suggestion(index: IndexView, suggested: Json, links: Links) -> Json:
    field = suggested["field"]
    found = index.by_reference(suggested["entityId"]) if suggested.get("entityId") else []
    published = None
    if found and field in found[0].values:
        published = in_words(field, found[0].values[field], found[0].qualifiers.get(field))
    return {
        "id": suggested["id"],
        "name": suggested["name"] or suggested["key"],
        "key": suggested["key"],
        "row": table_row(found[0]) if found else None,
        "label": label(field),
        "value": in_words(field, suggested["value"], suggested.get("qualifier")),
        "published": published,
        "beside": [f"{label(name)}: {in_words(name, value)}" for name, value in suggested.get("with", {}).items()],
        "quote": suggested["quote"],
        "connector": suggested["connector"],
        "link": links.readable(suggested["connector"], suggested["key"], suggested["url"]),
        "isByModel": suggested["by"] == "model",
    }


def _held_change(change: Json) -> Json:
    fields = []
    if change["change"] == "changed":
        for name, both in change["fields"].items():
            fields.append({"label": label(name), "before": brief(name, both["from"]), "after": brief(name, both["to"])})
    name = change["name"] or change["key"]
    return {"change": change["change"], "kind": change["entityType"], "name": name, "fields": fields}
