"""What `dci check --model` prints."""

from dci_scrapy.assist.scoring import Score
from dci_scrapy.cli.views.terminal import console, plain, table

WRONG_SHOWN = 10
_COLUMNS = ("Connector", "Pages", "Answered", "Right", "Wrong", "Missed", "Precision", "Recall", "Tokens a page")


def print_scores(model: str, scores: dict[str, Score]) -> None:
    total = Score()
    for score in scores.values():
        total.add(score)
    out = console()
    out.print(table(_COLUMNS, [_row(name, score) for name, score in scores.items()]))

    lines = [f"Wrong: {wrong}" for wrong in total.wrong[:WRONG_SHOWN]]
    lines += [f"{count} unanswered: {message}" for message, count in total.faults.most_common()]
    if total.refused:
        reasons = ", ".join(f"{count} {code.removeprefix('model_')}" for code, count in total.refused.most_common())
        lines.append(f"Refused by the checks, and so not counted: {reasons}")
    if total.unjudged:
        lines.append(f"Believed, but not counted, as no fixture gives the field: {total.unjudged}")
    lines.append(
        f"{model}: precision {_share(total.precision)}, recall {_share(total.recall)}, "
        f"{_tokens_a_page(total)} tokens a page, on {total.answered} of {total.pages} pages."
    )
    for line in lines:
        out.print(plain(line), soft_wrap=True)


def _row(name: str, score: Score) -> list[object]:
    counts = [score.pages, score.answered, score.found, len(score.wrong), score.expected - score.found]
    return [name, *counts, _share(score.precision), _share(score.recall), _tokens_a_page(score)]


def _share(share: float | None) -> str:
    return "n/a" if share is None else f"{share:.2f}"


def _tokens_a_page(score: Score) -> str:
    return f"{score.tokens // score.answered:,}" if score.answered else "n/a"
