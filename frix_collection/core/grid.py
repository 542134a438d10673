"""Cells, and the four ways to step between them."""

from enum import Enum

Cell = tuple[int, int]
"""Column and row, counted from the top left."""


class Direction(Enum):
    UP = ("u", 0, -1)
    DOWN = ("d", 0, 1)
    LEFT = ("l", -1, 0)
    RIGHT = ("r", 1, 0)

    def __init__(self, letter: str, dx: int, dy: int) -> None:
        self.letter = letter
        self.dx = dx
        self.dy = dy

    @property
    def opposite(self) -> "Direction":
        return _BY_OFFSET[-self.dx, -self.dy]

    def as_seen(self, flipped: bool) -> "Direction":
        """From the file's orientation to that of a board that may be upside down, or back."""
        return _BY_OFFSET[self.dx, -self.dy] if flipped else self


UP, DOWN, LEFT, RIGHT = Direction
BY_LETTER = {direction.letter: direction for direction in Direction}
MOVE_LETTERS = "lurdLURD"
"""A move is written as its direction's letter, in capitals if it pushes a box."""
_BY_OFFSET = {(direction.dx, direction.dy): direction for direction in Direction}


def step(cell: Cell, direction: Direction) -> Cell:
    return cell[0] + direction.dx, cell[1] + direction.dy


def letter_to(cell: Cell, neighbour: Cell) -> str:
    """The one step from the cell to the other. Empty unless they share a side."""
    direction = _BY_OFFSET.get((neighbour[0] - cell[0], neighbour[1] - cell[1]))
    return direction.letter if direction else ""


def count_pushes(moves: str) -> int:
    """Count the capitals. Only moves that this program wrote are sure to have them right."""
    return sum(map(moves.count, "LURD"))
