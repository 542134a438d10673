"""`frix play` and `frix edit`. Whatever can be wrong is found before the window opens."""

import os
from pathlib import Path

from frix_collection.core.pack_store import made_legal
from frix_collection.core.share_codes import CodeKind
from frix_collection.shell.opening import GAME_NAMES, MODE_NAMES, Opening

from .files import code_in, level_of, open_pack, refuse_unplayable
from .launcher import open_window
from .terminal import CommandError, Status


def play(what: str, number: int | None) -> Status:
    if what in GAME_NAMES or (what in MODE_NAMES and not Path(what).is_file()):
        if number is not None:
            raise CommandError(f"{what}: --level is only for a level file")
        return open_window(Opening(what))
    if what.isalpha() and not os.path.lexists(what):
        names = ", ".join(GAME_NAMES + MODE_NAMES)
        raise CommandError(f"{what}: no such file or game; the games are {names}")
    code = code_in(what)
    if code and code.kind is not CodeKind.LEVEL and number is None:
        return open_window(Opening(code=code))
    pack = open_pack(what)
    number = 1 if number is None else number
    if (level := level_of(pack, number, what)).problem:
        return refuse_unplayable(what, number, level)
    if code and code.kind is CodeKind.LEVEL:
        return open_window(Opening(code=code))
    path = Path(made_legal(pack.title) if code else what)
    return open_window(Opening("level", path.absolute(), pack, number - 1))


def edit(file: str | None) -> Status:
    if file is None:
        return open_window(Opening("editor"))
    if code := code_in(file):
        open_pack(file)  # Refuses a code that holds no level.
        return open_window(Opening("editor", code=code))
    path = Path(file)
    pack = None if _is_new(path) else open_pack(file)
    return open_window(Opening("editor", path.absolute(), pack))


def _is_new(path: Path) -> bool:
    """Whether there is nothing there yet. Any other trouble is for reading to name."""
    try:
        return path.stat().st_size == 0 and path.is_file()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
