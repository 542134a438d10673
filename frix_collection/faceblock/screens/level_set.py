"""Levels to practise: the built-in ones, or those of a player's file."""

from collections.abc import Sequence
from typing import NamedTuple

from frix_collection.core.saved import Saved, number_field
from frix_collection.faceblock import built_in
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.view.themes import Theme, theme_named


class LevelSet(NamedTuple):
    name: str
    """The name of its file. The level last chosen is remembered under this name."""
    title: str
    levels: Sequence[Level]
    worlds: Sequence[str] = ()
    """For the built-in levels, the title of each one's world."""

    @classmethod
    def built_in(cls) -> "LevelSet":
        worlds = built_in.worlds()
        levels = [level for world in worlds for level in world.levels]
        return cls(
            "master", "Faceblock", levels, [world.title for world in worlds for _ in world.levels]
        )

    def level_at(self, index: int) -> Level | None:
        return self.levels[index] if index < len(self.levels) else None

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

    def playable_after(self, index: int) -> int | None:
        later = range(index + 1, len(self.levels))
        return next((n for n in later if self.levels[n].problem is None), None)

    def last_place(self, saved: Saved) -> int:
        numbers = range(1, len(self.levels) + 1)
        return number_field(saved.recall(f"pack:{self.name}"), "level", numbers, 1) - 1

    def remember_place(self, saved: Saved, index: int) -> None:
        saved.remember(f"pack:{self.name}", {"level": index + 1})
