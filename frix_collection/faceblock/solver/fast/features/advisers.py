"""The features of a position, the trips that are worth trying from it, and who advises them."""

from collections.abc import Callable
from typing import NamedTuple

from frix_collection.core.work import Work
from frix_collection.faceblock.solver.fast.bit_grid import Bits, Spot
from frix_collection.faceblock.solver.fast.corrals import moves_to_try
from frix_collection.faceblock.solver.fast.movers import Mover

from .obstacles import Obstacles
from .stages import Stages
from .trips import End, Trips, movable_boxes


class Features(NamedTuple):
    """Less is better in each, and the earlier matter more."""

    to_fill: int
    """Cells still to be filled, counting only those filled in their turn as done."""
    stranded: int
    """Boxes that filling the next cells would leave with no way to a target."""
    areas: int
    """Pieces that the boxes cut the floor into."""
    doorways: int
    """Ways round a wall that boxes block."""
    in_the_way: int
    """Boxes that stand between another box and the cells that are due."""


class Option(NamedTuple):
    features: Features
    """Of the position that the trip leads to."""
    box: Spot
    end: End


Adviser = Callable[[Features, Features], bool]
"""Whether it likes a trip, given the features before and after it."""

ADVISERS: tuple[Adviser, ...] = (
    lambda now, then: then.to_fill < now.to_fill,
    lambda now, then: then.stranded < now.stranded and _does_no_harm(now, then),
    lambda now, then: then.areas < now.areas,
    lambda now, then: then.doorways < now.doorways and _does_no_harm(now, then),
    lambda now, then: then.in_the_way < now.in_the_way and then < now,
)


def _does_no_harm(now: Features, then: Features) -> bool:
    return then.to_fill <= now.to_fill and then.areas <= now.areas


class Surveyor:
    def __init__(self, mover: Mover, obstacles: Obstacles, stages: Stages) -> None:
        self._mover, self._obstacles, self._stages = mover, obstacles, stages

    def survey(
        self, boxes: Bits, reach: Bits, every_trip: bool
    ) -> Work[tuple[Features, list[Option]]]:
        """A position's features, and its options, best first: a few for each box, or all."""
        mover, obstacles, stages = self._mover, self._obstacles, self._stages
        stage, groups = stages.of(boxes), obstacles.groups(boxes)
        in_the_way = yield from stages.in_the_way(boxes)

        def features(boxes: Bits, areas: int, doorways: int) -> Features:
            stage = stages.of(boxes)
            to_fill = stage.to_fill - (boxes & stage.due).bit_count()
            stranded, blocking = boxes & stage.stranded, boxes & in_the_way
            return Features(to_fill, stranded.bit_count(), areas, doorways, blocking.bit_count())

        first, options = (yield from moves_to_try(mover, boxes, reach)), []
        for box, trips, others, areas, cuts in movable_boxes(
            mover, obstacles, boxes, groups, first
        ):
            blocked, doorways = obstacles.doorways(others)
            ends, rest = trips.ends & ~(1 << box), boxes ^ 1 << box
            if every_trip:
                chosen = {end for _, end in trips.each(ends, cuts)}
            else:
                faults = stage.stranded, cuts, doorways, in_the_way
                chosen = _a_few(trips, _least_faulty(ends & stage.due, cuts))
                chosen |= _a_few(trips, _least_faulty(ends, *faults))
                chosen.update(trips.single_moves())
            for end in chosen:
                to = 1 << (end >> 2)
                after = features(rest | to, areas + bool(to & cuts), blocked + bool(to & doorways))
                options.append(Option(after, box, end))
                if every_trip:
                    yield
            yield
        areas = obstacles.areas(groups, mover.floor ^ boxes)
        return features(boxes, areas, obstacles.doorways(groups)[0]), sorted(options)


def _least_faulty(cells: Bits, *worst_first: Bits) -> Bits:
    for faulty in worst_first:
        cells = cells & ~faulty or cells
    return cells


def _a_few(trips: Trips, ends: Bits) -> set[End]:
    return {trips.shortest(ends), trips.longest(ends)} if ends else set()
