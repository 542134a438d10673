"""Pictures cut from the screen, to be magnified or turned, or only to be drawn again quickly."""

from collections.abc import Callable
from math import cos, pi, sin

import pyxel

from .layout import PAGE, Rect


class Snapshot:
    def __init__(self, part: Rect) -> None:
        self.part = part
        self.image = pyxel.Image(part.w, part.h)
        self.image.blt(0, 0, pyxel.screen, *part)

    def draw(self) -> None:
        pyxel.blt(self.part.x, self.part.y, self.image, 0, 0, self.part.w, self.part.h)


class Still:
    """A part of the screen that seldom changes, painted once and then copied."""

    def __init__(self, paint: Callable[[], None], part: Rect = PAGE) -> None:
        self._paint, self._part = paint, part
        self._picture: Snapshot | None = None
        self._shows: tuple[object, ...] = ()

    def forget(self) -> None:
        self._picture = None

    def draw(self, *shows: object) -> None:
        """Pass everything that the painting depends on. It is painted again if any changes."""
        if self._picture and shows == self._shows:
            self._picture.draw()
        else:
            self._paint()
            self._picture, self._shows = Snapshot(self._part), shows


HOLE = 16
"""A board can use all sixteen colours, so its holes have a seventeenth, which is never shown."""

# How much wider the near edge is than the far one, when the page stands on edge.
PERSPECTIVE = 0.25
BAND = 4


def cut_out(part: Rect, draw: Callable[[], None], then_clip: Rect) -> pyxel.Image:
    """What `draw` would put in that part of the screen. The screen stays as it was."""
    behind = Snapshot(part)
    pyxel.clip(*part)
    pyxel.rect(*part, HOLE)
    draw()
    picture = Snapshot(part).image
    behind.draw()
    pyxel.clip(*then_clip)
    return picture


def paste(picture: pyxel.Image, x: float, y: float, scale: float = 1, turn: float = 0) -> None:
    """It grows and turns about its middle."""
    pyxel.blt(x, y, picture, 0, 0, picture.width, picture.height, HOLE, rotate=turn, scale=scale)


def paste_turning(picture: pyxel.Image, page: Rect, progress: float) -> None:
    """Like a page, at `progress` through a half turn about its middle."""
    height = max(2, round(page.h * abs(cos(pi * progress))))
    # First the page is squashed, line by line, and then widened in bands towards its near edge.
    squashed = pyxel.Image(page.w, height)
    for line in range(height):
        squashed.blt(0, line, picture, 0, (2 * line + 1) * page.h // (2 * height), page.w, 1)
    top, widening = page.middle_y - height // 2, PERSPECTIVE * sin(pi * progress)
    for line in range(0, height, BAND):
        nearness = line / height if progress < 0.5 else 1 - line / height
        scale = 1 + widening * nearness
        pyxel.blt(page.x, top + line, squashed, 0, line, page.w, BAND, HOLE, scale=scale)
