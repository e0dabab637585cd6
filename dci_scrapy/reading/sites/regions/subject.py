"""What a page is about: its name, its code, and whether it is one site, a campus or a list."""

import re
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

from dci_scrapy.extract.classify import ARTICLE_TYPES
from dci_scrapy.extract.page import Page
from dci_scrapy.extract.structured import types_of
from dci_scrapy.reading.scoring import Candidate, features_where, ranked, scorers
from dci_scrapy.reading.sites.lines import Line, find_terms
from dci_scrapy.reading.sites.names import Naming, is_suffix, words_of
from dci_scrapy.reading.sites.places import is_wide_area, known_town_in
from dci_scrapy.text.codes import code_key, find_codes, letters_of
from dci_scrapy.text.postcodes import has_postcode

MAX_NAME_WORDS = 10

_LONGEST_TITLE = 300
_TITLE_BREAK = re.compile(r"\s*\|\s*|\s+(?:[-–—·•»]|::)\s+")
_HOME_LINK = re.compile(r"/|https?://[^/]+/?|/?index\.\w+|/\w\w/?")
_NUMBERS = re.compile(r"(?<=[a-z] )\d\d?(?:(?:,? |, ?| ?& ?| and )\d\d?)*\b")
_DATED_OR_ASKING = re.compile(r"\b20\d\d$|\?$")
_SHEET = re.compile(r"(?i)\s*[-–:]?\s*\b(?:(?:data|spec|fact|specification) ?sheet|brochure|datenblatt)\b\s*[-–:]?")
_SLOGAN = re.compile(r"[.!] |!$| [a-zà-ÿ]{4,}")
_NOUNS = (" Data Center", " Data Centre", " Datacenter", " Campus")
_BELOW_ALL_HEADINGS = 7
_LONGEST_PLAIN_NAME = 7  # words
_OPENING_LINES = 400  # in which a page without a main heading must have named its site


@dataclass
class Subject:
    """The site, campus or list that a page is about."""

    name: str
    naming: Naming
    method: str = "heading"  # or "title"
    heading: Line | None = None  # the line that the name was read from
    code: str = ""
    code_quote: str = ""
    is_campus: bool = False
    is_slogan: bool = False  # the page has no better name than its slogan

    @property
    def key_words(self) -> list[str]:
        return self.naming.distinctive_words(self.name)

    @property
    def numbers(self) -> list[str]:
        """Those of "London 4" or "Paris 5 & 6"."""
        found = _NUMBERS.search(self.name)
        return re.findall(r"\d+", found[0]) if found else []

    @property
    def lacks_code(self) -> bool:
        """Tell whether a code could still be found. A heading with several has settled that none is its own."""
        return not (self.code or self.is_campus)

    @property
    def is_plural(self) -> bool:
        return not self.code and _is_plural(self.name, self.naming)

    @property
    def is_generic(self) -> bool:
        """Tell whether the name could head any operator's page, as "Colocation" or "Our data center" could."""
        return not self.code and (self.is_slogan or _is_generic(self.name, self.naming))

    @property
    def names_one_site(self) -> bool:
        if self.code:
            return True
        return not (self.is_plural or self.is_generic or is_wide_area(self.name, with_markets=not self.is_campus))

    def take_code(self, text: str) -> None:
        """Take a heading's code. Several in one heading name a campus, and none of them is its own."""
        codes = self.naming.codes_in_name(text)
        if len({code_key(code.text) for code in codes}) > 1:
            self.is_campus = True
        elif codes:
            self.code, self.code_quote = codes[0].text, text
            self.is_campus |= codes[0].is_range

    def is_named_by(self, text: str) -> bool:
        """Tell whether a heading, or a name in the page's data, means this site."""
        codes = find_codes(text)
        if codes and self.code:
            return any(code_key(code.text) == code_key(self.code) for code in codes)
        if codes:
            text = text.replace(codes[0].text, "")
        theirs, ours = set(self.naming.distinctive_words(text)), set(self.key_words)
        has_same_suffix = set(filter(is_suffix, theirs)) == set(filter(is_suffix, ours))
        shared = theirs & ours
        is_alike = any(map(str.isalpha, shared)) and len(shared) * 2 >= len(theirs)
        return is_alike and (has_same_suffix or bool(self.code))

    def is_same_site(self, name: str) -> bool:
        """Tell whether a site's name in the text is this one's, and not a sibling's or a building's."""
        codes = self.naming.codes_in_name(name)
        if codes:
            key = code_key(codes[0].text)
            return key == code_key(self.code) or (len(self.numbers) == 1 and key in code_key(self.name))
        theirs = self.naming.distinctive_words(name)
        suffix = list(filter(is_suffix, theirs))
        ours = self.key_words
        if not suffix:
            return bool(theirs) and set(theirs) <= set(ours)
        if self.code and suffix[-1].isdigit() and not find_terms(name).has("numbered_building"):
            return code_key(self.code) == letters_of(self.code).lower() + suffix[-1] or set(theirs) <= set(ours)
        return suffix == list(filter(is_suffix, ours))


