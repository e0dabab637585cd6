"""Tells whether an archive has been used without this database.

A run that fetches leaves a random mark in its database, and then in its archive. So a mark that
only the archive has was left by another database: a copy of this one, or its original.
"""

import secrets

from sqlalchemy import Connection, select

from dci_scrapy.store.archive import Archive
from dci_scrapy.store.database import Database
from dci_scrapy.store.sql import batches
from dci_scrapy.store.tables.archive import archive_marks


def leave(database: Database, archive: Archive) -> None:
    """Records that this database has just used this archive."""
    mark = secrets.token_hex(16)
    with database.write() as conn:
        conn.execute(archive_marks.insert().values(mark=mark))
    archive.put_mark(mark)


def foreign(database: Database, archive: Archive) -> set[str]:
    """Returns the archive's marks that this database did not leave."""
    in_archive = archive.marks()
    with database.read() as conn:
        unknown = in_archive - set(_oldest_first(conn))
    if not unknown:
        return set()
    return unknown & archive.marks()  # another pruning may have just deleted old ones of ours


def take_over(database: Database, archive: Archive) -> None:
    """Makes the archive this database's own. To any other database it has then moved on."""
    leave(database, archive)
    for mark in foreign(database, archive):
        archive.delete_mark(mark)


def delete_old(database: Database, archive: Archive) -> None:
    """Keeps only the newest mark, since a copy that lacks any mark lacks that one."""
    in_archive = archive.marks()
    with database.read() as conn:
        ours = [mark for mark in _oldest_first(conn) if mark in in_archive]
    for batch in batches(ours[:-1]):
        for mark in batch:
            archive.delete_mark(mark)
        with database.write() as conn:
            conn.execute(archive_marks.delete().where(archive_marks.c.mark.in_(batch)))


def _oldest_first(conn: Connection) -> list[str]:
    return list(conn.scalars(select(archive_marks.c.mark).order_by(archive_marks.c.number)))
