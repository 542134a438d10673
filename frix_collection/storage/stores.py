"""The two places where saved files are kept: a folder, and a browser's localStorage.

Every method raises OSError when the place cannot be used. A file that is not there reads as None.
"""

import errno
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from . import disk

# Every project on one GitHub Pages site shares a single localStorage.
KEY_PREFIX = "frix-collection/"
_FILLER = "filler"


class Folder:
    def __init__(self, path: Path | None) -> None:
        """The path is None on a system that has no folder for saved data."""
        self._path = path

    @property
    def path(self) -> Path:
        if self._path is None:
            raise OSError(errno.EINVAL, "there is no folder for saved data")
        return self._path

    def read(self, name: str) -> bytes | None:
        try:
            return disk.read(self.path / name)
        except FileNotFoundError:
            return None

    def stamp(self, name: str) -> object:
        """Something quick to get, which nearly always changes when the file does."""
        status = (self.path / name).stat()
        return status.st_ino, status.st_mtime_ns, status.st_size

    def write(self, name: str, data: bytes, durable: bool = False) -> None:
        disk.replace(self.path / name, data, durable)

    def lock(self, name: str = ".lock") -> AbstractContextManager[None]:
        """Keep other copies of the game from writing, or raise BlockingIOError."""
        disk.make_folder(self.path)
        return disk.lock(self.path / name)


class LocalStorage:
    def __init__(self, window: Any) -> None:
        self._window = window

    def read(self, name: str) -> bytes | None:
        with self._open() as storage:
            text = storage.getItem(KEY_PREFIX + name)
        # A missing key gives JavaScript's null, which is not None.
        return text.encode(errors="replace") if isinstance(text, str) else None

    def stamp(self, name: str) -> object:
        """A browser has none, so every look is at the text itself."""
        return object()

    def write(self, name: str, data: bytes, durable: bool = False) -> None:
        with self._open() as storage:
            storage.setItem(KEY_PREFIX + name, data.decode())

    def lock(self) -> AbstractContextManager[None]:
        return nullcontext()

    def remove(self, name: str) -> None:
        with self._open() as storage:
            storage.removeItem(KEY_PREFIX + name)

    def names_under(self, prefix: str) -> list[str]:
        """The rest of each name that starts so."""
        with self._open() as storage:
            keys: list[str] = [storage.key(index) for index in range(storage.length)]
        start = KEY_PREFIX + prefix
        return [key.removeprefix(start) for key in keys if key.startswith(start)]

    @contextmanager
    def leaving_free(self, characters: int) -> Iterator[None]:
        """Reserve that much room during a write, since a browser will not say how much is free."""
        try:
            self.write(_FILLER, b" " * characters)
            yield
        finally:
            self.remove(_FILLER)

    @contextmanager
    def _open(self) -> Iterator[Any]:
        try:
            # With site data blocked, even naming localStorage throws.
            yield self._window.localStorage
        except Exception as error:
            if "quota" in str(error).lower():
                raise OSError(errno.ENOSPC, "storage is full; delete a level pack") from error
            raise OSError(errno.EIO, "the browser's storage is blocked") from error


Store = Folder | LocalStorage
