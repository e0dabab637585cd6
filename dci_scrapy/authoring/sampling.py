"""Which page or PDF of a website is most worth the next request."""

import heapq
from collections import Counter
from fractions import Fraction

from dci_scrapy.authoring import words
from dci_scrapy.authoring.shapes import ANY, segments_of, shape_of
from dci_scrapy.authoring.sheets import Sheet
from dci_scrapy.authoring.site import Entry, Group, Site

SAMPLES = 3  # of a group whose pages prove alike
SHEETS_MAX = 20

_SAMPLES_OF_A_MIXED_GROUP = 9
_SHEETS_TRIED_IN_VAIN = 6
_SURE_SHEET = 2  # the likelihood that a PDF needs once so many have been tried in vain
_SITE_SHARE_OF_A_MIXED_GROUP = 0.75
_WHOLE_LANGUAGE_SHARE = Fraction(1, 3)  # of the largest language's pages
_TRIES_A_POINT = 10  # beyond its first samples, so many requests lower a group's worth by 1
_CONSIDERED = 300  # groups, and URLs of one group
_CONSIDERED_FLAT = 3000  # URLs at the top level, where only its name speaks for a page

# What a request is worth, by what is known of the page.
_IN_A_FOLDER_OF_SITES = 6.0
_OF_NEWS = 1.5
_OF_DOWNLOADS = 1.0
_IN_AN_UNKNOWN_FOLDER = 0.5
_BESIDE_SITES = 2
_BELOW_THE_URL_GIVEN = 2
_OF_ANOTHER_SUBJECT = -1
_IN_ANOTHER_LANGUAGE = -2


def next_to_read(site: Site) -> Entry | None:
    """Return the likeliest page. Each request lowers its group's turn, so that no group takes them all."""
    language = main_language(site)
    has_sites = site.has_sites
    originals = {entry.slug for entry in site.entries if entry.shape.language == language}
    worths: dict[Entry, float] = {}
    for group in heapq.nlargest(_CONSIDERED, site.groups.values(), key=_precedence):
        is_foreign = group.shape.language != language
        if is_foreign and is_translation(group, originals):
            continue
        entry = _next_in(group)
        if entry is None or site.repeats_sites(group):
            continue
        worth = _worth(site, group, entry)
        if has_sites and worth <= 0:
            continue
        if is_foreign:
            worth += _IN_ANOTHER_LANGUAGE
        worths[entry] = worth - min(group.tried, SAMPLES) - group.tried / _TRIES_A_POINT
    return max(worths, key=worths.__getitem__, default=None)


def next_sheet(site: Site) -> Sheet | None:
    """Return the likeliest unread PDF, until enough have been read or none proves to be a data sheet."""
    read = [sheet for sheet in site.sheets.values() if sheet.sample]
    useful = sum(sheet.describes_sites for sheet in read)
    if len(read) >= SHEETS_MAX:
        return None
    least_likelihood = _SURE_SHEET if len(read) - useful >= _SHEETS_TRIED_IN_VAIN else 0
    unread = [sheet for sheet in site.sheets.values() if not sheet.sample and site.is_own_sheet(sheet)]
    best = max(unread[:_CONSIDERED], key=lambda sheet: sheet.likelihood, default=None)
    return best if best and best.likelihood >= least_likelihood else None


def main_language(site: Site) -> tuple[str, ...]:
    """Return the prefix of the URL given; else no prefix, English, or the one with most pages."""
    given = shape_of(site.start).language
    sizes: Counter[tuple[str, ...]] = Counter()
    for shape, group in site.groups.items():
        if shape.segments:
            sizes[shape.language] += len(group.entries)
    if given or not sizes:
        return given
    most = max(sizes.values())
    complete = [language for language, size in sizes.most_common() if size >= most * _WHOLE_LANGUAGE_SHARE]
    if () in complete:
        return ()
    return max(complete, key=_is_english)


def _is_english(language: tuple[str, ...]) -> bool:
    return "en" in language[-1].replace("_", "-").split("-")


