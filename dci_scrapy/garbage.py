"""Spares the garbage collector work that frees nothing."""

import atexit
import gc
from contextlib import suppress

_NEW_OBJECTS_AT_START = 500_000  # more than all imports make
_NEW_OBJECTS = 50_000  # between two collections


def collect_less() -> None:
    """Makes collections rare, and the first one late. Only a process that DCI started may call this.

    Modules and documents' states live to the end, yet by default each collection walks them.
    """
    gc.set_threshold(_NEW_OBJECTS_AT_START, 10, 20)
    if _end_start_up not in gc.callbacks:
        gc.callbacks.append(_end_start_up)
    atexit.register(gc.freeze)


def keep_start_up() -> None:
    """Spares all that exists now from every collection, if `collect_less` has put off the first."""
    if gc.get_threshold()[0] == _NEW_OBJECTS_AT_START:
        gc.freeze()
        _end_start_up()


def _end_start_up(*_about_collection: object) -> None:
    gc.set_threshold(_NEW_OBJECTS)


def release_memory() -> None:
    """Gives the system back what a large job has freed, where the C library would keep it."""
    import ctypes  # only a large job needs it

    gc.collect()
    with suppress(AttributeError, OSError):  # only glibc has it
        ctypes.CDLL(None).malloc_trim(0)
