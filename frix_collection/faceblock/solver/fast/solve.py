"""From a position to a verdict.

For any solution two searches take turns, and share the memory. `meet` is the quicker on small
levels, and alone can prove one impossible. `features` solves the large ones.
"""

from collections.abc import Iterator
from itertools import repeat

from frix_collection.core.work import Work, within
from frix_collection.faceblock.rules.moves import Position
from frix_collection.faceblock.solver.answer import MEMORY_BYTES, AbandonedError, Answer, Verdict

from .bit_grid import bit_grid_of
from .features.search import feature_plan, suits
from .meet import meeting_plan
from .movers import Plan, Task, narrowed
from .shortest import shortest_plan
from .store import Memory
from .walks import written_out

STEPS_IN_A_TURN = 50
HEAD_START_TURNS, FEATURE_TURNS = 100, 16
# Up to so many boxes `meet` has as many turns as `features`. With more, its share falls fast.
BOXES_FOR_EQUAL_TURNS = 9


def task_of(position: Position, memory: int = MEMORY_BYTES) -> Work[Task]:
    grid = yield from bit_grid_of(position.room)
    boxes = yield from grid.bits(position.boxes)
    return Task(grid, grid.floor, grid.spot(position.face), boxes, grid.pads, grid.floor, memory)


def solve(whole: Task, optimal: bool) -> Work[Answer]:
    task = yield from narrowed(whole)
    if task is None:
        return Answer(Verdict.IMPOSSIBLE)
    memory = Memory()
    try:
        plan = yield from (shortest_plan if optimal else any_plan)(task, memory)
        yield from memory.free()
    except AbandonedError:
        yield from memory.free()
        raise
    if isinstance(plan, Verdict):
        return Answer(plan)
    return Answer(Verdict.SOLVED, (yield from written_out(task, plan)))


def any_plan(task: Task, memory: Memory) -> Work[Plan | Verdict]:
    """Each search is known by its own part of the memory."""
    meeting, features = memory.hold(Memory()), memory.hold(Memory())
    works = {meeting: meeting_plan(task, meeting)}
    if suits(task):
        works[features] = feature_plan(task, features)
    turns = filter(works.__contains__, _turns(task.boxes.bit_count(), meeting, features))
    while works:
        if memory.bytes >= task.memory:
            # The hungrier one makes way, and the other goes on with all the memory.
            search = max(works, key=lambda each: each.bytes)
        else:
            result = yield from within(STEPS_IN_A_TURN, works[search := next(turns)])
            if result is None:
                continue
            if result is not Verdict.GAVE_UP:
                return result
        del works[search]
        yield from search.free()
    return Verdict.GAVE_UP


def _turns(boxes: int, meeting: Memory, features: Memory) -> Iterator[Memory]:
    share = (BOXES_FOR_EQUAL_TURNS / max(boxes, BOXES_FOR_EQUAL_TURNS)) ** 3
    yield from repeat(meeting, HEAD_START_TURNS)
    while True:
        yield from repeat(features, FEATURE_TURNS)
        yield from repeat(meeting, max(1, round(share * FEATURE_TURNS)))
