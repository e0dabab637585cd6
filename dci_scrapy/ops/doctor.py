"""What `dci doctor` checks. It contacts the configured database, archive and nodes, and nothing else."""

import asyncio
import secrets
from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

from dci_scrapy import clock
from dci_scrapy.config.loader import all_connectors
from dci_scrapy.config.matching_file import load_policy
from dci_scrapy.config.rights import accepted_licenses, is_permitted
from dci_scrapy.model.errors import ConfigError, DciError, StoreError
from dci_scrapy.ops.nodes import configured_nodes, survey
from dci_scrapy.store import documents, snapshots
from dci_scrapy.store.archive import archive_location, body_hash, open_archive
from dci_scrapy.store.database import database_url, open_database

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings


class Finding(NamedTuple):
    check: str
    status: Literal["ok", "warning", "error"]
    found: str
    mend: str = ""


def checkup(settings: "BaseSettings") -> Iterator[Finding]:
    for check in (_config, _database, _archive, _browser, _keys, _contact, _nodes):
        try:
            yield from check(settings)
        except ConfigError as error:
            yield Finding(check.__name__.lstrip("_"), "error", str(error))  # its text says what is wanted


def _config(settings: "BaseSettings") -> Iterator[Finding]:
    connectors, errors = all_connectors(settings["DCI_CONFIG_DIR"])
    if errors:
        yield Finding("config", "error", str(errors[0]).split("\n")[0], "`dci validate` lists every mistake.")
    load_policy(settings["DCI_CONFIG_DIR"])
    if not errors:
        yield Finding("config", "ok", f"{len(connectors)} connectors and the match policy are valid")

    mend = "List in DCI_ACCEPT_LICENSES the ids of those whose terms you accept."
    if unknown := sorted(accepted_licenses(settings) - connectors.keys()):
        yield Finding("licences", "warning", f"There is no connector {', '.join(unknown)}", mend)
    if barred := [name for name, each in connectors.items() if not is_permitted(each.source, settings)]:
        yield Finding("licences", "ok", f"Restricted, and so not run: {', '.join(barred)}", mend)


def _database(settings: "BaseSettings") -> Iterator[Finding]:
    try:
        database = open_database(settings)
        with database.read() as conn:
            snapshot = snapshots.latest(conn)
        with database.write() as conn:
            documents.confirm_all(
                conn, "", clock.now(), None
            )  # no connector has this id, but it takes the right to write
    except StoreError as error:
        mend = "Check that DCI_DATA_DIR is a folder that you may write to, on a disk with room."
        if database_url(settings).get_backend_name() == "postgresql":
            mend = "Check DCI_DATABASE_URL, that the server is up, and that the database exists and this user owns it."
        yield Finding("database", "error", str(error), mend)
    else:
        yield Finding("database", "ok", f"{database.name}: snapshot {snapshot.id}, {snapshot.entities:,} entities")


def _archive(settings: "BaseSettings") -> Iterator[Finding]:
    location, probe = archive_location(settings), secrets.token_bytes()
    in_bucket = location.startswith("s3://")
    try:
        archive, digest = open_archive(location), body_hash(probe)
        archive.put(digest, probe)
        if archive.get(digest) != probe:
            raise StoreError(f"The archive {location} does not give back what was written")
        archive.delete(digest)
    except DciError as error:
        mend = "Check that it is a folder that you may write to, on a disk with room."
        if in_bucket:
            mend = "Create the bucket, and check AWS_ENDPOINT_URL, AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY."
        yield Finding("archive", "error", str(error), mend)
        return
    if not in_bucket and (settings.get("DCI_DATABASE_URL") or "").strip().startswith("postgres"):
        mend = "If several machines use this database, set DCI_ARCHIVE_URL to s3://bucket/prefix."
        yield Finding("archive", "warning", f"The database is shared, but {location} is on this machine", mend)
    else:
        yield Finding("archive", "ok", f"{location}: written, read and deleted a test body")


def _browser(settings: "BaseSettings") -> Iterator[Finding]:
    from dci_scrapy.fetch.browser import shared
    from dci_scrapy.fetch.outcome import Unavailable

    async def version() -> str:
        try:
            return (await shared.start(version, settings)).version
        finally:
            await shared.leave(version)

    try:
        yield Finding("browser", "ok", f"Chromium {asyncio.run(version())} starts")
    except Unavailable as missing:
        found, _, mend = missing.message.rpartition(". ")
        yield Finding("browser", "error" if settings.get("DCI_BROWSER_PATH") else "warning", found, f"{mend}.")


def _keys(settings: "BaseSettings") -> Iterator[Finding]:
    for provider in ("FIRECRAWL", "SCRAPFLY"):
        check, key, budget = provider.lower(), f"{provider}_API_KEY", f"DCI_{provider}_DAILY_BUDGET"
        credits = str(settings[budget]).strip()
        if not credits.isdecimal():
            yield Finding(check, "error", f"{budget} is {credits!r}", "Set it to a whole number of credits.")
        elif settings.get(key):
            yield Finding(check, "ok", f"A key is set (not tried), with {int(credits):,} credits a day")
        else:
            yield Finding(check, "ok", "No key, so it is not used", f"For pages that need it, set {key}.")


def _contact(settings: "BaseSettings") -> Iterator[Finding]:
    contact = (settings.get("DCI_CONTACT") or "").strip()
    if "@" in contact or "://" in contact:
        yield Finding("contact", "ok", contact)
    else:
        found = f"{contact!r} is no address" if contact else "Site owners cannot reach you, and the SEC is not read"
        yield Finding("contact", "warning", found, "Set DCI_CONTACT to an email address or URL.")


def _nodes(settings: "BaseSettings") -> Iterator[Finding]:
    nodes = configured_nodes(settings)
    asyncio.run(survey(nodes))
    for node in nodes:
        if node.trouble:
            found, _, mend = node.trouble.rpartition(". ")
            yield Finding("nodes", "error", f"{node.url}: {found}", mend)
        else:
            yield Finding("nodes", "ok", f"{node.url}: {len(node.jobs)} jobs pending or running")
    if nodes and database_url(settings).get_backend_name() == "sqlite":
        mend = "Unless they run on this machine, set DCI_DATABASE_URL to theirs."
        yield Finding("nodes", "warning", "Nodes cannot share a SQLite database", mend)
