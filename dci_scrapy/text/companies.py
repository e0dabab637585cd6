"""Company names: one key for all spellings of a name, and the directory of known companies."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from dci_scrapy.text import places

Words = tuple[str, ...]
Names = Mapping[str, Iterable[str]]


def _word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


LEGAL_FORMS = _word_set("""
    ab ag aps as asa berhad bhd bv bvba co company corp corporation cv doo ehf eood gk gmbh inc
    incorporated jsc kft kg kk limited llc llp lp ltd ltda mbh nv ood ooo oy oyj pjsc plc private
    pte pty pvt sa sab sarl sas sasu sdn se sl slu spa sprl srl sro tbk zrt
""")
SAYS_NOTHING_LAST = LEGAL_FORMS | _word_set("""
    and datacenter global group holding holdings hq international reit worldwide
""")
SAYS_NOTHING_FIRST = _word_set("the pt ooo llc jsc pjsc")
# After a company's name, these begin the name of one of its divisions or sites.
_DIVISION_WORDS = SAYS_NOTHING_LAST | _word_set("""
    americas apac asia benelux campus colocation data dc dcs emea europe latam nordics sp
""")
# Long enough to be taken for a brand, but found in unrelated names too.
_ORDINARY_NAMES = _word_set("""
    aligned charter compass digitaledge digitalfortress evocative expedient greenmountain
    onlinetech openaccess steadfast vantage
