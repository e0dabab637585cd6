"""The one facade behind the commands and Python. See docs/library.md.

Each method imports what it needs, so that no command pays at start-up for the others.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from dci_scrapy import project
from dci_scrapy.model.errors import ConfigError, DciError
from dci_scrapy.query.filters import Filters
from dci_scrapy.query.reader import IndexReader, Json, as_printed

if TYPE_CHECKING:
    from scrapy.crawler import Crawler
    from scrapy.settings import BaseSettings, Settings

    from dci_scrapy.crawl.run import Run
    from dci_scrapy.spiders.base import ConnectorSpider

PathLike = str | os.PathLike[str]

_CRAWLING_MODULE = "dci_scrapy.cli.crawling_process"


class Prepared(NamedTuple):
    """The spiders that are ready to crawl, and why the other connectors cannot run."""

    spiders: list["ConnectorSpider"]
    errors: list[ConfigError]


class DCI(IndexReader):
    """Runs connectors and reads the index.

    Its settings are those that `dci` would use in the working folder. `data_dir` keeps the whole
    index in that folder, whatever stores the environment names. `settings` overrides any setting,
    as `-s` does. A wrong call raises ConfigError, and a store that fails raises StoreError.
    """

    def __init__(
        self,
        data_dir: PathLike | None = None,
        config_dir: PathLike | None = None,
        settings: Mapping[str, Any] | None = None,
    ) -> None:
        overrides: Json = {}
        if data_dir is not None:
            overrides = {"DCI_DATA_DIR": data_dir, "DCI_DATABASE_URL": None, "DCI_ARCHIVE_URL": None}
        if config_dir is not None:
            overrides["DCI_CONFIG_DIR"] = config_dir
        overrides.update(settings or {})

        self.settings: Settings = project.load_settings()
        self.settings.setdict(overrides, "cmdline")
        for name in ("DCI_DATA_DIR", "DCI_CONFIG_DIR"):  # a notebook may change its folder later
            folder = os.path.abspath(os.path.expanduser(self.settings[name]))
            self.settings.set(name, folder, "cmdline")

    @classmethod
    def from_settings(cls, settings: "Settings") -> Self:
        """Wraps settings that are loaded already, such as a command's."""
        dci = cls.__new__(cls)
        dci.settings = settings
        return dci

    def bring_up_to_date(self) -> None:
        """Applies any new `restricted` mark to the index. It makes no new database."""
        has_default_database = Path(self.settings["DCI_DATA_DIR"], "dci.sqlite3").exists()
        if has_default_database or self.settings["DCI_DATABASE_URL"]:  # or spare the import
            from dci_scrapy.publish.upkeep import before_command

            before_command(self.settings)

    # Running

    def run(self, connector: PathLike, **options: Any) -> Json:
        """Runs one connector, by id or path, and returns its report as `dci run --json` prints it.

        The options are those of `dci run`, such as `dry_run=True` or `limit=5`. A run that fails
        does not raise: its report has the status `failed`, and an `error`.
        """
        if options.get("due"):
            raise ConfigError("A connector that is not due has no report. Use run_many(due=True).")
        return self.run_many([connector], **options)[0]

    def run_many(self, connectors: Iterable[PathLike] | None = None, **options: Any) -> list[Json]:
        """Runs several connectors at once, and returns their reports.

        With `due=True` it takes only those that are due, and needs no names. If any connector is
        misconfigured, none is run. Scrapy crawls once in a process, so this starts a new one.
        """
        if isinstance(connectors, str | os.PathLike):
            connectors = [connectors]
        references = [os.fspath(connector) for connector in connectors or ()]
        if connectors is None and not options.get("due"):
            raise ConfigError("Name the connectors, or give due=True.")
        if connectors is not None and not references:
            return []
        return _crawl_in_new_process(self.settings, references, options)

    def reprocess(self, connector: PathLike, **options: Any) -> Json:
        """Reads a connector's archived pages again, offline, and returns the run's report."""
        return self.run(connector, task="reprocess", **options)

    def prepare(self, references: Sequence[str], options: Json, country: str | None = None) -> Prepared:
        """Makes a spider for each connector named, or else for each that may run."""
        from dci_scrapy.crawl import due
        from dci_scrapy.crawl.options import read_options
        from dci_scrapy.crawl.preflight import check_settings

        only_due = read_options(options).due
        check_settings(self.settings)
        self.bring_up_to_date()
        connectors, errors = due.choose(references, self.settings, only_due=only_due, country=country)
        spiders: list[ConnectorSpider] = []
        for connector in connectors:
            from dci_scrapy.spiders.generic import GenericSpider  # most ticks of a timer need none

            try:
                spiders.append(GenericSpider.prepared(self.settings, options | {"connector": connector}))
            except ConfigError as error:
                errors.append(error)
        return Prepared(spiders, errors)

    def crawl_in_this_process(
        self,
        spiders: Sequence["ConnectorSpider"],
        watch: Callable[[list["Crawler"]], AbstractContextManager[Any]] = nullcontext,
    ) -> list["Run"]:
        """Crawls inside `watch(crawlers)`, and returns the runs that have a report.

        This is for commands: it takes over the process's log and signals, and works only once.
        """
        if not spiders:
            return []
        from dci_scrapy.spiders.process import FastStoppingProcess, crawl_prepared

        settings = self.settings.copy()
        settings.set("SPIDER_MODULES", [], "cmdline")  # no spider is looked up by name
        return crawl_prepared(FastStoppingProcess(settings), spiders, watch)

    # Reading. IndexReader has entities, page, explain, summary and changes.

    def status(self) -> list[Json]:
        """Returns each connector's health and schedule, as `dci status --json` prints them."""
        from dci_scrapy.ops.status import connector_statuses

        self.bring_up_to_date()
        found, _errors = connector_statuses(self.settings)
        return [as_printed(status.as_json()) for status in found]

    def runs(self, connector: str | None = None, limit: int | None = None) -> list[Json]:
        """Returns the reports of past runs, newest first, as `dci runs --json` prints them."""
        from dci_scrapy.ops.status import known_connector
        from dci_scrapy.query.runs import run_reports

        if connector is not None:
            connector = known_connector(connector, self.settings)
        return as_printed(run_reports(self.settings, connector, limit))

    def export(
        self, path: PathLike, *, format: str | None = None, sort: str = "id", provenance: bool = False, **filters: Any
    ) -> int:
        """Writes a file as `dci export -o` does, and returns the number of entities in it."""
        from dci_scrapy.export import FORMATS, Export, format_of
        from dci_scrapy.export.files import replacing
        from dci_scrapy.query.selection import open_selection

        target = Path(path).expanduser()
        format = format or format_of(target)
        if format not in FORMATS:
            raise ConfigError(f"There is no format {format!r}. Use one of {', '.join(FORMATS)}.")
        with open_selection(self.settings, Filters.of(**filters)) as selection:
            export = Export(selection, sort=sort, with_provenance=provenance)
            with replacing(target) as stream:
                export.write(format, stream)
        return export.written


