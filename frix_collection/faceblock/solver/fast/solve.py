"""From a position to a verdict."""

from frix_collection.core.work import Work
from frix_collection.faceblock.rules.moves import Position
from frix_collection.faceblock.solver.answer import Answer, Verdict

from .bit_grid import bit_grid_of
from .meet import any_plan
from .shortest import shortest_plan
from .task import Task, narrowed
from .tidy import tidied
from .walks import written_out

TIDY_STEPS = 400


def search(position: Position, optimal: bool, tidy_steps: int) -> Work[Answer]:
    grid = yield from bit_grid_of(position.room)
    boxes = yield from grid.bits(position.boxes)
    task = Task(grid, grid.floor, grid.spot(position.face), boxes, grid.pads, grid.floor)
    return (yield from solve(task, optimal, tidy_steps))


def solve(whole: Task, optimal: bool, tidy_steps: int = TIDY_STEPS) -> Work[Answer]:
    task = yield from narrowed(whole)
    if task is None:
        return Answer(Verdict.IMPOSSIBLE)
    plan = yield from (shortest_plan if optimal else any_plan)(task)
    if isinstance(plan, Verdict):
        return Answer(plan)
    if not optimal:
        plan = yield from tidied(task, plan, tidy_steps)
    return Answer(Verdict.SOLVED, (yield from written_out(task, plan)))
