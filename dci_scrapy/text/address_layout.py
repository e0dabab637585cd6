"""Divides an address into street, town, region and postcode, given the country whose customs it follows."""

import re
from dataclasses import dataclass, field

from dci_scrapy.text import address_words as words
from dci_scrapy.text.places import City
from dci_scrapy.text.postcodes import Split, split_at_postcode
from dci_scrapy.text.vocabulary import fold

_WITH_REGIONS = words.countries("with_regions")
_POSTCODE_LAST = words.countries("postcode_last")
_CITY_STATES = words.countries("city_states")
STATE_REQUIRED = ("US", "CA", "AU")
MOST_WORDS = 5  # in the name of a town, region or country
_LONGEST_CODE = 3  # letters, as in NSW
# What the post adds to a town's name: Paris Cedex 08, Dublin 15, Praha 10-Hostivař, København S, Inzai-shi.
_SORTING_MARK = re.compile(r"(?i: cedex(?: \d\d?)?|[ -]shi|-si)$| \d\d?[Ww]?(?:-\D+)?$|(?<!\.) (?:[CKMNSVØ]|[NS][VØ])$")
_BARE_NUMBER = re.compile(r"\d[\d /-]*[A-Za-z]?(?:$| \()")
_LARGE_TOWN = 50_000  # people
_JAPANESE_TOWN = re.compile(r"(?i)(?:shi|city|town|gun)$")
_IN_BRACKETS = re.compile(r"(.+) \((.+)\)")


@dataclass
class AddressLayout:
    """One way to divide an address, by one country's customs."""

    country: str | None
    street: list[str] = field(default_factory=list)
    city: str | None = None
    region: str | None = None
    postcode: str | None = None
    has_stray_words: bool = False

    @property
    def state(self) -> str | None:
        return words.region_code(self.region, self.country) if self.region else None

    @property
    def town(self) -> City | None:
        """The gazetteer's entry for the city."""
        return next(iter(self.towns(self.city or "")), None)

    def towns(self, name: str) -> list[City]:
        return words.towns(name, self.country, self.state)


def lay_out(text: str, country: str | None) -> AddressLayout:
    """Divide an address that has no country in it."""
    split = split_at_postcode(text, country)
    layout = AddressLayout(country, postcode=split.postcode)
    before, after = list(split.before), list(split.after)
    if country not in _CITY_STATES:
        _take_town_and_region(layout, split, before, after)
    if not before and layout.city:  # largest part first: 1000 Sofia, Gurko 4
        before, after = after, []
    _take_street(layout, before)
    if after:
        layout.has_stray_words = True
    return layout


def _take_town_and_region(layout: AddressLayout, split: Split, before: list[str], after: list[str]) -> None:
    """Move the town and the region to the layout, from the segments before and after the postcode."""
    if after and _town_follows_postcode(layout, split):
        _take_town_after_postcode(layout, after)
        if before and fold(before[-1]) == fold(layout.city or ""):
            before.pop()  # the town is written twice
        return
    if after and words.region_code(after[0], layout.country):
        layout.region = after.pop(0)
    else:
        _take_region(layout, before)
    _take_last_town(layout, before)


def _town_follows_postcode(layout: AddressLayout, split: Split) -> bool:
    """Tell whether the town stands after the postcode, as in `60314 Frankfurt`."""
    country = layout.country
    previous = split.before[-1] if split.before else ""
    following, _region = _town_and_region(split.after[0], country)
    town_follows = bool(layout.towns(following))
    region_follows = bool(words.region_code(following, country))

    if split.touches_before and not split.touches_after and layout.towns(previous):
        return False
    if country in _POSTCODE_LAST:
        if not town_follows:
            return False
        last_word = previous.rpartition(" ")[2]
        if country in STATE_REQUIRED and words.region_code(last_word, country):
            return False
        return not (region_follows and layout.towns(previous))
    if town_follows:
        return True

    # The gazetteer lacks what follows, so only its position can make it the town.
    if (region_follows or not split.touches_after) and layout.towns(previous):
        return False
    if region_follows and not split.touches_after:
        return False
    return words.could_be_a_town(following)


