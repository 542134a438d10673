"""The two ways to move a box, pushing and pulling, and the task that a search is set."""

from typing import NamedTuple

from frix_collection.core.work import Work
from frix_collection.faceblock.solver.answer import MEMORY_BYTES

from .bit_grid import BitGrid, Bits, Push, Spot, shift

FAR = 1 << 28
"""The length of a way that does not exist."""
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

    def walks_to_pushes(
        self, pushes: Movable, free: Bits, face: Spot, also: Spot = 0, most_steps: int = FAR
    ) -> Work[tuple[int, list[tuple[int, Push]]]]:
        """The length of the walk to the spot `also`, and each push with that of the walk to it."""
        row, pace, offsets = self.grid.stride, self.grid.pace, self.grid.offsets
        ring, steps, to_also, found = 1 << face, 0, FAR, []
        up, down, left, right = pushes
        stands = up << row, down >> row, left << 1, right >> 1
        wanted = 1 << also & free | stands[0] | stands[1] | stands[2] | stands[3]
        while ring and wanted and steps <= most_steps:
            if arrived := ring & wanted:
                wanted ^= arrived
                if arrived >> also & 1:
                    to_also = steps
                for way in 0, 1, 2, 3:
                    here = arrived & stands[way]
                    while here:
                        stand = here.bit_length() - 1
                        here ^= 1 << stand
                        found.append((steps, stand + offsets[way] << 2 | way))
            free ^= ring
            ring = (ring << 1 | ring >> 1 | ring << row | ring >> row) & free
            steps += 1
            if not steps % pace:
                yield
        return to_also, found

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


Plan = list[Push]


class Task(NamedTuple):
    """Bring `boxes` to `targets` with at least one push, on `floor` alone."""

    grid: BitGrid
    floor: Bits
    face: Spot
    boxes: Bits
    targets: Bits
    live: Bits
    """Where a box may stand on the way."""
    memory: int = MEMORY_BYTES
    """A search gives up when its tables and queues hold this many bytes."""

    def pusher(self) -> Mover:
        return Mover(self.grid, self.floor, self.live, self.targets)

    def puller(self) -> Mover:
        return Mover(self.grid, self.floor, self.live, self.boxes, pulls=True)

    def last_faces(self) -> Bits:
        """Where the face may stand after the winning push."""
        return self.grid.around(self.targets) & self.floor & ~self.targets

    def joined(self, pushes: Plan, pulls: Plan) -> Plan:
        """One plan, from pushes and pulls that lead to the same position, each last first."""
        offsets = self.grid.offsets
        return pushes[::-1] + [(pull ^ 1) + 4 * offsets[pull & 3] for pull in pulls]


def narrowed(task: Task) -> Work[Task | None]:
    """The same task without what cannot matter to it. None if it is plainly impossible."""
    live = yield from task.pusher().live_cells()
    fixed = task._replace(live=live).pusher().frozen(task.boxes)
    yield
    floor = yield from task.grid.flood(1 << task.face, task.floor & ~fixed)
    if task.boxes & ~floor != task.targets & ~floor:
        return None
    task = task._replace(
        floor=floor, boxes=task.boxes & floor, targets=task.targets & floor, live=floor
    )
    if task.boxes.bit_count() != task.targets.bit_count():
        return None
    live = (yield from task.pusher().live_cells()) & (yield from task.puller().live_cells())
    return None if (task.boxes | task.targets) & ~live else task._replace(live=live)
