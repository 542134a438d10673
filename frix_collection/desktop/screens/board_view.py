"""A 3×3 board on the screen, and its places as they change."""

from collections.abc import Callable
from functools import cache, lru_cache

import pyxel

from frix_collection.desktop.rules.puzzle import PLACES, Board, Place, is_set
from frix_collection.ui import sprites
from frix_collection.ui.layout import Rect
from frix_collection.ui.palette import TRANSPARENT
from frix_collection.ui.sprites import TILE

from .machine import PlaceSprites

TRANSITION_TICKS = 14

Transition = Callable[[PlaceSprites, Rect, bool, float], None]
"""Draws a place on its way to being set or clear, with a progress from 0 to 1."""


@lru_cache(maxsize=32)
def cells_of(area: Rect) -> dict[Place, Rect]:
    return dict(zip(PLACES, area.grid(3, 3), strict=True))


def draw_still(board: Board, pair: PlaceSprites, area: Rect) -> None:
    for place, cell in cells_of(area).items():
        sprites.draw(pair[is_set(board, place)], cell.x, cell.y)


def draw_dots(board: Board, colours: tuple[int, int], area: Rect) -> None:
    """A board too small for sprites."""
    step = area.w // 3
    for row in range(3):
        dots = _row_of_dots(board >> 3 * row & 0b111, colours, step)
        pyxel.blt(area.x, area.y + row * step, dots, 0, 0, 3 * step, step - 1, TRANSPARENT)


@cache
def _row_of_dots(bits: int, colours: tuple[int, int], step: int) -> pyxel.Image:
    image = pyxel.Image(3 * step, step)
    image.cls(TRANSPARENT)
    for column in range(3):
        image.rect(column * step, 0, step - 1, step - 1, colours[bits >> column & 1])
    return image


class BoardView:
    """The tilemap always holds the true board, so motion never keeps a move waiting."""

    def __init__(self, pair: PlaceSprites, transition: Transition, board: Board) -> None:
        self._pair, self._transition, self._board = pair, transition, board
        side = 3 * sprites.size(pair.set)[0]
        self._area = Rect(0, 0, side, side)
        self._cells = cells_of(self._area)
        self._tilemap = pyxel.Tilemap(side // TILE, side // TILE, sprites.bank(pair.set))
        self._ticks_left: dict[Place, int] = {}
        for place in PLACES:
            self._stamp(place)

    def update(self, board: Board, animates: bool) -> None:
        changed, self._board = self._board ^ board, board
        for place in PLACES:
            if is_set(changed, place):
                self._stamp(place)
                # A place caught half way goes back from there.
                self._ticks_left[place] = TRANSITION_TICKS - self._ticks_left.get(place, 0)
        self._ticks_left = {p: n - 1 for p, n in self._ticks_left.items() if n > 1 and animates}

    def _stamp(self, place: Place) -> None:
        cell, face = self._cells[place], self._pair[is_set(self._board, place)]
        sprites.stamp(self._tilemap, cell.x // TILE, cell.y // TILE, face)

    def draw(self, area: Rect, moving: bool = True) -> None:
        for place, cell in self._cells.items():
            on_screen = cell.moved(area.x, area.y)
            if moving and place in self._ticks_left:
                progress = 1 - self._ticks_left[place] / TRANSITION_TICKS
                self._transition(self._pair, on_screen, is_set(self._board, place), progress)
            else:
                pyxel.bltm(on_screen.x, on_screen.y, self._tilemap, *cell, TRANSPARENT)
