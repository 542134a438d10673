"""A small picture of any board, playable or not."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby

import pyxel

from ..rules import tiles
from ..rules.faceblock import cells_with
from . import floor_plan as plans
from . import palette, sprites
from .room_map import tile_sprite
from .sheet import SPRITES

BACKGROUND = palette.NAVY
"""What a thumbnail leaves undrawn."""

_GROUND = {plans.WALL: palette.WALL, plans.FLOOR: palette.FLOOR, plans.OUTSIDE: BACKGROUND}
# The least cell, in pixels, that has room for shading, for a small sprite and for a large one.
_SHADED, _SMALL_SPRITE, _LARGE_SPRITE = 4, 7, 16


def draw_thumbnail(rows: Sequence[str], x: float, y: float, width: int, height: int) -> None:
    pyxel.blt(x, y, thumbnail(tuple(rows), width, height), 0, 0, width, height, BACKGROUND)


@lru_cache(maxsize=256)
def thumbnail(rows: tuple[str, ...], width: int, height: int) -> pyxel.Image:
    """The board, centred, with the largest whole cells that fit."""
    image = pyxel.Image(width, height)
    image.cls(BACKGROUND)
    if not any(rows):
        return image
    plan = plans.floor_plan(rows)
    fit = min(width / len(plan[0]), height / len(plan))
    if fit < 1:
        rows, plan = _sampled(rows, len(plan[0]), fit), list(_sampled(plan, len(plan[0]), fit))
    cell = max(1, int(fit))
    image.camera((len(plan[0]) * cell - width) // 2, (len(plan) * cell - height) // 2)
    _draw_ground(image, plan, cell)
    for character, tile in tiles.TILE_UNDER.items():
        for x, y in () if character in (plans.WALL, " ") else cells_with(character, rows):
            if character in tiles.BOX_CHARACTERS:
                _draw_box(image, x * cell, y * cell, cell, tile.needs_box)
            elif character in tiles.FACE_CHARACTERS:
                _draw_face(image, x * cell, y * cell, cell)
            else:
                _draw_tile(image, x * cell, y * cell, cell, tile)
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
        x = 0
        for kind, run in groupby(row):
            length = len(list(run))
            image.rect(x * cell, y * cell, length * cell, cell, _GROUND[kind])
            x += length
    if cell < _SHADED - 1:
        return
    front = max(1, cell // 4)
    for x, y in cells_with(plans.WALL, plan):
        if y == 0 or plan[y - 1][x] != plans.WALL:
            image.rect(x * cell, y * cell, cell, 1, palette.WALL_LIGHT)
        if y == len(plan) - 1 or plan[y + 1][x] != plans.WALL:
            image.rect(x * cell, (y + 1) * cell - front, cell, front, palette.WALL_DARK)


def _draw_box(image: pyxel.Image, x: int, y: int, cell: int, on_pad: bool) -> None:
    if cell == sprites.TILE or cell >= _LARGE_SPRITE:
        _draw_sprite(image, x, y, cell, "box_done" if on_pad else "box")
        return
    side = cell - 1 if cell >= _SHADED else cell
    image.rect(x, y, side, side, palette.GREEN if on_pad else palette.ORANGE)
    if cell < _SHADED:
        return
    image.rect(x, y, side, 1, palette.WHITE if on_pad else palette.YELLOW)
    inset = max(1, side // 4)
    middle = x + inset, y + inset, side - 2 * inset, side - 2 * inset
    image.rect(*middle, palette.WHITE if on_pad else palette.BROWN)


def _draw_face(image: pyxel.Image, x: int, y: int, cell: int) -> None:
    if cell >= _LARGE_SPRITE:
        _draw_sprite(image, x, y, cell, "face_down")
    elif cell < _SHADED:
        image.rect(x, y, cell, cell, palette.YELLOW)
    else:
        image.elli(x, y, cell, cell, palette.YELLOW)
        inset = cell // 3
        for eye in inset, cell - 1 - inset:
            if cell > _SHADED:
                image.rect(x + eye, y + inset, 1, cell // 4, palette.BLACK)
        if cell >= _SMALL_SPRITE:
            image.rect(x + inset + 1, y + cell * 3 // 4, cell - 2 * inset - 2, 1, palette.BLACK)
            for corner in inset, cell - 1 - inset:
                image.pset(x + corner, y + cell * 3 // 4 - 1, palette.BLACK)


def _draw_tile(image: pyxel.Image, x: int, y: int, cell: int, tile: tiles.Tile) -> None:
    if cell >= _SMALL_SPRITE:
        _draw_sprite(image, x, y, cell, tile_sprite(tile))
    else:
        inset = cell // 3
        image.rect(x + inset, y + inset, cell - 2 * inset, cell - 2 * inset, _main_colour(tile))


def _draw_sprite(image: pyxel.Image, x: int, y: int, cell: int, name: str) -> None:
    bank, u, v, side, _ = SPRITES[name if cell >= _LARGE_SPRITE else f"{name}_small"]
    margin = (cell - side + 1) // 2
    image.blt(x + margin, y + margin, bank, u, v, side, side, palette.TRANSPARENT)


@cache
def _main_colour(tile: tiles.Tile) -> int:
    pixels = Counter(int(digit, 16) for row in sprites.rows(tile_sprite(tile)) for digit in row)
    return max(pixels.keys() - {palette.BLACK, palette.TRANSPARENT}, key=lambda c: pixels[c])
