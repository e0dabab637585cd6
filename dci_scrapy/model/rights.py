"""What may be kept of a source's words, whatever its parser emitted."""

import re
from collections.abc import Iterator
from typing import Any

from dci_scrapy.model.record import Record

SUMMARY_MAX = 400
TITLE_MAX = 300
FACT_MAX = 120  # longer text from a publisher is prose, whichever field it is in
FACTS_TOTAL_MAX = 1000  # of one list or map
NEWS_QUOTE_MAX = 120

_ALWAYS_PROSE = ("text", "description")
_MAY_BE_LONG = ("summary", "url", "website")
_FIGURE = re.compile(r"\d[\d.,]*")


def restrict_to_facts(record: Record) -> Iterator[str]:
    """Leave a publisher's title, date, link, facts and short summary. Yield the name of each field removed."""
    for name, claim in list(record.claims.items()):
        if name == "title":
            claim = claim._replace(value=shorten(claim.value, TITLE_MAX))
        elif name in _ALWAYS_PROSE or (name not in _MAY_BE_LONG and _is_prose(claim.value)):
            del record.claims[name]
            yield name
            continue
        record.claims[name] = claim._replace(quote=few_words(claim.quote, claim.value))
    record.relations = [relation._replace(quote=few_words(relation.quote, "")) for relation in record.relations]


def shorten(text: str, limit: int) -> str:
    """Cut a text at a word's end, and mark the cut."""
    if len(text) <= limit:
        return text
    return (text[:limit].rpartition(" ")[0] or text[: limit - 1]).rstrip(",;:") + "…"


def few_words(quote: str, value: Any) -> str:
    """Cut a quote to the whole words that lie nearest to the value."""
    if len(quote) <= NEWS_QUOTE_MAX:
        return quote
    start = max(0, _position(quote, value) - NEWS_QUOTE_MAX // 3)
    words = quote[start : start + NEWS_QUOTE_MAX].split(" ")
    whole = words[1:] if start else words  # the cuts may fall inside words
    if start + NEWS_QUOTE_MAX < len(quote):
        whole = whole[:-1]
    return " ".join(whole or words)


def _position(quote: str, value: Any) -> int:
    if isinstance(value, dict):
        value = value.get("amount", "")
    if isinstance(value, int | float):  # 1200 may be written as 1.2 GW: compare the digits that matter
        figures = list(_FIGURE.finditer(quote))
        same = [figure for figure in figures if _digits(figure[0]) == _digits(f"{value:f}")]
        return next((figure.start() for figure in same or figures), 0)
    return quote.lower().find(str(value).lower().replace("_", " ")[:20])


def _digits(figure: str) -> str:
    return figure.replace(",", "").replace(".", "").strip("0")


def _is_prose(value: Any) -> bool:
    lengths = [len(text) for text in _texts(value)]
    return max(lengths, default=0) > FACT_MAX or sum(lengths) > FACTS_TOTAL_MAX


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _texts([*value, *value.values()])
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item)
