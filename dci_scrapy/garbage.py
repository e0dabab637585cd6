"""Spares the garbage collector work that frees nothing."""

import atexit
import gc


def collect_less() -> None:
    """Imports and tracked documents live to the end, yet by default they are walked again and again, and at exit."""
    gc.set_threshold(50_000, 10, 20)
    atexit.register(gc.freeze)
