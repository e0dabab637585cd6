"""Runs every benchmark, or one: `python -m benchmarks crawl 1500`."""

import sys
from importlib import import_module

NAMES = ("crawl", "index", "many", "ninety_days", "reader", "article", "feeds", "production")

name, *sizes = sys.argv[1:] or [None]
if name not in (None, *NAMES):
    sys.exit(f"Choose one of: {', '.join(NAMES)}")
for each in [name] if name else NAMES:
    import_module(f"benchmarks.{each}").main(*([[int(size) for size in sizes]] if sizes else []))
