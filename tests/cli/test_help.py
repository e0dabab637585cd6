import argparse
import pkgutil
from importlib import import_module

import pytest

from dci_scrapy import commands, project

NAMES = sorted(module.name for module in pkgutil.iter_modules(commands.__path__))


def test_the_overview_lists_every_command(workspace):
    lines = workspace.dci().stdout.splitlines()
    listed = [line.split()[0] for line in lines if line.startswith("  ") and not line.startswith("   ")]
    assert sorted([*listed, "crawl"]) == NAMES


@pytest.mark.parametrize("name", NAMES)
def test_every_help_has_an_example_of_its_command(name):
    command = import_module(f"dci_scrapy.commands.{name}").Command()
    command.settings = project.load_settings()
    parser = argparse.ArgumentParser(description=command.long_desc(), conflict_handler="resolve")
    command.add_options(parser)
    example = " ".join(parser.format_help().split()).partition("Example:")[2]
    assert f"dci {name}" in example or f"scrapy {name}" in example
