"""`dci new` for a table: from a file or an API's first pages to the text of a connector."""

import glob
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from dci_scrapy import clock
from dci_scrapy.authoring.fetch import OneOffSpider
from dci_scrapy.authoring.site_name import host_label
from dci_scrapy.authoring.tables.apis import ApiSampler
from dci_scrapy.authoring.tables.mapping import Mapping
from dci_scrapy.authoring.tables.recognition import map_pages, why_unusable
from dci_scrapy.authoring.tables.writing import connector_text
from dci_scrapy.datasets.local_files import read_local_file
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.readings import clean
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import ConfigError, DciError, Unreadable
from dci_scrapy.text.credentials import credentials_in

NO_LICENCE = "Not stated"

_LICENCE = re.compile(r"\bCC[ -]?(?:0|BY(?:[ -](?:NC|SA|ND))*)\b(?: \d\.\d)?|\bODbL\b(?: \d\.\d)?")
_SAYS_NOTHING_IN_A_PATH = re.compile(
    r"\d+|v\d.*|api|query|export|download|raw|data|items|rows|records|resource|(?:feature|map)server|.{4}-.{4}|.{40,}",
    re.IGNORECASE,
)


@dataclass
class TableDraft:
    """A table that was read and mapped, and is yet to be given an id."""

    name: str
    domain: str
    discovery: dict[str, Any]
    mapping: Mapping
    pages: list[Page]
    notes: list[str] = field(default_factory=list)

    def text(self, connector_id: str) -> str:
        licence = _LICENCE.search(" ".join(self.mapping.table.preamble))
        about = {
            "id": connector_id,
            "name": self.name,
            "domain": self.domain,
            "kind": "dataset",
            "mode": "dataset",
            "license": licence[0] if licence else NO_LICENCE,
            "attribution": self.name,
        }
        return connector_text(about, self.discovery, self.mapping)


def local_page(path: Path) -> Page:
    """Return a file on this machine as a page. Raises ConfigError if it cannot be read."""
    try:
        body = read_local_file(str(path), path)
    except Unreadable as error:
        raise ConfigError(error.message) from None
    url = f"file:{clean(path.name)}"
    headers = {"content-type": "application/json"} if "json" in path.suffix.lower() else {}
    return Page(Document("new", url, url, body, clock.now(), headers=headers))


def usable_mapping(pages: list[Page], source: str) -> Mapping:
    """Map the pages' table, or raise DciError with the reason why that cannot be done."""
    try:
        mapping = map_pages(pages)
    except Unreadable as error:
        raise DciError(f"{source}: {error.message}") from None
    why = why_unusable(mapping)
    if why:
        raise DciError(f"{source}: {why}")
    return mapping


def draft_file(path: Path, connectors_folder: Path) -> TableDraft:
    pages = [local_page(path)]
    mapping = usable_mapping(pages, str(path))
    # A path outside the project would break if the project moved, and would publish the names of its folders.
    target = path.absolute()
    if target.resolve().is_relative_to(connectors_folder.resolve().parents[1]):
        target = Path(os.path.relpath(target.resolve(), connectors_folder.resolve()))
    pattern = glob.escape(target.as_posix())
    return TableDraft(clean(path.stem) or "Sites", "localhost", {"files": [pattern]}, mapping, pages)


async def draft_url(
    spider: OneOffSpider, public_url: str, typed_url: str, on_request: Callable[[str], None]
) -> TableDraft | None:
    """Draft the table at a URL, or return None if it is a web site. `typed_url` may hold secrets."""
    sampler = ApiSampler(spider, on_request)
    try:
        sampled = await sampler.first_pages(public_url)
        if sampled is None:
            return None
        mapping = usable_mapping(sampled.pages, public_url)
        await sampler.add_pages(sampled, mapping.each, len(mapping.table.rows))
    except (Unreadable, FetchFailed) as error:
        raise DciError(f"{public_url}: {error.message}") from None
    if sampled.pagination:
        mapping = usable_mapping(sampled.pages, public_url)
    seed = typed_url
    if sampled.url != public_url:  # a layer was added to the address
        seed = sampled.url.partition("?")[0] + "".join(typed_url.partition("?")[1:])
    discovery: dict[str, Any] = {"seeds": [seed]}
    if sampled.pagination:
        discovery["pagination"] = sampled.pagination
    if any("${" not in value for _, value in credentials_in(typed_url)):
        sampled.notes.append("The seed holds a key. Put ${DCI_SECRET_<NAME>} in its place before you share the file.")
    return TableDraft(
        _name_of(public_url), urlsplit(public_url).netloc, discovery, mapping, sampled.pages, sampled.notes
    )


def _name_of(url: str) -> str:
    """Return a name from the host and the last telling part of the path: `acme sites` for acme.com/api/sites."""
    parts = urlsplit(url)
    steps = [Path(unquote(step)).stem for step in parts.path.split("/") if step]
    telling = [step for step in steps if not _SAYS_NOTHING_IN_A_PATH.fullmatch(step) and step != "REDACTED"]
    return clean(" ".join([host_label(parts.hostname or ""), *telling[-1:]])) or "Sites"
