"""Packs the collection as a Pyxel application."""

import subprocess
import sys
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from frix_collection import __version__
from frix_collection.assets import BUNDLED_PACKS, LEVELS, RESOURCE_INDEX, RESOURCES

APP = "frix"
LIBRARIES = ("chardet", "segno")
"""The dependencies that the game needs in a browser too. Each must run as pure Python."""

_PACKAGE = Path(__file__).resolve().parents[1]

# `pyxel package` reads the comments, and `pyxel play` shows them.
_MAIN = f"""\
# title: The Frix Collection
# version: {__version__}
import sys

from frix_collection.__main__ import main

sys.exit(main([]))
"""


def package(packs: Mapping[str, bytes]) -> bytes:
    """`packs` are level files to build in, by name."""
    files = {name: source.read_bytes() for name, source in [*_own_files(), *_library_files()]}
    files |= {Path(BUNDLED_PACKS.name, name): data for name, data in packs.items()}
    files[Path("main.py")] = _MAIN.encode()
    # `pyxel package` takes everything in its folder, so it gets one with only the game in it.
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, APP)
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        _run_pyxel(scratch, "package", APP, f"{APP}/main.py")
        return folder.with_suffix(".pyxapp").read_bytes()


def _own_files() -> Iterator[tuple[Path, Path]]:
    """Each one's name in the package, and where it is now."""
    for source in _PACKAGE.rglob("*.py"):
        yield source.relative_to(_PACKAGE.parent), source
    for data in RESOURCES, RESOURCE_INDEX, *LEVELS.rglob("*.sok"), *LEVELS.rglob("*.toml"):
        yield data.relative_to(LEVELS.parent), data


def _library_files() -> Iterator[tuple[Path, Path]]:
    for library in LIBRARIES:
        for file in distribution(library).files or ():
            if file.suffix in (".py", ".bin") and ".." not in file.parts:
                yield Path(file), Path(file.locate())
            elif file.name.upper().startswith(("LICEN", "COPYING")):
                yield Path("licences", library, file.name), Path(file.locate())


def _run_pyxel(folder: str, *arguments: str) -> None:
    command = [sys.executable, "-m", "pyxel", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        last_line = (done.stdout + done.stderr).strip().rpartition("\n")[2]
        raise OSError(f"'pyxel {arguments[0]}' failed: {last_line}")
