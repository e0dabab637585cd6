"""A single cell: its text, and whether it says anything."""

import re
from typing import Any

import orjson

from dci_scrapy.extract.markup import parse_html, text_of
from dci_scrapy.extract.tables.table import is_empty

# A bare "ND" is North Dakota, so only "n/d" and "n.d." are here.
_PLACEHOLDER = re.compile(
    r"[-–—?.\s*]+|na|n/[ad]\.?|n\.[acd]\.|k\. ?a\.|nan|<?null>?|none|nil|tb[acd]|#[a-z/0]+[!?]|#n/a"
    r"|(?:unknown|undisclosed|unspecified|unclear|unbekannt|inconnue?|desconocido)(?:\.| ?\(.*\))?"
    r"|not (?:known|available|applicable|disclosed|specified|stated|reported|provided|listed|public)"
    r"|no data|keine angaben?|to be (?:determined|confirmed|announced)",
    re.IGNORECASE,
)
_LONGEST_PLACEHOLDER = 100
_MARKUP = re.compile(r"</[a-z]+>|<br ?/?>|&(?:amp|nbsp|quot|#\d+);", re.IGNORECASE)
_FULL_WIDTH_OFFSET = 0xFEE0
_FULL_WIDTH = {code: code - _FULL_WIDTH_OFFSET for code in range(ord("！"), ord("～") + 1)}
_TO_ASCII = _FULL_WIDTH | {ord("−"): ord("-")}


class Ambiguous(Exception):
    """A cell could be read in two ways. The message says how to settle it."""


def is_placeholder(cell: Any) -> bool:
    """Whether a cell is empty, or says only that the value is not known."""
    if is_empty(cell):
        return True
    if not isinstance(cell, str) or len(cell) > _LONGEST_PLACEHOLDER:
        return False
    return _PLACEHOLDER.fullmatch(cell) is not None


def cell_text(cell: Any) -> str:
    if isinstance(cell, str):
        return cell
    if cell is None:
        return ""
    if isinstance(cell, list) and all(isinstance(item, str) for item in cell):
        return ", ".join(cell)
    return orjson.dumps(cell).decode()


def narrow(text: str) -> str:
    """Return the text with ASCII in place of full-width characters and the typographic minus."""
    return text.translate(_TO_ASCII)


def unwrapped(cell: Any) -> Any:
    """Return the one item of a list, and text without the HTML that a map or a blog leaves in it.

    HTML with links stays, since its addresses may be what is wanted.
    """
    if isinstance(cell, list) and len(cell) == 1:
        cell = cell[0]
    if not isinstance(cell, str) or "href" in cell or not _MARKUP.search(cell):
        return cell
    body = parse_html(cell).body
    return text_of(body) if body else ""
