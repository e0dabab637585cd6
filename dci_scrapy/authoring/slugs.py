"""Regexes for the last segment of a path, where a folder's pages are not all alike."""

from collections.abc import Iterator

from dci_scrapy.authoring import words
from dci_scrapy.authoring.shapes import escape, one_of
from dci_scrapy.authoring.site import Entry
from dci_scrapy.config.expressions import matches_any

_CODE = r"[a-z]{2,4}-?\d{1,2}"
_ENOUGH_TO_TRUST_NAMES = 5


def shared_form(entries: list[Entry], sites: list[Entry]) -> str | None:
    """What the names of site pages have in common, and no other page's name has."""
    others = [each for each in entries if each not in sites and (each.was_read or words.promise(each.slug) < 0)]
    for form in _forms(sites[0].slug) if len(sites) > 1 else ():
        if all(_fits(form, entry) for entry in sites) and not any(_fits(form, entry) for entry in others):
            return form
    return None


def each_by_name(entries: list[Entry], sites: list[Entry]) -> str:
    """Unread pages named like a site come too, if every such page that was read proved to be one."""
    hopeful = [entry for entry in entries if _is_named_like_a_site(entry.slug)]
    proven = [entry in sites for entry in hopeful if entry.was_read]
    is_trusted = len(proven) >= _ENOUGH_TO_TRUST_NAMES and all(proven)
    return one_of(entry.slug for entry in sites + [each for each in hopeful if is_trusted and not each.sample])


def translations(entries: list[Entry]) -> Iterator[str]:
    """Such as /madrid-es beside /madrid. But /wilmington-de is in Delaware."""
    slugs = {entry.slug for entry in entries}
    by_ending: dict[str, list[str]] = {}
    for slug in sorted(slugs):
        if ending := words.LANGUAGE_SUFFIX.search(slug):
            by_ending.setdefault(ending[0], []).append(slug)
    for suffix, suffixed in by_ending.items():
        if copies := [slug for slug in suffixed if slug.removesuffix(suffix) in slugs]:
            yield f"[^/?]+{suffix}" if len(copies) == len(suffixed) > 1 else one_of(copies)


def _forms(slug: str) -> list[str]:
    """The narrowest first."""
    parts = slug.split("-")
    endings = [f"[^/?]+-{escape('-'.join(parts[cut:]))}" for cut in range(1, len(parts))]
    beginnings = [f"{escape('-'.join(parts[:cut]))}-[^/?]+" for cut in range(len(parts) - 1, 0, -1)]
    return [*filter(words.SITE_WORD.search, endings + beginnings), _CODE, f"{_CODE}-[^/?]+", f"[^/?]+-{_CODE}"]


def _fits(form: str, entry: Entry) -> bool:
    return matches_any([f"^{form}$"], entry.slug)


def _is_named_like_a_site(slug: str) -> bool:
    return words.promise(slug) > 0 and bool(words.SITE_CODE.search(slug) or words.names_a_place(slug))
