"""Level packs: the player's own, and files from anywhere else."""

import errno
import os
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from random import getrandbits

from frix_collection.core.pack_store import (
    MAX_FILE_BYTES,
    ORIGINAL,
    PackStoreError,
    natural_order,
    numbered,
    split,
    squeeze,
    unsqueeze,
)
from frix_collection.core.words import cause

from . import disk
from .stores import Folder, LocalStorage

PACKS = "packs"
SQUEEZED = "library"
# In characters, of about five million. Records and their backup take some 600 for each level.
ROOM_FOR_RECORDS = 1_000_000
LOCK_SECONDS = 5


class FolderPacks:
    def __init__(self, home: Folder) -> None:
        self._home = home

    @property
    def location(self) -> str:
        with suppress(OSError):
            return str(self._home.path / PACKS)
        return "nowhere: set FRIX_HOME to a folder"

    def names(self) -> list[str]:
        with suppress(OSError):
            folder = self._home.path / PACKS
            # Made as soon as it is shown, so that the player finds somewhere to put packs.
            disk.make_folder(folder)
            with os.scandir(folder) as entries:
                return _listed(entry.name for entry in entries if _is_file(entry))
        return []

    def read(self, name: str, most_bytes: int = MAX_FILE_BYTES) -> bytes:
        with _explained():
            return _read_within_limit(self._path(name), most_bytes)

    @contextmanager
    def lock(self) -> Iterator[None]:
        with ExitStack() as held:
            deadline = time.monotonic() + LOCK_SECONDS
            while not self._take_lock(held):
                if time.monotonic() > deadline:
                    raise PackStoreError("another copy of the game is saving a pack")
                time.sleep(0.002)
            yield

    def _take_lock(self, held: ExitStack) -> bool:
        try:
            held.enter_context(self._home.lock(".packs-lock"))
        except OSError as error:
            # With no folder to lock, a file elsewhere can still be saved.
            return not isinstance(error, BlockingIOError)
        return True

    def write(self, name: str, data: bytes) -> None:
        with _explained():
            path = disk.follow(self._path(name))
            if not Path(name).is_absolute():
                disk.make_folder(path.parent)
            if os.path.lexists(path):
                _keep_original(path)
            disk.replace(path, data, durable=True)

    def rename(self, name: str, new_name: str) -> None:
        with _explained():
            disk.rename(self._path(name), self._path(new_name))
        with suppress(OSError):
            self._path(name + ORIGINAL).rename(self._path(new_name + ORIGINAL))

    def delete(self, name: str) -> None:
        with _explained():
            self._path(name).unlink(missing_ok=True)
            self._path(name + ORIGINAL).unlink(missing_ok=True)

    def _path(self, name: str) -> Path:
        return Path(name) if Path(name).is_absolute() else self._home.path / PACKS / _bare(name)


class BrowserPacks:
    """Tabs have no lock, so each new pack has a key of its own: `library/NAME/TOKEN`.

    If two tabs add packs of one name at once, the later is listed under a numbered name.
    """

    location = "this browser's storage"

    def __init__(self, store: LocalStorage) -> None:
        self._store = store
        # The first release kept packs as plain text. One that finds no room stays so.
        for name, key in self._keys().items():
            if key.startswith(PACKS):
                with suppress(PackStoreError):
                    self.rename(name, name)

    def names(self) -> list[str]:
        return _listed(self._keys())

    def read(self, name: str, most_bytes: int = MAX_FILE_BYTES) -> bytes:
        with _explained():
            if Path(name).is_absolute():
                return _read_within_limit(Path(name), most_bytes)
            key = self._keys().get(name)
            if key is None or (data := self._store.read(key)) is None:
                raise PackStoreError("no such file")
            return data if key.startswith(PACKS) else unsqueeze(data.decode())

    def lock(self) -> AbstractContextManager[None]:
        return self._store.lock()

    def write(self, name: str, data: bytes) -> None:
        old, squeezed = self._keys().get(name, ""), squeeze(data).encode()
        key = old if old.startswith(SQUEEZED) else _new_key(name)
        with _explained():
            grows = len(squeezed) > len(self._store.read(key) or b"")
            try:
                with self._store.leaving_free(ROOM_FOR_RECORDS if grows else 0):
                    self._store.write(key, squeezed)
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise
                raise PackStoreError(self._what_to_delete(but=name)) from error
            if old != key:
                self._store.remove(old)

    def rename(self, name: str, new_name: str) -> None:
        squeezed, old = squeeze(self.read(name)).encode(), self._keys()[name]
        with _explained():
            self._store.write(_new_key(new_name), squeezed)
            self._store.remove(old)

    def delete(self, name: str) -> None:
        with _explained():
            for other, key in self._keys().items():
                if other in (name, name + ORIGINAL):
                    self._store.remove(key)

    def _keys(self) -> dict[str, str]:
        """By name. The keys of earlier releases have no token."""
        stored = []
        with suppress(OSError):
            for folder in SQUEEZED, PACKS:
                for rest in self._store.names_under(f"{folder}/"):
                    name, _, token = rest.partition("/")
                    stored.append((token, f"{folder}/{rest}", name))
        keys: dict[str, str] = {}
        for _, key, name in sorted(stored):
            keys[next(free for free in numbered(name) if free not in keys)] = key
        return keys

    def _what_to_delete(self, but: str) -> str:
        keys = self._keys()
        sizes = {name: len(self._store.read(keys[name]) or b"") for name in self.names()}
        if not (others := sizes.keys() - {but}):
            return "the browser's storage has no room for it"
        largest = max(others, key=sizes.__getitem__)
        return f"the browser's storage is full. Delete a pack: the largest is {largest}"


def _is_file(entry: os.DirEntry[str]) -> bool:
    with suppress(OSError):  # A link that may not be followed.
        return entry.is_file()
    return False


def _new_key(name: str) -> str:
    """Its token sorts by time, so the first pack of a name keeps that name."""
    return f"{SQUEEZED}/{_bare(name)}/{time.time_ns():x}-{getrandbits(32):08x}"


def _listed(names: Iterable[str]) -> list[str]:
    shown = (name for name in names if not name.startswith(".") and not name.endswith(ORIGINAL))
    return sorted(shown, key=_place_in_order)


@lru_cache(maxsize=4096)
def _place_in_order(name: str) -> tuple[str, str]:
    """By the stem, so that "a.sok" comes before "a 2.sok"."""
    return natural_order(split(name)[0]), name


def _bare(name: str) -> str:
    if name in ("", "..") or Path(name).name != name:
        raise PackStoreError("that is not a name for a file")
    return name


def _read_within_limit(path: Path, most_bytes: int) -> bytes:
    if path.stat().st_size <= most_bytes:
        # The file may be growing, so its size is not the last word.
        data = disk.read(path, at_most=most_bytes + 1)
        if len(data) <= most_bytes:
            return data
    raise PackStoreError(f"the file is over {most_bytes >> 20} MB")


def _keep_original(path: Path) -> None:
    """Copy a file that is about to be replaced, unless it may not be or has been before."""
    data = disk.read(path)
    # Replacing needs only the folder's permission, so the file's own is checked here.
    if not path.stat().st_mode & 0o222 or not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "the file is read-only")
    original = path.with_name(path.name + ORIGINAL)
    if not os.path.lexists(original):
        disk.replace(original, data, durable=True, like=path)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:  # A ValueError is a name that no file can have.
        raise PackStoreError(cause(error)) from error
