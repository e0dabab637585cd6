"""What `dci doctor` checks. It contacts the database, the archive and the nodes, and nothing else."""

import asyncio
import secrets
from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple
from urllib.parse import urlsplit

from sqlalchemy import false

from dci_scrapy import project
from dci_scrapy.config.matching_file import load_policy
from dci_scrapy.config.model_settings import model_settings
from dci_scrapy.config.rights import accepted_licenses, is_permitted
from dci_scrapy.extract.loader import all_connectors
from dci_scrapy.fetch.browser import shared as shared_browser
from dci_scrapy.fetch.errors import Unavailable
from dci_scrapy.model.errors import ConfigError, DciError, StoreError
from dci_scrapy.ops.nodes import configured_nodes, survey
from dci_scrapy.store import marks, pruning, snapshots, tables
from dci_scrapy.store.archive import Archive, archive_location, body_hash, open_archive
from dci_scrapy.store.database import database_url, open_database

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings


class CheckResult(NamedTuple):
    """One line of the doctor's report."""

    check: str
    status: Literal["ok", "warning", "error"]
    found: str
    mend: str = ""


def run_checks(settings: "BaseSettings") -> Iterator[CheckResult]:
    checks = {
        "project": _check_project,
        "config": _check_config,
        "database": _check_database,
        "archive": _check_archive,
        "bodies": _check_bodies,
        "browser": _check_browser,
        "keys": _check_keys,
        "model": _check_model,
        "contact": _check_contact,
        "nodes": _check_nodes,
    }
    for name, check in checks.items():
        try:
            yield from check(settings)
        except ConfigError as error:
            yield CheckResult(name, "error", str(error))  # its text says what is wanted


def _check_project(settings: "BaseSettings") -> Iterator[CheckResult]:
    config_file = project.nearest_scrapy_cfg()
    if config_file is None:
        return
    named = project.module_named_in(config_file)
    in_use = settings["SETTINGS_MODULE"]
    if named == in_use:
        yield CheckResult("project", "ok", f"{config_file.parent}, with the settings {named}")
    else:
        found = f"{config_file} names the settings {named}, but {in_use} is in use"
        mend = "To use them, begin them with `from dci_scrapy.settings import *`."
        yield CheckResult("project", "warning", found, mend)


def _check_config(settings: "BaseSettings") -> Iterator[CheckResult]:
    connectors, errors = all_connectors(settings["DCI_CONFIG_DIR"])
    if errors:
        first_line = str(errors[0]).split("\n")[0]
        yield CheckResult("config", "error", first_line, "`dci validate` lists every mistake.")
    load_policy(settings["DCI_CONFIG_DIR"])
    if not errors:
        yield CheckResult("config", "ok", f"{len(connectors)} connectors and the match policy are valid")

    mend = "List in DCI_ACCEPT_LICENSES the ids of those whose terms you accept."
    unknown = sorted(accepted_licenses(settings) - connectors.keys())
    if unknown:
        yield CheckResult("licences", "warning", f"There is no connector {', '.join(unknown)}", mend)
    restricted = [name for name, each in connectors.items() if not is_permitted(each.source, settings)]
    if restricted:
        yield CheckResult("licences", "ok", f"Restricted, and so not run: {', '.join(restricted)}", mend)


def _check_database(settings: "BaseSettings") -> Iterator[CheckResult]:
    try:
        database = open_database(settings)
        with database.write() as conn:
            conn.execute(tables.documents.delete().where(false()))  # needs the right to write
            snapshot = snapshots.latest(conn)
    except StoreError as error:
        if _is_postgresql(settings):
            mend = "Check DCI_DATABASE_URL, that the server is up, and that the database exists and this user owns it."
        else:
            mend = "Check that DCI_DATA_DIR is a folder that you may write to, on a disk with room."
        yield CheckResult("database", "error", str(error), mend)
        return
    found = f"{database.name}: snapshot {snapshot.id}, {snapshot.entities:,} entities"
    yield CheckResult("database", "ok", found)


def _check_archive(settings: "BaseSettings") -> Iterator[CheckResult]:
    location = archive_location(settings)
    in_bucket = location.startswith("s3://")
    try:
        _try_writing(location)
    except DciError as error:
        if in_bucket:
            mend = "Create the bucket, and check AWS_ENDPOINT_URL, AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY."
        else:
            mend = "Check that it is a folder that you may write to, on a disk with room."
        yield CheckResult("archive", "error", str(error), mend)
        return
    if not in_bucket and _is_postgresql(settings):
        found = f"The database is shared, but {location} is on this machine"
        mend = "If several machines use this database, set DCI_ARCHIVE_URL to s3://bucket/prefix."
        yield CheckResult("archive", "warning", found, mend)
    else:
        yield CheckResult("archive", "ok", f"{location}: written, read and deleted a test body")


def _try_writing(location: str) -> None:
    archive = open_archive(location)
    probe = secrets.token_bytes()
    digest = body_hash(probe)
    archive.put(digest, probe)
    if archive.get(digest) != probe:
        raise StoreError(f"The archive {location} does not give back what was written")
    archive.delete(digest)


