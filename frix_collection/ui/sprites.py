"""Sprites by name. Their drawings are the text files in tools/art."""

import pyxel

from .palette import TRANSPARENT
from .resource_index import SPRITES

TILE = 8
"""The side of a tilemap's tile, in pixels."""


def draw(name: str, x: float, y: float, scale: float = 1) -> None:
    """A larger sprite grows about its middle."""
    bank, u, v, width, height = SPRITES[name]
    pyxel.blt(x, y, bank, u, v, width, height, TRANSPARENT, scale=scale)


def stamp(image: pyxel.Image, name: str, x: int, y: int, angle: float = 0) -> None:
    """As `draw`, but on any image."""
    bank, u, v, width, height = SPRITES[name]
    image.blt(x, y, bank, u, v, width, height, TRANSPARENT, rotate=angle)


def exists(name: str) -> bool:
    return name in SPRITES


def size(name: str) -> tuple[int, int]:
    _, _, _, width, height = SPRITES[name]
    return width, height


def bank(name: str) -> int:
    """A tilemap can show only sprites of one image bank."""
    return SPRITES[name][0]


def tile(name: str) -> tuple[int, int]:
    """The sprite's top left tile, as a tilemap names it."""
    _, u, v, width, height = SPRITES[name]
    if (u | v | width | height) % TILE:
        raise ValueError(f"the sprite {name} is not whole tiles")
    return u // TILE, v // TILE


def rows(name: str) -> list[str]:
    """The sprite as one hexadecimal digit for each pixel, which `pyxel.icon` takes."""
    bank, u, v, width, height = SPRITES[name]
    image = pyxel.images[bank]
    return ["".join(f"{image.pget(u + x, v + y):x}" for x in range(width)) for y in range(height)]
