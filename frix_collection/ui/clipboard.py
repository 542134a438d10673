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

    def send(self, text: str) -> bool:
        """Offer the text to a phone's other apps. False if there is no such way."""

    def page_address(self) -> str:
        """What a link to this copy of the game begins with. Empty if nobody else can reach it."""
