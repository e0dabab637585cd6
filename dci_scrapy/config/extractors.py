"""The `extractors` and `defaults` sections of a connector."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from dci_scrapy.config import expressions
from dci_scrapy.config.types import AnyCase, Name, OneOrMany, Regexes, Section, Selector, Text, checked_by

Transform = Literal[
    "mw", "sqm", "ha", "money", "date", "status", "type", "country", "int", "float", "trim", "lower", "url", "bool"
]
EntityKind = Literal["facility", "operator", "campus", "cloud_region", "ixp", "project", "news_event", "country"]

FIELD_ALIASES = {"country": "countryIso2", "statusText": "status"}
DEFAULTABLE = (
    "operatorName",
    "operatorKind",
    "providerName",
    "countryIso2",
    "regionName",
    "city",
    "facilityType",
    "status",
    "isHyperscale",
    "capacityStage",
    "geoPrecision",
)


class Rule(Section):
    selector: Selector | None = Field(None, description="CSS selector, on HTML or XML")
    attr: Text | None = Field(None, description="Read this attribute, not the text")
    meta: Text | None = Field(None, description="Read the `<meta>` with this name or property")
    jsonld: Text | None = Field(None, description="Look in the JSON-LD nodes of this @type")
    json_path: Annotated[Text, checked_by(expressions.compile_json_path)] | None = Field(
        None, description="JSONPath into a JSON body, embedded JSON or JSON-LD"
    )
    jmespath: Annotated[Text, checked_by(expressions.compile_jmespath)] | None = Field(
        None, description="The same, in JMESPath"
    )
    regex: str | None = Field(None, description="Searched for in what the keys above found, or in the visible text")
    regex_flags: str = Field("i", pattern="^[imsxgu]*$", description='Any of i, m, s and x; "" to respect case')
    group: int | str | None = Field(None, description="The regex group to keep; by default the first, if it has one")
    all: bool = Field(False, description="Keep every match, as a list")
    transform: Annotated[Transform, AnyCase] | None = Field(
        None, description="How to read the text; by default, as the field's own type"
    )
    default: Any = Field(None, description="Used when the page says nothing, and marked as a default")


def _as_rule(value: Any) -> Any:
    if isinstance(value, str):
        return {"jsonPath" if value.startswith("$") else "selector": value}
    return value


RuleOrSelector = Annotated[Rule, BeforeValidator(_as_rule, json_schema_input_type=Rule | str)]


class Extractor(Section):
    kind: Annotated[EntityKind, AnyCase] = Field("facility", description="What its records describe")
    match: Regexes = Field([], description="Regexes on the URL, ignoring case; by default every page")
    page_types: Annotated[list[Name], OneOrMany] = Field([], description="Read only pages of these types")
    parser: Text | None = Field(None, description="A registered parser, such as `facility_page_v1`")
    params: dict[str, Any] = Field({}, description="Passed to the parser")
    each: Annotated[Text, checked_by(expressions.check_containers)] | None = Field(
        None, description="One record for each match: a CSS selector, or a JSONPath or JMESPath on JSON"
    )
    key: Text | None = Field(None, description="Key template, such as `acme:{code}`; `{url}` is the page's URL")
    min_certainty: float = Field(0, ge=0, le=1, description="Drop a record that filled too few of its fields")
    fields: dict[str, RuleOrSelector] = Field({}, description="A rule for each field; beside a parser, these win")

    @property
    def key_parts(self) -> list[str]:
        return expressions.KEY_PART.findall(self.key or "")


def field_of(name: str) -> str:
    """The entity field that a name in `fields` fills: `country` fills `countryIso2`, and `externalIds.osm` its map."""
    return FIELD_ALIASES.get(name, name).partition(".")[0]
