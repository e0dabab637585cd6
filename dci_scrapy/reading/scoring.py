"""Weighs a candidate's named features. The weights are data, in `weights/<name>.yaml`."""

import dataclasses
import math
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

STATED = 0.5  # a candidate with at least this score may be published
SUGGESTED = 0.25  # and one with at least this is worth a person's look


@dataclasses.dataclass(slots=True, eq=False)
class Candidate:
    """One possible value of one field, with the evidence for and against it."""

    field: str
    value: Any
    quote: str
    features: list[str] = dataclasses.field(default_factory=list)
    score: float = 0.0  # from 0 to 1
    weights: Mapping[str, float] = dataclasses.field(default_factory=dict, repr=False)  # those that scored it
    total: float = 0.0  # the sum of the weights, which still tells candidates apart near a score of 1

    @property
    def is_stated(self) -> bool:
        return self.score >= STATED

    def has(self, *features: str) -> bool:
        """Tell whether it has any of these features."""
        return not set(features).isdisjoint(self.features)

    def explanation(self) -> list[tuple[str, float]]:
        """Each feature with its weight, the strongest first."""
        weighed = [(name, self.weights[name]) for name in self.features]
        return sorted(weighed, key=lambda pair: -abs(pair[1]))


class Scorer:
    """A logistic model: the score rises with the sum of the features' weights and the `bias`."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self.weights = weights

    def total(self, features: Iterable[str]) -> float:
        """Add up the weights. A feature that has none is a KeyError, so code and weights cannot drift apart."""
        return self.weights.get("bias", 0.0) + sum([self.weights[name] for name in features])

    def score(self, features: Iterable[str]) -> float:
        return _logistic(self.total(features))

    def weigh(self, candidate: Candidate) -> Candidate:
        """Give a candidate its score, and return it."""
        candidate.total = self.total(candidate.features)
        candidate.score = _logistic(candidate.total)
        candidate.weights = self.weights
        return candidate


def _logistic(total: float) -> float:
    return 1 / (1 + math.exp(-max(total, -50)))


@cache
def scorers(name: str) -> dict[str, Scorer]:
    """Load `weights/<name>.yaml`, which has a table of weights for each question."""
    source = (files(__package__) / "weights" / f"{name}.yaml").read_bytes()
    tables = yaml.load(source, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return {question: Scorer(weights) for question, weights in tables.items()}


def features_where(**conditions: object) -> list[str]:
    """List the names of the features whose conditions hold."""
    return [name for name, holds in conditions.items() if holds]


def ranked(candidates: Iterable[Candidate]) -> list[Candidate]:
    """The best first. Equals keep their order."""
    return sorted(candidates, key=lambda candidate: -candidate.score)
