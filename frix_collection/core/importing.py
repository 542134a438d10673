"""Importing as work, a module at a step, so that no frame has to wait for dozens of them."""

import re
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import resolve_name

from .work import Work

# Only a statement at the margin runs when its module is imported.
_IMPORT = r"\n(?:import ([\w., ]+)|from ([\w.]+) import (\([^)]*|.*))"


def importing(*names: str) -> Work[None]:
    """What a module imports comes before it. If all are loaded, the work has no steps."""
    seen: set[str] = set()
    for name in names:
        yield from _importing(name, seen)


def _importing(name: str, seen: set[str]) -> Work[None]:
    if name in sys.modules or name in seen:
        return
    seen.add(name)
    if package := name.rpartition(".")[0]:
        yield from _importing(package, seen)
    if name in sys.modules or (spec := _find(name)) is None:
        return
    yield
    for needed in _imported_by(spec):
        yield from _importing(needed, seen)
    # A module that its package's `__init__` imports has to come in one step with that.
    if not package or package in sys.modules:
        import_module(name)
        yield


def _find(name: str) -> ModuleSpec | None:
    """Unlike `importlib.util.find_spec`, this does not import the module's package."""
    package = name.rpartition(".")[0]
    if not package:
        return PathFinder.find_spec(name)
    around = getattr(sys.modules.get(package), "__spec__", None) or _find(package)
    folders = around and around.submodule_search_locations
    return PathFinder.find_spec(name, folders) if folders else None


def _imported_by(spec: ModuleSpec) -> Iterator[str]:
    """Some of these name a function and no module. One that is missed only makes a step longer."""
    source = (
        spec.loader and hasattr(spec.loader, "get_source") and spec.loader.get_source(spec.name)
    )
    for plain, origin, members in re.findall(_IMPORT, f"\n{source or ''}"):
        yield from re.findall(r"(?:^|, )([\w.]+)", plain)
        if origin:
            yield (module := resolve_name(origin, spec.parent))
            yield from (f"{module}.{member}" for member in re.findall(r"\w+", members))
