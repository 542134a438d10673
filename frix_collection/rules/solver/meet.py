"""Any solution, quickly: push from the start and pull from the goal until the two meet."""

from collections import defaultdict
from collections.abc import Sequence

from .board import Bits, Spot, spots
from .movers import Mover
from .store import MEMORY_BYTES, PUSH_BITS, PUSH_MASK, ROOT, Link, Queue, Table
from .task import Plan, Task, Verdict
from .work import Work


class Side:
    """A best-first search in one direction."""

    def __init__(self, mover: Mover, distance: Sequence[int]) -> None:
        self.mover = mover
        self.distance = distance
        self.table = Table(mover.board)
        self.queue = Queue()
        self.tried: defaultdict[int, int] = defaultdict(int)

    def expand(self, boxes: Bits, reach: Bits, link: Link, score: int, known: Bits) -> Work[None]:
        mover, distance, add = self.mover, self.distance, self.queue.add
        node = self.table.add(boxes, known, link, score) << PUSH_BITS
        count = 0
        for way, movable in enumerate(mover.movable(boxes, reach, mover.floor ^ boxes)):
            offset = mover.board.offsets[way]
            while movable:
                box = movable.bit_length() - 1
                movable ^= 1 << box
                add(score + distance[box + offset] - distance[box], node | box << 2 | way)
                count += 1
                if not count % 32:
                    yield

    def advance(self, other: "Side") -> Work[tuple[Link, Link] | None]:
        mover = self.mover
        _, link = self.queue.pop()
        boxes, reach, _, score = self.table.read(link >> PUSH_BITS)
        box, offset = (link & PUSH_MASK) >> 2, mover.board.offsets[link & 3]
        boxes ^= 1 << box | 1 << box + offset
        face: Spot = box + 2 * offset if mover.pulls else box
        if self.table.find(boxes, face) is not None or mover.frozen(boxes) & ~mover.targets:
            return None
        met = other.table.find(boxes, face)
        if met is not None:
            return link, other.table.read(met)[2]
        reach = yield from mover.board.flood(1 << face, mover.floor ^ boxes)
        score += self.distance[box + offset] - self.distance[box]
        yield from self.expand(boxes, reach, link, score, reach)
        return None


def _side(mover: Mover, boxes: Bits, faces: Bits, known: bool) -> Work[Side]:
    side = Side(mover, (yield from mover.distances(mover.targets)))
    score = 0
    for box in spots(boxes):
        score += side.distance[box]
        yield
    while faces and side.table.bytes < MEMORY_BYTES:
        reach = yield from mover.board.flood(faces & -faces, mover.floor ^ boxes)
        faces &= ~reach
        yield from side.expand(boxes, reach, ROOT, score, reach if known else 0)
        yield
    return side


def any_plan(task: Task) -> Work[Plan | Verdict]:
    starts_solved = task.boxes == task.targets
    ends = task.board.around(task.targets) & task.floor & ~task.targets
    forward = yield from _side(task.pusher(), task.boxes, 1 << task.face, not starts_solved)
    backward = yield from _side(task.puller(), task.targets, ends, True)
    side, other = forward, backward
    while (
        side.table.bytes + side.queue.bytes + other.table.bytes + other.queue.bytes < MEMORY_BYTES
    ):
        if not side.queue.bytes:
            return Verdict.IMPOSSIBLE
        if links := (yield from side.advance(other)):
            push, pull = links if side is forward else links[::-1]
            pushes = yield from forward.table.path(push)
            pulls = yield from backward.table.path(pull)
            offsets = task.board.offsets
            return pushes[::-1] + [(pull ^ 1) + 4 * offsets[pull & 3] for pull in pulls]
        if not starts_solved:
            side, other = other, side
        yield
    return Verdict.GAVE_UP
