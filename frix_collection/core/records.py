"""Best solutions, best counts and high scores.

A record only ever improves, so wins may be added in any order and more than once. That is
all it takes to merge what two copies of the game have saved.
"""

from random import Random
from typing import NamedTuple

from .grid import count_pushes

TABLE_LENGTH = 10


class LevelRecord(NamedTuple):
    """Two LURD solutions, often the same one. Both are None after wins with hints only."""

    fewest_moves: str | None
    fewest_pushes: str | None


class HighScore(NamedTuple):
    name: str
    score: int
    level: int
    """The level reached, from 1. One more than the last level means that the run finished."""
    run: int = 0
    """Drawn at random, to tell apart two runs that ended alike."""


class Records:
    def __init__(self) -> None:
        self.levels: dict[str, LevelRecord] = {}
        self.boards: dict[str, dict[int, int | None]] = {}
        self.high_scores: list[HighScore] = []
        self.changed = False
        """Set by every improvement, and cleared by whoever saves it."""

    def level(self, key: str) -> LevelRecord | None:
        return self.levels.get(key)

    def add_win(self, key: str, moves: str | None) -> None:
        """Note a Faceblock solution, or None for a win that used a hint."""
        old = self.levels.get(key)
        if old is None or old.fewest_moves is None or old.fewest_pushes is None:
            new = LevelRecord(moves, moves)
        elif moves is None:
            return
        else:
            new = LevelRecord(
                min(old.fewest_moves, moves, key=lambda way: (len(way), count_pushes(way))),
                min(old.fewest_pushes, moves, key=lambda way: (count_pushes(way), len(way))),
            )
        if new != old:
            self.levels[key] = new
            self.changed = True

    def best(self, puzzle: str, board: int) -> int | None:
        return self.boards.get(puzzle, {}).get(board)

    def is_solved(self, puzzle: str, board: int) -> bool:
        return board in self.boards.get(puzzle, {})

    def add_board_win(self, puzzle: str, board: int, count: int | None) -> None:
        """Note the moves that a 3×3 board took, or None for a win that used a hint."""
        best = self.best(puzzle, board)
        is_better = count is not None and (best is None or count < best)
        if is_better or not self.is_solved(puzzle, board):
            self.boards.setdefault(puzzle, {})[board] = count
            self.changed = True

    def qualifies(self, score: int) -> bool:
        return score > 0 and self._rank(score) < TABLE_LENGTH

    def add_high_score(self, name: str, score: int, level: int) -> int:
        """Enter a run that has just ended, and give its rank from 0."""
        rank = self._rank(score)
        self.enter(HighScore(name, score, level, run=Random().getrandbits(31)))
        return rank

    def enter(self, entry: HighScore) -> None:
        """Put an entry in the table, unless it is there already or falls off the end."""
        rank = self._rank(entry.score)
        if rank < TABLE_LENGTH and entry not in self.high_scores:
            self.high_scores.insert(rank, entry)
            del self.high_scores[TABLE_LENGTH:]
            self.changed = True

    def _rank(self, score: int) -> int:
        # Whoever reached a score first stays ahead.
        return sum(entry.score >= score for entry in self.high_scores)
