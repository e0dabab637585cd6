"""Starts worker processes. It imports nothing heavy, so that a command can call it before its own imports."""

import os
import subprocess
import sys
from contextlib import suppress

PIPE_BYTES = 2**20

_spares: list["subprocess.Popen[bytes]"] = []


def warm_up(count: int) -> None:
    """Lets workers do their importing on an idle core meanwhile. One that is never used ends with this process."""
    with suppress(OSError):  # it is reported when a worker is needed
        _spares.extend(_start() for _ in range(count))


def spawn() -> "subprocess.Popen[bytes]":
    return _spares.pop() if _spares else _start()


def _start() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-P", "-c", "from dci_scrapy.crawl.worker import main; main()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},  # under scrapyd this package is an egg on it
        start_new_session=True,  # Ctrl-C is for the parent, which ends its workers
        pipesize=PIPE_BYTES,
    )
