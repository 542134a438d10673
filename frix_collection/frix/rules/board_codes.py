"""A board and its rule as a share code."""

from frix_collection.core.share_codes import DAMAGED, Code, CodeError, CodeKind
from frix_collection.desktop.rules.puzzle import Board, Puzzle

from . import flips


def board_code(rule: Puzzle, board: Board) -> Code:
    return Code.of(CodeKind.FRIX_BOARD, flips.write(board).replace("/", ""), rule.name)


def shared_board(code: Code) -> tuple[Puzzle, Board]:
    try:
        return flips.RULES[code.text(1)], flips.parse(code.text(0))
    except (KeyError, ValueError) as error:
        raise CodeError(DAMAGED) from error
