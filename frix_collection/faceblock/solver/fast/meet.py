"""Pushes from the start and pulls from the goal, a cell at a time, until the two meet."""

from array import array
from itertools import cycle

from frix_collection.core.work import Work
from frix_collection.faceblock.solver.answer import Verdict

from .bit_grid import Bits
from .corrals import moves_to_try
from .distances import NEVER, Distances, distances, sides_of
from .movers import Mover, Plan, Task
from .store import MOVE_MASK, ROOT, Link, Memory, Queue, Table

# The rank that a move loses whenever the number of moves like it doubles.
REPEAT_COST = 3
# What each move so far adds to the rank, so that the search does not wander for ever.
MOVE_COST = 0.4
_KINDS_OF_MOVE = 65521


class MeetingSide:
    """A best-first search in one direction, which wants each box on its nearest target."""

    def __init__(self, mover: Mover, distance: Distances, table: Table, memory: Memory) -> None:
        self._mover, self._table, self._distance = mover, table, distance
        self._queue = memory.hold(Queue())
        self._tried = array("I", [0]) * _KINDS_OF_MOVE

    def begin(self, boxes: Bits, faces: Bits, may_meet: bool = True) -> Work[None]:
        """Start from `boxes`, with the face in each area that holds one of `faces`."""
        mover, table = self._mover, self._table
        while faces:
            reach = yield from mover.grid.flood(faces & -faces, mover.floor ^ boxes)
            faces &= ~reach
            node = table.add(boxes, reach if may_meet else 0, ROOT, pulled=mover.pulls)
            yield from self._queue_moves(node, boxes, reach, 0)
            yield

    def advance(self) -> Work[tuple[Link, Link] | Verdict | None]:
        """Take in one new position. If the other side has it too, return both links to it."""
        mover, grid, table = self._mover, self._mover.grid, self._table
        while self._queue.ranks:
            yield
            link = self._queue.pop()
            boxes, reach, _, rank = table.parent(link)
            move = link & MOVE_MASK
            box, offset = move >> 2, grid.offsets[move & 3]
            to, face = box + offset, box + 2 * offset if mover.pulls else box
            boxes ^= 1 << box | 1 << to
            if known := table.find(boxes, face):
                if known[1] != mover.pulls:
                    return link, known[0]
            elif not mover.frozen(boxes, 1 << to) & ~mover.targets:
                free = mover.floor ^ boxes
                kept = 0 if grid.may_divide(to, free) else reach & free
                reach = yield from grid.flood(kept | 1 << face, free)
                rank += self._distance[move + 4 * offset] - self._distance[move] + MOVE_COST
                node = table.add(boxes, reach, link, rank, mover.pulls)
                yield from self._queue_moves(node, boxes, reach, int(rank))
                return None
        return Verdict.IMPOSSIBLE

    def _queue_moves(self, node: Link, boxes: Bits, reach: Bits, rank: int) -> Work[None]:
        mover, distance, tried, count = self._mover, self._distance, self._tried, 0
        moves = yield from moves_to_try(mover, boxes, reach)
        # Moves are alike if they are the same move with the same targets filled.
        filled = (boxes & mover.targets) % _KINDS_OF_MOVE * 7919
        for way, movable in enumerate(moves):
            while movable:
                box = movable.bit_length() - 1
                movable ^= 1 << box
                move = box << 2 | way
                if (after := distance[move + 4 * mover.grid.offsets[way]]) != NEVER:
                    kind = (filled + move) % _KINDS_OF_MOVE
                    tried[kind] += 1
                    change = after - distance[move] + REPEAT_COST * tried[kind].bit_length()
                    self._queue.add(rank + change, node | move)
                if not (count := count + 1) % 32:
                    yield


def meeting_plan(task: Task, memory: Memory) -> Work[Plan | Verdict]:
    table = memory.hold(Table(task.grid, task.memory))
    pusher, puller, sides = task.pusher(), task.puller(), (yield from sides_of(task))
    forward = MeetingSide(pusher, (yield from distances(pusher, sides)), table, memory)
    backward = MeetingSide(puller, (yield from distances(puller, sides)), table, memory)
    # A level that starts solved needs a push, so its start must not count as meeting the goal.
    starts_solved = task.boxes == task.targets
    yield from forward.begin(task.boxes, 1 << task.face, may_meet=not starts_solved)
    yield from backward.begin(task.targets, task.last_faces())
    turns = cycle([forward] if starts_solved else [forward, backward])
    result = None
    while result is None:
        side = next(turns)
        result = yield from side.advance()
    if isinstance(result, Verdict):
        return result
    push, pull = result if side is forward else result[::-1]
    return task.joined((yield from table.path(push)), (yield from table.path(pull)))
