"""Turns part of the screen about its middle, like a page."""

from collections.abc import Callable
from math import cos, pi, sin

import pyxel

from .layout import Rect
from .snapshot import Snapshot

# How much wider the near edge is than the far one, when the page stands on edge.
PERSPECTIVE = 0.25


def draw_turning(page: Rect, progress: float, draw_page: Callable[[], None]) -> None:
    """Show what `draw_page` draws within `page`, at `progress` through a half turn."""
    behind = Snapshot(page)
    draw_page()
    picture = Snapshot(page).image
    behind.draw()
    height = max(2, round(page.h * abs(cos(pi * progress))))
    for line in range(height):
        down = (line + 0.5) / height
        nearness = down if progress < 0.5 else 1 - down
        scale = 1 + PERSPECTIVE * sin(pi * progress) * nearness
        y = page.middle_y - height // 2 + line
        pyxel.blt(page.x, y, picture, 0, int(down * page.h), page.w, 1, scale=scale)
