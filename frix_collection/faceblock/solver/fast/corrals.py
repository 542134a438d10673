"""Corrals: floor that boxes fence off from the face.

Take a corral that has work left in it, where every push that could be the first to touch its fence
goes inwards and can be made now. One of those pushes must come sooner or later, and to make it at
once is in nobody's way. So no other push need be tried; and if there is none, the position is lost.
This keeps a position's verdict, but not its fewest moves.
"""

from frix_collection.core.work import Work

from .bit_grid import Bits
from .movers import Movable, Mover


def moves_to_try(mover: Mover, boxes: Bits, reach: Bits) -> Work[Movable]:
    """If any move wins, one of these does."""
    moves = mover.movable(boxes, reach, mover.floor ^ boxes)
    if mover.pulls or boxes | reach == mover.floor:
        return moves
    return (yield from _urgent_pushes(mover, boxes, reach, moves))


def _urgent_pushes(pusher: Mover, boxes: Bits, reach: Bits, pushes: Movable) -> Work[Movable]:
    """The pushes into such a corral, choosing the one with fewest; or else all of `pushes`."""
    grid = pusher.grid
    fenced_off = pusher.floor & ~(reach | boxes)
    hidden = fenced_off | boxes & ~grid.around(reach)
    # Neighbouring corrals may qualify only when taken as one, so begin with all of them together.
    fewest = _inward(pusher, boxes, hidden, pushes) or pushes
    corrals = 0
    while fenced_off:
        corral = yield from grid.flood(fenced_off & -fenced_off, hidden)
        fenced_off &= ~corral
        if corral != hidden and (inward := _inward(pusher, boxes, corral, pushes)):
            fewest = min(fewest, inward, key=_count)
        corrals += 1
        if corrals * 8 > grid.pace:
            corrals = 0
            yield
    return fewest


def _inward(pusher: Mover, boxes: Bits, corral: Bits, pushes: Movable) -> Movable | None:
    """Those of `pushes` that go into the corral, if it qualifies."""
    floor, targets, row = pusher.floor, pusher.targets, pusher.grid.stride
    fence = (corral | pusher.grid.around(corral)) & boxes
    if not (fence & ~targets or corral & targets & ~boxes):
        return None
    up, down, left, right = pushes
    inward = up & corral << row, down & corral >> row, left & corral << 1, right & corral >> 1
    could_be_first = pusher.movable(fence, floor & ~(corral | fence), floor ^ fence)
    return inward if inward == could_be_first else None


def _count(pushes: Movable) -> int:
    return sum(map(int.bit_count, pushes))
