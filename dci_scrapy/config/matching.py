"""`matching.yaml`, as pydantic models."""

from datetime import datetime
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, StringConstraints, model_validator

from dci_scrapy.config.types import Country, Section
from dci_scrapy.text.companies import Directory

Verdict = Literal["same", "different"]
RuleName = Literal[
    "same_key",
    "same_as",
    "shared_identifier",
    "same_page",
    "operator_and_code",
    "operator_and_address",
    "operator_and_name",
    "operator_and_distance",
    "operator_and_grounds",
    "operator_and_website",
    "name_and_place",
    "same_spot",
    "other_operator",
    "project_citation",
    "project_name",
    "project_address",
    "project_size",
    "project_place",
    "project_town",
    "project_landmark",
    "project_part",
    "project_site",
    "campus_building",
    "campus_part",
    "carrier_tenant",
    "operator_name",
    "exchange_name",
    "provider_and_code",
    "country_code",
    "same_link",
]
# These rules search the map around a record. The others only check a distance.
_SEARCHING_RULES: tuple[RuleName, ...] = (
    "operator_and_distance",
    "operator_and_grounds",
    "name_and_place",
    "other_operator",
    "same_spot",
    "carrier_tenant",
)
_CHECKING_RULES: tuple[RuleName, ...] = (
    "operator_and_code",
    "operator_and_address",
    "operator_and_name",
    "operator_and_website",
)
MAX_METRES = dict.fromkeys(_SEARCHING_RULES, 2000) | dict.fromkeys(_CHECKING_RULES, 100_000)

Key = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"[^\W_]")]


class Part(Section):
    """A part of the file. One that is left blank is empty."""

    model_config = ConfigDict(serialize_by_alias=True)

    @model_validator(mode="before")
    @classmethod
    def _blank_is_empty(cls, given: Any) -> Any:
        return {} if given is None else given


class Rule(Part):
    """What a rule does with a pair that it finds, and how far it looks."""

    action: Literal["join", "review", "off"] = "join"
    within_metres: int = Field(0, ge=0)


class Operator(Part):
    """A company's other names, and the companies whose sites it took over."""

    aliases: tuple[Name, ...] = ()
    acquired: tuple[Name, ...] = ()
    countries: tuple[Country, ...] = ()  # where it is the company that its name means


class Decision(Part):
    """A person's verdict on two records, by their keys."""

    same: tuple[Key, Key] | None = None
    different: tuple[Key, Key] | None = None
    note: str = ""
    author: str = ""
    at: datetime | None = None

    @model_validator(mode="after")
    def _has_one_verdict(self) -> Self:
        if (self.same is None) == (self.different is None):
            raise ValueError("give either `same` or `different`, with two keys")
        return self

    @property
    def verdict(self) -> Verdict:
        return "same" if self.same else "different"

    @property
    def keys(self) -> tuple[str, str]:
        keys = self.same or self.different
        assert keys
        return keys


_OFF = Rule(action="off")


class MatchConfig(Part):
    """The whole of a `matching.yaml`."""

    rules: dict[RuleName, Rule] = {}
    operators: dict[Name, Operator] = {}
    carriers: tuple[Name, ...] = ()
    tenants: tuple[Name, ...] = ()
    hubs: tuple[Name, ...] = ()
    decisions: tuple[Decision, ...] = ()

    def rule(self, name: RuleName) -> Rule:
        return self.rules.get(name, _OFF)

    @cached_property
    def reach(self) -> int:
        """The metres around a record that are searched."""
        return max(1, *(self.rule(name).within_metres for name in _SEARCHING_RULES))

    @cached_property
    def directory(self) -> Directory:
        return Directory(
            {name: operator.aliases for name, operator in self.operators.items()},
            {name: operator.acquired for name, operator in self.operators.items()},
            {name: operator.countries for name, operator in self.operators.items()},
        )

    @cached_property
    def carrier_keys(self) -> frozenset[str]:
        return frozenset(self.directory.company(name).key for name in self.carriers)

    @cached_property
    def tenant_keys(self) -> frozenset[str]:
        return frozenset(self.directory.company(name).owner for name in self.tenants)

    def overlaid(self, other: "MatchConfig") -> "MatchConfig":
        """Returns these settings with the other's rules in their place, and its lists added."""
        rules = dict(self.rules)
        for rule_name, rule in other.rules.items():
            changed = rule.model_dump(exclude_unset=True, by_alias=False)
            rules[rule_name] = rules.get(rule_name, rule).model_copy(update=changed)
        operators = {name: operator for name, operator in self.operators.items() if name not in other.operators}
        for name, added in other.operators.items():
            known = self.operators.get(name, added)
            operators[name] = Operator(
                aliases=tuple(dict.fromkeys(known.aliases + added.aliases)),
                acquired=tuple(dict.fromkeys(known.acquired + added.acquired)),
                countries=tuple(dict.fromkeys(known.countries + added.countries)),
            )
        return MatchConfig(
            rules=rules,
            operators=operators,
            carriers=tuple(dict.fromkeys(self.carriers + other.carriers)),
            tenants=tuple(dict.fromkeys(self.tenants + other.tenants)),
            hubs=tuple(dict.fromkeys(self.hubs + other.hubs)),
            decisions=self.decisions + other.decisions,
        )
