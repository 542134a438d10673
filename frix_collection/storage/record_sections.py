"""The records as JSON, in save.json and in a backup. docs/saves.md describes the format."""

import json
import re
from collections.abc import Callable, Mapping
from datetime import date
from itertools import accumulate
from json.encoder import encode_basestring_ascii as quoted
from typing import Generic, TypeGuard, TypeVar

from frix_collection.core.grid import MOVE_LETTERS
from frix_collection.core.records import BestTime, DailyResult, HighScore, LevelRecord, Records
from frix_collection.core.saved import field, number_field

from .document import one_a_line

_BOARDS = range(2**9)
_COUNTS = range(10**9)
_TIMED_MOVES = re.compile(rf"(?:[0-9]{{1,9}}[{MOVE_LETTERS}])*")
_MOVES_TO_SPACES = str.maketrans(MOVE_LETTERS, " " * len(MOVE_LETTERS))
_WITHOUT_DIGITS = str.maketrans("", "", "0123456789")

T = TypeVar("T")


def absorb_section(
    fields: dict[str, object], name: str, absorb_member: Callable[[str, object], bool]
) -> bool:
    """Offer every member of a section, even after a bad one. False if any was not usable."""
    members = fields.get(name, {})
    if not isinstance(members, dict):
        return False
    usable = [absorb_member(key, value) for key, value in members.items()]
    return all(usable)


class _Lines(Generic[T]):
    """A section that encodes only the records that have changed: thousands would cost a frame."""

    def __init__(self, records: Mapping[str, T], encode: Callable[[T], str]) -> None:
        self._records, self._encode = records, encode
        self._encoded: dict[str, T] = {}
        self._lines: dict[str, str] = {}

    def encode_changes(self) -> None:
        for key, record in self._records.items():
            if self._encoded.get(key) is not record:
                self._encoded[key] = record
                self._lines[key] = f"{quoted(key)}: {self._encode(record)}"

    def text(self) -> str:
        self.encode_changes()
        return one_a_line(list(self._lines.values()), "{}")


class RecordSections:
    def __init__(self, records: Records) -> None:
        self._records = records
        self._levels = _Lines(records.levels, _level_text)
        self._times = _Lines(records.times, _time_text)

    def encode_changes(self) -> None:
        """Do the slow part of `members` ahead of time."""
        self._levels.encode_changes()
        self._times.encode_changes()

    def members(self) -> dict[str, str]:
        records = self._records
        tables = {
            name: [entry._asdict() for entry in table] for name, table in records.tables.items()
        }
        return {
            "tables": _section_text(tables),
            "boards": _section_text(records.boards),
            "dailies": _section_text(records.dailies),
            "levels": self._levels.text(),
            "times": self._times.text(),
        }

    def absorb(self, fields: dict[str, object]) -> bool:
        usable = [
            absorb_section(fields, "tables", self._absorb_table),
            absorb_section(fields, "boards", self._absorb_boards),
            absorb_section(fields, "dailies", self._absorb_day),
            absorb_section(fields, "levels", self._absorb_level),
            absorb_section(fields, "times", self._absorb_time),
        ]
        return all(usable)

    def _absorb_level(self, key: str, solutions: object) -> bool:
        if not isinstance(solutions, list):
            return False
        known = self._records.level(key)
        if known is not None and solutions == _solutions(known):
            return True
        usable = [moves for moves in solutions if _is_lurd(moves)]
        for moves in usable or [None]:
            self._records.add_win(key, moves)
        return len(usable) == len(solutions)

    def _absorb_boards(self, puzzle: str, counts: object) -> bool:
        if not isinstance(counts, dict):
            return False
        numbers = {str(board): board for board in _BOARDS}
        usable = counts.keys() <= numbers.keys()
        for number in filter(numbers.__contains__, counts):
            count = number_field(counts, number, _COUNTS, None)
            self._records.add_board_win(puzzle, numbers[number], count)
            usable &= count is not None or counts[number] is None
        return usable

    def _absorb_time(self, key: str, value: object) -> bool:
        match value:
            case [ticks, str(text)] if _is_count(ticks) and _TIMED_MOVES.fullmatch(text):
                known = self._records.time(key)
                if known is None or ticks <= known.ticks:
                    waits = map(int, text.translate(_MOVES_TO_SPACES).split())
                    best = BestTime(ticks, text.translate(_WITHOUT_DIGITS), (*accumulate(waits),))
                    self._records.add_time(key, best)
                return True
        return False

    def _absorb_day(self, day: str, games: object) -> bool:
        if not isinstance(games, dict) or not _is_date(day):
            return False
        results = {game: _daily_result(value) for game, value in games.items()}
        for game, result in results.items():
            if result:
                self._records.merge_daily(day, game, result)
        return all(results.values())

    def _absorb_table(self, table: str, entries: object) -> bool:
        if not isinstance(entries, list):
            return False
        usable = [self._absorb_high_score(table, entry) for entry in entries]
        return all(usable)

    def _absorb_high_score(self, table: str, entry: object) -> bool:
        score = number_field(entry, "score", _COUNTS, None)
        if score is None:
            return False
        name, run = field(entry, "name", str, None), field(entry, "run", int, None)
        level = number_field(entry, "level", _COUNTS, None)
        is_whole = None not in (name, level, run)
        # No real run has a negative number, so a mended entry displaces none.
        read = HighScore(name or "", score, level or 1, -score if run is None else run)
        # The backup's whole entry is in the table by now; a damaged twin must not join it.
        if is_whole or not any(_are_twins(read, known) for known in self._records.table(table)):
            self._records.add_high_score(table, *read)
        return is_whole


def _section_text(section: Mapping[str, object]) -> str:
    lines = [f"{quoted(key)}: {json.dumps(value)}" for key, value in section.items()]
    return one_a_line(lines, "{}")


def _time_text(best: BestTime) -> str:
    """Each move follows the ticks that have passed since the one before, as in "40r12R"."""
    steps = zip(best.moves, best.move_ticks, (0, *best.move_ticks), strict=False)
    text = "".join(f"{max(0, tick - before)}{move}" for move, tick, before in steps)
    return f'[{best.ticks}, "{text}"]'


def _daily_result(value: object) -> DailyResult | None:
    match value:
        case [moves, par, bool(hinted), bool(on_its_date), won_at]:
            if _is_count(moves) and _is_count(par) and type(won_at) is int:
                return DailyResult(moves, par, hinted, on_its_date, won_at)
    return None


def _is_count(value: object) -> TypeGuard[int]:
    return type(value) is int and value in _COUNTS


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _are_twins(one: HighScore, other: HighScore) -> bool:
    return one.score == other.score and (one.run == other.run or one.name == other.name)


def _solutions(record: LevelRecord) -> list[str]:
    if record.fewest_moves is None or record.fewest_pushes is None:
        return []
    if record.fewest_moves == record.fewest_pushes:
        return [record.fewest_moves]
    return [record.fewest_moves, record.fewest_pushes]


def _level_text(record: LevelRecord) -> str:
    # LURD needs no escaping, and scanning megabytes of it would slow the start.
    solutions = '", "'.join(_solutions(record))
    return f'["{solutions}"]' if solutions else "[]"


def _is_lurd(moves: object) -> bool:
    if not isinstance(moves, str) or not moves.isascii():
        return False
    return moves != "" and not moves.encode().translate(None, delete=MOVE_LETTERS.encode())
