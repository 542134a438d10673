"""All of a room that stands still: the picture that its walls draw, its floor and its tiles."""

import re
from collections.abc import Callable, Iterator, Sequence, Set
from functools import lru_cache
from itertools import product

import pyxel

from frix_collection.core.grid import Cell
from frix_collection.faceblock.rules import tiles
from frix_collection.faceblock.rules.room import Room, cells_with, without_decoration
from frix_collection.ui import palette
from frix_collection.ui.layout import SCREEN, Rect
from frix_collection.ui.palette import NAVY, TRANSPARENT, WALL_DARK, WALL_LIGHT
from frix_collection.ui.resource_index import SPRITES
from frix_collection.ui.snapshot import HOLE, paste

from . import plain_look
from .sizes import SMALL_CELL, piece
from .themes import Theme

WALL, FLOOR, OUTSIDE = tiles.WALL.character, "_", "~"


def floor_plan(rows: Sequence[str], outside: bool = True, in_play: Sequence[str] = ()) -> list[str]:
    """Rows of WALL, FLOOR and OUTSIDE: all that the face cannot reach, even a picture's holes.

    `in_play` is the rows without their decoration, if that is known already.
    """
    width = max(map(len, rows), default=0)
    padded = [row.ljust(width) for row in rows]
    has_face = any(cells_with(tiles.FACE_CHARACTERS, rows))
    if not (outside and has_face):
        return [_plain(row, OUTSIDE if outside else FLOOR) for row in padded]
    pairs = zip(padded, in_play or without_decoration(rows), strict=True)
    return [_merged(_plain(row, OUTSIDE), _plain(kept, FLOOR)) for row, kept in pairs]


def _plain(row: str, open_cell: str) -> str:
    return row.translate(dict.fromkeys(map(ord, set(row) - {WALL}), open_cell))


def _merged(walls: str, floor: str) -> str:
    """The floor of one row laid over the walls of another."""
    for run in re.finditer(f"{FLOOR}+", floor):
        walls = walls[: run.start()] + run[0] + walls[run.end() :]
    return walls


Patch = tuple[str, ...]
"""Three cells by three of a floor plan. They decide how the one in the middle looks."""

# The ends of the names of sprites for what no position records: a paid bonus, a gate's frame.
_STATES = ("_spent", "_open")
_DIM = {WALL_DARK: (WALL_LIGHT, palette.WALL), NAVY: (WALL_DARK,)}
_BLOCK_SIDE = 128
_MARGIN = 2
# In smaller cells a post is only a speck.
_LEAST_POST = 14


