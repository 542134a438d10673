"""Corrals: floor that boxes fence off from the face.

Take a corral that has work left in it, where every push that could be the first to touch its fence
goes inwards and can be made now. One of those pushes must come sooner or later, and to make it at
once is in nobody's way. So no other push need be tried; and if there is none, the position is lost.
This keeps a position's verdict, but not its fewest moves.
"""

from .board import Bits
from .movers import Movable, Mover
from .work import Work


def urgent_pushes(pusher: Mover, boxes: Bits, reach: Bits, pushes: Movable) -> Work[Movable]:
    """The pushes into such a corral, or else all of `pushes`."""
    board, floor, targets = pusher.board, pusher.floor, pusher.targets
    row = board.stride
    fenced_off = floor & ~(reach | boxes)
    hidden = fenced_off | boxes & ~board.around(reach)
    up, down, left, right = pushes
    corrals = 0
    while fenced_off:
        corral = yield from board.flood(fenced_off & -fenced_off, hidden)
        fenced_off &= ~corral
        fence = (corral | board.around(corral)) & boxes
        if fence & ~targets or corral & targets & ~boxes:
            first = pusher.movable(fence, floor & ~(corral | fence), floor ^ fence)
            inwards = (
                up & corral << row,
                down & corral >> row,
                left & corral << 1,
                right & corral >> 1,
            )
            if first == inwards:
                return inwards
        corrals += 1
        if corrals * 8 > board.pace:
            corrals = 0
            yield
    return pushes