""")
_SHORTEST_BRAND = 7  # letters. "Equinix Park" is Equinix's, but "Orange Store" may be anyone's.
_SHORTEST_MISSPELT = 7  # letters
_LONGEST_NAME = 6  # words
_SMALLEST_TOWN = 5000  # people. Smaller towns have too many ordinary words for names.

# Letters that Unicode does not decompose, and marks that sit inside a word.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ı": "i", "þ": "th", "'": "", "’": ""},
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_INITIALS_MARK = re.compile(r"(?<=\b[a-z])[./](?=[a-z]\b)")  # S.A., A/S, I.T.E.N.O.S.
_DATA_CENTER = re.compile(r"\bdata[ -]?cent(?:ers?|res?|rum|ro)\b")
_ASIDE = re.compile(r"\((?!\d)[^()]*\)")


def without_accents(text: str) -> str:
    """Returns the text in lower case, without accents or apostrophes."""
    if text.isascii():
        return text.lower().replace("'", "")
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return _ACCENTS.sub("", decomposed).translate(_PLAIN_LETTERS)


def plain_words(text: str) -> Words:
    """Splits a name into words, with initials closed up and one spelling of "data center"."""
    folded = without_accents(text)
    if "." in folded or "/" in folded:
        folded = _INITIALS_MARK.sub("", folded)
    if "cent" in folded:
        folded = _DATA_CENTER.sub("datacenter", folded)
    return tuple(_WORD.findall(folded))


@lru_cache(maxsize=4096)
def company_words(name: str) -> Words:
    """Returns the words that tell a company from others: `acme` of `Acme Data Centers (UK) Ltd`."""
    words = list(plain_words(_ASIDE.sub(" ", name)) or plain_words(name))
    while len(words) > 1 and words[-1] in SAYS_NOTHING_LAST:
        words.pop()
    if len(words) > 1 and words[0] in SAYS_NOTHING_FIRST:
        del words[0]
    return tuple(words)


def company_key(name: str) -> str:
    """Returns the same key for `Edge ConneX, Inc.` and `EdgeConneX`."""
    return "".join(company_words(name))


def short_name(name: str) -> str:
    """Returns a name as it is spelled, less asides and legal forms: `Acme` of `Acme (UK) Ltd.`"""
    parts = _ASIDE.sub(" ", name).split() or name.split()
    while len(parts) > 1 and LEGAL_FORMS.issuperset(plain_words(parts[-1])):
        parts.pop()
    return " ".join(parts).rstrip(",")


class Company(NamedTuple):
    """A company, and the one that runs its sites today, which may be itself."""

    key: str  # the same through spellings and renames
    owner: str  # a key
    is_listed: bool


class Directory:
    """Which names are one company, and who took over whose sites.

    Of two claims to a name, the later holds, unless they are for different `countries`.
    """

    def __init__(self, aliases: Names, acquired: Names, countries: Names | None = None) -> None:
        self._names: dict[str, str] = {}
        self._successors: dict[str, str] = {}  # spelling or former key → key
        self._buyers: dict[str, str] = {}
        self._namesakes: dict[str, dict[str, str]] = defaultdict(dict)  # spelling → country → key

        keys = {}
        for name, other_names in aliases.items():
            its_countries = sorted((countries or {}).get(name, ()))
            keys[name] = self._add(name, other_names, its_countries)
        for name, sellers in acquired.items():
            buyer = _follow(keys.get(name) or company_key(name), self._successors)
            for seller in sellers:
                key = company_key(seller)
                self._names.setdefault(key, seller)
                self._successors.setdefault(key, key)
                self._buyers[_follow(key, self._successors)] = buyer
        self._companies = {spelling: self._listed(spelling) for spelling in self._successors}

    def _add(self, name: str, other_names: Iterable[str], countries: list[str]) -> str:
        """Lists a company under each of its names, and returns its key."""
        key = company_key(name) + "".join(countries[:1]).lower()
        self._names[key] = name
        self._successors.setdefault(key, key)
        for other_name in other_names:
            self._successors[company_key(other_name)] = key
        for country in countries:
            self._namesakes[company_key(name)][country] = key
        return key

    def _listed(self, spelling: str) -> Company:
        key = _follow(spelling, self._successors)
        return Company(key, _follow(key, self._buyers), is_listed=True)

    def _spelled(self, spelling: str, country: str | None) -> Company | None:
        by_country = self._namesakes.get(spelling, {})
        return self._companies.get(by_country.get(country or "", spelling))

    def names(self) -> list[str]:
        return list(self._names.values())

    def spellings(self) -> list[str]:
        """Lists the key of every listed name."""
        return sorted(self._companies.keys() | self._namesakes.keys())

    def lists(self, name: str) -> bool:
        """Says whether this is the whole name of a listed company, in any country."""
        key = company_key(name)
        return key in self._companies or key in self._namesakes

    def acquired_by(self, key: str) -> set[str]:
        """Returns the keys of the companies whose sites this one runs today."""
        return {company.key for company in self._companies.values() if company.owner == key}

    def name_of(self, key: str) -> str | None:
        """Returns the name under which a company is listed."""
        return self._names.get(key)

    def company(self, name: str, country: str | None = None) -> Company:
        """Returns the company with this whole name. One that is not listed stands for itself."""
        key = company_key(name)
        listed = self._spelled(key, country)
        if listed:
            return listed
        if key in self._namesakes:
            candidates = self.companies_named(name)
            if len(candidates) == 1 and country is None:
                return candidates[0]
        return Company(key, key, is_listed=False)

    def companies_named(self, name: str) -> list[Company]:
        """Lists the companies that a name may mean, in any country. Its exact spelling decides."""
        key = company_key(name)
        namesakes = sorted(set(self._namesakes.get(key, {}).values()))
        if not namesakes:
            return [self.identify(name)]
        spelling = short_name(name).casefold()
        exact = [each for each in namesakes if self._names[each].casefold() == spelling]
        found = [self._companies[each] for each in exact or namesakes]
        if not exact:
            found.append(Company(key, key, is_listed=False))
        return found

    def leading(self, words: Words, country: str | None = None) -> tuple[Company | None, int]:
        """Returns the listed company that these words begin with, and how many of them name it."""
        for length in range(min(len(words), _LONGEST_NAME), 0, -1):
            spelling = "".join(words[:length])
            is_house_number = spelling.isdigit() and "datacenter" not in words  # 365 Main
            company = self._spelled(spelling, country)
            if company and not is_house_number:
                return company, length
        return None, 0

    def identify(self, name: str, country: str | None = None) -> Company:
        """Returns the company behind an operator's name, which may be that of a division."""
        company = self.company(name, country)
        if company.is_listed:
            return company
        return self.named_in(name, country) or _without_abbreviation(company, name)

    def named_in(self, name: str, country: str | None = None) -> Company | None:
        """Returns the listed company that a longer name clearly begins with: `OVHcloud Paris`."""
        words = plain_words(name)
        company, length = self.leading(words, country)
        if company and _is_brand(words[:length], words[length:]):
            return company
        return None


