"""The word lists in `data/`, and the means to match them."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

# Letters that Unicode does not decompose into a plain one and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "&": " and "}
    | dict.fromkeys([*".'’‘ʻʼ`", *map(chr, range(0x300, 0x370))], "")
)
_LONGEST_REMEMBERED = 200  # characters
_WORD = re.compile(r"[^\W_]+")


def read_data(name: str) -> bytes:
    return (files(__package__) / "data" / name).read_bytes()


@cache
def vocabulary(name: str) -> dict[str, Any]:
    return tomllib.loads(read_data(f"{name}.toml").decode())


def phrases(listed: str) -> list[str]:
    """Split a comma-separated list."""
    return [entry.strip() for entry in listed.split(",") if entry.strip()]


def meanings(table: dict[str, str]) -> dict[str, str]:
    """Turns {meaning: "phrase, phrase"} into {phrase: meaning}."""
    return {phrase: meaning for meaning, listed in table.items() for phrase in phrases(listed)}


def any_of(choices: Iterable[str]) -> str:
    """Build a pattern for the longest of the choices that fits."""
    return "(?:" + "|".join(re.escape(choice) for choice in sorted(choices, key=lambda c: (-len(c), c))) + ")"


def fold(text: str) -> str:
    """Drop case, accents and punctuation: `Île-de-France` gives `ile de france`, and `U.S.` gives `us`."""
    if text.isascii() and text.isalnum():
        return text.lower()
    return _fold_words(text) if len(text) <= _LONGEST_REMEMBERED else _fold_words.__wrapped__(text)


@lru_cache(maxsize=8192)  # reading one address folds each of its parts many times
def _fold_words(text: str) -> str:
    return " ".join(_WORD.findall(unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)))