def find_subject(page: Page, lines: list[Line], naming: Naming) -> tuple[Subject, list[Candidate]]:
    """Choose the page's name among its headings and the parts of its title. Also return all that were weighed."""
    sources = _name_candidates(page, lines, naming)
    weighed = ranked(map(scorers("site")["name"].weigh, sources))
    if not weighed:
        return Subject("", naming), []
    best = weighed[0]
    subject = Subject(best.value, naming, "heading" if sources[best] else "title", sources[best])
    subject.is_slogan = "slogan" in best.features and not known_town_in(subject.name)
    subject.take_code(subject.name)
    for candidate in sources:
        is_doubtful = "lower_heading" in candidate.features or "not_on_page" in candidate.features
        if not (subject.code or subject.is_campus or is_doubtful):
            subject.take_code(candidate.quote)
    return subject, weighed


def _name_candidates(page: Page, lines: list[Line], naming: Naming) -> dict[Candidate, Line | None]:
    """Each possible name, with its line unless it is a part of the title."""
    titles = title_parts(page)
    found: dict[Candidate, Line | None] = {}
    heading = _main_heading(lines, naming)
    if heading:
        found[_weigh_name("main_heading", heading.text, page, titles, naming)] = heading
    is_named = any("heading_is_a_name" in candidate.features for candidate in found)
    in_title = [_weigh_name("in_title", part, page, titles, naming) for part in titles[:3]]
    found |= dict.fromkeys(in_title)
    if is_named:
        return found
    text = "\n".join([line.text for line in lines]).lower()
    for candidate in in_title:
        candidate.features += features_where(not_on_page=not _is_on_page(candidate.value, text, naming))
    if any("has_code" in one.features and "not_on_page" not in one.features for one in found):
        return found
    lower = _only_site_heading(lines, naming)
    is_plural = any(_is_plural(candidate.value, naming) for candidate in found)
    if lower and not (is_plural and _has_like_headings(lower, lines, naming)):
        found[_weigh_name("lower_heading", lower.text, page, titles, naming)] = lower
    return found


def _main_heading(lines: list[Line], naming: Naming) -> Line | None:
    """The first <h1>, unless that is the website's logo."""
    headings = [line for line in lines if line.heading == 1 and not _HOME_LINK.fullmatch(line.link)]
    if len(headings) > 1 and naming.operator_words.issuperset(words_of(headings[0].text)):
        return headings[1]
    return headings[0] if headings else None


def title_parts(page: Page) -> list[str]:
    title = page.title or page.meta("og:title") or ""
    return [part for part in _TITLE_BREAK.split(title[:_LONGEST_TITLE]) if part]


def _weigh_name(source: str, text: str, page: Page, titles: list[str], naming: Naming) -> Candidate:
    name = _without_slogan(" ".join(_TITLE_BREAK.split(_SHEET.sub(" ", text[:_LONGEST_TITLE]).strip())))
    words = naming.distinctive_words(name)
    line = Line(name)
    features = [source]
    if naming.codes_in_name(name):
        features.append("has_code")
    if known_town_in(naming.without_operator(name)):
        features.append("has_town")
    if line.has("site", "campus", "many_sites"):
        features.append("has_site_noun")
    elsewhere = words_of(urlsplit(page.url).path) + ([] if source == "in_title" else words_of(" ".join(titles)))
    if not set(words).isdisjoint(elsewhere):
        features.append("echoed")
    if source == "in_title" and text == titles[0]:
        features.append("opens_title")
    if is_headline(name):
        features.append("reads_as_headline")
    elif _is_generic(name, naming):
        features.append("generic")
    elif source == "main_heading" and _reads_as_name(name, features):
        features.append("heading_is_a_name")
    is_a_name = "heading_is_a_name" in features or (line.is_few_words and "has_site_noun" in features)
    if source == "main_heading" and not is_a_name and _SLOGAN.search(text):
        features.append("slogan")
    if source == "main_heading" and _is_plural(name, naming):
        features.append("heads_a_list")
    if not name or line.is_only("other_page"):
        features.append("no_name")
    return Candidate("name", name, text, features)


def _reads_as_name(name: str, features: list[str]) -> bool:
    words = name.split()
    plain_words = [word for word in words[1:] if word.islower() and len(word) > 3]
    if len(plain_words) > 3 and "has_code" not in features:
        return False
    if not {"has_code", "has_town", "echoed"}.isdisjoint(features):
        return True
    return "has_site_noun" in features and len(words) < 7 and (name.istitle() or name.isupper())


def _without_slogan(name: str) -> str:
    first, _, rest = name.partition(": ")
    name = first if len(rest.split()) > 3 else name
    return name.rstrip(".") if name.count(".") == 1 else name


def _is_on_page(name: str, text: str, naming: Naming) -> bool:
    """A template may give every page the same title, or one left over from another site's page."""
    words = [word for word in naming.distinctive_words(name) if len(word) > 1][:4]
    codes = naming.codes_in_name(name)
    if codes:
        words = [codes[0].text.lower()]
    return not words or any(word in text for word in words)


