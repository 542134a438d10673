"""The feature space: trips wait in cells, by the features of the position that they start from."""

from operator import le

from frix_collection.core.work import Work

from .heap import Heap

Place = tuple[int, ...]
"""A cell's features. Less is better in each."""

# A cell that another matches or beats in every feature gets one turn in so many.
BEATEN_SLOWDOWN = 8
# Without this a new cell, however bad, would always have the next turn.
TURNS_TO_BEGIN_WITH = 5
# An array may be copied whole when it grows, and a longer one than this could cost a frame.
MOST_TRIPS_IN_A_CELL = 150_000


class Cells:
    """The cell that has had the fewest turns goes next, so that progress is followed up at once."""

    def __init__(self) -> None:
        self.trips = 0
        self._heaps: dict[Place, Heap] = {}
        self._turns: dict[Place, int] = {}
        self._betters: dict[Place, int] = {}
        self._ranks: dict[Place, tuple[int, Place]] = {}

    def add(self, place: Place, rank: int, trip: int) -> None:
        if place not in self._heaps:
            self._tell_those_beaten(place, 1)
            self._betters[place] = sum(all(map(le, other, place)) for other in self._heaps)
            self._heaps[place] = Heap()
            self._turns.setdefault(place, TURNS_TO_BEGIN_WITH)
            self._rank(place)
        heap = self._heaps[place]
        if len(heap.ranks) == MOST_TRIPS_IN_A_CELL:
            heap.halve()
            self.trips -= MOST_TRIPS_IN_A_CELL - len(heap.ranks)
        heap.add(rank, trip)
        self.trips += 1

    def take_turn(self) -> Place:
        _, place = min(self._ranks.values())
        self._turns[place] += 1
        self._rank(place)
        return place

    def has_trips(self, place: Place) -> bool:
        return place in self._heaps

    def pop(self, place: Place) -> tuple[int, int]:
        """The rank and number of the cell's first trip."""
        first = self._heaps[place].pop()
        self.trips -= 1
        if not self._heaps[place].ranks:
            del self._heaps[place], self._betters[place], self._ranks[place]
            self._tell_those_beaten(place, -1)
        return first

    def free(self) -> Work[None]:
        """Give the memory back a little at a time. Nothing can be added afterwards."""
        while self._heaps:
            self._heaps.popitem()
            yield

    def _tell_those_beaten(self, place: Place, change: int) -> None:
        for other in self._heaps:
            if all(map(le, place, other)):
                self._betters[other] += change
                self._rank(other)

    def _rank(self, place: Place) -> None:
        slowdown = BEATEN_SLOWDOWN if self._betters[place] else 1
        self._ranks[place] = self._turns[place] * slowdown, place
