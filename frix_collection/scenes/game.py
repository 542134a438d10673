"""What the launcher needs to know of a game."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from ..ui.layout import Rect
from ..ui.scene import Context, Scene
from .help import Page


class Preview(Protocol):
    """A small picture of a game that plays by itself, without a sound."""

    def update(self) -> None: ...

    def draw(self) -> None: ...


class Game(NamedTuple):
    name: str
    """As on the command line and in the save."""
    title: str
    machine: str
    blurb: str
    help: tuple[Page, ...]
    open: Callable[[Scene], Scene]
    """Is given the way back. It imports the game's screens, so that the launcher need not wait."""
    preview: Callable[[Context, Rect], Preview]
