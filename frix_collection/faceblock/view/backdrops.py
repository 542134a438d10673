"""Each world as a place at dusk, behind the board: a sky, the ground, and things that move."""

import tomllib
from functools import cache
from math import sin, tau
from typing import NamedTuple

import pyxel

from frix_collection.assets import SCENERY
from frix_collection.ui import palette, sprites
from frix_collection.ui.layout import SCREEN
from frix_collection.ui.palette import BLACK, BROWN, FLOOR, FLOOR_DETAIL, NAVY
from frix_collection.ui.snapshot import HOLE

from . import plain_look
from .themes import Theme

# Scenery is drawn in daylight colours, as the map needs it. Each of dusk's stands for several.
DUSK = {
    FLOOR: (palette.WHITE, palette.CYAN, palette.WALL_LIGHT),
    FLOOR_DETAIL: (palette.GREEN, palette.GREY, palette.ORANGE, palette.WALL),
    BROWN: (palette.YELLOW,),
    NAVY: (palette.RED, palette.BLUE, BROWN, palette.WALL_DARK),
}
BLEND = 32
OFF_SCREEN = 72

_PLACES = tomllib.loads((SCENERY / "backdrops.toml").read_text("utf-8"))


class Thing(NamedTuple):
    sprite: str
    x: int
    y: int
    """Where its foot is, at the middle."""
    scale: int = 1
    gap: int = 0
    """It is repeated right across the screen, so many pixels apart."""
    drift: tuple[float, float] = (0, 0)
    """In pixels a tick. What leaves the screen comes back on its other side."""
    sway: tuple[int, int] = (0, 0)
    spin: float = 0
    """In degrees a tick."""
    swing: float = 0
    beat: int = 240
    """The ticks that one sway or swing takes."""
    blinks: bool = False
    glows: bool = False
    """It keeps its own colours."""

    @property
    def moves(self) -> bool:
        return any((*self.drift, *self.sway, self.spin, self.swing, self.blinks))


def draw_backdrop(theme: Theme, ticks: int = 0) -> None:
    """Fill the screen. In high contrast there is nothing to see."""
    if plain_look.is_on():
        pyxel.rect(*SCREEN, NAVY)
        return
    pyxel.blt(0, 0, _still_part(theme.world), *SCREEN)
    for thing in _things(theme.world, moving=True):
        _draw(pyxel.screen, thing, ticks)


@cache
def _things(world: str, moving: bool) -> list[Thing]:
    things = (Thing(**keys) for keys in _PLACES[world]["things"])
    return [thing for thing in things if thing.moves == moving]


@cache
def _still_part(world: str) -> pyxel.Image:
    image, place = pyxel.Image(SCREEN.w, SCREEN.h), _PLACES[world]
    image.cls(NAVY)
    # The glows come in stripes: a flat sky of the floor's colour would pass for more of the room.
    dull, bright = place.get("dull_glow", SCREEN.h), place.get("bright_glow", SCREEN.h)
    image.rect(*SCREEN.below(min(dull + BLEND, SCREEN.h)), FLOOR_DETAIL)
    for y in range(dull, SCREEN.h, 2):
        image.rect(0, y, SCREEN.w, 1, FLOOR if y >= bright else FLOOR_DETAIL)
    if "horizon" in place:
        ground = SCREEN.below(place["horizon"])
        image.rect(*ground, NAVY)
        image.rect(*ground.top(1), BLACK)
    for thing in _things(world, moving=False):
        _draw(image, thing, 0)
    return image


def _draw(image: pyxel.Image, thing: Thing, ticks: int) -> None:
    phase = tau * ticks / thing.beat
    if thing.blinks and sin(phase) < 0:
        return
    picture, (width, height) = _picture(thing.sprite, thing.glows), sprites.size(thing.sprite)
    (drift_x, drift_y), (sway_x, sway_y) = thing.drift, thing.sway
    x = thing.x + drift_x * ticks + sway_x * sin(phase)
    # What sways both ways draws a figure of eight.
    y = thing.y + drift_y * ticks + sway_y * sin(2 * phase if sway_x else phase)
    step = thing.gap or SCREEN.w + 2 * OFF_SCREEN
    first = (round(x) + OFF_SCREEN) % step - OFF_SCREEN - width // 2
    top = round(y) % (SCREEN.h + OFF_SCREEN) - height * (thing.scale + 1) // 2
    turn = thing.spin * ticks + thing.swing * sin(phase)
    for left in range(first, SCREEN.w + width, step):
        image.blt(left, top, picture, 0, 0, width, height, HOLE, turn, thing.scale)


@cache
def _picture(sprite: str, glows: bool) -> pyxel.Image:
    picture = pyxel.Image(*sprites.size(sprite))
    picture.cls(HOLE)
    if not glows:
        palette.recolour(picture, DUSK)
    sprites.stamp(picture, sprite, 0, 0)
    return picture
