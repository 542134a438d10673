"""Any solution, quickly: push from the start and pull from the goal until the two meet."""

from array import array

from .board import Bits
from .corrals import urgent_pushes
from .distances import Distances, distances
from .movers import Mover
from .store import MEMORY_BYTES, PUSH_BITS, PUSH_MASK, ROOT, Link, Node, Notes, Queue, Table
from .task import Plan, Task, Verdict
from .work import Work

# How much a target is favoured, in the deep ranking, for each push that it lies from the start.
DEPTH_WEIGHT = 2
# The rank that a move loses, in each ranking, whenever the number of moves like it doubles.
NEAR_BOREDOM = 2
DEEP_BOREDOM = 2
# What each move so far adds to the near ranking, so that it does not wander for ever.
MOVE_COST = 0.1
_KINDS_OF_MOVE = 65521


class Side:
    """A best-first search in one direction, in which two rankings take turns.

    `near` wants each box on its nearest target, which suits open rooms. `deep` wants the furthest
    targets filled first, which suits corridors and storerooms.
    """

    def __init__(self, mover: Mover, near: Distances, deep: Distances) -> None:
        self.table = Table(mover.board)
        self._mover = mover
        self._near, self._deep = near, deep
        self._queues = Queue(), Queue()
        self._turn = 0
        self._tried = array("I", [0]) * _KINDS_OF_MOVE

    @property
    def bytes(self) -> int:
        return self.table.bytes + self._queues[0].bytes + self._queues[1].bytes

    def begin(self, boxes: Bits, faces: Bits, may_meet: bool = True) -> Work[None]:
        """Start from `boxes`, with the face in each area that holds one of `faces`."""
        mover = self._mover
        while faces and self.bytes < MEMORY_BYTES:
            reach = yield from mover.board.flood(faces & -faces, mover.floor ^ boxes)
            faces &= ~reach
            node = self.table.add(boxes, reach if may_meet else 0, ROOT, (0, 0))
            yield from self._queue_moves(node, boxes, reach, (0, 0))
            yield

    def advance(self, other: Table) -> Work[tuple[Link, Link] | Verdict | None]:
        """Take in one new position. If `other` has it too, return both links to it."""
        mover, board, table = self._mover, self._mover.board, self.table
        self._turn ^= 1
        queue = self._queues[self._turn]
        # Every move joins both queues, so when either is empty all have been tried.
        while queue.bytes:
            yield
            link = queue.pop()[1]
            boxes, reach, _, (near, deep) = table.parent(link)
            box, offset = (link & PUSH_MASK) >> 2, board.offsets[link & 3]
            to, face = box + offset, box + 2 * offset if mover.pulls else box
            boxes ^= 1 << box | 1 << to
            if table.find(boxes, face) is not None:
                continue
            if mover.frozen(boxes, 1 << to) & ~mover.targets:
                continue
            if (met := other.find(boxes, face)) is not None:
                return link, met
            free = mover.floor ^ boxes
            kept = 0 if board.may_divide(to, free) else reach & free
            reach = yield from board.flood(kept | 1 << face, free)
            scores = (
                near + self._near[to] - self._near[box] + MOVE_COST,
                deep + self._deep[to] - self._deep[box],
            )
            node = table.add(boxes, reach, link, scores)
            yield from self._queue_moves(node, boxes, reach, scores)
            return None
        return Verdict.IMPOSSIBLE

    def _queue_moves(self, node: Node, boxes: Bits, reach: Bits, scores: Notes) -> Work[None]:
        mover, near, deep, tried = self._mover, self._near, self._deep, self._tried
        moves = mover.movable(boxes, reach, mover.floor ^ boxes)
        if not mover.pulls:
            moves = yield from urgent_pushes(mover, boxes, reach, moves)
        near_score, deep_score = int(scores[0]), int(scores[1])
        near_queue, deep_queue = self._queues
        # Moves are alike if they are the same move with the same targets filled.
        filled = (boxes & mover.targets) % _KINDS_OF_MOVE * 7919
        count = 0
        for way, movable in enumerate(moves):
            while movable:
                box = movable.bit_length() - 1
                movable ^= 1 << box
                to, move = box + mover.board.offsets[way], box << 2 | way
                kind = (filled + move) % _KINDS_OF_MOVE
                tried[kind] += 1
                boredom = tried[kind].bit_length()
                link = node << PUSH_BITS | move
                near_queue.add(near_score + near[to] - near[box] + NEAR_BOREDOM * boredom, link)
                deep_queue.add(deep_score + deep[to] - deep[box] + DEEP_BOREDOM * boredom, link)
                count += 1
                if not count % 16:
                    yield


def any_plan(task: Task) -> Work[Plan | Verdict]:
    forward, backward = yield from _sides(task)
    # The goal must not meet a start that is already solved: that would be a plan with no push.
    starts_solved = task.boxes == task.targets
    yield from forward.begin(task.boxes, 1 << task.face, may_meet=not starts_solved)
    beside_targets = task.board.around(task.targets) & task.floor & ~task.targets
    yield from backward.begin(task.targets, beside_targets)
    side, other = forward, backward
    while forward.bytes + backward.bytes < MEMORY_BYTES:
        result = yield from side.advance(other.table)
        if isinstance(result, Verdict):
            return result
        if result:
            push, pull = result if side is forward else result[::-1]
            plan = (yield from forward.table.path(push))[::-1]
            for move in (yield from backward.table.path(pull)):
                plan.append((move ^ 1) + 4 * task.board.offsets[move & 3])
            return plan
        if not starts_solved:
            side, other = other, side
    return Verdict.GAVE_UP


def _sides(task: Task) -> Work[tuple[Side, Side]]:
    pusher, puller = task.pusher(), task.puller()
    to_goal = yield from distances(pusher)
    to_start = yield from distances(puller)
    deep_to_goal = yield from distances(pusher, lambda spot: -DEPTH_WEIGHT * to_start[spot])
    deep_to_start = yield from distances(puller, lambda spot: -DEPTH_WEIGHT * to_goal[spot])
    return Side(pusher, to_goal, deep_to_goal), Side(puller, to_start, deep_to_start)
