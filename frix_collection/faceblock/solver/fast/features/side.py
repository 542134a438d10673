"""The feature search in one direction.

Within a cell the cheapest trip goes first. It costs what its features are worse than the cell's,
and part of what the trip before it cost, so a bad move is forgiven after a few good ones.
"""

from collections.abc import Iterable
from operator import mul
from typing import NamedTuple

from frix_collection.core.work import Work
from frix_collection.faceblock.solver.fast.bit_grid import Bits, Spot
from frix_collection.faceblock.solver.fast.corrals import moves_to_try
from frix_collection.faceblock.solver.fast.store import ROOT, Link, Memory, Queue, Table

from .cells import Cell, FeatureCells
from .deadlocks import Deadlocks
from .order import Layout
from .stages import Features, Stage, Stages
from .trips import NO_TRIP, End, Haulier, MovableBox, trip_link, trip_of

# For each of the four features, and for each box in the way.
FEATURE_COSTS = 9, 3, 6, 3, 2
GAINING_TRIP_COST, LIKELY_TRIP_COST, ANY_TRIP_COST = 3, 6, 12
COST_HANDED_ON = 0.4
# A cell that has had this many more turns may be stuck, so a position of it is searched for knots.
TURNS_BETWEEN_LESSONS = 15
OPTIONS_BETWEEN_PAUSES = 128
# To sort more could hold up a frame.
MOST_OPTIONS_SORTED = 4000
SET_ASIDE = Features(*[1 << 16] * 4)
"""The cell of all positions' other trips, where one trip filled a due cell and did no harm."""


class Meeting(NamedTuple):
    """The links by which the two directions have come to one position."""

    ours: Link
    theirs: Link


Option = tuple[int, int, int, int, int, Spot, End]
"""The features that a trip leads to, the boxes in the way then, the box, and the trip."""


