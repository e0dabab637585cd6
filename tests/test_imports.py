"""Imports between packages point one way, as docs/architecture.md says."""

import ast
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "dci_scrapy"

# A package may import only those before it.
LAYERS = [
    "__init__",
    "clock",
    "garbage",
    "resources",
    "model",
    "project",
    "text",
    "config",
    "extract",
    "datasets",
    "reading",
    "parsers",
    "assist",
    "index",
    "store",
    "fetch",
    "publish",
    "query",
    "crawl",
    "export",
    "ops",
    "web",
    "middlewares",
    "handlers",
    "spiders",
    "pipelines",
    "extensions",
    "kit",
    "settings",
    "api",
    "authoring",
    "demo",
    "cli",
    "commands",
    "__main__",
]


def package_of(path):
    return path.relative_to(SOURCE).parts[0].removesuffix(".py")


def imported_packages(path):
    """Every import counts, also one inside a function or made only for type checking."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            continue
        for name in names:
            top, _, rest = name.partition(".")
            package = rest.partition(".")[0]
            if top == "dci_scrapy" and package in LAYERS:
                yield package


def test_every_package_has_a_layer():
    assert {package_of(path) for path in SOURCE.rglob("*.py")} == set(LAYERS)


def test_imports_point_one_way():
    backwards = set()
    for path in SOURCE.rglob("*.py"):
        if package_of(path) == "__init__":  # it offers the facade, on demand
            continue
        for package in imported_packages(path):
            if LAYERS.index(package) > LAYERS.index(package_of(path)):
                backwards.add(f"{path.relative_to(SOURCE)} imports {package}")
    assert sorted(backwards) == []
