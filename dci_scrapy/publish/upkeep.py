"""What any command does first: applies new restrictions and markets, and fills in derived values."""

import socket
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import Connection, select

from dci_scrapy import clock
from dci_scrapy.config import markets
from dci_scrapy.config.rights import accepted_licenses, terms_in_file
from dci_scrapy.model.entity import Source
from dci_scrapy.model.errors import ConfigError, DciError
from dci_scrapy.publish import derivation
from dci_scrapy.store import profiles, restrictions, snapshots, tables
from dci_scrapy.store.database import Database, database_url, open_database
from dci_scrapy.store.profiles import State
from dci_scrapy.store.writes import kept_until_write

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

_NO_MARKETS = State().own_markets


class _RightsChanges(NamedTuple):
    """Where the files and settings here are ahead of the database."""

    marked: dict[str, str]  # connector → origin
    lifted: set[str]
    newly_accepted: set[str]
    still_open: set[str]  # marked, but published as if they were not


class _Stored(NamedTuple):
    """What the database holds, to which the files and settings here are compared."""

    has_policy: bool
    sources: dict[str, Source]
    connectors: set[str]
    origins: dict[str, str]  # of the marks, by connector
    ever_accepted: set[str]
    state: State
    has_all_profiles: bool


def bring_up_to_date(settings: "BaseSettings", *, needs_markets: bool = True) -> Database:
    """Returns the database, ready to read. It writes only if something has changed.

    Without `needs_markets`, a mistake in markets.yaml leaves the stored markets in force.
    """
    database = open_database(settings)
    with database.read() as conn:
        kept = kept_until_write(conn)
        if _Stored not in kept:
            kept[_Stored] = _read_stored(conn)
        stored: _Stored = kept[_Stored]
    if not stored.has_policy:
        return database
    state, is_current = stored.state, stored.has_all_profiles
    if any(_rights_changes(stored, settings)):
        _apply_rights(database, settings)
        is_current = False
    try:
        wanted = _with_own_markets(state, settings)
    except ConfigError:
        if needs_markets:
            raise
        wanted = state
    if wanted.own_markets != state.own_markets or not is_current:
        with database.write() as conn:
            database.lock(conn, "publish")
            now = profiles.state(conn)
            profiles.set_state(conn, wanted._replace(snapshot=now.snapshot, inputs=now.inputs))
            derivation.catch_up(conn)
    return database


def before_command(settings: "BaseSettings") -> None:
    """Like `bring_up_to_date`, for a command that may not need the database at all.

    It makes no new database. One that cannot be used is left for the command itself to report.
    """
    with suppress(DciError):
        url = database_url(settings)
        if url.get_backend_name() != "sqlite" or Path(url.database or "").exists():
            bring_up_to_date(settings, needs_markets=False)


def lift_restrictions(settings: "BaseSettings") -> list[str]:
    """Lifts the marks of sources whose files here are not restricted, whoever made them."""
    database = open_database(settings)
    with database.write() as conn:
        database.lock(conn, "publish")
        sources = snapshots.sources_at(conn)
        lifted = []
        for connector in restrictions.origins(conn):
            terms = terms_in_file(connector, settings["DCI_CONFIG_DIR"], sources.get(connector))
            if terms and not terms.is_restricted:
                lifted.append(connector)
        restrictions.lift(conn, lifted)
    return lifted


def _read_stored(conn: Connection) -> _Stored:
    sources = snapshots.sources_at(conn)
    accepted_by_policy = conn.scalars(select(tables.policies.c.accepted)).all()
    return _Stored(
        has_policy=bool(accepted_by_policy),
        sources=sources,
        connectors=sources.keys() | set(conn.scalars(select(tables.connectors.c.id))),
        origins=restrictions.origins(conn),
        ever_accepted=set().union(*accepted_by_policy),
        state=profiles.state(conn),
        has_all_profiles=derivation.is_current(conn),
    )


def _rights_changes(stored: _Stored, settings: "BaseSettings") -> _RightsChanges:
    """Reads the connectors' files each time, so that a new mark holds at the next request."""
    sources, origins = stored.sources, stored.origins
    marked, lifted = {}, set()
    for connector in stored.connectors:
        terms = terms_in_file(connector, settings["DCI_CONFIG_DIR"], sources.get(connector))
        if terms is None:
            continue
        if terms.is_restricted and connector not in origins:
            marked[connector] = _origin(terms.path)
        elif not terms.is_restricted and origins.get(connector) == _origin(terms.path):
            lifted.add(connector)
    in_force = (origins.keys() | marked.keys()) - lifted
    still_open = {name for name in in_force & sources.keys() if sources[name].license_policy != "restricted"}
    # A licence that `dci policy` took back stays out until a run accepts it again.
    newly_accepted = (accepted_licenses(settings) & in_force & sources.keys()) - stored.ever_accepted
    return _RightsChanges(marked, lifted, newly_accepted, still_open)


def _apply_rights(database: Database, settings: "BaseSettings") -> None:
    """Makes a snapshot without the newly restricted sources, unless their terms are accepted."""
    # Matching is slow to import, and nearly every command has no need of it.
    from dci_scrapy.publish.snapshot_writer import SnapshotWriter, publishing

    with publishing(database) as conn:
        changes = _rights_changes(_read_stored(conn), settings)
        restrictions.lift(conn, changes.lifted)
        for connector, origin in changes.marked.items():
            restrictions.mark(conn, connector, origin)
        if not (changes.newly_accepted or changes.still_open):
            return
        policy = snapshots.policy_in_force(conn)
        assert policy
        if changes.newly_accepted:
            accepted = sorted(changes.newly_accepted.union(policy.accepted))
            snapshots.add_policy(
                conn,
                policy._replace(id=policy.id + 1, accepted=accepted, applied_at=clock.now()),
            )
        writer = SnapshotWriter(conn)
        for connector in sorted(changes.still_open):
            writer.describe(writer.sources[connector]._replace(license_policy="restricted"))
        if changes.newly_accepted - changes.still_open:
            writer.rebuild()
        writer.close("policy")


def _with_own_markets(state: State, settings: "BaseSettings") -> State:
    """Returns the state with this machine's markets.yaml. With none, another's stays in force."""
    path = Path(settings["DCI_CONFIG_DIR"], markets.FILE_NAME).absolute()
    origin = _origin(str(path))
    if path.exists():
        status = path.stat()
        own = _markets_json(path, status.st_mtime_ns, status.st_size)
        return state._replace(own_markets=own, markets_origin=origin)
    if state.markets_origin == origin:
        return state._replace(own_markets=_NO_MARKETS)
    return state


@lru_cache(maxsize=4)
def _markets_json(path: Path, _edited_at: int, _size: int) -> str:
    return markets.read_markets(path).model_dump_json(by_alias=True, exclude_defaults=True)


def _origin(path: str) -> str:
    return sha256(f"{socket.gethostname()} {path}".encode(errors="replace")).hexdigest()[:24]
