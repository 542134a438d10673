"""Which lines are a board, and its rows in plain characters."""

import re
from collections.abc import Sequence

from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.rules.tiles import TILE_UNDER

from .limits import BOARD_TOO_LARGE, MAX_SIDE, RefusedError
from .run_lengths import NOTATION, Expander

_FLOOR = " \t-_"
_PLAIN = "".join(TILE_UNDER)
_TO_PLAIN = str.maketrans("-_pPbB|", "  @+$*\n")
_BOARD_TEXT = _PLAIN + _FLOOR + "pPbB|" + NOTATION
_NOT_A_TILE = _FLOOR + "|" + NOTATION
# Indentation is not part of a board's size, so there is room for plenty of it.
_LONGEST_TEXT = 4 * MAX_SIDE * MAX_SIDE
_ESCAPED_ROWS = str.maketrans(" \n", "-|")


def may_be_row(line: str) -> bool:
    """Whether a line, without its trailing blanks, is a row if it touches one."""
    if line.strip(_BOARD_TEXT) or not line:
        return False
    if not line.strip(_PLAIN):
        return "#" in line or _is_closed(line)
    # `#1`, `(#2)` and `## 3 ##` are titles: in run lengths, a number counts what follows it.
    if re.search(r"[0-9](\)|$)| [0-9]+ ", line) or line.count("(") != line.count(")"):
        return False
    return "#" in line or _is_closed(line) or not line.strip(_FLOOR)


def is_board(lines: Sequence[str]) -> bool:
    """Whether lines that may be rows are. A lone line of `#` or `*` is only a rule in the text."""
    if len(lines) == 1 and len(lines[0]) <= MAX_SIDE and not lines[0].strip("#*" + _FLOOR):
        return False
    return any(map(_is_closed, lines))


def reads_as_board(text: str) -> bool:
    lines = text.split("\n")
    return all(map(may_be_row, lines)) and is_board(lines)


def on_one_line(text: str) -> str:
    return text.expandtabs().translate(_ESCAPED_ROWS)


def read_board(text: str, expander: Expander) -> Level:
    try:
        return Level(_rows(text, expander))
    except RefusedError as refusal:
        return Level((), refusal=str(refusal), refused_board=text)


def _is_closed(line: str) -> bool:
    tiles = line.strip(_NOT_A_TILE)
    return bool(tiles) and tiles[0] in "#*B" and tiles[-1] in "#*B"


def _rows(text: str, expander: Expander) -> tuple[str, ...]:
    if strange := text.strip(_BOARD_TEXT + "\n"):
        raise RefusedError(f"the board has the unknown character {strange[0]!r}")
    text = expander.expand(text.replace("|\n", "\n"), _LONGEST_TEXT, BOARD_TOO_LARGE)
    text = text.translate(_TO_PLAIN).expandtabs()
    rows = "\n".join(map(str.rstrip, text.split("\n"))).strip("\n").split("\n")
    if rows == [""]:
        raise RefusedError("the board is empty")
    indent = min(len(row) - len(row.lstrip()) for row in rows if row)
    if len(rows) > MAX_SIDE or max(map(len, rows)) - indent > MAX_SIDE:
        raise RefusedError(BOARD_TOO_LARGE)
    return tuple(row[indent:] for row in rows) if indent else tuple(rows)
