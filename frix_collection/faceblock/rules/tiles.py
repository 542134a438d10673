"""Faceblock's tiles. All that a tile does is in its line of this file."""

from collections.abc import Callable
from typing import NamedTuple

from frix_collection.core.grid import DOWN, LEFT, RIGHT, UP, Direction


class Tile(NamedTuple):
    character: str
    name: str
    """Shown to the player."""
    sprite: str = ""
    sound: str = "push"
    """Played when a box stops on it."""
    blocks_face: bool = False
    blocks_boxes: bool = False
    needs_box: bool = False
    arrow: Direction | None = None
    carries: Callable[[Direction], tuple[Direction, ...]] | None = None
    """From the way that a box came in, the steps that it takes next while the way is clear."""
    filled: "Tile | None" = None
    """A box that enters is gone, and this tile takes the place of the one that it entered."""
    opens_gates: bool = False
    """While a box stands on it."""
    is_gate: bool = False
    seconds: int = 0
    flips_board: bool = False
    gives_life: bool = False

    @property
    def takes_spare_box(self) -> bool:
        return self.opens_gates or self.filled is not None

    def lets_box_leave(self, direction: Direction) -> bool:
        return self.arrow is None or self.arrow is direction


WALL = Tile("#", "wall", blocks_face=True, blocks_boxes=True)
FLOOR = Tile(" ", "floor")
PAD = Tile(".", "pad", "pad", "place", needs_box=True)
TIME_PAD = Tile("T", "time pad", "time_pad", "place", needs_box=True, seconds=5)
PAGE_FLIP = Tile("F", "page flip", "page_flip", "flip", flips_board=True, seconds=1)
EXTRA_LIFE = Tile("H", "extra life", "extra_life", gives_life=True)
ONE_WAY = {
    UP: Tile("^", "one-way up", "one_way_up", "arrow", arrow=UP),
    DOWN: Tile("v", "one-way down", "one_way_down", "arrow", arrow=DOWN),
    LEFT: Tile("<", "one-way left", "one_way_left", "arrow", arrow=LEFT),
    RIGHT: Tile(">", "one-way right", "one_way_right", "arrow", arrow=RIGHT),
}
ICE = Tile("~", "ice", "ice", "slide", carries=lambda direction: (direction,))
PIT = Tile("O", "pit", "pit", "fall", blocks_face=True, filled=FLOOR)
SWITCH = Tile("!", "switch", "switch", "switch", opens_gates=True)
GATE = Tile("%", "gate", "gate", is_gate=True)

TILES = (
    *(WALL, FLOOR, PAD, TIME_PAD, PAGE_FLIP, EXTRA_LIFE),
    *ONE_WAY.values(),
    *(ICE, PIT, SWITCH, GATE),
)

FACE_CHARACTERS = "@+"
BOX_CHARACTERS = "$*"
TILE_UNDER = {tile.character: tile for tile in TILES} | {"@": FLOOR, "$": FLOOR, "+": PAD, "*": PAD}
"""Every character of a plain board, with the tile that lies there."""


def characters_of(is_wanted: Callable[[Tile], object]) -> str:
    return "".join(character for character, tile in TILE_UNDER.items() if is_wanted(tile))


PAD_CHARACTERS = characters_of(lambda tile: tile.needs_box)