class Layer:
    """A picture of a room, painted a block of cells at a time as each comes into sight."""

    def __init__(self, room: Room, size: int, paint: Callable[[pyxel.Image, Rect], None]) -> None:
        self._room, self._size, self._paint = room, size, paint
        self._span = _BLOCK_SIDE // size
        self._blocks: dict[tuple[int, int, bool], pyxel.Image] = {}

    def forget(self) -> None:
        self._blocks.clear()

    def draw(self, left: int, top: int) -> None:
        size, span, is_plain = self._size, self._span, plain_look.is_on()
        columns = self._starts_in_sight(left, self._room.width, SCREEN.w)
        for x, y in product(columns, self._starts_in_sight(top, self._room.height, SCREEN.h)):
            if (x, y, is_plain) not in self._blocks:
                block = Rect(
                    x, y, min(span, self._room.width - x), min(span, self._room.height - y)
                )
                image = self._blocks[x, y, is_plain] = pyxel.Image(block.w * size, block.h * size)
                image.cls(HOLE)
                self._paint(image, block)
            paste(self._blocks[x, y, is_plain], left + x * size, top + y * size)

    def _starts_in_sight(self, edge: int, cells: int, screen: int) -> range:
        """Along one axis, the first cell of each block that is on the screen."""
        first = max(0, -edge) // self._size // self._span * self._span
        return range(first, min(cells, (screen - edge - 1) // self._size + 1), self._span)


class RoomMap:
    def __init__(
        self,
        room: Room,
        theme: Theme | None,
        cell_size: int,
        flipped: bool = False,
        outside: bool = True,
    ) -> None:
        """With no theme there are no walls and no floor, but only the tiles."""
        self._theme, self._size, self._flipped = theme, cell_size, flipped
        self._terrain = room.rows
        self._spent: Set[Cell] = frozenset()
        plan = floor_plan(room.rows, outside, room.rows_in_play)
        side, beyond = OUTSIDE * _MARGIN, [OUTSIDE * (room.width + 2 * _MARGIN)] * _MARGIN
        rows = [side + row + side for row in (reversed(plan) if flipped else plan)]
        self._plan = [*beyond, *rows, *beyond]
        self._lit = Layer(room, cell_size, self._paint_lit)
        self._dim = Layer(room, cell_size, self._paint_dim)
        self._tiles = Layer(room, cell_size, self._paint_tiles)

    def draw(self, x: int, y: int, light: float = 1) -> None:
        """As the light fails, the picture sinks back and leaves the room standing on it."""
        if light < 1:
            self._dim.draw(x, y)
        if light > 0:
            pyxel.dither(light)
            self._lit.draw(x, y)
            pyxel.dither(1)
        self._tiles.draw(x, y)

    def show(self, terrain: tuple[str, ...], spent: Set[Cell] = frozenset()) -> None:
        """Show the tiles of a position's terrain, and those in `spent` as paid or open."""
        if (terrain, spent) != (self._terrain, self._spent):
            self._terrain, self._spent = terrain, spent
            self._tiles.forget()

    def _paint_lit(self, image: pyxel.Image, block: Rect) -> None:
        self._paint_ground(image, block, self._plan_round(block, 1))

    def _paint_dim(self, image: pyxel.Image, block: Rect) -> None:
        palette.recolour(image, _DIM)
        self._paint_lit(image, block)
        image.pal()
        self._paint_ground(image, block, _without_far_walls(self._plan_round(block, 2)))

    def _plan_round(self, block: Rect, margin: int) -> list[str]:
        part = block.moved(_MARGIN, _MARGIN).inset(-margin)
        return [row[part.x : part.right] for row in self._plan[part.y : part.bottom]]

    def _paint_ground(self, image: pyxel.Image, block: Rect, plan: Sequence[str]) -> None:
        theme, size, is_plain = self._theme, self._size, plain_look.is_on()
        for y, row in enumerate(_patches(plan)):
            for x, patch in enumerate(row):
                if theme and patch[1][1] != OUTSIDE:
                    is_dark = (block.x + x + block.y + y) % 2 == 1
                    cell = _ground(theme, size, patch, is_dark, is_plain)
                    image.blt(x * size, y * size, cell, 0, 0, size, size)

    def _paint_tiles(self, image: pyxel.Image, block: Rect) -> None:
        size, rows = self._size, len(self._terrain)
        for down in range(block.h):
            y = rows - 1 - (block.y + down) if self._flipped else block.y + down
            for x in range(block.x, block.right):
                if (tile := tiles.TILE_IN_PLAY[self._terrain[y][x]]).sprite:
                    if tile.arrow:
                        tile = tiles.ONE_WAY[tile.arrow.as_seen(self._flipped)]
                    drawn = piece(tile_sprite(tile, (x, y) in self._spent), size)
                    left, top = (x - block.x) * size, down * size
                    image.blt(left, top, drawn, 0, 0, size, size, TRANSPARENT)


def tile_sprite(tile: tiles.Tile, spent: bool = False, small: bool = False) -> str:
    name = tile.sprite
    if spent:
        name = next((name + state for state in _STATES if name + state in SPRITES), name)
    return f"{name}_small" if small else name


def _patches(plan: Sequence[str]) -> Iterator[Iterator[Patch]]:
    """Row by row, for each cell but those at the plan's edge."""
    threes = [[row[x : x + 3] for x in range(len(row) - 2)] for row in plan]
    return (zip(*threes[y : y + 3], strict=True) for y in range(len(plan) - 2))


def _without_far_walls(plan: Sequence[str]) -> list[str]:
    """The floor and the walls that touch it. The plan loses its edge."""
    return [
        "".join(patch[1][1] if FLOOR in "".join(patch) else OUTSIDE for patch in row)
        for row in _patches(plan)
    ]


@lru_cache(maxsize=1024)
def _ground(theme: Theme, size: int, patch: Patch, is_dark: bool, is_plain: bool) -> pyxel.Image:
    """A cell of wall or floor. The floor is chequered, so that its cells can be counted."""
    image, half = pyxel.Image(size, size), size // 2
    is_small = size == SMALL_CELL
    # A wall that stands alone is drawn as a post, since a lone block would look like a box.
    is_alone = patch[1] == FLOOR + WALL + FLOOR and patch[0][1] == patch[2][1] == FLOOR
    is_post = is_alone and size >= _LEAST_POST
    if patch[1][1] == WALL and not is_post:
        wall = piece(f"wall_{theme.world}" if is_small else theme.wall_sprite, size)
        image.blt(0, 0, wall, 0, 0, size, size)
        for x, y in product((0, 1), repeat=2):
            if side := _side_with(FLOOR + OUTSIDE, patch, 2 * x, 2 * y):
                edges = piece(f"edges_{side}", size)
                image.blt(x * half, y * half, edges, x * half, y * half, half, half, TRANSPARENT)
        return image
    if is_dark and not is_plain:
        image.pal(palette.FLOOR, palette.FLOOR_DETAIL)
        image.pal(palette.FLOOR_DETAIL, palette.FLOOR)
    image.blt(0, 0, piece("floor" if is_small else theme.floor_sprite, size), 0, 0, size, size)
    if is_post:
        image.blt(0, 0, piece("post", size), 0, 0, size, size, TRANSPARENT)
    elif side := _side_with(WALL, patch, 0, 0):
        image.blt(0, 0, piece(f"shadow_{side}", size), 0, 0, size, size, TRANSPARENT)
    return image


def _side_with(kinds: str, patch: Patch, x: int, y: int) -> str:
    """Where the middle cell meets one of `kinds`, among the three cells at one of its corners."""
    at_end, at_side = patch[y][1] in kinds, patch[1][x] in kinds
    if at_end:
        return "both" if at_side else "end"
    if at_side:
        return "side"
    return "corner" if patch[y][x] in kinds else ""
