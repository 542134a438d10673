"""From a position to a verdict."""

from frix_collection.core.work import Work
from frix_collection.faceblock.rules.moves import Position
from frix_collection.faceblock.solver.answer import Answer, Verdict

from .bit_grid import bit_grid_of
from .shortest import shortest_plan
from .task import Task, narrowed
from .tidy import tidied
from .turns import any_plan
from .walks import written_out

TIDY_STEPS = 400


def search(position: Position, optimal: bool, tidy_steps: int, memory: int) -> Work[Answer]:
    task = yield from task_of(position)
    return (yield from solve(task._replace(memory=memory), optimal, tidy_steps))


def task_of(position: Position) -> Work[Task]:
    grid = yield from bit_grid_of(position.room)
    boxes = yield from grid.bits(position.boxes)
    return Task(grid, grid.floor, grid.spot(position.face), boxes, grid.pads, grid.floor)


def solve(whole: Task, optimal: bool, tidy_steps: int = TIDY_STEPS) -> Work[Answer]:
    task = yield from narrowed(whole)
    if task is None:
        return Answer(Verdict.IMPOSSIBLE)
    plan = yield from (shortest_plan if optimal else any_plan)(task)
    if isinstance(plan, Verdict):
        return Answer(plan)
    if optimal:
        return Answer(Verdict.SOLVED, (yield from written_out(task, plan)))
    return Answer(Verdict.SOLVED, (yield from tidied(task, plan, tidy_steps)))
