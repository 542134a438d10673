"""The order in which to fill the targets, found by taking the boxes off the finished level.

A box that can be brought back to where the boxes begin is taken off the board. When none can, a
search parks boxes elsewhere until one can. Played forwards, those boxes wait in the same places.
"""

from array import array
from collections import defaultdict
from heapq import heappop, heappush
from typing import NamedTuple

from frix_collection.core.work import Work
from frix_collection.faceblock.solver.fast.bit_grid import Bits, Spot
from frix_collection.faceblock.solver.fast.store import ROOT, Link, Table

from .deadlocks import Deadlocks
from .trips import NO_TRIP, Haulier, MovableBox, trip_link, trip_of

# With more trips waiting, garbage collection could hold up a frame.
MOST_LAYOUTS, MOST_TRIPS, MOST_TRIPS_OF_A_KIND = 8000, 250_000, 3000
# Of the cells at which a box could begin on an empty board, the part that it must be able to reach.
# One alone would be too hopeful: a box that begins beside the targets would stand for all the rest.
SHARE_OF_HOMES = 0.5
# Once in so many turns the search goes back to a fuller board, in case it has taken a wrong turn.
TURNS_BETWEEN_RETURNS = 4
_FIELD = 1 << 16
_TRIPS, _TRIP_BYTES = 1 << 64, 56


class Layout(NamedTuple):
    boxes: Bits
    reach: Bits


class Unpacking:
    """`back` moves boxes away from the `goal`; its targets are where they begin."""

    def __init__(self, back: Haulier, deadlocks: Deadlocks, goal: Bits) -> None:
        self._back, self._deadlocks, self._goal = back, deadlocks, goal
        self._table = Table(back.grid, 0)
        self._waiting: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        """Heaps of ranked trips, by the boxes that they leave on the board and on the goal."""
        self._queued = self._trips = 0
        self._times_queued: dict[Spot, array[int]] = defaultdict(
            lambda: array("I", [0]) * back.grid.size
        )
        """By where a trip starts and ends. To allot all of it at once would hold up a frame."""
        self._unhindered: dict[Spot, Bits] = {}
        self._fewest, self._best = goal, ROOT

    @property
    def bytes(self) -> int:
        return self._table.bytes + _TRIP_BYTES * self._trips

    def order(self) -> list[Layout]:
        """The best so far: layouts that lead from no boxes to the goal."""
        layouts, link = [Layout(0, -1)], self._best
        while link != ROOT:
            boxes, reach, link, *_ = self._table.parent(link)
            if boxes:
                layouts.append(Layout(boxes, reach))
        return layouts if layouts[1:] else [*layouts, Layout(self._goal, -1)]

    def search(self, areas: list[Bits]) -> Work[bool]:
        """From the goal, with the face in any of `areas`. True if a whole order is found."""
        for reach in areas:
            self._queue(self._goal, -reach.bit_count(), self._add(self._goal, reach, ROOT, 0))
            yield
        turn = layouts = 0
        while 0 < self._trips < MOST_TRIPS and layouts < MOST_LAYOUTS:
            if not self._fewest & ~self._back.targets:
                break
            turn += 1
            if (node := (yield from self._next_layout(turn))) is not None:
                layouts += 1
                yield from self._queue_what_follows(node)
            yield
        return not self._fewest & ~self._back.targets

    def free(self) -> Work[None]:
        yield from self._table.free()
        self._trips = 0
        while self._waiting:
            heap = self._waiting.popitem()[1]
            while heap:
                del heap[-1000:]
                yield

    def _add(self, boxes: Bits, reach: Bits, link: Link, depth: float) -> Link:
        node = self._table.add(boxes, reach, link, depth)
        if boxes.bit_count() < self._fewest.bit_count():
            self._fewest, self._best = boxes, node
        return node

    def _queue(self, boxes: Bits, rank: int, link: Link) -> None:
        kind = boxes.bit_count(), (boxes & self._goal).bit_count()
        heap, self._queued = self._waiting[kind], self._queued + 1
        # Among equals the newest goes first.
        heappush(heap, ((rank << 32) - self._queued) * _TRIPS + link)
        self._trips += 1
        if len(heap) == MOST_TRIPS_OF_A_KIND:
            heap[:] = sorted(heap)[: len(heap) // 2]
            self._trips -= MOST_TRIPS_OF_A_KIND - len(heap)

    def _next_layout(self, turn: int) -> Work[Link | None]:
        back, counts = self._back, sorted({count for count, _ in self._waiting})
        returns, since = divmod(turn, TURNS_BETWEEN_RETURNS)
        count = counts[0 if since else returns % len(counts)]
        kinds = sorted(kind for kind in self._waiting if kind[0] == count)
        kind = kinds[turn % len(kinds)]
        link = heappop(self._waiting[kind]) % _TRIPS
        self._trips -= 1
        if not self._waiting[kind]:
            del self._waiting[kind]
        box, end = trip_of(link)
        if end == NO_TRIP:
            return link
        before, _, _, depth = self._table.parent(link)
        boxes, face = back.after(before, box, end)
        if self._table.find(boxes, face):
            return None
        reach = back.grid.area(1 << face, back.floor ^ boxes)
        node = self._add(boxes, reach, link, depth + 1)
        return None if (yield from self._deadlocks.is_lost(boxes, reach, boxes & ~before)) else node

    def _queue_what_follows(self, node: Link) -> Work[None]:
        back = self._back
        boxes, reach, _, depth = self._table.parent(node)
        movable, gone = [], 0
        for box in back.movable_boxes(boxes, back.movable(boxes, reach, back.floor ^ boxes)):
            movable.append(box)
            gone |= self._can_go_home(box) << box.spot
            yield
        if gone:
            # A box that begins on this very cell is left there for as long as others can go.
            boxes ^= gone & ~back.targets or gone
            if not self._table.find(boxes, reach.bit_length() - 1):
                reach = back.grid.area(reach, back.floor ^ boxes)
                self._queue(boxes, 0, self._add(boxes, reach, node, depth + 1))
            return
        for spot, trips, areas, cuts, _ in movable:
            for length, end in trips.each(trips.ends & ~(1 << spot), cuts):
                # The floor in one piece matters most, then few parkings, then a long or a new trip.
                to, times_queued = 1 << (end >> 2), self._times_queued[spot]
                rank = ((areas + bool(to & cuts)) * _FIELD + int(depth) + 1) * _FIELD
                rank += times_queued[end >> 2] - length
                times_queued[end >> 2] += 1
                self._queue(boxes ^ 1 << spot | to, rank, trip_link(node, spot, end))
            yield

    def _can_go_home(self, box: MovableBox) -> bool:
        homes = self._back.targets & ~self._goal
        reached = ((box.trips.ends | 1 << box.spot) & homes).bit_count()
        if reached and box.spot not in self._unhindered:
            self._unhindered[box.spot] = self._back.lone_ends(1 << box.spot, 0) & homes
        return reached > 0 and reached >= SHARE_OF_HOMES * self._unhindered[box.spot].bit_count()
