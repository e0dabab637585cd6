"""The company list in force: that of the policy stored with the index, over the bundled one."""

from functools import cache, lru_cache
from typing import Any

import orjson

from dci_scrapy.config.yaml_file import read_yaml
from dci_scrapy.resources import bundled
from dci_scrapy.text.companies import Directory

FILE_NAME = "companies.yaml"


@lru_cache(maxsize=4)
def directory_of(policy_body: str) -> Directory:
    """Reads only a stored policy's `operators`, as another release may have written its rules."""
    stored = orjson.loads(policy_body).get("operators", {})
    companies = {name: entry for name, entry in _bundled().items() if name not in stored}
    for name, entry in stored.items():
        companies[name] = _bundled().get(name, {}) | entry

    def part(key: str) -> dict[str, list[str]]:
        return {name: entry.get(key, []) for name, entry in companies.items()}

    return Directory(part("aliases"), part("acquired"), part("countries"))


@cache
def _bundled() -> dict[str, dict[str, Any]]:
    listed = read_yaml((bundled("config") / FILE_NAME).read_bytes(), FILE_NAME)["operators"]
    return {name: entry or {} for name, entry in listed.items()}
