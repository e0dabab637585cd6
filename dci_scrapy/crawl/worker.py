"""A worker process: performs the jobs that arrive on standard input until its parent is gone."""

import os
import pickle
import resource
import signal
import sys
from contextlib import suppress

from dci_scrapy.config.schema import Connector
from dci_scrapy.crawl.jobs import JOB_SECONDS
from dci_scrapy.garbage import collect_less, keep_start_up, release_memory
from dci_scrapy.model.errors import DciError, Unreadable

MEMORY_MAX = 2 * 2**30
LENGTH_BYTES = 8
LARGE_REPLY_BYTES = 8 * 2**20


def frame(message: object) -> bytes:
    """Returns a message as it is sent over a pipe: its length, then its pickle."""
    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return len(data).to_bytes(LENGTH_BYTES) + data


def main() -> None:
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a parser's print() must not land in a reply
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    with suppress(ValueError):  # a lower cap is in force already
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_MAX, MEMORY_MAX))
    collect_less()
    keep_start_up()
    connectors: dict[str, Connector] = {}
    while True:
        length = sys.stdin.buffer.read(LENGTH_BYTES)
        if not length:
            return  # the crawling process has closed the pipe
        name, connector, job = pickle.loads(sys.stdin.buffer.read(int.from_bytes(length)))
        signal.alarm(JOB_SECONDS)  # its default action ends even a loop in C
        try:
            reply = frame(job.perform(connectors.setdefault(name, connector), signal.alarm))
        except (DciError, Unreadable) as error:
            reply = frame(error)
        except MemoryError:
            reply = frame(Unreadable("out_of_memory", "Reading it took more memory than is allowed"))
        signal.alarm(0)
        if len(reply) > LARGE_REPLY_BYTES:
            release_memory()
        replies.write(reply)
        replies.flush()
