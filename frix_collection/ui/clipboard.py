"""How text leaves the game and comes into it."""

from typing import Protocol

NO_CLIPBOARD = "There is no clipboard here."


class Clipboard(Protocol):
    def copy(self, text: str) -> bool:
        """False if there is no clipboard."""

    def request_paste(self) -> bool:
        """False if there is no clipboard. The text comes later, since a browser may ask first."""

    def pasted(self) -> str | None:
        """What was pasted since the last call."""
