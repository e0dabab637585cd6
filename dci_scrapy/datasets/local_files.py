"""The files on this machine that a connector's globs name. Nothing else in a run reads a local path."""

import glob
import os
from itertools import takewhile
from pathlib import Path
from urllib.parse import quote, unquote

from dci_scrapy.model.errors import Unreadable

MAX_FILE_BYTES = 128 * 2**20

_LOCK_FILE_PREFIX = "~$"  # Excel keeps one beside each open workbook


def files_matching(pattern: str, folder: Path) -> dict[str, Path]:
    """Return each file by its `file:` name, which is published and so does not depend on where the folder lies."""
    wanted = Path(pattern).expanduser()
    root = folder
    if wanted.is_absolute():
        root = Path(*takewhile(_is_fixed, wanted.parent.parts))
    names = sorted(glob.iglob(str(wanted), root_dir=folder, recursive=True))
    if not names and (folder / wanted).is_file():  # a name with brackets in it
        names = [str(wanted)]
    found = {}
    for name in names:
        path = folder / name
        if not path.is_dir() and not path.name.startswith(_LOCK_FILE_PREFIX):
            relative = Path(os.path.relpath(path, root)).as_posix()
            found[f"file:{quote(relative, errors='surrogateescape')}"] = path.resolve()
    if not found:
        raise Unreadable("no_files", f"{pattern} matches no file; a path is relative to the connector's YAML")
    return found


def read_local_file(locator: str, path: Path) -> bytes:
    name = unquote(locator.removeprefix("file:"))
    if not path.is_file():
        raise Unreadable("file_unreadable", f"{name} is a broken link, or no ordinary file")
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise Unreadable("too_large", f"{name} is larger than {MAX_FILE_BYTES // 2**20} MB; split it")
        return path.read_bytes()
    except OSError as error:
        raise Unreadable("file_unreadable", f"{name}: {error.strerror}") from None


def _is_fixed(part: str) -> bool:
    return not glob.has_magic(part)
