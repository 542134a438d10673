"""A Faceblock level as a file describes it, playable or not."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2s
from typing import NamedTuple

from .moves import Position, start
from .room import without_decoration
from .tiles import BOX_CHARACTERS, FACE_CHARACTERS, PAD_CHARACTERS, characters_of

STANDARD_CLOCK_SECONDS = 60
_TAKE_SPARE_BOXES = characters_of(lambda tile: tile.takes_spare_box)


def short_hash(lines: Iterable[str]) -> str:
    """Saved data is filed under it, so it must never change."""
    return blake2s("\n".join(lines).encode(), digest_size=8).hexdigest()


class Level(NamedTuple):
    rows: tuple[str, ...]
    """The board in plain characters, without shared indentation or trailing spaces."""
    title: str = ""
    author: str = ""
    clock: int = STANDARD_CLOCK_SECONDS
    code: str = ""
    theme: str = ""
    exit: str = ""
    """How its picture leaves once it is solved."""
    comment: str = ""
    solutions: tuple[str, ...] = ()
    """LURD moves as the file has them: they may not win, and their letter case may be wrong."""
    headings: tuple[str, ...] = ()
    """The line over each solution; empty if the file says no more than `Solution`."""
    notes: tuple[str, ...] = ()
    """The lines that the reader did not understand, kept for the writer to put back."""
    refusal: str = ""
    """Why the board could not be read. It then has no rows, and `refused_board` is its text."""
    refused_board: str = ""
    refused_solutions: tuple[str, ...] = ()
    """Why each unreadable solution was refused. Its text is among the notes."""
    par: int | None = None
    """The fewest moves, where that is proved. A file's word is not enough."""

    @property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def boxes(self) -> int:
        return _count(self.rows, BOX_CHARACTERS)

    @property
    def key(self) -> str:
        """Names the board in saved data, whatever its title, number or file."""
        return short_hash(self.rows)

    @property
    def problem(self) -> str | None:
        """Why the level cannot be played, if it cannot."""
        return self.refusal or _problem_of(self.rows)

    def start(self) -> Position:
        return start(self.rows)


def _count(rows: tuple[str, ...], characters: str) -> int:
    return sum(map("".join(rows).count, characters))


# The picker asks this of a page of levels on every frame.
@lru_cache(maxsize=64)
def _problem_of(rows: tuple[str, ...]) -> str | None:
    if (faces := _count(rows, FACE_CHARACTERS)) != 1:
        return _counted(faces, "player", "players")
    in_play = without_decoration(rows)
    boxes, pads = _count(in_play, BOX_CHARACTERS), _count(in_play, PAD_CHARACTERS)
    if boxes == pads == 0:
        return "no box and no pad"
    if pads == 0 or not pads <= boxes <= pads + _count(in_play, _TAKE_SPARE_BOXES):
        return f"{_counted(boxes, 'box', 'boxes')}, {_counted(pads, 'pad', 'pads')}"
    return None


class Pack(NamedTuple):
    title: str
    levels: tuple[Level, ...]
    author: str = ""
    comment: str = ""
    notes: tuple[str, ...] = ()
    """The lines before the first board that the reader did not understand."""


_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def _counted(number: int, one: str, many: str) -> str:
    word = _NUMBER_WORDS[number] if number < len(_NUMBER_WORDS) else str(number)
    return f"{word} {one if number < 2 else many}"
