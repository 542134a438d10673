import ast
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

import frix_collection

PACKAGE = Path(frix_collection.__file__).parent
MODULES = {".".join(p.relative_to(PACKAGE).with_suffix("").parts): p for p in PACKAGE.rglob("*.py")}

MAY_IMPORT = {
    "rules": set(),
    "ui": {"rules"},
    "scenes": {"rules", "ui", "opening"},
    "storage": {"rules", "assets"},
    "app": {"rules", "ui", "scenes", "storage", "opening", "assets", "browser"},
}
NOT_FOR_RULES = {
    "datetime",
    "os",
    "pathlib",
    "shutil",
    "subprocess",
    "tempfile",
    "threading",
    "time",
}


def imports(module):
    """The full names of what a module imports, wherever in it."""
    package = f"frix_collection.{module}".rpartition(".")[0]
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{source}.{alias.name}".split(".") for alias in node.names)


def imports_of_layer(layer):
    modules = [module for module in MODULES if module.split(".")[0] == layer]
    assert modules
    return [name for module in modules for name in imports(module)]


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way(layer):
    used = {name[1] for name in imports_of_layer(layer) if name[0] == "frix_collection"}
    assert used - {layer} <= MAY_IMPORT[layer]


def test_the_rules_know_nothing_of_pyxel_files_or_the_wall_clock():
    assert not {name[0] for name in imports_of_layer("rules")} & {"pyxel", *NOT_FOR_RULES}


def test_pyxel_is_the_only_dependency():
    used = {name[0] for module in MODULES for name in imports(module)}
    assert used - sys.stdlib_module_names == {"frix_collection", "pyxel"}
