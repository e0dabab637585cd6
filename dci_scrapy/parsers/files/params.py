"""The `params` of the `files` and `github` implementations."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from dci_scrapy.config.types import Section
from dci_scrapy.parsers.datasets.params import ApiParams

Paths = Annotated[
    list[Annotated[str, Field(min_length=1)]],
    BeforeValidator(lambda paths: [paths] if isinstance(paths, str) else paths),
    Field(min_length=1),
]


def _repository(name: str) -> str:
    if not re.fullmatch(r"[\w-]+/[\w.-]+", name):
        raise ValueError("must be written owner/name")
    return name


class FilesParams(Section):
    paths: Paths


class GitHubParams(ApiParams):
    repo: Annotated[str, AfterValidator(_repository)]
    ref: str = Field("HEAD", min_length=1)
    paths: Paths
