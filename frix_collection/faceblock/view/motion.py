"""Where a moving thing is, part of the way through its move."""

from collections.abc import Sequence

from frix_collection.core.grid import Cell

Point = tuple[float, float]
"""Like a cell, but it may lie between cells."""


def along(path: Sequence[Cell], progress: float) -> Point:
    """Fast at first and slow at last, so that a press shows at once and still lands softly."""
    if progress >= 1 or len(path) == 1:
        return path[-1]
    done, part = divmod((1 - (1 - progress) ** 2) * (len(path) - 1), 1)
    (x, y), (next_x, next_y) = path[int(done)], path[int(done) + 1]
    return x + (next_x - x) * part, y + (next_y - y) * part
