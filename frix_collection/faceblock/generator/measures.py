"""What a level and its par measure. Every move is made by the rules."""

from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from frix_collection.core.grid import Cell, Direction, step
from frix_collection.core.work import Work
from frix_collection.faceblock.rules.moves import Move, Position
from frix_collection.faceblock.solver import plain
from frix_collection.faceblock.solver.answer import MEMORY_BYTES, Answer

Shape = tuple[Cell, ...]


class Measures(NamedTuple):
    moves: int
    box_lines: int
    """Straight runs of one box. A slide over ice is part of its run."""
    box_changes: int
    """How often the face turns to another box. The first counts."""
    floor_used: float
    """The share of the floor that the face visits or that is a pad."""

    @property
    def effort(self) -> int:
        """All that the estimate depends on. Being whole, it compares alike on every machine."""
        return self.moves * self.box_lines * self.box_changes

    @property
    def estimate(self) -> float:
        """The median newcomer's seconds. It compares levels, and is no measured time.

        The fit is ours, to the data of Chu, Zheng and Fan, "What makes people think a puzzle is
        fun to solve?" (CogSci 2025).
        """
        return float(2.5 * self.effort**0.63)


class Step(NamedTuple):
    """A move, with no positions attached."""

    direction: Direction
    box_path: tuple[Cell, ...] = ()


def measures_of(made: Sequence[Move | Step], floor_used: float) -> Measures:
    pushing = [move for move in made if move.box_path]
    same_box = [(a, b) for a, b in pairwise(pushing) if a.box_path[-1] == b.box_path[0]]
    straight_on = sum(a.direction is b.direction for a, b in same_box)
    return Measures(len(made), len(pushing) - straight_on, len(pushing) - len(same_box), floor_used)


def cells_visited(face: Cell, made: Iterable[Move | Step]) -> set[Cell]:
    return set(accumulate([move.direction for move in made], step, initial=face))


def is_obvious(source: Cell, end: Cell, empty_pads: Collection[Cell]) -> bool:
    """Whether a push leaves its box fewer grid steps from the nearest empty pad."""
    (x, y), (to_x, to_y) = source, end
    before = [abs(x - pad_x) + abs(y - pad_y) for pad_x, pad_y in empty_pads]
    after = [abs(to_x - pad_x) + abs(to_y - pad_y) for pad_x, pad_y in empty_pads]
    return bool(empty_pads) and min(after) < min(before)


def is_obvious_push(push: Move) -> bool:
    empty_pads = push.before.room.pads - push.before.boxes
    return is_obvious(push.box_path[0], push.box_path[-1], empty_pads)


def obvious_way(start: Position, memory: int = MEMORY_BYTES) -> Work[Answer]:
    """A win that is made of obvious pushes alone."""
    errand = plain.Errand(lambda push: push.wins, lambda push: 0 if is_obvious_push(push) else None)
    return plain.fewest_moves(start, errand, memory)


def shape_of(floor: Collection[Cell]) -> Shape:
    """The same however the cells are moved, turned or mirrored."""
    views = []
    for across, down in (1, 1), (1, -1), (-1, 1), (-1, -1):
        cells = [(x * across, y * down) for x, y in floor]
        left, top = map(min, zip(*cells, strict=True))
        views.append(sorted((x - left, y - top) for x, y in cells))
        views.append(sorted((y - top, x - left) for x, y in cells))
    return tuple(min(views))


def is_in_line(cells: Collection[Cell]) -> bool:
    return any(len(set(axis)) == 1 for axis in zip(*cells, strict=True))
