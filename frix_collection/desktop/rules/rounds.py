"""The round in play and those before it, so that undo can take back a deal."""

from collections.abc import Mapping

from frix_collection.core.saved import Json, field, list_field

from .puzzle import Board, Puzzle
from .round import Round

EARLIER_KEPT = 8


class Rounds:
    def __init__(self, now: Round) -> None:
        self.now = now
        self.earlier: list[Round] = []
        # The deals that were undone, each with the moves of the round that it followed.
        # Once that round has other moves, the deal can no longer be redone.
        self._undone: list[tuple[str, Round]] = []

    def deal(self, puzzle: Puzzle, start: Board) -> None:
        """Dealing any board of an unfinished round keeps that round's hint mark."""
        self.earlier.append(self.now)
        met = [round for round in self.earlier if round.passes_through(puzzle, start)]
        self.now = Round(puzzle, start, bool(met) and met[-1].hinted and not met[-1].is_won)
        self._undone.clear()
        if len(self.earlier) > EARLIER_KEPT:
            # The oldest goes, unless there is one without a move.
            self.earlier.remove(min(self.earlier, key=lambda round: round.is_begun))

    @property
    def has_just_left_a_game(self) -> bool:
        """Whether the next undo brings back a round that was begun and not won."""
        if not self.earlier or self.now.history.can_undo:
            return False
        left = self.earlier[-1]
        return left.count > 0 and not left.is_won and not left.is_free

    def undo_deal(self) -> bool:
        if not self.earlier:
            return False
        left, self.now = self.now, self.earlier.pop()
        self.now.hinted |= left.hinted and self.now.passes_through(left.puzzle, left.start)
        self._undone.append((self.now.history.to_text(), left))
        return True

    def redo_deal(self) -> bool:
        if not self._undone or self._undone[-1][0] != self.now.history.to_text():
            return False
        left, (_, self.now) = self.now, self._undone.pop()
        self.now.hinted |= left.hinted and left.passes_through(self.now.puzzle, self.now.start)
        self.earlier.append(left)
        return True

    def cancel_deal(self) -> None:
        """Go back to the round before, as if this one had never been dealt."""
        self.now = self.earlier.pop()
        self._undone.clear()

    def to_json(self) -> dict[str, Json]:
        return {
            **_written(self.now),
            "earlier": [_written(round) for round in self.earlier],
            "undone": [{**_written(round), "after": moves} for moves, round in self._undone],
        }

    @classmethod
    def from_json(cls, saved: object, puzzles: Mapping[str, Puzzle], first: Round) -> "Rounds":
        """A round that is missing or wrong is left out, and `first` stands in for one in play."""

        def read(written: object) -> Round | None:
            puzzle = puzzles.get(field(written, "rule", str, ""), first.puzzle)
            return Round.from_json(field(written, "round", dict, None), puzzle)

        rounds = cls(read(saved) or first)
        rounds.earlier = [r for each in list_field(saved, "earlier", dict) if (r := read(each))]
        rounds._undone = [
            (field(each, "after", str, ""), round)
            for each in list_field(saved, "undone", dict)
            if (round := read(each))
        ]
        return rounds


def _written(round: Round) -> dict[str, Json]:
    return {"rule": round.puzzle.name, "round": round.to_json()}
