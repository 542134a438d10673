"""One go at a 3×3 board: its history, and what undo must not take back."""

from frix_collection.core.history import RESTART, History
from frix_collection.core.records import Records
from frix_collection.core.saved import Json, field, number_field

from .puzzle import BOARDS, PLACES, Board, Place, Puzzle

_PLACE_WRITTEN = {str(place): place for place in PLACES}


class Round:
    def __init__(self, puzzle: Puzzle, start: Board, hinted: bool = False) -> None:
        self.puzzle = puzzle
        self.start = start
        self.history = History(start)
        self.hinted = hinted

    @property
    def board(self) -> Board:
        return self.history.now

    @property
    def count(self) -> int:
        return self.history.count

    @property
    def count_with_restarts(self) -> int:
        """Moves from the very start, with those made before each restart."""
        done, _, _ = self.history.to_text().partition("|")
        return len(done) - done.count(RESTART)

    @property
    def is_begun(self) -> bool:
        return self.history.can_undo or self.history.can_redo

    @property
    def par(self) -> int:
        return self.puzzle.par[self.start]

    @property
    def is_free(self) -> bool:
        """A round that starts at the goal has nothing to win."""
        return self.start == self.puzzle.goal

    @property
    def is_won(self) -> bool:
        return self.board == self.puzzle.goal and not self.is_free

    def pick(self, place: Place, records: Records) -> bool:
        after = self.puzzle.pick(self.board, place)
        if after is None:
            return False
        self.history.add(str(place), after)
        if self.is_won:
            records.add_board_win(self.puzzle.name, self.start, None if self.hinted else self.count)
        return True

    def hint(self) -> Place | None:
        """A place on a shortest way from here, if there is anything to win."""
        if self.is_free or self.is_won:
            return None
        self.hinted = True
        return self.puzzle.solution(self.board)[0]

    def passes_through(self, puzzle: Puzzle, board: Board) -> bool:
        return puzzle is self.puzzle and board in self.history.trail

    def to_json(self) -> Json:
        return {"start": self.start, "moves": self.history.to_text(), "hinted": self.hinted}

    @classmethod
    def from_json(cls, saved: object, puzzle: Puzzle) -> "Round | None":
        def replay(board: Board, written: str) -> Board | None:
            place = _PLACE_WRITTEN.get(written)
            return None if place is None else puzzle.pick(board, place)

        start = number_field(saved, "start", BOARDS, None)
        if start is None:
            return None
        round = cls(puzzle, start, field(saved, "hinted", bool, False))
        round.history = History.from_text(field(saved, "moves", str, ""), start, replay)
        return round
