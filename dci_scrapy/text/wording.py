"""Values and causes in words, alike in the terminal and the report."""

import re
from functools import cache
from typing import Any

QUALIFIERS = {"at_least": "at least ", "up_to": "up to ", "about": "about ", "range_low": "from "}
CAUSES = {
    "source": "the source changed",
    "parser": "our parser changed",
    "new_source": "a source was added",
    "policy": "the policy changed",
    "revert": "a run was reverted",
    "retire": "a source was retired",
    "decision": "a person decided on a match",
    "suggestion": "a person settled a suggestion",
    "correction": "a person corrected it",
    "neighbour": "a neighbouring record changed",
    "pruned": "the cause is lost to pruning",
}
_LABELS = {
    "itCapacityMw": "IT load (MW)",
    "statedMw": "Power, kind not stated (MW)",
    "countryIso2": "Country",
    "lat": "Latitude",
    "lng": "Longitude",
    "externalIds": "Other identifiers",
    "buildingSqm": "Building area (m²)",
    "technicalSpaceSqm": "Data hall area (m²)",
    "pue": "PUE",
    "url": "URL",
    "ixp": "Exchange",
    "gdpUsd": "GDP (USD)",
}
_LAST_WORDS = {"mw": " (MW)", "ha": " (ha)", "usd": " (USD)", "pct": " (%)", "name": ""}
_VOCABULARIES = ("status", "capacityStage", "facilityType", "eventType", "timeline")
_GROUPED_FROM = 10_000  # so that a year has no comma


def spell(value: Any, qualifier: str | None = None, field: str = "") -> str:
    """Given its `field`, a term such as `under_construction` is written as words."""
    if field in _VOCABULARIES:
        return spell(value).replace("_", " ")
    if qualifier:
        return QUALIFIERS.get(qualifier, "") + spell(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:,.15g}" if abs(value) >= _GROUPED_FROM else f"{value:.12g}"
    if isinstance(value, list):
        return ", ".join(map(spell, value))
    if isinstance(value, dict):
        if value.keys() == {"amount", "currency"}:
            return f"{value['currency']} {spell(value['amount'])}"
        if "status" in value and "date" in value:
            return f"{value['status']} ({value['date']})"
        return "; ".join(f"{name}: {spell(item)}" for name, item in value.items())
    return "(none)" if value is None else str(value)


@cache
def label(name: str) -> str:
    """The name of a field, type or state as a heading: `totalPowerMw` gives `Total power (MW)`."""
    *words, last = re.sub("(?=[A-Z])|_", " ", name).lower().split(" ")
    unit = _LAST_WORDS.get(last) if words else None
    return _LABELS.get(name) or " ".join([*words, last] if unit is None else words).capitalize() + (unit or "")


def counted(count: int, noun: str) -> str:
    plural = f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun}es" if noun.endswith("s") else f"{noun}s"
    return f"{count:,} {noun if count == 1 else plural}"


def rights_note(blocks: dict[str, int]) -> str:
    names = ",".join(blocks)
    return (
        f"Left out for rights: {counted(sum(blocks.values()), 'record')} from {names}. "
        f"If you accept the terms, set DCI_ACCEPT_LICENSES={names}."
    )
