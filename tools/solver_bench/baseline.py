"""The plain solver that ours is measured against: breadth first over moves, with no pruning."""

from collections import deque

from frix_collection.core.grid import Direction
from frix_collection.core.work import Work
from frix_collection.faceblock.rules.moves import Position, is_won, try_move
from frix_collection.faceblock.solver import Answer, Verdict


def breadth_first(start: Position) -> Work[Answer]:
    queue, seen = deque([(start, "")]), set()
    while queue:
        position, moves = queue.popleft()
        for direction in Direction:
            made = try_move(position, direction)
            if made is None or (made.after.face, made.after.boxes) in seen:
                continue
            seen.add((made.after.face, made.after.boxes))
            queue.append((made.after, moves + made.letter))
            if is_won(made.after):
                return Answer(Verdict.SOLVED, queue[-1][1])
        yield
    return Answer(Verdict.IMPOSSIBLE)
