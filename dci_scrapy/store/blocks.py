"""The blocks under which live records are filed for matching, and which records depend on which."""

from collections import defaultdict
from collections.abc import Iterable
from hashlib import blake2b

from sqlalchemy import Connection, func, select

from dci_scrapy.store.sql import batches, delete_in, insert, insert_tuples, where_in
from dci_scrapy.store.tables import records
from dci_scrapy.store.tables.index import blocks, crowded_blocks, dependencies, waiting_pairs


def number_of(block: str) -> int:
    """Returns the 64-bit hash under which a block is stored."""
    digest = blake2b(block.encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def file(conn: Connection, filings: list[tuple[int, int, int]]) -> None:
    """Stores each (block number, record id, likeness). That is quickest if they are sorted."""
    insert_tuples(conn, blocks, filings)


def unfile(conn: Connection, filings: list[tuple[int, int, int]]) -> None:
    for batch in batches(filings):
        # They are whole numbers, and so safe to spell out. A parameter for each would take far longer.
        listed = ", ".join(f"({number:d}, {record_id:d})" for number, record_id, _ in batch)
        pairs = f"SELECT column1, column2 FROM (VALUES {listed}) AS listed"
        conn.exec_driver_sql(f"DELETE FROM blocks WHERE (block, record_id) IN ({pairs})")


def clear(conn: Connection) -> None:
    """Forgets all that matching keeps, before every record is filed and resolved again."""
    for table in (blocks, crowded_blocks, dependencies, waiting_pairs):
        conn.execute(table.delete())


def filed_under(conn: Connection, names: Iterable[str]) -> dict[str, list[int]]:
    """Returns the record ids in each of these blocks that has any."""
    by_number = {number_of(name): name for name in names}
    found = defaultdict(list)
    for number, record_id in where_in(conn, select(blocks.c.block, blocks.c.record_id), blocks.c.block, by_number):
        found[by_number[number]].append(record_id)
    return found


def records_in(conn: Connection, numbers: Iterable[int]) -> set[int]:
    return {row[0] for row in where_in(conn, select(blocks.c.record_id), blocks.c.block, sorted(numbers))}


def occupied(conn: Connection, numbers: Iterable[int]) -> set[int]:
    """Returns those of these blocks that have any record."""
    query = select(blocks.c.block).distinct()
    return {row[0] for row in where_in(conn, query, blocks.c.block, sorted(numbers))}


def holding_others(conn: Connection, numbers: Iterable[int], connector: str, kind: str) -> set[int]:
    """Returns those of these blocks that have a record of another connector or kind."""
    is_other = (records.c.connector != connector) | (records.c.kind != kind)
    query = select(blocks.c.block).join_from(blocks, records, records.c.id == blocks.c.record_id).where(is_other)
    return {row[0] for row in where_in(conn, query.distinct(), blocks.c.block, sorted(numbers))}


def sizes(conn: Connection, numbers: Iterable[int]) -> dict[int, int]:
    """Counts the records in each of these blocks that has any."""
    query = select(blocks.c.block, func.count()).group_by(blocks.c.block)
    return {row[0]: row[1] for row in where_in(conn, query, blocks.c.block, sorted(numbers))}


def count_different(conn: Connection, number: int, up_to: int) -> int:
    """Counts the records in a block, taking twins as one. It reads no more of a large block than it must."""
    likenesses: set[int] = set()
    query = select(blocks.c.record_id, blocks.c.likeness).where(blocks.c.block == number)
    last_id = 0
    while len(likenesses) < up_to:
        rows = conn.execute(query.where(blocks.c.record_id > last_id).order_by(blocks.c.record_id).limit(up_to)).all()
        likenesses.update(row.likeness for row in rows)
        if len(rows) < up_to:
            break
        last_id = rows[-1].record_id
    return len(likenesses)


def crowded(conn: Connection) -> set[int]:
    return set(conn.scalars(select(crowded_blocks.c.block)))


def mark_crowded(conn: Connection, now_crowded: Iterable[int], no_longer: Iterable[int]) -> None:
    insert(conn, crowded_blocks, [{"block": number} for number in now_crowded])
    delete_in(conn, crowded_blocks.c.block, no_longer)


def dependents_of(conn: Connection, record_ids: Iterable[int]) -> set[int]:
    query = select(dependencies.c.dependent_id)
    return {row.dependent_id for row in where_in(conn, query, dependencies.c.record_id, record_ids)}


def replace_dependencies(conn: Connection, dependent_ids: Iterable[int], new: Iterable[tuple[int, int]]) -> None:
    """Replaces what these records depend on. `new` holds (record id, dependent id)."""
    delete_in(conn, dependencies.c.dependent_id, dependent_ids)
    insert_tuples(conn, dependencies, sorted(set(new)))
