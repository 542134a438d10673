"""Pushes from the start and pulls from the goal, a trip at a time, until the two meet."""

from itertools import count

from frix_collection.core.work import Work, within
from frix_collection.faceblock.solver.answer import Verdict
from frix_collection.faceblock.solver.fast.bit_grid import Bits
from frix_collection.faceblock.solver.fast.movers import Plan, Task
from frix_collection.faceblock.solver.fast.store import ROOT, Link, Memory, Table

from .obstacles import Obstacles
from .order import Layout, Unpacking
from .side import FeatureSide, Meeting
from .trips import SPOT_BITS, Haulier, trip_of

# With more floor than this, a single step of the search could hold up a frame.
MOST_FLOOR = 1200
# Turns begin short and double, up to so many times the first, since a new order means a new start.
FIRST_TURN_STEPS, LONGEST_TURN = 1000, 10
# The steps for which a direction follows its order, for each that it may spend on improving it.
WHOLE_ORDER_SHARE, PART_ORDER_SHARE = 2, 0.3


def suits(task: Task) -> bool:
    fits = task.grid.size <= 1 << SPOT_BITS and task.floor.bit_count() <= MOST_FLOOR
    return fits and task.boxes != task.targets


class Course:
    """Works on the order in which `side` should fill its targets, and follows the best so far."""

    def __init__(self, side: FeatureSide, other: FeatureSide, memory: Memory) -> None:
        self._side, self._other = side, other
        self._unpacking = memory.hold(Unpacking(other.haulier, other.deadlocks, other.boxes))
        self._ordering = self._unpacking.search(other.areas)
        self._order: list[Layout] = []
        self._is_whole: bool | None = None
        """Whether the order accounts for every box. None while it may still improve."""

    def take_turn(self, steps: int) -> Work[Meeting | bool | None]:
        """False if there is nothing left to try."""
        if self._is_whole is None:
            self._is_whole = yield from within(steps, self._ordering)
            if (order := self._unpacking.order()) != self._order:
                self._order = order
                # Outside the count of steps: the other side must never see a half-freed table.
                yield from self._side.restart()
                self._searching = self._side.search(order, self._other.haulier, self._other.table)
            if self._is_whole is not None:
                yield from self._unpacking.free()
        share = WHOLE_ORDER_SHARE if self._is_whole else PART_ORDER_SHARE
        return (yield from within(int(steps * share), self._searching))


def feature_plan(task: Task, memory: Memory) -> Work[Plan | Verdict]:
    """It never says that a task is impossible: that is left to the simpler search."""
    obstacles = Obstacles(task.grid, task.floor)

    def side(boxes: Bits, faces: Bits, pulls: bool) -> Work[FeatureSide]:
        areas = []
        while faces:
            areas.append(task.grid.area(faces & -faces, task.floor ^ boxes))
            faces &= ~areas[-1]
            yield
        table = Table(task.grid, task.memory // 8)
        return FeatureSide(Haulier(task, obstacles, pulls), boxes, areas, table, memory)

    pushing = yield from side(task.boxes, 1 << task.face, pulls=False)
    pulling = yield from side(task.targets, task.last_faces(), pulls=True)
    courses = Course(pushing, pulling, memory), Course(pulling, pushing, memory)
    for turn in count():
        rounds, backwards = divmod(turn, 2)
        steps = FIRST_TURN_STEPS * min(1 << rounds, LONGEST_TURN)
        if (found := (yield from courses[backwards].take_turn(steps))) is not None:
            break
    if not isinstance(found, Meeting):
        return Verdict.GAVE_UP
    push, pull = (found.theirs, found.ours) if backwards else (found.ours, found.theirs)
    return task.joined((yield from _moves(pushing, push)), (yield from _moves(pulling, pull)))


def _moves(side: FeatureSide, link: Link) -> Work[Plan]:
    """The pushes or pulls that lead to `link` from a root, last first."""
    haulier, moves = side.haulier, []
    while link != ROOT:
        spot, end = trip_of(link)
        boxes, reach, link, _ = side.table.parent(link)
        first = haulier.movable(1 << spot, reach, haulier.floor ^ boxes)
        (box,) = haulier.movable_boxes(boxes, first)
        moves += box.trips.moves(end)
        yield
    return moves