def same_company(
    left: str,
    right: str,
    directory: Directory | None = None,
    country: str | None = None,
) -> bool:
    """Says whether two names mean one company, or a company and one that it took over."""
    if directory:
        one, other = directory.identify(left, country), directory.identify(right, country)
        if one.owner == other.owner:
            return True
        if one.is_listed and other.is_listed:
            return False
    return same_words(company_words(left), company_words(right))


def same_words(left: Words, right: Words) -> bool:
    """Says whether two names, as `company_words` gives them, are spellings of one company."""
    if not (left and right):
        return False
    short, long = sorted((left, right), key=lambda words: len("".join(words)))
    rest = words_after("".join(short), long)
    # `Acme` is `Acme Communications`, but not `Acme 2` or `Acme B`.
    if rest is not None and all(word.isalpha() and len(word) > 1 for word in rest):
        return True
    return _is_misspelt("".join(short), "".join(long))


def words_after(spelling: str, words: Words) -> Words | None:
    """Returns what follows, if the words begin with these letters, however they are spaced."""
    for count, letters in enumerate(accumulate(words), 1):
        if letters == spelling:
            return words[count:]
    return None


def _is_misspelt(short: str, long: str) -> bool:
    """Says whether a long name has one letter too many inside it."""
    if len(short) < _SHORTEST_MISSPELT or len(long) != len(short) + 1 or not long.isalpha():
        return False
    return any(long[:at] + long[at + 1 :] == short for at in range(1, len(short)))


def _without_abbreviation(company: Company, name: str) -> Company:
    """Gives an unlisted `Acme DC` the key of `Acme Data Centers`, as headlines shorten it so."""
    *others, last = company_words(name) or [""]
    if last != "dc" or not others:
        return company
    key = "".join(others)
    return Company(key, key, is_listed=False)


def _is_brand(lead: Words, rest: Words) -> bool:
    """Says whether the opening words are a company's name here, going by what follows them."""
    spelling = "".join(lead)
    if _is_place(lead):  # Canberra Data Center, Orange County
        return bool(rest) and _begins_with_place(rest) and not _is_place((*lead, rest[0]))
    if not rest:
        return True
    if _is_place((*lead, rest[0])):  # Apple Valley
        return False
    if len(spelling) >= _SHORTEST_BRAND and spelling not in _ORDINARY_NAMES:
        return True
    is_code = not rest[0].isalpha() and not rest[0].isdigit()
    return is_code or rest[0] in _DIVISION_WORDS or _begins_with_place(rest)


def _begins_with_place(words: Words) -> bool:
    return _is_place(words[:1]) or _is_place(words[:2])


def _is_place(words: Words) -> bool:
    name = " ".join(words)
    if len(name) <= len("USA"):  # `IT` and `AS` are country codes too
        return name in ("uk", "us", "usa")
    if name == "africa" or places.country_code(name) or places.is_us_county(name):
        return True
    return bool(places.cities_named(name, _SMALLEST_TOWN))


def _follow(key: str, successors: Mapping[str, str]) -> str:
    """Returns the end of a chain of renames or sales. A circle ends at its alphabetically first key."""
    path: list[str] = []
    while key not in path:
        path.append(key)
        key = successors.get(key, key)
    return min(path[path.index(key) :])
