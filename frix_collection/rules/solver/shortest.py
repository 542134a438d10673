"""The fewest moves: A* over pushes, each of which costs the walk to it and one move more."""

from .board import shift, spots
from .store import MEMORY_BYTES, PUSH_BITS, PUSH_MASK, ROOT, Queue, Table
from .task import Plan, Task, Verdict
from .work import Work


def shortest_plan(task: Task) -> Work[Plan | Verdict]:
    board, pusher = task.board, task.pusher()
    distance = yield from pusher.distances(task.targets)
    table, queue = Table(board), Queue()
    boxes, face, link, rank = task.boxes, task.face, ROOT, 0
    while table.bytes + queue.bytes < MEMORY_BYTES:
        node = table.add(boxes, 1 << face, link, 0) << PUSH_BITS
        free = task.floor ^ boxes
        stands = [
            shift(m, -o)
            for m, o in zip(pusher.movable(boxes, free, free), board.offsets, strict=True)
        ]
        wanted = stands[0] | stands[1] | stands[2] | stands[3]
        ring = 1 << face
        while ring and wanted:
            rank += 1
            if ring & wanted:
                wanted &= ~ring
                for way, offset in enumerate(board.offsets):
                    for stand in spots(ring & stands[way]):
                        box = stand + offset
                        queue.add(
                            rank + distance[box + offset] - distance[box], node | box << 2 | way
                        )
            free ^= ring
            ring = board.around(ring) & free
        while True:
            yield
            if not queue.bytes:
                return Verdict.IMPOSSIBLE
            rank, link = queue.pop()
            face = (link & PUSH_MASK) >> 2
            boxes = table.read(link >> PUSH_BITS)[0] ^ (
                1 << face | 1 << face + board.offsets[link & 3]
            )
            if boxes == task.targets:
                return (yield from table.path(link))[::-1]
            if table.find(boxes, face) is None and not pusher.frozen(boxes) & ~task.targets:
                break
    return Verdict.GAVE_UP
