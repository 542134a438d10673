"""The plain solver that ours is measured against: breadth first over moves, with no pruning."""

from collections import deque

from frix_collection.rules.faceblock import Position, is_won, move, notation
from frix_collection.rules.grid import Direction
from frix_collection.rules.solver import Outcome, Verdict
from frix_collection.rules.work import Work


def breadth_first(start: Position) -> Work[Outcome]:
    queue, seen = deque([(start, "")]), set()
    while queue:
        position, moves = queue.popleft()
        for direction in Direction:
            after = move(position, direction)
            if after is None or (after.face, after.boxes) in seen:
                continue
            seen.add((after.face, after.boxes))
            queue.append((after, moves + notation(position, direction)))
            if is_won(after):
                return Outcome(Verdict.SOLVED, queue[-1][1])
        yield
    return Outcome(Verdict.IMPOSSIBLE)
