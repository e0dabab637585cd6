"""Starts worker processes.

It imports nothing heavy, so that a command can call it before its own imports.
"""

import fcntl
import os
import subprocess
import sys
from contextlib import suppress

PIPE_BYTES = 2**20

_spares: list["subprocess.Popen[bytes]"] = []


def warm_up(count: int) -> None:
    """Starts workers early, to do their importing meanwhile.

    One that is never used ends with this process.
    """
    with suppress(OSError):  # it is reported when a worker is needed
        _spares.extend(_start() for _ in range(count))


def spawn() -> "subprocess.Popen[bytes]":
    """Returns a worker that was started early, or else a new one."""
    return _spares.pop() if _spares else _start()


def _start() -> "subprocess.Popen[bytes]":
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", "from dci_scrapy.crawl.worker import main; main()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},  # under scrapyd this package is an egg on it
        start_new_session=True,  # Ctrl-C is for the parent, which ends its workers
    )
    for pipe in (process.stdin, process.stdout):
        assert pipe is not None
        _enlarge(pipe.fileno())
    return process


def _enlarge(pipe: int) -> None:
    """Lets a whole page pass in one write. Only Linux can, and only within the user's allowance."""
    if hasattr(fcntl, "F_SETPIPE_SZ"):
        with suppress(OSError):
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, PIPE_BYTES)
