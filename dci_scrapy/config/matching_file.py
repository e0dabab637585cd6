"""Reads `matching.yaml` and `decisions.yaml`, and writes decisions in their form."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import yaml

from dci_scrapy.config.matching import MAX_METRES, Decision, MatchConfig
from dci_scrapy.config.yaml_file import Problem, load_model
from dci_scrapy.resources import bundled

__all__ = ["MatchConfig", "bundled_rules", "decisions_as_yaml", "load_policy"]

FILE_NAME = "matching.yaml"
DECISIONS_FILE_NAME = "decisions.yaml"


def load_policy(config_dir: Path | str) -> MatchConfig:
    """Returns the bundled companies and rules, with the user's own files laid over them."""
    companies = load_model(bundled("config") / "companies.yaml", MatchConfig)
    policy = companies.overlaid(bundled_rules())
    own = Path(config_dir, FILE_NAME)
    if own.exists():
        policy = policy.overlaid(load_model(own, MatchConfig, _distance_problems))
    decided = Path(config_dir, DECISIONS_FILE_NAME)
    if decided.exists():
        policy = policy.overlaid(load_model(decided, MatchConfig, _other_sections))
    return policy


@cache
def bundled_rules() -> MatchConfig:
    return load_model(bundled("config") / FILE_NAME, MatchConfig, _distance_problems)


def decisions_as_yaml(decisions: Iterable[Decision]) -> str:
    """Writes one decision a line, so that version control merges colleagues' files."""
    lines = []
    for decision in decisions:
        entry = decision.model_dump(mode="json", exclude_defaults=True)
        line = yaml.safe_dump(entry, default_flow_style=True, sort_keys=False, allow_unicode=True, width=2**30)
        lines.append(f"  - {line}")
    return "decisions:\n" + "".join(lines) if lines else "decisions: []\n"


def _distance_problems(policy: MatchConfig) -> Iterator[Problem]:
    for name, rule in policy.rules.items():
        most = MAX_METRES.get(name, 0)
        if rule.within_metres > most:
            message = f"must be at most {most}" if most else "this rule takes no distance"
            yield Problem(("rules", name, "withinMetres"), message)


def _other_sections(policy: MatchConfig) -> Iterator[Problem]:
    for section in sorted(policy.model_fields_set - {"decisions"}):
        yield Problem((section,), f"belongs in {FILE_NAME}")
