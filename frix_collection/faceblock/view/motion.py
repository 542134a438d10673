"""Where a moving thing is, part of the way through its move."""

from collections.abc import Sequence

from frix_collection.core.grid import Cell, Direction

Point = tuple[float, float]
"""Like a cell, but it may lie between cells."""

SLIDE_TICKS_A_CELL = 4
LONGEST_SLIDE_TICKS = 40
FALL_TICKS = 14
SETTLE_OFFSETS = (1, 1, 0, -1, -1)


class BoxTravel:
    """A box on its way: along its path, and then settling, or falling out of sight."""

    def __init__(
        self, path: Sequence[Cell], direction: Direction, step_ticks: int, falls: bool = False
    ) -> None:
        self.path, self.falls, self._direction = path, falls, direction
        self._ticks = step_ticks + min(SLIDE_TICKS_A_CELL * (len(path) - 2), LONGEST_SLIDE_TICKS)
        self.age = 0

    @property
    def point(self) -> Point:
        return along(self.path, self.age / self._ticks)

    @property
    def is_past_half_way(self) -> bool:
        return 2 * self.age > self._ticks

    @property
    def has_arrived(self) -> bool:
        return self.age >= self._ticks

    @property
    def is_over(self) -> bool:
        return self.age >= self._ticks + (FALL_TICKS if self.falls else len(SETTLE_OFFSETS))

    @property
    def scale(self) -> float:
        return min(1, 1 - (self.age - self._ticks) / FALL_TICKS) if self.falls else 1

    def nudge(self, flipped: bool) -> tuple[int, int]:
        """How many pixels it overshoots as it settles."""
        way = self._direction.upside_down if flipped else self._direction
        settles = self.has_arrived and not self.falls
        lean = SETTLE_OFFSETS[self.age - self._ticks] if settles else 0
        return lean * way.dx, lean * way.dy


def along(path: Sequence[Cell], progress: float) -> Point:
    """Fast at first and slow at last, so that a press shows at once and still lands softly."""
    if progress >= 1 or len(path) == 1:
        return path[-1]
    done, part = divmod((1 - (1 - progress) ** 2) * (len(path) - 1), 1)
    (x, y), (next_x, next_y) = path[int(done)], path[int(done) + 1]
    return x + (next_x - x) * part, y + (next_y - y) * part
