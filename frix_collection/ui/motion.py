"""How a Faceblock board gets from one position to the next, in time and in sound."""

from functools import cached_property

from ..rules.faceblock import Position
from ..rules.grid import Cell, Direction, step

Point = tuple[float, float]


class Change:
    """Two positions, one after the other."""

    def __init__(self, before: Position, after: Position) -> None:
        self.before, self.after = before, after

    @cached_property
    def direction(self) -> Direction | None:
        """The way that the face stepped. None if it stayed, or jumped as in a restart."""
        return next((d for d in Direction if step(self.before.face, d) == self.after.face), None)

    @cached_property
    def slide(self) -> tuple[Cell, Cell] | None:
        """Where the one box that moved came from and went, by a push or by its undoing."""
        if abs(self.after.pushes - self.before.pushes) != 1 or self.direction is None:
            return None
        left, reached = self.before.boxes - self.after.boxes, self.after.boxes - self.before.boxes
        return (min(left), min(reached)) if len(left) == 1 else None

    @property
    def landing(self) -> Cell | None:
        """Where a box was pushed to."""
        slide = self.slide
        return slide[1] if slide and self.after.pushes > self.before.pushes else None

    @property
    def sound(self) -> str:
        if self.landing is None:
            return "step"
        tile = self.after.room.tile(self.landing)
        if self.after.lives_taken != self.before.lives_taken:
            return "life"
        if tile.flips_board:
            return "flip"
        if tile.needs_box:
            return "place"
        return "arrow" if tile.arrow else "push"


def between(start: Cell, end: Cell, progress: float) -> Point:
    """Fast at first and slow at last, so that a press shows at once and still lands softly."""
    eased = 1 - (1 - progress) ** 2
    return start[0] + (end[0] - start[0]) * eased, start[1] + (end[1] - start[1]) * eased
