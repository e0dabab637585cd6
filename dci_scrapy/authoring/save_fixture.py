"""A document and what is read from it today, saved as a fixture."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from pydantic.alias_generators import to_camel
from scrapy.settings import Settings

from dci_scrapy.authoring import resolve_target
from dci_scrapy.authoring.files import create
from dci_scrapy.authoring.fixtures import EXPECTED_SUFFIX
from dci_scrapy.authoring.shapes import slug_of
from dci_scrapy.authoring.site_name import slugify
from dci_scrapy.config.schema import Connector
from dci_scrapy.extract.extraction import Processed
from dci_scrapy.fetch.errors import FetchFailed
from dci_scrapy.model.document import Document
from dci_scrapy.model.errors import ConfigError, DciError
from dci_scrapy.model.kinds import PLURALS
from dci_scrapy.ops.assisted_reading import process_with_reply, published_reply

FOLDER = Path("fixtures")
BYTES_MAX = 400 * 1024
ADDRESSES_SHOWN = 5

_NAME = re.compile(r"[A-Za-z0-9][\w-]{0,99}", re.ASCII)
_SUFFIXES = {"html": ".html", "json": ".json", "xml": ".xml", "pdf": ".pdf", "workbook": ".xlsx", "text": ".txt"}
_HEADERS_READ = ("content-language", "cf-mitigated", "last-modified")
_EMAIL = re.compile(rb"(?<![\w.%+-])([\w.%+-]{1,64})@(?:[a-z0-9-]{1,63}\.){1,8}([a-z]{2,24})\b", re.IGNORECASE)
_FILE_ENDINGS = {b"png", b"jpg", b"jpeg", b"gif", b"svg", b"webp", b"avif", b"js", b"css"}  # as in logo@2x.png
_MAILBOXES = re.compile(
    rb"sales|press|media|pr|info|contact|hello|support|help|noc|[ei]nquir(?:y|ies)|marketing|privacy|legal|dpo|abuse"
    rb"|security|careers|jobs|hr|ir|investors?|office|admin|webmaster|no-?reply|news(?:room)?|editor(?:ial)?|planning",
    re.IGNORECASE,
)


class Captured(NamedTuple):
    """A fixture that was just written."""

    connector: Connector
    done: Processed
    paths: list[Path]
    warnings: list[str]
    was_archived: bool


def capture(
    settings: Settings, connector_name: str, reference: str, name: str | None, *, live: bool, replay: str | None
) -> Captured:
    """Save a document, from the archive or fetched now, beside what is read from it."""
    connector = resolve_target.permitted_connector(settings, connector_name)
    stored = resolve_target.find_stored(settings, reference, connector)
    url = stored.state.url if stored else resolve_target.url_for(connector, reference)
    stem = FOLDER / connector.id / _checked(name or _name_for(url))
    taken = sorted(stem.parent.glob(f"{stem.name}.*"))
    if taken:
        raise ConfigError(f"{taken[0]} exists, and is left as it is. Choose another name with --name.")

    archived = None
    if stored and not (live or replay):
        with suppress(resolve_target.NoBody):
            archived = stored.document(settings)
    doc = archived or _fetched(settings, connector, url, replay, stored)
    reply = published_reply(settings, connector, doc) if stored else None
    done = process_with_reply(connector, _as_a_fixture_holds_it(connector, doc), reply)
    wanted = expectations(connector, done) | ({"modelReply": reply} if reply else {})
    expected = json.dumps(wanted, indent=2, ensure_ascii=False, default=str) + "\n"
    files = {
        stem.with_name(stem.name + _SUFFIXES[done.page.format]): doc.body,
        stem.with_name(stem.name + EXPECTED_SUFFIX): expected.encode(),
    }
    create(files)
    return Captured(connector, done, list(files), list(_warnings(connector, done)), archived is not None)


def expectations(connector: Connector, done: Processed) -> dict[str, Any]:
    """Return the contents of `expected.json`."""
    doc = done.page.doc
    about = {
        "note": "Captured, not yet reviewed: check each value against the body, then replace this note.",
        "url": doc.final_url,
        "documentId": doc.id,
        "fetchedAt": f"{doc.fetched_at:%Y-%m-%dT%H:%M:%SZ}",
        "contentType": doc.content_type,
        "status": doc.status != 200 and doc.status,
        "headers": {name: value for name, value in doc.headers.items() if name != "content-type"},
        "meta": doc.meta,
        "thirdParty": connector.kind == "news",
        "issues": sorted({issue.code for issue in done.issues if issue.level == "error"}),
        "counts": Counter(record.kind for record in done.accepted if not record.deleted) or dict.fromkeys(PLURALS, 0),
        "announcement": done.extraction.announcement,
    }
    expected: dict[str, Any] = {name: value for name, value in about.items() if value}
    for record in done.accepted:
        values = {"deleted": True} if record.deleted else record.values()
        expected.setdefault(to_camel(PLURALS[record.kind]), []).append({"key": record.key, **values})
    return expected


def personal_addresses(body: bytes) -> list[str]:
    """Return the e-mail addresses other than a team's, such as sales@."""
    found = (
        match[0].decode().lower()
        for match in _EMAIL.finditer(body)
        if not _MAILBOXES.fullmatch(match[1]) and match[2].lower() not in _FILE_ENDINGS
    )
    return list(dict.fromkeys(found))


def _fetched(
    settings: Settings, connector: Connector, url: str, replay: str | None, stored: resolve_target.StoredDocument | None
) -> Document:
    try:
        doc, _ = resolve_target.fetch_now(settings, connector, url, replay, stored.state if stored else None)
    except FetchFailed as failure:
        raise DciError(f"{failure.code}: {failure.message}") from None
    if doc.status >= 300:
        raise DciError(f"{doc.url} answered {doc.status}, so nothing was written")
    return doc


def _name_for(url: str) -> str:
    last_segment = unquote(slug_of(url)) or "home"
    return slugify(Path(last_segment).stem) or "page"


def _checked(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise ConfigError("A fixture's name is letters, digits, hyphens and underscores, such as fra1")
    return name


def _as_a_fixture_holds_it(connector: Connector, doc: Document) -> Document:
    """Drop what expected.json has no key for, so that what is expected is what a check will read."""
    headers = {name: value for name, value in doc.headers.items() if name in ("content-type", *_HEADERS_READ)}
    fetched_at = doc.fetched_at.replace(microsecond=0)
    url = doc.final_url
    return Document(connector.id, url, url, doc.body, fetched_at, doc.status, headers, meta=doc.meta)


def _warnings(connector: Connector, done: Processed) -> Iterator[str]:
    body = done.page.doc.body
    addresses = personal_addresses(body)
    if addresses:
        more = f" and {len(addresses) - ADDRESSES_SHOWN} more" if addresses[ADDRESSES_SHOWN:] else ""
        shown = ", ".join(addresses[:ADDRESSES_SHOWN]) + more
        yield f"The body holds e-mail addresses that may be personal. Redact them before you share it: {shown}"
    if len(body) > BYTES_MAX:
        yield (
            f"The body is {len(body) / 1024:,.0f} KB, over the limit of {BYTES_MAX // 1024} KB for a fixture. "
            "Cut scripts and styles that no rule reads."
        )
    if connector.kind == "news":
        yield "The body is a third party's text. Keep it private, or replace it with words of your own."
    if not done.accepted:
        yield "The page gives no record, and the fixture asserts that."
    if any(issue.level == "error" for issue in done.issues):
        yield "Reading it gave errors. They are listed under `issues`, so the fixture expects them."
