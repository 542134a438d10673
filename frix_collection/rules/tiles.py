"""Faceblock's tiles. All that a tile does is in its line of this file."""

from typing import NamedTuple

from .grid import DOWN, LEFT, RIGHT, UP, Direction


class Tile(NamedTuple):
    character: str
    name: str
    """Shown to the player, and the name of its sprite."""
    needs_box: bool = False
    arrow: Direction | None = None
    seconds: int = 0
    flips_board: bool = False
    gives_life: bool = False

    def lets_box_leave(self, direction: Direction) -> bool:
        return self.arrow in (None, direction)


WALL = Tile("#", "wall")
FLOOR = Tile(" ", "floor")
PAD = Tile(".", "pad", needs_box=True)
TIME_PAD = Tile("T", "time pad", needs_box=True, seconds=5)
PAGE_FLIP = Tile("F", "page flip", flips_board=True, seconds=1)
EXTRA_LIFE = Tile("H", "extra life", gives_life=True)
ONE_WAY = {
    UP: Tile("^", "one-way up", arrow=UP),
    DOWN: Tile("v", "one-way down", arrow=DOWN),
    LEFT: Tile("<", "one-way left", arrow=LEFT),
    RIGHT: Tile(">", "one-way right", arrow=RIGHT),
}

TILES = (WALL, FLOOR, PAD, TIME_PAD, PAGE_FLIP, EXTRA_LIFE, *ONE_WAY.values())

FACE_CHARACTERS = "@+"
BOX_CHARACTERS = "$*"
TILE_UNDER = {tile.character: tile for tile in TILES} | {"@": FLOOR, "$": FLOOR, "+": PAD, "*": PAD}
"""Every character of a plain board, with the tile that lies there."""
