"""A bar that fills from the left."""

import pyxel

from frix_collection.ui.layout import Rect


def draw_bar(rect: Rect, done: int, total: int, colour: int, track: int) -> None:
    """The first step always shows, and the bar is full only at the last."""
    pyxel.rect(*rect, track)
    if done:
        pyxel.rect(*rect._replace(w=max(1, rect.w * min(done, total) // total)), colour)
