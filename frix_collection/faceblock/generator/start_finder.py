"""Searches a sketch for its best start."""

import sys
from collections.abc import Iterator
from itertools import combinations

from frix_collection.core.grid import Cell
from frix_collection.core.work import Work
from frix_collection.faceblock.rules.tiles import PAD

from .arrangements import any_of
from .candidate import Candidate, assess
from .dice import Dice
from .difficulty import Order
from .floors import dead_ends
from .measures import is_obvious
from .pars import Pars, Positions, Start, merged
from .push_table import Push
from .sketch import Sketch

MOST_ARRANGEMENTS = 60_000
"""A sketch with more would take too long."""
STARTS_ASSESSED = 14
DRAWS_FOR_A_START_WITH_ARROWS = 5


class StartFinder:
    def __init__(self, order: Order, dice: Dice) -> None:
        self._order, self._dice = order, dice
        self.spent = 0
        """The work done, in about microseconds. It is counted, not timed, so it is the same on
        every machine."""

    def better(self, sketch: Sketch, rival: Candidate | None) -> Work[Candidate | None]:
        """The sketch's best start, if that is at least as good as the rival."""
        wanted = self._order.difficulty.pars
        pars = yield from self._searched(sketch, wanted[-1])
        if not pars or len(pars.layers) <= min(len(rival.steps) if rival else 0, wanted.start):
            return None
        layers = pars.layers
        if self._order.difficulty.number > 1:
            before = pars.sets_moved
            layers = yield from _without_obvious_wins(pars)
            self._charge(pars, pars.sets_moved - before)
        candidates = []
        for start in (yield from self._starts(sketch, pars, layers, rival)):
            candidates.append(assess(sketch, start, pars.steps(start), self._order.efforts))
            self._charge(pars, len(candidates[-1].steps))
            yield
        best = max(candidates, key=lambda candidate: candidate.score, default=None)
        if not best or (rival and best.score < rival.score):
            return None
        if not best.faults and not (yield from self._every_tile_matters(best)):
            best = best._replace(faults=1)
        return None if rival and best.score < rival.score else best

    def matters(self, candidate: Candidate, cell: Cell) -> Work[bool]:
        """Whether it is proved that par would change with plain floor in that cell."""
        par = len(candidate.steps)
        pars = yield from self._searched(candidate.sketch.without(cell), par)
        return pars is not None and pars.par(candidate.start) != par

    def _every_tile_matters(self, candidate: Candidate) -> Work[bool]:
        for cell, tile in sorted(candidate.sketch.laid.items()):
            is_known_to = tile is PAD or tile.arrow
            if not is_known_to and not (yield from self.matters(candidate, cell)):
                return False
        return True

    def _starts(
        self, sketch: Sketch, pars: Pars, layers: list[Positions], rival: Candidate | None
    ) -> Work[list[Start]]:
        """A few to assess. An arrow seldom matters by luck, so only starts where each does."""
        arrows = sorted(cell for cell, tile in sketch.laid.items() if tile.arrow)
        fit = []
        for layer in layers:
            fit.append(pars.fit_to_start(layer))
            yield
        # A small change to a room seldom spoils its best start.
        starts = [rival.start] if rival and _is_among(rival.start, pars, fit) else []
        nooks = dead_ends(sketch.floor).difference(sketch.laid)
        draws = STARTS_ASSESSED * (DRAWS_FOR_A_START_WITH_ARROWS if arrows else 1)
        for start in self._drawn(pars, [layer for layer in fit[1:] if layer], nooks, draws):
            starts.append(start)
            self._charge(pars, 2)
            yield
        for arrow in arrows:
            other = starts and (yield from self._searched(sketch.without(arrow), len(layers)))
            sifted = []
            for start in starts:
                if other and other.par(start) != pars.par(start):
                    sifted.append(start)
                yield
            starts = sifted
        return list(dict.fromkeys(starts))[:STARTS_ASSESSED]

    def _drawn(
        self, pars: Pars, layers: list[Positions], nooks: set[Cell], draws: int
    ) -> Iterator[Start]:
        """Starts with pars in the difficulty's range, or failing that with the longest."""
        dice, choices = self._dice, layers[self._order.difficulty.pars.start - 1 :] or layers[-2:]
        for _ in range(draws if choices else 0):
            # The longer of two, since long solutions use more of the room.
            layer = choices[max(dice.below(len(choices)), dice.below(len(choices)))]
            # A dead end with nothing in it has a use if the face starts there.
            face = dice.pick(sorted(nooks.intersection(layer) or layer))
            yield Start(face, pars.sets.pick(layer[face], dice.below(layer[face].bit_count())))

    def _searched(self, sketch: Sketch, most_moves: int) -> Work[Pars | None]:
        """None if the room is too large."""
        self.spent += 25 * len(sketch.floor)
        room = sketch.room()
        yield
        try:
            pars = Pars(room, sketch.recipe.boxes, MOST_ARRANGEMENTS)
        except ValueError:
            return None
        yield
        yield from pars.search(most_moves)
        self._charge(pars, pars.sets_moved)
        return pars

    def _charge(self, pars: Pars, sets_handled: int) -> None:
        self.spent += sets_handled * (pars.sets.count + 7000) // 1800


def _is_among(start: Start, pars: Pars, layers: list[Positions]) -> bool:
    members = any_of(layer.get(start.face, 0) for layer in layers[1:])
    return bool(members & pars.sets.only(start.boxes))


def _without_obvious_wins(pars: Pars) -> Work[list[Positions]]:
    """The search's layers, less the positions that obvious pushes alone can win."""
    sets, pads = pars.sets, sorted(pars.room.pads)
    with_empty = {
        empty: sets.all_of(sets.lacking(pad) if pad in empty else sets.holding(pad) for pad in pads)
        for count in range(1, len(pads) + 1)
        for empty in combinations(pads, count)
    }

    def obvious(push: Push) -> int:
        return any_of(
            members
            for empty, members in with_empty.items()
            if is_obvious(push.source, push.path[-1], empty)
        )

    won = merged((yield from pars.winnable(sys.maxsize, obvious)))
    layers = []
    for layer in pars.layers:
        layers.append({face: members & ~won[face] for face, members in layer.items()})
        yield
    return layers
