"""What `dci new` found on a website, and what to do next."""

import shlex
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from rich.console import Console
from rich.text import Text

from dci_scrapy.authoring.new import Drafted
from dci_scrapy.authoring.plan import LISTS, Choice, ConnectorPlan
from dci_scrapy.authoring.shapes import path_of
from dci_scrapy.authoring.visitor import REQUESTS_MAX
from dci_scrapy.cli.views.terminal import console, plain, table
from dci_scrapy.model.kinds.sites import HEADLINE_OR_PLANNED_POWER
from dci_scrapy.model.record import Record
from dci_scrapy.text.hosts import host_of
from dci_scrapy.text.wording import counted, spell

LEFT_OUT_SHOWN = 8
RECORDS_SHOWN = 6
NOTES_SHOWN = 8

Row = tuple[str, str, str, Text]


@contextmanager
def request_counter() -> Iterator[Callable[[str], None]]:
    """Give a function that shows, on one line of the terminal, each URL as it is asked for."""
    terminal = console(stderr=True)
    numbers = count(1)
    with terminal.status("Reading robots.txt") as status:

        def show(url: str) -> None:
            line = plain(f"Request {next(numbers)} of at most {REQUESTS_MAX}: ") + plain(url, "dim")
            line.truncate(terminal.width - 3, overflow="ellipsis")
            status.update(line)

        yield show


def print_draft(drafted: Drafted, replay: str | None) -> None:
    out = console()
    plan = drafted.plan
    out.print(plain(drafted.name or plan.site.domain, "bold") + plain(f": {_what_was_found(plan)}"))
    _print_sources(out, plan)
    if plan.records:
        out.print(table(("Sampled site", "Place", "Power"), map(_record_row, plan.records[:RECORDS_SHOWN])))
    notes = list(dict.fromkeys(plan.site.notes))
    for note in notes[:NOTES_SHOWN]:
        out.print(plain(note, "yellow"))
    if notes[NOTES_SHOWN:]:
        out.print(plain(f"… and {counted(len(notes) - NOTES_SHOWN, 'more note')}", "yellow"))
    if drafted.path:
        _print_next_steps(out, drafted, replay)


def why_nothing(plan: ConnectorPlan) -> str:
    """Say why no file was written."""
    troubles = Counter(sample.trouble for sample in plan.site.samples)
    if troubles and None not in troubles:
        commonest, _ = troubles.most_common(1)[0]
        return f"No page could be read, so nothing was written: {plain(commonest)}"
    return "No facility page or story was found, so nothing was written. Try the URL of the site's list of locations."


def _what_was_found(plan: ConnectorPlan) -> str:
    site = plan.site
    ways = []
    if site.sitemaps:
        ways.append(counted(len(site.sitemaps), "sitemap"))
    if site.feeds:
        ways.append(counted(len(site.feeds), "feed"))
    ways.append("links")
    urls = len(list(site.entries)) + len(site.sheets)
    return f"{counted(urls, 'URL')} from {', '.join(ways)}; {counted(site.requests, 'request')}"


def _print_sources(out: Console, plan: ConnectorPlan) -> None:
    """Print what is used, and then the groups that were left out, those that were tried first."""
    used = [choice for choice in plan.choices if choice.role]
    others = [choice for choice in plan.choices if not choice.role and choice.group.shape.segments]
    others.sort(key=lambda choice: (not choice.group.tried, bool(choice.note), -len(choice.group.entries)))
    rows = [*map(_group_row, used), *_sheet_rows(plan), *_seed_rows(plan)]
    rows += map(_group_row, others[:LEFT_OUT_SHOWN])
    rest = others[LEFT_OUT_SHOWN:]
    if rest:
        urls = sum(len(choice.group.entries) for choice in rest)
        rows.append((f"{len(rest)} more", f"{urls:,}", "", plain("left out", "dim")))
    if rows:
        made = table(("Pattern", "URLs", "Sample", "Use"), rows)
        made.columns[1].justify = "right"
        out.print(made)


