"""Cuts a level file's text into boards, moves, comments and other lines."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from .boards import is_board, may_be_row, on_one_line
from .run_lengths import NOTATION

BOARD_KEY = "Frix-Board:"
"""Comes before a board on one line, where its rows alone would not be taken for a board."""

MOVE_LETTERS = "lurdLURD"
# Some programs put a star at the move where the player stopped.
MOVE_SPACING = " \t*"
_MOVE_TEXT = MOVE_LETTERS + MOVE_SPACING + NOTATION
_LINES_BETWEEN_PAUSES = 200
_COMMENT_MARK = r"\n[^\S\n]*(?ai:comment)(?:[ \t]*:|(?P<end>[-_ ]?(?ai:end)[ \t]*:?[^\S\n]*$))"


class Kind(Enum):
    BOARD = auto()
    MOVES = auto()
    COMMENT = auto()
    LINE = auto()
    """Any other single line, even a blank one."""
    PAUSE = auto()
    """No text: a moment to let the game draw a frame."""


Block = tuple[Kind, str]


def blocks(text: str) -> Iterator[Block]:
    run: list[str] = []
    run_kind = Kind.LINE
    for number, (kind, line) in enumerate(_lines(text), 1):
        if number % _LINES_BETWEEN_PAUSES == 0:
            yield Kind.PAUSE, ""
        if run and kind is not run_kind:
            yield from _board(run) if run_kind is Kind.BOARD else _moves(run)
            run = []
        if kind is Kind.BOARD or kind is Kind.MOVES:
            run_kind = kind
            run.append(line)
        elif kind is Kind.LINE and line.startswith(BOARD_KEY):
            yield Kind.BOARD, on_one_line(line.removeprefix(BOARD_KEY).lstrip())
        else:
            yield kind, line


def is_comment_mark(line: str) -> bool:
    """Whether a line would open or close a comment."""
    return bool(re.match(_COMMENT_MARK, "\n" + line))


def heads_saved_game(line: str) -> bool:
    return line.lstrip(" \t;[").lower().startswith(("savegame", "save game", "saved", "snapshot"))


def _lines(text: str) -> Iterator[Block]:
    """Each line with what it may be, and last a blank one. A comment or a gap counts as one."""
    text = f"\n{text}\n\n"
    marks = re.compile(_COMMENT_MARK, re.MULTILINE)
    blank_lines = re.compile(r"\s*\n")
    start = 1
    while start < len(text):
        end = text.index("\n", start)
        line = text[start:end].rstrip()
        if not line:
            yield Kind.LINE, line
            if more := blank_lines.match(text, end + 1):
                end = more.end() - 1
        elif may_be_row(line):
            yield Kind.BOARD, line
        elif not line.strip(_MOVE_TEXT):
            yield Kind.MOVES, line
        elif mark := marks.match(text, start - 1):
            # With no end before the next comment it is one line, and so swallows no level.
            following = None if mark["end"] else marks.search(text, end)
            last = end
            if following and following["end"]:
                last, end = following.span()
            lines = text[mark.end() : last].lstrip(" \t").split("\n")
            lines[0] = lines[0].lstrip()
            yield Kind.COMMENT, "\n".join(map(str.rstrip, lines)).strip("\n")
        else:
            yield from _heading_and_moves(line)
        start = end + 1


def _heading_and_moves(line: str) -> tuple[Block, ...]:
    """`Solution: rrU` is read as two lines."""
    heading, _, moves = line.rpartition(":")
    if (
        (
            heading.lstrip().lower().startswith(("solution", "best solution"))
            or heads_saved_game(heading)
        )
        and not moves.strip(_MOVE_TEXT)
        and _has_move(moves)
    ):
        return (Kind.LINE, heading + ":"), (Kind.MOVES, moves.lstrip())
    return ((Kind.LINE, line),)


def _board(lines: list[str]) -> Iterator[Block]:
    if is_board(lines):
        yield Kind.BOARD, "\n".join(lines)
    else:
        yield from ((Kind.LINE, line) for line in lines)


def _moves(lines: list[str]) -> Iterator[Block]:
    """Moves never end in a count, so a last line such as `12` or `L3` is the next title."""
    end = len(lines)
    while end and lines[end - 1][-1].isdigit():
        end -= 1
    moves = "\n".join(lines[:end])
    if _has_move(moves):
        yield Kind.MOVES, moves
        lines = lines[end:]
    yield from ((Kind.LINE, line) for line in lines)


def _has_move(text: str) -> bool:
    return any(map(text.__contains__, MOVE_LETTERS))
