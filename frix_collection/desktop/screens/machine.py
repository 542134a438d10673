"""How a machine draws its desktop and its windows, in character cells."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pyxel

from frix_collection.ui import font, sprites
from frix_collection.ui.layout import FINGER, PAGE, Rect
from frix_collection.ui.palette import TRANSPARENT
from frix_collection.ui.skin import Skin
from frix_collection.ui.sprites import TILE

TITLE_Y = 6
"""From the top of a window to its title."""
SCREEN_BAR_TEXT_Y = 2
FULL_WINDOW = Rect(4, 12, 312, 200)


class Frame(NamedTuple):
    """A sprite that fills any rectangle of whole cells, by repeating one column and one row."""

    sprite: str
    column: int = 1
    row: int = 1

    def draw(self, rect: Rect) -> None:
        cells = _stretched(self, rect.w // TILE, rect.h // TILE)
        pyxel.bltm(rect.x, rect.y, cells, 0, 0, rect.w, rect.h, TRANSPARENT)


@cache
def _stretched(frame: Frame, columns: int, rows: int) -> pyxel.Tilemap:
    def repeating(first: int, pixels: int, repeated: int, length: int) -> list[int]:
        tiles = list(range(first, first + pixels // TILE))
        return tiles[:repeated] + [tiles[repeated]] * (length - len(tiles)) + tiles[repeated:]

    (left, top), (width, height) = sprites.tile(frame.sprite), sprites.size(frame.sprite)
    across = repeating(left, width, frame.column, columns)
    cells = pyxel.Tilemap(columns, rows, sprites.bank(frame.sprite))
    for y, v in enumerate(repeating(top, height, frame.row, rows)):
        for x, u in enumerate(across):
            cells.pset(x, y, (u, v))
    return cells


class PlaceSprites(NamedTuple):
    """The sprites of a place whose bit is clear, and of one whose bit is set."""

    clear: str
    set: str


class Machine(NamedTuple):
    name: str
    skin: Skin
    desktop: Frame
    draw_window: Callable[[Rect, str], None]
    """Draws a window in a rectangle, with that title."""
    small_sprites: PlaceSprites
    dots: tuple[int, int]
    """The colours of a clear place and of a set one, in the atlas."""
    bar_ink: int
    shows_par: bool
    """Whether its game gives par without being asked."""

    def draw_desktop(self, words: str = "") -> None:
        """`words` stand in the bar along the top."""
        self.desktop.draw(PAGE)
        font.write(words, font.WIDTH // 2, SCREEN_BAR_TEXT_Y, self.bar_ink)


def title_bar(window: Rect) -> Rect:
    """The title bar as a target, which is taller than its picture so that a finger can hit it."""
    return window.top(FINGER).moved(0, -2)


def close_box(window: Rect) -> Rect:
    return title_bar(window)._replace(w=FINGER)
