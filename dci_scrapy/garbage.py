"""Spares the garbage collector work that frees nothing."""

import atexit
import gc
from contextlib import suppress


def collect_less() -> None:
    """Makes collections rare. Only a process that DCI started may call this.

    Modules and documents' states live to the end, yet by default each collection walks them.
    """
    gc.set_threshold(50_000, 10, 20)
    atexit.register(gc.freeze)


def release_memory() -> None:
    """Gives the system back what a large job has freed, where the C library would keep it."""
    import ctypes  # only a large job needs it

    gc.collect()
    with suppress(AttributeError, OSError):  # only glibc has it
        ctypes.CDLL(None).malloc_trim(0)
