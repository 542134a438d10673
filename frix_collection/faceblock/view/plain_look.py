"""The high-contrast look: flat pale walls, a black floor, and a bold shape for every tile.

It redraws the sprites themselves, so every screen that shows a board follows at once.
"""

from functools import cache

import pyxel

from frix_collection.ui import palette, sprites
from frix_collection.ui.palette import FIXED, Palette
from frix_collection.ui.resource_index import SPRITES
from frix_collection.ui.sprites import TILE

PALETTE: Palette = (*FIXED, 0x484850, 0xB8B8B8, 0xFFFFFF, 0x343434, 0x000000)

_GROUND = "wall", "floor"
_ORNAMENTS = "edges", "shadow"


def is_on() -> bool:
    """Whatever keeps a picture made from the sprites asks this, and keeps one for each answer."""
    bank, u, v, _, _ = SPRITES["shadow_end"]
    return bool(pyxel.images[bank].pget(u, v) == palette.TRANSPARENT)


def switch(on: bool) -> None:
    if on == is_on():
        return
    for bank, usual in enumerate(_usual_banks()):
        _copy(usual, pyxel.images[bank])
    if on:
        _redraw()


@cache
def _usual_banks() -> list[pyxel.Image]:
    """Copied just before the look is first switched on."""
    return [_copy(image, pyxel.Image(image.width, image.height)) for image in pyxel.images]


def _redraw() -> None:
    plain = {name: sprites.rows(name) for name in SPRITES if name.startswith("plain_")}
    for name, (bank, u, v, width, height) in SPRITES.items():
        family = name.partition("_")[0]
        rows = plain.get(f"plain_{family if family in _GROUND else name.removesuffix('_small')}")
        if rows or family in _ORNAMENTS:
            pyxel.images[bank].rect(u, v, width, height, palette.TRANSPARENT)
        if rows:
            pyxel.images[bank].set(u, v, _enlarged(rows, width // TILE))


def _copy(source: pyxel.Image, target: pyxel.Image) -> pyxel.Image:
    target.blt(0, 0, source, 0, 0, source.width, source.height)
    return target


def _enlarged(rows: list[str], scale: int) -> list[str]:
    return ["".join(pixel * scale for pixel in row) for row in rows for _ in range(scale)]
