"""The part of a page that seldom changes, painted once and then copied."""

from collections.abc import Callable

from ...ui.layout import PAGE
from ...ui.snapshot import Snapshot


class Still:
    def __init__(self, paint: Callable[[], None]) -> None:
        self._paint = paint
        self._picture: Snapshot | None = None
        self._shows: tuple[object, ...] = ()

    def draw(self, *shows: object) -> None:
        """`shows` is everything that the painting depends on."""
        if self._picture and shows == self._shows:
            self._picture.draw()
        else:
            self._paint()
            self._picture, self._shows = Snapshot(PAGE), shows
