"""What the archive needs of the place that holds its files, and a local folder as that place."""

import os
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, Protocol

from dci_scrapy.model.errors import StoreError


class StoredFile(NamedTuple):
    """One file of a listing. Its name has the form `folder/file`."""

    name: str
    size: int
    written_at: datetime


class Storage(Protocol):
    """Holds files by name. Each method raises StoreError if the place itself fails."""

    def write(self, name: str, data: bytes) -> None: ...

    def read(self, name: str) -> bytes | None: ...

    def delete(self, name: str) -> None: ...

    def present(self, names: Collection[str]) -> set[str]:
        """Returns the names whose file exists and is not empty."""

    def files(self, folder: str = "") -> Iterator[StoredFile]:
        """Lists one folder, given with its final slash, or else all."""


class Folder:
    """Storage on this machine."""

    def __init__(self, root: str) -> None:
        self.root = root

    def write(self, name: str, data: bytes) -> None:
        """Writes a draft and renames it, so that a reader never sees half a file."""
        path = Path(self.root, name)
        draft = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
        with self._as_store_error():
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(data)
                draft.replace(path)
            except OSError:
                draft.unlink(missing_ok=True)
                raise

    def read(self, name: str) -> bytes | None:
        with self._as_store_error():
            try:
                return Path(self.root, name).read_bytes()
            except FileNotFoundError:
                return None

    def delete(self, name: str) -> None:
        with self._as_store_error():
            Path(self.root, name).unlink(missing_ok=True)

    def present(self, names: Collection[str]) -> set[str]:
        found = set()
        with self._as_store_error():
            for name in names:
                with suppress(FileNotFoundError):
                    if os.path.getsize(f"{self.root}/{name}") > 0:
                        found.add(name)
        return found

    def files(self, folder: str = "") -> Iterator[StoredFile]:
        pattern = f"{folder}*" if folder else "*/*"
        with self._as_store_error():
            for path in Path(self.root).glob(pattern):
                try:
                    stat = path.stat()
                except FileNotFoundError:  # a draft that has just been renamed
                    continue
                written_at = datetime.fromtimestamp(stat.st_mtime, UTC)
                yield StoredFile(f"{path.parent.name}/{path.name}", stat.st_size, written_at)

    @contextmanager
    def _as_store_error(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StoreError(f"The archive {self.root} failed: {error.strerror}") from None
