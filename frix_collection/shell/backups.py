"""Making a backup and restoring one, alike for the command line and for Options."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple

from frix_collection import assets
from frix_collection.core.options import Options
from frix_collection.core.pack_store import PackStore, PackStoreError, keep, squeeze, unsqueeze
from frix_collection.core.records import LevelRecord, Records
from frix_collection.core.saved import Saved
from frix_collection.core.words import counted
from frix_collection.core.work import Work
from frix_collection.faceblock.formats import PackError, reading, write_pack
from frix_collection.faceblock.library.catalogue import follow_renames, pack_names
from frix_collection.faceblock.rules.bests import losing_solutions, proving
from frix_collection.faceblock.rules.level import Level, Pack
from frix_collection.storage.backup_file import (
    MOST_BYTES,
    TOO_LARGE,
    Backup,
    BackupError,
    merge_slots,
    read_backup,
    write_backup,
)


class Restored(NamedTuple):
    """Only what was new is counted."""

    added: Counter[str]
    """By what each is called, such as "pack"."""
    has_other_news: bool
    unproved: int
    """Solutions that might beat the player's own, but whose boards are not to be found."""
    has_joined: bool
    """Whether any unfinished game was put behind the player's own."""
    failure: str
    """Why a pack could not be kept, if one could not."""

    def lines(self) -> list[str]:
        news = [counted(count, thing) for thing, count in self.added.items() if count]
        if news:
            *most, last = news
            lines = [f"Restored {', '.join(most)} and {last}." if most else f"Restored {last}."]
        elif self.has_other_news:
            lines = ["Restored other records and settings. No level or pack was new."]
        else:
            lines = ["Nothing was added."]
        if self.unproved:
            lines.append(
                f"{counted(self.unproved, 'solution')} could not be replayed, so yours stay. "
                "Add the missing pack and restore again."
            )
        if self.has_joined:
            lines.append("Where you had other moves, undo leads back to the backup's.")
        return lines


def back_up(saved: Saved, store: PackStore) -> Work[bytes]:
    """Raises BackupError rather than leave out a pack, or make what `restore` would refuse."""
    packs, size = {}, 0
    for name in store.names():
        try:
            data = store.read(name)
        except PackStoreError as error:
            raise BackupError(f"{name}: {error}") from error
        if (size := size + len(data)) > MOST_BYTES:
            raise BackupError(TOO_LARGE)
        packs[name] = squeeze(data)
        yield
    keys = _solved_keys(saved.records)
    travelling = yield from _boards(keys, _files(store, [*_built_in(), *store.names()]))
    others = yield from _boards(keys - travelling.keys(), _files(store, _elsewhere(saved, store)))
    # A solution that was spoilt by hand must not get the whole backup refused.
    for level in (travelling | others).values():
        yield from proving(level, saved.records)
    rooms = ""
    # Without its board a solution is still restored, and is replayed when that is met.
    with suppress(PackError):
        rooms = squeeze(write_pack(Pack("", tuple(others.values()))).encode()) if others else ""
    return write_backup(Backup(saved, packs, rooms))