def _only_site_heading(lines: list[Line], naming: Naming) -> Line | None:
    """The first line below the main heading that heads a site's text, if no other of its rank does."""
    named: list[Line] = []
    for line in lines[:_OPENING_LINES]:
        if not line.is_short or line.leads_away or line.landmark not in ("", "header", "form"):
            continue
        following = lines[line.number + 1 : line.number + 3]
        if not line.heading and not any(map(_is_a_sites_text, following[:1])):
            continue
        if line.has("elsewhere", "our_sites") and named:
            break
        if _names_a_site(line, following, naming):
            named.append(line)
    rivals = {naming.key(line.text) for line in named if _rank(line) <= _rank(named[0])}
    return named[0] if len(rivals) == 1 else None


def _has_like_headings(heading: Line, lines: list[Line], naming: Naming) -> bool:
    """Under a plural title, another name of the same rank makes the page a list."""
    for line in lines if heading.heading else ():
        if line is heading or line.heading != heading.heading or not line.is_few_words or line.landmark == "footer":
            continue
        if not (line.has_figure or line.has("topic", "elsewhere", "address") or _is_generic(line.text, naming)):
            return True
    return False


def _rank(line: Line) -> int:
    return line.heading or _BELOW_ALL_HEADINGS


def _names_a_site(line: Line, following: list[Line], naming: Naming) -> bool:
    text = line.text
    if line.has_figure or has_postcode(text) or is_headline(text) or line.has("other_page"):
        return False
    if naming.codes(text) or (line.has("site", "campus") and known_town_in(text)):
        return True
    is_taken_up = any(later.text.startswith(f"{text} is ") for later in following[:1])
    is_named = line.heading > 0 and text.endswith(_NOUNS)
    return (is_named or is_taken_up) and not _is_generic(text, naming)


def _is_a_sites_text(line: Line) -> bool:
    return line.is_prose or (line.has_digit and (line.has_figure or has_postcode(line.text)))


@lru_cache(maxsize=64)
def _is_plural(name: str, naming: Naming) -> bool:
    """True for "London Data Centres". In "Acme Data Centres London" the plural is the company's name."""
    for term in find_terms(name).named("many_sites"):
        follows_operator = not naming.operator_words.isdisjoint(words_of(name[: term.start])[-1:])
        is_a_list = term.end == len(name) or name[term.end :].startswith((" in ", " near ", " across "))
        if is_a_list or not follows_operator:
            return True
    return False


@lru_cache(maxsize=64)
def _is_generic(name: str, naming: Naming) -> bool:
    if naming.codes_in_name(name):
        return False
    terms = find_terms(name).named(
        "offering", "other_page", "trade", "topic", "own_section", "our_sites", "this_site", "praise"
    )
    general = {word for term in terms for word in words_of(name[term.start : term.end])}
    words = [word for word in naming.distinctive_words(name) if word not in general and word not in ("as", "a", "for")]
    if not words:
        return True
    is_a_topic = find_terms(name).has("other_page", "own_section")
    return is_a_topic and not known_town_in(name) and not (len(words) < 3 and find_terms(name).has("site", "campus"))


def is_headline(text: str) -> bool:
    is_long = len(text.split()) > MAX_NAME_WORDS
    return is_long or _DATED_OR_ASKING.search(text) is not None or find_terms(text).has("story")


def is_story(page: Page, naming: Naming) -> bool:
    """Tell a story by its address, its title and its metadata, before its body is read."""
    folders = urlsplit(page.url).path.rstrip("/").rpartition("/")[0]
    if not page.is_pdf and (find_terms(folders).has("story_folder") or re.search(r"/20\d\d/", f"{folders}/")):
        return True
    heading = page.h1[:_LONGEST_TITLE]
    titles = [part for part in title_parts(page) if naming.distinctive_words(part)]
    title = titles[0] if titles else heading
    if find_terms(title).has("no_site_page"):
        return True
    label = _without_slogan(title)
    if find_codes(label) or find_terms(label).has("site", "campus"):
        title = label
    return _reads_as_story(page, title, heading)


def _reads_as_story(page: Page, title: str, heading: str) -> bool:
    """Some site builders mark every page as an article, and a title may be long for search engines alone."""
    types = set().union(*map(types_of, page.jsonld))
    is_dated = "article" in types or page.meta("article:published_time") is not None
    name = heading or title
    if is_headline(title) and is_headline(name):
        is_worded_so = find_terms(f"{title} | {heading}").has("story") or _DATED_OR_ASKING.search(title)
        if is_dated or is_worded_so or words_of(heading)[:4] == words_of(title)[:4]:
            return True
    is_long = len(name.split()) > _LONGEST_PLAIN_NAME
    if types & ARTICLE_TYPES:
        return is_long or not (find_codes(name) or name.endswith(_NOUNS))
    return is_dated and is_long and not find_codes(name)
