"""Copies of parts of the screen: one copy draws far quicker than the hundred calls that made it."""

import pyxel

from .layout import Rect


class Snapshot:
    def __init__(self, part: Rect) -> None:
        self.part = part
        self.image = pyxel.Image(part.w, part.h)
        self.image.blt(0, 0, pyxel.screen, *part)

    def draw(self) -> None:
        pyxel.blt(self.part.x, self.part.y, self.image, 0, 0, self.part.w, self.part.h)
