"""Which entities an export holds."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from dci_scrapy.model.errors import ConfigError
from dci_scrapy.model.kinds import KINDS
from dci_scrapy.model.kinds.field import STATUSES
from dci_scrapy.query.index_view import IndexView, Published
from dci_scrapy.text.vocabulary import fold

if TYPE_CHECKING:
    from dci_scrapy.query.markets import Markets

CHOICES_LISTED = 10


class Filters(NamedTuple):
    """As typed. An entity must fit every filter that is given, and any one of that filter's values."""

    types: Sequence[str] = ()
    countries: Sequence[str] = ()
    markets: Sequence[str] = ()
    operators: Sequence[str] = ()
    statuses: Sequence[str] = ()


def listed(given: Iterable[str]) -> list[str]:
    """The values of an option that may be repeated, or hold several with commas between."""
    return [part.strip() for value in given for part in value.split(",") if part.strip()] or list(given)


class Selection:
    def __init__(self, filters: Filters, index: IndexView, markets: Callable[[], "Markets"]) -> None:
        self.kinds = {_one_of(KINDS, word, "type") for word in listed(filters.types)}
        self._tests: list[Callable[[Published], bool]] = []
        if statuses := {_one_of(STATUSES, word, "status") for word in listed(filters.statuses)}:
            self._tests.append(lambda entity: entity.values.get("status") in statuses)
        if filters.countries:
            countries = _country_codes(filters.countries)
            self._tests.append(lambda entity: not countries.isdisjoint(_countries_of(entity)))
        if filters.markets:
            known = markets()
            wanted = {name for value in filters.markets for name in _market_names(value, known.markets)}
            self._tests.append(lambda entity: known.of(entity.values) in wanted)
        if filters.operators:
            self._tests.append(_operator_test(filters.operators, index))

    def admits(self, entity: Published) -> bool:
        return all(test(entity) for test in self._tests)


def _letters(word: str) -> str:
    return re.sub(r"[\W_]", "", fold(word))


def _one_of(known: Collection[str], word: str, what: str) -> str:
    for name in known:
        if _letters(name) == _letters(word):
            return name
    raise _unknown(what, word, known)


def _unknown(what: str, word: str, known: Collection[str], instead: str = "") -> ConfigError:
    from dci_scrapy.config.yaml_file import suggest

    some = ", ".join(list(known)[:CHOICES_LISTED]) + ", …" * (len(known) > CHOICES_LISTED)
    advice = f"; give {instead}" if instead else some and f"; try one of {some}"
    return ConfigError(f"There is no {what} {word!r}{suggest(word, known) or advice}")


def _market_names(value: str, known: Collection[str]) -> list[str]:
    parts = [value] if _letters(value) in map(_letters, known) else listed([value])
    return [_one_of(known, part, "market") for part in parts]


def _country_codes(given: Sequence[str]) -> set[str]:
    from dci_scrapy.text.places import country_code

    codes = set()
    for value in given:
        for word in [value] if country_code(value) else listed([value]):
            if not (code := country_code(word)):
                import pycountry

                names = [country.name for country in pycountry.countries]
                raise _unknown("country", word, names, "an ISO code such as DE, or a name")
            codes.add(code)
    return codes


def _countries_of(entity: Published) -> list[str]:
    return [entity.values.get("countryIso2", ""), *entity.values.get("mentions", {}).get("countriesIso2", ())]


def _operators_of(entity: Published) -> list[str]:
    return [entity.operator] if entity.operator else entity.values.get("mentions", {}).get("operators", [])


def _operator_test(names: Sequence[str], index: IndexView) -> Callable[[Published], bool]:
    """A company's name also finds its other names, and the sites of those that it has acquired."""
    policy = index.operator_policy()
    company = policy.directory.company
    wanted = {company(name).key for name in names}
    unseen = {company(name).key: name for name in names if not company(name).is_listed}
    if unseen and index.snapshot.entities:
        seen = dict.fromkeys(policy.operators)
        for name in (name for entity in index.entities() for name in _operators_of(entity)):
            seen[name] = None
            unseen.pop(company(name).key, None)
            if not unseen:
                break
        else:
            raise _unknown("operator", next(iter(unseen.values())), seen)

    def fits(entity: Published) -> bool:
        return any(each.key in wanted or each.owner in wanted for each in map(company, _operators_of(entity)))

    return fits
