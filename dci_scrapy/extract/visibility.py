"""What an element's attributes say about how a visitor sees it."""

import re
from functools import cached_property, lru_cache
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

Attributes = dict[str, str | None]

LANDMARK_TAGS = {
    "nav": "menu",
    "header": "header",
    "footer": "footer",
    "aside": "aside",
    "form": "form",
    "dialog": "dialog",
}
LANDMARK_ROLES = {
    "navigation": "menu",
    "menu": "menu",
    "menubar": "menu",
    "banner": "header",
    "contentinfo": "footer",
    "complementary": "aside",
    "dialog": "dialog",
    "alertdialog": "dialog",
}

_LONGEST_NAMES = 600
_PREFIX = r"(?:(?:site|page|main|global|primary|top|mobile|elementor-location)[-_]{1,2})?"
_LANDMARK_NAMES = re.compile(
    rf"(?:^|\s){_PREFIX}(?:(?P<footer>footer|colophon)"
    r"|(?P<menu>navbar|nav|navigation|menu|mega-?menu|sub-?menu|breadcrumbs?|w-nav)"
    r"|(?P<dialog>cookie[\w-]*|onetrust[\w-]*|cmplz-cookiebanner|cky-consent[\w-]*))(?:\s|$)"
)
_HIDING_CLASSES = frozenset({"hidden", "hide", "d-none", "is-hidden", "u-hidden", "uk-hidden", "w-hidden", "invisible"})
_FOR_SCREEN_READERS = frozenset({"sr-only", "visually-hidden", "screen-reader-text", "w-sr-only"})
# Webflow sets these when a condition fails. No click shows such an element.
_NEVER_SHOWN_CLASSES = frozenset({"w-condition-invisible", "w-dyn-bind-empty", "w-dyn-hide"})
_HIDDEN_ON_EVERY_SCREEN = frozenset(f"elementor-hidden-{size}" for size in ("desktop", "tablet"))
_STRUCK_CLASSES = frozenset({"line-through", "strikethrough", "strike", "text-decoration-line-through"})
_SHOWN_ON_SOME_SCREENS = re.compile(
    r"\bd-(?:sm|md|lg|xl|xxl)-(?!none)|:(?:block|flex|grid|inline|table|contents)|\bshow-for|\bvisible-"
)
_PANEL_NAMES = re.compile(
    r"(?<![a-z])tabs?(?![a-z])|tab-?(?:pane|content)|accordion|collaps|panel|toggle|modal|popup|slide"
    r"|carousel|dropdown|expand|drawer|read-?more|faq|info-?window|marker"
)
_PANEL_ATTRIBUTES = ("aria-labelledby", "x-show", "data-state", "data-tab", "data-tab-content")
_CONTROLS = 'a[href^="#"], a[href^="javascript"], button, option, [onclick], [aria-controls], [data-target], [data-id]'
_ID = re.compile(r"[\w-]+")
_STREAMED = re.compile(r"S:\w+|__next|app|root")  # parts that a framework shows once they have loaded
_HEADING_TAGS = ("h1", "h2", "h3", "h4", "h5")
_RAISED_NAMES = re.compile(r"footnote|superscript|(?:^|\s)(?:sup|fn|fnref|align-super)(?:\s|$)")
_HIDING_STYLE = re.compile(r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse))", re.I)
_RAISED_STYLE = re.compile(r"vertical-align\s*:\s*(?:super|top|text-top)", re.I)
_DISPLAY_RULE = re.compile(r"display\s*:\s*(none)?")
_PLAIN_SELECTOR = re.compile(r"\.([\w-]+)")
_LARGEST_STYLESHEET = 5000  # a larger one is a theme's, whose rules depend on each other and on scripts


class Look(NamedTuple):
    """What an element's classes and id say of it."""

    landmark: str
    is_hidden: bool
    is_never_shown: bool  # struck out, or hidden for good
    is_panel: bool
    is_raised: bool


