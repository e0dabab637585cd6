"""Draws random histories, and checks the five rules of a document's life after every step.

DCI_HISTORIES sets how many are drawn, and DCI_FIRST_HISTORY the seed of the first.
"""

import os
import random
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass

import pytest

from dci_scrapy.model.errors import ConfigError
from dci_scrapy.ops import corrections
from dci_scrapy.publish import decisions
from dci_scrapy.publish.upkeep import bring_up_to_date
from dci_scrapy.store import connectors, records, reverts, runs, snapshots
from tests.runs.simulation import ACME, CONSENT, PAPER, Reply, hall, headline, html, moved, story
from tests.support.news import article

FIRST = int(os.environ.get("DCI_FIRST_HISTORY", "0"))
HISTORIES = int(os.environ.get("DCI_HISTORIES", "12"))
STEPS = 16
BUYER = "https://www.borealis.example"
FEED_LENGTH = 2

BAD_REPLIES = {
    "outage": lambda site, other: Reply(status=503),
    "not found": lambda site, other: Reply(status=404),
    "wall": lambda site, other: Reply(refusal="bot_wall"),
    "consent page": lambda site, other: CONSENT,
    "empty page": lambda site, other: html("<p>Loading</p>"),
    "cut off": lambda site, other: site.page().partition("<p class=mw>")[0],
    "one figure missing": lambda site, other: re.sub("<p class=mw>.*?</p>", "", site.page()),
    "impossible figure": lambda site, other: hall(site.number, 50_000, site.pue),
    "another page's body": lambda site, other: other.page(),
    "redirect to a notice": lambda site, other: moved("/back-soon", 302),
}
BAD_STORIES = {
    "outage": lambda title: Reply(status=503),
    "not found": lambda title: Reply(status=404),
    "wall": lambda title: Reply(refusal="paywall"),
    "consent page": lambda title: CONSENT,
    "teaser": lambda title: article("Members only", "Join us to read on."),
}


@dataclass
class Site:
    """What the operator truly says of one facility."""

    number: int
    path: str
    mw: int
    pue: float | None = 1.3
    detour: bool = False  # its URL redirects to a translation for now

    def page(self):
        return hall(self.number, self.mw, self.pue)

    def urls(self):
        return {ACME + self.path, f"{ACME}/de{self.path}"}


