"""Times whole processes, and watches their memory."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
import timeit
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from dci_scrapy.cli.views.terminal import console, table
from tests.support.workspace import BIN, Workspace


class Timed(NamedTuple):
    """What one process cost, and what it printed."""

    seconds: float
    cpu: float  # seconds, with its children's
    megabytes: float  # peak resident memory of the process and its children together
    output: str

    @property
    def report(self):
        return json.loads(self.output.splitlines()[-1])


def timed(command, **options):
    peak, finished = [0], threading.Event()

    def watch(pid):
        last = 0
        while not finished.wait(0.05):
            # A child that is being started shows its parent's memory for an instant, so a peak must last.
            last, before = resident_kilobytes(pid), last
            peak[0] = max(peak[0], min(last, before))

    with tempfile.TemporaryFile("w+") as output:
        started = time.perf_counter()
        process = subprocess.Popen([str(part) for part in command], stdout=output, **options)
        threading.Thread(target=watch, args=(process.pid,)).start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - started, os.waitstatus_to_exitcode(status)
        finished.set()
        output.seek(0)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command, output.read())
        return Timed(seconds, usage.ru_utime + usage.ru_stime, peak[0] / 1024, output.read(2**22))


def resident_kilobytes(pid):
    with suppress(OSError, IndexError):
        own = int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0])
        children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")).split()
        return own + sum(map(resident_kilobytes, children))
    return 0


def dci(workspace, *args, **env):
    return timed([BIN / "dci", *args], cwd=workspace.folder, env=workspace.env | env)


def peer(name, *arguments):
    """Runs a script of `peers/`. PEERS_PYTHON names another environment that has Crawlee and Splink."""
    python = sys.executable
    if name in ("parsel_crawler", "splink_linker"):
        python = os.environ.get("PEERS_PYTHON", python)
    return timed([python, Path(__file__).with_name("peers") / f"{name}.py", *arguments])


def best_of(times, measure):
    return min((measure() for _ in range(times)), key=lambda result: result.seconds)


def milliseconds_a_page(work, bodies):
    """CPU time in this process, at the best of five rounds."""
    rounds = timeit.repeat(lambda: [work(body) for body in bodies], timer=time.process_time, number=1)
    return min(rounds) * 1000 / len(bodies)


@cache
def scrapy_version():
    """The yardstick for commands that should feel instant: Scrapy's own start-up, outside any project."""
    return best_of(5, lambda: timed([BIN / "scrapy", "version"], cwd=tempfile.gettempdir())).seconds


@contextmanager
def scratch():
    with tempfile.TemporaryDirectory() as folder:
        workspace = Workspace(Path(folder))
        del workspace.env["DCI_WORKERS"]
        yield workspace


def show(title, columns, rows):
    console().print(table(columns, [list(map(_rounded, row)) for row in rows], title))


def show_timings(title, results):
    """Prints a row for each of `{name: Timed}`."""
    rows = [[name, each.seconds, each.cpu, each.megabytes] for name, each in results.items()]
    show(title, ["Work", "Seconds", "CPU s", "Peak MB"], rows)


def _rounded(cell):
    if not isinstance(cell, float):
        return cell
    return round(cell, 2) if cell < 100 else round(cell)
