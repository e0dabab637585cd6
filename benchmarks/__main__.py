"""Runs every benchmark, or one, perhaps at other sizes: `python -m benchmarks crawl 1500`."""

import sys
from importlib import import_module

NAMES = (
    "crawl",
    "stories",
    "imports",
    "index",
    "queries",
    "serving",
    "crowds",
    "memory",
    "reader",
    "article",
    "documents",
    "growth",
    "interfaces",
    "feeds",
    "production",
    "many",
    "ninety_days",
)


def run(name, sizes=()):
    benchmark = import_module(f"benchmarks.{name}")
    if sizes:
        benchmark.main([int(size) for size in sizes])
    else:
        benchmark.main()


if len(sys.argv) == 1:
    for name in NAMES:
        run(name)
elif sys.argv[1] in NAMES:
    run(sys.argv[1], sys.argv[2:])
else:
    sys.exit(f"Choose one of: {', '.join(NAMES)}")
