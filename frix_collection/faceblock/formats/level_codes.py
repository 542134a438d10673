"""A level or a pack as a share code. See docs/maintainers/formats.md."""

import re
import zlib
from collections.abc import Iterable
from contextlib import suppress

from frix_collection.core.pack_store import inflate
from frix_collection.core.share_codes import DAMAGED, Code, CodeError, CodeKind
from frix_collection.core.work import Work
from frix_collection.faceblock.rules.level import STANDARD_CLOCK_SECONDS, Level, Pack
from frix_collection.faceblock.rules.replay import replay

from .boards import read_board
from .decoding import decode, one_line
from .keys import seconds_in
from .limits import BOARD_TOO_LARGE, MAX_MOVES, MAX_SIDE, TOO_MANY_MOVES, Expander, PackError
from .reader import SOLUTION, read_text
from .writer import write_pack

MOST_PACK_BYTES = 6000
"""Deflated. That makes a link of 8,000 letters, which mail and every browser still carry."""

_BOARD, _TITLE, _CLOCK, _THEME, _PAR, _SENDERS_SOLUTION, _AUTHOR = range(7)
_BITS_OF = {" ": "0", "#": "10", "\n": "110"}
_CHARACTER_OF = {bits: character for character, bits in _BITS_OF.items()}
_OTHER = "111"
_MOST_BOARD_BITS = 10 * (MAX_SIDE + 1) * MAX_SIDE
_MOVE_LETTERS = "lurd"
_LONGEST_TEXT = 1000
_UNTITLED = "Shared level"
_SENDERS_HEADING = "Solution by the sender"
_HOLDS = {
    CodeKind.FRIX_BOARD: "a Frix board",
    CodeKind.BEHRENS_PATTERN: "a Behrens pattern",
    CodeKind.DISK_BOARD: "a board of a second disk",
    CodeKind.ENDLESS_SEED: "an Endless seed",
}


def senders_solution(level: Level) -> str:
    """The solution that the sender put in the code. Empty if there was none."""
    return dict(zip(level.headings, level.solutions, strict=False)).get(_SENDERS_HEADING, "")


def shortest_solution(level: Level, moves: Iterable[str]) -> Work[str]:
    """The shortest of these that wins, in its true letter case. Empty if none does."""
    if level.problem:
        return ""
    start, solutions = level.start(), []
    for each in moves:
        solutions.append((yield from replay(start, each)).solution)
    return min(filter(None, solutions), key=len, default="")


def level_code(level: Level, par: str, own_solution: str = "") -> Code:
    """`par` is left out if the sender's own solution is no longer."""
    if own_solution and len(own_solution) <= len(par):
        par = ""
    board = "".join(
        _BITS_OF.get(each) or f"{_OTHER}{ord(each):07b}" for each in "\n".join(level.rows)
    )
    return Code.of(
        CodeKind.LEVEL,
        _as_bytes(board),
        level.title[:_LONGEST_TEXT],
        "" if level.clock == STANDARD_CLOCK_SECONDS else str(level.clock),
        level.theme[:_LONGEST_TEXT],
        _packed_moves(par),
        _packed_moves(own_solution),
        level.author[:_LONGEST_TEXT],
    )


def pack_code(pack: Pack) -> Code | None:
    """None if it is too large for a link."""
    with suppress(PackError):
        # No real pack has so many levels in so few bytes, and writing them out would take long.
        if len(pack.levels) < MOST_PACK_BYTES // 10:
            data = zlib.compress(write_pack(pack).encode(errors="replace"), 9)
            return Code.of(CodeKind.PACK, data) if len(data) <= MOST_PACK_BYTES else None
    return None


def pack_in(code: Code) -> Work[Pack]:
    """Raises CodeError and PackError."""
    if code.kind is CodeKind.LEVEL:
        return (yield from _one_level(code))
    if code.kind is not CodeKind.PACK:
        raise CodeError(f"the code holds {_HOLDS[code.kind]}, not a level")
    try:
        file = inflate(code.field(0))
    except ValueError as error:
        raise CodeError(str(error)) from error
    pack = yield from read_text(decode(file), "", 1, Expander())
    if not pack.levels:
        raise CodeError("the code holds no level")
    return pack


def _one_level(code: Code) -> Work[Pack]:
    """It may be unplayable, and has only solutions that win."""
    title, clock, theme, author = (
        one_line(code.text(index)[:_LONGEST_TEXT]) for index in (_TITLE, _CLOCK, _THEME, _AUTHOR)
    )
    level = _board(code.field(_BOARD))._replace(
        title=title or _UNTITLED,
        clock=seconds_in(clock) or STANDARD_CLOCK_SECONDS,
        theme=theme,
        author=author,
    )
    solutions = {}
    for heading, index in (SOLUTION, _PAR), (_SENDERS_HEADING, _SENDERS_SOLUTION):
        if moves := (yield from shortest_solution(level, [_unpacked_moves(code.field(index))])):
            solutions[heading] = moves
    headings = tuple(solutions) if _SENDERS_HEADING in solutions else ()
    level = level._replace(solutions=tuple(solutions.values()), headings=headings)
    return Pack(level.title, (level,), author)


def _board(field: bytes) -> Level:
    if len(field) * 8 > _MOST_BOARD_BITS:
        raise CodeError(BOARD_TOO_LARGE)
    bits = _as_bits(field)
    symbols = re.findall(r"0|10|110|111[01]{7}", bits)
    if sum(map(len, symbols)) != len(bits):
        raise CodeError(DAMAGED)
    text = "".join(_CHARACTER_OF.get(each) or chr(int(each[len(_OTHER) :], 2)) for each in symbols)
    level = read_board(text, Expander())
    if level.refusal:
        raise CodeError(level.refusal)
    return level


def _unpacked_moves(field: bytes) -> str:
    if len(field) > MAX_MOVES // 4 + 1:
        raise CodeError(TOO_MANY_MOVES)
    # A hexadecimal digit holds two moves, and the leading 1 reads as one more.
    pairs = [first + second for first in _MOVE_LETTERS for second in _MOVE_LETTERS]
    letters = field.hex().translate(dict(zip(b"0123456789abcdef", pairs, strict=True)))
    return letters.lstrip(_MOVE_LETTERS[0])[1:]


def _packed_moves(moves: str) -> bytes:
    bits = {ord(letter): f"{number:02b}" for number, letter in enumerate(_MOVE_LETTERS)}
    return _as_bytes(moves.lower().translate(bits)) if moves else b""


def _as_bytes(bits: str) -> bytes:
    """A leading 1 shows where the bits begin."""
    return int("1" + bits, 2).to_bytes(len(bits) // 8 + 1)


def _as_bits(field: bytes) -> str:
    return f"{int.from_bytes(field):b}"[1:]
