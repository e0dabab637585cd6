"""Reading the match policy, and writing decisions into the user's copy of it."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from dci_scrapy.config.matching import MAX_METRES, Decision, MatchConfig, Verdict
from dci_scrapy.config.yaml_file import Problem, load_model
from dci_scrapy.model.errors import ConfigError
from dci_scrapy.resources import bundled

__all__ = ["MatchConfig", "load_policy", "record_decision"]

FILE_NAME = "matching.yaml"
_HEADER = "# Laid over the bundled match policy. `dci matches` records its decisions here.\n"


def load_policy(config_dir: Path | str) -> MatchConfig:
    shipped, own = bundled("config") / FILE_NAME, Path(config_dir) / FILE_NAME
    companies = load_model(bundled("config") / "companies.yaml", MatchConfig)
    policy = companies.overlaid(load_model(shipped, MatchConfig, _distance_problems))
    if own.exists() and not (isinstance(shipped, Path) and own.samefile(shipped)):
        return policy.overlaid(load_model(own, MatchConfig, _distance_problems))
    return policy.overlaid(MatchConfig())


def _distance_problems(policy: MatchConfig) -> Iterator[Problem]:
    for name, rule in policy.rules.items():
        if rule.within_metres > (most := MAX_METRES.get(name, 0)):
            message = f"must be at most {most}" if most else "this rule takes no distance"
            yield Problem(("rules", name, "withinMetres"), message)


def record_decision(config_dir: Path | str, verdict: Verdict, left_key: str, right_key: str, note: str = "") -> None:
    """Adds a decision in place of any earlier one on that pair. The rest of the file stays as it was written."""
    path = (Path(config_dir) / FILE_NAME).resolve()
    decision = Decision.model_validate({verdict: (left_key, right_key), "note": note})
    earlier = load_model(path, MatchConfig).decisions if path.exists() else ()
    draft = path.with_name(f".{path.name}.new")
    try:
        written = path.read_bytes().decode("utf-8-sig") if path.exists() else _HEADER
        edited = _with_decision(written.replace("\r\n", "\n").removesuffix("\n") + "\n", earlier, decision)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(edited, encoding="utf-8", newline="\r\n" if "\r\n" in written else "\n")
        if not _holds(draft, [each for each in earlier if each.pair != decision.pair] + [decision]):
            raise ConfigError(f"{path}: cannot edit this layout. Add under `decisions`: {_entry(decision)}")
        draft.replace(path)
    except OSError as error:
        raise ConfigError(f"{path}: cannot record the decision: {error.strerror}") from error
    finally:
        if draft.exists():
            draft.unlink()


def _holds(path: Path, decisions: list[Decision]) -> bool:
    try:
        return list(load_model(path, MatchConfig).decisions) == decisions
    except ConfigError:
        return False


def _with_decision(text: str, earlier: tuple[Decision, ...], decision: Decision) -> str:
    root = yaml.compose(text, yaml.SafeLoader)
    sections = root.value if isinstance(root, yaml.MappingNode) else []
    heading, listing = next(((key, value) for key, value in sections if key.value == "decisions"), (None, None))
    if heading is None or listing is None:
        return f"{text}decisions:\n  {_entry(decision)}\n"

    if not isinstance(listing, yaml.SequenceNode) or listing.flow_style:  # blank, or in brackets: written anew
        entries = [*(each for each in earlier if each.pair != decision.pair), decision]
        remark, _, after = text[listing.end_mark.index :].partition("\n")
        block = "".join(f"  {_entry(each)}\n" for each in entries)
        return f"{text[: heading.start_mark.index]}decisions:{remark}\n{block}{after}"

    lines = text.split("\n")
    indent = re.split(r"\S", lines[listing.value[0].start_mark.line], maxsplit=1)[0]
    lines.insert(_last_line(listing.value[-1]) + 1, indent + _entry(decision))
    for node, old in reversed(list(zip(listing.value, earlier, strict=True))):
        if old.pair == decision.pair:
            del lines[node.start_mark.line : _last_line(node) + 1]
    return "\n".join(lines)


def _last_line(node: yaml.Node) -> int:
    """A block's own end mark lies past the comments that follow it, so its last value is asked."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return node.end_mark.line - (node.end_mark.column == 0)


def _entry(decision: Decision) -> str:
    told = decision.model_dump(exclude_defaults=True)
    return "- {" + ", ".join(f"{name}: {json.dumps(value, ensure_ascii=False)}" for name, value in told.items()) + "}"
