"""The fields of the saved files and of a backup, as docs/maintainers/formats.md describes them."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import chain
from json.encoder import encode_basestring_ascii as quoted
from typing import Any, TypeGuard

from frix_collection.core.grid import MOVE_LETTERS
from frix_collection.core.options import CHOICES, Options
from frix_collection.core.records import DailyResult, HighScore, LevelRecord, Records

VERSION = 3

Fields = dict[str, Any]
"""A file as it was parsed. Any part of it may be of the wrong type."""

_SLOTS_RENAMED_IN_2 = {"arcade": "run:master:0", "pack:": "pack:master"}
_COUNTS = range(10**9)
_LURD = MOVE_LETTERS.encode()
_TIMED_LURD = _LURD + b"0123456789"


def parse(data: bytes | None) -> Fields | None:
    """The fields in today's format, whichever release wrote them."""
    try:
        fields = json.loads(data or b"")
    except (ValueError, RecursionError):
        return None
    if not isinstance(fields, dict):
        return None
    if fields.get("version") != VERSION:
        _migrate(fields)
    return fields


def _migrate(fields: Fields) -> None:
    """A file whose version is damaged is migrated too, since no step harms newer fields."""
    if "high_scores" in fields:
        fields["tables"] = {"master": fields.pop("high_scores")}
    if isinstance(slots := fields.get("slots"), dict):
        fields["slots"] = {_SLOTS_RENAMED_IN_2.get(slot, slot): slots[slot] for slot in slots}
    if _is_count(version := fields.get("version")) and 0 < version < VERSION:
        fields["version"] = VERSION
        fields |= {"hinted": {}, "shortened": {}, "marks": []} | fields
        # Damaged tables are for their reader to find.
        with suppress(KeyError, TypeError, AttributeError):
            for entry in chain.from_iterable(fields["tables"].values()):
                entry.setdefault("from_start", True)


def is_current(fields: Fields) -> bool:
    return _is_count(version := fields.get("version")) and version == VERSION


def is_newer(fields: Fields | None) -> bool:
    version = (fields or {}).get("version")
    return isinstance(version, int | float) and version > VERSION


def encode(members: Mapping[str, str]) -> bytes:
    """A whole file, from the JSON text of each field."""
    parts = [f'{{\n"version": {VERSION}']
    for name, text in members.items():
        parts += [f',\n"{name}": ', text]
    return "".join([*parts, "\n}\n"]).encode()


def one_a_line(section: Mapping[str, Any], write: Callable[[Any], str] = json.dumps) -> str:
    """A JSON object with a member on each line. Far quicker than `json.dumps` indents."""
    inside = ",\n ".join([f"{quoted(key)}: {write(value)}" for key, value in section.items()])
    return f"{{\n {inside}\n}}" if section else "{}"


def read_options(fields: Fields, options: Options) -> tuple[Options, bool]:
    """`options` with those that the fields give, and whether all of them were usable."""
    given = fields.get("options", {})
    if not isinstance(given, dict):
        return options, False
    known = {name: given[name] for name in Options._fields if name in given}
    usable = {
        name: value
        for name, value in known.items()
        if type(value) is type(getattr(options, name)) and value in CHOICES.get(name, [value])
    }
    return options._replace(**usable), len(usable) == len(known)


def write_records(options: Options, records: Records) -> dict[str, str]:
    tables = {name: [entry._asdict() for entry in table] for name, table in records.tables.items()}
    return {
        "options": json.dumps(options._asdict()),
        "tables": one_a_line(tables),
        "boards": one_a_line(records.boards),
        "dailies": one_a_line(records.dailies),
        "marks": json.dumps(sorted(records.marks)),
        "hinted": one_a_line(records.hinted),
        "shortened": one_a_line(records.shortened),
        # Moves need no escaping, and scanning megabytes of them would cost a win several frames.
        "levels": one_a_line(records.levels, _level_text),
        "times": one_a_line(records.times, '[%d, "%s"]'.__mod__),
    }


