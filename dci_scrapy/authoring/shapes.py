"""Groups a site's URLs by the shape of their paths, and spells a shape as a regex."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import urlsplit

from dci_scrapy.authoring import words
from dci_scrapy.text.folders import SITE_FOLDER

ANY = "*"
YEAR = "YYYY"
HEADLINE = "*-*-*"  # a long slug at the top level, where blogs put their posts

_SPELLED = {ANY: "[^/?]+", YEAR: r"20\d\d", HEADLINE: words.HEADLINE}
_SPECIAL = re.compile(r"[.^$*+?()\[\]{}|\\]")
_PAGE_NUMBER = re.compile(r"p|pg|paged?|offset|start|\w+_page")
_YEAR = re.compile(_SPELLED[YEAR])


class Shape(NamedTuple):
    """What like URLs have in common, such as `/de/standorte/*`."""

    language: tuple[str, ...]  # the leading segments, up to one that names a language
    segments: tuple[str, ...]
    query: tuple[str, ...] = ()  # the names of its parameters

    def __str__(self) -> str:
        path = "/" + "/".join(self.language + self.segments)
        if not self.query:
            return path
        return path + "?" + "&".join(f"{name}=*" for name in self.query)

    @property
    def is_home(self) -> bool:
        return not self.segments and not self.query

    @property
    def is_flat(self) -> bool:
        """Whether its pages lie at the top level, and so have nothing in common."""
        return len(self.segments) <= 1 and not self.query

    @property
    def is_paging(self) -> bool:
        return "page" in self.segments or any(map(_PAGE_NUMBER.fullmatch, self.query))

    @property
    def is_news(self) -> bool:
        if HEADLINE in self.segments or YEAR in self.segments:
            return True
        return any(map(words.STORY_FOLDER.fullmatch, self.segments))

    @property
    def is_other(self) -> bool:
        """Whether it lies in a folder such as /careers/."""
        return not self.is_paging and any(map(words.OTHER_FOLDER.fullmatch, self.segments))

    @property
    def is_of_sites(self) -> bool:
        """Whether its last named folder is one such as /locations/."""
        named = [segment for segment in self.segments if segment != ANY]
        if not named or self.is_news:
            return False
        return bool(SITE_FOLDER.fullmatch(named[-1].partition(".")[0]))

    @property
    def breadth(self) -> int:
        """How much it leaves open. Of two shapes that fit one URL, the narrower is the right one."""
        return self.segments.count(ANY) + 2 * self.segments.count(HEADLINE)

    def regex(self, first: str | None, last: str | None) -> str:
        """Spell it as a regex. `first` and `last` are regexes that stand in for those segments."""
        parts = [_SPELLED.get(part, escape(part)) for part in self.segments]
        if first:
            parts[0] = first
        if last:
            parts[-1] = last
        path = "/".join(["", *map(escape, self.language), *parts])
        if not self.query:
            return f"{path}/?$"
        query = "&".join(f"{escape(name)}(=[^&]*)?" for name in self.query)
        return rf"{path}/?\?{query}$"


def shape_of(url: str) -> Shape:
    segments = segments_of(url)
    depth = _language_depth(segments)
    language = tuple(segments[:depth])
    parameters = filter(None, urlsplit(url).query.split("&"))
    query = tuple(parameter.partition("=")[0] for parameter in parameters)
    if len(segments) == depth:
        return Shape(language, (), query)
    *folders, slug = segments[depth:]
    if query:
        last = slug
    elif not folders and words.is_headline(slug):
        last = HEADLINE
    else:
        last = ANY
    return Shape(language, (*_generalised(folders), last), query)


def _language_depth(segments: list[str]) -> int:
    """Count the segments that choose a language: 1 in `/de/…`, 2 in `/ch/de/…`, 0 in `/locations/de/…`."""
    match segments:
        case [first, *_] if words.LANGUAGE.fullmatch(first):
            return 1
        case [first, second, *_] if words.LANGUAGE.fullmatch(second):
            is_a_country = len(first) <= 2 or first == "global"
            return 2 if is_a_country else 0
    return 0


def _generalised(folders: list[str]) -> Iterable[str]:
    """Keep the folders up to one such as /locations/. Those below it name regions and towns, and so vary."""
    for number, folder in enumerate(folders):
        leads_to_sites = any(map(SITE_FOLDER.fullmatch, folders[number:]))
        is_a_topic = words.OTHER_FOLDER.fullmatch(folder) or words.STORY_FOLDER.fullmatch(folder)
        if _YEAR.fullmatch(folder):
            yield YEAR
        elif leads_to_sites or is_a_topic:
            yield folder
        elif number or words.is_place(folder) or folder in words.codes_in(folder):
            yield ANY
        else:
            yield folder


def segments_of(url: str) -> list[str]:
    return list(filter(None, urlsplit(url).path.lower().split("/")))


def slug_of(url: str) -> str:
    """Return the last segment of the path, in lower case."""
    return urlsplit(url).path.lower().rstrip("/").rpartition("/")[2]


def path_of(url: str) -> str:
    """Return what follows the host."""
    parts = urlsplit(url)
    return f"{parts.path}?{parts.query}" if parts.query else parts.path


def escape(text: str) -> str:
    """Escape text for a regex. Unlike `re.escape` it leaves hyphens alone, for people to read."""
    return _SPECIAL.sub(r"\\\g<0>", text)


def any_of(texts: Iterable[str]) -> str:
    """Return a regex for just these texts."""
    choices = sorted(set(map(escape, texts)))
    return choices[0] if len(choices) == 1 else f"({'|'.join(choices)})"


def host_regex(host: str) -> str:
    """Return a regex for a URL up to the end of its host, with `www.` or without."""
    return rf"//(www\.)?{escape(host.removeprefix('www.'))}"
