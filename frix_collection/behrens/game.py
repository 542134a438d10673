"""Behrens' Puzzle, as the launcher knows it. Its screens are loaded when it is first opened."""

from collections.abc import Iterator
from functools import partial
from random import Random

from frix_collection.desktop.rules.puzzle import PLACES, Board, is_set
from frix_collection.desktop.screens.board_view import Miniature
from frix_collection.ui.scene import Game, Scene

from .rules.lifts import BEHRENS, FULL
from .screens.workbench import WORKBENCH


def _open(back: Scene) -> Scene:
    from .screens.original import open_behrens

    return open_behrens(back)


def _played_at_random() -> Iterator[Board]:
    """Moves for the preview. They wander, so that they give away no solution."""
    board, random = FULL, Random(1987)
    while True:
        yield board
        pieces = [place for place in PLACES if is_set(board, place)]
        board = board ^ BEHRENS.reach(board, random.choice(pieces)) if pieces else FULL


BLURB = "Clear the board, by rules you discover"
PREVIEW = partial(Miniature, WORKBENCH, BEHRENS, _played_at_random)
GAME = Game("behrens", "Behrens", "Amiga", BLURB, _open, PREVIEW)
