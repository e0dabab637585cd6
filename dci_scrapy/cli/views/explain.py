"""An entity's evidence, for people."""

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.text import Text

from dci_scrapy.cli.views.terminal import console, plain, table
from dci_scrapy.index.published import Published
from dci_scrapy.query.evidence import Json
from dci_scrapy.text.wording import spell

VALUE_SHOWN = 400


def print_candidates(entities: Sequence[Published], total: int) -> None:
    rows = []
    for entity in entities:
        company, town = entity.derived.get("company"), entity.derived.get("town")
        rows.append((entity.id, entity.kind, entity.name, company, town))
    made = table(("Id", "Type", "Name", "Company", "Town"), rows)
    made.columns[0].no_wrap = True
    out = console()
    out.print(made)
    part = f", and these are the first {len(entities)}" if len(entities) < total else ""
    out.print(
        f"{total:,} entities fit{part}. Add a word, or name one: dci explain {entities[0].id}",
    )


def print_dossier(dossier: Json) -> None:
    out = console()
    about = [dossier["entityType"], dossier["id"], f"snapshot {dossier['snapshot']}"]
    if "lastConfirmedAt" in dossier:
        about.append(f"confirmed {dossier['lastConfirmedAt']:%Y-%m-%d}")
    out.print(
        plain(dossier["name"], "bold") + plain("  stale" if dossier["stale"] else "", "yellow"),
    )
    out.print(plain(" · ".join(about), "dim"))
    numbers = {(each["key"], each["url"]): number for number, each in enumerate(dossier["sources"], 1)}
    rows = [(name, Text("\n").join(_lines(field, numbers))) for name, field in dossier["fields"].items()]
    out.print(table(("Field", "Value, and the words that stated it"), rows))

    _section(out, "Derived, and not stated", list(_derived(dossier["derived"])))
    _section(
        out,
        "Sources",
        [_source(number, each) for number, each in enumerate(dossier["sources"], 1)],
    )
    _section(out, "Merged", [_join(each, "=") for each in dossier["merges"]])
    _section(
        out,
        "Awaiting review in `dci matches`",
        [_join(each, "?") for each in dossier["reviews"]],
    )
    _section(out, "Relations", [_relation(each) for each in dossier["relations"]])


def _lines(field: Json, numbers: dict[tuple[str, str], int]) -> Iterator[Text]:
    def source(claim: Json) -> str:
        return f"[{numbers[claim['key'], claim['url']]}] {claim['connector']}"

    def citation(claim: Json) -> Text:
        how = ", ".join(
            dict.fromkeys(claim[part] for part in ("method", "basis", "confidence") if part in claim),
        )
        quote = f"“{claim['quote']}” " if claim.get("quote", _value(claim)) != _value(claim) else ""
        return plain(f"  {quote}") + plain(f"{source(claim)} · {how}", "dim")

    backers = ", ".join(map(source, field.get("agreeing", ())))
    value = plain(_value(field), "bold") if "value" in field else plain("(not published)", "dim")
    yield value + plain(backers and f"  ✓ same in {backers}", "green")
    if "connector" in field:
        yield citation(field)
    for claim in field.get("lost", ()):
        yield plain(f"✗ {_value(claim)} lost: {claim['reason']}", "yellow")
        yield citation(claim)


def _derived(derived: Json) -> Iterator[Text]:
    for name, method in derived.get("methods", {}).items():
        if name in derived:
            yield plain(f"{name:<12} {derived[name]}  ") + plain(method, "dim")


def _value(claim: Json) -> str:
    words = spell(claim["value"], claim.get("qualifier"))
    return words if len(words) <= VALUE_SHOWN else f"{words[:VALUE_SHOWN]}…"


def _source(number: int, source: Json) -> Text:
    dates = f"read {source['fetchedAt']:%Y-%m-%d}"
    if "asOf" in source:
        dates += f", dated {source['asOf'][:10]}"
    terms = plain(f"\n      {dates} · {source['attribution']} · {source['license']}", "dim")
    return plain(f"[{number}] {source['key']}  {source['url']}") + terms


def _join(join: Json, sign: str) -> Text:
    return plain(f"{join['left']} {sign} {join['right']}  ") + plain(
        f"{join['rule']}: {join['evidence']}",
        "dim",
    )


def _relation(relation: Json) -> Text:
    how = f"“{relation['quote']}” " if relation.get("quote") else ""
    target = f"{relation['type']} → {relation['key']} ({relation.get('id', 'not in the index')})  "
    if "evidence" in relation:
        how = f"{relation['evidence']} "
    return plain(target) + plain(f"{how}({relation['method']})", "dim")


def _section(out: Console, title: str, lines: list[Text]) -> None:
    if lines:
        out.print(plain(title, "bold"))
        for line in lines:
            out.print(Text("  ") + line, soft_wrap=True)
