"""How far a lone box is from a target: the measure by which the searches order their work."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Sequence

from .board import Spot, digits, spots
from .movers import Mover
from .work import Work

Distances = Sequence[int]
"""A number for each spot."""

_UNKNOWN = 1 << 30


def distances(mover: Mover, handicap: Callable[[Spot], int] = lambda _: 0) -> Work[Distances]:
    """The least, over all targets, of the pushes or pulls to the target plus its handicap."""
    size = mover.board.size
    ways = []
    for offset, starts in zip(mover.board.offsets, mover.starts, strict=True):
        ways.append((offset, digits(starts, size)))
        yield
    joining = defaultdict(list)
    for target in spots(mover.targets):
        joining[handicap(target)].append(target)
        yield
    distance = array("l", [_UNKNOWN]) * size
    ring: list[Spot] = []
    level = count = 0
    while ring or joining:
        if not ring:
            level = min(joining)
        inner, ring = ring + joining.pop(level, []), []
        for spot in inner:
            if distance[spot] == _UNKNOWN:
                distance[spot] = level
                ring += [spot - offset for offset, starts in ways if starts[spot - offset] == "1"]
            count += 1
            if not count % 64:
                yield
        level += 1
    return distance
