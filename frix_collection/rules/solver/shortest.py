"""The fewest moves: A* over pushes, each of which costs the walk to it and one move more."""

from collections.abc import Container

from .board import Bits, Spot
from .distances import distances
from .store import MEMORY_BYTES, PUSH_BITS, PUSH_MASK, ROOT, Link, Queue, Table
from .task import Plan, Task, Verdict
from .work import Work


def shortest_plan(task: Task, path: Container[int] = (), leash: int = 0) -> Work[Plan | Verdict]:
    """With a `leash`, only plans that come back to `path` (hashes of boxes) in so many pushes."""
    board, pusher = task.board, task.pusher()
    distance = yield from distances(pusher)
    table, queue = Table(board), Queue()

    def take_in(boxes: Bits, face: Spot, link: Link, rank: int, strayed: int) -> Work[None]:
        """Walk outwards a ring of cells at a time, and queue each push as it comes in reach."""
        node = table.add(boxes, 1 << face, link, (strayed, 0)) << PUSH_BITS
        free, row = task.floor ^ boxes, board.stride
        up, down, left, right = pusher.movable(boxes, free, free)
        stands = up << row, down >> row, left << 1, right >> 1
        wanted = stands[0] | stands[1] | stands[2] | stands[3]
        ring, count = 1 << face, 0
        while ring and wanted:
            rank += 1
            if arrived := ring & wanted:
                wanted ^= arrived
                for way, offset in enumerate(board.offsets):
                    here = arrived & stands[way]
                    while here:
                        stand = here.bit_length() - 1
                        here ^= 1 << stand
                        box = stand + offset
                        gain = distance[box] - distance[box + offset]
                        queue.add(rank - gain, node | box << 2 | way)
                        count += 1
                        if not count % 32:
                            yield
            free ^= ring
            ring = (ring << 1 | ring >> 1 | ring << row | ring >> row) & free
            if not rank % board.pace:
                yield

    yield from take_in(task.boxes, task.face, ROOT, 0, 0)
    while queue.bytes:
        if table.bytes + queue.bytes > MEMORY_BYTES:
            return Verdict.GAVE_UP
        yield
        rank, link = queue.pop()
        boxes, _, _, (strayed, _) = table.parent(link)
        face = (link & PUSH_MASK) >> 2
        boxes = board.after(boxes, link & PUSH_MASK)
        if boxes == task.targets:
            return (yield from table.path(link))[::-1]
        if leash:
            strayed = 0 if hash(boxes) in path else strayed + 1
            if strayed == leash:
                continue
        if table.find(boxes, face) is None and not pusher.frozen(boxes) & ~task.targets:
            yield from take_in(boxes, face, link, rank, strayed)
    return Verdict.IMPOSSIBLE
