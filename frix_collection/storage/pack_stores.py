"""Level packs: the player's own, and files from anywhere else."""

import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from frix_collection.core.pack_store import FILE_TOO_LARGE, MAX_FILE_BYTES, PackStoreError
from frix_collection.core.words import cause

from . import disk
from .stores import Folder, LocalStorage

PACKS = "packs"
ORIGINAL = ".orig"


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
            folder.mkdir(parents=True, exist_ok=True)
            # Unlike Path.is_file, this does not raise for a link that may not be followed.
            files = filter(os.path.isfile, folder.iterdir())
            return _listed(file.name for file in files)
        return []

    def read(self, name: str) -> bytes:
        with _explained():
            return _read_within_limit(self._path(name))

    def write(self, name: str, text: str) -> None:
        with _explained():
            path = disk.follow(self._path(name))
            if not Path(name).is_absolute():
                path.parent.mkdir(parents=True, exist_ok=True)
            if os.path.lexists(path):
                _keep_original(path)
            disk.replace(path, text.encode(errors="replace"), durable=True)

    def download(self, name: str, text: str) -> None:
        raise PackStoreError("only the web page downloads packs")

    def _path(self, name: str) -> Path:
        return Path(name) if Path(name).is_absolute() else self._home.path / PACKS / _bare(name)


class BrowserPacks:
    location = "this browser's storage"

    def __init__(self, store: LocalStorage, window: Any) -> None:
        self._store = store
        self._window = window
        # A dropped file is gone after a reload, so saving it makes it one of the player's packs.
        self._adopted: dict[str, str] = {}

    def names(self) -> list[str]:
        with suppress(OSError):
            split = (name.partition("/") for name in self._store.names())
            return _listed(name for folder, _, name in split if folder == PACKS)
        return []

    def read(self, name: str) -> bytes:
        name = self._adopted.get(name, name)
        with _explained():
            if Path(name).is_absolute():
                return _read_within_limit(Path(name))
            data = self._store.read(f"{PACKS}/{_bare(name)}")
        if data is None:
            raise PackStoreError("no such file")
        return data

    def write(self, name: str, text: str) -> None:
        if Path(name).is_absolute() and name not in self._adopted:
            own_name = self._unused_name(Path(name))
            self.write(own_name, text)
            self._adopted[name] = own_name
            return
        key = f"{PACKS}/{_bare(self._adopted.get(name, name))}"
        with _explained():
            old = self._store.read(key)
            if old is not None and self._store.read(key + ORIGINAL) is None:
                self._store.write(key + ORIGINAL, old)
            self._store.write(key, text.encode(errors="replace"))

    def download(self, name: str, text: str) -> None:
        link = self._window.document.createElement("a")
        link.download = Path(name).name
        blob = self._window.Blob.new(self._window.Array.of(text))
        link.href = self._window.URL.createObjectURL(blob)
        link.click()

    def _unused_name(self, path: Path) -> str:
        taken = self.names()
        names = (f"{path.stem} {n}{path.suffix}" if n > 1 else path.name for n in count(1))
        return next(name for name in names if name not in taken)


def _listed(names: Iterable[str]) -> list[str]:
    shown = (name for name in names if not name.startswith(".") and not name.endswith(ORIGINAL))
    return sorted(shown, key=lambda name: (name.casefold(), name))


def _bare(name: str) -> str:
    if name in ("", "..") or Path(name).name != name:
        raise PackStoreError("that is not a name for a file")
    return name


def _read_within_limit(path: Path) -> bytes:
    if path.stat().st_size <= MAX_FILE_BYTES:
        # The file may be growing, so its size is not the last word.
        data = disk.read(path, at_most=MAX_FILE_BYTES + 1)
        if len(data) <= MAX_FILE_BYTES:
            return data
    raise PackStoreError(FILE_TOO_LARGE)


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
