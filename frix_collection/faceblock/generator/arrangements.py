"""Sets of box arrangements, each set held in one integer, so that a search moves them all at once.

A *place* is where a box can be: on a cell, or gone into a pit. With P places, the arrangement that
has its boxes at places a, b and c is bit number a + b * P + c * P * P. So `&` and `|` are "and"
and "or" between conditions, and one shift moves a box in every arrangement of a set.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import combinations, islice
from operator import and_, or_

from frix_collection.core.grid import Cell

MOST_ARRANGEMENTS = 1_500_000
"""A search of this many takes several seconds and a few hundred megabytes."""


Place = Cell


def gone_into(pit: Cell) -> Place:
    """It lies off the board, since another box may then stand on the pit's own cell."""
    return -1 - pit[0], pit[1]


class Arrangements:
    def __init__(self, places: Sequence[Place], boxes: int, most: int) -> None:
        count: int = len(places) ** boxes
        if count > most:
            raise ValueError(f"the room is too large for {boxes} boxes")
        self.places, self.count = places, count
        self._number = {place: number for number, place in enumerate(places)}
        self._weights = [len(places) ** box for box in range(boxes)]
        self._on_first_place = [
            _repeated((1 << weight) - 1, weight * len(places), count) for weight in self._weights
        ]
        self._holding: dict[Place, int] = {}
        self.all = (1 << count) - 1
        """The arrangements with no two boxes in one place."""
        self.in_order = self.all
        """Of each group of arrangements that differ only by swapping boxes, the first."""
        passed = [0] * boxes
        for place in places:
            each_box = self._with_each_box_at(place)
            self._holding[place] = any_of(each_box)
            self.all &= ~any_of(one & other for one, other in combinations(each_box, 2))
            passed = list(map(or_, passed, each_box))
            self.in_order &= ~any_of(map(and_, each_box, passed[1:]))

    def _with_each_box_at(self, place: Place) -> list[int]:
        pairs = zip(self._on_first_place, self._weights, strict=True)
        return [first << weight * self._number[place] for first, weight in pairs]

    def __contains__(self, place: Place) -> bool:
        return place in self._number

    def holding(self, place: Place) -> int:
        """The arrangements with a box at that place."""
        return self._holding.get(place, 0)

    def lacking(self, place: Place) -> int:
        return self.all ^ (self.all & self.holding(place))

    def all_of(self, sets: Iterable[int]) -> int:
        return reduce(and_, sets, self.all)

    def shifts(self, source: Place, end: Place, members: int) -> Iterator[tuple[int, int]]:
        """For each box that goes from `source` to `end`: the set after, and the left shift back."""
        start, stop = self._number[source], self._number[end]
        for first, weight in zip(self._on_first_place, self._weights, strict=True):
            if before := members >> start * weight & first:
                yield before << stop * weight, (start - stop) * weight

    def only(self, places: Iterable[Place]) -> int:
        """The set of that one arrangement. It is empty if a box is at none of the places."""
        bit = 0
        for place, weight in zip(places, self._weights, strict=True):
            if place not in self._number:
                return 0
            bit += self._number[place] * weight
        return 1 << bit

    def moved(self, member: int, source: Place, end: Place) -> int:
        """A set of one arrangement, once its box at `source` has gone to `end`."""
        return next(self.shifts(source, end, member))[0]

    def each(self, members: int) -> Iterator[tuple[Place, ...]]:
        return map(self._places_of, _set_bits(members))

    def pick(self, members: int, index: int) -> tuple[Place, ...]:
        """The arrangement that `each` would give at that index."""
        return self._places_of(next(islice(_set_bits(members), index, None)))

    def _places_of(self, bit: int) -> tuple[Place, ...]:
        return tuple(self.places[bit // weight % len(self.places)] for weight in self._weights)


def _set_bits(members: int) -> Iterator[int]:
    """Highest first."""
    while members:
        yield (bit := members.bit_length() - 1)
        members ^= 1 << bit


def any_of(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def _repeated(pattern: int, period: int, length: int) -> int:
    while period < length:
        pattern |= pattern << period
        period *= 2
    return pattern & (1 << length) - 1
