"""How far a player has got with each 3×3 board."""

from enum import Enum, auto

from .panel import Board, Puzzle
from .records import Records


class Standing(Enum):
    SOLVED = auto()
    IN_PAR = auto()


def standings(records: Records, puzzle: Puzzle) -> dict[Board, Standing]:
    """The boards that have been won. The goal is never one of them."""
    return {
        board: Standing.IN_PAR if best == puzzle.par[board] else Standing.SOLVED
        for board, best in records.panels.get(puzzle.name, {}).items()
        if board != puzzle.goal
    }
