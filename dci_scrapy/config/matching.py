"""`matching.yaml`, as pydantic models."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, StringConstraints, model_validator

from dci_scrapy.config.types import Country, Section
from dci_scrapy.text.operators import Directory

Verdict = Literal["same", "different"]
RuleName = Literal[
    "same_key",
    "same_as",
    "shared_identifier",
    "operator_and_code",
    "operator_and_address",
    "operator_and_name",
    "operator_and_distance",
    "operator_and_grounds",
    "name_and_place",
    "other_operator",
    "project_name",
    "project_size",
    "project_place",
    "project_site",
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
)
MAX_METRES = dict.fromkeys(_SEARCHING_RULES, 2000) | dict.fromkeys(
    ("operator_and_code", "operator_and_address", "operator_and_name"), 100_000
)

Key = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"[^\W_]")]


class Part(Section):
    model_config = ConfigDict(serialize_by_alias=True)

    @model_validator(mode="before")
    @classmethod
    def _blank_is_empty(cls, given: Any) -> Any:
        return {} if given is None else given


class Rule(Part):
    action: Literal["join", "review", "off"] = "join"
    within_metres: int = Field(0, ge=0)


class Operator(Part):
    aliases: tuple[Name, ...] = ()
    acquired: tuple[Name, ...] = ()
    countries: tuple[Country, ...] = ()  # where it is the company that its name means


class Decision(Part):
    same: tuple[Key, Key] | None = None
    different: tuple[Key, Key] | None = None
    note: str = ""

    @model_validator(mode="after")
    def _has_one_verdict(self) -> Self:
        if (self.same is None) == (self.different is None):
            raise ValueError("give either `same` or `different`, with two keys")
        return self

    @property
    def pair(self) -> frozenset[str]:
        return frozenset(self.same or self.different or ())


_OFF = Rule(action="off")


class MatchConfig(Part):
    rules: dict[RuleName, Rule] = {}
    operators: dict[Name, Operator] = {}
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
        )

    @cached_property
    def decided(self) -> dict[str, dict[str, Decision]]:
        """Each key's decisions, by the other key. Of two decisions on one pair, the later holds."""
        by_key: dict[str, dict[str, Decision]] = {}
        for decision in self.decisions:
            left, right = min(decision.pair), max(decision.pair)
            by_key.setdefault(left, {})[right] = by_key.setdefault(right, {})[left] = decision
        return by_key

    def overlaid(self, other: "MatchConfig") -> "MatchConfig":
        """With the other's rule settings in place of these, and its operators and decisions added."""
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
        decisions = {decision.pair: decision for decision in self.decisions + other.decisions}
        return MatchConfig(rules=rules, operators=operators, decisions=tuple(decisions.values()))
