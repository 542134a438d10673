"""Copies of parts of the screen: one copy draws far quicker than the hundred calls that made it."""

from collections.abc import Callable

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
