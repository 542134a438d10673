"""The player's level files, in a folder or in a browser, and names that suit every system."""

import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from itertools import count
from typing import Protocol

MAX_FILE_BYTES = 16 * 1024 * 1024
FILE_TOO_LARGE = "the file is over 16 MB"


class PackStoreError(Exception):
    """A pack could not be read or written. The message is one short line with the cause."""


class PackStore(Protocol):
    """A `name` is a bare file name in the packs folder, or an absolute path."""

    @property
    def location(self) -> str:
        """Where the player's own packs are, for showing."""

    def names(self) -> list[str]:
        """The player's own packs as they are at this moment, in order."""

    def read(self, name: str, most_bytes: int = MAX_FILE_BYTES) -> bytes: ...

    def lock(self) -> AbstractContextManager[None]:
        """Keeps other copies of the game from taking a name between a look at it and a write."""

    def write(self, name: str, data: bytes) -> None:
        """Replace a pack in one step. A folder keeps the first version as NAME.orig."""

    def rename(self, name: str, new_name: str) -> None:
        """The caller makes sure that no other pack has the new name."""

    def delete(self, name: str) -> None: ...


def keep(store: PackStore, name: str, data: bytes) -> str:
    """Add a file to the player's packs, unless it is there already. Give the name that it has.

    It replaces nothing: a different file of the same name is kept under a numbered one.
    """
    candidates = numbered(made_legal(name))
    with store.lock():
        names = store.names()
        while taken := namesake(name := next(candidates), names):
            with suppress(PackStoreError):
                if store.read(taken) == data:
                    return taken
        store.write(name, data)
    return name


ORIGINAL = ".orig"
"""Ends the name of a pack as it was before the editor first replaced it."""

# Four bytes a letter, a suffix and a number still come within the usual limit of 255 bytes.
_LONGEST_STEM = 50
_FORBIDDEN = re.compile(r'[/\\:*?"<>|\x00-\x1f\ud800-\udfff]')
# Windows takes these for devices, whatever suffix follows.
_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]) *(\..*)?", re.I)
_SUFFIX = re.compile(r"(?<=.)(\.[A-Za-z]\w{1,3})?(\.gz)?$", re.A)


def split(name: str) -> tuple[str, str]:
    """The stem and the suffix, which may be empty or double, as in ".sok.gz"."""
    suffix = _SUFFIX.search(name)
    return (name[: suffix.start()], suffix[0]) if suffix else (name, "")


def made_legal(name: str) -> str:
    """The name itself if every system allows it and the library would list it, or one like it."""
    name = _FORBIDDEN.sub("-", name).strip(". ") or "pack"
    stem, suffix = split(f"{name}.sok" if name.endswith(ORIGINAL) else name)
    name = (stem[:_LONGEST_STEM].rstrip(". ") if len(stem) > _LONGEST_STEM else stem) + suffix
    return f"_{name}" if _DEVICE.fullmatch(name) else name


def is_legal(name: str) -> bool:
    return made_legal(name) == name


def numbered(name: str) -> Iterator[str]:
    """Such as "a.sok", "a 2.sok", "a 3.sok" and so on without end."""
    stem, suffix = split(name)
    yield name
    yield from (f"{stem} {number}{suffix}" for number in count(2))


def namesake(name: str, names: Iterable[str]) -> str | None:
    """Which of `names`, if any, a system that ignores capitals would take for this name."""
    alike = [other for other in names if other.casefold() == name.casefold()]
    return name if name in alike else next(iter(alike), None)


def natural_order(name: str) -> str:
    """A key for sorting that ignores capitals, and puts "level 2" before "level 10"."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(12), name.casefold())


# Higher levels take three times as long over a level file, to save a tenth.
_LEVEL = 4


def squeeze(data: bytes) -> str:
    return b64encode(zlib.compress(data, _LEVEL)).decode()


def unsqueeze(text: str) -> bytes:
    """Raises ValueError if the text is damaged, or holds more than a level file may."""
    try:
        data = b64decode(text, validate=True)
    except ValueError:
        raise ValueError("the file is damaged") from None
    return inflate(data)


def inflate(compressed: bytes) -> bytes:
    """Raises ValueError as `unsqueeze` does."""
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(compressed, MAX_FILE_BYTES + 1)
    except zlib.error:
        raise ValueError("the file is damaged") from None
    if not stream.eof or len(data) > MAX_FILE_BYTES:
        raise ValueError(FILE_TOO_LARGE if len(data) > MAX_FILE_BYTES else "the file is damaged")
    return data
