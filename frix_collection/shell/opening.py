"""What the command line asks the game to open on."""

from pathlib import Path
from typing import NamedTuple

from frix_collection.core.share_codes import Code
from frix_collection.faceblock.rules.level import Pack

GAME_NAMES = ("frix", "behrens", "faceblock")
MODE_NAMES = ("daily", "endless", "master")
"""A file of the same name comes before one of these."""


class Opening(NamedTuple):
    screen: str = "launcher"
    """Or a game's or a mode's name, "level" or "editor"."""
    path: Path | None = None
    """Absolute, because opening the window changes the working directory."""
    pack: Pack | None = None
    """What `path` holds; None for a file that the editor has yet to write."""
    level_index: int = 0
    code: Code | None = None
    """A share code, given in place of a file."""
