"""A trip takes one box anywhere that it can go while the others stand still."""

from collections.abc import Iterator
from typing import NamedTuple

from frix_collection.faceblock.solver.fast.bit_grid import Bits, Push, Spot, spots
from frix_collection.faceblock.solver.fast.movers import Movable, Mover, Task
from frix_collection.faceblock.solver.fast.store import MOVE_BITS, MOVE_MASK, Link

from .obstacles import Obstacles, Turns

End = int
"""Names one of a box's trips: its last spot times four, plus the direction of its last move."""

NO_TRIP: End = 0
"""A link with no trip is queued to stand for work on the position itself."""

SPOT_BITS = (MOVE_BITS - 2) // 2
"""The spots of any grid that is searched fit in this many bits, so that a trip fits in a link."""


class Trips:
    """Every trip that begins with one of the `first` moves. `free` includes the box's own cell."""

    def __init__(self, mover: Mover, free: Bits, turns: Turns, first: Movable) -> None:
        self._mover = mover
        row = mover.grid.stride
        can_up, can_down, can_left, can_right = mover.movable(free, free, free)
        # From here on a pair of directions means the cells where a box can turn between them.
        up_down, left_right, up_left, up_right, down_left, down_right = turns
        if not mover.pulls:
            # To push, the face stands on the opposite side.
            up_left, up_right, down_left, down_right = down_right, down_left, up_right, up_left
        self._turns = up_down, left_right, up_left, up_right, down_left, down_right
        self._rings: list[Movable] = []
        """After each number of moves, where the box arrives going up, down, left and right."""
        self._arrivals: list[Bits] = []
        """And where it arrives going any way."""
        up, down, left, right = first
        self.ends = 0
        while up or down or left or right:
            can_up ^= up
            can_down ^= down
            can_left ^= left
            can_right ^= right
            ring = up, down, left, right = up >> row, down << row, left >> 1, right << 1
            self._rings.append(ring)
            self._arrivals.append(arrived := up | down | left | right)
            self.ends |= arrived
            up, down, left, right = (
                (up | down & up_down | left & up_left | right & up_right) & can_up,
                (down | up & up_down | left & down_left | right & down_right) & can_down,
                (left | right & left_right | up & up_left | down & down_left) & can_left,
                (right | left & left_right | up & up_right | down & down_right) & can_right,
            )

    def shortest_and_longest(self, ends: Bits) -> tuple[End, End]:
        lengths = [n for n, arrived in enumerate(self._arrivals) if arrived & ends]
        return _one_of(self._rings[lengths[0]], ends), _one_of(self._rings[lengths[-1]], ends)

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


def _one_of(ring: Movable, ends: Bits) -> End:
    way = 0 if ring[0] & ends else 1 if ring[1] & ends else 2 if ring[2] & ends else 3
    return (ring[way] & ends).bit_length() - 1 << 2 | way


class MovableBox(NamedTuple):
    spot: Spot
    trips: Trips
    areas: int
    """How many areas the floor has without this box."""
    cuts: Bits
    """Where it would make one more."""
    others: list[Bits]
    """The groups of obstacles without it."""


class Haulier(Mover):
    """A mover that also knows whole trips."""

    def __init__(self, task: Task, obstacles: Obstacles, pulls: bool = False) -> None:
        targets = task.boxes if pulls else task.targets
        super().__init__(task.grid, task.floor, task.live, targets, pulls)
        self.obstacles = obstacles
        self._face_offsets = [offset if pulls else -offset for offset in task.grid.offsets]

    def movable_boxes(self, boxes: Bits, first: Movable) -> Iterator[MovableBox]:
        obstacles, (up, down, left, right) = self.obstacles, first
        groups = obstacles.groups(boxes)
        for spot in spots(up | down | left | right):
            bit = 1 << spot
            free = self.floor ^ boxes | bit
            others = obstacles.without(groups, spot, free)
            turns = obstacles.turns(others, free)
            trips = Trips(self, free, turns, (up & bit, down & bit, left & bit, right & bit))
            areas, cuts = obstacles.areas(others, free), obstacles.cuts(turns, free)
            yield MovableBox(spot, trips, areas, cuts, others)

    def lone_ends(self, starts: Bits, fixed: Bits) -> Bits:
        """Where a box can go from any of `starts`, from any side, with only `fixed` in the way."""
        free = self.floor & ~fixed
        turns = self.obstacles.turns(self.obstacles.groups(fixed), free)
        return Trips(self, free, turns, self.movable(starts & free, free, free)).ends

    def face_after(self, end: End) -> Spot:
        return (end >> 2) + self._face_offsets[end & 3]

    def after(self, boxes: Bits, box: Spot, end: End) -> tuple[Bits, Spot]:
        """The boxes and the face after a trip."""
        to = end >> 2
        return boxes ^ 1 << box | 1 << to, to + self._face_offsets[end & 3]


def trip_link(node: Link, box: Spot, end: End) -> Link:
    """A link whose move is a whole trip."""
    return node | box << SPOT_BITS + 2 | end


def trip_of(link: Link) -> tuple[Spot, End]:
    return divmod(link & MOVE_MASK, 4 << SPOT_BITS)
