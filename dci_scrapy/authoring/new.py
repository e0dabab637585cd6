"""`dci new`, from the URL or file given to the connector written."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from pydantic import TypeAdapter, ValidationError
from scrapy.settings import Settings

from dci_scrapy.authoring.draft import draft
from dci_scrapy.authoring.fetch import OneOffSpider, run_one_off
from dci_scrapy.authoring.files import create
from dci_scrapy.authoring.in_worker import open_worker, read_in_worker
from dci_scrapy.authoring.plan import ConnectorPlan
from dci_scrapy.authoring.planning import make_plan
from dci_scrapy.authoring.resolve_target import web_address
from dci_scrapy.authoring.samples import trial_connector
from dci_scrapy.authoring.site import Site
from dci_scrapy.authoring.site_name import best_name, host_label, slugify
from dci_scrapy.authoring.survey import Survey
from dci_scrapy.authoring.tables.apis import ApiSampler, data_address
from dci_scrapy.authoring.tables.drafting import TableDraft, draft_file, draft_url
from dci_scrapy.config.schema import Connector
from dci_scrapy.config.secrets import require_secrets, with_typed_url
from dci_scrapy.config.types import Slug
from dci_scrapy.crawl.options import read_options
from dci_scrapy.extract.loader import connector_files, get_connector
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.text.hosts import bare_host, same_host

_FILE_NAME = re.compile(r"(?:[./~].*|[^/]+|[^./]+/.*)\.(?:csv|tsv|txt|xls[xmb]?|ods|(?:geo|nd)?json|jsonl)", re.I)


class Drafted(NamedTuple):
    """What came of drafting a web site."""

    plan: ConnectorPlan
    id: str
    name: str | None
    path: Path | None  # None if the site gave nothing to make a connector of
    bundled: Connector | None  # one with the same id, or else one for the same site


class DraftedTable(NamedTuple):
    """What came of drafting a table or an API."""

    draft: TableDraft
    id: str
    path: Path
    replaces_bundled: bool


def new_connector(
    settings: Settings, given: str, wanted_id: str | None, replay: str | None, on_request: Callable[[str], None]
) -> Drafted | DraftedTable:
    """Draft a connector for a file, a table on the web or a website, and write it."""
    read_options({"replay": replay})
    ids = _Ids(Path(settings["DCI_CONFIG_DIR"]))
    if wanted_id is not None:  # a clash is found before the source is troubled
        ids.checked(wanted_id)
    if _is_meant_as_a_file(given):
        table = read_in_worker(settings, Path(given), draft_file, ids.folder)
        return _write_table(table, ids, wanted_id)

    url = web_address(given)
    typed_url = data_address(given.strip() if "://" in given else url).partition("#")[0]
    try:
        trial, data_url = with_typed_url(trial_connector(urlsplit(web_address(typed_url)).netloc), typed_url)
    except ValidationError:
        raise ConfigError(f"{given} does not name a host, as https://www.example.com does") from None
    require_secrets(trial)

    async def explore(spider: OneOffSpider) -> TableDraft | Site:
        async with open_worker(settings) as worker:
            table = await draft_url(ApiSampler(spider, on_request), worker, data_url, typed_url)
            if table:
                return table
            if wanted_id is None:
                ids.for_site(url)
            return await Survey(spider, worker, url, on_request).run()

    found = run_one_off(settings, trial, replay, explore)
    if isinstance(found, TableDraft):
        return _write_table(found, ids, wanted_id)
    return _write_site(make_plan(found), url, ids, wanted_id)


def _is_meant_as_a_file(given: str) -> bool:
    if "://" in given:
        return False
    return os.path.isfile(given) or _FILE_NAME.fullmatch(given) is not None


def _write_table(table: TableDraft, ids: "_Ids", wanted_id: str | None) -> DraftedTable:
    connector_id = wanted_id or ids.unbundled(table.name, f"my {table.name}", "sites")
    path = ids.path(connector_id)
    create({path: table.text(connector_id).encode(errors="replace")})
    return DraftedTable(table, connector_id, path, connector_id in ids.bundled)


def _write_site(plan: ConnectorPlan, url: str, ids: "_Ids", wanted_id: str | None) -> Drafted:
    known = ids.bundled_for(plan.site.domain)
    name = best_name(sample.names for sample in plan.site.samples)
    if name is None and known:
        name = known.defaults.get("operatorName")
    connector_id = wanted_id or ids.for_site(url)
    if not (plan.has_sites or plan.having("news") or plan.site.feeds):
        return Drafted(plan, connector_id, name, None, None)
    domain = urlsplit(url).netloc
    connector_id = connector_id or ids.chosen(name or domain, domain)
    if connector_id in ids.bundled:
        known = get_connector(connector_id)
    path = ids.path(connector_id)
    create({path: draft(plan, connector_id, name).encode()})
    return Drafted(plan, connector_id, name, path, known)


def _is_newsroom(connector: Connector) -> bool:
    """Whether it reads an operator's stories, which a draft for its facilities does not stand in for."""
    return connector.kind == "operator" and connector.refresh_mode == "append"


class _Ids:
    """Chooses a draft's id, so that it overwrites no file and hides no bundled connector by chance."""

    def __init__(self, config_dir: Path) -> None:
        self.config_dir = config_dir
        self.folder = config_dir / "connectors"
        self.bundled = connector_files()  # as they were before the draft, which in a checkout joins them

    def path(self, connector_id: str) -> Path:
        return self.folder / f"{connector_id}.yaml"

    def checked(self, connector_id: str) -> str:
        try:
            TypeAdapter(Slug).validate_python(connector_id)
        except ValidationError:
            hint = f", such as {slugify(connector_id) or 'acme'}"
            raise ConfigError(f"An id is lower-case letters, digits and hyphens{hint}") from None
        for file in connector_files(self.config_dir).get(connector_id, []):
            if isinstance(file, Path) and file.parent == self.folder:
                raise ConfigError(f"{file} exists, and is left as it is. Choose another id with --id, or remove it.")
        return connector_id

    def for_site(self, url: str) -> str:
        """Return the id that a site's host gives, or "" if it is only an address."""
        parts = urlsplit(url)
        label = host_label(parts.hostname or "")
        return self.chosen(label, parts.netloc) if label else ""

    def chosen(self, words: str, domain: str) -> str:
        """Return a site's id. A draft takes the place of the bundled connector for its own site, and of no other."""
        same_site = self.bundled_for(domain)
        if same_site and not self._is_in_own_folder(same_site):
            return self.checked(same_site.id)
        return self.unbundled(words, bare_host(domain), f"my {domain}")

    def unbundled(self, *names: str) -> str:
        """Return the first of these names, as an id, that no bundled connector has."""
        choices = [slugify(name) for name in names]
        free = [choice for choice in choices if choice and choice not in self.bundled]
        return self.checked(free[0] if free else choices[-1])

    def bundled_for(self, domain: str) -> Connector | None:
        alike = []
        for name, files in self.bundled.items():
            if bare_host(domain) not in files[0].read_text(encoding="utf-8"):  # much quicker than loading each
                continue
            connector = get_connector(name)
            is_of_pages = not (connector.implementation or connector.reads_tables or _is_newsroom(connector))
            if is_of_pages and same_host(connector.domain, domain):
                alike.append(connector)
        return min(alike, key=lambda connector: len(connector.id), default=None)

    def _is_in_own_folder(self, connector: Connector) -> bool:
        """Whether the config folder is the bundled one, as in a checkout."""
        return connector.folder is not None and connector.folder.resolve() == self.folder.resolve()
