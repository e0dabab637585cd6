"""Chooses a page's name among its main heading, the parts of its title, a lower heading and its URL."""

import re
from urllib.parse import unquote, urlsplit

from dci_scrapy.extract.page import Page
from dci_scrapy.reading.scoring import Candidate, features_where, ranked, scorers
from dci_scrapy.reading.sites.lines import Line, find_terms
from dci_scrapy.reading.sites.names import Naming, words_of
from dci_scrapy.reading.sites.places import known_town_in
from dci_scrapy.reading.sites.regions.lower_heading import has_like_headings, only_site_heading
from dci_scrapy.reading.sites.regions.subject import (
    Subject,
    is_generic_name,
    is_headline,
    is_plural_name,
    without_slogan,
)
from dci_scrapy.text.titles import LONGEST_TITLE, split_title

_HOME_LINK = re.compile(r"/|https?://[^/]+/?|/?index\.\w+|/\w\w/?")
_SHEET = re.compile(r"(?i)\s*[-–:]?\s*\b(?:(?:data|spec|fact|specification) ?sheet|brochure|datenblatt)\b\s*[-–:]?")
_SLOGAN = re.compile(r"[.!] |!$| [a-zà-ÿ]{4,}")
_SLUG = re.compile(r"[\w-]{3,60}")
_TITLE_PARTS = 3  # that are weighed
_WORDS_SOUGHT = 4  # of a title's, in the page's text
_MOST_PLAIN_WORDS = 3  # in a name
_LONGEST_PARTICLE = 3  # letters
_LONGEST_BARE_NAME = 6  # words, if only a noun such as "Data Center" marks it as a name


def find_subject(page: Page, lines: list[Line], naming: Naming) -> tuple[Subject, list[Candidate]]:
    """Choose the page's name and take its code. Also return all the names that were weighed."""
    sources = _Names(page, lines, naming).find()
    weighed = ranked(map(scorers("site")["name"].weigh, sources))
    if not weighed:
        return Subject("", naming), []

    best = weighed[0]
    heading = sources[best]
    subject = Subject(best.value, naming, "heading" if heading else "title", heading)
    subject.is_slogan = best.has("slogan") and not known_town_in(subject.name)

    subject.take_code(subject.name)
    for candidate in sources:
        if subject.lacks_code and not candidate.has("lower_heading", "not_on_page"):
            subject.take_code(candidate.quote)
    return subject, weighed


def title_parts(page: Page) -> list[str]:
    return split_title(page.title or page.meta("og:title") or "")


