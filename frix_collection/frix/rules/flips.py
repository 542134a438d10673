"""Frix: each brick shows a bell (a set bit) or a checkmark."""

from frix_collection.desktop.rules.puzzle import (
    Board,
    Place,
    Puzzle,
    bit,
    mask,
    parse_board,
    write_board,
)

BELL_IN_THE_CENTRE = bit(5)


def parse(text: str) -> Board:
    return parse_board(text, set_letter="b", clear_letter="c")


def write(board: Board) -> str:
    return write_board(board, set_letter="b", clear_letter="c")


def _rule(name: str, flipped_by_each_place: str) -> Puzzle:
    masks = [mask(map(int, places)) for places in flipped_by_each_place.split()]

    def flip(board: Board, place: Place) -> Board:
        return board ^ masks[place - 1]

    return Puzzle(name, BELL_IN_THE_CENTRE, flip)


THREE = _rule("three", "124 123 236  147 456 369  478 789 689")
MULTI = _rule("multi", "1245 123 2356  147 24568 369  4578 789 5689")
RULES = {rule.name: rule for rule in (THREE, MULTI)}

FIRST_GAME = parse("bcb/cbb/bcc")
