"""Sets of box arrangements, each set held in one integer, so that a search moves them all at once.

A *place* is where a box can be: on a cell, or gone into a pit. With P places, the arrangement that
has its boxes at places a, b and c is bit number a + b * P + c * P * P. So `&` and `|` are "and"
and "or" between conditions, and one shift moves a box in every arrangement of a set.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple

from frix_collection.core.grid import Cell

MOST_ARRANGEMENTS = 1_500_000
"""A search of this many takes several seconds and a few hundred megabytes."""


class Place(NamedTuple):
    cell: Cell
    is_gone: bool = False


class Arrangements:
    def __init__(self, places: Sequence[Place], boxes: int) -> None:
        count: int = len(places) ** boxes
        if count > MOST_ARRANGEMENTS:
            raise ValueError(f"the room is too large for {boxes} boxes")
        self.places = places
        self._number = {place: number for number, place in enumerate(places)}
        self._weights = [len(places) ** box for box in range(boxes)]
        self._on_first_place = [
            _repeated((1 << weight) - 1, weight * len(places), count) for weight in self._weights
        ]
        self._holding: dict[Place, int] = {}
        self.all = (1 << count) - 1
        """Those with no two boxes in one place."""
        for place in places:
            each_box = self._with_each_box_at(place)
            self._holding[place] = any_of(each_box)
            self.all &= ~any_of(one & other for one, other in combinations(each_box, 2))

    def _with_each_box_at(self, place: Place) -> list[int]:
        pairs = zip(self._on_first_place, self._weights, strict=True)
        return [first << weight * self._number[place] for first, weight in pairs]

    def __contains__(self, place: Place) -> bool:
        return place in self._number

    def holding(self, place: Place) -> int:
        """Those with a box at that place."""
        return self._holding.get(place, 0)

    def lacking(self, place: Place) -> int:
        return self.all ^ (self.all & self.holding(place))

    def all_of(self, sets: Iterable[int]) -> int:
        return reduce(and_, sets, self.all)

    def shifts(self, source: Place, end: Place) -> list[tuple[int, int]]:
        """For each box: the set that has it at `end`, and the left shift back to `source`."""
        distance = self._number[source] - self._number[end]
        pairs = zip(self._with_each_box_at(end), self._weights, strict=True)
        return [(at_end, distance * weight) for at_end, weight in pairs]

    def bit(self, places: Iterable[Place]) -> int | None:
        """The number of an arrangement's bit. None if a box is at none of the places."""
        number = 0
        for place, weight in zip(places, self._weights, strict=True):
            if place not in self._number:
                return None
            number += self._number[place] * weight
        return number

    def each(self, members: int) -> Iterator[tuple[Place, ...]]:
        """The arrangements in a set, leaving out those that only swap boxes."""
        digits = f"{members:b}"[::-1]
        bit = digits.find("1")
        while bit >= 0:
            numbers = [bit // weight % len(self.places) for weight in self._weights]
            if numbers == sorted(numbers):
                yield tuple(self.places[number] for number in numbers)
            bit = digits.find("1", bit + 1)


def any_of(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def _repeated(pattern: int, period: int, length: int) -> int:
    while period < length:
        pattern |= pattern << period
        period *= 2
    return pattern & (1 << length) - 1
