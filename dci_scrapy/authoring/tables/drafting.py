"""`dci new` for a table: from a file or an API's first pages to the text of a connector."""

import glob
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from dci_scrapy import clock
from dci_scrapy.authoring.in_worker import Worker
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


def map_documents(docs: list[Document], source: str) -> Mapping:
    """As `usable_mapping`, for the worker, which cannot be sent a parsed page."""
    return usable_mapping([Page(doc) for doc in docs], source)


def draft_file(path: Path, connectors_folder: Path) -> TableDraft:
    """Draft a table on this machine."""
    page = local_page(path)
    mapping = usable_mapping([page], str(path))
    discovery = {"files": [glob.escape(_as_the_draft_names_it(path, connectors_folder).as_posix())]}
    unparsed = Page(page.doc)  # which is far less to send back from the worker
    return TableDraft(clean(path.stem) or "Sites", "localhost", discovery, mapping, [unparsed])


def _as_the_draft_names_it(path: Path, connectors_folder: Path) -> Path:
    """Return a relative path for a file in the project, which may move, and otherwise an absolute one."""
    folder = connectors_folder.resolve()
    if path.resolve().is_relative_to(folder.parents[1]):
        return Path(os.path.relpath(path.resolve(), folder))
    return path.absolute()


async def draft_url(sampler: ApiSampler, worker: Worker, public_url: str, typed_url: str) -> TableDraft | None:
    """Draft the table at a URL, or return None if it is a web site. `typed_url` may hold secrets."""

    async def mapping_of(pages: list[Page]) -> Mapping:
        docs = [page.doc for page in pages]
        size = sum(len(doc.body) for doc in docs)
        return await worker.call(map_documents, docs, public_url, table_bytes=size)

    try:
        sampled = await sampler.first_pages(public_url)
        if sampled is None:
            return None
        mapping = await mapping_of(sampled.pages)
        await sampler.add_pages(sampled, mapping.each, len(mapping.table.rows))
        if sampled.pagination:
            mapping = await mapping_of(sampled.pages)
    except (Unreadable, FetchFailed) as error:
        raise DciError(f"{public_url}: {error.message}") from None

    seed = typed_url
    if sampled.url != public_url:  # a layer was added to the address
        _, mark, query = typed_url.partition("?")
        seed = sampled.url.partition("?")[0] + mark + query
    discovery: dict[str, Any] = {"seeds": [seed]}
    if sampled.pagination:
        discovery["pagination"] = sampled.pagination
    if any("${" not in value for _, value in credentials_in(typed_url)):
        sampled.notes.append("The seed holds a key. Put ${DCI_SECRET_<NAME>} in its place before you share the file.")
    domain = urlsplit(public_url).netloc
    return TableDraft(_name_of(public_url), domain, discovery, mapping, sampled.pages, sampled.notes)


def _name_of(url: str) -> str:
    """Return a name from the host and the last telling part of the path: `acme sites` for acme.com/api/sites."""
    parts = urlsplit(url)
    steps = [Path(unquote(step)).stem for step in parts.path.split("/") if step]
    telling = [step for step in steps if not _SAYS_NOTHING_IN_A_PATH.fullmatch(step) and step != "REDACTED"]
    return clean(" ".join([host_label(parts.hostname or ""), *telling[-1:]])) or "Sites"
