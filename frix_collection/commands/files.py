"""Level files named on the command line."""

import sys
from collections.abc import Iterable, Iterator
from glob import glob
from pathlib import Path

from frix_collection.core.pack_store import MAX_FILE_BYTES
from frix_collection.core.words import cause, counted
from frix_collection.faceblock.formats import PackError, read_pack
from frix_collection.faceblock.rules.level import Level, Pack

from .terminal import CommandError


def expanded(files: Iterable[str]) -> Iterator[str]:
    """On Windows, the shell leaves `*.sok` for the program to expand."""
    for file in files:
        is_pattern = sys.platform == "win32" and ("*" in file or "?" in file)
        matches = sorted(glob(file.replace("[", "[[]"))) if is_pattern else []  # noqa: PTH207
        yield from matches or [file]


def open_pack(file: str) -> Pack:
    if not file:
        raise CommandError("the file's name is empty")
    path = Path(file)
    try:
        if path.is_dir():
            raise CommandError(f"{file}: this is a directory, not a level file")
        with path.open("rb") as stream:
            return read_pack(stream.read(MAX_FILE_BYTES + 1), path.stem)
    except OSError as error:
        raise CommandError(f"{file}: {cause(error)}") from error
    except PackError as error:
        raise CommandError(f"{file}: {error}") from error


def level_of(pack: Pack, number: int, file: str) -> Level:
    last = len(pack.levels)
    if not 1 <= number <= last:
        levels = "only level 1" if last == 1 else f"levels 1 to {last}"
        raise CommandError(f"{file}: there is no level {number}; the file has {levels}")
    return pack.levels[number - 1]


def name_level(number: int, level: Level) -> str:
    return f"level {number}" if level.title == str(number) else f'level {number} "{level.title}"'


def name_length(moves: int, pushes: int) -> str:
    return f"{counted(moves, 'move')}, {counted(pushes, 'push')}"