def is_translation(group: Group, original_slugs: set[str]) -> bool:
    """Whether at least half of its pages are named as pages in the main language are."""
    shared = sum(entry.slug in original_slugs for entry in group.entries)
    return shared * 2 >= len(group.entries)


def _precedence(group: Group) -> tuple[bool, int]:
    return group.shape.is_of_sites or group.shape.is_flat, len(group.entries)


def _next_in(group: Group) -> Entry | None:
    """Return the group's best unread page, or None if no more of it need be read."""
    readable = len(group.samples)
    if group.tried - readable > SAMPLES + readable:  # most of its URLs are dead
        return None
    if _is_settled(group):
        return _first_unlisted(group)
    if group.shape.is_flat:
        return _next_flat(group)
    tried_folders = Counter(_folder(entry) for entry in group.visited)

    def rank(entry: Entry) -> tuple[int, int, int]:
        return len(entry.listed_by), -tried_folders[_folder(entry)], words.site_likelihood(entry.slug)

    unread = [entry for entry in group.entries[:_CONSIDERED] if not entry.sample]
    return max(unread, key=rank, default=None)


def _first_unlisted(group: Group) -> Entry | None:
    """Return one page that no sitemap lists, which shows whether links must be followed too."""
    unlisted = [entry for entry in group.entries if not entry.listed_by]
    if not unlisted or any(entry.sample for entry in unlisted):
        return None
    is_wanted = any(sample.sites or sample.sheet_labels for sample in group.samples)
    return unlisted[0] if is_wanted else None


def _next_flat(group: Group) -> Entry | None:
    """Return the unread page at the top level whose name promises most."""

    def rank(entry: Entry) -> tuple[float, int]:
        return _name_worth(entry.slug), len(entry.listed_by)

    unread = [entry for entry in group.entries[:_CONSIDERED_FLAT] if not entry.sample]
    best = max(unread, key=rank, default=None)
    return best if best and _name_worth(best.slug) >= 0 else None


def _folder(entry: Entry) -> tuple[str, ...]:
    return tuple(segments_of(entry.url)[:-1])


def _is_settled(group: Group) -> bool:
    """Whether its samples speak for the rest."""
    samples, shape = group.samples, group.shape
    sites = len(group.sites)
    if shape.is_flat and not shape.is_news:
        return False
    if shape.is_news and not sites:
        return len(samples) >= SAMPLES or any(sample.story for sample in samples)
    if 0 < sites < len(samples):
        return len(samples) >= _SAMPLES_OF_A_MIXED_GROUP and sites >= len(samples) * _SITE_SHARE_OF_A_MIXED_GROUP
    if shape.is_of_sites or shape.segments[:1] == (ANY,) or any(sample.sites for sample in samples):
        return len(samples) >= SAMPLES
    return len(samples) >= (1 if shape.is_other else 2)


def _name_worth(segment: str) -> float:
    if words.DOWNLOADS_FOLDER.fullmatch(segment.partition(".")[0]):
        return _OF_DOWNLOADS
    if not words.may_list_sites(segment):
        return _OF_ANOTHER_SUBJECT
    return max(0, words.site_likelihood(segment))


def _worth(site: Site, group: Group, entry: Entry) -> float:
    """Return what a request for this page is worth, by its URL and its group's samples."""
    shape = group.shape
    if shape.is_of_sites:
        worth = _IN_A_FOLDER_OF_SITES
    elif shape.is_news or words.STORY_FOLDER.fullmatch(entry.slug):
        worth = _OF_NEWS
    else:
        worth = max(map(_name_worth, segments_of(entry.url)), default=0)
        if not shape.is_other:
            worth *= 2
        if not shape.is_other and not shape.is_flat:
            worth += _IN_AN_UNKNOWN_FOLDER
    if not all(sample.is_a_list for sample in group.sites):
        worth += _BESIDE_SITES
    if site.start != site.home and entry.url.startswith(site.start):
        worth += _BELOW_THE_URL_GIVEN
    return worth
