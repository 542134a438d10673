"""Behrens' Puzzle, for the Amiga."""

from collections.abc import Iterator
from random import Random

from ...rules.behrens import BEHRENS, FULL
from ...rules.panel import PLACES, Board, is_set
from ...ui.layout import Rect
from ...ui.scene import Context, Scene
from ..desk.preview import DeskPreview
from ..game import Game, Preview
from . import workbench
from .help_pages import HELP


def _open(back: Scene) -> Scene:
    from .play import Behrens

    return Behrens(back)


def _played_at_random() -> Iterator[Board]:
    """So that it gives away no solution."""
    board, random = FULL, Random(1987)
    while True:
        yield board
        pieces = [place for place in PLACES if is_set(board, place)]
        board = board ^ BEHRENS.reversed_by(random.choice(pieces)) if pieces else FULL


def _preview(context: Context, area: Rect) -> Preview:
    icons = "workbench_disk", "workbench_trash"
    machine = workbench.WORKBENCH
    return DeskPreview(context, area, machine, workbench.pop, icons, _played_at_random())


GAME = Game(
    "behrens", "Behrens", "Amiga", "Clear the board, by rules you discover", HELP, _open, _preview
)
