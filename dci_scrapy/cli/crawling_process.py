"""The process that `DCI.run` starts. It reads a pickled request, and writes a pickled reply."""

import os
import pickle
import sys
from typing import Any

from dci_scrapy.api import DCI, report_of
from dci_scrapy.cli.running import set_up_process, warm_up_workers
from dci_scrapy.garbage import collect_less
from dci_scrapy.model.errors import ConfigError, DciError


def main() -> None:
    collect_less()
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a pipeline's print() must not land in the reply
    overrides, references, options = pickle.load(sys.stdin.buffer)
    reply: object
    try:
        reply = _crawl(DCI(settings=overrides), references, options)
    except DciError as error:
        reply = error
    with replies:
        pickle.dump(reply, replies)


def _crawl(dci: DCI, references: list[str], options: dict[str, Any]) -> list[dict[str, Any]]:
    warm_up_workers(dci.settings)
    spiders, errors = dci.prepare(references, options)
    if errors:
        raise ConfigError("\n".join(str(error) for error in errors))
    set_up_process(dci.settings, verbose=False)
    runs = dci.crawl_in_this_process(spiders)
    if len(runs) < len(spiders):
        raise DciError("A run ended without a report. Its log is on standard error.")
    return [report_of(run) for run in runs]


if __name__ == "__main__":
    main()