def _check_bodies(settings: "BaseSettings") -> Iterator[CheckResult]:
    """Checks that the archive has each body that the database refers to."""
    try:
        database = open_database(settings)
        archive = open_archive(archive_location(settings))
        with database.read() as conn:
            needed = pruning.referenced_bodies(conn)
            current = pruning.current_bodies(conn)
        missing = needed - _bodies_in(archive)
        has_moved_on = bool(marks.foreign(database, archive))
    except DciError:
        return  # the checks of the database and the archive have said why

    if has_moved_on:
        found = "Another database, such as a copy of this one, has run on this archive"
        mend = "Give each an archive of its own. If only this one is in use, run `dci prune --take-over`."
        yield CheckResult("bodies", "warning", found, mend)
    if not missing:
        yield CheckResult("bodies", "ok", f"The archive has all {len(needed):,} that the database refers to")
        return
    found = f"Missing from the archive: {len(missing):,} of {len(needed):,} bodies"
    connectors = sorted({connector for connector, digest in current if digest in missing})
    if connectors:
        mend = f"Check DCI_ARCHIVE_URL. To fetch them again: dci run {' '.join(connectors)} --full"
        yield CheckResult("bodies", "error", found, mend)
    else:
        mend = "They are earlier versions of pages, which only a backup has. Their claims are whole."
        yield CheckResult("bodies", "warning", found, mend)


def _bodies_in(archive: Archive) -> set[str]:
    return {digest for digest, file in archive.contents() if digest and file.size > 0}


def _check_browser(settings: "BaseSettings") -> Iterator[CheckResult]:
    async def browser_version() -> str:
        try:
            browser = await shared_browser.start(browser_version, settings)
            return browser.version
        finally:
            await shared_browser.leave(browser_version)

    try:
        version = asyncio.run(browser_version())
    except Unavailable as missing:
        found, _, mend = missing.message.rpartition(". ")
        if settings.get("DCI_BROWSER_PATH"):
            yield CheckResult("browser", "error", found, f"{mend}.")
        else:
            yield CheckResult("browser", "warning", found, f"{mend}.")
        return
    yield CheckResult("browser", "ok", f"Chromium {version} starts")


def _check_keys(settings: "BaseSettings") -> Iterator[CheckResult]:
    for provider in ("firecrawl", "scrapfly"):
        key_name = f"{provider.upper()}_API_KEY"
        budget_name = f"DCI_{provider.upper()}_DAILY_BUDGET"
        credits = str(settings[budget_name]).strip()
        if not credits.isdecimal():
            mend = "Set it to a whole number of credits."
            yield CheckResult(provider, "error", f"{budget_name} is {credits!r}", mend)
        elif settings.get(key_name):
            yield CheckResult(provider, "ok", f"A key is set (not tried), with {int(credits):,} credits a day")
        else:
            mend = f"For pages that need it, set {key_name}."
            yield CheckResult(provider, "ok", "No key, so it is not used", mend)


def _check_model(settings: "BaseSettings") -> Iterator[CheckResult]:
    model = model_settings(settings)
    if model is None:
        yield CheckResult("model", "ok", "No model, so no page is sent to one")
        return
    address = urlsplit(model.url)
    if model.key and address.scheme == "http" and not model.is_local:
        yield CheckResult("model", "warning", f"The key goes to {address.netloc} unencrypted", "Use an https address.")
    found = f"{model.name} at {address.netloc} (not tried), with {model.daily_budget:,} tokens a day"
    yield CheckResult("model", "ok", found, "`dci check --model` scores it.")


def _check_contact(settings: "BaseSettings") -> Iterator[CheckResult]:
    contact = (settings.get("DCI_CONTACT") or "").strip()
    mend = "Set DCI_CONTACT to an email address or URL."
    if "@" in contact or "://" in contact:
        yield CheckResult("contact", "ok", contact)
    elif contact:
        yield CheckResult("contact", "warning", f"{contact!r} is no address", mend)
    else:
        yield CheckResult("contact", "warning", "Site owners cannot reach you, and the SEC is not read", mend)


def _check_nodes(settings: "BaseSettings") -> Iterator[CheckResult]:
    nodes = configured_nodes(settings)
    asyncio.run(survey(nodes))
    for node in nodes:
        if node.trouble:
            found, _, mend = node.trouble.rpartition(". ")
            yield CheckResult("nodes", "error", f"{node.url}: {found}", mend)
        else:
            yield CheckResult("nodes", "ok", f"{node.url}: {len(node.jobs)} jobs pending or running")
    if nodes and not _is_postgresql(settings):
        mend = "Unless they run on this machine, set DCI_DATABASE_URL to theirs."
        yield CheckResult("nodes", "warning", "Nodes cannot share a SQLite database", mend)


def _is_postgresql(settings: "BaseSettings") -> bool:
    return database_url(settings).get_backend_name() == "postgresql"
