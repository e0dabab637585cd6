"""Follows a page's tags as the HTML parser would, and refuses those that would cost it more than linear work."""

import re
from collections import defaultdict

from dci_scrapy.extract.html_limits.formatting import FORMATTING, OpenFormatting
from dci_scrapy.model.errors import Unreadable

MAX_HTML_DEPTH = 5000
MAX_ATTRIBUTES = 10_000  # of one tag

BLOCKS = frozenset(
    "address article aside blockquote body br button caption center dd details dialog div dl dt fieldset figcaption "  # noqa: SIM905
    "figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr label legend li main menu nav ol option p pre section "
    "summary table tbody td tfoot th thead tr ul".split()
)
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "track", "wbr"}
_ALIKE = {"dt": "dd", "th": "td"}  # either one ends the other
_END_OPTIONAL = {"p", "li", "dd", "td", "tr"}
_TABLE_PARTS = {"tbody", "thead", "tfoot", "tr", "td", "caption"}
_FENCES = {"table", "object", "marquee", "applet", "template"}  # an end tag closes nothing outside the nearest
_FAMILIES = {" fence": _FENCES, " container": (BLOCKS - {"p", "option"}) | _FENCES, " block": BLOCKS}
_CELLS = {"td", "caption"}  # formatting neither enters nor leaves one

ATTRIBUTES = r"""(?:[^>=]++|=\s*+(?:"[^"]*+"?|'[^']*+'?|[^\s>]*+))*+"""
_ONE_ATTRIBUTE = r"""[\s/]*+[^\s/][^\s/=]*+(?:\s*+=\s*+(?:"[^"]*+"?|'[^']*+'?|\S*+))?+"""
_CROWDED = re.compile(rf"(?:{_ONE_ATTRIBUTE}){{{MAX_ATTRIBUTES + 1}}}+", re.ASCII)
_COMMENT = r"<!--(?:-?>|.*?--!?>|.*)"
_RAW_NAME = r"(?P<raw>script|style|textarea|title|xmp|iframe|noembed|noframes)(?=[\s>])"
_RAW_TEXT = r"(?:.*?</(?P=raw)\s*+>?|.*)"
_FLAGS = re.IGNORECASE | re.DOTALL | re.ASCII
TAG = re.compile(rf"<(?P<end>/?)(?P<name>[a-z][^\s/>]*+)(?P<rest>{ATTRIBUTES})", _FLAGS)
_TOKEN = re.compile(rf"{_COMMENT}|(?:(?=<{_RAW_NAME}))?{TAG.pattern}>?(?(raw){_RAW_TEXT})", _FLAGS)


def check_nesting(source: str) -> None:
    elements = _OpenElements()
    for raw, end, written, attributes in map(re.Match.groups, _TOKEN.finditer(source)):
        if written is None:
            continue
        if is_crowded(attributes):
            raise Unreadable("too_many_attributes", f"An HTML tag has more than {MAX_ATTRIBUTES:,} attributes")
        name = written.lower()
        if end:
            elements.end(_ALIKE.get(name, name))
        elif not raw and name not in _VOID:
            elements.start(_ALIKE.get(name, name), attributes)


def without_tags(fragment: str) -> str:
    """For a snippet that is not worth a tree. Blocks are kept apart, and scripts go whole."""
    return _TOKEN.sub(lambda tag: " " if (tag["name"] or "").lower() in BLOCKS else "", fragment)


def is_crowded(attributes: str) -> bool:
    return len(attributes) > 2 * MAX_ATTRIBUTES and _CROWDED.match(attributes) is not None


class _OpenElements:
    """A rough copy of the parser's own stack. In doubt, an element stays open."""

    def __init__(self) -> None:
        self.stack: list[list[str]] = []  # for each element, its name and the families that it belongs to
        self.depths: defaultdict[str, list[int]] = defaultdict(list)
        self.formatting = OpenFormatting()

    def start(self, name: str, attributes: str) -> None:
        if attributes.endswith("/") and name not in BLOCKS and (name == "svg" or self.depths["svg"]):
            return
        if name in _TABLE_PARTS and not self.depths[" fence"]:  # the parser ignores it, and its end tag
            return
        if name in _END_OPTIONAL or (name == "option" and self.stack and self.stack[-1][0] == name):
            self._close(name, " fence" if name in _TABLE_PARTS else " container")
        depth = len(self.stack)
        if depth == MAX_HTML_DEPTH:
            raise Unreadable("too_deep", f"The HTML is nested more than {MAX_HTML_DEPTH:,} deep")
        if name in _CELLS:
            self.formatting.enter_cell()
        elif name not in BLOCKS:
            self.formatting.start_inline(name, attributes, depth)
        labels = [name, *(family for family, members in _FAMILIES.items() if name in members)]
        for label in labels:
            self.depths[label].append(depth)
        self.stack.append(labels)

    def end(self, name: str) -> None:
        if name in FORMATTING:
            self.formatting.end(name)
        if name in ("li", "p"):
            self._close(name, " container")
        elif name != "body":
            self._close(name, " fence" if name in BLOCKS or name in _FENCES else " block")

    def _close(self, name: str, barrier: str) -> None:
        """Closes the innermost such element, unless one of the barrier's family is open inside it."""
        depths, barriers = self.depths.get(name), self.depths[barrier]
        if not depths or (barriers and barriers[-1] > depths[-1]):
            return
        for _ in range(len(self.stack) - depths[-1]):
            labels = self.stack.pop()
            for label in labels:
                self.depths[label].pop()
            if labels[0] in _CELLS:
                self.formatting.leave_cell()
        self.formatting.carry_past(len(self.stack))
