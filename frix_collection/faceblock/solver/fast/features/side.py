"""The feature search in one direction.

A position's weight is the cost of the trips that led to it, and in each cell the lightest goes
first. So the search follows its advisers as far as they lead before it tries anything else.
"""

from array import array
from typing import NamedTuple

from frix_collection.core.work import Work
from frix_collection.faceblock.solver.fast.bit_grid import Bits
from frix_collection.faceblock.solver.fast.movers import Mover
from frix_collection.faceblock.solver.fast.store import PUSH_BITS, Link, Node, Table

from .advisers import ADVISERS, Features, Option, Surveyor
from .cells import CellKey, FeatureCells
from .deadlocks import Deadlocks
from .obstacles import Obstacles
from .stages import Stages
from .trips import face_after, packed_trip, unpacked_trip

ADVISED_COST, OPTION_COST, ANY_TRIP_COST = 0, 1, 2
# The last feature changes with nearly every trip, so it only orders the trips within a cell.
FEATURES_OF_A_CELL = 4

_ALL_OTHER_TRIPS = 0
"""In place of a trip's end. Most are never wanted, so they are worked out when this comes up."""
_KINDS_OF_TRIP = 65521
_MOST_TRIES = 255
_WEIGHT_SHIFT = 48


class Meeting(NamedTuple):
    """A position that both directions have come to, and the link by which each did."""

    boxes: Bits
    ours: Link
    theirs: Link


class FeatureSide:
    def __init__(self, mover: Mover, table: Table, obstacles: Obstacles, stages: Stages) -> None:
        self.cells = FeatureCells()
        self._mover, self._table = mover, table
        self._surveyor, self._deadlocks = Surveyor(mover, obstacles, stages), Deadlocks(mover)
        self._tries = array("B", [0]) * _KINDS_OF_TRIP

    def search(self, roots: list[Node]) -> Work[Meeting | None]:
        """None if there is nothing left to try."""
        for root in roots:
            yield from self._queue_trips(root, 0, None)
        while self.cells.trips:
            if meeting := (yield from self._advance(self.cells.take_turn())):
                return meeting
        return None

    def _advance(self, cell_key: CellKey) -> Work[Meeting | None]:
        """Take in one new position."""
        mover, table = self._mover, self._table
        while self.cells.has_trips(cell_key):
            yield
            rank, trip = self.cells.pop(cell_key)
            weight, (node, box, end) = rank >> _WEIGHT_SHIFT, unpacked_trip(trip)
            if end == _ALL_OTHER_TRIPS:
                yield from self._queue_all_trips(node, weight, cell_key)
                break
            link, to, face = node << PUSH_BITS | end, 1 << (end >> 2), face_after(mover, end)
            boxes = table.parent(link)[0] ^ 1 << box | to
            if known := table.find(boxes, face):
                if known[1] != mover.pulls:
                    return Meeting(boxes, link, known[0])
                continue
            kind = _kind(cell_key, box, end)
            self._tries[kind] = min(self._tries[kind] + 1, _MOST_TRIES)
            reach = mover.grid.area(1 << face, mover.floor ^ boxes)
            node = table.add(boxes, reach, link, pulled=mover.pulls)
            if not (yield from self._deadlocks.is_lost(boxes, reach, to)):
                yield from self._queue_trips(node, weight, cell_key)
                break
        return None

    def _queue_trips(self, node: Node, weight: int, came_from: CellKey | None) -> Work[None]:
        boxes, reach, *_ = self._table.parent(node << PUSH_BITS)
        now, options = yield from self._surveyor.survey(boxes, reach, every_trip=False)
        # A position that is worse than one before it stays in that one's cell, as a way on from it.
        cell_key: CellKey = now[:FEATURES_OF_A_CELL]
        cell_key = min(cell_key, came_from or cell_key)
        advised = yield from self._advised(boxes, now, options)
        for count, option in enumerate(options, 1):
            cost = ADVISED_COST if option in advised else OPTION_COST
            self._queue(cell_key, node, weight + cost, option)
            if not count % 16:
                yield
        if options:
            self._queue(cell_key, node, weight + ANY_TRIP_COST, Option(now, 0, _ALL_OTHER_TRIPS))

    def _queue_all_trips(self, node: Node, weight: int, cell_key: CellKey) -> Work[None]:
        boxes, reach, *_ = self._table.parent(node << PUSH_BITS)
        _, options = yield from self._surveyor.survey(boxes, reach, every_trip=True)
        for option in options:
            self._queue(cell_key, node, weight, option)
            yield

    def _queue(self, cell_key: CellKey, node: Node, weight: int, option: Option) -> None:
        """Trips go by weight, then by their features, then by how seldom the like was tried."""
        (to_fill, stranded, areas, doorways, in_the_way), box, end = option
        rank = (to_fill << 40) + (stranded << 32) + (areas << 24) + (doorways << 16)
        rank += (in_the_way << 8) + self._tries[_kind(cell_key, box, end)]
        rank = weight << _WEIGHT_SHIFT | min(rank, (1 << _WEIGHT_SHIFT) - 1)
        self.cells.add(cell_key, rank, packed_trip(node, box, end))

    def _advised(self, boxes: Bits, now: Features, options: list[Option]) -> Work[set[Option]]:
        """For each adviser, the best option that it likes and that leads somewhere."""
        advised: set[Option] = set()
        refused: set[Option] = set()
        for likes in ADVISERS:
            for option in options:
                if likes(now, option.features) and option not in refused:
                    if option in advised or (yield from self._leads_on(boxes, option)):
                        advised.add(option)
                        break
                    refused.add(option)
                    yield
        return advised

    def _leads_on(self, boxes: Bits, option: Option) -> Work[bool]:
        mover, to = self._mover, 1 << (option.end >> 2)
        boxes, face = boxes ^ 1 << option.box | to, face_after(mover, option.end)
        if known := self._table.find(boxes, face):
            return known[1] != mover.pulls
        reach = mover.grid.area(1 << face, mover.floor ^ boxes)
        return not (yield from self._deadlocks.is_lost(boxes, reach, to))


def _kind(cell_key: CellKey, box: int, end: int) -> int:
    """Trips are alike if they join the same two cells, with as many targets still to fill."""
    return (cell_key[0] * 7919 + box * 4099 + (end >> 2)) % _KINDS_OF_TRIP