def read_records(fields: Fields, records: Records) -> bool:
    """Merge in every record that is usable, even after a bad one. False if any was not."""
    marks = fields.get("marks", [])
    names = [name for name in marks if isinstance(name, str)] if isinstance(marks, list) else []
    records.marks.update(names)
    usable = [names == marks]
    for kind in "tables", "boards", "dailies", "levels", "times", "hinted", "shortened":
        if isinstance(section := fields.get(kind, {}), dict):
            usable += map(partial(_read_entry, records, kind), section, section.values())
        else:
            usable.append(False)
    return all(usable)


def _read_entry(records: Records, kind: str, key: str, value: Any) -> bool:
    """False unless all of it was usable."""
    match kind, value:
        case "levels", list():
            return _read_level(records, key, value)
        case "times", [ticks, steps] if _is_count(ticks) and _is_made_of(steps, _TIMED_LURD):
            records.merge_time(key, (ticks, steps))
        case "hinted", moves if _is_made_of(moves, _LURD):
            records.add_hinted(key, moves)
        case "shortened", moves if _is_made_of(moves, _LURD):
            records.add_shortened(key, moves)
        case "boards", dict():
            for board, count in value.items():
                records.add_board_win(key, board, count if _is_count(count) else None)
            return all(count is None or _is_count(count) for count in value.values())
        case "dailies", dict() if _is_date(key):
            usable = [game for game in value if _is_daily_result(value[game])]
            for game in usable:
                records.merge_daily(key, game, DailyResult(*value[game]))
            return len(usable) == len(value)
        case "tables", list():
            return sum(_read_high_score(records, key, entry) for entry in value) == len(value)
        case _:
            return False
    return True


def _level_text(record: LevelRecord) -> str:
    by_moves, by_pushes = record
    if by_moves != by_pushes:
        return f'["{by_moves}", "{by_pushes}"]'
    return f'["{by_moves}"]' if by_moves else "[]"


def _read_level(records: Records, key: str, solutions: list[object]) -> bool:
    usable: list[str | None] = [moves for moves in solutions if _is_made_of(moves, _LURD)]
    known = records.levels.get(key)
    # Counting the pushes of thousands of solutions takes long, so the file's order is believed.
    if known is None and 0 < len(usable) <= len(LevelRecord._fields):
        records.levels[key] = LevelRecord(usable[0], usable[-1])
    elif not usable or usable != [*dict.fromkeys(known or ())]:
        for moves in usable or [None]:
            records.add_win(key, moves)
    return len(usable) == len(solutions)


def _is_daily_result(value: object) -> bool:
    match value:
        case [moves, par, bool(), bool(), won_at]:
            return _is_count(moves) and _is_count(par) and type(won_at) is int
    return False


def _read_high_score(records: Records, table: str, entry: Any) -> bool:
    if not isinstance(entry, dict) or not _is_count(score := entry.get("score")):
        return False
    # No real run has a negative number, so a mended entry displaces none.
    mended = HighScore("", score, 1, -score)
    usable = {
        name: entry[name]
        for name, usual in mended._asdict().items()
        if type(entry.get(name)) is type(usual) and (name != "level" or _is_count(entry[name]))
    }
    read, is_whole = mended._replace(**usable), len(usable) == len(mended)
    # The backup's whole entry is in the table by now; a damaged twin must not join it.
    alike = (known for known in records.table(table) if known.score == score)
    if is_whole or not any(read.run == known.run or read.name == known.name for known in alike):
        records.add_high_score(table, *read)
    return is_whole


def _is_count(value: object) -> TypeGuard[int]:
    return type(value) is int and value in _COUNTS


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _is_made_of(moves: object, letters: bytes) -> TypeGuard[str]:
    if not isinstance(moves, str) or not moves.isascii():
        return False
    return moves != "" and not moves.encode().translate(None, delete=letters)
