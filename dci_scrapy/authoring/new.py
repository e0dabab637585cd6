"""`dci new`, from the URL given to the file written."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from pydantic import TypeAdapter, ValidationError
from scrapy.settings import Settings

from dci_scrapy.authoring.draft import draft
from dci_scrapy.authoring.fetch import run_errand
from dci_scrapy.authoring.files import create
from dci_scrapy.authoring.plan import Plan
from dci_scrapy.authoring.resolve_target import web_address
from dci_scrapy.authoring.samples import trial_connector
from dci_scrapy.authoring.site_name import best_name, host_label, slugify
from dci_scrapy.authoring.survey import Survey
from dci_scrapy.config.loader import connector_files, get_connector
from dci_scrapy.config.schema import Connector
from dci_scrapy.config.types import Slug
from dci_scrapy.crawl.options import read_options
from dci_scrapy.model.errors import ConfigError


class Drafted(NamedTuple):
    plan: Plan
    id: str
    name: str | None
    path: Path | None  # None if the site gave nothing to make a connector of
    bundled: Connector | None  # one with the same id, or else one for the same site


def new_connector(
    settings: Settings, given: str, wanted_id: str | None, replay: str | None, on_request: Callable[[str], None]
) -> Drafted:
    url = web_address(given)
    read_options({"replay": replay})
    domain = urlsplit(url).netloc
    try:
        trial = trial_connector(domain)
    except ValidationError:
        raise ConfigError(f"{given} does not name a host, as https://www.example.com does") from None
    ids = _Ids(Path(settings["DCI_CONFIG_DIR"]))
    label = host_label(urlsplit(url).hostname or "")
    # Where the id is known already, a clash is found before the site is troubled.
    connector_id = ids.checked(wanted_id) if wanted_id is not None else label and ids.chosen(label, domain)

    plan = Plan(run_errand(settings, trial, replay, lambda errand: Survey(errand, url, on_request).run()))
    known = ids.bundled_for(plan.site.domain)
    name = best_name(sample.names for sample in plan.site.samples) or (known.defaults if known else {}).get(
        "operatorName"
    )
    if not (plan.having("facilities") or plan.having("news") or plan.site.feeds):
        return Drafted(plan, connector_id, name, None, None)
    connector_id = connector_id or ids.chosen(name or domain, domain)
    path, is_bundled = ids.path(connector_id), connector_id in ids.bundled
    create({path: draft(plan, connector_id, name).encode()})
    return Drafted(plan, connector_id, name, path, get_connector(connector_id) if is_bundled else known)


def _is_newsroom(connector: Connector) -> bool:
    """An operator's stories, which a draft for its facilities does not stand in for."""
    return connector.kind == "operator" and connector.refresh_mode == "append"


class _Ids:
    def __init__(self, config_dir: Path) -> None:
        self.config_dir = config_dir
        self.bundled = connector_files()  # as they were before the draft, which in a checkout joins them

    def path(self, connector_id: str) -> Path:
        return self.config_dir / "connectors" / f"{connector_id}.yaml"

    def checked(self, connector_id: str) -> str:
        try:
            TypeAdapter(Slug).validate_python(connector_id)
        except ValidationError:
            hint = f", such as {slugify(connector_id) or 'acme'}"
            raise ConfigError(f"An id is lower-case letters, digits and hyphens{hint}") from None
        if existing := self._own_file(connector_id):
            raise ConfigError(f"{existing} exists, and is left as it is. Choose another id with --id, or remove it.")
        return connector_id

    def chosen(self, words: str, domain: str) -> str:
        """A draft takes the place of the bundled connector for its own site, and of no other."""
        same_site = self.bundled_for(domain)
        if same_site and not self._is_in_own_folder(same_site):
            return self.checked(same_site.id)
        choices = (slugify(words), slugify(domain.removeprefix("www.")), slugify(f"my {domain}"))
        return self.checked(next((each for each in choices if each and each not in self.bundled), choices[-1]))

    def bundled_for(self, domain: str) -> Connector | None:
        site = domain.removeprefix("www.")
        named = [name for name, files in self.bundled.items() if site in files[0].read_text(encoding="utf-8")]
        alike = [
            connector
            for connector in map(get_connector, named)
            if connector.domain.removeprefix("www.") == site
            if not connector.implementation and not _is_newsroom(connector)
        ]
        return min(alike, key=lambda connector: len(connector.id), default=None)

    def _is_in_own_folder(self, connector: Connector) -> bool:
        """As in a checkout, whose config folder is the bundled one."""
        return bool(connector.folder and connector.folder.resolve() == self.path(connector.id).parent.resolve())

    def _own_file(self, connector_id: str) -> Path | None:
        files = connector_files(self.config_dir).get(connector_id, [])
        return next((file for file in files if isinstance(file, Path) and file.parent == self.path("").parent), None)