def restore(data: bytes, saved: Saved, store: PackStore) -> Work[Restored]:
    """Raises BackupError, having changed nothing, unless all of the backup is sound."""
    theirs, squeezed, rooms = read_backup(data)
    packs = yield from _unsqueezed(squeezed)
    carried = yield from _unsqueezed({"the boards": rooms} if rooms else {})
    keys = _solved_keys(theirs.records)
    here = _files(store, [*_built_in(), *store.names(), *_elsewhere(saved, store)])
    boards = yield from _boards(keys, [*carried.values(), *packs.values()])
    boards |= yield from _boards(keys - boards.keys(), here)
    theirs.records.proved = saved.records.proved
    for key, level in boards.items():
        if (yield from losing_solutions(level, theirs.records)):
            raise BackupError(f"the backup's solution of board {key} does not win")
    for level in boards.values():
        yield from proving(level, saved.records)

    names_before, new_names, failure = set(store.names()), {}, ""
    renamed = {data: own for own in names_before - packs.keys() for data in _files(store, [own])}
    for name, contents in packs.items():
        try:
            # A pack that has been renamed since the backup is not brought back beside itself.
            is_renamed = name not in names_before and contents in renamed
            new_names[name] = renamed.pop(contents) if is_renamed else keep(store, name, contents)
        except PackStoreError as error:
            failure = failure or f"{name} cannot be kept: {error}"
        yield
    follow_renames(theirs, new_names)
    unproved = _drop_rivals(theirs.records, keys - boards.keys(), saved.records)
    slots_before, options_before = dict(saved.slots), saved.options
    unfinished, has_joined = merge_slots(theirs.slots, saved)
    levels, has_records = _merge_records(theirs.records, saved.records)
    choices = zip(saved.options, theirs.options, Options(), strict=True)
    saved.options = Options._make(other if own == usual else own for own, other, usual in choices)
    has_other_news = has_records or (saved.slots, saved.options) != (slots_before, options_before)
    added = Counter({"solved level": levels, "pack": len({*new_names.values()} - names_before)})
    return Restored(added + unfinished, has_other_news, unproved, has_joined, failure)


def _solved_keys(records: Records) -> set[str]:
    solved = {key for key, record in records.levels.items() if any(record)}
    return solved.union(records.times, records.hinted, records.shortened)


def _unsqueezed(packs: Mapping[str, str]) -> Work[dict[str, bytes]]:
    files, size = {}, 0
    for name, squeezed in packs.items():
        try:
            files[name] = unsqueeze(squeezed)
        except ValueError as error:
            raise BackupError(f"{name} in the backup: {error}") from error
        if (size := size + len(files[name])) > MOST_BYTES:
            raise BackupError(TOO_LARGE)
        yield
    return files


def _built_in() -> list[str]:
    return [*map(str, assets.LEVELS.glob("*/*.sok"))]


def _elsewhere(saved: Saved, store: PackStore) -> list[str]:
    """The files outside the library that the player has had."""
    played = [slot.removeprefix("pack:") for slot in saved.slots if slot.startswith("pack:")]
    return [name for name in {*played, *pack_names(store)} if PurePath(name).is_absolute()]


def _files(store: PackStore, names: Iterable[str]) -> Iterable[bytes]:
    for name in names:
        with suppress(PackStoreError):
            yield store.read(name)


def _boards(keys: set[str], files: Iterable[bytes]) -> Work[dict[str, Level]]:
    """A record names its board only by a key, so the board has to be looked for."""
    boards: dict[str, Level] = {}
    for data in files:
        if len(boards) == len(keys):
            break
        with suppress(PackError):
            for level in (yield from reading(data)).levels:
                if (key := level.key) in keys and not level.problem:
                    boards[key] = Level(level.rows)
                yield
    return boards


def _drop_rivals(theirs: Records, keys: Iterable[str], own: Records) -> int:
    """Drop unproved solutions where the player has their own. Count those that were better."""
    dropped = 0
    for key in keys:
        if ours := own.solutions(key):
            shortest = min(map(len, ours))
            dropped += any(len(moves) < shortest for moves in theirs.solutions(key))
            theirs.levels[key] = LevelRecord(None, None)
            theirs.hinted.pop(key, None)
            theirs.shortened.pop(key, None)
            if key in own.times:
                theirs.times.pop(key, None)
    return dropped


def _merge_records(theirs: Records, own: Records) -> tuple[int, bool]:
    """How many levels gained something, and whether any record did."""

    def kept_of(key: str) -> tuple[object, ...]:
        return own.level(key), own.times.get(key), own.assisted(key)

    before, was_changed = {key: kept_of(key) for key in theirs.levels}, own.changed
    own.changed = False
    own.merge(theirs)
    has_news, own.changed = own.changed, own.changed or was_changed
    return sum(kept_of(key) != kept for key, kept in before.items()), has_news
