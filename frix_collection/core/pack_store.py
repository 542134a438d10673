"""The player's level files, whether they are in a folder or in a browser."""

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

    def read(self, name: str) -> bytes: ...

    def write(self, name: str, text: str) -> None:
        """Replace a pack in one step. The first time, the old one is kept as NAME.orig."""

    def download(self, name: str, text: str) -> None:
        """On the web, hand a file to the browser."""
