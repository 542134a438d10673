"""How far a lone box is from a target: the measure by which the searches order their work.

The distance depends on the side from which the face comes. While a box stands still the face
cannot get past it, so a move changes the distance of the moved box and of no other.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Sequence

from frix_collection.core.work import Work

from .bit_grid import Spot, digits, spots
from .movers import Mover
from .sides import Sides

Distances = Sequence[int]
"""Indexed like a `Push`: for a box on that spot, with the face placed to move it that way."""

NEVER = 1 << 24


def distances(
    mover: Mover, sides: Sides, handicap: Callable[[Spot], int] = lambda _: 0
) -> Work[Distances]:
    """The least, over all targets, of the pushes or pulls to the target plus its handicap."""
    size, offsets = mover.grid.size, mover.grid.offsets
    starts = []
    for bits in mover.starts:
        starts.append(digits(bits, size))
        yield
    joining: defaultdict[int, array[int]] = defaultdict(lambda: array("i"))
    for target in spots(mover.targets):
        joining[handicap(target)].extend(range(4 * target, 4 * target + 4))
        yield
    distance = array("i", [NEVER]) * (4 * size)
    behind = 0 if mover.pulls else 1
    ring = array("i")
    level = count = 0
    while ring or joining:
        if not ring:
            level = min(joining)
        inner, ring = ring, array("i")
        inner.extend(joining.pop(level, ()))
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


def nearest(distance: Distances, spot: Spot) -> int:
    """With the face on whichever side is best."""
    return min(distance[4 * spot : 4 * spot + 4])
