"""Raw bodies, compressed and addressed by their SHA-256, in a folder or an S3 bucket."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

import zstandard

from dci_scrapy.model.errors import ConfigError
from dci_scrapy.store.storage import Folder, Storage, StoredFile

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

COMPRESSION_LEVEL = 1
MARKS_FOLDER = "marks/"

# A body, or the draft of one that a killed process left. Whatever else lies there is not ours.
_BODY_OR_DRAFT = re.compile(r"[0-9a-f]{2}/(?:(?P<digest>[0-9a-f]{64})\.zst|[0-9a-f]{64}\.\d+-\d+)")
_MARK = re.compile(rf"{MARKS_FOLDER}(?P<mark>[0-9a-f]+)")
_BUCKET_URL = re.compile(r"s3://[\w.-]+(/|$)")


class Archive:
    """Keeps each body once, under its digest, and the marks that `store/marks.py` describes."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage

    def put(self, digest: str, body: bytes) -> None:
        self.storage.write(_file_name(digest), zstandard.compress(body, COMPRESSION_LEVEL))

    def get(self, digest: str) -> bytes | None:
        """Returns the body, or None if it was pruned or is damaged."""
        compressed = self.storage.read(_file_name(digest))
        if not compressed:
            return None
        try:
            body = zstandard.decompress(compressed)
        except zstandard.ZstdError:
            return None
        if body_hash(body) != digest:
            return None
        return body

    def delete(self, digest: str) -> None:
        self.storage.delete(_file_name(digest))

    def missing(self, digests: Iterable[str]) -> set[str]:
        """Returns the digests whose file is absent or empty. No body is read."""
        digest_by_name = {_file_name(digest): digest for digest in digests}
        present = self.storage.present(digest_by_name.keys())
        return {digest for name, digest in digest_by_name.items() if name not in present}

    def contents(self) -> Iterator[tuple[str | None, StoredFile]]:
        """Yields each file with its body's digest, or with None if it is a draft."""
        for file in self.storage.files():
            match = _BODY_OR_DRAFT.fullmatch(file.name)
            if match:
                yield match["digest"], file

    def put_mark(self, mark: str) -> None:
        self.storage.write(MARKS_FOLDER + mark, b"")

    def delete_mark(self, mark: str) -> None:
        self.storage.delete(MARKS_FOLDER + mark)

    def marks(self) -> set[str]:
        matches = [_MARK.fullmatch(file.name) for file in self.storage.files(MARKS_FOLDER)]
        return {match["mark"] for match in matches if match}


def body_hash(body: bytes) -> str:
    return sha256(body).hexdigest()


def archive_location(settings: "BaseSettings") -> str:
    """Returns DCI_ARCHIVE_URL, or else the folder `archive` in DCI_DATA_DIR."""
    default = Path(settings["DCI_DATA_DIR"], "archive")
    return parse_location(str(settings.get("DCI_ARCHIVE_URL") or default))


def parse_location(text: str) -> str:
    """Returns a folder's absolute path, or a bucket's URL."""
    location = text.strip()
    if "://" not in location:
        return str(Path(location).absolute())
    if not _BUCKET_URL.match(location):
        raise ConfigError("The archive (DCI_ARCHIVE_URL) must be a folder or look like s3://bucket/prefix")
    return location.rstrip("/")


@cache
def open_archive(location: str) -> Archive:
    if location.startswith("s3://"):
        from dci_scrapy.store.bucket import Bucket  # botocore is slow to import

        return Archive(Bucket(location))
    return Archive(Folder(location))


def _file_name(digest: str) -> str:
    return f"{digest[:2]}/{digest}.zst"
