"""One go at a Faceblock level: its history, and what undo must not take back."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from frix_collection.core.grid import BY_LETTER, Cell, Direction
from frix_collection.core.history import RESTART, History
from frix_collection.core.records import BestTime
from frix_collection.core.ticks import TICKS_PER_SECOND

from .level import Level
from .moves import Move, Position, is_won, try_move


class KeptAttempt(NamedTuple):
    moves: str = "|"
    ticks_left: int | None = None
    paid: tuple[int, ...] = ()
    hinted: bool = False
    hint_marks: tuple[int, ...] = ()


class Attempt:
    def __init__(self, level: Level, timed: bool = False, hinted: bool = False) -> None:
        self.level = level
        self.history = History(level.start())
        self.ticks_left = level.clock * TICKS_PER_SECOND if timed else None
        self.paid: frozenset[Cell] = frozenset()
        """The tiles that have given their seconds."""
        # Both are by `History.done`: the restarts that a hint followed, and when moves were made.
        self._hint_marks = {0} if hinted else set()
        self._made_at: dict[int, int] = {}

    @property
    def now(self) -> Position:
        return self.history.now

    @property
    def is_timed(self) -> bool:
        return self.ticks_left is not None

    @property
    def is_won(self) -> bool:
        return is_won(self.now)

    @property
    def is_out_of_time(self) -> bool:
        return self.ticks_left == 0

    @property
    def seconds_shown(self) -> int:
        """Rounded up, so that the clock says 0 only when it has run out."""
        return ceil((self.ticks_left or 0) / TICKS_PER_SECOND)

    @property
    def ticks_taken(self) -> int:
        return self._ticks_given() - self.ticks_left if self.ticks_left is not None else 0

    @property
    def hinted(self) -> bool:
        """Whether a hint was used. With no clock a restart clears this, until it is undone."""
        return bool(self._hint_marks) if self.is_timed else self.history.began in self._hint_marks

    def mark_hinted(self) -> None:
        self._hint_marks.add(self.history.began)

    @property
    def time_record(self) -> BestTime | None:
        """What a win against the clock leaves in the records, unless a hint helped."""
        if self.hinted or not self.is_timed:
            return None
        history, ticks, later = self.history, [], self.ticks_taken
        # Moves from before the game was reopened have no time. They are spread evenly.
        for number in reversed(range(1, history.count + 1)):
            guess = later * number // (number + 1)
            later = min(later, self._made_at.get(history.began + number, guess))
            ticks.append(later)
        return BestTime(self.ticks_taken, history.moves, tuple(reversed(ticks)))

    def move(self, direction: Direction) -> Move | None:
        made = try_move(self.now, direction)
        if made:
            self._add(made.letter, made.after)
            self._pay_for(made)
        return made

    def restart_with(self, made: Sequence[Move]) -> None:
        """Restart, and then take moves that were worked out beforehand. Not against a clock."""
        self.restart()
        if not made:
            return
        self.history.add("".join(move.letter for move in made), *[move.after for move in made])
        self._hint_marks = {mark for mark in self._hint_marks if mark <= self.history.began}
        for move in made:
            self._pay_for(move)

    def restart(self) -> bool:
        """False if there is nothing to take back: no move, and no hint mark that would go."""
        if self.history.count == 0 and (self.is_timed or not self.hinted):
            return False
        self._add(RESTART, self.history.start)
        return True

    def redo(self) -> bool:
        if redone := self.history.redo():
            self._note_the_time()
        return redone

    def last_move(self) -> Move | None:
        """The move that led to the present position. None at the start, and after a restart."""
        if self.history.count == 0:
            return None
        before, letter = self.history.last_step
        return try_move(before, BY_LETTER[letter.lower()])

    def tick(self) -> None:
        """Call it after the tick's moves, so that a winning push on the last tick wins."""
        if self.ticks_left and not self.is_won:
            self.ticks_left -= 1

    def _add(self, letter: str, position: Position) -> None:
        if not self.is_timed:
            self._hint_marks = {mark for mark in self._hint_marks if mark <= self.history.done}
        self.history.add(letter, position)
        self._note_the_time()

    def _note_the_time(self) -> None:
        if self.is_timed:
            self._made_at[self.history.done] = self.ticks_taken

    def _pay_for(self, move: Move) -> None:
        seconds = move.landed_on and move.landed_on.seconds
        if seconds and (cell := move.box_path[-1]) not in self.paid:
            self.paid |= {cell}
            if self.ticks_left is not None:
                self.ticks_left += seconds * TICKS_PER_SECOND

    def _ticks_given(self) -> int:
        bonus = sum(self.now.room.tile(cell).seconds for cell in self.paid)
        return (self.level.clock + bonus) * TICKS_PER_SECOND

    def kept(self) -> KeptAttempt:
        paid = tuple(y * self.now.room.width + x for x, y in sorted(self.paid))
        marks = tuple(sorted(self._hint_marks))
        return KeptAttempt(self.history.to_text(), self.ticks_left, paid, self.hinted, marks)

    @classmethod
    def resume(cls, kept: KeptAttempt, level: Level, timed: bool = False) -> "Attempt":
        """Whatever is impossible in `kept` is as in a fresh attempt."""
        attempt = cls(level, timed)
        start = attempt.now
        attempt.history = History.from_text(kept.moves, start, _resume)
        attempt._hint_marks = set(kept.hint_marks)
        if kept.hinted and not attempt.hinted:
            attempt.mark_hinted()
        width = start.room.width
        attempt.paid = frozenset((n % width, n // width) for n in kept.paid)
        if timed:
            most = attempt._ticks_given()
            left = most if kept.ticks_left is None else kept.ticks_left
            attempt.ticks_left = max(1, min(left, most))
        return attempt


def _resume(position: Position, letter: str) -> Position | None:
    direction = BY_LETTER.get(letter.lower())
    made = direction and try_move(position, direction)
    # A won game is never saved as one in progress.
    if made is None or made.letter != letter or made.wins:
        return None
    return made.after
