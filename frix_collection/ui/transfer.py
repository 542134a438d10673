"""How whole files leave the game and come into it."""

from typing import Protocol


class Transfer(Protocol):
    def download(self, name: str, data: bytes) -> str:
        """Hand the player a file, and say where it went. Raises PackStoreError."""

    def downloads(self, prefix: str) -> list[str]:
        """The paths of earlier downloads whose names start so, newest first. Empty on the web."""

    def pick_files(self) -> bool:
        """Let the player choose files, which arrive as if dropped. False if there is no picker."""

    def show_folder(self, path: str) -> None:
        """Open a folder in the file manager, if there is one."""
