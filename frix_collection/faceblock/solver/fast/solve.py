"""From a position to a verdict.

For any solution two searches take turns, and share the memory. `meet` is the quicker on small
levels, and alone can prove one impossible. `features` solves the large ones.
"""

from collections.abc import Iterator
from itertools import repeat

from frix_collection.core.work import Work, within
from frix_collection.faceblock.rules.moves import Position
from frix_collection.faceblock.solver.answer import AbandonedError, Answer, Verdict

from .bit_grid import bit_grid_of
from .features.search import FeatureSearch, suits
from .meet import MeetingSearch
from .movers import Plan, Task, narrowed
from .shortest import shortest_plan
from .walks import written_out

STEPS_IN_A_TURN = 50
HEAD_START_TURNS, FEATURE_TURNS = 100, 16
# Up to so many boxes `meet` has as many turns as `features`. With more, its share falls fast.
BOXES_FOR_EQUAL_TURNS = 9

Search = MeetingSearch | FeatureSearch


def search(position: Position, optimal: bool, memory: int) -> Work[Answer]:
    task = yield from task_of(position)
    return (yield from solve(task._replace(memory=memory), optimal))


def task_of(position: Position) -> Work[Task]:
    grid = yield from bit_grid_of(position.room)
    boxes = yield from grid.bits(position.boxes)
    return Task(grid, grid.floor, grid.spot(position.face), boxes, grid.pads, grid.floor)


def solve(whole: Task, optimal: bool) -> Work[Answer]:
    task = yield from narrowed(whole)
    if task is None:
        return Answer(Verdict.IMPOSSIBLE)
    plan = yield from (shortest_plan if optimal else any_plan)(task)
    if isinstance(plan, Verdict):
        return Answer(plan)
    return Answer(Verdict.SOLVED, (yield from written_out(task, plan)))


def any_plan(task: Task) -> Work[Plan | Verdict]:
    searches: list[Search] = [MeetingSearch(task)]
    if suits(task):
        searches.append(FeatureSearch(task))
    try:
        return (yield from _first_result(searches, task))
    except AbandonedError:
        yield from _free(searches)
        raise


def _first_result(searches: list[Search], task: Task) -> Work[Plan | Verdict]:
    works = {search: search.plan() for search in searches}
    for search in _turns(task.boxes.bit_count(), *searches):
        if search not in works:
            continue
        result: Plan | Verdict | None = Verdict.GAVE_UP
        if sum(each.bytes for each in works) >= task.memory:
            # The hungrier one makes way, and the other goes on with all the memory.
            search = max(works, key=lambda each: each.bytes)
        else:
            result = yield from within(STEPS_IN_A_TURN, works[search])
        if result is Verdict.GAVE_UP and len(works) > 1:
            del works[search]
            yield from search.free()
        elif result is not None:
            break
    works.clear()
    yield from _free(searches)
    assert result is not None
    return result


def _turns(boxes: int, meeting: Search, *others: Search) -> Iterator[Search]:
    share = (BOXES_FOR_EQUAL_TURNS / max(boxes, BOXES_FOR_EQUAL_TURNS)) ** 3
    yield from repeat(meeting, HEAD_START_TURNS)
    while True:
        yield from others * FEATURE_TURNS
        yield from repeat(meeting, max(1, round(share * FEATURE_TURNS)))


def _free(searches: list[Search]) -> Work[None]:
    for search in searches:
        yield from search.free()
