"""Breaks runs on purpose, and checks after each that the index is whole and that the next run completes.

    python -m scripts.faults [--kills 100] [--seed 0] [--only embedded|shared]

It starts its own PostgreSQL, MinIO and web site on loopback. The disks that it fills are small ones in memory,
mounted where only it can see them, which needs Linux.
"""

import argparse
import multiprocessing
import os
import random
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from scrapy.settings import Settings

from dci_scrapy.crawl import finish_run
from dci_scrapy.index.identity import EMPTY_DIGEST, combine
from dci_scrapy.store import reading, snapshots
from dci_scrapy.store.database import Database, database_url
from tests.support import launcher
from tests.support.operator import Operator, facility_page
from tests.support.servers import S3, Postgres, new_stores
from tests.support.web import Website
from tests.support.workspace import Workspace

PAGES = 45
STATES = 3
BACK_ENDS = ("embedded", "shared")
KILLS_IN_A_ROW = 5
MEGABYTES_A_KILL = 2  # of disk, as each adds to the archive and the history
CHANGING = range(0, PAGES, 3)  # too few for a run to be held
FETCHING, PUBLISHING, PUBLISHED = range(3)  # the stages of a run


def run_and_tell_stage(stage, call):
    """Becomes `dci run`, and notes in shared memory when its publishing transaction begins and ends."""
    publishing = finish_run.publishing

    @contextmanager
    def watched(database):
        stage.value = PUBLISHING
        with publishing(database) as conn:
            yield conn
        stage.value = PUBLISHED

    finish_run.publishing = watched
    launcher.become_dci(*call)


