"""Builds the egg for `scrapyd-deploy`, and nothing else. pip builds from pyproject.toml."""

import compileall
import os
import py_compile
import re
import shutil
import tempfile
from pathlib import Path

from setuptools import setup

PROJECT = Path(__file__).absolute().parent
VERSION = re.findall(r'__version__ = "(.+)"', (PROJECT / "dci_scrapy/__init__.py").read_text())[0]
CONTENTS = {
    "dci_scrapy": "dci_scrapy",
    "config": "dci_scrapy/_bundled/config",
    "fixtures": "dci_scrapy/_bundled/fixtures",
}

# In a fresh folder, so that nothing of an earlier build gets in and nothing is left in the checkout.
with tempfile.TemporaryDirectory() as stage:
    os.chdir(stage)
    for source, target in CONTENTS.items():
        shutil.copytree(PROJECT / source, target, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    shutil.copy(PROJECT / "deploy/dci_egg.py", stage)
    # Python keeps no cache for a zip file, so every job would compile it all. Another version ignores these files.
    compileall.compile_dir(".", quiet=1, legacy=True, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
    setup(
        name="dci-egg",
        version=VERSION,
        py_modules=["dci_egg"],
        packages=["dci_scrapy"],
        package_data={"dci_scrapy": ["**/*"]},
        entry_points={"scrapy": ["settings = dci_egg"]},
        options={"build_py": {"compile": False}},
        zip_safe=True,
    )
    os.chdir(PROJECT)
