"""Unsaved work, kept so that it survives a crash, other copies of the game, and its file.

It is a copy of that file, made once, and the differences from it, which are cheap to write often.
"""

from contextlib import suppress
from functools import lru_cache
from typing import Annotated, NamedTuple
from zlib import crc32

from frix_collection.core.pack_store import squeeze, unsqueeze
from frix_collection.core.saved import Saved, Slot
from frix_collection.faceblock.formats import PackError, read_pack, write_pack
from frix_collection.faceblock.formats.decoding import one_line
from frix_collection.faceblock.rules.level import Level, Pack

from .draft import Draft


class Source(NamedTuple):
    """The file that a draft is saved to."""

    name: str = ""
    """Empty until the first save."""
    stamp: int | None = None
    """A checksum of the file when it was last read or written. None if there was no file."""
    data: bytes = b""
    """What the file then held. A version 1 draft has only the stamp."""

    @classmethod
    def holding(cls, name: str, data: bytes) -> "Source":
        return cls(name, crc32(data), data) if data else cls(name)


class Kept(NamedTuple):
    """A draft or, with no levels, only the pack and the level that were on show."""

    name: str = ""
    stamp: int | None = None
    index: int = 0  # type: ignore[assignment]  # Hides tuple.index, which nothing needs.
    title: str = ""
    levels: tuple[int | str, ...] = ()
    """An unchanged level is its index in the file, and any other is its text."""
    file: str = ""
    at: Annotated[int, range(2**34)] = 0
    """When it was last changed, in seconds since 1970."""

    @classmethod
    def of(cls, draft: Draft, source: Source, now: int = 0) -> "Kept":
        numbers = {id(level): number for number, level in enumerate(draft.saved.levels)}
        levels = tuple(
            numbers[id(level)] if id(level) in numbers else _as_text(level)
            for level in draft.finished().levels
        )
        name, stamp, data = source
        return cls(name, stamp, draft.index, draft.pack.title, levels, _squeezed(data), now)

    def source(self) -> Source:
        with suppress(ValueError):
            return Source(self.name, self.stamp, unsqueeze(self.file))
        return Source(self.name, self.stamp)

    def changes(self) -> dict[int, Level]:
        """The levels that differ from the file's, by their place in the draft."""
        changed = {}
        for index, entry in enumerate(self.levels):
            with suppress(PackError):
                if isinstance(entry, str):
                    changed[index] = read_pack(entry.encode(errors="replace")).levels[0]
        return changed

    def restore(self, draft: Draft, stamp: int | None) -> None:
        """Put the work back as one undoable step.

        A version 1 draft may be given a file that has changed. Its levels then go at the end.
        """
        on_file, changes = draft.pack.levels, self.changes()
        if stamp == self.stamp:
            unchanged = dict[int | str, Level](enumerate(on_file))
            found = (changes.get(n) or unchanged.get(entry) for n, entry in enumerate(self.levels))
            levels, index = [*filter(None, found)], self.index
        else:
            levels = [] if stamp is None else [*on_file]
            index = len(levels)
            levels += [level for level in changes.values() if level not in on_file]
        pack = draft.pack._replace(title=one_line(self.title) or draft.pack.title)
        if self.levels and levels:
            shown = index if index in range(len(levels)) else 0
            draft.change(pack._replace(levels=tuple(levels)), shown)
        if index in range(len(draft.pack.levels)):
            draft.index = index


DRAFT = Slot("editor", Kept)
"""By a random token. Version 1 used this very slot, for either a draft or a place."""
PLACE = DRAFT.of("place")


def kept_drafts(saved: Saved) -> list[tuple[Slot[Kept], Kept]]:
    """The latest first."""
    drafts = [(DRAFT.of(token), kept) for token, kept in DRAFT.family(saved).items()]
    drafts.append((DRAFT, DRAFT.recall(saved)))
    return sorted((each for each in drafts if each[1].levels), key=lambda each: -each[1].at)


def last_place(saved: Saved) -> Kept:
    return (PLACE if PLACE.is_kept(saved) else DRAFT).recall(saved)._replace(levels=())


_squeezed = lru_cache(maxsize=1)(squeeze)


@lru_cache(maxsize=16384)
def _as_text(level: Level) -> str:
    return write_pack(Pack("", (level,)))
