"""A date's boards of Frix and Behrens. They are the same for everyone, in every release."""

from collections.abc import Sequence
from datetime import date

from frix_collection.behrens.rules.lifts import BEHRENS
from frix_collection.desktop.rules.puzzle import BOARDS, Board, Puzzle
from frix_collection.faceblock.generator.dice import Dice
from frix_collection.frix.rules.flips import MULTI, THREE

# Monday to Sunday.
_FRIX_PARS = (2, 3, 4, 5, 6, 6, 7)
_BEHRENS_PARS = (2, 3, 4, 5, 6, 7, 8)


def frix_puzzle(day: date) -> tuple[Puzzle, Board]:
    return _pick(day, "frix", (THREE, MULTI), _FRIX_PARS)


def behrens_pattern(day: date) -> Board:
    return _pick(day, "behrens", (BEHRENS,), _BEHRENS_PARS)[1]


def _pick(
    day: date, game: str, puzzles: Sequence[Puzzle], pars: Sequence[int]
) -> tuple[Puzzle, Board]:
    """Each par's boards come in a shuffled order, so none comes again until all have come."""
    week, weekday = divmod(day.toordinal() - 1, len(pars))
    par = pars[weekday]
    boards = [(each, board) for each in puzzles for board in BOARDS if each.par[board] == par]
    turn = week * pars.count(par) + pars[:weekday].count(par)
    return Dice(f"daily/{game}/{par}").shuffled(boards)[turn % len(boards)]
