"""Changes as an Atom feed."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import islice, pairwise
from typing import TYPE_CHECKING
from urllib.parse import urlencode
from uuid import NAMESPACE_URL, uuid5

from lxml import etree

from dci_scrapy.query.changes import Comparison
from dci_scrapy.query.filters import Filters
from dci_scrapy.query.index_view import IndexView, Json
from dci_scrapy.store import snapshots
from dci_scrapy.text.wording import label
from dci_scrapy.web.content.changes import change_in_words

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings

MEDIA_TYPE = "application/atom+xml"
_ATOM = "http://www.w3.org/2005/Atom"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_MOST_STEPS = 500  # snapshots compared one by one; any before them are taken together
_NEVER = datetime(1970, 1, 1, tzinfo=UTC)


def newest_first(whole: Comparison, settings: "BaseSettings", filters: Filters) -> Iterator[Json]:
    """Yields a comparison's changes snapshot by snapshot.

    Taken whole, a change to an entity that was added in the same span would be no entry of its own.
    """
    kept = [each.id for each in snapshots.history(whole.conn) if not each.pruned]
    steps = [number for number in kept if whole.start < number <= whole.end][:_MOST_STEPS]
    views = (IndexView(whole.conn, settings, number, filters.sources) for number in [*steps, whole.start])
    for later, earlier in pairwise(views):
        yield from Comparison(earlier, later, filters, known_in=[whole.earlier, whole.later]).changes()


def feed(index: IndexView, changes: Iterable[Json], filters: dict[str, list[str]], site: str, limit: int) -> bytes:
    """Returns a feed of the first changes. `site` is the address of the pages, with its final slash."""
    query = urlencode(sorted(filters.items()), doseq=True)
    watched = ", ".join(value for values in filters.values() for value in values)
    root = etree.Element(f"{{{_ATOM}}}feed", nsmap={None: _ATOM})  # type: ignore[dict-item]
    _add(root, "id", uuid5(NAMESPACE_URL, f"{site}?{query}").urn)
    _add(root, "title", f"Data Center Index: {watched or 'all changes'}")
    _add(root, "updated", (index.snapshot.created_at or _NEVER).isoformat())
    _add(_add(root, "author"), "name", "Data Center Index")
    _add(root, "rights", "; ".join(f"{each.attribution} ({each.license})" for each in index.sources.values()))
    _add(root, "link", rel="self", href=f"{site}api/changes.atom?{query}".removesuffix("?"))
    _add(root, "link", rel="alternate", href=f"{site}#changes?{query}".removesuffix("?"))
    for change in islice(changes, limit):
        _add_entry(root, change, site)
    return etree.tostring(root, xml_declaration=True, encoding="utf-8", pretty_print=True)


def _add_entry(root: etree._Element, change: Json, site: str) -> None:
    worded = change_in_words(change)
    derived = change["derived"]
    facts = [label(change["entityType"]), derived.get("company"), derived.get("town"), derived.get("country")]
    lines = [", ".join(filter(None, facts)) + "."]
    if worded["intoName"]:
        lines.append(f"Now part of {worded['intoName']}.")
    for field in worded["fields"]:
        lines.append(f"{field['label']}: {field.get('before', 'nothing')} → {field.get('after', 'nothing')}.")
    lines.append(f"Why: {worded['cause']}.")

    entry = _add(root, "entry")
    _add(entry, "id", f"urn:dci:{change['id']}:{change['snapshot']}")
    _add(entry, "title", f"{change['change'].capitalize()}: {change['name']}", type="text")
    _add(entry, "updated", change["at"].isoformat())
    _add(entry, "category", term=change["change"])
    page = "#changes" if change["change"] == "removed" else f"#explore?entity={worded['id']}"
    _add(entry, "link", rel="alternate", href=site + page)
    _add(entry, "content", "\n".join(lines), type="text")


def _add(parent: etree._Element, tag: str, text: str | None = None, **attributes: str) -> etree._Element:
    element = etree.SubElement(parent, f"{{{_ATOM}}}{tag}", attributes)
    if text:
        element.text = _NOT_XML.sub(" ", text)
    return element
