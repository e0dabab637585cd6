"""Spares the garbage collector work that frees nothing."""

import atexit
import gc


def collect_less() -> None:
    """Makes collections rare. Only a process that DCI started may call this.

    Modules and documents' states live to the end, yet by default each collection walks them.
    """
    gc.set_threshold(50_000, 10, 20)
    atexit.register(gc.freeze)
