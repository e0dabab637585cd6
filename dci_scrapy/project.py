"""Finds the Scrapy project that DCI is used from, and its settings.

Worker processes import this module, so it does not import Scrapy until settings are asked for.
"""

import configparser
import importlib
import os
import shutil
import sys
import tempfile
import zipfile
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from dci_scrapy.model.errors import ConfigError

if TYPE_CHECKING:
    from scrapy.settings import BaseSettings, Settings

SETTINGS_VARIABLE = "SCRAPY_SETTINGS_MODULE"
DEFAULT_SETTINGS = "dci_scrapy.settings"


def load_settings() -> "Settings":
    """Returns the project's settings, with the environment as it is now."""
    from scrapy.settings import Settings

    imported_before = set(sys.modules)
    if DEFAULT_SETTINGS in imported_before:
        importlib.reload(sys.modules[DEFAULT_SETTINGS])
    module = settings_module()
    if module.__name__ != DEFAULT_SETTINGS and module.__name__ in imported_before:
        importlib.reload(module)

    settings = Settings()
    settings.setmodule(module, "project")
    settings.set("SETTINGS_MODULE", module.__name__, "project")
    keep_addons(settings)
    return settings


def keep_addons(settings: "BaseSettings") -> None:
    """Puts DCI's add-ons back if a project has replaced ADDONS. Without them nothing is published."""
    for addon, order in importlib.import_module(DEFAULT_SETTINGS).ADDONS.items():
        if addon not in settings["ADDONS"]:
            settings["ADDONS"][addon] = order


def settings_module() -> ModuleType:
    """Returns the module that SCRAPY_SETTINGS_MODULE or the nearest scrapy.cfg names, or DCI's own.

    A scrapy.cfg counts only if its settings build on DCI's: `dci` may be called inside any project.
    """
    config_file = nearest_scrapy_cfg()
    if config_file and str(config_file.parent) not in sys.path:
        sys.path.append(str(config_file.parent))  # as Scrapy does
    if os.environ.get(SETTINGS_VARIABLE):
        return _import_settings(os.environ[SETTINGS_VARIABLE])
    if config_file:
        module = _import_settings(module_named_in(config_file))
        if hasattr(module, "DCI_DATA_DIR"):
            return module
    return importlib.import_module(DEFAULT_SETTINGS)


def nearest_scrapy_cfg() -> Path | None:
    """Looks in the working folder, and then in each folder above it."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        if os.path.isfile(folder / "scrapy.cfg"):
            return folder / "scrapy.cfg"
    return None


def data_folder(settings_file: str) -> str:
    """Returns DCI_DATA_DIR for a project's settings module: `data` beside its scrapy.cfg."""
    if os.environ.get("DCI_DATA_DIR"):
        return os.environ["DCI_DATA_DIR"]
    root = _project_root(settings_file)
    if root.is_file():  # an egg, so the node's working folder stands in
        return "data"
    return str(root / "data")


def config_folder(settings_file: str) -> str:
    """Returns DCI_CONFIG_DIR for a project's settings module: `config` beside its scrapy.cfg.

    On a scrapyd node it is always the folder that was deployed.
    """
    root = _project_root(settings_file)
    if root.is_file():
        return str(_unpack_config(root, Path(data_folder(settings_file), "deployed")))
    return os.environ.get("DCI_CONFIG_DIR") or str(root / "config")


def _project_root(settings_file: str) -> Path:
    """Returns the folder or the egg that holds the project's package."""
    return Path(settings_file).absolute().parent.parent


def _unpack_config(egg: Path, parent: Path) -> Path:
    """Unpacks an egg's `config` once, since connectors name their data files by path."""
    target = parent.absolute() / sha256(egg.read_bytes()).hexdigest()[:16]
    if not target.is_dir():
        parent.mkdir(parents=True, exist_ok=True)
        draft = tempfile.mkdtemp(dir=parent)
        with zipfile.ZipFile(egg) as archive:
            names = [name for name in archive.namelist() if name.startswith("config/")]
            archive.extractall(draft, names)
        try:
            os.rename(draft, target)
        except OSError:
            shutil.rmtree(draft)
            if not target.is_dir():  # or else another job was quicker
                raise
    return target / "config"


def module_named_in(config_file: Path) -> str:
    """Returns the name of the settings module in a scrapy.cfg."""
    parser = configparser.ConfigParser()
    project = os.environ.get("SCRAPY_PROJECT", "default")
    try:
        parser.read(config_file, encoding="utf-8-sig")
        return parser.get("settings", project, fallback=DEFAULT_SETTINGS)
    except UnicodeDecodeError:
        raise ConfigError(f"{config_file}: save the file as UTF-8 text") from None
    except configparser.Error as error:
        raise ConfigError(f"{config_file}: {' '.join(error.message.split())}") from None


def _import_settings(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except Exception as error:
        raise ConfigError(
            f"The settings module {name!r} did not load: {type(error).__name__}: {error}. "
            f"To run without it, set {SETTINGS_VARIABLE}={DEFAULT_SETTINGS}."
        ) from error