class History:
    """Each method in `EVENTS` is one thing that can happen."""

    def __init__(self, index, seed):
        self.index, self.web = index, index.web
        self.random = random.Random(seed)
        self.log = []
        self.sites = {number: Site(number, f"/dc/{number}", number) for number in range(1, 5)}
        self.leftovers = {}  # what former URLs answer
        self.dead_links = []  # and those of them that are still listed
        self.serial = 10
        self.stories = {}  # path → headline
        self.listed_stories = set()
        self.acme = "acme"
        self.rules = {"extractor": self.random.choice([{}, {"key": None}]), "operator": "Acme"}
        self.rules_are_unread = False
        self.restricted = False
        self.retired = False
        self.published_runs = []
        self.reverted = {}  # code → the megawatts that must stay out
        self.corrected = set()
        self.unsure = set()  # sites whose last reply was a bad one
        self.stated = set()  # (URL, time, megawatts)
        self.configure()
        self.index.paper()

    # What the sources do.

    def edit(self):
        site = self.any_site()
        site.mw = self.next_number()
        self.reverted.pop(f"AC{site.number}", None)

    def drop_or_add_a_figure(self):
        site = self.any_site()
        site.pue = None if site.pue else 1.4
        self.reverted.pop(f"AC{site.number}", None)

    def open_a_site(self):
        number = self.next_number()
        self.sites[number] = Site(number, f"/dc/{number}", number)

    def close_a_site(self):
        if len(self.sites) <= 3:
            return
        site = self.sites.pop(self.any_site().number)
        sale = f"{BUYER}/dc/{site.number}"
        self.leftovers[sale] = hall(site.number, 99)
        ending = self.random.choice([Reply(status=404), moved(sale), moved("/"), site.page()])
        self.leftovers[ACME + site.path] = ending
        if isinstance(ending, Reply) and self.random.random() < 0.5:
            self.dead_links.append(site.path)
        self.corrected.discard(f"AC{site.number}")

    def move(self):
        site = self.any_site()
        path = f"/dc/{site.number}-{self.next_number()}"
        self.leftovers[ACME + site.path] = self.random.choice([Reply(status=404), moved(path), moved(path)])
        site.path = path

    def start_or_end_a_detour(self):
        site = self.any_site()
        site.detour = not site.detour

    def publish_a_story(self):
        number = self.next_number()
        self.stories[f"/news/{number}"] = headline(number)
        self.run_the_paper()

    def correct_a_headline(self):
        if self.stories:
            path = list(self.stories)[-1]
            self.stories[path] = re.sub(r"\d+", str(self.next_number()), self.stories[path])

    # Runs.

    def run(self):
        options = self.random.choice([{}, {"full": True}, {"full": True}, {"limit": 2, "full": True}, {"stop": True}])
        self.run_acme(days=self.random.choice([0.1, 1, 8, 30]), **options)

    def run_with_bad_replies(self):
        faults = {}
        for site in self.random.sample(list(self.sites.values()), self.random.choice([1, 1, 2, 3])):
            if site.number not in self.unsure:
                faults[site.number] = self.random.choice(list(BAD_REPLIES))
        self.run_acme(days=self.random.choice([1, 8, 30]), faults=faults, full=True, stop=self.random.random() < 0.1)

    def run_with_a_bad_sitemap(self):
        paths = [site.path for site in self.sites.values()]
        self.random.shuffle(paths)
        self.run_acme(days=8, listed=paths[self.random.choice([1, len(paths)]) :])

    def run_with_a_broken_pipeline(self):
        code = f"AC{self.any_site().number}"
        raised = []

        def pipeline(record):
            if record.get("code") == code:
                raised.append(record)
                raise RuntimeError("A bug")

        report = self.run_acme(days=8, full=True, pipeline=pipeline)
        assert not raised or report["health"] != "ok"

    def run_with_a_wrong_clock(self):
        jump = self.random.choice([3650, 400, -400])
        self.run_acme(days=jump, full=True)
        self.index.wait(-jump)

    def reprocess(self):
        self.run_acme(task="reprocess")

    def force(self):
        self.run_acme(force=True)

    def run_the_paper(self):
        self.serve()
        for path, title in self.stories.items():
            if self.random.random() < 0.4:
                fault = self.random.choice(list(BAD_STORIES))
                self.log.append(f"  {path}: {fault}")
                self.web[PAPER + path] = BAD_STORIES[fault](title)
        before = self.story_records()
        self.index.run("paper", days=0.2, full=self.random.random() < 0.5, stop=self.random.random() < 0.1)
        self.listed_stories.update(list(self.stories)[-FEED_LENGTH:])
        after = self.story_records()
        assert before.keys() <= after.keys(), "rule 2: a story lost a record"
        assert all("Norvale" in title for (_, kind), title in after.items() if kind == "news_event")

    # What people do.

    def hold_or_release(self):
        decisions.set_quarantine(
            self.index.database, self.random.choice([self.acme, "paper"]), on=self.random.random() < 0.6
        )

    def review(self):
        with self.index.database.read() as conn:
            held = runs.awaiting_review(conn)
        for connector, run_id in held.items():
            if self.random.random() < 0.3:
                decisions.discard(self.index.database, run_id)
            elif decisions.approve(self.index.database, run_id).snapshot and connector == self.acme:
                self.published_runs.append(run_id)

    def revert(self):
        if not self.published_runs:
            return
        run_id = self.published_runs.pop(self.random.choice([-1, -1, -1, 0]))
        before = self.published()
        with suppress(ConfigError):
            decisions.revert(self.index.database, run_id)
        after = self.published()
        self.log_records()
        for site in self.sites.values():
            code = f"AC{site.number}"
            said = [(each.get("itCapacityMw"), each.get("pue"), each["operatorName"]) for each in before.get(code, [])]
            if site.mw in self.megawatts(after, code):
                self.reverted.pop(code, None)
            elif said == [(site.mw, site.pue, self.rules["operator"])] and not self.rules_are_unread:
                self.reverted[code] = site.mw
        self.corrected &= after.keys()

    def retire(self):
        decisions.retire(self.index.database, self.acme)
        self.retired = True

    def correct(self):
        code = f"AC{self.any_site().number}"
        entities = [each for each in self.index.entities() if each.get("code") == code]
        if len(entities) == 1 and len(self.published().get(code, [])) == 1 and not self.restricted:
            corrections.correct(self.index.settings, entities[0]["id"], {"rackCount": 77}, author="test")
            self.corrected.add(code)

    def restrict_or_permit(self):
        self.restricted = not self.restricted
        self.configure()
        bring_up_to_date(self.index.settings)  # as every command does

    def change_the_rules(self):
        if self.random.random() < 0.5:
            self.rules["operator"] = f"Acme {self.random.choice(['Inc', 'Ltd', 'LLC'])}"
        else:
            self.rules["extractor"] = {} if self.rules["extractor"] else {"key": None}
        self.rules_are_unread = True
        self.reverted.clear()
        self.configure()

    def rename(self):
        if self.restricted:
            return
        self.index.forget(self.acme)
        self.acme = f"acme-{self.next_number()}"
        self.published_runs.clear()
        self.retired = False
        self.configure()

    EVENTS = (
        *[edit, run, run_with_bad_replies] * 4,
        *[move, revert, review, publish_a_story] * 2,
        *(drop_or_add_a_figure, open_a_site, close_a_site, start_or_end_a_detour, correct_a_headline),
        *(run_with_a_bad_sitemap, run_with_a_broken_pipeline, run_with_a_wrong_clock, reprocess, force, run_the_paper),
        *(hold_or_release, retire, correct, restrict_or_permit, change_the_rules, rename),
    )

    # The rules.

    def check_nothing_lost(self, before):
        """Rule 2: a site that its operator still has keeps its record, and each value or its true successor."""
        after = self.published()
        for site in self.sites.values():
            code = f"AC{site.number}"
            former = [each for each in before.get(code, []) if each["url"] in site.urls()]
            if len(former) != 1:
                continue
            assert code in after, f"rule 2: {code} was removed"
            # A reply that also brings a true change to another figure cannot be told from an edit.
            if "itCapacityMw" in former[0] and former[0].get("pue") == site.pue:
                assert self.megawatts(after, code) - {None}, f"rule 2: {code} lost its power"

    def check_confirmed_means_seen(self):
        """Rule 3."""
        for record in self.index.records(self.acme):
            if record["confirmed"] and "itCapacityMw" in record:
                stated = (record["url"], record["confirmed"], record["itCapacityMw"])
                assert stated in self.stated, f"rule 3: {stated} was never said"

    def check_decisions_last(self):
        """Rule 4."""
        published = self.published()
        assert not (self.retired and published), "rule 4: a retired connector has records"
        for code, mw in self.reverted.items():
            assert mw not in self.megawatts(published, code), f"rule 4: the revert of {code} was undone"
        entities = self.index.entities()
        for code in self.corrected & published.keys():
            racks = [each.get("rackCount") for each in entities if each.get("code") == code]
            assert not racks or 77 in racks, f"rule 4: the correction of {code} lapsed"
        if self.restricted:
            with self.index.database.read() as conn:
                source = snapshots.sources_at(conn).get(self.acme)
            assert not published or source.license_policy == "restricted", "rule 4: a restriction was lifted"

    def check_only_its_own_pages(self):
        """Rule 5."""
        assert not [record for record in self.index.records() if record["url"].startswith(BUYER)]

    def check_convergence(self, fresh):
        """Rule 1: left to a timer, and to a person who approves what is held, it becomes as if built afresh."""
        database = self.index.database
        if self.restricted:
            self.restrict_or_permit()
        with database.read() as conn:
            own_ids = [name for name in connectors.every(conn) if name.startswith("acme")]  # the former ones too
            has_reverts = any(reverts.of_connector(conn, name) for name in own_ids)
        for name in (self.acme, "paper"):
            decisions.set_quarantine(database, name, on=False)
        if has_reverts or self.retired:
            self.run_acme(force=has_reverts)

        fresh.now = self.index.now
        shutil.copytree(self.index.folder / "config", fresh.folder / "config", dirs_exist_ok=True)
        self.serve()
        fresh.run(self.acme)
        wanted = _statements(fresh.records())
        for _ in range(6):
            report = self.run_acme(days=100, due=True)
            if report["status"] == "quarantined":
                decisions.approve(database, report["runId"])
            if self.own_statements() == wanted:
                break
        self.run_acme(days=100, due=True)
        assert self.own_statements() == wanted, "rule 1"
        self.check_stories_converge()
        with database.read() as conn:
            for state in connectors.every(conn).values():
                assert state.records == len(records.live_ids(conn, state.id))

    def check_stories_converge(self):
        if not self.stories:
            return
        self.listed_stories.update(list(self.stories)[-FEED_LENGTH:])
        for days in (1, 10):
            self.index.run("paper", days=days, due=True)
        published = self.story_records()
        for path in self.listed_stories:
            assert (PAPER + path, "project") in published, f"rule 2: {path} was listed, and is not published"
        path, title = list(self.stories.items())[-1]
        assert published[PAPER + path, "news_event"] == title, "rule 1: a corrected headline is not published"

    # Helpers.

    def step(self):
        event = self.random.choice(self.EVENTS)
        self.log.append(event.__name__)
        event(self)
        self.check_confirmed_means_seen()
        self.check_decisions_last()
        self.check_only_its_own_pages()

    def run_acme(self, *, faults=None, listed=None, **options):
        if self.restricted:
            return {"health": "not run"}
        self.serve(listed)
        for number, fault in (faults or {}).items():
            site = self.sites[number]
            other = self.random.choice([each for each in self.sites.values() if each is not site])
            self.web[ACME + site.path] = BAD_REPLIES[fault](site, other)
            if f"AC{number}" not in self.published():
                # With no record to compare it with, a bad reply is what the page says.
                self.reverted.pop(f"AC{number}", None)
                if fault == "another page's body":
                    self.corrected -= {f"AC{number}", f"AC{other.number}"}
        if options.get("force"):
            self.reverted.clear()

        before = self.published()
        report = self.index.run(self.acme, **options)
        self.log.append(f"  {options} {faults or ''} → {report['status']} {report['health']} {report['issueCounts']}")
        self.log_records()
        self.note_what_was_served(faults or {})
        if options.get("task") != "reprocess" and not options.get("due"):
            self.retired = False
        if report["status"] == "published":
            self.published_runs.append(report["runId"])
        if "retired" not in report.get("error", ""):
            self.rules_are_unread = False
        self.check_nothing_lost(before)
        return report

    def log_records(self):
        shown = ("connector", "url", "code", "itCapacityMw", "pue")
        rows = [" ".join(str(each.get(name)) for name in shown) for each in self.index.records() if "code" in each]
        self.log.append("    " + "; ".join(rows).replace(ACME, ""))

    def note_what_was_served(self, faults):
        for url, body in self.web.served:
            self.stated.update((url, self.index.now, int(mw)) for mw in re.findall(r"(\d+) MW", body))
        asked = set(self.web.asked())
        self.unsure -= {site.number for site in self.sites.values() if ACME + site.path in asked}
        self.unsure.update(faults)

    def serve(self, listed=None):
        """Makes the web say what is true."""
        self.web.clear()
        self.web.update(self.leftovers)
        self.web[f"{ACME}/"] = self.web[f"{ACME}/back-soon"] = html("<h2>Welcome</h2>")
        for site in self.sites.values():
            self.web[f"{ACME}/de{site.path}"] = site.page()
            self.web[ACME + site.path] = moved(f"/de{site.path}", 302) if site.detour else site.page()
        self.web.list_pages([site.path for site in self.sites.values()] + self.dead_links if listed is None else listed)
        self.web.update({PAPER + path: story(title) for path, title in self.stories.items()})
        self.web.list_stories(dict(list(self.stories.items())[-FEED_LENGTH:]))

    def configure(self):
        self.index.operator(
            self.acme,
            self.rules["extractor"],
            defaults={"operatorName": self.rules["operator"], "countryIso2": "US"},
            licensePolicy="restricted" if self.restricted else "facts_only",
        )

    def published(self):
        """Code → the operator's live records."""
        found = {}
        for record in self.index.records(self.acme):
            found.setdefault(record.get("code"), []).append(record)
        return found

    def own_statements(self):
        return _statements(each for each in self.index.records() if each["connector"].startswith("acme"))

    def story_records(self):
        return {(each["url"], each["kind"]): each.get("title") for each in self.index.records("paper")}

    def megawatts(self, published, code):
        return {record.get("itCapacityMw") for record in published.get(code, [])}

    def any_site(self):
        site = self.random.choice(list(self.sites.values()))
        self.log.append(f"  AC{site.number}")
        return site

    def next_number(self):
        self.serial += 1
        return self.serial


def _statements(found):
    return sorted(repr(sorted((record | {"confirmed": None, "stale": None}).items())) for record in found)


@pytest.mark.parametrize("seed", range(FIRST, FIRST + HISTORIES))
def test_the_five_rules_hold_whatever_the_history(index, fresh, seed):
    history = History(index, seed)
    try:
        history.run_acme()
        for _ in range(STEPS):
            history.step()
        history.log.append("steady")
        history.check_convergence(fresh)
    finally:
        print("\n".join(history.log))  # shown if it fails
