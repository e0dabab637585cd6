"""Makes a team's own Scrapy project, which builds on DCI."""

import keyword
import re
import sys
import unicodedata
from importlib.metadata import packages_distributions
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from dci_scrapy.model.errors import ConfigError

# The project's other folders and modules, and names that a node or a test runner has already.
_RESERVED_NAMES = {"config", "data", "docs", "fixtures", "setup", "test", "tests", "dci_scrapy"}


class NewProject(NamedTuple):
    """The files of a new project, relative to its folder."""

    written: list[str]
    kept: list[str]  # these were there already


def create_project(folder: Path) -> NewProject:
    """Writes the project's files. It overwrites none, so a folder's connectors and index stay."""
    if (folder / "scrapy.cfg").exists():
        raise ConfigError(
            f"{folder} is a Scrapy project already. To use DCI in it, begin its settings module "
            "with `from dci_scrapy.settings import *`."
        )
    created = NewProject([], [])
    try:
        for name, text in _project_files(_package_name(folder)).items():
            path = folder / name
            if path.exists():
                created.kept.append(name)
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
            created.written.append(name)
    except OSError as error:
        raise ConfigError(f"Cannot write {error.filename}: {error.strerror}") from None
    return created


def _project_files(package: str) -> dict[str, str]:
    """Returns each file's text. scrapy.cfg is last, so that a failed attempt can be repeated."""

    def template(name: str) -> str:
        path = files("dci_scrapy.authoring") / "project_template" / f"{name}.txt"
        return path.read_text(encoding="utf-8").replace("PACKAGE", package)

    return {
        "config/connectors/.gitkeep": "",
        "fixtures/.gitkeep": "",
        f"{package}/__init__.py": "",
        f"{package}/settings.py": template("settings.py"),
        f"{package}/parsers/__init__.py": template("parsers.py"),
        f"{package}/spiders/__init__.py": '"""Your spiders for APIs."""\n',
        ".gitignore": "/data/\n.venv/\n.env\n__pycache__/\n",
        "setup.py": template("setup.py"),
        "scrapy.cfg": template("scrapy.cfg"),
    }


def _package_name(folder: Path) -> str:
    """Names the package after its folder, unless something else would be imported in its place."""
    ascii_name = unicodedata.normalize("NFKD", folder.resolve().name).encode("ascii", "ignore").decode()
    name = re.sub(r"[^a-z0-9]+", "_", ascii_name.lower()).strip("_")
    if not name:
        name = "dci_project"
    if name[0].isdigit():
        name = f"dci_{name}"
    taken = _RESERVED_NAMES | sys.stdlib_module_names | packages_distributions().keys()
    while name in taken or keyword.iskeyword(name) or (folder / name).exists():
        name += "_project"
    return name
