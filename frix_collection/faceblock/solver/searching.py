"""Chooses the search that suits a room, and checks its answer against the rules."""

from frix_collection.core.grid import count_pushes
from frix_collection.core.work import Work
from frix_collection.faceblock.rules.moves import Position, is_won
from frix_collection.faceblock.rules.replay import replay

from . import fast, plain
from .answer import MEMORY_BYTES, Answer, Verdict
from .fast.solve import solve, task_of
from .shorten import Shortening

TIDY_STEPS = 12
MOST_TIDY_STEPS = 40_000


def search(
    position: Position,
    optimal: bool = False,
    tidy_steps: int = TIDY_STEPS,
    memory: int = MEMORY_BYTES,
) -> Work[Answer]:
    """Solve a position; with `optimal`, in the fewest moves. It gives up at `memory` bytes.

    Without `optimal`, `tidy_steps` for each push go to shortening the first solution found.
    """
    if is_won(position):
        return Answer(Verdict.SOLVED, "")
    if not fast.knows(position.room):
        answer = yield from plain.search(position, optimal, memory)
    elif len(position.boxes) > len(position.room.pads):
        raise ValueError("a level with more boxes than pads cannot be played")
    else:
        answer = yield from solve((yield from task_of(position, memory)), optimal)
    if answer.solution is not None and not (yield from replay(position, answer.solution)).wins:
        raise AssertionError(f"the rules refuse the solver's moves: {answer.solution}")
    if answer.solution and tidy_steps and not optimal:
        steps = min(MOST_TIDY_STEPS, tidy_steps * count_pushes(answer.solution))
        shorter = yield from Shortening(position, answer.solution, memory).work(steps)
        return Answer(Verdict.SOLVED, shorter)
    return answer
