"""Quick counts that clear an ordinary page for parsing. Only a page in doubt is followed tag by tag."""

import re

from dci_scrapy.extract.html_limits.formatting import FORMATTING, weight
from dci_scrapy.extract.html_limits.nesting import ATTRIBUTES, MAX_HTML_DEPTH, TAG, check_nesting, is_crowded
from dci_scrapy.model.errors import Unreadable

MAX_HTML_TAGS = 1_000_000

_LARGE_PAGE = 2**20
_LIGHT_FORMATTING = 150
_LONG_TAG = 16_384
# The parser keeps only one link open, and three of each tag that has no attributes.
_NAMES = sorted(FORMATTING - {"a"})
_INITIALS = "".join(sorted({letter for name in _NAMES for letter in (name[0], name[0].upper())}))
_FORMATTING_TAG = re.compile(
    rf"<(?=[{_INITIALS}])(?i:({'|'.join(_NAMES)})[\s/]({ATTRIBUTES})(>[^<]*+</\1>)?)",
    re.ASCII,
)


def check_html(source: str) -> None:
    tags = source.count("<")
    if tags > MAX_HTML_TAGS:
        raise Unreadable("too_many_tags", f"The HTML has more than {MAX_HTML_TAGS:,} tags")
    if (
        len(source) > _LARGE_PAGE
        or (tags > MAX_HTML_DEPTH and tags - source.count("</") > MAX_HTML_DEPTH)
        or _leaves_formatting_open(source)
        or _has_heavy_tag(source)
    ):
        check_nesting(source)


def _leaves_formatting_open(source: str) -> bool:
    unclosed = (attributes for _, attributes, closed in _FORMATTING_TAG.findall(source) if not closed)
    return sum(map(weight, unclosed)) > _LIGHT_FORMATTING


def _has_heavy_tag(source: str) -> bool:
    """A long tag must cross one of these evenly spaced offsets."""
    searched = 0
    for offset in range(_LONG_TAG, len(source), _LONG_TAG):
        start = source.rfind("<", searched, offset)
        tag = TAG.match(source, start) if start >= 0 else None
        searched = max(searched, offset, tag.end() if tag else 0)
        if tag and len(tag["rest"]) > _LONG_TAG and (tag["name"].lower() in FORMATTING or is_crowded(tag["rest"])):
            return True
    return False
