"""JSON as people edit it."""

import re

_STRING = r'("(?:[^"\\\n]|\\.)*+"?)'
_COMMENT = re.compile(rf"{_STRING}|//[^\n]*|/\*(?:.*?\*/|.*)", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"{_STRING}|,(?=\s*+(?:[}}\]]|\Z))")


def strict_json(text: str) -> str:
    """Without comments and trailing commas. Every line keeps its number."""
    text = _COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    return _TRAILING_COMMA.sub(r"\1", text)
