"""The one walk that turns HTML into blocks of visible text."""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from selectolax.lexbor import LexborNode

from dci_scrapy.extract import visibility
from dci_scrapy.extract.blocks import TAB_ANCESTORS, TAB_CLASS, Block, Box, Cell, Embed, Layout, SetAside, has_class
from dci_scrapy.extract.html_limits.nesting import BLOCKS
from dci_scrapy.extract.touching import TAKES_POWER, runs_on
from dci_scrapy.extract.visibility import LANDMARK_ROLES, LANDMARK_TAGS, Attributes, says_nothing

UNSEEN = frozenset(
    {"script", "style", "noscript", "template", "svg", "head", "select", "textarea", "-comment"}
    | {"del", "s", "strike", "meta", "link", "source", "input", "picture", "video", "rt"}
)

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_TELLING_BLOCKS = frozenset({*_HEADINGS, *LANDMARK_TAGS, "main", "table", "tr", "td", "th"})
_LANDMARK_HOLDERS = frozenset({*LANDMARK_TAGS, "div", "ul", "ol", "section"})
_MOST_LANDMARKS = 50  # tried on one page, since nested ones would each be searched whole
_MOST_REMEMBERED = 1000  # texts of landmarks
_LONGEST_REMEMBERED = 20_000  # characters
_SEAM = "\0"  # between two inline elements; the parser lets no NUL into a text
_WIDEST_SPAN = 50  # columns or rows of one cell
_LONGEST_MARK = 12
_LONGEST_SPAN = 3  # digits
_MARK_WRAPPERS = 3  # elements around a footnote mark, as in <sup><a><span>1
_RECENT_PIECES = 3  # in which a unit before a raised digit is sought
_LONGEST_UNIT = 8  # characters
_WORDS_BEHIND = 40  # characters
_MAP_LINK = re.compile(r"maps?\b|waze|^geo:")
_COORDINATE_ATTRIBUTES = frozenset({"data-lat", "data-latitude", "data-latlng", "data-coordinates"})
_COUNTER_ATTRIBUTES = frozenset(
    f"data-{name}"
    for name in "count counter count-to countto counter-value count-end target to to-value number "  # noqa: SIM905
    "number-value end end-value value stop num val purecounter-end final-value countup".split()
)
_TELLING_ATTRIBUTES = _COORDINATE_ATTRIBUTES | _COUNTER_ATTRIBUTES | {"id", "style", "hidden", "role"}
_COUNTER_CLASS = re.compile(r"count|odometer|timer", re.I)
_COUNTER_TARGET = re.compile(r"\d[\d.,]{0,14}")
_ZERO = re.compile(r"^\s*0+(?:[.,]0+)?(?![\d.,])")
_FOOTNOTE_MARK = re.compile(r"[\[(]?(?:\d{1,2}(?: ?[,–-] ?\d{1,2})*|[a-d]|[*†‡§]+\d?)[\])]?")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]|(?<=[\\dW%])[¹²³⁴-⁹]+")
_MAY_BE_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff¹²³⁴-⁹]")  # far quicker to search for

_remembered_texts: dict[tuple[int, frozenset[str]], str] = {}  # by the hash of their markup


def lay_out(top: LexborNode, hidden_classes: frozenset[str] = frozenset()) -> Layout:
    """Read what a visitor sees inside an element. The element itself counts as visible."""
    return _Walk(hidden_classes, visibility.Targets(top.parser), _is_plain_menu).read(top)


def visible_text(top: LexborNode, hidden_classes: frozenset[str] = frozenset()) -> str:
    """The text of `lay_out`, found more quickly where headers and footers repeat as well as menus."""
    return _Walk(hidden_classes, visibility.Targets(top.parser), lambda element, box: True).read(top).text


