"""Unsaved work, kept so that it survives a crash, and whatever becomes of its file.

It is a copy of that file, made once, and the differences from it, which are cheap to write often.
"""

from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from frix_collection.core.saved import Json, checked, field, list_field
from frix_collection.core.squeezing import squeeze, unsqueeze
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
        return cls(name, stamp_of(data), data)


def stamp_of(data: bytes) -> int:
    return crc32(data)


class Recovery(NamedTuple):
    source: Source
    index: int  # type: ignore[assignment]  # Hides tuple.index, which nothing needs.
    title: str
    levels: tuple[Level | int, ...]
    """An unchanged level is kept as its index in the file. Empty if everything was saved."""

    @classmethod
    def from_json(cls, saved: object) -> "Recovery":
        entries = map(_from_entry, list_field(saved, "levels", object))
        return cls(
            Source(
                field(saved, "name", str, ""), field(saved, "stamp", int, None), _copy_in(saved)
            ),
            field(saved, "index", int, 0),
            one_line(field(saved, "title", str, "")),
            tuple(entry for entry in entries if entry is not None),
        )

    def restore(self, draft: Draft, stamp: int | None) -> None:
        """Put the work back as one undoable step.

        A version 1 draft may be given a file that has changed. Its levels then go at the end.
        """
        on_file = draft.pack.levels
        if stamp == self.source.stamp:
            known = (n for n in self.levels if isinstance(n, Level) or 0 <= n < len(on_file))
            levels = [n if isinstance(n, Level) else on_file[n] for n in known]
            index = self.index
        else:
            levels = [] if stamp is None else [*on_file]
            index = len(levels)
            levels += [n for n in self.levels if isinstance(n, Level) and n not in on_file]
        pack = draft.pack._replace(title=self.title or draft.pack.title)
        if self.levels and levels:
            draft.change(
                pack._replace(levels=tuple(levels)), index if index in range(len(levels)) else 0
            )
        if index in range(len(draft.pack.levels)):
            draft.index = index


def place_json(draft: Draft, source: Source) -> dict[str, Json]:
    return {"name": source.name, "stamp": source.stamp, "index": draft.index}


def to_json(draft: Draft, source: Source) -> dict[str, Json]:
    numbers = {id(level): number for number, level in enumerate(draft.saved.levels)}
    levels: list[Json] = [
        numbers[id(level)] if id(level) in numbers else _as_text(level)
        for level in draft.finished().levels
    ]
    work = {"title": draft.pack.title, "levels": levels, "file": _squeezed(source.data)}
    return {**place_json(draft, source), **work}


_squeezed = lru_cache(maxsize=1)(squeeze)


def _copy_in(saved: object) -> bytes:
    try:
        return unsqueeze(field(saved, "file", str, ""))
    except ValueError:
        return b""


@lru_cache(maxsize=1024)
def _as_text(level: Level) -> str:
    return write_pack(Pack("", (level,)))


def _from_entry(entry: object) -> Level | int | None:
    if not isinstance(entry, str):
        return checked(entry, int, None)
    try:
        return read_pack(entry.encode(errors="replace")).levels[0]
    except PackError:
        return None
