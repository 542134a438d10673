"""One go at a Faceblock level: its history, and what undo must not take back."""

from frix_collection.core.grid import BY_LETTER, Cell, Direction
from frix_collection.core.history import History
from frix_collection.core.saved import Json, field, list_field
from frix_collection.core.ticks import TICKS_PER_SECOND

from .level import Level
from .moves import Move, Position, is_won, try_move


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
        return is_won(self.now)

    @property
    def is_out_of_time(self) -> bool:
        return self.ticks_left == 0

    @property
    def record(self) -> str | None:
        """What a win leaves in the records: its moves, unless a hint helped."""
        return None if self.hinted else self.history.moves

    def move(self, direction: Direction) -> Move | None:
        made = try_move(self.now, direction)
        if made:
            self.history.add(made.letter, made.after)
            if made.landed_on and made.landed_on.seconds:
                self._pay(made.box_path[-1], made.landed_on.seconds)
        return made

    def last_move(self) -> Move | None:
        """The move that led to the present position. None at the start, and after a restart."""
        if self.history.count == 0:
            return None
        before, letter = self.history.last_step
        return try_move(before, BY_LETTER[letter.lower()])

    def _pay(self, cell: Cell, seconds: int) -> None:
        if cell not in self.paid:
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
        attempt.history = History.from_text(field(saved, "moves", str, ""), start, _resume)
        width = start.room.width
        attempt.paid = frozenset((n % width, n // width) for n in list_field(saved, "paid", int))
        if attempt.ticks_left is not None:
            bonus = sum(start.room.tile(cell).seconds for cell in attempt.paid)
            most = attempt.ticks_left + bonus * TICKS_PER_SECOND
            attempt.ticks_left = max(1, min(field(saved, "ticks_left", int, most), most))
        return attempt


def _resume(position: Position, letter: str) -> Position | None:
    direction = BY_LETTER.get(letter.lower())
    made = direction and try_move(position, direction)
    # A won game is never saved as one in progress.
    if made is None or made.letter != letter or (made.box_path and is_won(made.after)):
        return None
    return made.after
