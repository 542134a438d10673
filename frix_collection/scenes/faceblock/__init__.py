"""Faceblock's screens."""

from ...ui.scene import Scene
from ..game import Game
from .demo import Demo
from .help_pages import HELP


def _open(back: Scene) -> Scene:
    from .title import Title

    return Title(back)


GAME = Game(
    "faceblock", "Faceblock", "DOS", "70 rooms of boxes, against the clock", HELP, _open, Demo
)
