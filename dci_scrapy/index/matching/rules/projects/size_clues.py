"""The clues in two projects' megawatts, money, land and floor area."""

from dci_scrapy.index.matching import links
from dci_scrapy.index.matching.features.known import agree
from dci_scrapy.index.matching.features.project import Project
from dci_scrapy.index.matching.rules.projects import points
from dci_scrapy.index.matching.rules.projects.pair import NO_CLUE, Clue, ProjectPair

# Sizes, as the ratio of the larger to the smaller.
_EQUAL = 1.03
_ROUNDED = 1.25  # sources round, and count phases or equipment in or out
_ANOTHER_SCALE = 2.5
_MOST_PHASES = 5
_GIGAWATT = 1000
_ACRES_A_HECTARE = 2.471


def size_clues(pair: ProjectPair) -> list[Clue]:
    """Compares megawatts, money, land and floor area. They change together, so only one counts against."""
    supporting, opposing = [], []
    for unit, size in pair.one.sizes.items():
        if unit not in pair.other.sizes:
            continue
        if unit == "MW":
            clue = _in_the_country(pair, _megawatts(pair.one, pair.other))
        else:
            clue = _size(unit, size, pair.other.sizes[unit])
        if clue.points > points.REPEATED_DESIGN and _may_repeat_a_design(pair, unit):
            clue = clue._replace(points=points.REPEATED_DESIGN)
        if clue.points < 0:
            opposing.append(clue)
        else:
            supporting.append(clue)
    return supporting + opposing[:1]


def _may_repeat_a_design(pair: ProjectPair, unit: str) -> bool:
    """Tells whether equal sizes say little: a hub has many like halls, and a developer like sites."""
    if unit == "m²" and not pair.is_small_place:
        return True
    if not pair.shared_parties:
        return False
    share_a_place = any((pair.same_town, pair.same_county, pair.same_region, pair.metres is not None))
    # Outside the United States, a company has few projects in a country.
    share_a_country = agree(pair.left.country, pair.right.country) and pair.left.country != "US"
    is_commonplace = not (share_a_place or share_a_country) and _is_round(pair.one.sizes[unit], unit)
    return is_commonplace or pair.are_named_after_other_places


def _in_the_country(pair: ProjectPair, megawatts: Clue) -> Clue:
    """Softens a difference in megawatts where there is seldom a second project."""
    smaller, larger = sorted((pair.one.sizes["MW"], pair.other.sizes["MW"]))
    may_be_a_phase = larger <= smaller * _MOST_PHASES
    if pair.are_rural_rows and may_be_a_phase and megawatts.points == points.OTHER_SCALE:
        return megawatts._replace(points=points.OTHER_SCALE_IN_THE_COUNTRY)
    are_huge = smaller >= _GIGAWATT
    is_close = points.CHANGED_SIZE <= megawatts.points < points.TWO_GIGAWATT_SIZES
    if are_huge and is_close and pair.same_town and pair.is_small_place:
        return Clue(points.TWO_GIGAWATT_SIZES, megawatts.words or "over 1 GW", "project_size")
    return megawatts


def _megawatts(one: Project, other: Project) -> Clue:
    """Compares megawatts. Of a range, the end counts that is nearer the other's figure.

    A phase or a lease may be any part of a larger figure.
    """
    smaller, larger = sorted((one, other), key=lambda project: project.sizes["MW"])
    low, high, figure = smaller.sizes["MW"], smaller.most_mw, larger.sizes["MW"]
    if smaller.is_mw_of_a_part and figure > low * _ROUNDED:
        return NO_CLUE
    if not high or figure <= low * _EQUAL:
        return _size("MW", one.sizes["MW"], other.sizes["MW"])
    if figure * _EQUAL < high:
        return Clue(points.SIMILAR_SIZE, f"{_figure(figure)} and {_figure(low)} to {_figure(high)} MW")
    return _size("MW", high, figure)


def _size(unit: str, size: float, other_size: float) -> Clue:
    """Compares two figures. Money and land are often of a part, so they count little against."""
    ratio = max(size, other_size) / min(size, other_size)
    if ratio <= _EQUAL:
        return Clue(_points_for_equal(unit, size), f"{_figure(size)} {unit}", "project_size")
    both = f"{_figure(size)} and {_figure(other_size)} {unit}"
    if ratio <= _ROUNDED:
        return Clue(points.SIMILAR_SIZE, both)
    is_power = unit == "MW"
    is_another_scale = ratio > _ANOTHER_SCALE
    if is_power and is_another_scale:
        return Clue(points.OTHER_SCALE, both, difference=links.SIZE)
    if is_power or is_another_scale:
        return Clue(points.CHANGED_SIZE, both, difference=links.SIZE)
    return NO_CLUE


def _points_for_equal(unit: str, size: float) -> float:
    """Returns more for a figure that few projects have."""
    earned: float = points.SIZE
    for its_unit, least, for_large in points.LARGE_SIZES:
        if unit == its_unit and size >= least:
            earned = max(earned, for_large)
    if _is_round(size, unit):
        earned += points.ROUND_SIZE
    return earned


def _is_round(size: float, unit: str) -> bool:
    """Tells whether a size has one significant digit, as 300 MW, 100 acres and $1bn have."""
    if unit == "ha":
        size = round(size * _ACRES_A_HECTARE)
    return float(f"{size:.0e}") == size


def _figure(size: float) -> str:
    return f"{size:,.1f}".removesuffix(".0")
