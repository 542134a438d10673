"""The original Behrens' Puzzle: each place holds a piece (a set bit) or is empty."""

from frix_collection.core.share_codes import DAMAGED, Code, CodeError, CodeKind
from frix_collection.desktop.rules.ladder import Ladder
from frix_collection.desktop.rules.puzzle import PLACES, Board, Notation, Puzzle, bit, mask, masks

EMPTY = 0
FULL = mask(PLACES)

# A corner reverses its two sides and the centre, a side its two corners, and the centre all four.
REVERSED_BY = dict(zip(PLACES, masks("245 13 256  17 1379 39  458 79 568"), strict=True))

NOTATION = Notation("o", ".")
parse, write = NOTATION.parse, NOTATION.write

BEHRENS = Puzzle(
    "behrens", EMPTY, lambda _, place: bit(place) | REVERSED_BY[place], order_matters=True
)

NO_GOAL = -1
SET_UP = Puzzle("set up", NO_GOAL, lambda _, place: bit(place))
"""Any piece is added or removed at will, and nothing is ever won."""

# Each of the first three rungs brings in one kind of piece: the side, the centre, the corner. Its
# first pattern goes in one pick, which shows the partners. A later one shows that empty partners
# fill. The rungs above have par 3 to 10.
_RUNGS = """
    ooo/.../...  o../o../o..  .oo/o../o..
    o.o/.o./o.o  .o./.o./o.o  o../.oo/o..
    oo./oo./...  .../.oo/.oo  oo./o.o/.oo
    .../ooo/...  .o./o.o/...  .oo/ooo/oo.
    .o./o.o/.o.  o.o/.../o.o  ooo/ooo/...
    o.o/.o./...  .o./oo./...  .../.o./...
    ooo/.o./...  .o./.../.o.  o../.../...
    o.o/ooo/o.o  ooo/.o./ooo  ..o/.o./o..
    o.o/.../...  .o./o../...  ooo/o.o/ooo
    o../.o./...  .o./.../...  .o./ooo/.o.
    oo./.o./...  .o./..o/o..  .../.o./oo.
"""

TEACHING_RUNGS = 3
LADDER = Ladder("Ladder", BEHRENS, parse, _RUNGS)


def pattern_code(pattern: Board) -> Code:
    return Code.of(CodeKind.BEHRENS_PATTERN, write(pattern, ""))


def shared_pattern(code: Code) -> Board:
    try:
        return parse(code.text(0))
    except ValueError as error:
        raise CodeError(DAMAGED) from error
