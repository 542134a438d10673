"""Faceblock's screens."""

from frix_collection.ui.game import Game
from frix_collection.ui.scene import Scene

from .demo import Demo
from .help_pages import HELP


def _open(back: Scene) -> Scene:
    from .title import Title

    return Title(back)


GAME = Game(
    "faceblock", "Faceblock", "DOS", "70 rooms of boxes, against the clock", HELP, _open, Demo
)
