"""How far a lone box is from a target: the measure by which the searches order their work.

The distance depends on the side from which the face comes. While a box stands still the face
cannot get past it, so a move changes the distance of the moved box and of no other.
"""

from array import array
from collections.abc import Sequence

from frix_collection.core.work import Work

from .bit_grid import digits, spots
from .movers import Mover, Task

Distances = Sequence[int]
"""Indexed like a `Push`: for a box on that spot, with the face placed to move it that way."""

Sides = Sequence[int]
"""At a spot times four plus a direction: a label that joined sides share, or 0 for a wall."""

NEVER = 1 << 24


def distances(mover: Mover, sides: Sides) -> Work[Distances]:
    """The fewest pushes or pulls to any target."""
    size, offsets = mover.grid.size, mover.grid.offsets
    starts = []
    for bits in mover.starts:
        starts.append(digits(bits, size))
        yield
    ring = array("i")
    for target in spots(mover.targets):
        ring.extend(range(4 * target, 4 * target + 4))
        yield
    distance = array("i", [NEVER]) * (4 * size)
    behind = 0 if mover.pulls else 1
    level = count = 0
    while ring:
        inner, ring = ring, array("i")
        for move in inner:
            if distance[move] == NEVER:
                spot, side = move >> 2, sides[move ^ behind]
                for way in 0, 1, 2, 3:
                    joined = spot << 2 | way
                    if sides[joined ^ behind] == side:
                        distance[joined] = level
                        if starts[way][spot - offsets[way]] == "1":
                            ring.append(joined - 4 * offsets[way])
            count += 1
            if not count % 64:
                yield
        level += 1
    return distance


def sides_of(task: Task) -> Work[Sides]:
    """Which sides of a lone box the face can walk between.

    Two sides are joined if they lie on a loop of floor with the box's cell, that is, in the same
    biconnected block. Hopcroft and Tarjan's depth-first search finds all the blocks in one go.
    """
    size, offsets = task.grid.size, task.grid.offsets
    floor = digits(task.floor, size)
    order, parent, earliest = (array("i", [0]) * size for _ in range(3))
    visited, stack = array("i"), array("i", [task.face])
    count = 0
    while stack:
        spot = stack.pop()
        if not order[spot]:
            visited.append(spot)
            order[spot] = earliest[spot] = len(visited)
            for offset in offsets:
                beside = spot + offset
                if order[beside]:
                    earliest[spot] = min(earliest[spot], order[beside])
                elif floor[beside] == "1":
                    parent[beside] = spot
                    stack.append(beside)
        count += 1
        if not count % 64:
            yield
    for spot in reversed(visited):
        earliest[parent[spot]] = min(earliest[parent[spot]], earliest[spot])
        if not order[spot] % 128:
            yield
    return (yield from _labels(task, visited, order, parent, earliest))


def _labels(
    task: Task,
    visited: Sequence[int],
    order: Sequence[int],
    parent: Sequence[int],
    earliest: Sequence[int],
) -> Work[Sides]:
    """`earliest` is the first in `order` that a spot, or any found through it, is next to."""
    size, ways = task.grid.size, tuple(enumerate(task.grid.offsets))
    block, sides = array("i", [0]) * size, array("i", [0]) * (4 * size)
    for spot in visited:
        no_way_round = earliest[spot] >= order[parent[spot]]
        block[spot] = spot if no_way_round else block[parent[spot]]
        for way, offset in ways:
            if 0 < order[spot + offset] < order[spot]:
                sides[4 * spot + way] = sides[4 * (spot + offset) + (way ^ 1)] = block[spot]
        if not order[spot] % 32:
            yield
    return sides
