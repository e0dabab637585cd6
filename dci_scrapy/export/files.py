"""Writing a file so that a failure leaves the old one as it was."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from dci_scrapy.model.errors import ConfigError, DciError


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Opens a draft beside the file, which takes its place only if all goes well."""
    if path.is_dir():
        raise ConfigError(f"{path} is a folder; name a file")
    try:
        if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
            with path.open("wb") as stream:
                yield stream
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".dci-{os.getpid()}.part")
        try:
            with draft.open("wb") as stream:
                if target.exists():
                    shutil.copymode(target, draft)
                yield stream
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise DciError(f"Cannot write {path}: {error.strerror or error}") from error
