"""Positions that are lost, seen from the boxes near the one that has just moved."""

from frix_collection.core.work import Work
from frix_collection.faceblock.solver.fast.bit_grid import Bits
from frix_collection.faceblock.solver.fast.corrals import moves_to_try
from frix_collection.faceblock.solver.fast.movers import Movable, Mover

# A corral that takes more positions than this to decide is given the benefit of the doubt.
MOST_POSITIONS = 40
CORRALS_REMEMBERED = 8192


class Deadlocks:
    def __init__(self, mover: Mover) -> None:
        self._mover = mover
        self._is_shut: dict[int, bool] = {}

    def is_lost(self, boxes: Bits, reach: Bits, moved: Bits) -> Work[bool]:
        grid = self._mover.grid
        frozen = self._mover.frozen(boxes, moved)
        if frozen and (yield from self._bars_the_way(frozen, boxes)):
            return True
        fenced_off, close = self._mover.floor & ~(reach | boxes), grid.spread(moved)
        seeds = fenced_off & (close | grid.around(close))
        if not seeds:
            return False
        together = grid.area(seeds, fenced_off | boxes & ~grid.around(reach))
        while seeds:
            corral = grid.area(seeds & -seeds, fenced_off)
            seeds &= ~corral
            if (yield from self._stays_shut(boxes, reach, corral)):
                return True
        return (yield from self._stays_shut(boxes, reach, together))

    def _bars_the_way(self, frozen: Bits, boxes: Bits) -> Work[bool]:
        """Frozen boxes are walls. Even on targets, they may part other boxes from theirs."""
        mover, grid = self._mover, self._mover.grid
        floor, loose, empty = mover.floor ^ frozen, boxes ^ frozen, mover.targets ^ frozen
        return bool(
            frozen & ~mover.targets
            or loose & ~(yield from Mover(grid, floor, floor, empty, mover.pulls).live_cells())
            or empty & ~(yield from Mover(grid, floor, floor, loose, not mover.pulls).live_cells())
        )

    def _stays_shut(self, boxes: Bits, reach: Bits, corral: Bits) -> Work[bool]:
        """With only the corral's own boxes and their neighbours on the board."""
        grid = self._mover.grid
        near = grid.spread(corral)
        fence = near & boxes
        fence |= grid.around(fence) & boxes
        reach = grid.area(reach, self._mover.floor ^ fence)
        key = fence << grid.size | reach
        if key not in self._is_shut:
            if len(self._is_shut) == CORRALS_REMEMBERED:
                self._is_shut.clear()
            self._is_shut[key] = not (yield from self._may_open(fence, reach, near | fence))
        return self._is_shut[key]

    def _may_open(self, boxes: Bits, faces: Bits, near: Bits) -> Work[bool]:
        """Depth first, until the floor is in one piece. A box that leaves `near` is taken off."""
        mover, grid, floor = self._mover, self._mover.grid, self._mover.floor
        stack, seen = [(boxes, faces)], set()
        while stack:
            boxes, faces = stack.pop()
            reach = grid.area(faces, floor ^ boxes)
            if (boxes, reach) not in seen:
                seen.add((boxes, reach))
                if reach | boxes == floor or not boxes & ~mover.targets:
                    return True
                if len(seen) > MOST_POSITIONS:
                    return True
                moves = yield from moves_to_try(mover, boxes, reach)
                stack += self._after_each(moves, boxes, reach, near)
            yield
        return False

    def _after_each(
        self, moves: Movable, boxes: Bits, reach: Bits, near: Bits
    ) -> list[tuple[Bits, Bits]]:
        """The boxes and the face after each move, with those that take a box off last."""
        mover, grid = self._mover, self._mover.grid
        same: list[tuple[Bits, Bits]] = []
        fewer: list[tuple[Bits, Bits]] = []
        for offset, movable in zip(grid.offsets, moves, strict=True):
            while movable:
                box = movable.bit_length() - 1
                movable ^= 1 << box
                to = 1 << box + offset
                after = boxes ^ 1 << box | to
                if not mover.frozen(after, to) & ~mover.targets:
                    faces = 1 << (box + 2 * offset if mover.pulls else box)
                    if not grid.may_divide(box + offset, mover.floor ^ after):
                        faces |= reach & ~to
                    (same if to & near else fewer).append((after & near, faces))
        return same + fewer