def _take_town_after_postcode(layout: AddressLayout, after: list[str]) -> None:
    layout.city, layout.region = _town_and_region(after.pop(0), layout.country)
    if after and words.region_code(after[-1], layout.country):
        layout.region = after.pop()


def _town_and_region(segment: str, country: str | None) -> tuple[str, str | None]:
    """Divide `Milano (MI)`, `Milano MI` or `Cyberjaya Selangor`."""
    segment = _SORTING_MARK.sub("", segment.rstrip("."))
    brackets = _IN_BRACKETS.fullmatch(segment)
    if brackets and words.region_code(brackets[2], country):
        return brackets[1], brackets[2]
    if words.towns(segment, country):
        return segment, None
    if brackets:
        return brackets[1], None
    head, region = _without_region(segment, country)
    is_code = region is not None and region.isupper() and len(region) <= _LONGEST_CODE
    if head and (is_code or words.towns(head, country)):
        return head, region
    return segment, None


def _without_region(segment: str, country: str | None) -> tuple[str, str | None]:
    """Return a segment without the region that ends it, and that region."""
    parts = segment.split()
    if country == "BR":  # Campinas/SP
        parts = segment.rstrip(".").replace("/", " ").split()
    if len(parts) > 1 and _is_code(parts[-1]) and words.region_code(parts[-1], country):
        return " ".join(parts[:-1]), parts[-1]
    for start in range(max(0, len(parts) - MOST_WORDS), len(parts)):
        name = " ".join(parts[start:])
        if words.region_code(name, country):
            return " ".join(parts[:start]), name
    return segment, None


def _is_code(region: str) -> bool:
    return len(fold(region)) <= _LONGEST_CODE


def _take_region(layout: AddressLayout, segments: list[str]) -> None:
    """Move a state or province from the end of the segments to the layout."""
    if not segments:
        return
    head, region = _without_region(segments[-1], layout.country)
    if region is None:
        return
    region = region.strip("()")
    if _is_code(region):
        if _code_ends_a_street(layout, head, region):
            return
    elif not _name_is_the_region(layout, segments, head, region):
        return

    is_dotted = "." in region[:-1]  # N.Y. keeps its last stop
    layout.region = region if is_dotted else region.rstrip(".")
    segments.pop()
    if head:
        segments.append(head)


def _code_ends_a_street(layout: AddressLayout, head: str, code: str) -> bool:
    """Tell whether a state's code is the end of a street, as in `12 Main St NE` or `4 Filigree Ct`."""
    if layout.postcode or not head:
        return False
    return words.can_end_a_street(code) and words.has_house_number(head)


def _name_is_the_region(layout: AddressLayout, segments: list[str], head: str, region: str) -> bool:
    """Tell whether a region's name means that region at the end of the segments, after `head`."""
    last = segments[-1]
    previous = head
    if not head and len(segments) > 1:
        previous = segments[-2]
    is_also_a_town = layout.country not in ("GB", "IE") and (layout.towns(last) or layout.towns(region))
    if is_also_a_town and not _is_meant_as_region(layout, region, last, head, previous):
        return False
    if not head or layout.country in STATE_REQUIRED:
        return True
    return _ending_town(layout, head) is not None


def _is_meant_as_region(layout: AddressLayout, region: str, last: str, head: str, previous: str) -> bool:
    """Tell whether a name that is both, such as Madrid or New York, is the region here."""
    ends_a_towns_name = head and layout.towns(last) and not last.endswith(")")
    if fold(region) in words.CITY_REGIONS or layout.country not in _WITH_REGIONS or ends_a_towns_name:
        return fold(previous) == fold(region)
    return _is_town_before_region(previous, layout.country)


def _is_town_before_region(segment: str, country: str | None) -> bool:
    if country in STATE_REQUIRED:
        return words.could_be_a_town(segment) or _ending_town(AddressLayout(country), segment) is not None
    if country == "JP" and _JAPANESE_TOWN.search(segment):
        return True
    return not words.is_district(segment) and bool(words.towns(segment, country))


