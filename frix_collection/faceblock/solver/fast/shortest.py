"""The fewest moves: A* over pushes, each of which costs the walk to it and one move more."""

from functools import partial

from frix_collection.core.work import Work
from frix_collection.faceblock.solver.answer import Verdict

from .bit_grid import Bits, Spot
from .distances import NEVER, Distances, distances, sides_of
from .movers import Mover, Plan, Task
from .store import PUSH_BITS, PUSH_MASK, ROOT, Node, Queue, Table


def shortest_plan(task: Task) -> Work[Plan | Verdict]:
    table, queue = Table(task.grid, task.memory), Queue()
    result = yield from _search(task, table, queue)
    yield from table.free()
    yield from queue.free()
    return result


def _search(task: Task, table: Table, queue: Queue) -> Work[Plan | Verdict]:
    grid, pusher = task.grid, task.pusher()
    distance = yield from distances(pusher, (yield from sides_of(task)))
    queue_pushes = partial(_queue_pushes, pusher, distance, queue)
    root = table.add(task.boxes, 1 << task.face, ROOT)
    waiting = yield from queue_pushes(root, task.boxes, task.face, 0)
    while queue.ranks:
        if table.bytes + 8 * waiting > task.memory:
            return Verdict.GAVE_UP
        yield
        rank, link, waiting = queue.ranks[0], queue.pop(), waiting - 1
        before = table.parent(link)[0]
        boxes, face = grid.after(before, link & PUSH_MASK), (link & PUSH_MASK) >> 2
        if boxes == task.targets:
            return (yield from table.path(link))[::-1]
        if table.find(boxes, face) is not None:
            continue
        if not pusher.frozen(boxes, boxes & ~before) & ~task.targets:
            node = table.add(boxes, 1 << face, link)
            waiting += yield from queue_pushes(node, boxes, face, rank)
    return Verdict.IMPOSSIBLE


def _queue_pushes(
    pusher: Mover, distance: Distances, queue: Queue, node: Node, boxes: Bits, face: Spot, rank: int
) -> Work[int]:
    """Queue each push that the face can walk to, and count them."""
    free, offsets = pusher.floor ^ boxes, pusher.grid.offsets
    _, pushes = yield from pusher.walks_to_pushes(pusher.movable(boxes, free, free), free, face)
    for count, (steps, push) in enumerate(pushes, 1):
        if (after := distance[push + 4 * offsets[push & 3]]) != NEVER:
            queue.add(rank + steps + 1 + after - distance[push], node << PUSH_BITS | push)
        if not count % 32:
            yield
    return len(pushes)
