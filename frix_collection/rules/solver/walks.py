"""The face's shortest walks, and a plan written out as moves."""

from array import array

from ..grid import Direction
from .board import ONE, ZERO, Bits, Board, Spot, digits
from .task import Plan, Task
from .work import Work

_LETTERS = "".join(way.letter for way in Direction)
_FREE, _BLOCKED = ONE, ZERO


def floor_plan(board: Board, free: Bits) -> bytearray:
    return bytearray(digits(free, board.size), "ascii")


def walk(board: Board, cells: bytearray, start: Spot, end: Spot) -> Work[str | None]:
    """Breadth first, a cell at a time: in a long maze that beats shifting the whole board."""
    came_by = cells.copy()
    came_by[start] = _BLOCKED
    ways = tuple(enumerate(board.offsets))
    queue = array("i", [start])
    for count, spot in enumerate(queue, 1):
        if came_by[end] != _FREE:
            break
        for way, offset in ways:
            if came_by[spot + offset] == _FREE:
                came_by[spot + offset] = way
                queue.append(spot + offset)
        if not count % 128:
            yield
    letters = []
    while end != start:
        if came_by[end] in (_FREE, _BLOCKED):
            return None
        letters.append(_LETTERS[came_by[end]])
        end -= board.offsets[came_by[end]]
        if not len(letters) % 256:
            yield
    return "".join(reversed(letters))


def written_out(task: Task, plan: Plan) -> Work[str]:
    """LURD, with a shortest walk before each push."""
    cells = floor_plan(task.board, task.floor ^ task.boxes)
    face, moves = task.face, []
    for push in plan:
        box, way = divmod(push, 4)
        offset = task.board.offsets[way]
        steps = yield from walk(task.board, cells, face, box - offset)
        assert steps is not None, "a plan holds only pushes that the face can reach"
        moves.append(steps + _LETTERS[way].upper())
        cells[box], cells[box + offset], face = _FREE, _BLOCKED, box
        yield
    return "".join(moves)
