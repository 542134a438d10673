"""Pushes from the start and pulls from the goal, a trip at a time, until the two meet."""

from itertools import count

from frix_collection.core.work import Work, within
from frix_collection.faceblock.solver.answer import Verdict
from frix_collection.faceblock.solver.fast.bit_grid import Bits
from frix_collection.faceblock.solver.fast.movers import Plan, Task
from frix_collection.faceblock.solver.fast.store import PUSH_MASK, ROOT, Link

from .obstacles import Obstacles
from .order import Layout, Unpacking
from .side import FeatureSide, Meeting
from .trips import SPOT_BITS, Haulier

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

    def __init__(self, side: FeatureSide, other: FeatureSide) -> None:
        self._side, self._other = side, other
        self._unpacking = Unpacking(other.haulier, other.deadlocks, other.boxes)
        self._ordering = self._unpacking.search(other.areas)
        self._order: list[Layout] = []
        self._is_whole: bool | None = None
        """Whether the order accounts for every box. None while it may still improve."""

    @property
    def bytes(self) -> int:
        return self._side.bytes + self._unpacking.bytes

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

    def free(self) -> Work[None]:
        yield from self._side.free()
        yield from self._unpacking.free()


class FeatureSearch:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._courses: list[Course] = []

    @property
    def bytes(self) -> int:
        return sum(course.bytes for course in self._courses)

    def plan(self) -> Work[Plan | Verdict]:
        """It never says that a task is impossible: that is left to the simpler search."""
        task = self._task
        obstacles = Obstacles(task.grid, task.floor)
        pushing = yield from self._side(Haulier(task, obstacles), task.boxes, 1 << task.face)
        puller = Haulier(task, obstacles, pulls=True)
        pulling = yield from self._side(puller, task.targets, task.last_faces())
        self._courses = [Course(pushing, pulling), Course(pulling, pushing)]
        for turn in count():
            rounds, backwards = divmod(turn, 2)
            steps = FIRST_TURN_STEPS * min(1 << rounds, LONGEST_TURN)
            if (found := (yield from self._courses[backwards].take_turn(steps))) is not None:
                break
        if not isinstance(found, Meeting):
            return Verdict.GAVE_UP
        push, pull = (found.theirs, found.ours) if backwards else (found.ours, found.theirs)
        pushes = yield from _moves(pushing, found.boxes, push)
        return task.joined(pushes, (yield from _moves(pulling, found.boxes, pull)))

    def free(self) -> Work[None]:
        while self._courses:
            yield from self._courses.pop().free()

    def _side(self, haulier: Haulier, boxes: Bits, faces: Bits) -> Work[FeatureSide]:
        areas = []
        while faces:
            areas.append(haulier.grid.area(faces & -faces, haulier.floor ^ boxes))
            faces &= ~areas[-1]
            yield
        return FeatureSide(haulier, boxes, areas, self._task.memory // 8)


def _moves(side: FeatureSide, boxes: Bits, link: Link) -> Work[Plan]:
    """The pushes or pulls that led by `link` to `boxes`, last first."""
    haulier, moves = side.haulier, []
    while link != ROOT:
        before, reach, earlier, *_ = side.table.parent(link)
        first = haulier.movable(before & ~boxes, reach, haulier.floor ^ before)
        (box,) = haulier.movable_boxes(before, first)
        moves += box.trips.moves(link & PUSH_MASK)
        boxes, link = before, earlier
        yield
    return moves
