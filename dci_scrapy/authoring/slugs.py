"""Regexes for the last segment of a path, where a folder's pages are not all alike."""

from collections import defaultdict
from collections.abc import Iterator

from dci_scrapy.authoring import words
from dci_scrapy.authoring.shapes import any_of, escape
from dci_scrapy.authoring.site import Entry
from dci_scrapy.config.expressions import matches_any

_CODE = r"[a-z]{2,4}-?\d{1,2}"  # short, since it is written into the draft
_ENOUGH_TO_TRUST_NAMES = 5


def shared_form(entries: list[Entry], sites: list[Entry]) -> str | None:
    """Return what the names of site pages have in common, and no other page's name has."""
    if len(sites) < 2:
        return None
    others = [entry for entry in entries if entry not in sites and _is_judged(entry)]
    for form in _forms(sites[0].slug):
        if len(_fitting(form, sites)) == len(sites) and not _fitting(form, others):
            return form
    return None


def each_by_name(entries: list[Entry], sites: list[Entry]) -> str:
    """Name each site page. Unread pages with like names come too, if all that were read are sites."""
    likely = [entry for entry in entries if _is_named_like_a_site(entry.slug)]
    read = {entry for entry in likely if entry.was_read}
    named = list(sites)
    if len(read) >= _ENOUGH_TO_TRUST_NAMES and read <= set(sites):
        named += [entry for entry in likely if not entry.sample]
    return any_of(entry.slug for entry in named)


def translations(entries: list[Entry]) -> Iterator[str]:
    """Yield regexes for copies such as /madrid-es beside /madrid. But /wilmington-de is in Delaware."""
    slugs = {entry.slug for entry in entries}
    by_suffix = defaultdict(list)
    for slug in sorted(slugs):
        suffix = words.LANGUAGE_SUFFIX.search(slug)
        if suffix:
            by_suffix[suffix[0]].append(slug)
    for ending, suffixed in by_suffix.items():
        copies = [slug for slug in suffixed if slug.removesuffix(ending) in slugs]
        if len(copies) == len(suffixed) > 1:
            yield f"[^/?]+{ending}"
        elif copies:
            yield any_of(copies)


def _forms(slug: str) -> list[str]:
    """Return the patterns that a slug may be one case of, the narrowest first."""
    parts = slug.split("-")
    endings = []
    beginnings: list[str] = []
    for cut in range(1, len(parts)):
        endings.append("[^/?]+-" + escape("-".join(parts[cut:])))
        beginnings.insert(0, escape("-".join(parts[:cut])) + "-[^/?]+")
    with_site_word = filter(words.SITE_WORD.search, endings + beginnings)
    return [*with_site_word, _CODE, f"{_CODE}-[^/?]+", f"[^/?]+-{_CODE}"]


def _fitting(form: str, entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if matches_any([f"^{form}$"], entry.slug)]


def _is_judged(entry: Entry) -> bool:
    return entry.was_read or words.site_likelihood(entry.slug) < 0


def _is_named_like_a_site(slug: str) -> bool:
    return words.site_likelihood(slug) > 0 and words.names_one_site(slug)
