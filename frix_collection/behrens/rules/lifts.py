"""Behrens' Puzzle: each place holds a piece (a set bit) or is empty."""

from frix_collection.desktop.rules.puzzle import (
    PLACES,
    Board,
    Place,
    Puzzle,
    bit,
    is_set,
    mask,
    parse_board,
    write_board,
)

EMPTY = 0
FULL = mask(PLACES)

REVERSED_BY = {
    5: mask([1, 3, 7, 9]),
    2: mask([1, 3]),
    4: mask([1, 7]),
    6: mask([3, 9]),
    8: mask([7, 9]),
    1: mask([2, 4, 5]),
    3: mask([2, 6, 5]),
    7: mask([4, 8, 5]),
    9: mask([6, 8, 5]),
}


def parse(text: str) -> Board:
    return parse_board(text, set_letter="o", clear_letter=".")


def write(board: Board) -> str:
    return write_board(board, set_letter="o", clear_letter=".")


def lift(board: Board, place: Place) -> Board | None:
    """Remove the piece at `place` and reverse its partners. An empty place cannot be picked."""
    if not is_set(board, place):
        return None
    return board ^ bit(place) ^ REVERSED_BY[place]


BEHRENS = Puzzle("behrens", EMPTY, lift)

_NO_GOAL = -1
SET_UP = Puzzle("set up", _NO_GOAL, lambda board, place: board ^ bit(place))
"""Any piece is added or removed at will, and nothing is ever won."""