def _is_plain_menu(element: LexborNode, box: Box) -> bool:
    """Tell a menu from a row of tabs, and from a page's content that lies in a menu's element."""
    if box.landmark != "menu" or has_class(box, TAB_CLASS, TAB_ANCESTORS):
        return False
    for inner in element.css('h1, main, [class*="tab" i], [class*="pill" i]'):
        if inner.tag in ("h1", "main") or TAB_CLASS.search(inner.attributes["class"] or ""):
            return False
    return True


def _text_of_repeated(element: LexborNode, hidden_classes: frozenset[str]) -> str:
    """Read an element that a website's pages share, once for all of them."""
    key = (hash(element.html), hidden_classes)
    text = _remembered_texts.get(key)
    if text is None:
        text = _Walk(hidden_classes, visibility.Targets(element), None).read(element).text
        if len(_remembered_texts) >= _MOST_REMEMBERED:
            _remembered_texts.clear()
        if len(text) <= _LONGEST_REMEMBERED:
            _remembered_texts[key] = text
    return text


@lru_cache(maxsize=8192)  # a website's pages share most of their links
def _leads_to_a_map(href: str) -> bool:
    return _MAP_LINK.search(href) is not None


class _Table:
    """Gives each cell of a table its row and column."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.row = -1
        self.column = 0
        self.taken_until: dict[int, int] = {}  # by column, the last row that a taller cell covers

    def start_row(self) -> None:
        self.row += 1
        self.column = 0

    def place(self, attributes: Attributes) -> Cell:
        while self.column < _WIDEST_SPAN and self.taken_until.get(self.column, -1) >= self.row:
            self.column += 1
        cell = Cell(self.number, self.row, self.column)
        self.taken_until[self.column] = self.row + _span(attributes.get("rowspan")) - 1
        self.column += _span(attributes.get("colspan"))
        return cell


class _Walk:
    """One pass over a tree, without recursion."""

    def __init__(
        self,
        hidden_classes: frozenset[str],
        targets: visibility.Targets,
        may_set_aside: Callable[[LexborNode, Box], bool] | None,
    ) -> None:
        self.targets = targets
        self.hidden_classes = hidden_classes
        self.may_set_aside = may_set_aside
        self.landmarks_tried = 0
        self.layout = Layout()
        self.blocks = self.layout.blocks
        self.tables: list[_Table] = []  # those that are open
        self.table_count = 0
        self.shallowest = 0  # the least depth passed since the last text
        self.counter: tuple[str, Box] | None = None  # the figure that an open counter runs up to
        # The block in hand:
        self.pieces: list[str] = []
        self.first_box: Box | None = None  # around its first words
        self.last_box: Box | None = None  # around its latest words
        self.last_words = ""
        self.shared_depth = 0
        self.link = ""

    def read(self, top: LexborNode) -> Layout:
        """Visit the nodes in order. `resume` has the node after each open element."""
        tag = top.tag or ""
        root = box = Box(tag, heading=_HEADINGS.get(tag, 0))
        resume: list[LexborNode | None] = []
        node = top.first_child
        while True:
            if node is None:
                if box.parent is None:
                    break
                self._leave(box)
                node, box = resume.pop(), box.parent
                continue

            tag = node.tag or ""
            if tag == "-text":
                words = node.text_content or ""
                if not words.isspace():
                    self._write(words, box)
                elif self.pieces:
                    self.pieces.append(" ")
            elif tag not in UNSEEN:
                inner = self._enter(node, tag, box)
                if inner is not None:
                    resume.append(node.next)
                    node, box = node.first_child, inner
                    continue
            node = node.next
        self._end_block()
        root.end = len(self.blocks)
        return self.layout

    def _enter(self, node: LexborNode, tag: str, parent: Box) -> Box | None:
        """Open an element's box. Return None if its content is not to be read."""
        attributes = node.attributes
        classes = attributes.get("class") or ""
        box = Box(
            tag, parent, parent.depth + 1, 0, 0, classes,
            parent.landmark, parent.is_folded, parent.heading, parent.link, parent.cell,
        )  # fmt: skip
        is_ordinary = _TELLING_ATTRIBUTES.isdisjoint(attributes) and says_nothing(classes, self.hidden_classes)
        if not is_ordinary and not self._apply(node, attributes, box, parent):
            return None

        if tag in BLOCKS:
            if self.pieces:
                self._end_block()
            if tag in _TELLING_BLOCKS:
                self._open_block(box, attributes)
            if box.landmark != parent.landmark and box.landmark and self._set_aside(node, box):
                return None
        elif tag == "a":
            if not self._open_link(node, attributes.get("href") or "", box):
                return None
        elif tag == "iframe":
            self.layout.embeds.append(Embed(node, box, len(self.blocks)))
            return None
        elif tag == "img" or (tag == "sup" and self._is_footnote(node)):
            return None
        box.first = len(self.blocks)
        return box

    def _apply(self, node: LexborNode, attributes: Attributes, box: Box, parent: Box) -> bool:
        """Note on the box what its attributes say. Return whether a visitor can see it."""
        names = box.classes
        if "id" in attributes:
            names = f"{names} {attributes['id']}"
        look = visibility.look_of(names)
        style = attributes.get("style") or ""
        if look.is_never_shown or "line-through" in style:
            return False

        if look.is_hidden or "hidden" in attributes or self._is_styled_hidden(style, box):
            if not visibility.can_be_opened(node, attributes, names, parent.classes, self.targets):
                return False
            box.is_folded = True

        if box.tag not in BLOCKS:
            is_raised = look.is_raised or (style and visibility.style_raises(style))
            if is_raised and self._is_footnote(node):
                return False
        elif look.landmark or look.is_panel or "role" in attributes:
            role = attributes.get("role") or ""
            box.landmark = box.landmark or LANDMARK_ROLES.get(role, look.landmark)
            box.is_panel = look.is_panel or role == "tabpanel"
        if box.tag not in ("a", "iframe"):
            self._note_content(node, attributes, box)
        return True

    def _is_styled_hidden(self, style: str, box: Box) -> bool:
        """Tell whether the element's own style, or the page's style sheet, hides it."""
        if style and visibility.style_hides(style):
            return True
        return bool(self.hidden_classes) and not self.hidden_classes.isdisjoint(box.classes.split())

    def _note_content(self, node: LexborNode, attributes: Attributes, box: Box) -> None:
        """Note a map or a counter."""
        if not _COORDINATE_ATTRIBUTES.isdisjoint(attributes):
            self.layout.embeds.append(Embed(node, box, len(self.blocks)))
        elif not _COUNTER_ATTRIBUTES.isdisjoint(attributes):
            self._open_counter(attributes, box)

    def _open_link(self, node: LexborNode, href: str, box: Box) -> bool:
        """Note where a link leads. Return False if it is only a footnote mark."""
        touches_a_word = self.pieces and not self.pieces[-1][-1:].isspace()
        if touches_a_word and href.startswith("#") and self._is_footnote(node):
            return False
        if _leads_to_a_map(href):
            self.layout.embeds.append(Embed(node, box, len(self.blocks)))
        else:
            box.link = href
        return True

    def _set_aside(self, node: LexborNode, box: Box) -> bool:
        """Note a landmark, to be read on request. Return False if it has to be walked now."""
        if self.may_set_aside is None or box.tag not in _LANDMARK_HOLDERS:
            return False
        self.landmarks_tried += 1
        if self.landmarks_tried > _MOST_LANDMARKS or not self.may_set_aside(node, box):
            return False
        read = partial(_text_of_repeated, node, self.hidden_classes)
        self.layout.set_aside.append(SetAside(len(self.blocks), read))
        self.shallowest = min(self.shallowest, box.depth - 1)
        return True

    def _open_counter(self, attributes: Attributes, box: Box) -> None:
        """An animated counter shows 0, or nothing, until a script runs it up to the figure in an attribute."""
        for name, value in attributes.items():
            if name in _COUNTER_ATTRIBUTES and _COUNTER_TARGET.fullmatch(value or ""):
                self.counter = (value or "", box)

    def _open_block(self, box: Box, attributes: Attributes) -> None:
        tag = box.tag
        if tag in _HEADINGS:
            box.heading = _HEADINGS[tag]
        elif tag in LANDMARK_TAGS:
            if box.landmark in ("", "form", "header"):
                box.landmark = LANDMARK_TAGS[tag]
        elif tag == "main":
            box.landmark = ""
        elif tag == "table":
            self.table_count += 1
            self.tables.append(_Table(self.table_count))
        elif tag == "tr" and self.tables:
            self.tables[-1].start_row()
        elif tag in ("td", "th") and self.tables:
            box.cell = self.tables[-1].place(attributes)

    def _leave(self, box: Box) -> None:
        if self.counter and self.counter[1] is box:
            self._write(self._counted(""), box)
        if box.tag in BLOCKS:
            if self.pieces:
                self._end_block()
            if box.tag == "table":
                self.tables.pop()
        box.end = len(self.blocks)
        if box.depth <= self.shallowest:
            self.shallowest = box.depth - 1

    def _is_footnote(self, raised: LexborNode) -> bool:
        """Read as text, the mark would turn 36¹ MW into 361 MW."""
        inner = raised
        for _ in range(_MARK_WRAPPERS):
            child = inner.first_child
            if child is None or child.is_text_node or child.next is not None:
                break
            inner = child
        mark = "".join([child.text(deep=False) for child in inner.iter(include_text=True)]).strip()
        if len(mark) > _LONGEST_MARK or not _FOOTNOTE_MARK.fullmatch(mark):
            return False
        before = "".join(self.pieces[-_RECENT_PIECES:])[-_LONGEST_UNIT:]
        is_a_power = mark in ("2", "3") and TAKES_POWER.search(before)
        return not is_a_power

    def _counted(self, words: str) -> str:
        """The first words in a counter, with its figure in place."""
        assert self.counter is not None
        target, box = self.counter
        self.counter = None
        if _ZERO.match(words):
            return _ZERO.sub(target, words)
        if _COUNTER_CLASS.search(box.classes) and not any(map(str.isdigit, words)):
            return f"{target} {words}" if words else target
        return words

    def _write(self, words: str, box: Box) -> None:
        if self.counter:
            words = self._counted(words)
        if not words:
            return
        last_box = self.last_box
        if last_box is None:
            self.first_box, self.link = box, box.link
            self.shared_depth = self.shallowest
        else:
            if not box.link:
                self.link = ""
            is_between_elements = self.shallowest < min(last_box.depth, box.depth)
            if is_between_elements and self._is_apart(words, last_box, box):
                self.pieces.append(_SEAM)
        self.pieces.append(words)
        self.last_box, self.last_words = box, words
        self.shallowest = box.depth

    def _is_apart(self, right: str, left_box: Box, right_box: Box) -> bool:
        """Tell whether two inline elements hold separate things, as a tile's figure and label do."""
        if right_box.tag in ("sup", "sub"):
            return False
        if self.pieces[-1][-1].isspace() or right[0].isspace():
            return True
        left = self.last_words[-_WORDS_BEHIND:]
        return not runs_on(left, right, left_box, right_box)

    def _end_block(self) -> None:
        box = self.first_box
        text = "".join(self.pieces)
        self.pieces.clear()
        self.first_box = self.last_box = None
        if box is None:
            return
        if not text.isascii() and _MAY_BE_INVISIBLE.search(text):
            text = _INVISIBLE.sub("", text)
        parts: tuple[str, ...] = ()
        if _SEAM in text:
            parts = tuple(" ".join(part.split()) for part in text.split(_SEAM) if part.strip())
            text = " ".join(parts)
        else:
            text = " ".join(text.split())
        if text:
            self.blocks.append(Block(text, box, self.shared_depth, self.link, parts))


def _span(written: str | None) -> int:
    if written and written.isdecimal() and len(written) <= _LONGEST_SPAN:
        return min(max(int(written), 1), _WIDEST_SPAN)
    return 1
