"""Hints for Faceblock: the next push, or how far to rewind."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .faceblock import Position
from .solver import Verdict, search
from .solver.work import Work, within


class NextPush(NamedTuple):
    moves: str
    """The walk, and then the one push."""


class Lost(NamedTuple):
    rewind: int | None
    """Moves to undo to the last position known to be winnable. None if the start is impossible."""


class TooHard(NamedTuple):
    pass


Advice = NextPush | Lost | TooHard


class Adviser:
    def __init__(self, start: Position, known_solutions: Iterable[str] = ()) -> None:
        self._start = start

    def advise(self, trail: Sequence[Position]) -> Work[Advice]:
        outcome = yield from search(trail[-1], optimal=True)
        if outcome.solution is not None:
            walk = len(outcome.solution) - len(outcome.solution.lstrip("udlr"))
            return NextPush(outcome.solution[: walk + 1])
        if outcome.verdict is Verdict.GAVE_UP:
            return TooHard()
        for rewind in range(1, len(trail)):
            earlier = yield from within(2000, search(trail[-1 - rewind]))
            if earlier is not None and earlier.verdict is Verdict.SOLVED:
                return Lost(rewind)
        return Lost(None)