def _group_row(choice: Choice) -> Row:
    group = choice.group
    if choice.role is None:
        use = plain("left out", "dim")
    elif len(choice.taken) < len(group.entries):
        use = plain(f"{choice.role} ({len(choice.taken)})", "green")
    else:
        use = plain(choice.role, "green")
    if choice.note:
        use.append(f": {choice.note}")
    return str(group.shape), f"{len(group.entries):,}", _what_samples_gave(choice), use


def _what_samples_gave(choice: Choice) -> str:
    group = choice.group
    if not group.tried:
        return ""
    if not group.samples:
        return f"{group.tried} not readable"
    stories = sum(sample.story is not None for sample in group.samples)
    sites = sum(len(sample.sites) for sample in group.sites)
    if sites and choice.role != "index" and choice.note != LISTS:
        gave = counted(sites, "site")
    elif stories:
        gave = f"{stories} news"
    else:
        gave = "no record"
    return f"{len(group.samples)} read: {gave}"


def _sheet_rows(plan: ConnectorPlan) -> Iterator[Row]:
    for folder in plan.sheet_folders:
        host = host_of(folder.sheets[0].url)
        on_host = [sheet for sheet in plan.site.sheets.values() if host_of(sheet.url) == host]
        read = sum(sheet.was_read for sheet in on_host)
        sites = sum(len(sheet.records) for sheet in folder.sheets)
        gave = f"{read} read: {counted(sites, 'site')}"
        yield f"{folder.file_host or ''}/…/*.pdf", f"{len(on_host):,}", gave, plain("data sheets", "green")


def _seed_rows(plan: ConnectorPlan) -> Iterator[Row]:
    rows_by_url = {found.url: len(found.records) for found in plan.data_lists}
    for url, seed in plan.seeds.items():
        entry = plan.site.find(url)
        if entry and entry in plan.choice_of(entry).taken and not seed.gives_links:
            continue  # its group's row stands for it
        if url in rows_by_url:
            yield path_of(url), "1", counted(rows_by_url[url], "row"), plain("JSON of sites", "green")
        elif seed.gives_sites and entry:
            yield path_of(url), "1", counted(len(entry.read.sites), "site"), plain("facilities", "green")
        elif seed.gives_links:
            yield path_of(url), "1", "", plain("index", "green")


def _record_row(record: Record) -> tuple[str, str, str]:
    place = ", ".join(filter(None, [record.get("city"), record.get("countryIso2")]))
    for name in HEADLINE_OR_PLANNED_POWER:
        claim = record.claims.get(name)
        if claim:
            return record.get("name"), place, f"{spell(claim.value, claim.qualifier)} MW"
    return record.get("name"), place, ""


def _print_next_steps(out: Console, drafted: Drafted, replay: str | None) -> None:
    out.print(plain("Wrote ") + plain(drafted.path, "bold"), soft_wrap=True)
    for warning in _warnings(drafted):
        out.print(plain(warning, "yellow"))
    out.print("Check its license and attribution lines against the site's terms. Then:\n")
    option = f" --replay {shlex.quote(replay)}" if replay else ""
    out.print(plain(f"  dci run {drafted.id} --dry-run --limit 5{option}", "cyan"), soft_wrap=True)
    out.print(plain(f"  dci run {drafted.id}{option}", "cyan"), soft_wrap=True)


def _warnings(drafted: Drafted) -> Iterator[str]:
    bundled = drafted.bundled
    if bundled and bundled.id == drafted.id:
        yield f"It replaces the bundled connector {bundled.id} ({bundled.domain}). Delete it to get that one back."
    elif bundled:
        yield f"The bundled connector {bundled.id} reads this site too."
    if not drafted.plan.has_sites:
        yield "No facility page was found, so it reads stories only."
    elif not drafted.name:
        yield "The site does not say what it is called. Fill in name, attribution and defaults.operatorName."
    if drafted.plan.is_guess:
        yield "No sample gave a facility. Give the extractor `fields`; `scrapy shell --connector` lets you try rules."
