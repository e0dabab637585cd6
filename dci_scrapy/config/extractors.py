"""The `extractors` and `defaults` sections of a connector."""

import unicodedata
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from dci_scrapy.config import expressions
from dci_scrapy.config.types import (
    AnyCase,
    Name,
    OneOrMany,
    Regex,
    Regexes,
    Section,
    Selector,
    Text,
    checked_by,
)
from dci_scrapy.model.record import Qualifier

Transform = Literal[
    "mw", "sqm", "ha", "money", "date", "status", "type", "country", "int", "float", "trim", "lower", "url", "bool"
]
EntityKind = Literal["facility", "operator", "campus", "cloud_region", "ixp", "project", "news_event", "country"]
Assist = Literal["off", "review", "publish"]

EACH_ROW = "row"
AS_OF = "asOf"  # in `fields`, the date of the record's facts
FIELD_ALIASES = {"country": "countryIso2", "statusText": "status"}
DEFAULTABLE = (
    "operatorName",
    "operatorKind",
    "providerName",
    "countryIso2",
    "regionName",
    "county",
    "city",
    "facilityType",
    "status",
    "isHyperscale",
    "capacityStage",
    "geoPrecision",
)


def word_key(value: Any) -> str:
    """Return the form in which `map`, `where` and `when` compare a value: its words, in lower case."""
    if value is None or value == []:
        return ""
    if isinstance(value, str):
        return " ".join(unicodedata.normalize("NFKC", value).casefold().split())
    return str(value).lower().removesuffix(".0")


def _as_text(value: Any) -> str:
    """Return a YAML scalar as a table would spell it. Null stands for an empty cell."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | dict):
        raise ValueError("must be a word or a number")
    return str(value)


def _as_texts(value: Any) -> list[str]:
    values = value if isinstance(value, list) else [value]
    return [_as_text(item) for item in values]


def _with_text_keys(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {_as_text(key): item for key, item in value.items()}


def _as_words(value: Any) -> list[str]:
    return [word_key(text) for text in _as_texts(value)]


def _with_word_keys(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {word_key(key): item for key, item in value.items()}


Texts = Annotated[list[str], BeforeValidator(_as_texts, json_schema_input_type=Any)]
Words = Annotated[list[str], BeforeValidator(_as_words, json_schema_input_type=Any)]


class Condition(Section):
    """A test of one cell. Every part that is given must hold."""

    one_of: Words | None = Field(None, alias="is", description="The cell is one of these")
    none_of: Words = Field([], alias="not", description="The cell is none of these")
    regex: Regex | None = Field(None, description="Searched for in the cell, ignoring case")
    above: float | None = Field(None, description="The cell is a greater number")
    below: float | None = Field(None, description="The cell is a smaller number")

    @model_validator(mode="before")
    @classmethod
    def _without_empty_keys(cls, data: Any) -> Any:
        """Keep null, which here stands for an empty cell."""
        return data


def _as_condition(value: Any) -> Any:
    return value if isinstance(value, dict) else {"is": value}


def _as_alternatives(value: Any) -> Any:
    return [value] if isinstance(value, dict) else value


ConditionOrValues = Annotated[Condition, BeforeValidator(_as_condition, json_schema_input_type=Any)]
Conditions = Annotated[dict[str, ConditionOrValues], BeforeValidator(_with_text_keys)]
# A row passes if it meets every condition of any one mapping.
Filter = Annotated[
    list[Conditions],
    BeforeValidator(_as_alternatives, json_schema_input_type=list[Conditions] | Conditions),
]
JsonPath = Annotated[Text, checked_by(expressions.compile_json_path)]
JmesPath = Annotated[Text, checked_by(expressions.compile_jmespath)]


class Rule(Section):
    """How one field's value is found and read."""

    selector: Selector | None = Field(None, description="CSS selector, on HTML or XML")
    attr: Text | None = Field(None, description="Read this attribute, not the text")
    meta: Text | None = Field(None, description="Read the `<meta>` with this name or property")
    jsonld: Text | None = Field(None, description="Look in the JSON-LD nodes of this @type")
    label: Text | None = Field(None, description="Read the value beside this label, on a page or in a PDF")
    column: Texts = Field([], description="A row's column or key; of several, the first that is not empty")
    json_path: JsonPath | None = Field(None, description="JSONPath into a JSON body, embedded JSON or JSON-LD")
    jmespath: JmesPath | None = Field(None, description="As `jsonPath`, for a path that is written in JMESPath")
    when: Filter = Field([], description="Apply the rule only to rows whose columns have these values")
    regex: str | None = Field(None, description="Searched for in what the keys above found, or in the visible text")
    regex_flags: str = Field("i", pattern="^[imsxgu]*$", description='Any of i, m, s and x; "" to respect case')
    group: int | str | None = Field(None, description="The regex group to keep; by default the first, if it has one")
    all: bool = Field(False, description="Keep every match, as a list")
    map: Annotated[dict[str, Any], BeforeValidator(_with_word_keys)] = Field(
        {}, description="The value that each of the source's words stands for; null for none, `*` for any other word"
    )
    unit: Text | None = Field(None, description="The unit of a bare figure, such as `kW`, `sq ft` or `USD million`")
    unit_column: Text | None = Field(None, description="The column that gives each row's unit")
    qualifier: Qualifier | None = Field(None, description="What the source says of all these figures, such as `about`")
    transform: Annotated[Transform, AnyCase] | None = Field(
        None, description="How to read the text; by default, as the field's own type"
    )
    default: Any = Field(None, description="Used when the page says nothing, and marked as a default")


