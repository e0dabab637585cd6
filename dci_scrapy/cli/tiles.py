"""The options with which `dci report` and `dci serve` offer street tiles."""

import argparse


def add_tiles(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--tiles", metavar="URL", help="offer street tiles from this address, which has {z}, {x} and {y}")
    add("--tiles-credit", metavar="TEXT", default="© OpenStreetMap contributors", help="default: %(default)s")
