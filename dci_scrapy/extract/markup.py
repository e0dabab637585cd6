"""HTML and XML as trees and as text, within limits."""

import html
import re
from functools import cache
from typing import Any

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser, LexborNode

from dci_scrapy.extract.html_limits.screening import check_html
from dci_scrapy.extract.walk import lay_out
from dci_scrapy.model.errors import Unreadable

_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z0-9]{2,32});")


def parse_html(source: str) -> LexborHTMLParser:
    check_html(source)
    return LexborHTMLParser(source, options=LexborDocumentOptions.WO_EVENTS)  # events make a long <select> quadratic


def unescape(text: str) -> str:
    """Whole entities only: `?a=1&copy=2` stays as it is, and so does a number too long to be a character."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def text_of(top: LexborNode) -> str:
    """What a visitor sees inside an element, one line a block."""
    return lay_out(top).text


def _lines(marked: str) -> str:
    """The parser lets no NUL into a text, so NUL can mark where blocks meet."""
    return "\n".join(filter(None, map(str.strip, " ".join(marked.split()).split("\0"))))


def parse_xml(body: bytes) -> Any:
    """The root element. Entities are not expanded, and nothing outside the document is read."""
    from lxml import etree

    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(body.removeprefix(b"\xef\xbb\xbf").lstrip(), parser)
    except etree.XMLSyntaxError as error:
        code = "too_deep" if "depth" in error.msg else "invalid_xml"
        if b"<!ENTITY" in body:
            code = "xml_entities"
        raise Unreadable(code, f"Bad XML: {error.msg}") from None
    if b"<!DOCTYPE" in body and next(root.iter(etree.Entity), None) is not None:
        raise Unreadable("xml_entities", "The XML uses entities of its own, which are not expanded")
    return root


def xml_text(element: Any) -> str:
    return _lines("\0".join(element.itertext()))


@cache
def xml_selector(selector: str) -> Any:
    """A CSS selector as a function of an element. It ignores namespaces, so `lat` finds `geo:lat`."""
    from cssselect import GenericTranslator
    from lxml import etree

    class ByLocalName(GenericTranslator):
        def xpath_element(self, selector: Any) -> Any:
            name = selector.element and self.xpath_literal(selector.element.rpartition(":")[2])
            return self.xpathexpr_cls(element="*", condition=f"local-name() = {name}" if name else "")

    return etree.XPath(ByLocalName().css_to_xpath(selector))
