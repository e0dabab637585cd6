"""Runs Alembic. Its own loader needs a folder on disk, which an egg is not, so the revisions are imported."""

from importlib import import_module
from pkgutil import iter_modules

from alembic.migration import MigrationContext, MigrationStep
from alembic.operations import Operations
from alembic.script import Script
from alembic.script.revision import RevisionMap
from sqlalchemy import Connection

from dci_scrapy.store import views
from dci_scrapy.store.migrations import versions


def revisions() -> RevisionMap:
    modules = [import_module(f"{versions.__name__}.{found.name}") for found in iter_modules(versions.__path__)]
    return RevisionMap(lambda: [Script(module, module.revision, module.__name__) for module in modules])


def upgrade(conn: Connection, current: str | None) -> None:
    """Applies the pending revisions in the caller's transaction, and makes the views afresh."""
    known = revisions()
    pending = reversed(list(known.iterate_revisions("head", current, implicit_base=True)))
    steps = [MigrationStep.upgrade_from_script(known, script) for script in pending]  # type: ignore[arg-type]
    context = MigrationContext.configure(conn, opts={"fn": lambda *_: steps})
    views.drop(conn)
    with Operations.context(context):
        context.run_migrations()
    views.create(conn)
