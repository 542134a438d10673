"""The original Frix: each brick shows a bell (a set bit) or a checkmark."""

from typing import Annotated, NamedTuple

from frix_collection.core.saved import Flat
from frix_collection.core.share_codes import DAMAGED, Code, CodeError, CodeKind
from frix_collection.desktop.rules.game import BoardGame, Round, SavedGame
from frix_collection.desktop.rules.ladder import Ladder
from frix_collection.desktop.rules.puzzle import BOARDS, Board, Notation, Puzzle, bit, masks

BELL_IN_THE_CENTRE = bit(5)
NOTATION = Notation("b", "c")
parse, write = NOTATION.parse, NOTATION.write


def _rule(name: str, flipped_by_each_place: str) -> Puzzle:
    flipped = masks(flipped_by_each_place)
    return Puzzle(name, BELL_IN_THE_CENTRE, lambda _, place: flipped[place - 1])


THREE = _rule("three", "124 123 236  147 456 369  478 789 689")
MULTI = _rule("multi", "1245 123 2356  147 24568 369  4578 789 5689")
RULES = {rule.name: rule for rule in (THREE, MULTI)}

FIRST_GAME = parse("bcb/cbb/bcc")

# The boards of rung 1 have par 1, and so on up to the one of par 9.
_THREE = """
    bbb/cbc/ccc  ccc/cbb/cbb  ccc/bcb/ccc
    bcb/bbb/bcb  cbb/bbb/bbc  cbb/bbc/bcc
    bbb/bcb/bbb  cbc/bbb/ccc  bcb/ccc/bcb
    cbc/bbb/cbc  bcb/cbc/bcb  cbc/ccc/ccc
    bcb/bcb/bcb  cbc/ccc/cbc  ccb/ccc/bcc
    cbc/cbc/cbc  ccc/bbb/ccc  bcc/cbc/ccb
    bbb/bbb/ccc  cbc/bcb/cbc  ccc/ccc/ccc
    bbb/ccc/ccc  bbc/ccb/bbc  bbb/bbb/bbb
    bbb/ccc/bbb
"""
_MULTI = """
    bcc/bbc/bcc  cbb/ccb/ccc  cbc/bcb/cbc
    bbb/cbc/bbb  bbc/bbb/cbb  bcb/bcb/cbc
    bcb/bcb/bcb  bcc/ccc/ccb  bbb/ccc/bbb
    bcb/cbc/bcb  cbc/bbb/cbc  bbb/ccc/ccc
    ccc/ccc/ccc  bbb/bcb/bbb  bcc/ccc/ccc
    ccc/bbb/ccc  ccb/cbc/bcc  cbc/bcb/ccc
    cbc/ccc/cbc  cbb/bcb/bbc  ccc/bcb/ccc
    bcb/ccc/cbc  bcc/ccb/bcc  bbb/bbb/bbb
    bcb/ccc/bcb
"""

LADDERS = {
    THREE: Ladder("Three", THREE, parse, _THREE),
    MULTI: Ladder("Multi", MULTI, parse, _MULTI),
}


def board_code(rule: Puzzle, board: Board) -> Code:
    return Code.of(CodeKind.FRIX_BOARD, write(board, ""), rule.name)


def shared_board(code: Code) -> tuple[Puzzle, Board]:
    try:
        return RULES[code.text(1)], parse(code.text(0))
    except (KeyError, ValueError) as error:
        raise CodeError(DAMAGED) from error


class SavedFrix(NamedTuple):
    rounds: Flat[SavedGame] = SavedGame()
    won_last: Annotated[int, BOARDS] = FIRST_GAME


NO_SAVE = SavedFrix()


class FrixGame(BoardGame):
    def __init__(self, saved: SavedFrix = NO_SAVE, only: Round | None = None) -> None:
        super().__init__(saved.rounds, only or Round(THREE, FIRST_GAME), {} if only else RULES)
        self._won_last = saved.won_last

    @property
    def pattern(self) -> Board:
        """The board in play or, in free play, the one that was won."""
        return self._won_last if self.round.is_free else self.round.start

    def restart(self) -> bool:
        """In free play it deals the board that was won."""
        if not self.round.is_free:
            return super().restart()
        self.deal(self.round.puzzle, self._won_last)
        return True

    def play_freely(self) -> None:
        """Nothing can be won from here until the next deal, so undo leads to no earlier round."""
        self._won_last = self.pattern
        self.deal(self.round.puzzle, self.round.puzzle.goal)
        self.earlier.clear()

    def to_saved(self) -> SavedFrix:
        return SavedFrix(self.saved_rounds(), self._won_last)