@lru_cache(maxsize=8192)  # a website's pages share their class names
def look_of(names: str) -> Look:
    names = names[:_LONGEST_NAMES].lower()
    classes = set(names.split())
    landmark = _LANDMARK_NAMES.search(names)
    is_hidden = not classes.isdisjoint(_HIDING_CLASSES) and not _SHOWN_ON_SOME_SCREENS.search(names)
    is_hidden |= not classes.isdisjoint(_FOR_SCREEN_READERS) and "label" not in names and "title" not in names
    is_never_shown = not classes.isdisjoint(_NEVER_SHOWN_CLASSES | _STRUCK_CLASSES)
    if classes >= _HIDDEN_ON_EVERY_SCREEN:
        is_never_shown |= not classes.isdisjoint({"elementor-hidden-mobile", "elementor-hidden-phone"})
    return Look(
        landmark=(landmark.lastgroup or "") if landmark else "",
        is_hidden=is_hidden,
        is_never_shown=is_never_shown,
        is_panel=_PANEL_NAMES.search(names) is not None,
        is_raised=_RAISED_NAMES.search(names) is not None,
    )


@lru_cache(maxsize=8192)
def says_nothing(classes: str, hidden_classes: frozenset[str]) -> bool:
    """Tell whether a class attribute leaves its element as it would be without it."""
    return not any(look_of(classes)) and hidden_classes.isdisjoint(classes.split())


@lru_cache(maxsize=256)
def style_hides(style: str) -> bool:
    return _HIDING_STYLE.search(style) is not None


@lru_cache(maxsize=256)
def style_raises(style: str) -> bool:
    return _RAISED_STYLE.search(style) is not None


class Targets:
    """The ids that a page's links and buttons point to, found when first asked for."""

    def __init__(self, tree: LexborHTMLParser | LexborNode) -> None:
        self._tree = tree

    def include(self, element_id: str) -> bool:
        return element_id in self._ids

    @cached_property
    def _ids(self) -> set[str]:
        ids = set()
        for control in self._tree.css(_CONTROLS):
            for name, value in control.attributes.items():
                if value and name not in ("class", "id", "style"):
                    ids.update(_ID.findall(value[:_LONGEST_NAMES]))
        return ids


def can_be_opened(node: LexborNode, attributes: Attributes, names: str, parent_names: str, targets: "Targets") -> bool:
    """Tell whether a hidden element is a tab, an accordion or the like, which a click or a script shows."""
    if attributes.get("role") in ("tabpanel", "region", "dialog") or attributes.get("hidden") == "until-found":
        return True
    if node.tag == "h1":  # a page's name, kept for screen readers and search engines
        return True
    if node.tag in ("span", "p", "li", "b", "strong", "em", "small", "a"):
        return False
    if look_of(names).is_panel or any(name in attributes for name in _PANEL_ATTRIBUTES):
        return True
    first = next(node.iter(), None)
    if first is None:
        return False
    if look_of(parent_names).is_panel or node.tag == "main":  # a page that fades in is hidden whole
        return True
    own_id = attributes.get("id")
    if own_id and (first.tag in _HEADING_TAGS or _STREAMED.fullmatch(own_id) or targets.include(own_id)):
        return True
    return node.parent is not None and node.parent.tag == "body" and node.css_first("h1") is not None


def classes_hidden_by_styles(tree: LexborHTMLParser) -> frozenset[str]:
    """Find the classes that the page's own small stylesheets hide, and that no other rule shows."""
    hidden: set[str] = set()
    shown: set[str] = set()
    for sheet in tree.tags("style"):
        rules = sheet.text()
        if len(rules) > _LARGEST_STYLESHEET or "display" not in rules:
            continue
        if sheet.attributes.get("media") == "print" or (sheet.parent and sheet.parent.tag == "noscript"):
            continue
        open_groups = 0  # such as @media
        for rule in rules.split("}"):
            *groups, declarations = rule.split("{")
            open_groups += len(groups) - 1
            display = _DISPLAY_RULE.search(declarations)
            if not groups or not display:
                continue
            if not display[1]:
                shown.update(_PLAIN_SELECTOR.findall(groups[-1]))
            elif not open_groups:
                selectors = [_PLAIN_SELECTOR.fullmatch(part.strip()) for part in groups[-1].split(",")]
                hidden.update(selector[1] for selector in selectors if selector)
    return frozenset(hidden - shown)
