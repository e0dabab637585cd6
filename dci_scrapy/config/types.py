"""The base of every section of a YAML file, and the checked kinds of value that sections share."""

import re
from collections.abc import Callable
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from dci_scrapy.config import expressions
from dci_scrapy.text.places import country_code

_HOST = re.compile(r"([\w-]+(\.[\w-]+)*|\[[0-9a-f:.]+\])(:(?P<port>\d{1,5}))?")
_SLUG = re.compile(r"[a-z0-9][a-z0-9-]*")


class Section(BaseModel):
    """A mapping in a YAML file, with keys in camel case and none that is unknown."""

    model_config = ConfigDict(
        alias_generator=to_camel,
        extra="forbid",
        frozen=True,
        coerce_numbers_to_str=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _without_empty_keys(cls, data: Any) -> Any:
        """Count a known key with nothing after it as left out."""
        if not isinstance(data, dict) or None not in data.values():
            return data
        known = {field.alias for field in cls.model_fields.values()}
        return {key: value for key, value in data.items() if value is not None or key not in known}


def checked_by(check: Callable[[str], object]) -> AfterValidator:
    """Make a validator of a function that raises ValueError."""

    def validate(value: str) -> str:
        check(value)
        return value

    return AfterValidator(validate)


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be blank")
    return text.strip()


def _check_slug(text: str) -> None:
    if not _SLUG.fullmatch(text):
        raise ValueError(f"{text!r} must be lower-case letters, digits and hyphens, and not start with a hyphen")


def _check_host(text: str) -> None:
    found = _HOST.fullmatch(text)
    if not found or int(found["port"] or 0) > 65535:
        raise ValueError(f"{text!r} must be a host such as www.example.com, with a port at most: no scheme or path")


def _check_link(url: str) -> None:
    parts = urlsplit(url)
    if parts.scheme not in ("", "http", "https") or (parts.scheme and not parts.hostname):
        raise ValueError(f"{url!r} must be an http or https URL, or a path on the connector's domain")
    if parts.username or parts.password:
        raise ValueError("a URL may not carry a login: only public pages are read")
    if url.lower().startswith("www."):
        raise ValueError(f"{url!r} needs its scheme: https://{url}")


def _check_one_line(text: str) -> None:
    if not text.isprintable():
        raise ValueError("may not hold a line break or another control character")


def _country(text: str) -> str:
    code = country_code(text.upper() if len(text) <= 3 else text)
    if code is None:
        raise ValueError(f"{text!r} is not a country; use its ISO 3166 code, such as DE")
    return code


AnyCase = BeforeValidator(_lower)
OneOrMany = BeforeValidator(_as_list)

Text = Annotated[str, AfterValidator(_not_blank)]
Slug = Annotated[str, checked_by(_check_slug)]
Name = Annotated[Text, AnyCase]
Host = Annotated[str, AnyCase, checked_by(_check_host)]
Link = Annotated[Text, checked_by(_check_link)]
OneLine = Annotated[str, checked_by(_check_one_line)]
Country = Annotated[Text, AfterValidator(_country)]
Level = Annotated[int, Field(ge=1, le=4)]
Interval = Annotated[str, checked_by(expressions.read_interval)]
Regex = Annotated[str, checked_by(expressions.compile_regex)]
Regexes = Annotated[list[Regex], OneOrMany]
Selector = Annotated[Text, checked_by(expressions.check_selector)]
