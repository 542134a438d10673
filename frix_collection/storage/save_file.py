"""save.json: options, records and high scores. docs/saves.md describes the format."""

import json
from json.encoder import encode_basestring_ascii as quoted
from typing import Any

from frix_collection.core.options import REPEATS, VOLUMES, Options
from frix_collection.core.records import HighScore, LevelRecord
from frix_collection.core.saved import Saved, checked, field, number_field

from .document import one_a_line

_BOARDS = range(2**9)
_COUNTS = range(10**9)
_CHOICES = {"music": VOLUMES, "effects": VOLUMES, "repeat": REPEATS}


class SaveFile:
    def __init__(self, saved: Saved) -> None:
        self._saved = saved
        self._records = saved.records
        self._options_on_file = saved.options
        self._options_in_use = saved.options
        self._encoded: dict[str, LevelRecord] = {}
        self._level_lines: dict[str, str] = {}

    @property
    def options_changed(self) -> bool:
        return self._saved.options != self._options_in_use

    def begin(self) -> None:
        """Start with the options that were read. Another copy's later changes never alter them."""
        self._saved.options = self._options_in_use = self._options_on_file
        self._records.changed = False
        self._encode_levels()

    def absorb(self, fields: dict[str, object]) -> bool:
        usable = []
        for name, absorb_member in [
            ("options", self._absorb_option),
            ("levels", self._absorb_level),
            ("boards", self._absorb_boards),
        ]:
            members = fields.get(name, {})
            if isinstance(members, dict):
                usable += [absorb_member(key, value) for key, value in members.items()]
            else:
                usable.append(False)
        table = checked(fields.get("high_scores", []), list, default=[None])
        usable += [self._absorb_high_score(entry) for entry in table]
        return all(usable)

    def members(self) -> dict[str, str]:
        records = self._records
        self._encode_levels()
        boards = [f"{quoted(name)}: {json.dumps(best)}" for name, best in records.boards.items()]
        table = [json.dumps(entry._asdict()) for entry in records.high_scores]
        return {
            "options": json.dumps(self._merged_options()._asdict()),
            "high_scores": one_a_line(table, "[]"),
            "boards": one_a_line(boards, "{}"),
            "levels": one_a_line(list(self._level_lines.values()), "{}"),
        }

    def written(self) -> None:
        self._options_on_file = self._merged_options()
        self._options_in_use = self._saved.options
        self._records.changed = False

    def _encode_levels(self) -> None:
        """Encode only the records that have changed: thousands would cost a frame."""
        for key, record in self._records.levels.items():
            if self._encoded.get(key) is not record:
                self._encoded[key] = record
                self._level_lines[key] = _level_line(key, record)

    def _merged_options(self) -> Options:
        """The file's options, with those that were changed in this copy of the game."""
        versions = zip(
            self._saved.options, self._options_in_use, self._options_on_file, strict=True
        )
        return Options._make(now if now != was else on_file for now, was, on_file in versions)

    def _absorb_option(self, name: str, value: Any) -> bool:
        if name not in Options._fields:
            return True
        if type(value) is not type(Options._field_defaults[name]):
            return False
        if name in _CHOICES and value not in _CHOICES[name]:
            return False
        self._options_on_file = self._options_on_file._replace(**{name: value})
        return True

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

    def _absorb_high_score(self, entry: object) -> bool:
        score = number_field(entry, "score", _COUNTS, None)
        if score is None:
            return False
        name, run = field(entry, "name", str, None), field(entry, "run", int, None)
        level = number_field(entry, "level", _COUNTS, None)
        is_whole = None not in (name, level, run)
        read = HighScore(name or "", score, level or 1, run or 0)
        # The backup's whole entry is in the table by now; a damaged twin must not join it.
        if is_whole or not any(_are_twins(read, known) for known in self._records.high_scores):
            self._records.enter(read)
        return is_whole


def _are_twins(one: HighScore, other: HighScore) -> bool:
    return one.score == other.score and (one.run == other.run or one.name == other.name)


def _solutions(record: LevelRecord) -> list[str]:
    if record.fewest_moves is None or record.fewest_pushes is None:
        return []
    if record.fewest_moves == record.fewest_pushes:
        return [record.fewest_moves]
    return [record.fewest_moves, record.fewest_pushes]


def _level_line(key: str, record: LevelRecord) -> str:
    # LURD needs no escaping, and scanning megabytes of it would slow the start.
    solutions = '", "'.join(_solutions(record))
    return f'{quoted(key)}: ["{solutions}"]' if solutions else f"{quoted(key)}: []"


def _is_lurd(moves: object) -> bool:
    if not isinstance(moves, str) or not moves.isascii():
        return False
    return moves != "" and not moves.encode().translate(None, delete=b"lurdLURD")
