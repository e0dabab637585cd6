"""A mapping, written out as a short, commented connector file."""

import textwrap
from typing import Any

import yaml

from dci_scrapy.authoring.tables.mapping import Mapping
from dci_scrapy.extract.readings import clean
from dci_scrapy.model.kinds import KINDS

SCHEMA_LINE = "# yaml-language-server: $schema=../connector.schema.json"
LAST_PRIORITY = 5

_WIDTH = 110
_FIELD_ORDER = list(dict.fromkeys(["id", *KINDS["facility"], *KINDS["project"], "asOf"]))


class _Dumper(yaml.SafeDumper):
    """Quotes all text that any reader of YAML might take for a number, and keeps each value on one line."""

    def represent_str(self, text: str) -> yaml.ScalarNode:
        style = None
        if not text.isprintable():
            style = '"'
        elif not text[:1].isalpha():
            style = "'"
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def inline(value: Any) -> str:
    """Return a value as YAML on one line."""
    text = yaml.dump([value], Dumper=_Dumper, default_flow_style=True, allow_unicode=True, sort_keys=False, width=2**30)
    return text.strip()[1:-1]


def connector_text(about: dict[str, Any], discovery: dict[str, Any], mapping: Mapping) -> str:
    """Return the whole file. `about` holds the keys that describe the source, from `id` on."""
    lines = [SCHEMA_LINE, "# Drafted by `dci new`. Check the licence, and the columns left out."]
    lines += [f"{key}: {inline(value)}" for key, value in about.items()]
    lines += [f"priority: {LAST_PRIORITY}  # fills gaps; lower it for this source to win disagreements", ""]
    lines += ["discovery:", *(f"  {key}: {inline(value)}" for key, value in discovery.items())]
    lines += ["schedule: {seed: weekly}", "", "extractors:", "  sites:"]
    lines += [f"    {line}" for line in extractor_lines(mapping, about["id"])]
    if mapping.country:
        lines += ["", f"defaults: {inline({'countryIso2': mapping.country})}  # where all the rows lie"]
    return "\n".join(lines) + "\n"


def extractor_lines(mapping: Mapping, connector_id: str) -> list[str]:
    """Return the keys of one extractor, without indentation, and a comment on the columns that it leaves out."""
    extractor = mapping.as_extractor(connector_id)
    fields = extractor.pop("fields")
    lines = [f"{key}: {inline(value)}" for key, value in extractor.items()]
    lines.append("fields:")
    for name in sorted(fields, key=_FIELD_ORDER.index):
        lines += [f"  {line}" for line in _block(name, fields[name])]
    left_out = mapping.left_out()
    for header, reason in left_out.items():
        if reason:
            lines.append(f"# Left out: {clean(header)} ({reason})")
    unknown = ", ".join(clean(header) for header, reason in left_out.items() if not reason)
    if unknown:
        lines += [f"# {line}" for line in textwrap.wrap(f"Not used: {unknown}", _WIDTH, break_long_words=False)]
    return lines


def _block(key: str, value: Any) -> list[str]:
    """Return a key and its value on one line, or on a line for each entry if that is too long."""
    line = f"{inline(key)}: {inline(value)}"
    if len(line) <= _WIDTH - 10 or not isinstance(value, dict):
        return [line]
    lines = [f"{inline(key)}:"]
    for inner_key, inner in value.items():
        lines += [f"  {text}" for text in _block(inner_key, inner)]
    return lines