def _as_rule(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if value.startswith("$"):
        return {"jsonPath": value}
    return {"selector": value}


def _as_assist(value: Any) -> Any:
    """Accept false, which is what a YAML 1.1 tool makes of `off`."""
    return "off" if value is False else value


RuleOrSelector = Annotated[Rule, BeforeValidator(_as_rule, json_schema_input_type=Rule | str | None)]


class Extractor(Section):
    """Which documents give records of one kind, and how."""

    kind: Annotated[EntityKind, AnyCase] = Field("facility", description="What its records describe")
    match: Regexes = Field([], description="Regexes on the URL, ignoring case; by default every page")
    page_types: Annotated[list[Name], OneOrMany] = Field([], description="Read only pages of these types")
    parser: Text | None = Field(None, description="A registered parser, such as `facility_page_v1`")
    params: dict[str, Any] = Field({}, description="Passed to the parser")
    each: Annotated[Text, checked_by(expressions.check_containers)] | None = Field(
        None, description="One record for each match: `row` of a table, a CSS selector, or a JSONPath or JMESPath"
    )
    json_in: Selector | None = Field(
        None, alias="json", description="CSS selector of an element whose text is the JSON to read"
    )
    json_list: Text | None = Field(
        None, description="The variable, key or attribute that holds the list to read, in a script or a page"
    )
    sheet: Texts = Field([], description="The sheets of a workbook to read; by default those that have the columns")
    where: Filter = Field([], description="Read only the rows whose columns have these values")
    kind_from: RuleOrSelector | None = Field(None, description="A rule that gives each record's kind, else `kind`")
    unbuilt: Literal["project"] | None = Field(
        None, description="`project` makes a project of each site whose status says that it has not opened"
    )
    key: Text | None = Field(None, description="Key template, such as `acme:{code}`; `{url}` is the page's URL")
    min_certainty: float = Field(0, ge=0, le=1, description="Drop a record that filled too few of its fields")
    fields: dict[str, RuleOrSelector] = Field(
        {}, description="A rule for each field. Beside a parser these win, and null leaves the field out"
    )
    assist: Annotated[Assist, AnyCase, BeforeValidator(_as_assist)] | None = Field(
        None, description="What becomes of a model's readings; by default `off` for news, and otherwise `review`"
    )
    left_out: SkipJsonSchema[list[str]] = []  # the names in `fields` that were given null

    @model_validator(mode="before")
    @classmethod
    def _separate_null_fields(cls, data: Any) -> Any:
        if not isinstance(data, dict) or not isinstance(data.get("fields"), dict):
            return data
        rules = {name: rule for name, rule in data["fields"].items() if rule is not None}
        left_out = [name for name in data["fields"] if name not in rules]
        if not left_out:
            return data
        return data | {"fields": rules, "leftOut": left_out}

    @property
    def key_parts(self) -> list[str]:
        return expressions.KEY_PART.findall(self.key or "")

    @property
    def kinds(self) -> list[str]:
        """The kinds that its records may have."""
        kinds: list[str] = [self.kind]
        if self.kind_from:
            named = [*self.kind_from.map.values(), self.kind_from.default]
            kinds += [kind for kind in named if kind in get_args(EntityKind)]
        if self.unbuilt:
            kinds.append(self.unbuilt)
        if self.kind == "facility" and self.columns:  # a row too large for one building
            kinds.append("campus")
        return kinds

    @property
    def columns(self) -> list[list[str]]:
        """The columns that it names. Of each inner list, a table needs only one."""
        needed = []
        filters = list(self.where)
        for rule in filter(None, [*self.fields.values(), self.kind_from]):
            filters += rule.when
            if rule.column:
                needed.append(rule.column)
            if rule.unit_column:
                needed.append([rule.unit_column])
        for conditions in filters:
            needed += [[column] for column in conditions]
        return needed

    @property
    def reads_rows(self) -> bool:
        return self.each == EACH_ROW

    @property
    def reads_json_items(self) -> bool:
        """Whether `each` is a path into JSON. A JMESPath looks like CSS, so there the rules tell."""
        if self.each is None or self.reads_rows:
            return False
        rules = self.fields.values()
        has_paths = any(rule.json_path or rule.jmespath or rule.column for rule in rules)
        has_markup = self.parser or any(rule.selector or rule.attr or rule.label or rule.jsonld for rule in rules)
        return self.each.startswith("$") or (has_paths and not has_markup)


def field_of(name: str) -> str:
    """Return the field that a name in `fields` fills: `country` fills `countryIso2`, and `externalIds.osm` its map."""
    return FIELD_ALIASES.get(name, name).partition(".")[0]
