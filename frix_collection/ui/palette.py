"""The sixteen colours: eleven that keep their meaning, and five that belong to the scenery."""

from collections.abc import Iterable, Mapping

import pyxel

BLACK, NAVY, BLUE, GREY, WHITE, RED, BROWN, ORANGE, YELLOW, GREEN, CYAN = range(11)
WALL_DARK, WALL, WALL_LIGHT, FLOOR_DETAIL, FLOOR = range(11, 16)

TRANSPARENT = FLOOR
"""What a sprite leaves undrawn."""

Palette = tuple[int, ...]

FIXED: Palette = (
    0x000000,
    0x161A3A,
    0x0055AA,
    0xA8B0C4,
    0xFFFFFF,
    0xE8323C,
    0x96481C,
    0xFF8800,
    0xFFE040,
    0x38C850,
    0x58E4F4,
)
COLLECTION: Palette = (*FIXED, 0x40308C, 0x7458D8, 0xB8A0FF, 0x322C70, 0x252258)


def recolour(image: pyxel.Image, stand_ins: Mapping[int, Iterable[int]]) -> None:
    """Until `image.pal()`, each key is drawn on it in place of the colours that it lists."""
    for shown, colours in stand_ins.items():
        for colour in colours:
            image.pal(colour, shown)


def apply(palette: Palette) -> None:
    for slot, rgb in enumerate(palette):
        pyxel.colors[slot] = rgb
