"""All that matching obeys: the rules of `matching.yaml`, and people's decisions."""

from collections.abc import Iterable, Mapping

from dci_scrapy.config.matching import Decision, MatchConfig, Rule, RuleName

_NO_DECISIONS: Mapping[str, Decision] = {}


class Policy:
    """The rules and decisions in force.

    A decision or a correction may name a record by a key that it no longer has, or by its entity's
    id. `current_keys` maps each such reference to the key that the record has now.
    """

    def __init__(
        self,
        config: MatchConfig,
        decisions: Iterable[Decision] = (),
        current_keys: Mapping[str, str] | None = None,
    ) -> None:
        self.config = config
        self.directory = config.directory
        self.reach = config.reach
        self._current_keys = current_keys or {}
        self._former_keys: dict[str, list[str]] = {}
        for reference, key in self._current_keys.items():
            self._former_keys.setdefault(key, []).append(reference)

        self._decisions: dict[str, dict[str, Decision]] = {}
        for decision in decisions:  # of two on one pair, the later holds
            left, right = map(self.current_key, decision.keys)
            self._decisions.setdefault(left, {})[right] = decision
            self._decisions.setdefault(right, {})[left] = decision

    def rule(self, name: RuleName) -> Rule:
        return self.config.rule(name)

    def current_key(self, reference: str) -> str:
        return self._current_keys.get(reference, reference)

    def references_to(self, key: str) -> list[str]:
        """Returns a key, and the former keys and ids by which corrections name its record."""
        return [key, *self._former_keys.get(key, ())]

    def mentions(self, key: str) -> bool:
        """Tells whether a decision names this key, or a correction names its record in another way."""
        return key in self._decisions or key in self._former_keys

    def decisions_on(self, key: str) -> Mapping[str, Decision]:
        """Returns the decisions on a key, by the other key of each."""
        return self._decisions.get(key, _NO_DECISIONS)
