"""A short climb through a puzzle's boards. How far a player has come follows from the records."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto

from frix_collection.core.records import Records

from .puzzle import Board, Puzzle


class Medal(Enum):
    SOLVED = auto()
    IN_PAR = auto()


Medals = Mapping[Board, Medal]


def medal(records: Records, puzzle: Puzzle, board: Board, par: int) -> Medal | None:
    if not records.is_solved(puzzle.name, board):
        return None
    return Medal.IN_PAR if records.best(puzzle.name, board) == par else Medal.SOLVED


def medals(records: Records, puzzle: Puzzle) -> dict[Board, Medal]:
    """The boards of an original that have been won. The goal is never one of them."""
    return {
        board: won
        for board, par in puzzle.par.items()
        if par and (won := medal(records, puzzle, board, par))
    }


def next_due(won: Sequence[Medal | None], after: int | None = None) -> int | None:
    """The first index on from there, and round, that is unsolved, or else that has no star."""
    onward = range(len(won)) if after is None else [*range(after + 1, len(won)), *range(after)]
    return next((n for wanted in (None, Medal.SOLVED) for n in onward if won[n] is wanted), None)


class Ladder:
    def __init__(
        self, title: str, puzzle: Puzzle, parse: Callable[[str], Board], rungs: str
    ) -> None:
        """`rungs` has a line of boards for each rung, from the lowest."""
        self.title, self.puzzle = title, puzzle
        self.rungs = [[*map(parse, line.split())] for line in rungs.strip().splitlines()]
        self.boards = [board for rung in self.rungs for board in rung]

    def rung_of(self, board: Board) -> int | None:
        """From 1, or None for a board that is not on the ladder."""
        return next((n for n, rung in enumerate(self.rungs, 1) if board in rung), None)

    def medals(self, records: Records) -> dict[Board, Medal | None]:
        puzzle = self.puzzle
        return {board: medal(records, puzzle, board, puzzle.par[board]) for board in self.boards}

    def after(self, board: Board, medals: Medals) -> Board:
        """The board to play next. Once every one has a star, the atlas follows, easiest first."""
        here = self.boards.index(board) if board in self.boards else None
        if (due := next_due([*map(medals.get, self.boards)], here)) is not None:
            return self.boards[due]
        above = self.boards[0 if here is None else (here + 1) % len(self.boards)]
        others = (each for each in self.puzzle.by_par if each not in (board, self.puzzle.goal))
        return next((each for each in others if medals.get(each) is not Medal.IN_PAR), above)
