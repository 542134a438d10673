"""The last bell rings for a win."""

from math import sin, tau

import pyxel

from frix_collection.desktop.screens.board_view import TRANSITION_TICKS
from frix_collection.ui.layout import Rect
from frix_collection.ui.palette import RED, TRANSPARENT
from frix_collection.ui.particles import Particles
from frix_collection.ui.resource_index import SPRITES

RING_TICKS = 80
SWING_TICKS = 20
SWING_DEGREES = 24
BEVEL = 5


class Ringing:
    def __init__(self, brick: Rect) -> None:
        self._brick = brick
        self._sparks = Particles()
        # It waits for the bricks to come to rest.
        self._ticks = -TRANSITION_TICKS

    def update(self) -> None:
        self._ticks += 1
        if self._ticks in range(0, RING_TICKS, SWING_TICKS):
            self._sparks.burst(self._brick.middle_x, self._brick.middle_y, count=10, speed=2.2)
        self._sparks.update()

    def draw(self) -> None:
        if 0 < self._ticks < RING_TICKS:
            angle = SWING_DEGREES * sin(tau * self._ticks / SWING_TICKS)
            angle *= 1 - self._ticks / RING_TICKS
            bank, u, v, width, height = SPRITES["bell"]
            x, y, _, _ = self._brick.centred(width, height).moved(0, -1)
            pyxel.rect(*self._brick.inset(BEVEL), RED)
            pyxel.blt(x, y, bank, u, v, width, height, TRANSPARENT, rotate=angle)
        self._sparks.draw()
