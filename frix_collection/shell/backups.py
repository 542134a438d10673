"""Making a backup and restoring one, alike for the command line and for Options."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple

from frix_collection import assets
from frix_collection.core.options import Options
from frix_collection.core.pack_store import PackStore, PackStoreError, keep
from frix_collection.core.records import Records
from frix_collection.core.saved import Saved
from frix_collection.core.squeezing import squeeze, unsqueeze
from frix_collection.core.words import counted
from frix_collection.core.work import Work
from frix_collection.faceblock.formats import PackError, reading, write_pack
from frix_collection.faceblock.library.catalogue import load, pack_names
from frix_collection.faceblock.rules.level import Level, Pack
from frix_collection.faceblock.rules.replay import replay
from frix_collection.storage.backup_file import Backup, BackupError, read_backup, write_backup

MOST_BYTES = 256 * 1024 * 1024
"""The limit for a backup, and for its packs once they are decompressed."""

Boards = Mapping[str, Level]
"""Levels by their keys."""


class Restored(NamedTuple):
    levels: int
    packs: int
    unproved: int
    """Solutions that might beat the player's own, but whose boards are not to be found."""
    failure: str
    """Why a pack could not be kept, if one could not."""

    def lines(self) -> list[str]:
        lines = [
            f"Restored {counted(self.levels, 'solved level')} and {counted(self.packs, 'pack')}."
        ]
        if self.unproved:
            lines.append(
                f"{counted(self.unproved, 'solution')} could not be replayed, so yours stay. "
                "Add the missing pack and restore again."
            )
        return lines


def back_up(saved: Saved, store: PackStore) -> Work[bytes]:
    """Raises PackStoreError, naming the pack, rather than leave one out."""
    records, packs = Records(), {}
    records.merge(saved.records)
    for name in store.names():
        try:
            packs[name] = squeeze(store.read(name))
        except PackStoreError as error:
            raise PackStoreError(f"{name}: {error}") from error
        yield
    boards = yield from _find_boards(_solved_keys(records), saved, store)
    # A solution that was spoilt by hand must not get the whole backup refused.
    for key, moves in (yield from _prove(records, boards, Records())):
        _forget(records, key, moves)
    rooms = squeeze(write_pack(Pack("", tuple(boards.values()))).encode()) if boards else ""
    return write_backup(Backup(saved.options, records, packs, rooms))


def restore(data: bytes, saved: Saved, store: PackStore) -> Work[Restored]:
    """Raises BackupError, having changed nothing, unless all of the backup is sound."""
    backup = read_backup(data)
    records, keys = backup.records, _solved_keys(backup.records)
    packs = yield from _unsqueezed(backup.packs)
    boards = yield from _rooms(backup.rooms)
    boards |= yield from _find_boards(keys - boards.keys(), saved, store)
    if spoilt := (yield from _prove(records, boards, saved.records)):
        raise BackupError(f"the backup's solution of board {spoilt[0][0]} does not win")
    levels = len(records.levels)
    unproved = _drop_rivals(records, keys - boards.keys(), saved.records)
    saved.records.merge(records)
    choices = zip(saved.options, backup.options, Options(), strict=True)
    saved.options = Options._make(theirs if own == usual else own for own, theirs, usual in choices)
    kept, failure = 0, ""
    for name, contents in packs.items():
        try:
            keep(store, name, contents)
            kept += 1
        except PackStoreError as error:
            failure = failure or f"{name} cannot be kept: {error}"
        yield
    return Restored(levels, kept, unproved, failure)


def _solved_keys(records: Records) -> set[str]:
    return {key for key, record in records.levels.items() if any(record)} | records.times.keys()


def _unsqueezed(packs: Mapping[str, str]) -> Work[dict[str, bytes]]:
    files, size = {}, 0
    for name, squeezed in packs.items():
        try:
            files[name] = unsqueeze(squeezed)
        except ValueError as error:
            raise BackupError(f"{name} in the backup: {error}") from error
        if (size := size + len(files[name])) > MOST_BYTES:
            raise BackupError("the backup's packs are over 256 MB")
        yield
    return files


def _rooms(squeezed: str) -> Work[dict[str, Level]]:
    try:
        levels = (yield from reading(unsqueeze(squeezed))).levels if squeezed else ()
    except (ValueError, PackError) as error:
        raise BackupError("the backup's boards are damaged") from error
    return (yield from _playable(levels, wanted=None))


def _find_boards(keys: set[str], saved: Saved, store: PackStore) -> Work[dict[str, Level]]:
    """A record names its board only by a key, so look in every pack that the player has had."""
    played = [slot.removeprefix("pack:") for slot in saved.slots_under("pack:")]
    elsewhere = [name for name in played if PurePath(name).is_absolute()]
    boards: dict[str, Level] = {}
    for name in *map(str, assets.LEVELS.glob("*/*.sok")), *pack_names(store), *elsewhere:
        if len(boards) < len(keys):
            with suppress(PackError, PackStoreError):
                boards |= yield from _playable((yield from load(store, name)).levels, keys)
    return boards


def _playable(levels: Iterable[Level], wanted: set[str] | None) -> Work[dict[str, Level]]:
    boards = {}
    for level in levels:
        key = level.key
        if (wanted is None or key in wanted) and not level.problem:
            boards[key] = Level(level.rows)
        yield
    return boards


def _prove(records: Records, boards: Boards, trusted: Records) -> Work[list[tuple[str, str]]]:
    """Replay what is not among the `trusted` already, and give each failure with its key."""
    spoilt = []
    for key, level in boards.items():
        for moves in _solutions(records, key) - _solutions(trusted, key):
            # Letter case counts, or a solution could claim fewer pushes than it makes.
            solution = (yield from replay(level.start(), moves)).solution
            if solution is None or not moves.startswith(solution):
                spoilt.append((key, moves))
        yield
    return spoilt


def _forget(records: Records, key: str, moves: str) -> None:
    for other in records.levels.pop(key, ()):
        records.add_win(key, None if other == moves else other)
    if (best := records.time(key)) and best.moves == moves:
        del records.times[key]


def _solutions(records: Records, key: str) -> set[str]:
    best = records.time(key)
    return set(filter(None, [*(records.level(key) or ()), best and best.moves]))


def _drop_rivals(records: Records, keys: Iterable[str], own: Records) -> int:
    """Drop unproved records where the player has their own. Count those that were better."""
    dropped = 0
    for key in keys:
        if any(ours := own.level(key) or ()) and (theirs := records.levels.pop(key, None)):
            both = Records()
            for moves in *ours, *theirs:
                both.add_win(key, moves)
            dropped += both.level(key) != ours
        if (our_time := own.time(key)) and (their_time := records.times.pop(key, None)):
            dropped += their_time < our_time
    return dropped
