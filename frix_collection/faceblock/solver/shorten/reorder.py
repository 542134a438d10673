"""Makes the same pushes in a better order: two parts of a route that touch change places."""

from itertools import pairwise
from random import Random

from frix_collection.core.work import Work
from frix_collection.faceblock.solver.fast.movers import FAR

from .route import Route, follow

MOST_TRIES = 8


def cuts_of(route: Route) -> list[int]:
    """The counts of pushes after which the face does not push straight on, with both ends."""
    legs = route.legs
    turns = [
        index
        for index, (leg, next_leg) in enumerate(pairwise(legs), 1)
        if next_leg.moves > 1 or (leg.push ^ next_leg.push) & 3
    ]
    return [0, *turns, len(legs)]


def reordered(route: Route, first: int, allowance: int, dice: Random) -> Work[Route | None]:
    """With a part that begins at `first` put off, if that adds no more moves than `allowance`."""
    board, legs, states, faces = route.board, route.legs, route.states, route.faces
    hopes = yield from _exchanges(route, first, allowance)
    dice.shuffle(hopes)
    if not allowance:
        hopes.sort(key=lambda hope: -hope[0])
    for _, middle, last in hopes[:MOST_TRIES]:
        order = legs[middle:last] + legs[first:middle]
        most = sum(leg.moves for leg in order) + route.walked(last) + allowance
        state, moves = yield from follow(board, states[first], faces[first], order, most)
        if moves <= most and state == states[last]:
            face = faces[middle]
            steps, _ = yield from board.walk(board.free(state), face, route.stand(last) or face)
            if moves + steps <= most:
                return (yield from route.with_pushes(first, last, [leg.push for leg in order]))
        yield
    return None


def _exchanges(route: Route, first: int, allowance: int) -> Work[list[tuple[int, int, int]]]:
    """What each might save in the three walks that it replaces, and where its two parts end."""
    board, legs, states, faces = route.board, route.legs, route.states, route.faces
    cuts = [cut for cut in cuts_of(route) if cut > first]
    from_first = yield from board.distances(board.free(states[first]), faces[first])
    to_first = yield from board.distances(board.floor, legs[first].stand)
    walked = {cut: route.walked(cut) for cut in (first, *cuts)}
    # The cells that the pushes up to each cut, from the one before, need to find as they are.
    touched = []
    for start, cut in pairwise([first, *cuts]):
        touched.append(1 << legs[start].stand)
        for leg in legs[start:cut]:
            touched[-1] |= leg.change & board.floor
    yield
    hopes, earlier_cells = [], 0
    for number, middle in enumerate(cuts[:-1], 1):
        earlier_cells |= touched[number - 1]
        if (steps := from_first[legs[middle].stand]) == FAR:
            continue
        earlier_change = states[first] ^ states[middle]
        for last, cells in zip(cuts[number:], touched[number:], strict=True):
            if cells & earlier_change:
                break
            if (states[middle] ^ states[last]) & earlier_cells:
                continue
            hope = walked[first] + walked[middle] + walked[last] - steps - to_first[faces[last]]
            if hope >= -allowance and (stand := route.stand(last)):
                if len(cuts) < board.most_maps // 2:
                    to_last = yield from board.distances(board.free(states[last]), stand)
                    hope -= to_last[faces[middle]]
                else:
                    hope -= board.least_walk(faces[middle], stand)
            if hope >= -allowance:
                hopes.append((hope, middle, last))
        yield
    return hopes
