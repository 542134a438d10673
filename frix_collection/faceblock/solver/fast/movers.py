"""The two ways to move a box: pushing it, and pulling it, which is a push played backwards."""

from frix_collection.core.work import Work

from .bit_grid import BitGrid, Bits, shift

Movable = tuple[Bits, Bits, Bits, Bits]
"""The boxes that can go up, down, left and right."""


class Mover:
    """Moves boxes on `floor` towards `targets`, and never off the `live` cells."""

    def __init__(self, grid: BitGrid, floor: Bits, live: Bits, targets: Bits, pulls: bool = False):
        self.grid = grid
        self.floor = floor
        self.targets = targets
        self.pulls = pulls
        # For each direction, where a lone box could be moved that way.
        self.starts = [0] * 4
        for way, offset in enumerate(grid.offsets):
            push = grid.exits[way] & live & shift(live, -offset) & shift(floor, offset)
            if pulls:
                self.starts[way ^ 1] = shift(push, offset)
            else:
                self.starts[way] = push

    def movable(self, boxes: Bits, reach: Bits, free: Bits) -> Movable:
        """The boxes that a face within `reach` can move."""
        up, down, left, right = self.starts
        row = self.grid.stride
        if self.pulls:
            return (
                boxes & up & (reach & free << row) << row,
                boxes & down & (reach & free >> row) >> row,
                boxes & left & (reach & free << 1) << 1,
                boxes & right & (reach & free >> 1) >> 1,
            )
        return (
            boxes & up & reach >> row & free << row,
            boxes & down & reach << row & free >> row,
            boxes & left & reach >> 1 & free << 1,
            boxes & right & reach << 1 & free >> 1,
        )

    def frozen(self, boxes: Bits, among: Bits = -1) -> Bits:
        """Boxes that hold each other fast: none can be the first to move, wherever the face is.

        The answer is empty unless one of them is `among` those given. Only the box that has just
        moved can have frozen others, and it is usually seen to be loose at once.
        """
        rounds = self.grid.pace + 3
        while rounds:
            free = self.floor ^ boxes
            up, down, left, right = self.movable(boxes, free, free)
            loose = up | down | left | right
            boxes ^= loose
            if not boxes & among:
                return 0
            if not loose:
                return boxes
            rounds -= 1
        # A chain this long would hold up a frame, and to report nothing is always safe.
        return 0

    def live_cells(self) -> Work[Bits]:
        """Where a lone box could still reach a target."""
        live, before = self.targets, 0
        while live != before:
            before = live
            for offset, run in zip(self.grid.offsets, self.starts, strict=True):
                # Doubling the step crosses a straight run of any length in a few shifts.
                while gained := run & shift(live, -offset) & ~live:
                    live |= gained
                    run &= shift(run, -offset)
                    offset *= 2
                yield
        return live
