"""The formats of an export, and which of them a file's name asks for."""

from pathlib import Path
from typing import NamedTuple

from dci_scrapy.model.errors import ConfigError


class Format(NamedTuple):
    """A format. Its writer is imported only when it is used."""

    writer: str
    extensions: tuple[str, ...]
    media_type: str
    is_text: bool


FORMATS = {
    "ndjson": Format(
        "json_formats:write_ndjson",
        (".ndjson", ".jsonl"),
        "application/x-ndjson",
        True,
    ),
    "csv": Format("csv_format:write_csv", (".csv",), "text/csv; charset=utf-8", True),
    "geojson": Format("json_formats:write_geojson", (".geojson",), "application/geo+json", True),
    "parquet": Format(
        "parquet_format:write_parquet",
        (".parquet",),
        "application/vnd.apache.parquet",
        False,
    ),
    "xlsx": Format(
        "xlsx_format:write_xlsx",
        (".xlsx",),
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        False,
    ),
    "datapackage": Format("datapackage:write_datapackage", (".zip",), "application/zip", False),
}


def format_of(path: Path | None) -> str:
    """Returns the format that a file's extension names. With no file or no extension, it is NDJSON."""
    if path is None or not path.suffix or path.is_dir():
        return "ndjson"
    for name, form in FORMATS.items():
        if path.suffix.lower() in form.extensions:
            return name
    known = ", ".join(form.extensions[0] for form in FORMATS.values())
    raise ConfigError(
        f"DCI does not write {path.suffix} files. End the name in one of {known}, or give --format.",
    )
