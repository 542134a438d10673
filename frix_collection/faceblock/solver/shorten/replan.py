"""Searches afresh for a few boxes, while the others keep their pushes and the order of them.

The kept pushes come in acts. Before each act the loose boxes may be pushed anywhere, so the search
settles when they move as well as where, and which of them goes to which place.
"""

from collections import Counter
from heapq import heapify, heappop, heappush
from itertools import islice
from random import Random
from typing import NamedTuple

from frix_collection.core.work import Work
from frix_collection.faceblock.solver.fast.bit_grid import Bits, Spot, spots
from frix_collection.faceblock.solver.fast.movers import FAR

from .board import State
from .route import Leg, Route, follow, leg_of

Trail = str
"""The pushes so far, a character for each. Chains of tuples would keep the collector busy."""
Arrivals = dict[State, tuple[int, Trail]]
"""The fewest moves in which each position has been reached, with the face at one spot."""
_FREED_AT_ONCE = 1000


class Scope(NamedTuple):
    first: int
    last: int
    """The pushes from `first` up to `last` are open to change."""
    loose: Bits
    """The boxes to search for, where they stand at `first`."""
    breaks: int
    """How many breaks between kept pushes to try, besides those that the route has."""
    width: int
    """How many positions to try in a break, of those that are equally far from the goal."""
    is_hasty: bool = False
    """Whether to suppose that no push of a loose box lies on the face's way to a kept one."""


class Act(NamedTuple):
    kept: Bits
    """The boxes that are not loose, as they stand before it."""
    stand: Spot
    legs: list[Leg]
    least_left: int
    """The moves from `stand` to the end, if the loose boxes were not there."""


