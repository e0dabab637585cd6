"""An entity's evidence in plain words, with its key facts first."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from dci_scrapy.index.field_selection import COORDINATES
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.query.evidence import dossiers
from dci_scrapy.query.index_view import IndexView, Json, Published
from dci_scrapy.text.places import country_name
from dci_scrapy.text.wording import counted, label, spell
from dci_scrapy.web.content.links import Links, web_address
from dci_scrapy.web.content.rows import story_of, table_row

KEY_FACTS = (
    "itCapacityMw", "totalPowerMw", "statedMw", "plannedPowerMw", "liveCapacityMw", "capacityStage",
    "status", "operatorName", "tenants", "investment", "expectedOpening", "openedOn", "address",
    "city", "eventType", "publishedAt", "buyer", "seller", "price", "summary",
)  # fmt: skip
_SHOWN_APART = ("timeline", "citations")
_BASES = {"inferred": "inferred from the source's words", "default": "the same for all of this source"}
_MENTIONED = {"operators": "Companies", "cities": "Towns", "countriesIso2": "Countries"}


class Stories:
    """The stories of one view of the index, by their address and by what they are about."""

    def __init__(self, index: IndexView) -> None:
        self._by_url: dict[str, Json] = {}
        self._by_subject: dict[str, list[Json]] = defaultdict(list)
        for entity in index.entities(["news_event"]):
            story = story_of(entity)
            for citation in entity.citations:
                if citation.url == story["url"]:  # and not a file or a feed, which many share
                    self._by_url[citation.url] = story
            for relation in entity.relations:
                if "id" in relation:
                    self._by_subject[relation["id"]].append(story)

    def about(self, entity: Published) -> list[Json]:
        """Lists the stories that are among an entity's sources, or that point at it."""
        found = list(self._by_subject.get(entity.id, ()))
        for citation in entity.citations:
            if citation.url in self._by_url:
                found.append(self._by_url[citation.url])
        return list({story["id"]: story for story in found if story["id"] != entity.id}.values())


def evidence_of(index: IndexView, entities: Sequence[Published], links: Links, stories: Stories) -> Iterator[Json]:
    """Yields what the evidence panel shows for each entity."""
    for entity, dossier in zip(entities, dossiers(index, entities), strict=True):
        sources = [_source(source, links) for source in dossier["sources"]]
        positions = {(each["key"], each["url"]): at for at, each in enumerate(dossier["sources"])}
        fields = dossier["fields"]
        names = [name for name in key_facts_first(fields) if name not in _SHOWN_APART]
        shown = {
            "row": table_row(entity),
            "facts": [_fact(name, fields[name], positions) for name in names],
            "sources": sources,
            "confirmedAt": entity.confirmed_at,
            "methods": entity.derived.get("methods"),
            "parent": entity.derived.get("parent"),
            "timeline": _timeline(entity, stories, links),
            "citations": list(filter(web_address, entity.values.get("citations", ()))),
            "related": _related(index, dossier),
            "merges": [merge["evidence"] for merge in dossier["merges"]],
        }
        yield {name: part for name, part in shown.items() if part}


def key_facts_first(fields: Collection[str]) -> list[str]:
    return [name for name in dict.fromkeys([*KEY_FACTS, *fields]) if name in fields]


def in_words(field: str, value: Any, qualifier: str | None = None) -> str:
    """Returns a value as a person would write it."""
    if field == "countryIso2" and value:
        return country_name(value) or value
    if field.endswith(("Sqm", "Ha")) and value and value >= 1:  # a converted unit has many decimals
        value = round(value, 1)
    if field == "citations" and value:
        return counted(len(value), "page")
    if field == "mentions" and value:
        parts = [f"{_MENTIONED.get(name, name)}: {spell(names)}" for name, names in value.items() if names]
        return "; ".join(parts)
    return spell(value, qualifier, field)


def correctable_fields() -> dict[str, list[Json]]:
    """Returns the fields of each kind, for the form that corrects them."""
    found = {}
    for kind, fields in KINDS.items():
        found[kind] = [
            {"field": name, "label": label(name), "choices": field.choices} for name, field in fields.items()
        ]
    return found


def _source(source: Json, links: Links) -> Json:
    return {
        "connector": source["connector"],
        "key": source["key"],
        "link": links.readable(source["connector"], source["key"], source["url"]),
        "date": str(source.get("asOf") or source["fetchedAt"])[:10],
    }


def _fact(name: str, field: Json, positions: dict[tuple[str, str], int]) -> Json:
    """Returns one field's claims. Each points at its source by position."""

    def claim(told: Json) -> Json:
        shown: Json = {"value": in_words(name, told["value"], told.get("qualifier"))}
        if "connector" in told:
            shown["source"] = positions[told["key"], told["url"]]
        if told.get("quote") and told["quote"] != shown["value"]:
            shown["quote"] = told["quote"]
        if "reason" in told:
            shown["reason"] = told["reason"]
        how = _how(told)
        if how:
            shown["how"] = how
        return shown

    fact: Json = {"field": name, "label": label(name)}
    if name in KEY_FACTS:
        fact["isKey"] = True
    if _is_disputed(name, field):
        fact["isDisputed"] = True
    if "value" in field:
        fact |= claim(field)
    for part in ("agreeing", "lost"):
        if part in field:
            fact[part] = [claim(each) for each in field[part]]
    return fact


def _how(claim: Json) -> str | None:
    """Says how a value was read, where that bears on how far to trust it."""
    method, _, detail = claim.get("method", "").partition(":")
    if method == "correction":
        return f"corrected by {detail}" if detail else "corrected"
    if method == "model":
        return "pointed out by a language model"
    return _BASES.get(claim.get("basis", ""))


def _is_disputed(name: str, field: Json) -> bool:
    """Sources spell a name and drop a pin in many ways, so only a stated figure can be in dispute."""
    is_figure = type(field.get("value")) in (int, float) and name not in COORDINATES
    return is_figure and any("basis" not in claim for claim in field.get("lost", ()))


def _timeline(entity: Published, stories: Stories, links: Links) -> list[Json]:
    """Lists an entity's stories and changes of status, the earliest first."""
    entries = [dict(story) for story in stories.about(entity)]
    by_url = {entry["url"]: entry for entry in entries}
    for step in entity.values.get("timeline", ()):
        if step["url"] in by_url:
            by_url[step["url"]]["status"] = step["status"]
            continue
        entry = {"date": step["date"], "status": step["status"]}
        for citation in entity.citations:
            if citation.url == step["url"]:
                link = links.readable(citation.connector, citation.key, citation.url)
                entry |= {"connector": citation.connector, "url": link}
        entries.append(entry)
    return sorted(entries, key=lambda entry: (entry["date"] or "", entry.get("name", "")))


def _related(index: IndexView, dossier: Json) -> list[Json]:
    """Lists the entities that this one points at, and those that it may be the same as."""
    resolved = [each for each in dossier["relations"] if "id" in each]
    pointers = [(each["type"], each["id"], each.get("quote") or each.get("evidence")) for each in resolved]
    pointers += [("possible", each["id"], each["evidence"]) for each in dossier["reviews"]]
    related = {}
    for relation, target_id, why in pointers:
        for target in index.by_reference(target_id):
            if target.id != dossier["id"]:
                related[relation, target.id] = {"type": relation, "id": target.id, "name": target.name, "why": why}
    return list(related.values())
