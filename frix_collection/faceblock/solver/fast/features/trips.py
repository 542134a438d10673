"""A trip takes one box anywhere that it can go while the others stand still."""

from collections.abc import Iterator
from typing import NamedTuple

from frix_collection.faceblock.solver.fast.bit_grid import Bits, Push, Spot, spots
from frix_collection.faceblock.solver.fast.movers import Movable, Mover

from .obstacles import Obstacles, Partings

End = int
"""Names one of a box's trips: its last spot times four, plus the direction of its last move."""

SPOT_BITS = 12
"""The spots of any grid that is searched fit in this many bits."""


class Trips:
    """Every trip that begins with one of the `first` moves. `free` includes the box's own cell."""

    def __init__(self, mover: Mover, free: Bits, partings: Partings, first: Movable) -> None:
        self._mover = mover
        row = mover.grid.stride
        can_up, can_down, can_left, can_right = mover.movable(free, free, free)
        # From here on a pair of directions means the cells where a box can turn between them.
        up_down, left_right, up_left, up_right, down_left, down_right = (
            free & ~parted for parted in partings
        )
        if not mover.pulls:
            # To push, the face stands on the opposite side.
            up_left, up_right, down_left, down_right = down_right, down_left, up_right, up_left
        self._turns = up_down, left_right, up_left, up_right, down_left, down_right
        self._rings: list[Movable] = []
        """After each number of moves, where the box arrives going up, down, left and right."""
        up, down, left, right = first
        self.ends = 0
        while up or down or left or right:
            can_up ^= up
            can_down ^= down
            can_left ^= left
            can_right ^= right
            ring = up, down, left, right = up >> row, down << row, left >> 1, right << 1
            self._rings.append(ring)
            self.ends |= up | down | left | right
            up, down, left, right = (
                (up | down & up_down | left & up_left | right & up_right) & can_up,
                (down | up & up_down | left & down_left | right & down_right) & can_down,
                (left | right & left_right | up & up_left | down & down_left) & can_left,
                (right | left & left_right | up & up_right | down & down_right) & can_right,
            )

    def shortest(self, ends: Bits) -> End:
        return _first(self._rings, ends)

    def longest(self, ends: Bits) -> End:
        return _first(self._rings[::-1], ends)

    def single_moves(self) -> list[End]:
        return [to.bit_length() - 1 << 2 | way for way, to in enumerate(self._rings[0]) if to]

    def each(self, ends: Bits, cuts: Bits) -> Iterator[tuple[int, End]]:
        """Trips to `ends`, with their lengths. Only on `cuts` does the last direction matter."""
        for length, ring in enumerate(self._rings, 1):
            for way, arrived in enumerate(ring):
                arrived &= ends
                ends ^= arrived & ~cuts
                while arrived:
                    spot = arrived.bit_length() - 1
                    arrived ^= 1 << spot
                    yield length, spot << 2 | way

    def moves(self, end: End) -> list[Push]:
        """The pushes or pulls of a trip, last first."""
        up_down, left_right, up_left, up_right, down_left, down_right = self._turns
        turns = (
            (-1, up_down, up_left, up_right),
            (up_down, -1, down_left, down_right),
            (up_left, down_left, -1, left_right),
            (up_right, down_right, left_right, -1),
        )
        spot, way = divmod(end, 4)
        last = next(n for n, ring in enumerate(self._rings) if ring[way] >> spot & 1)
        moves = []
        for ring in reversed(self._rings[:last]):
            spot -= self._mover.grid.offsets[way]
            moves.append(spot << 2 | way)
            way = next(came for came in range(4) if (ring[came] & turns[way][came]) >> spot & 1)
        return [*moves, spot - self._mover.grid.offsets[way] << 2 | way]


def _first(rings: list[Movable], ends: Bits) -> End:
    for up, down, left, right in rings:
        if (up | down | left | right) & ends:
            for way, arrived in enumerate((up, down, left, right)):
                if arrived & ends:
                    return (arrived & ends).bit_length() - 1 << 2 | way
    raise ValueError("no trip ends there")


class MovableBox(NamedTuple):
    spot: Spot
    trips: Trips
    others: list[Bits]
    """The groups of obstacles without this box."""
    areas: int
    """How many areas the floor has without it."""
    cuts: Bits
    """Where it would make one more."""


def movable_boxes(
    mover: Mover, obstacles: Obstacles, boxes: Bits, groups: list[Bits], first: Movable
) -> Iterator[MovableBox]:
    up, down, left, right = first
    for spot in spots(up | down | left | right):
        bit = 1 << spot
        free = mover.floor ^ boxes | bit
        others = obstacles.without(groups, spot, free)
        partings = obstacles.partings(others)
        trips = Trips(mover, free, partings, (up & bit, down & bit, left & bit, right & bit))
        areas, cuts = obstacles.areas(others, free), obstacles.cuts(partings, free)
        yield MovableBox(spot, trips, others, areas, cuts)


def lone_trips(mover: Mover, obstacles: Obstacles, starts: Bits, fixed: Bits) -> Trips:
    """The trips from any of `starts`, with the face on any side, and only `fixed` in the way."""
    free, partings = mover.floor & ~fixed, obstacles.partings(obstacles.groups(fixed))
    return Trips(mover, free, partings, mover.movable(starts & free, free, free))


def face_after(mover: Mover, end: End) -> Spot:
    offset = mover.grid.offsets[end & 3]
    return (end >> 2) + (offset if mover.pulls else -offset)


def packed_trip(node: int, box: Spot, end: End) -> int:
    """A trip from a numbered position, as one number to be queued."""
    return (node << SPOT_BITS | box) << SPOT_BITS + 2 | end


def unpacked_trip(number: int) -> tuple[int, Spot, End]:
    rest, end = divmod(number, 4 << SPOT_BITS)
    node, box = divmod(rest, 1 << SPOT_BITS)
    return node, box, end
