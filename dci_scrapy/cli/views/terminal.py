"""Printing for people and for scripts. Scraped text is never markup or a control sequence."""

import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any

import orjson
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def console(*, stderr: bool = False) -> Console:
    piped = not (sys.stderr if stderr else sys.stdout).isatty()
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, width=160 if piped else None)


def plain(value: object, style: str = "") -> Text:
    if isinstance(value, Text):
        return value
    if isinstance(value, float):
        value = f"{value:.10g}"
    return Text("" if value is None else _CONTROL.sub("�", str(value)), style=style)


def table(columns: Sequence[str], rows: Iterable[Sequence[object]], title: str | None = None) -> Table:
    made = Table(box=box.SIMPLE_HEAD, title=title and plain(title, "bold"), title_justify="left", pad_edge=False)
    for column in columns:
        made.add_column(column, overflow="fold")
    for row in rows:
        made.add_row(*map(plain, row))
    return made


def print_json_lines(rows: Iterable[Any]) -> None:
    for row in rows:
        sys.stdout.buffer.write(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z))
