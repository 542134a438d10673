"""Levels to practise: the built-in ones, or those of a player's file."""

from collections.abc import Sequence
from typing import NamedTuple

from ...rules import arcade
from ...rules.level import Level
from ...rules.saved import Saved, number_field
from ...rules.shelf import Shelf
from ...ui.themes import Theme, theme_named


class Book(NamedTuple):
    name: str
    """Its file, under which the place in it is remembered."""
    title: str
    levels: Sequence[Level]
    worlds: Sequence[str] = ()
    """For the built-in levels, the title of each one's world."""

    @classmethod
    def built_in(cls, shelf: Shelf) -> "Book":
        worlds = shelf.worlds()
        levels = [level for world in worlds for level in world.levels]
        return cls("", "Faceblock", levels, [world.title for world in worlds for _ in world.levels])

    def heading(self, index: int) -> str:
        return self.worlds[index] if self.worlds else self.title

    def caption(self, index: int) -> str:
        number, title = str(index + 1), self.levels[index].title
        if title == number:
            return f"{self.title} {number}"
        if title.isdigit():
            return f'{number} "{title}"'
        return title if number in title.split() else f"{number} {title}"

    def theme(self, index: int) -> Theme:
        return theme_named(self.levels[index].theme, index)

    def par(self, index: int) -> int | None:
        """Only the built-in levels' solutions are known to be the shortest."""
        return arcade.par(self.levels[index]) if self.worlds else None

    def playable_after(self, index: int) -> int | None:
        later = range(index + 1, len(self.levels))
        return next((n for n in later if self.levels[n].problem is None), None)

    def bookmark(self, saved: Saved) -> int:
        numbers = range(1, len(self.levels) + 1)
        return number_field(saved.recall(f"pack:{self.name}"), "level", numbers, 1) - 1

    def place_bookmark(self, saved: Saved, index: int) -> None:
        saved.remember(f"pack:{self.name}", {"level": index + 1})
