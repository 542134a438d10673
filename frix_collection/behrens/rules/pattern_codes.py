"""A pattern as a share code."""

from frix_collection.core.share_codes import DAMAGED, Code, CodeError, CodeKind
from frix_collection.desktop.rules.puzzle import Board

from . import lifts


def pattern_code(pattern: Board) -> Code:
    return Code.of(CodeKind.BEHRENS_PATTERN, lifts.write(pattern).replace("/", ""))


def shared_pattern(code: Code) -> Board:
    try:
        return lifts.parse(code.text(0))
    except ValueError as error:
        raise CodeError(DAMAGED) from error
