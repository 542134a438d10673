"""Frix, as the launcher and the loop know it. Its screens are loaded when it is first opened."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle

from frix_collection.desktop.rules.puzzle import Board
from frix_collection.desktop.screens.board_view import Miniature
from frix_collection.ui.scene import Game, Scene

from .rules.flips import THREE
from .screens.gem import GEM


def _open(back: Scene) -> Scene:
    from .screens.original import open_frix

    return open_frix(back)


def call_up(over: Scene) -> Scene:
    from .screens import original

    return original.call_up(over)


def under_accessory(scene: Scene) -> Scene | None:
    from .screens import original

    return original.under_accessory(scene)


def _shuffled_and_solved() -> Iterator[Board]:
    board = THREE.goal
    for place in cycle((1, 8, 6, 3, 5)):
        board ^= THREE.reach(board, place)
        yield board


BLURB = "Flip the bricks until one bell is left"
PREVIEW = partial(Miniature, GEM, THREE, _shuffled_and_solved)
GAME = Game("frix", "Frix", "Atari ST", BLURB, _open, PREVIEW)
