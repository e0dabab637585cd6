"""JSON as people edit it, with comments and trailing commas."""

import re

# Each pattern matches a whole string first, so that nothing inside one is touched.
_STRING = r'(?P<string>"(?:[^"\\\n]|\\.)*+"?)'
_STRING_OR_COMMENT = re.compile(rf"{_STRING}|//[^\n]*|/\*(?:.*?\*/|.*)", re.DOTALL)
_STRING_OR_TRAILING_COMMA = re.compile(rf"{_STRING}|,(?=\s*+(?:[}}\]]|\Z))")


def strict_json(text: str) -> str:
    """Removes comments and trailing commas. Every line keeps its number."""
    text = _STRING_OR_COMMENT.sub(_without_comment, text)
    return _STRING_OR_TRAILING_COMMA.sub(r"\g<string>", text)


def _without_comment(match: re.Match[str]) -> str:
    if match["string"]:
        return match["string"]
    return "\n" * match[0].count("\n")