def _take_last_town(layout: AddressLayout, segments: list[str]) -> None:
    """Move the town from the end of the segments to the layout, dropping any districts after it."""
    while len(segments) > 1 and words.is_district(segments[-1]) and not layout.towns(segments[-1]):
        segments.pop()
    if not segments:
        return
    last = segments[-1]
    name = _SORTING_MARK.sub("", last.rstrip("."))
    if layout.towns(name):
        layout.city = name
        segments.pop()
        return
    divided = _ending_town(layout, name)
    if not divided and (layout.postcode or layout.region):
        divided = _after_street_ending(name) or _after_district(layout, name)
    if divided:
        segments[-1], layout.city = divided
    elif _is_unlisted_town(layout, name, segments):
        layout.city = name
        segments.pop()


def _is_unlisted_town(layout: AddressLayout, name: str, segments: list[str]) -> bool:
    """Tell whether the last segment, which the gazetteer lacks, stands where only a town can."""
    last = segments[-1]
    if words.could_be_a_town(name):
        is_anchored = bool(layout.postcode or layout.region) and name == last.rstrip(".")
        if is_anchored or (layout.country == "JP" and name != last):
            return True
    # Before a state and its postcode, even "Research Triangle Park" is the town.
    if layout.country not in STATE_REQUIRED or not (layout.region and layout.postcode) or len(segments) < 2:
        return False
    return words.is_name(name) and not words.names_a_street(name) and not words.is_district(name)


def _ending_town(layout: AddressLayout, segment: str) -> tuple[str, str] | None:
    """Divide `111 Plaza Drive Westmont` before the longest name that the gazetteer knows."""
    parts = segment.split()
    for start in range(max(0, len(parts) - MOST_WORDS), len(parts)):
        street, name = " ".join(parts[:start]), " ".join(parts[start:])
        if layout.towns(name) and (not start or _is_whole_street(layout, parts[:start])):
            return street, name
    return None


def _is_whole_street(layout: AddressLayout, parts: list[str]) -> bool:
    """Tell whether a street can end after these words."""
    if len(parts) < 2 or words.leads_into_a_name(parts[-1]):
        return False
    if layout.postcode and layout.country in _POSTCODE_LAST and words.is_street_part(" ".join(parts)):
        return True
    is_only_begun = len(parts) == 2 and parts[0][0].isdigit() and words.is_street_ending(parts[1])  # 12 Avenue Foch
    return words.can_end_a_street(parts[-1]) and not is_only_begun


def _after_district(layout: AddressLayout, segment: str) -> tuple[str, str] | None:
    """Divide `Manor Royal Crawley`, where a comma is missing before a large British town."""
    if layout.country != "GB":
        return None
    district, _, name = segment.rpartition(" ")
    is_large = any(town.population >= _LARGE_TOWN for town in layout.towns(name))
    is_whole_name = " " in district and district.istitle() and not words.is_compass_word(district.split()[-1])
    if is_large and is_whole_name:
        return district, name
    return None


def _after_street_ending(segment: str) -> tuple[str, str] | None:
    """Divide `1 Duke Road N Suite 4 Smallville` where no gazetteer knows the town."""
    parts = segment.split()
    endings = [index for index, part in enumerate(parts) if index > 1 and words.is_street_ending(part)]
    if not endings or not parts[0][0].isdigit() or any(map(words.leads_into_a_name, parts)):
        return None
    start = endings[-1] + 1
    while start < len(parts):
        part = parts[start]
        if words.is_unit_word(part):
            start += 2  # the word and its number
        elif not part[0].isalpha() or (len(fold(part)) <= 2 and words.is_compass_word(part)):
            start += 1
        else:
            break
    name = " ".join(parts[start:])
    if not words.could_be_a_town(name) or words.is_compass_word(name):
        return None
    return " ".join(parts[:start]), name


def _take_street(layout: AddressLayout, segments: list[str]) -> None:
    """Keep the segments from the first that is part of a street. A company's name or a heading may come before."""
    start = 0
    for index, segment in enumerate(segments):
        if words.is_prose(segment):
            start = index + 1
    while start < len(segments) and not words.is_street_part(segments[start]):
        start += 1
    if 0 < start < len(segments) and words.is_name(segments[start - 1]) and _BARE_NUMBER.match(segments[start]):
        start -= 1  # Gran Via, 12
    layout.street = segments[start:]
    layout.has_stray_words = start > 0
