"""What the command line asks the game to open on."""

from pathlib import Path
from typing import Literal, NamedTuple

from .rules.level import Pack

Screen = Literal["launcher", "frix", "behrens", "faceblock", "level", "editor"]


class Opening(NamedTuple):
    screen: Screen = "launcher"
    path: Path | None = None
    """Absolute, because opening the window changes the working directory."""
    pack: Pack | None = None
    """What `path` holds; None for a file that the editor has yet to write."""
    index: int = 0  # type: ignore[assignment]  # Hides tuple.index, which nothing needs.
