"""YAML files read into models, with errors that name the file, the line and the field."""

import re
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from dci_scrapy.model.errors import ConfigError

MAX_BYTES = 5 * 2**20
MAX_DEPTH = 50
MAX_ALIASED_VALUES = 10_000

_NO_BREAK_SPACE = re.compile(r"(?:^ *|:)\xa0", re.MULTILINE)

Model = TypeVar("Model", bound=BaseModel)
Location = tuple[str | int, ...]


class Problem(NamedTuple):
    """A mistake in a file, and the keys that lead to it."""

    location: Location
    message: str


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Reads plain values as YAML 1.2 does, so that `NO`, `01234`, `12:30` and dates stay text."""

    yaml_implicit_resolvers: dict[str, Any] = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f"{key.value}: this key is given twice", problem_mark=key.start_mark
                    )
                seen.add(key.value)
        return super().construct_mapping(node, deep)

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        """Let a key that overrides a merged one replace it, so that it is not later taken for a repeat."""
        super().flatten_mapping(node)
        node.value = list({_identity(key): (key, value) for key, value in node.value}.values())


def _identity(key: yaml.Node) -> Any:
    return key.value if isinstance(key, yaml.ScalarNode) else key


for _tag, _pattern in {
    "null": r"(~|null|Null|NULL|)$",
    "bool": r"(true|True|TRUE|false|False|FALSE)$",
    "int": r"[-+]?(0|[1-9][0-9_]{0,30})$",
    "float": r"[-+]?([0-9]*\.[0-9]+([eE][-+]?[0-9]+)?|[0-9]+[eE][-+][0-9]+)$",
    "merge": r"<<$",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(_pattern), None)


def read_yaml(text: str | bytes, name: str) -> Any:
    """Parse YAML, or raise ConfigError with the line and the likely cause."""
    try:
        _check_size(text)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ConfigError(f"{name}:{line}: {_pasting_fault(text) or _explain_syntax(error)}") from None
    except yaml.reader.ReaderError as error:
        raise ConfigError(f"{name}: byte {error.position}: {error.reason}; save the file as UTF-8 text") from None
    except ValueError as error:  # an explicit tag, such as !!int, on something else
        raise ConfigError(f"{name}: {error}") from None


def load_model(
    path: Path | Traversable, model: type[Model], check: Callable[[Model], Iterable[Problem]] | None = None
) -> Model:
    """Read a file into a model, or raise ConfigError with a line for each problem.

    `check` gives the problems that no one field shows.
    """
    try:
        with path.open("rb") as file:
            text = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror or 'cannot be read'}") from None
    if len(text) > MAX_BYTES:
        raise ConfigError(f"{path}: larger than {MAX_BYTES // 2**20} MB")
    data = read_yaml(text, str(path))
    try:
        loaded = model.model_validate({} if data is None else data)
    except ValidationError as error:
        problems = list(problems_of(error, model))
    else:
        problems = list(check(loaded)) if check else []
        if not problems:
            return loaded
    root = yaml.compose(text, _Loader)
    lines = sorted((_line_of(root, problem.location), describe(problem)) for problem in problems)
    raise ConfigError("\n".join(f"{path}:{line}: {words}" for line, words in lines))


def problems_of(error: ValidationError, model: type[BaseModel], under: Location = ()) -> Iterator[Problem]:
    """Yield pydantic's errors in plain words. Of a union's complaints about one value, only the first is kept."""
    told: list[Location] = []
    for found in error.errors():
        location = tuple(part for part in found["loc"] if not _names_a_type(part))
        if any(earlier[: len(location)] == location for earlier in told):
            continue
        told.append(location)
        yield Problem((*under, *location), _in_plain_words(found, model, location))


def _in_plain_words(found: ErrorDetails, model: type[BaseModel], location: Location) -> str:
    message = found["msg"].removeprefix("Value error, ").replace("Input should", "must")
    match found["type"]:
        case "extra_forbidden":
            return "unknown key" + suggest(str(location[-1]), _keys_at(model, location[:-1]))
        case "missing":
            return "is required"
        case "model_type" | "dict_type":
            return "must be a mapping of keys to values"
        case "literal_error":
            return f"{message}, not {str(found['input'])[:60]!r}"
    return message


def describe(problem: Problem) -> str:
    steps = [f"[{part}]" if isinstance(part, int) else f".{part}" for part in problem.location]
    field = "".join(steps).lstrip(".")
    return f"{field or 'the file'}: {problem.message}"


def suggest(word: str, known: Iterable[str]) -> str:
    """Return a clause that names the nearest known word, if any is near."""
    spellings = {name.lower(): name for name in known}
    near = get_close_matches(word.lower()[:100], spellings, n=1, cutoff=0.65)
    return f"; did you mean {spellings[near[0]]}?" if near else ""


def _check_size(text: str | bytes) -> None:
    """Refuse YAML that nests or expands too far. Reading the events alone needs no recursion and expands no alias."""
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    values = aliased = 0
    for event in yaml.parse(text, _Loader):
        problem = None
        if isinstance(event, yaml.ScalarEvent):
            values += 1
            sizes[event.anchor] = 1
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
            values += 1
            if len(opened) > MAX_DEPTH:
                problem = f"nested more than {MAX_DEPTH} deep"
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values - before
        elif isinstance(event, yaml.AliasEvent):
            values += sizes.get(event.anchor, 0)
            aliased += sizes.get(event.anchor, 0)
            if event.anchor not in sizes:
                problem = f"*{event.anchor} is not a finished anchor; if it is text, put it in quotes"
            elif aliased > MAX_ALIASED_VALUES:
                problem = f"aliases expand to more than {MAX_ALIASED_VALUES:,} values"
        if problem:
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]


def _pasting_fault(text: str | bytes) -> str | None:
    """Return what copying from a web page or a chat has left in a file that is not valid YAML."""
    source = text.decode(errors="replace") if isinstance(text, bytes) else text
    if source.lstrip().startswith("```"):
        return "remove the lines of ``` around the YAML"
    no_break = _NO_BREAK_SPACE.search(source)
    if no_break:
        line = source.count("\n", 0, no_break.start()) + 1
        return f"line {line} has a no-break space, as text from a web page does; type a plain space"
    return None


def _explain_syntax(error: yaml.MarkedYAMLError) -> str:
    problem = error.problem or "not valid YAML"
    if "unknown escape" in problem:
        return f"{problem}; put a regex in single quotes"
    if "cannot start any token" in problem:
        return f"{problem}; indent with spaces, not tabs, and quote a value that starts with @, % or `"
    if "mapping values are not allowed" in problem:
        return f"{problem}; check the indentation, and quote a value that holds ': '"
    if error.context and error.context_mark:
        return f"{problem} ({error.context} from line {error.context_mark.line + 1})"
    return problem


def _names_a_type(part: str | int) -> bool:
    """Whether a part of an error's location is only the branch of a union that pydantic tried."""
    return isinstance(part, str) and ("[" in part or part in ("bool", "int", "str", "float"))


def _keys_at(annotation: Any, location: Location) -> list[str]:
    """Return the keys that the section at this location takes."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = {field.alias or name: field for name, field in annotation.model_fields.items() if not field.exclude}
        for position, part in enumerate(location):  # the names and numbers of entries are passed over
            keys = _keys_at(fields[str(part)].annotation, location[position + 1 :]) if part in fields else []
            if keys:
                return keys
        return list(fields)
    keys = []
    for inner in get_args(annotation):
        keys += _keys_at(inner, location)
    return keys


def _line_of(node: yaml.Node | None, location: Location) -> int:
    """Return the line of the field, or of the nearest section around it that the file has."""
    line = node.start_mark.line if node else 0
    for part in location:
        if isinstance(node, yaml.MappingNode):
            key, node = next((pair for pair in node.value if pair[0].value == str(part)), (None, None))
            line = key.start_mark.line if key else line
        elif isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
            node = node.value[part]
            line = node.start_mark.line
    return line + 1
