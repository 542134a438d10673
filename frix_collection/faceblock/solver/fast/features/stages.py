"""How far a position has come along the order of filling, and which boxes are in the way."""

from dataclasses import dataclass
from itertools import pairwise

from frix_collection.core.work import Work
from frix_collection.faceblock.solver.fast.bit_grid import Bits, spots
from frix_collection.faceblock.solver.fast.movers import Mover

from .obstacles import Obstacles
from .trips import lone_trips


@dataclass
class Stage:
    """From one layout of the order to the next. Its cells may be filled in any order."""

    before: Bits
    after: Bits
    due: Bits
    to_fill: int
    """How many cells this stage and the later ones fill."""
    stranded: Bits
    """Where a box would be of no use to any later stage."""
    narrows: list[tuple[Bits, Bits]] | None = None
    """Each cell that some way to the due cells must use, and the cells where such ways begin."""


class Stages:
    """`back` moves boxes away from the targets."""

    def __init__(self, back: Mover, obstacles: Obstacles) -> None:
        self._back, self._obstacles = back, obstacles
        self._last_first: list[Stage] = []

    def follow(self, order: list[Bits]) -> Work[None]:
        to_fill = useful_later = 0
        for after, before in pairwise(reversed(order)):
            due = after & ~before
            to_fill += due.bit_count()
            useful = self._sources(due, before & after)
            stranded = self._back.floor & ~((useful_later or useful) | before | after)
            self._last_first.append(Stage(before, after, due, to_fill, stranded))
            useful_later |= useful
            yield

    def of(self, boxes: Bits) -> Stage:
        for stage in self._last_first:
            if stage.before & boxes == stage.before:
                return stage
        raise AssertionError("the first stage begins with no boxes")

    def in_the_way(self, boxes: Bits) -> Work[Bits]:
        """The cells where a box would keep one of `boxes` from all the cells that are due."""
        stage = self.of(boxes)
        if stage.narrows is None:
            stage.narrows = yield from self._narrows(stage)
        waiting = boxes & ~stage.after
        return sum(cell for cell, beyond in stage.narrows if beyond & waiting)

    def _sources(self, due: Bits, fixed: Bits) -> Bits:
        return due | lone_trips(self._back, self._obstacles, due, fixed).ends

    def _narrows(self, stage: Stage) -> Work[list[tuple[Bits, Bits]]]:
        fixed, narrows = stage.before & stage.after, []
        sources = self._sources(stage.due, fixed)
        for spot in spots(sources & ~stage.due):
            cell = 1 << spot
            if beyond := sources & ~(self._sources(stage.due, fixed | cell) | cell):
                narrows.append((cell, beyond))
            yield
        return narrows