class Trial:
    """One index, and a site that is in another of a few states for each run."""

    def __init__(self, folder, site, env, digests):
        self.workspace = Workspace(Path(tempfile.mkdtemp(dir=folder)))
        del self.workspace.env["DCI_WORKERS"]  # as users run it
        self.workspace.env |= {"DCI_DATA_DIR": str(self.workspace.folder / "data")} | env
        self.site = site
        self.acme = Operator(self.workspace, site, pages=PAGES)
        self.digests = digests  # of each state, from undisturbed runs
        self.turn = 0
        self.stage = FORKS.RawValue("b")  # of the latest run; it has no lock for a kill to leave held
        self.acme.run()

    def advance(self):
        """Edits the site, and returns the digests of the index before and after its next run."""
        old = self.digest()
        self.turn += 1
        if self.digests.get(self.turn % STATES) == old:  # the last runs were killed before they published
            self.turn += 1
        for number in CHANGING:
            filler = f"<!-- {random.randbytes(8000).hex()} -->"
            self.acme.put(f"/dc/{number}", facility_page(number, mw=number + 1 + self.turn % STATES, extra=filler))
        self.site.visits.clear()
        return old, self.digests.get(self.turn % STATES)

    def digest(self):
        """Of the latest snapshot, once its entities are found to add up to it."""
        database = Database(database_url(Settings(self.workspace.env)))
        with database.read() as conn:
            snapshot = snapshots.latest(conn)
            rows = [row for batch in reading.entity_batches(conn, snapshot.id) for row in batch]
        database.engine.dispose()
        assert len(rows) == snapshot.entities == PAGES, "the index is torn"
        assert combine(EMPTY_DIGEST, (row.digest for row in rows)) == snapshot.digest, "the index is torn"
        return snapshot.digest

    def index_left(self, old, new):
        left = self.digest()
        assert left in (old, new), "the index is neither the old nor the new one"
        return "new index" if left == new else "old index"

    def recover(self, new):
        """The next run must start at once, and reach the new index."""
        report = self.acme.run("--full")
        assert (report["status"], report["snapshotDigest"], self.digest()) == ("published", new, new), report

    @contextmanager
    def running(self, stage=FETCHING):
        """Gives the process of a run, once it has made a request and reached this stage."""
        with tempfile.TemporaryDirectory() as streams:
            call = (["run", "acme", "--full"], self.workspace.folder, self.workspace.env, streams)
            self.stage.value = FETCHING
            process = FORKS.Process(target=run_and_tell_stage, args=(self.stage, call))
            process.start()
            while process.is_alive() and not (self.site.visits and self.stage.value >= stage):
                time.sleep(0.002)
            yield process
            process.join()
            self.said = "".join(Path(streams, name).read_text() for name in "12")

    def kills(self, times):
        """Aims half of the kills at the publishing transaction, and the rest at any moment."""
        outcomes = self._kills(times // 2, FETCHING) + self._kills(times - times // 2, PUBLISHING)
        while_publishing = sum(count for (stage, _), count in outcomes.items() if stage == PUBLISHING)
        left_old = sum(count for (_, left), count in outcomes.items() if left == "old index")
        total = outcomes.total()
        return (
            f"{total} kills, {while_publishing} of them while publishing; "
            f"{left_old} left the old index and {total - left_old} the new"
        )

    def _kills(self, times, stage):
        """Kills runs some time after they reach a stage. Counts them by the stage hit and the index left.

        Most runs follow a killed one and are killed in turn. Every few kills, one is left to finish.
        """
        seconds = self._seconds_of(stage)
        outcomes = Counter()
        while outcomes.total() < times:
            old, new = self.advance()
            with self.running(stage) as process:
                process.join(random.uniform(0, seconds))
                process.kill()
            assert process.exitcode in (0, -signal.SIGKILL), self.said
            hit = self.stage.value
            left = self.index_left(old, new)
            if process.exitcode:
                outcomes[hit, left] += 1
            seconds *= 0.9 if hit == PUBLISHED else 1.02
            if outcomes.total() % KILLS_IN_A_ROW == 0 or outcomes.total() == times:
                self.recover(new)
        return outcomes

    def _seconds_of(self, stage):
        """Times an undisturbed run: its publishing transaction, or else all from its first request."""
        self.advance()
        with self.running(stage) as process:
            started = time.monotonic()
            while process.is_alive() and not (stage == PUBLISHING and self.stage.value == PUBLISHED):
                time.sleep(0.002)
            return time.monotonic() - started

    def outage(self, fault, cause):
        """The fault begins while a page is awaited, and lasts until the run has ended."""
        old, new = self.advance()
        path, asked, broken = f"/dc/{CHANGING[-1]}", threading.Event(), threading.Event()
        page = self.site.pages[path]

        def stalled(visit):
            asked.set()
            broken.wait(120)
            return page

        self.site[path] = stalled
        with ExitStack() as faults, self.running() as process:
            assert asked.wait(120)
            faults.enter_context(fault)
            broken.set()
        if process.exitcode:
            assert process.exitcode == 1 and cause in self.said and "Traceback" not in self.said, self.said
        else:
            assert self.digest() == new
        left = self.index_left(old, new)
        self.recover(new)
        return f"exit {process.exitcode}, left the {left}"


@contextmanager
def stopped(server):
    server.stop()
    yield
    server.start()


@contextmanager
def restarted(server):
    server.stop()
    server.start()
    yield


@contextmanager
def full(disk, server=None):
    ballast = disk / "ballast"
    with suppress(OSError), ballast.open("wb", buffering=0) as file:
        while True:
            file.write(bytes(2**20))
    yield
    ballast.unlink()
    if server:  # PostgreSQL ends itself when it cannot write its log
        server.stop()
        server.start()


@contextmanager
def small_disk(megabytes):
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={megabytes}m,mode=1777", "tmpfs", folder], check=True)
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


def undisturbed_digests(folder, site):
    trial = Trial(folder, site, {}, {})
    digests = {0: trial.digest()}
    for state in range(1, STATES):
        trial.advance()
        digests[state] = trial.acme.run("--full")["snapshotDigest"]
    assert len(set(digests.values())) == STATES
    return digests


def results(kills, has_disks, back_ends):
    with ExitStack() as stack:
        folder, site = stack.enter_context(tempfile.TemporaryDirectory()), Website()
        stack.callback(site.stop)
        data = database = bucket = None
        if has_disks:
            room = kills * MEGABYTES_A_KILL
            data, database, bucket = (stack.enter_context(small_disk(size + room)) for size in (32, 128, 128))
        digests = undisturbed_digests(folder, site)

        if "embedded" in back_ends:
            trial = Trial(folder, site, {"DCI_DATA_DIR": str(data)} if data else {}, digests)
            yield "SQLite and a folder, SIGKILL", trial.kills(kills)
            if data:
                yield "SQLite and a folder, disk full", trial.outage(full(data), " failed: ")
        if "shared" not in back_ends:
            return

        postgres, s3 = stack.enter_context(Postgres(database)), stack.enter_context(S3(bucket))
        trial = Trial(folder, site, new_stores(postgres, s3), digests)
        yield "PostgreSQL and S3, SIGKILL", trial.kills(kills)
        yield "PostgreSQL restarted", trial.outage(restarted(postgres), "The database")
        yield "PostgreSQL stopped", trial.outage(stopped(postgres), "The database")
        yield "S3 stopped", trial.outage(stopped(s3), "The archive")
        if has_disks:
            yield "PostgreSQL, disk full", trial.outage(full(database, postgres), "The database")
            yield "S3, disk full", trial.outage(full(bucket), "The archive")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kills", type=int, default=100, help="on each back end")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=BACK_ENDS, help="SQLite and a folder, or PostgreSQL and S3")
    parser.add_argument("--own-mounts", action="store_true", help=argparse.SUPPRESS)
    opts = parser.parse_args()
    if not opts.own_mounts:
        unshare = ["unshare", "--mount", *(["--map-current-user", "--keep-caps"] if os.geteuid() else [])]
        with suppress(FileNotFoundError):
            if subprocess.run([*unshare, "true"]).returncode == 0:
                os.execvp("unshare", [*unshare, sys.executable, "-m", __spec__.name, *sys.argv[1:], "--own-mounts"])
        print("Full disks are left out: this machine allows no private mounts.")
    random.seed(opts.seed)
    for fault, outcome in results(opts.kills, opts.own_mounts, [opts.only] if opts.only else BACK_ENDS):
        print(f"{fault}: {outcome}; the next run completed", flush=True)


FORKS = multiprocessing.get_context("forkserver")  # saves each run the second that imports take
FORKS.set_forkserver_preload([*launcher.LIBRARIES, *launcher.PRODUCT, "tests.support.servers"])

if __name__ == "__main__":
    main()
