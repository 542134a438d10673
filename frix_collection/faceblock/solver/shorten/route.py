"""A stretch of a solution as its pushes, each with the shortest walk that leads to it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from frix_collection.core.work import Work
from frix_collection.faceblock.solver.fast.bit_grid import Bits, Push, Spot
from frix_collection.faceblock.solver.fast.movers import FAR
from frix_collection.faceblock.solver.fast.walks import cell_bytes, walk

from .board import WAYS, Board, State

ANYWHERE: Spot = 0
"""Where the face ends, in the stretch that wins."""


class Leg(NamedTuple):
    """A walk, and the push that ends it."""

    face: Spot
    stand: Spot
    push: Push
    moves: int
    needs: Bits
    """So long as no box is on these cells, the leg can be made in so many moves."""
    change: State
    """The bits of the state that the push turns over."""


class Route(NamedTuple):
    board: Board
    legs: list[Leg]
    states: list[State]
    """Before each leg, and after the last."""
    faces: list[Spot]
    """Likewise."""
    end: Spot
    """Where the face walks after the last push."""
    moves: int

    def stand(self, index: int) -> Spot:
        """Where the face walks next, once so many pushes have been made."""
        return self.legs[index].stand if index < len(self.legs) else self.end

    def walked(self, index: int) -> int:
        """The length of that walk."""
        if index < len(self.legs):
            return self.legs[index].moves - 1
        return self.moves - sum(leg.moves for leg in self.legs)

    def with_pushes(self, first: int, last: int, pushes: Sequence[Push]) -> Work["Route"]:
        """With others in place of those from `first` up to `last`."""
        if last < len(self.legs):
            # The walk to the next push changes too.
            pushes = [*pushes, self.legs[last].push]
        new = yield from route_of(self.board, self.states[first], self.faces[first], pushes)
        legs = self.legs[:first] + new.legs + self.legs[last + 1 :]
        states = self.states[:first] + new.states + self.states[last + 2 :]
        faces = self.faces[:first] + new.faces + self.faces[last + 2 :]
        return (yield from _ended(self.board, legs, states, faces, self.end))

    def written(self) -> Work[str]:
        """In LURD notation."""
        grid, letters = self.board.grid, []
        for index, (state, face) in enumerate(zip(self.states, self.faces, strict=True)):
            if (stand := self.stand(index)) not in (face, ANYWHERE):
                cells = cell_bytes(grid, self.board.free(state) | 1 << face)
                letters.append((yield from walk(grid, cells, face, stand)) or "")
                yield
            if index < len(self.legs):
                letters.append(WAYS[self.legs[index].push & 3].letter.upper())
        return "".join(letters)


def route_of(
    board: Board, state: State, face: Spot, pushes: Iterable[Push], end: Spot = ANYWHERE
) -> Work[Route]:
    legs, states, faces = [], [state], [face]
    for push in pushes:
        after = board.after(state, push)
        assert after is not None, "a route holds only pushes that can be made"
        legs.append((yield from leg_of(board, board.free(state), face, push, state ^ after)))
        state, face = after, push >> 2
        states.append(state)
        faces.append(face)
    return (yield from _ended(board, legs, states, faces, end))


def _ended(
    board: Board, legs: list[Leg], states: list[State], faces: list[Spot], end: Spot
) -> Work[Route]:
    last_walk, _ = yield from board.walk(board.free(states[-1]), faces[-1], end or faces[-1])
    return Route(board, legs, states, faces, end, sum(leg.moves for leg in legs) + last_walk)


def leg_of(board: Board, free: Bits, face: Spot, push: Push, change: State) -> Work[Leg]:
    stand = board.stand(push)
    steps, cells = 0, 0
    if face != stand:
        steps, cells = yield from board.walk(free, face, stand)
        yield
    # Other tiles act at a distance, so there no leg can be taken on trust.
    needs = cells | change ^ 1 << (push >> 2) if board.is_plain else -1
    return Leg(face, stand, push, steps + 1, needs, change)


def follow(
    board: Board, state: State, face: Spot, legs: Iterable[Leg], most_moves: int
) -> Work[tuple[State, int]]:
    """Make the pushes in another position. The moves are FAR if that takes more, or cannot be."""
    moves = 0
    for old_face, stand, push, old_moves, needs, change in legs:
        if face == old_face and not state & needs:
            state ^= change
            moves += old_moves
        else:
            after = board.after(state, push)
            if after is None:
                return state, FAR
            if face != stand:
                moves += (yield from board.walk(board.free(state), face, stand))[0]
            state, moves = after, moves + 1
            if moves > most_moves:
                return state, FAR
            yield
        face = push >> 2
    return state, moves


def without_loops(route: Route) -> Work[Route]:
    """Leave out whatever only brings the boxes back to where they were."""
    board, index = route.board, 0
    latest = {state: index for index, state in enumerate(route.states[:-1])}
    pushes: list[Push] = []
    while index < len(route.legs):
        state, face = route.states[index], pushes[-1] >> 2 if pushes else route.faces[0]
        if (again := latest[state]) > index:
            steps, _ = yield from board.walk(board.free(state), face, route.stand(again) or face)
            if steps <= sum(leg.moves for leg in route.legs[index:again]) + route.walked(again):
                index = again
        pushes.append(route.legs[index].push)
        index += 1
    if len(pushes) == len(route.legs):
        return route
    return (yield from route.with_pushes(0, len(route.legs), pushes))
