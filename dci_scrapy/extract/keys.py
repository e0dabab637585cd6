"""The keys of records that rules made: from a template, or from what a record is called."""

from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any

from dci_scrapy.config.expressions import KEY_PART
from dci_scrapy.config.extractors import FIELD_ALIASES, Extractor
from dci_scrapy.extract.context import Context
from dci_scrapy.extract.packed_list import RECORDS_HELD_LIVE, PackedList
from dci_scrapy.extract.readings import clean
from dci_scrapy.model.record import Claim, Record

_LONGEST_PART = 120
_HASH_LENGTH = 8


def full_key(namespace: str, key: str) -> str:
    key = clean(key).lower()
    return key if key.startswith(f"{namespace}:") else f"{namespace}:{key}"


def templated_key(extractor: Extractor, claims: dict[str, Claim], ctx: Context) -> str:
    """Return the key that the extractor's template gives, or "" if it has none or a part is missing."""
    if extractor.key is None:
        return ""
    parts = {}
    names = extractor.key_parts
    for name in names:
        claim = claims.get(name) or claims.get(FIELD_ALIASES.get(name, name))
        if claim:
            parts[name] = _slug(claim.value)
    if "url" not in parts or not extractor.each:
        parts["url"] = ctx.url
    for name in names:
        if not parts.get(name):
            ctx.report("key_incomplete", f"The key {extractor.key} lacks {name}, so the default key is used")
            return ""
    return full_key(ctx.connector.namespace, KEY_PART.sub(lambda part: parts[part[1]], extractor.key))


def give_container_keys(records: list[Record], page_key: str) -> None:
    """Key a page's records by what each is called, so that reordering the page changes none."""
    labels = [_slug(record.get("code") or record.get("name") or record.get("title") or "") for record in records]
    counts = Counter(labels)
    for record, label in zip(records, labels, strict=True):
        if counts[label] > 1 or not label:
            label += "~" + _hash_of(record, ("name", "address", "city", "countryIso2", "url", "publishedAt"))
        record.key = f"{page_key}/{label[-_LONGEST_PART:]}"


def row_digest(cells: Iterable[Any]) -> str:
    return _short_hash([str(cell) for cell in cells])


def with_row_keys(rows: Iterable[tuple[Record, str]], namespace: str) -> Iterator[Record]:
    """Yield the records in order, and key those with no id by their name, operator and town.

    These outlast sorting and most edits. Each such record comes with its row's digest. Rows that share
    the three are told apart by their place, and then by all their cells, so only a row that is there
    twice shares its key.
    """
    held: PackedList[Record] = PackedList(live=RECORDS_HELD_LIVE)  # from the first that has no key
    keys: list[str] = []
    places, digests = [], []
    for record, digest in rows:
        if record.key and not keys:
            yield record
            continue
        if not record.key:
            keys.append(_row_key(record, namespace))
            places.append(_hash_of(record, ("code", "address", "regionName", "countryIso2", "lat", "lng")))
            digests.append(digest)
        held.append(record)

    keys = _told_apart(keys, places, digests)
    given = iter(_told_apart(keys, digests, digests))
    for record in held.drain():
        record.key = record.key or next(given)
        yield record


def _row_key(record: Record, namespace: str) -> str:
    name = record.get("name") or record.get("code") or record.get("title") or record.get("address")
    town = record.get("city") or record.get("county") or record.get("regionName") or record.get("countryIso2")
    parts = [_slug(part)[:_LONGEST_PART] for part in (name, record.get("operatorName"), town) if part]
    key = f"{namespace}:{'/'.join(parts)}"
    return key if name else f"{key}~{_hash_of(record, ('lat', 'lng'))}"


def _told_apart(keys: list[str], endings: list[str], digests: list[str]) -> list[str]:
    """Return the rows' keys, each with its ending if a different row has that key too."""
    first_digest: dict[str, str] = {}
    shared = set()
    for key, digest in zip(keys, digests, strict=True):
        if first_digest.setdefault(key, digest) != digest:
            shared.add(key)
    return [f"{key}~{ending}" if key in shared else key for key, ending in zip(keys, endings, strict=True)]


def _hash_of(record: Record, fields: tuple[str, ...]) -> str:
    return _short_hash([record.get(name) for name in fields])


def _short_hash(values: list[Any]) -> str:
    return sha256(ascii(values).encode()).hexdigest()[:_HASH_LENGTH]


def _slug(value: object) -> str:
    return "-".join(str(value).lower().split())
