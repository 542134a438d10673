"""From a position to a verdict."""

from typing import NamedTuple

from ..faceblock import Position, is_won, play
from ..work import Work
from .board import board_of
from .meet import any_plan
from .shortest import shortest_plan
from .task import Task, Verdict, narrowed
from .tidy import tidied
from .walks import written_out

TIDY_STEPS = 400


class Outcome(NamedTuple):
    verdict: Verdict
    solution: str | None = None
    """LURD moves from the position that was searched."""


def search(
    position: Position, optimal: bool = False, tidy_steps: int = TIDY_STEPS
) -> Work[Outcome]:
    """Solve a position; with `optimal`, in the fewest moves. It gives up only when memory is full.

    Without `optimal`, up to `tidy_steps` more steps go to shortening the first solution found.
    """
    if is_won(position):
        return Outcome(Verdict.SOLVED, "")
    if len(position.boxes) > len(position.room.pads):
        raise ValueError("a level with more boxes than pads cannot be played")
    board = yield from board_of(position.room)
    boxes = yield from board.bits(position.boxes)
    task = Task(board, board.floor, board.spot(position.face), boxes, board.pads, board.floor)
    outcome = yield from solve(task, optimal, tidy_steps)
    if outcome.solution is not None:
        yield from _replay(position, outcome.solution)
    return outcome


def solve(whole: Task, optimal: bool, tidy_steps: int = TIDY_STEPS) -> Work[Outcome]:
    task = yield from narrowed(whole)
    if task is None:
        return Outcome(Verdict.IMPOSSIBLE)
    plan = yield from (shortest_plan if optimal else any_plan)(task)
    if isinstance(plan, Verdict):
        return Outcome(plan)
    if not optimal:
        plan = yield from tidied(task, plan, tidy_steps)
    return Outcome(Verdict.SOLVED, (yield from written_out(task, plan)))


def _replay(start: Position, moves: str) -> Work[None]:
    position: Position | None = start
    for letter in moves:
        position = position and play(position, letter)
        yield
    if position is None or not is_won(position):
        raise AssertionError(f"the rules refuse the solver's moves: {moves}")
