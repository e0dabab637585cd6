"""The HTML parser copies an unclosed `<b>` into every later block, so a small page can make millions of elements."""

from dataclasses import dataclass

from dci_scrapy.model.errors import Unreadable

MAX_OPEN_FORMATTING = 200
MAX_FORMATTING_COPIES = 500_000

FORMATTING = frozenset(["a", "b", "big", "code", "em", "font", "i", "s", "small", "strike", "strong", "tt", "u"])
_ALIKE_KEPT = 3  # the parser forgets the oldest of more than this many equal tags
_CHARACTERS_A_COPY = 16  # of attributes, which at worst take as much memory as one more element


def weight(attributes: str) -> int:
    """What one copy of a tag counts as."""
    return 1 + len(attributes) // _CHARACTERS_A_COPY


@dataclass(slots=True, eq=False)
class _Tag:
    name: str
    attributes: str
    depth: float  # of the element, or of its next copy; a half lies between two other elements


class OpenFormatting:
    """A rough copy of the parser's list of active formatting elements."""

    def __init__(self) -> None:
        self._cells: list[list[_Tag]] = [[]]
        self._copies = 0

    def enter_cell(self) -> None:
        self._cells.append([])

    def leave_cell(self) -> None:
        self._cells.pop()

    def start_inline(self, name: str, attributes: str, depth: int) -> None:
        tags = self._cells[-1]
        for tag in reversed(tags):
            if tag.depth < depth:
                break
            tag.depth = depth - 0.5  # its copy is opened around this element
        if name not in FORMATTING:
            return
        alike = [tag for tag in tags if tag.name == name and (name == "a" or tag.attributes == attributes)]
        if len(alike) == (1 if name == "a" else _ALIKE_KEPT):
            tags.remove(alike[0])
        tags.append(_Tag(name, attributes, depth))
        if len(tags) > MAX_OPEN_FORMATTING:
            raise Unreadable("unclosed_formatting", f"More than {MAX_OPEN_FORMATTING} formatting tags are left open")

    def end(self, name: str) -> None:
        tags = self._cells[-1]
        for tag in reversed(tags):
            if tag.name == name:
                tags.remove(tag)
                return

    def carry_past(self, depth: int) -> None:
        """The element at this depth has closed, so the formatting that is open inside it will be copied."""
        for tag in reversed(self._cells[-1]):
            if tag.depth < depth:
                break
            tag.depth = depth
            self._copies += weight(tag.attributes)
        if self._copies > MAX_FORMATTING_COPIES:
            message = f"Formatting tags that are left open would be copied more than {MAX_FORMATTING_COPIES:,} times"
            raise Unreadable("unclosed_formatting", message)
