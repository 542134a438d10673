"""Best solutions, times and counts, high scores, the results of the dailies, and marks.

A record only ever improves, so wins may be added in any order and more than once. That is
all it takes to merge what two copies of the game have saved.
"""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple
from zlib import crc32

from .grid import MOVE_LETTERS, count_pushes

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
    run: int
    """The run's own number, which tells apart two runs that ended alike."""
    from_start: bool = True
    """Whether the run began at level 1. Entries from before this was noted count as such."""


class BestTime(NamedTuple):
    """A level's quickest win, with all that it takes to show it again."""

    ticks: int
    moves: str
    move_ticks: tuple[int, ...]
    """The tick at which each move was made, counted from the start."""

    @classmethod
    def unpacked(cls, ticks: int, steps: str) -> "BestTime":
        pairs = re.findall(rf"([0-9]{{1,9}})([{MOVE_LETTERS}])", steps)
        waits = (int(wait) for wait, _ in pairs)
        return cls(ticks, "".join(move for _, move in pairs), tuple(accumulate(waits)))

    def packed(self) -> tuple[int, str]:
        """Each move follows the ticks that have passed since the one before, as in "40r12R"."""
        steps = zip(self.moves, self.move_ticks, (0, *self.move_ticks), strict=False)
        return self.ticks, "".join(f"{max(0, tick - last)}{move}" for move, tick, last in steps)


class DailyResult(NamedTuple):
    moves: int
    par: int
    hinted: bool
    on_its_date: bool
    won_at: int = 0
    """Seconds since 1970. It only decides which of two copies of the game won first."""