class _Names:
    """Finds a page's possible names, each with its features."""

    def __init__(self, page: Page, lines: list[Line], naming: Naming) -> None:
        self.lines = lines
        self.naming = naming
        self.titles = title_parts(page)
        path = unquote(urlsplit(page.url).path)
        self.url_words = words_of(path)
        self.folder, _, self.slug = path.rstrip("/").rpartition("/")

    def find(self) -> dict[Candidate, Line | None]:
        """Return each with its line, unless it comes from the title or the URL."""
        found: dict[Candidate, Line | None] = {}
        heading = self._main_heading()
        if heading:
            found[self._of_main_heading(heading.text)] = heading
        in_title = list(map(self._of_title, self.titles[:_TITLE_PARTS]))
        found |= dict.fromkeys(in_title)
        if any(name.has("heading_is_a_name") for name in found):
            return found

        text = "\n".join([line.text for line in self.lines])
        lowered = text.lower()
        for name in in_title:
            name.features += features_where(not_on_page=not self._is_in(lowered, name.value))

        lower = self._lower_heading(list(found))
        if lower:
            found[self._candidate("lower_heading", lower.text)] = lower

        in_url = self._of_url(text)
        if in_url:
            found[in_url] = None
        return found

    def _of_url(self, text: str) -> Candidate | None:
        """Take the end of "/locations/elm-park" for a name, as the page's text writes it."""
        if not _SLUG.fullmatch(self.slug):
            return None
        words = "[ ,.–-]{0,3}".join(words_of(self.slug))
        written = re.search(rf"\b(?=[A-ZÀ-Ž])(?i:{words})\b", text)
        if written is None:
            return None

        name = self._candidate("in_url", written[0])
        is_among_sites = find_terms(self.folder).has("many_sites", "site", "campus")
        if name.has("generic") or not (is_among_sites or name.has("has_town")):
            return None
        return name

    def _main_heading(self) -> Line | None:
        """The first <h1>, unless that is the website's logo."""
        headings = []
        for line in self.lines:
            if line.heading == 1 and not _HOME_LINK.fullmatch(line.link):
                headings.append(line)
        if not headings:
            return None
        is_logo = self.naming.operator_words.issuperset(words_of(headings[0].text))
        if is_logo and len(headings) > 1:
            return headings[1]
        return headings[0]

    def _lower_heading(self, names: list[Candidate]) -> Line | None:
        """Look further down, unless the page's site already has a code or the page is a list."""
        for name in names:
            if name.has("has_code") and not name.has("not_on_page"):
                return None
        lower = only_site_heading(self.lines, self.naming)
        if lower is None:
            return None
        is_plural = any(is_plural_name(name.value, self.naming) for name in names)
        if is_plural and has_like_headings(lower, self.lines, self.naming):
            return None
        return lower

    def _of_main_heading(self, text: str) -> Candidate:
        name = self._candidate("main_heading", text)
        is_a_name = not name.has("reads_as_headline", "generic") and _reads_as_name(name)
        is_a_short_name = Line(name.value).is_few_words and name.has("has_site_noun")
        name.features += features_where(
            heading_is_a_name=is_a_name,
            slogan=not (is_a_name or is_a_short_name) and _SLOGAN.search(text),
            heads_a_list=is_plural_name(name.value, self.naming),
        )
        return name

    def _of_title(self, part: str) -> Candidate:
        name = self._candidate("in_title", part)
        is_plural = is_plural_name(name.value, self.naming)
        name.features += features_where(
            plural_title=is_plural,
            opens_title=part == self.titles[0],
            ends_url=words_of(part) == words_of(self.slug) and not name.has("generic"),
            advertises=Line(name.value).has("praise") and not is_plural,
        )
        return name

    def _candidate(self, source: str, text: str) -> Candidate:
        """Clean a text to a name, and give it the features that hold wherever it stands."""
        without_sheet = _SHEET.sub(" ", text[:LONGEST_TITLE]).strip()
        name = without_slogan(" ".join(split_title(without_sheet)))
        line = Line(name)

        elsewhere = set(self.url_words)
        if source != "in_title":
            elsewhere.update(words_of(" ".join(self.titles)))

        reads_as_headline = is_headline(name)
        features = features_where(
            has_code=self.naming.codes_in_name(name),
            has_town=known_town_in(self.naming.without_operator(name)),
            has_site_noun=line.has("site", "campus", "many_sites"),
            echoed=elsewhere.intersection(self.naming.distinctive_words(name)),
            reads_as_headline=reads_as_headline,
            generic=not reads_as_headline and is_generic_name(name, self.naming),
            no_name=not name or line.is_only("other_page"),
        )
        return Candidate("name", name, text, [source, *features])

    def _is_in(self, text: str, name: str) -> bool:
        """A template may give every page one title, or one left over from another site's page."""
        codes = self.naming.codes_in_name(name)
        if codes:
            return codes[0].text.lower() in text
        words = [word for word in self.naming.distinctive_words(name) if len(word) > 1]
        return not words or any(word in text for word in words[:_WORDS_SOUGHT])


def _reads_as_name(name: Candidate) -> bool:
    """Tell a heading that is a site's name from one that is a phrase."""
    if name.has("has_code"):
        return True
    words = name.value.split()
    plain_words = [word for word in words[1:] if word.islower() and len(word) > _LONGEST_PARTICLE]
    if len(plain_words) > _MOST_PLAIN_WORDS:
        return False
    if name.has("has_town", "echoed"):
        return True
    is_capitalised = name.value.istitle() or name.value.isupper()
    return is_capitalised and name.has("has_site_noun") and len(words) <= _LONGEST_BARE_NAME
