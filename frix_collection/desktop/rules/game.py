"""One go at a board, and the rounds before it, so that undo can take back a deal."""

from collections.abc import Mapping
from functools import cached_property
from string import ascii_lowercase, digits
from typing import NamedTuple

from frix_collection.core.history import RESTART, History
from frix_collection.core.records import Records
from frix_collection.core.saved import Flat

from .puzzle import BOARDS, Board, Place, Puzzle

_LETTERS = digits + ascii_lowercase
"""A move is written as the character at its place's number."""


class SavedRound(NamedTuple):
    start: int | None = None
    moves: str = ""
    hinted: bool = False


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

    @cached_property
    def par(self) -> int:
        return len(self.puzzle.solution(self.start) or ())

    @property
    def is_free(self) -> bool:
        """A round that starts at the goal has nothing to win."""
        return self.start == self.puzzle.goal

    @property
    def is_won(self) -> bool:
        return self.board == self.puzzle.goal and not self.is_free

    @property
    def is_in_par(self) -> bool:
        return self.is_won and self.count == self.par and not self.hinted

    def pick(self, place: Place, records: Records) -> bool:
        after = self.puzzle.pick(self.board, place)
        if after is None:
            return False
        self.history.add(_LETTERS[place], after)
        if self.is_won:
            records.add_board_win(self.puzzle.name, self.start, None if self.hinted else self.count)
        return True

    @property
    def best_pick(self) -> Place | None:
        """A place on a shortest way from here, if there is a way and anything to win."""
        way = None if self.is_free else self.puzzle.solution(self.board)
        return way[0] if way else None

    def hint(self) -> Place | None:
        place = self.best_pick
        self.hinted |= place is not None
        return place

    def passes_through(self, puzzle: Puzzle, board: Board) -> bool:
        return puzzle is self.puzzle and board in self.history.trail

    def to_saved(self) -> SavedRound:
        return SavedRound(self.start, self.history.to_text(), self.hinted)

    @classmethod
    def resumed(cls, puzzle: Puzzle, start: Board, saved: SavedRound) -> "Round":
        def replay(board: Board, written: str) -> Board | None:
            return puzzle.pick(board, _LETTERS.find(written))

        round = cls(puzzle, start, saved.hinted)
        round.history = History.from_text(saved.moves, start, replay)
        return round


EARLIER_KEPT = 8


class SavedDeal(NamedTuple):
    rule: str = ""
    round: SavedRound = SavedRound()


class UndoneDeal(NamedTuple):
    deal: Flat[SavedDeal] = SavedDeal()
    after: str = ""
    """The moves of the round that it followed. Once that has others, it cannot be redone."""


class Corner(NamedTuple):
    """Where a window was left."""

    x: int | None = None
    y: int | None = None


class SavedGame(NamedTuple):
    now: Flat[SavedDeal] = SavedDeal()
    earlier: tuple[SavedDeal, ...] = ()
    undone: tuple[UndoneDeal, ...] = ()
    corner: Flat[Corner] = Corner()


class BoardGame:
    """With no `rules` it is a game of one board, such as the day's or one on a disk."""

    def __init__(self, saved: SavedGame, first: Round, rules: Mapping[str, Puzzle] = {}) -> None:
        """A round that is missing or wrong is left out, and `first` stands in for one in play."""

        def read(deal: SavedDeal) -> Round | None:
            start = deal.round.start
            if deal.rule in rules and start is not None and start in BOARDS:
                return Round.resumed(rules[deal.rule], start, deal.round)
            # Version 1 of the save names no rule for Behrens.
            if not deal.rule:
                return read(deal._replace(rule=first.puzzle.name))
            is_first = (deal.rule, start) == (first.puzzle.name, first.start)
            return Round.resumed(first.puzzle, first.start, deal.round) if is_first else None

        self.round = read(saved.now) or first
        self.earlier = [round for deal in saved.earlier if (round := read(deal))]
        self._undone = [(each.after, round) for each in saved.undone if (round := read(each.deal))]
        self.corner = saved.corner
        self.shows_par = False
        """In a game that gives par only on request."""
        self.has_one_board = not rules

    @property
    def pattern(self) -> Board:
        """The board that is shared, and from which the ladder and the atlas go on."""
        return self.round.start

    @property
    def count(self) -> int:
        return self.round.count

    @property
    def is_hintable(self) -> bool:
        return True

    @property
    def keeps_its_board(self) -> bool:
        """Whether undo and redo must stay within the round."""
        return self.has_one_board

    @property
    def has_just_left_a_game(self) -> bool:
        """Whether the next undo brings back a round that was begun and not won."""
        if not self.earlier or self.round.history.can_undo:
            return False
        left = self.earlier[-1]
        return left.count > 0 and not left.is_won and not left.is_free

    def deal(self, puzzle: Puzzle, start: Board) -> None:
        """Dealing any board of an unfinished round keeps that round's hint mark."""
        self.earlier.append(self.round)
        met = [round for round in self.earlier if round.passes_through(puzzle, start)]
        self.round = Round(puzzle, start, bool(met) and met[-1].hinted and not met[-1].is_won)
        self._undone.clear()
        if len(self.earlier) > EARLIER_KEPT:
            # The oldest goes, unless there is one without a move.
            self.earlier.remove(min(self.earlier, key=lambda round: round.is_begun))

    def cancel_deal(self) -> None:
        """Go back to the round before, as if this one had never been dealt."""
        self.round = self.earlier.pop()
        self._undone.clear()

    def restart(self) -> bool:
        """After a win that had a hint this begins a new round, which can set a record."""
        if self.round.is_won and self.round.hinted and self.is_hintable:
            self.deal(self.round.puzzle, self.round.start)
            return True
        return self.round.history.restart()

    def undo(self, is_held: bool = False) -> bool:
        """A held button stops at the start of the round. A fresh press takes back the deal."""
        if self.round.history.undo():
            return True
        if is_held or self.keeps_its_board or not self.earlier:
            return False
        left, self.round = self.round, self.earlier.pop()
        if left.hinted and self.round.passes_through(left.puzzle, left.start):
            self.round.hinted = True
        self._undone.append((self.round.history.to_text(), left))
        return True

    def redo(self, is_held: bool = False) -> bool:
        follows = self._undone and self._undone[-1][0] == self.round.history.to_text()
        if is_held or self.keeps_its_board or not follows:
            return self.round.history.redo()
        left, (_, self.round) = self.round, self._undone.pop()
        if left.hinted and left.passes_through(self.round.puzzle, self.round.start):
            self.round.hinted = True
        self.earlier.append(left)
        return True

    def hint(self) -> Place | None:
        return self.round.hint() if self.is_hintable else None

    def to_saved(self) -> tuple[object, ...]:
        """In the shape of its slot. A game that keeps more has `saved_rounds` as one field."""
        return self.saved_rounds()

    def saved_rounds(self) -> SavedGame:
        undone = tuple(UndoneDeal(_saved(round), after) for after, round in self._undone)
        return SavedGame(_saved(self.round), tuple(map(_saved, self.earlier)), undone, self.corner)


def _saved(round: Round) -> SavedDeal:
    return SavedDeal(round.puzzle.name, round.to_saved())
