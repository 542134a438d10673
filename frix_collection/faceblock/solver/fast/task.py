"""What a search is asked to do, and the form of its answer."""

from typing import NamedTuple

from frix_collection.core.work import Work
from frix_collection.faceblock.solver.answer import MEMORY_BYTES

from .bit_grid import BitGrid, Bits, Push, Spot
from .movers import Mover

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
