"""Packs the collection as a Pyxel application, or as one web page."""

import shutil
import subprocess
import sys
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from urllib.parse import quote

from frix_collection import __version__
from frix_collection.assets import LEVELS, RESOURCES
from frix_collection.core.words import cause
from frix_collection.storage import disk

_PAGE = Path(__file__).resolve().parent / "page"
_PACKAGE = _PAGE.parents[1]
_APP = "frix"

# `pyxel package` reads the comments, and `pyxel play` shows them.
_MAIN = f"""\
# title: The Frix Collection
# version: {__version__}
import sys

from frix_collection.__main__ import main

sys.exit(main([]))
"""


class ExportError(Exception):
    """The message is one line that names the file and the cause."""


def export(path: Path) -> None:
    """Write a web page or a package, as the file's extension says."""
    kind = path.suffix.lower()
    if kind not in (".html", ".pyxapp"):
        raise ExportError(f"{path}: the name must end in .html or .pyxapp")
    try:
        with TemporaryDirectory() as scratch:
            package = _package(Path(scratch))
            data = _page(package).encode() if kind == ".html" else package.read_bytes()
        disk.replace(path, data, durable=False)
    except OSError as error:
        raise ExportError(f"{path}: {cause(error)}") from error


def _package(scratch: Path) -> Path:
    # `pyxel package` takes everything in its folder, so it gets one with only the game in it.
    folder = scratch / _APP
    files = {source.relative_to(_PACKAGE.parent): source for source in _PACKAGE.rglob("*.py")}
    files |= {world.relative_to(LEVELS.parent): world for world in LEVELS.rglob("*.sok")}
    files[Path(RESOURCES.name)] = RESOURCES
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)
    (folder / "main.py").write_text(_MAIN, encoding="utf-8")
    _run_pyxel(scratch, "package", _APP, f"{_APP}/main.py")
    return folder.with_suffix(".pyxapp")


def _page(package: Path) -> str:
    """Pyxel's page, which is bare, inside ours."""
    _run_pyxel(package.parent, "app2html", package.name)
    bare_page = package.with_suffix(".html").read_text(encoding="utf-8")
    loader, end_tag, launch = bare_page[bare_page.index("<script") :].partition("</script>")
    return Template(_page_part("page.html")).substitute(
        icon="data:image/svg+xml," + quote(_page_part("icon.svg")),
        style=_page_part("page.css"),
        loader=loader + end_tag,
        script=_page_part("page.js"),
        launch=launch,
    )


def _page_part(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")


def _run_pyxel(folder: Path, *arguments: str) -> None:
    command = [sys.executable, "-m", "pyxel", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        last_line = (done.stdout + done.stderr).strip().rpartition("\n")[2]
        raise OSError(f"'pyxel {arguments[0]}' failed: {last_line}")
