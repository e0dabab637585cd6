"""The candidates for each field, with their scores and the features behind them."""

from collections import defaultdict
from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from dci_scrapy.authoring.contests import Contest
from dci_scrapy.cli.views.documents import RECORDS_SHOWN
from dci_scrapy.cli.views.terminal import plain, table
from dci_scrapy.model.record import clip_quote
from dci_scrapy.reading.scoring import Candidate
from dci_scrapy.text.wording import counted, spell

VALUES_SHOWN = 3
FEATURES_SHOWN = 3

_VALUE_WIDTH = 30
_QUOTE_WIDTH = 45
_STYLES = {"chosen": "green", "suggested": "yellow"}


def print_contests(out: Console, contests: list[Contest], *, in_full: bool) -> None:
    """Print a table for each record. Unless `in_full`, only the best values and their strongest features."""
    by_key = defaultdict(list)
    for contest in contests:
        by_key[contest.key].append(contest)
    for key in list(by_key)[:RECORDS_SHOWN]:
        rows = [row for contest in by_key[key] for row in _rows(contest, in_full)]
        title = f"candidates for {key}"
        if by_key[key][0].record is None:
            title += ", which gave no record"
        out.print(table(("Field", "Value", "Score", "Outcome", "Features", "Words"), rows, title))
    if contests and not in_full:
        out.print(plain("--field NAME shows every candidate and feature of one field.\n", "dim"))


def _rows(contest: Contest, in_full: bool) -> Iterator[list[object]]:
    shown = contest.candidates if in_full else _best_of_each_value(contest)
    label = contest.field
    for candidate in shown:
        outcome = contest.outcome_of(candidate)
        style = _STYLES.get(outcome, "dim")
        value = plain(spell(candidate.value), style)
        quote = plain(clip_quote(candidate.quote), "dim")
        if not in_full:
            value.truncate(_VALUE_WIDTH, overflow="ellipsis")
            quote.truncate(_QUOTE_WIDTH, overflow="ellipsis")
        verdict = plain(outcome.replace("_", " "), style)
        yield [label, value, f"{candidate.score:.2f}", verdict, _features(candidate, in_full), quote]
        label = ""
    hidden = len(contest.candidates) - len(shown)
    if len(shown) > 1 or contest.winner is None:
        more = plain(f"and {counted(hidden, 'other')}" if hidden else "", "dim")
        yield ["", more, "", "", plain(f"→ {contest.why()}", "italic"), ""]


def _best_of_each_value(contest: Contest) -> list[Candidate]:
    """Return the best few different values, and any that was chosen or suggested."""
    distinct: dict[str, Candidate] = {}
    for candidate in contest.candidates:
        distinct.setdefault(repr(candidate.value), candidate)
    candidates = list(distinct.values())
    notable = [each for each in candidates[VALUES_SHOWN:] if contest.outcome_of(each) in _STYLES]
    return candidates[:VALUES_SHOWN] + notable


def _features(candidate: Candidate, in_full: bool) -> Text:
    weighed = candidate.explanation()
    if in_full:
        weighed.append(("bias", candidate.weights.get("bias", 0)))
    else:
        del weighed[FEATURES_SHOWN:]
    return plain(", ".join(f"{name} {weight:+g}" for name, weight in weighed))