class FeatureSide:
    """It starts from `boxes`, with the face in any of `areas`."""

    def __init__(
        self, haulier: Haulier, boxes: Bits, areas: list[Bits], table: Table, memory: Memory
    ) -> None:
        self.haulier, self.boxes, self.areas = haulier, boxes, areas
        self.deadlocks = Deadlocks(haulier)
        self.table, self._cells = memory.hold(table), memory.hold(FeatureCells())
        self._roots = [self.table.add(boxes, reach, ROOT) for reach in areas]

    def restart(self) -> Work[None]:
        yield from self._cells.free()
        yield from self.table.free()
        self._roots = [self.table.add(self.boxes, reach, ROOT) for reach in self.areas]

    def search(self, order: list[Layout], back: Haulier, other: Table) -> Work[Meeting | bool]:
        """Go on until a position of `other` is met. False if none can be."""
        self._stages = Stages(self.haulier, back)
        yield from self._stages.follow(order)
        for root, reach in zip(self._roots, self.areas, strict=True):
            yield from self._expand(root, self.boxes, reach, SET_ASIDE, 0)
        while cell := self._cells.take_turn():
            if meeting := (yield from self._advance(cell, other)):
                return meeting
        return False

    def _advance(self, cell: Cell, other: Table) -> Work[Meeting | None]:
        """Take in one new position."""
        haulier, table = self.haulier, self.table
        while cell.trips.ranks:
            yield
            cost, link = max(cell.trips.ranks[0], 0), cell.trips.pop()
            box, end = trip_of(link)
            before, reach, *_ = table.parent(link)
            if end == NO_TRIP:
                now, options = yield from self._survey(before, reach, every_trip=True)
                cost -= _cost(now if cell.features == SET_ASIDE else cell.features)
                yield from _queue(cell.trips, link, cost - LIKELY_TRIP_COST, now, options)
                break
            boxes, face = haulier.after(before, box, end)
            if known := other.find(boxes, face):
                return Meeting(link, known[0])
            if not table.find(boxes, face) and (reach := (yield from self._reach(boxes, end))):
                if not cell.turns % TURNS_BETWEEN_LESSONS:
                    yield from self.deadlocks.learn_from(boxes, reach)
                node, cost = table.add(boxes, reach, link), int(cost * COST_HANDED_ON)
                yield from self._expand(node, boxes, reach, cell.features, cost)
                break
        return None

    def _reach(self, boxes: Bits, end: End) -> Work[Bits]:
        """The face's area after a trip, or nothing if the position is seen to be lost."""
        haulier = self.haulier
        reach = haulier.grid.area(1 << haulier.face_after(end), haulier.floor ^ boxes)
        return 0 if (yield from self.deadlocks.is_lost(boxes, reach, 1 << (end >> 2))) else reach

    def _expand(
        self, node: Link, boxes: Bits, reach: Bits, came_from: Features, cost: int
    ) -> Work[None]:
        now, options = yield from self._survey(boxes, reach, every_trip=False)
        if not options:
            return
        # A position that is worse than one before it stays in that one's cell, as a way on from it.
        cell = min(Features(*now[:4]), came_from)
        cost = (cost if cell == came_from else 0) - _cost(cell)
        every_trip = node | NO_TRIP
        if filling := (yield from self._harmless_filling(boxes, now, options, cell.to_fill)):
            options = [filling]
            self._cells.queue_of(SET_ASIDE).add(0, every_trip)
        else:
            self._cells.queue_of(cell).add(cost + _cost(now) + ANY_TRIP_COST, every_trip)
        yield from _queue(self._cells.queue_of(cell), node, cost, now, options)

    def _harmless_filling(
        self, boxes: Bits, now: Option, options: list[Option], least_to_fill: int
    ) -> Work[Option | None]:
        for option in options:
            to_fill, stranded, areas, _, _, box, end = option
            if to_fill >= least_to_fill:
                break
            if stranded <= now[1] and areas <= now[2]:
                after, face = self.haulier.after(boxes, box, end)
                if not self.table.find(after, face) and (yield from self._reach(after, end)):
                    return option
        return None

    def _survey(
        self, boxes: Bits, reach: Bits, every_trip: bool
    ) -> Work[tuple[Option, list[Option]]]:
        """The position as it is, and its options, best first: a few for each box, or all."""
        haulier, stages, face = self.haulier, self._stages, reach.bit_length() - 1
        obstacles, stage = haulier.obstacles, stages.of(boxes, face)
        in_the_way = yield from stages.in_the_way(stage, boxes)
        first, options = (yield from moves_to_try(haulier, boxes, reach)), []
        for box in haulier.movable_boxes(boxes, first):
            spot, trips, areas, cuts, others = box
            blocked, doorways = obstacles.doorways(others)
            ends: Iterable[End]
            if every_trip:
                ends = [end for _, end in trips.each(trips.ends & ~(1 << spot), cuts)]
            else:
                ends = _likely_ends(box, stage, stage.stranded, cuts, doorways, in_the_way)
            for end in ends:
                after, face_after = haulier.after(boxes, spot, end)
                to = 1 << (end >> 2)
                floor = areas + bool(to & cuts), blocked + bool(to & doorways)
                blocking = (after & in_the_way).bit_count()
                options.append((*stages.progress(after, face_after), *floor, blocking, spot, end))
                if not len(options) % OPTIONS_BETWEEN_PAUSES:
                    yield
            yield
        groups = obstacles.groups(boxes)
        floor = obstacles.areas(groups, haulier.floor ^ boxes), obstacles.doorways(groups)[0]
        blocking = (boxes & in_the_way).bit_count()
        if len(options) <= MOST_OPTIONS_SORTED:
            options.sort()
        return (*stages.progress(boxes, face), *floor, blocking, 0, NO_TRIP), options


def _cost(features: Features | Option) -> int:
    return sum(map(mul, features, FEATURE_COSTS))


def _queue(queue: Queue, node: Link, cost: int, now: Option, options: list[Option]) -> Work[None]:
    # Among equals the newest goes first.
    for count, option in enumerate(reversed(options), 1):
        own = GAINING_TRIP_COST if option < now else LIKELY_TRIP_COST
        queue.add(cost + own + _cost(option), trip_link(node, option[5], option[6]))
        if not count % OPTIONS_BETWEEN_PAUSES:
            yield


def _likely_ends(box: MovableBox, stage: Stage, *faults_worst_first: Bits) -> set[End]:
    """Single moves, trips to due cells, and the nearest and furthest of the least faulty cells."""
    trips, ends = box.trips, box.trips.ends & ~(1 << box.spot)
    likely = set(trips.single_moves())
    if due := ends & stage.due & ~box.cuts:
        likely.update(trips.shortest_and_longest(due))
    elif due := ends & stage.due:
        likely.update(end for _, end in trips.each(due, box.cuts))
    for faulty in faults_worst_first:
        ends = ends & ~faulty or ends
    likely.update(trips.shortest_and_longest(ends))
    return likely