class Records:
    def __init__(self) -> None:
        self.levels: dict[str, LevelRecord] = {}
        self.hinted: dict[str, str] = {}
        """The shortest win with a hint, of each level that has no unaided one."""
        self.shortened: dict[str, str] = {}
        """A solution that the game has shortened, for as long as it beats the player's own."""
        self.boards: dict[str, dict[str, int | None]] = {}
        """By puzzle, and then by the board's number or name."""
        self.times: dict[str, tuple[int, str]] = {}
        """Packed, since unpacking thousands would hold up the start."""
        self.tables: dict[str, list[HighScore]] = {}
        self.dailies: dict[str, dict[str, DailyResult]] = {}
        """By date, written as YYYY-MM-DD, and then by game."""
        self.marks: set[str] = set()
        """Things that have happened once and for all, each by a name."""
        self.proved: set[tuple[str, str]] = set()
        """The keys and solutions that have been seen to win since the game began. Never saved."""
        self.changed = False
        """Set by every improvement, and cleared by whoever saves it."""

    def merge(self, other: "Records") -> None:
        self.changed |= not self.marks >= other.marks
        self.marks |= other.marks
        for key, record in other.levels.items():
            for moves in record:
                self.add_win(key, moves)
        for key, moves in other.hinted.items():
            self.add_hinted(key, moves)
        for key, moves in other.shortened.items():
            self.add_shortened(key, moves)
        for puzzle, counts in other.boards.items():
            for board, count in counts.items():
                self.add_board_win(puzzle, board, count)
        for key, packed in other.times.items():
            self.merge_time(key, packed)
        for table, entries in other.tables.items():
            for entry in entries:
                self.add_high_score(table, *entry)
        for date, results in other.dailies.items():
            for game, result in results.items():
                self.merge_daily(date, game, result)

    def add_mark(self, name: str) -> bool:
        """True if it is new."""
        is_new = name not in self.marks
        self.marks.add(name)
        self.changed |= is_new
        return is_new

    def level(self, key: str) -> LevelRecord | None:
        return self.levels.get(key)

    def assisted(self, key: str) -> str | None:
        """The shortest solution that came from a hint or from shortening. It is never a record."""
        kept = filter(None, (self.hinted.get(key), self.shortened.get(key)))
        return min(kept, key=len, default=None)

    def solutions(self, key: str) -> list[str]:
        """Every solution that is kept of a level, the unaided ones first."""
        best, assisted = self.time(key), (self.hinted.get(key), self.shortened.get(key))
        kept = *self.levels.get(key, ()), best and best.moves, *assisted
        return [*dict.fromkeys(filter(None, kept))]

    def add_win(self, key: str, moves: str | None) -> None:
        """Note an unaided Faceblock solution. None only marks the level as solved."""
        old = self.levels.get(key)
        if ways := self._believed(key, *(old or ()), moves):
            fewest = min(ways, key=_by_moves)
            new = LevelRecord(fewest, min(ways, key=lambda way: (count_pushes(way), len(way), way)))
            self.hinted.pop(key, None)
            if len(self.shortened.get(key, "")) >= len(fewest):
                del self.shortened[key]
        elif moves is None or old:
            new = LevelRecord(None, None)
        else:
            return
        if new != old:
            self.levels[key] = new
            self.changed = True

    def add_hinted(self, key: str, moves: str) -> None:
        if not any(self.levels.get(key, ())):
            self._add_assisted(self.hinted, key, moves)

    def add_shortened(self, key: str, moves: str) -> None:
        own, _ = self.levels.get(key, (None, None))
        if own is None or len(moves) < len(own):
            self._add_assisted(self.shortened, key, moves)

    def _add_assisted(self, kept: dict[str, str], key: str, moves: str) -> None:
        best = min(self._believed(key, kept.get(key), moves), key=_by_moves, default=None)
        if best and best != kept.get(key):
            kept[key] = best
            self.levels.setdefault(key, LevelRecord(None, None))
            self.changed = True

    def disprove(self, key: str, moves: str) -> None:
        """Drop moves that do not win. The mark stops a merge from bringing them back."""
        self.add_mark(_loses(key, moves))
        if (best := self.time(key)) and best.moves == moves:
            del self.times[key]
        for kept in self.hinted, self.shortened:
            if kept.get(key) == moves:
                del kept[key]
        if self.solutions(key) in ([], [moves]):
            self.levels.pop(key, None)
        else:
            self.add_win(key, None)
        self.changed = True

    def _believed(self, key: str, *ways: str | None) -> list[str]:
        return [way for way in ways if way and _loses(key, way) not in self.marks]

    def best(self, puzzle: str, board: int | str) -> int | None:
        return self.boards.get(puzzle, {}).get(str(board))

    def is_solved(self, puzzle: str, board: int | str) -> bool:
        return str(board) in self.boards.get(puzzle, {})

    def add_board_win(self, puzzle: str, board: int | str, count: int | None) -> None:
        """Note the moves that a Frix or Behrens board took, or None for a win that used a hint."""
        best = self.best(puzzle, board)
        is_better = count is not None and (best is None or count < best)
        if is_better or not self.is_solved(puzzle, board):
            self.boards.setdefault(puzzle, {})[str(board)] = count
            self.changed = True

    def time(self, key: str) -> BestTime | None:
        return BestTime.unpacked(*self.times[key]) if key in self.times else None

    def add_time(self, key: str, best: BestTime) -> None:
        self.merge_time(key, best.packed())

    def merge_time(self, key: str, packed: tuple[int, str]) -> None:
        if (known := self.times.get(key)) == packed:
            return
        if known:
            both = sorted([known, packed])
            believed = (one for one in both if self._believed(key, BestTime.unpacked(*one).moves))
            packed = next(believed, known)
        if packed != known:
            self.times[key] = packed
            self.changed = True

    def table(self, name: str) -> Sequence[HighScore]:
        """Best first."""
        return self.tables.get(name, [])

    def qualifies(self, table: str, score: int) -> bool:
        return score > 0 and _rank(self.table(table), score) < TABLE_LENGTH

    def add_high_score(
        self, table: str, name: str, score: int, level: int, run: int, from_start: bool = True
    ) -> int | None:
        """Enter a run, which keeps its better score. Give its rank from 0, if it has a place."""
        entries = self.table(table)
        for rank, entry in enumerate(entries):
            if entry.run == run and entry.score >= score:
                return rank
        others = [entry for entry in entries if entry.run != run]
        rank = _rank(others, score)
        if rank >= TABLE_LENGTH:
            return None
        others.insert(rank, HighScore(name, score, level, run, from_start))
        self.tables[table] = others[:TABLE_LENGTH]
        self.changed = True
        return rank

    def daily(self, date: str, game: str) -> DailyResult | None:
        return self.dailies.get(date, {}).get(game)

    def add_daily(self, date: str, game: str, result: DailyResult) -> None:
        """Note a win that has just happened. The first stands, whatever the clock says now."""
        first = self.daily(date, game) or result
        self.merge_daily(date, game, first._replace(on_its_date=result.on_its_date))

    def merge_daily(self, date: str, game: str, result: DailyResult) -> None:
        """Keep the earlier of two results. It counts for the streak if either of them does."""
        known = self.daily(date, game)
        both = (known or result, result)
        first = min(both, key=lambda one: (one.won_at, one.moves, one.par, one.hinted))
        first = first._replace(on_its_date=any(one.on_its_date for one in both))
        if first != known:
            self.dailies.setdefault(date, {})[game] = first
            self.changed = True


def _by_moves(way: str) -> tuple[int, int, str]:
    # The letters settle a tie, so that two copies of the game agree.
    return len(way), count_pushes(way), way


def _loses(key: str, moves: str) -> str:
    return f"loses:{key}:{crc32(moves.encode()):08x}"


def _rank(entries: Sequence[HighScore], score: int) -> int:
    # Whoever reached a score first stays ahead.
    return sum(entry.score >= score for entry in entries)
