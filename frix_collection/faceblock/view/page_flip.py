"""Turns part of the screen about its middle, like a page."""

from collections.abc import Callable
from math import cos, pi, sin

import pyxel

from frix_collection.ui.layout import Rect
from frix_collection.ui.snapshot import Snapshot

# How much wider the near edge is than the far one, when the page stands on edge.
PERSPECTIVE = 0.25
BAND = 4


def draw_turning(page: Rect, progress: float, draw_page: Callable[[], None]) -> None:
    """Show what `draw_page` draws within `page`, at `progress` through a half turn."""
    behind = Snapshot(page)
    draw_page()
    picture = Snapshot(page).image
    behind.draw()
    height = max(2, round(page.h * abs(cos(pi * progress))))
    # First the page is squashed, line by line, and then widened in bands towards its near edge.
    squashed = pyxel.Image(page.w, height)
    for line in range(height):
        squashed.blt(0, line, picture, 0, (2 * line + 1) * page.h // (2 * height), page.w, 1)
    top, widening = page.middle_y - height // 2, PERSPECTIVE * sin(pi * progress)
    for line in range(0, height, BAND):
        nearness = line / height if progress < 0.5 else 1 - line / height
        scale = 1 + widening * nearness
        pyxel.blt(page.x, top + line, squashed, 0, line, page.w, BAND, scale=scale)
