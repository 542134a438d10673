"""A small picture of any board, playable or not."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

import pyxel

from frix_collection.faceblock.rules import tiles
from frix_collection.faceblock.rules.room import cells_with
from frix_collection.ui import palette, sprites

from . import plain_look
from .room_map import FLOOR, WALL, floor_plan, tile_sprite
from .sizes import DRAWN_SIZES, SMALL_CELL, piece

BACKGROUND = palette.NAVY
"""What a thumbnail leaves undrawn."""

# The least cell, in pixels, that has room for each kind of detail.
_LIT, _SPACED, _SMALL_SPRITE = 3, 4, 7
# In a fixed order, since in the least cell each sprite overlaps its neighbours by a pixel.
_PIECES = [character for character in tiles.TILE_IN_PLAY if character not in (WALL, " ")]


def draw_thumbnail(rows: Sequence[str], x: float, y: float, width: int, height: int) -> None:
    pyxel.blt(x, y, thumbnail(tuple(rows), width, height), 0, 0, width, height, BACKGROUND)


def thumbnail(rows: tuple[str, ...], width: int, height: int) -> pyxel.Image:
    """The board, centred, with the largest whole cells that fit."""
    return _thumbnail(rows, width, height, plain_look.is_on())


@lru_cache(maxsize=256)
def _thumbnail(rows: tuple[str, ...], width: int, height: int, is_plain: bool) -> pyxel.Image:
    image = pyxel.Image(width, height)
    image.cls(BACKGROUND)
    if not any(rows):
        return image
    plan = floor_plan(rows)
    fit = min(width / len(plan[0]), height / len(plan))
    if fit < 1:
        rows, plan = _sampled(rows, len(plan[0]), fit), list(_sampled(plan, len(plan[0]), fit))
    cell = max(1, int(fit))
    image.camera((len(plan[0]) * cell - width) // 2, (len(plan) * cell - height) // 2)
    _draw_ground(image, plan, cell)
    draw = _draw_sprite if cell >= _SMALL_SPRITE else _draw_speck
    for character in _PIECES:
        for x, y in cells_with(character, rows):
            draw(image, x * cell, y * cell, cell, character)
    image.camera()
    return image


def _sampled(rows: Sequence[str], width: int, fit: float) -> tuple[str, ...]:
    def picks(length: int) -> list[int]:
        # Both ends are among them, because that is where the outer walls are.
        count = max(1, int(length * fit))
        return [i * (length - 1) // max(1, count - 1) for i in range(count)]

    columns = picks(width)
    lines = (rows[y].ljust(width) for y in picks(len(rows)))
    return tuple("".join([line[x] for x in columns]) for line in lines)


def _draw_ground(image: pyxel.Image, plan: list[str], cell: int) -> None:
    for y, row in enumerate(plan):
        for kind, colour in (WALL, palette.WALL), (FLOOR, palette.FLOOR):
            for run in re.finditer(f"{kind}+", row):
                image.rect(run.start() * cell, y * cell, len(run[0]) * cell, cell, colour)
    front = max(1, cell // 4)
    for x, y in cells_with(WALL, plan) if cell >= _LIT else ():
        if y == 0 or plan[y - 1][x] != WALL:
            image.rect(x * cell, y * cell, cell, 1, palette.WALL_LIGHT)
        if y == len(plan) - 1 or plan[y + 1][x] != WALL:
            image.rect(x * cell, (y + 1) * cell - front, cell, front, palette.WALL_DARK)


def _draw_sprite(image: pyxel.Image, x: int, y: int, cell: int, character: str) -> None:
    tile = tiles.TILE_IN_PLAY[character]
    side = max((size for size in DRAWN_SIZES if size <= cell), default=SMALL_CELL)
    name = tile.sprite
    if character in tiles.BOX_CHARACTERS:
        name = "box_done" if tile.needs_box else "box"
    elif character in tiles.FACE_CHARACTERS:
        name = "face" if side == SMALL_CELL else "face_down"
    margin = (cell - side + 1) // 2
    image.blt(x + margin, y + margin, piece(name, side), 0, 0, side, side, palette.TRANSPARENT)


def _draw_speck(image: pyxel.Image, x: int, y: int, cell: int, character: str) -> None:
    tile = tiles.TILE_IN_PLAY[character]
    if character in tiles.BOX_CHARACTERS:
        side = cell - 1 if cell >= _SPACED else cell
        image.rect(x, y, side, side, palette.GREEN if tile.needs_box else palette.ORANGE)
    elif character in tiles.FACE_CHARACTERS:
        image.elli(x, y, cell, cell, palette.YELLOW)
        for eye in (1, cell - 2) if cell > _SPACED else ():
            image.pset(x + eye, y + 2, palette.BLACK)
    else:
        inset = cell // 3
        colour = _main_colour(tile, plain_look.is_on())
        image.rect(x + inset, y + inset, cell - 2 * inset, cell - 2 * inset, colour)


@cache
def _main_colour(tile: tiles.Tile, is_plain: bool) -> int:
    pixels = Counter(int(digit, 16) for row in sprites.rows(tile_sprite(tile)) for digit in row)
    return max(pixels.keys() - {palette.BLACK, palette.TRANSPARENT}, key=lambda c: pixels[c])
