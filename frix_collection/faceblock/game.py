"""Faceblock, as the launcher knows it."""

from frix_collection.ui.scene import Game, Scene

from .menus.demo import Demo


def _open(back: Scene) -> Scene:
    from .menus.title import Title

    return Title(back)


GAME = Game("faceblock", "Faceblock", "DOS", "Seven worlds of boxes, and a clock", _open, Demo)
