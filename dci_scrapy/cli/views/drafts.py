"""What `dci new` found, and what to do next."""

import shlex
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from rich.console import Console
from rich.text import Text

from dci_scrapy.authoring.new import Drafted
from dci_scrapy.authoring.plan import LISTS, Choice, Plan
from dci_scrapy.authoring.survey import REQUESTS_MAX
from dci_scrapy.cli.views.format import counted, spell
from dci_scrapy.cli.views.terminal import console, plain, table
from dci_scrapy.model.record import Record

LEFT_OUT_SHOWN = 8
RECORDS_SHOWN = 6
_POWER = ("itCapacityMw", "totalPowerMw", "statedMw", "plannedPowerMw")


@contextmanager
def request_counter() -> Iterator[Callable[[str], None]]:
    terminal, numbers = console(stderr=True), count(1)
    with terminal.status("Reading robots.txt") as status:

        def show(url: str) -> None:
            line = plain(f"Request {next(numbers)} of at most {REQUESTS_MAX}: ") + plain(url, "dim")
            line.truncate(terminal.width - 3, overflow="ellipsis")
            status.update(line)

        yield show


def print_draft(drafted: Drafted, replay: str | None) -> None:
    out, plan, site = console(), drafted.plan, drafted.plan.site
    ways = [counted(len(urls), noun) for noun, urls in (("sitemap", site.sitemaps), ("feed", site.feeds)) if urls]
    urls = counted(sum(len(group.entries) for group in site.groups.values()), "URL")
    found = f": {urls} from {', '.join([*ways, 'links'])}; {counted(site.requests, 'request')}"
    out.print(plain(drafted.name or site.domain, "bold") + plain(found))
    _print_groups(out, plan)
    _print_records(
        out, [record for entry in plan.entries("facilities") if entry.sample for record in entry.sample.sites]
    )
    for note in dict.fromkeys(site.notes):
        out.print(plain(note, "yellow"))
    if drafted.path:
        _print_next_steps(out, drafted, f" --replay {shlex.quote(replay)}" if replay else "")


def why_nothing(plan: Plan) -> str:
    troubles = Counter(sample.trouble for sample in plan.site.samples)
    if troubles and None not in troubles:
        return f"No page could be read, so nothing was written: {plain(troubles.most_common(1)[0][0])}"
    return "No facility page or story was found, so nothing was written. Try the URL of the site's list of locations."


def _print_groups(out: Console, plan: Plan) -> None:
    used = [each for each in plan.choices if each.role or _seeds(plan, each)]
    others = [each for each in plan.choices if each not in used and each.group.shape.segments]
    others.sort(key=lambda each: (not each.group.tried, bool(each.note), -len(each.group.entries)))
    rows = [
        (str(each.group.shape), f"{len(each.group.entries):,}", _gave(each), _use(plan, each))
        for each in used + others[:LEFT_OUT_SHOWN]
    ]
    if rest := others[LEFT_OUT_SHOWN:]:
        urls = sum(len(each.group.entries) for each in rest)
        rows.append((f"{len(rest)} more", f"{urls:,}", "", plain("left out", "dim")))
    if rows:
        made = table(("Pattern", "URLs", "Sample", "Use"), rows)
        made.columns[1].justify = "right"
        out.print(made)


def _seeds(plan: Plan, choice: Choice) -> int:
    return sum(plan.seeds.get(entry.url) == "index" for entry in choice.group.entries)


def _gave(choice: Choice) -> str:
    samples = choice.group.samples
    if not samples:
        return f"{choice.group.tried} not readable" if choice.group.tried else ""
    sites = 0 if choice.role == "index" or choice.note == LISTS else len(choice.group.sites)
    stories = sum(sample.story is not None for sample in samples)
    gave = counted(sites, "site") if sites else f"{stories} news" if stories else "no record"
    return f"{len(samples)} read: {gave}"


def _use(plan: Plan, choice: Choice) -> Text:
    note = choice.note and f": {choice.note}"
    if choice.role:
        some = f" ({len(choice.taken)})" if len(choice.taken) < len(choice.group.entries) else ""
        return plain(f"{choice.role}{some}", "green") + plain(note)
    return plain(f"index ({seeds})", "green") if (seeds := _seeds(plan, choice)) else plain(f"left out{note}", "dim")


def _print_records(out: Console, records: list[Record]) -> None:
    def row(record: Record) -> tuple[str, str, str]:
        place = ", ".join(filter(None, map(record.get, ("city", "countryIso2"))))
        power = next((record.claims[name] for name in _POWER if name in record.claims), None)
        return record.get("name"), place, f"{spell(power.value, power.qualifier)} MW" if power else ""

    if records:
        out.print(table(("Sampled site", "Place", "Power"), map(row, records[:RECORDS_SHOWN])))


def _print_next_steps(out: Console, drafted: Drafted, replay: str) -> None:
    out.print(plain("Wrote ") + plain(drafted.path, "bold"), soft_wrap=True)
    for warning in _warnings(drafted):
        out.print(plain(warning, "yellow"))
    out.print("Check its license and attribution lines against the site's terms. Then:\n")
    for command in (f"dci run {drafted.id} --dry-run --limit 5{replay}", f"dci run {drafted.id}{replay}"):
        out.print(plain(f"  {command}", "cyan"), soft_wrap=True)


def _warnings(drafted: Drafted) -> Iterator[str]:
    bundled = drafted.bundled
    if bundled and bundled.id == drafted.id:
        yield f"It replaces the bundled connector {bundled.id} ({bundled.domain}). Delete it to get that one back."
    elif bundled:
        yield f"The bundled connector {bundled.id} reads this site too."
    if not drafted.plan.having("facilities"):
        yield "No facility page was found, so it reads stories only."
    if drafted.plan.is_guess:
        yield "No sample gave a facility. Give the extractor `fields`; `scrapy shell --connector` lets you try rules."
    if drafted.plan.having("facilities") and not drafted.name:
        yield "The site does not say what it is called. Fill in name, attribution and defaults.operatorName."
