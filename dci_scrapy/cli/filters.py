"""The filters as options of a command."""

import argparse
import re

from dci_scrapy.query.filters import FILTERS, Filters

_METAVARS = {
    "near": "LAT,LNG,KM",
    "bbox": "W,S,E,N",
    "min_mw": "MW",
    "snapshot": "N",
    "search": "WORDS",
    "sources": "IDS",
}


def add_filters(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        "Filters",
        "An entity must fit each filter, and any one of its values.",
    )
    for name, about in FILTERS.items():
        option = "--" + name.replace("_", "-")
        group.add_argument(
            option,
            action="append",
            metavar=_METAVARS.get(name, "NAME"),
            help=about.removeprefix(f"{_METAVARS.get(name)}: "),
        )
    # So that `--near -33.9,151.2,10` is a value, and no unknown option.
    parser._negative_number_matcher = re.compile(r"-\.?\d")


def filters_of(opts: argparse.Namespace) -> Filters:
    return Filters.of(**{name: getattr(opts, name) for name in FILTERS})