def report_of(run: "Run") -> Json:
    """Returns a finished run's report. That of a dry run has its records too."""
    report = dict(run.result)
    if run.options.dry_run:
        report["entities"] = [record.as_json() for record in run.previewed]
    return as_printed(report)


def _crawl_in_new_process(settings: "BaseSettings", references: list[str], options: Json) -> list[Json]:
    """Sends the request over a pipe, as settings may hold passwords that arguments would show."""
    from scrapy.settings import SETTINGS_PRIORITIES

    overrides = {}
    for name in settings:
        if name.startswith("DCI_") or settings.getpriority(name) == SETTINGS_PRIORITIES["cmdline"]:
            overrides[name] = settings[name]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    environment[project.SETTINGS_VARIABLE] = settings["SETTINGS_MODULE"] or project.DEFAULT_SETTINGS
    request = pickle.dumps((overrides, references, options))

    with subprocess.Popen(
        [sys.executable, "-P", "-m", _CRAWLING_MODULE],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
        start_new_session=True,  # so that it gets Ctrl-C once, from here
    ) as process:
        try:
            reply, _ = process.communicate(request)
        except KeyboardInterrupt:
            process.send_signal(signal.SIGINT)
            process.communicate()
            raise
    if not reply:
        raise DciError(f"The crawling process ended with status {process.returncode}, and no report")
    result = pickle.loads(reply)
    if isinstance(result, DciError):
        raise result
    return result
