"""Rectangles, and the parts of the screen that every scene agrees on."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Rect(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def middle_x(self) -> int:
        return self.x + self.w // 2

    @property
    def middle_y(self) -> int:
        return self.y + self.h // 2

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: int, down: int | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, dx: int, dy: int) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def centred(self, w: int, h: int) -> "Rect":
        return Rect(self.middle_x - w // 2, self.middle_y - h // 2, w, h)

    def top(self, h: int) -> "Rect":
        return Rect(self.x, self.y, self.w, h)

    def foot(self, h: int) -> "Rect":
        return Rect(self.x, self.bottom - h, self.w, h)

    def below(self, h: int) -> "Rect":
        """What is left under the top `h` pixels."""
        return self.foot(self.h - h)

    def grid(self, columns: int, rows: int) -> list["Rect"]:
        """Equal parts, row by row."""
        w, h = self.w // columns, self.h // rows
        return [
            Rect(self.x + x * w, self.y + y * h, w, h) for y in range(rows) for x in range(columns)
        ]

    def share(self, widths: Sequence[int]) -> list["Rect"]:
        """Parts side by side, each of its own width plus an equal share of what is over."""
        spare = self.w - sum(widths)
        edges = [
            self.x + sum(widths[:n]) + spare * n // max(len(widths), 1)
            for n in range(len(widths) + 1)
        ]
        return [Rect(edges[n], self.y, edges[n + 1] - edges[n], self.h) for n in range(len(widths))]


def clamp(value: int, least: int, most: int) -> int:
    return max(least, min(value, most))


def cycled(values: Sequence[T], value: T, step: int) -> T:
    """So many places on, coming round at the end. An unknown value counts as the first."""
    index = values.index(value) if value in values else 0
    return values[(index + step) % len(values)]


NOWHERE = Rect(0, 0, 0, 0)
SCREEN = Rect(0, 0, 320, 240)
BAR = SCREEN.foot(24)
"""The buttons along the bottom."""
PAGE = SCREEN.top(BAR.y)
"""All that a scene draws for itself."""

# On a phone 390 points wide this is 24 points, the least that a finger hits reliably.
FINGER = 20
MARGIN = 8
LINE = 11
"""From one line of text to the next."""