class Replanning:
    def __init__(self, route: Route, scope: Scope, dice: Random) -> None:
        self._route, self._scope, self._dice = route, scope, dice
        self._board = route.board
        self._goal = route.states[scope.last]
        self._wins = not route.stand(scope.last)
        old = sum(leg.moves for leg in route.legs[scope.first : scope.last])
        self._most_moves = old + route.walked(scope.last)
        self._old_places = {scope.loose}
        """Where the route has the loose boxes at one time or another."""
        self._old_cells = scope.loose
        self._to_goals: list[list[int]] = []
        self._pushes_left: dict[Bits, int] = {}
        self._room = self._board.most_entries
        """How many more positions may be queued."""
        self.is_thorough = True
        """Whether no position has been passed over for lack of width or of room."""

    def route(self) -> Work[Route | None]:
        """The shortest that is found, if it is no longer than the old one."""
        first, last, *_ = self._scope
        *acts, ending = yield from self._acts()
        face = self._route.faces[first]
        arrivals: Arrivals = {self._route.states[first]: (0, "")}
        for act in acts:
            ready = yield from self._search_break(arrivals, face, act)
            arrivals, face = {}, act.legs[-1].push >> 2
            planned = sum(leg.moves for leg in act.legs)
            done = "".join(chr(leg.push) for leg in act.legs)
            for state, (moves, trail) in ready.items():
                most = self._most_moves - moves - act.least_left + planned
                after, more = yield from follow(self._board, state, act.stand, act.legs, most)
                if more <= most:
                    arrivals[after] = moves + more, trail + done
                    if not len(arrivals) % 16:
                        yield
            if not arrivals:
                return None
        ready = yield from self._search_break(arrivals, face, ending)
        if self._goal not in ready:
            return None
        pushes = list(map(ord, ready[self._goal][1]))
        return (yield from self._route.with_pushes(first, last, pushes))

    def _acts(self) -> Work[list[Act]]:
        """The last has no pushes, and ends where the scope does."""
        route, board = self._route, self._board
        first, last, loose, *_ = self._scope
        face, breaks, rests = route.faces[first], {0}, set(spots(loose))
        legs: list[Leg] = []
        kept: list[Bits] = []
        for state, leg in zip(route.states[first:last], route.legs[first:last], strict=True):
            if loose >> (leg.push >> 2) & 1:
                loose ^= leg.change & board.floor
                self._old_places.add(loose)
                self._old_cells |= loose
                breaks.add(len(legs))
                if leg.moves > 3:
                    rests.add(leg.push >> 2)
                continue
            kept.append(state & board.floor ^ loose)
            free = board.floor ^ kept[-1]
            legs.append((yield from leg_of(board, free, face, leg.push, leg.change)))
            face = leg.push >> 2
        # A spare box may end anywhere.
        for goal in spots(loose & board.grid.pads if self._wins else loose):
            self._to_goals.append((yield from board.pushes_to(goal)))
        breaks.update((yield from self._likely_breaks(legs, [*rests, *spots(loose)])))
        end = route.stand(last)
        acts = [Act(self._goal & board.floor ^ loose, end, [], 0)]
        left, _ = yield from board.walk(board.floor ^ acts[0].kept, face, end or face)
        for start in sorted(breaks - {len(legs)}, reverse=True):
            opening, *rest = legs[start:]
            del legs[start:]
            left += 1 + sum(leg.moves for leg in rest)
            at_once = yield from leg_of(board, 0, opening.stand, opening.push, opening.change)
            acts.append(Act(kept[start], opening.stand, [at_once, *rest], left))
            left += opening.moves - 1
        return acts[::-1]

    def _likely_breaks(self, legs: list[Leg], rests: list[Spot]) -> Work[list[int]]:
        """Mostly those walks that pass nearest to where a loose box has rested."""
        board, dice = self._board, self._dice
        walks = [(index, leg) for index, leg in enumerate(legs) if leg.moves > 1]
        breaks = []
        for _ in range(min(self._scope.breaks, len(walks))):
            to_rest = yield from board.distances(board.floor, dice.choice(rests))
            detours = [
                (to_rest[leg.face] + to_rest[leg.stand] - leg.moves + 4) * (dice.random() + 0.3)
                for _, leg in walks
            ]
            breaks.append(walks.pop(detours.index(min(detours)))[0])
            yield
        return breaks

    def _estimate(self, loose: Bits) -> int:
        """No fewer pushes can bring the loose boxes to their goals."""
        if loose in self._pushes_left:
            return self._pushes_left[loose]
        boxes, rest = [], loose
        while rest:
            boxes.append(rest.bit_length() - 1)
            rest ^= 1 << boxes[-1]
        left = FAR
        if len(boxes) >= len(self._to_goals):
            table = [[to_goal[box] for box in boxes] for to_goal in self._to_goals]
            by_box = sorted(map(min, zip(*table, strict=True)))[: len(table)]
            left = max(sum(map(min, table)), sum(by_box))
        self._pushes_left[loose] = left
        return left

    def _search_break(self, arrivals: Arrivals, face: Spot, act: Act) -> Work[Arrivals]:
        """The positions in which the face can be ready for the act. After the last, the goal."""
        board, random = self._board, self._dice.random
        not_kept, most = board.floor ^ act.kept, self._most_moves - act.least_left
        to_stand = [0] * board.grid.size
        if act.stand:
            to_stand = yield from board.distances(not_kept, act.stand)
        weight = 1 if self._scope.is_hasty or not act.stand else 0
        queue = [
            (moves + to_stand[face], random(), moves, state, face, trail)
            for state, (moves, trail) in arrivals.items()
        ]
        heapify(queue)
        ready: Arrivals = {}
        seen: set[tuple[State, Spot]] = set()
        tried: Counter[tuple[int, int]] = Counter()
        while queue and queue[0][0] <= most and self._room > 0:
            _, _, moves, state, face, trail = heappop(queue)
            if not act.legs and self._is_goal(state, trail):
                steps, _ = yield from board.walk(board.free(state), face, act.stand or face)
                if moves + steps <= most:
                    ready[self._goal], most = (moves + steps, trail), moves + steps - 1
            if (state, face) in seen or not self._admits(state, state & not_kept, tried):
                continue
            seen.add((state, face))
            steps, pushes = yield from board.pushes(state, face, not_kept, act.stand, most - moves)
            if act.legs and moves + steps < ready.get(state, (FAR,))[0]:
                ready[state] = moves + steps, trail
            for steps, push in pushes:
                after, box, made = board.after(state, push), push >> 2, moves + steps + 1
                if after is not None and (after, box) not in seen:
                    left = self._estimate(after & not_kept)
                    if left < FAR and (rank := made + to_stand[box] + weight * left) <= most:
                        heappush(queue, (rank, random(), made, after, box, trail + chr(push)))
                        self._room -= 1
            yield
        self.is_thorough &= self._room > 0
        while len(queue) + len(seen) > _FREED_AT_ONCE:
            del queue[-_FREED_AT_ONCE:]
            seen.difference_update(list(islice(seen, _FREED_AT_ONCE)))
            yield
        return ready

    def _is_goal(self, state: State, trail: Trail) -> bool:
        # A level that starts solved is won only by a push.
        return bool(trail) and self._board.is_won(state) if self._wins else state == self._goal

    def _admits(self, state: State, loose: Bits, tried: Counter[tuple[int, int]]) -> bool:
        """Positions compete only with their like, or those that put off all work would win."""
        if loose in self._old_places:
            return True
        kind = self._pushes_left.get(loose, 0), (loose & ~self._old_cells).bit_count()
        if tried[kind] >= self._scope.width:
            self.is_thorough = False
            return False
        if self._board.is_plain and self._board.pusher.frozen(state, loose) & ~self._goal:
            return False
        tried[kind] += 1
        return True
