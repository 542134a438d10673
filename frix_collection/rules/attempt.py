"""One go at a Faceblock level: its history, and what undo must not take back."""

from . import faceblock
from .faceblock import Position
from .grid import BY_LETTER, Cell, Direction, step
from .history import History
from .level import Level
from .saved import Json, field, list_field
from .ticks import TICKS_PER_SECOND


class Attempt:
    def __init__(self, level: Level, timed: bool = False, hinted: bool = False) -> None:
        self.level = level
        self.history = History(level.start())
        self.ticks_left = level.clock * TICKS_PER_SECOND if timed else None
        self.paid: frozenset[Cell] = frozenset()
        """The tiles that have given their seconds."""
        self.hinted = hinted

    @property
    def now(self) -> Position:
        return self.history.now

    @property
    def is_won(self) -> bool:
        return faceblock.is_won(self.now)

    @property
    def is_out_of_time(self) -> bool:
        return self.ticks_left == 0

    @property
    def record(self) -> str | None:
        """What a win leaves in the records: its moves, unless a hint helped."""
        return None if self.hinted else self.history.moves

    def move(self, direction: Direction) -> bool:
        before = self.now
        after = faceblock.move(before, direction)
        if after is None:
            return False
        self.history.add(faceblock.notation(before, direction), after)
        if after.pushes > before.pushes:
            self._pay(step(after.face, direction))
        return True

    def _pay(self, cell: Cell) -> None:
        seconds = self.now.room.tile(cell).seconds
        if seconds and cell not in self.paid:
            self.paid |= {cell}
            if self.ticks_left is not None:
                self.ticks_left += seconds * TICKS_PER_SECOND

    def tick(self) -> None:
        """Call it after the tick's moves, so that a winning push on the last tick wins."""
        if self.ticks_left and not self.is_won:
            self.ticks_left -= 1

    def to_json(self) -> Json:
        return {
            "moves": self.history.to_text(),
            "ticks_left": self.ticks_left,
            "paid": [y * self.now.room.width + x for x, y in sorted(self.paid)],
            "hinted": self.hinted,
        }

    @classmethod
    def from_json(cls, saved: object, level: Level, timed: bool = False) -> "Attempt":
        """Whatever is missing or wrong in `saved` is as in a fresh attempt."""
        attempt = cls(level, timed, field(saved, "hinted", bool, False))
        start = attempt.now
        attempt.history = History.from_text(field(saved, "moves", str, ""), start, _replay)
        width = start.room.width
        attempt.paid = frozenset((n % width, n // width) for n in list_field(saved, "paid", int))
        if attempt.ticks_left is not None:
            bonus = sum(start.room.tile(cell).seconds for cell in attempt.paid)
            most = attempt.ticks_left + bonus * TICKS_PER_SECOND
            attempt.ticks_left = max(1, min(field(saved, "ticks_left", int, most), most))
        return attempt


def _replay(position: Position, letter: str) -> Position | None:
    direction = BY_LETTER.get(letter.lower())
    if direction is None or letter != faceblock.notation(position, direction):
        return None
    after = faceblock.move(position, direction)
    # A won game is never saved as one in progress.
    return None if after is None or faceblock.is_won(after) else after
