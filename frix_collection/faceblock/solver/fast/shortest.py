"""The fewest moves: A* over pushes, each of which costs the walk to it and one move more."""

from frix_collection.core.work import Work
from frix_collection.faceblock.solver.answer import Verdict

from .bit_grid import Bits, Spot
from .distances import NEVER, distances, sides_of
from .movers import Plan, Task
from .store import MOVE_MASK, ROOT, Link, Memory, Queue, Table


def shortest_plan(task: Task, memory: Memory) -> Work[Plan | Verdict]:
    grid, pusher = task.grid, task.pusher()
    table, queue = memory.hold(Table(grid, task.memory)), memory.hold(Queue())
    distance = yield from distances(pusher, (yield from sides_of(task)))

    def take_in(boxes: Bits, face: Spot, link: Link, rank: int) -> Work[int]:
        """Queue each push that the face can walk to, and count them."""
        node, free = table.add(boxes, 1 << face, link), task.floor ^ boxes
        _, pushes = yield from pusher.walks_to_pushes(pusher.movable(boxes, free, free), free, face)
        for count, (steps, push) in enumerate(pushes, 1):
            if (after := distance[push + 4 * grid.offsets[push & 3]]) != NEVER:
                queue.add(rank + steps + 1 + after - distance[push], node | push)
            if not count % 32:
                yield
        return len(pushes)

    waiting = yield from take_in(task.boxes, task.face, ROOT, 0)
    while queue.ranks:
        if table.bytes + 8 * waiting > task.memory:
            return Verdict.GAVE_UP
        yield
        rank, link, waiting = queue.ranks[0], queue.pop(), waiting - 1
        before, push = table.parent(link)[0], link & MOVE_MASK
        boxes, face = grid.after(before, push), push >> 2
        if boxes == task.targets:
            return (yield from table.path(link))[::-1]
        if not (table.find(boxes, face) or pusher.frozen(boxes, boxes & ~before) & ~task.targets):
            waiting += yield from take_in(boxes, face, link, rank)
    return Verdict.IMPOSSIBLE
