"""Something to aim for, on a level that comes with no par."""

from typing import NamedTuple

from frix_collection.core.work import Work
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.rules.replay import replay

from .hints import LONGEST_KNOWN_SOLUTION
from .searching import search


class Target(NamedTuple):
    moves: int
    is_par: bool
    """False if it is only the shortest solution stored with the level, which may be beaten."""


class TargetFinder:
    """`target` is the best known so far. `work` improves it, and may be dropped at any point."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self.target = Target(level.par, is_par=True) if level.par else None

    def work(self) -> Work[None]:
        if self.target:
            return
        start = self._level.start()
        for moves in sorted(self._level.solutions, key=len):
            is_worth_trying = not self.target and len(moves) <= LONGEST_KNOWN_SOLUTION
            if is_worth_trying and (solution := (yield from replay(start, moves)).solution):
                self.target = Target(len(solution), is_par=False)
        if solution := (yield from search(start, optimal=True)).solution:
            self.target = Target(len(solution), is_par=True)
