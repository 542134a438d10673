"""The face's shortest walks, and a plan written out as moves."""

from array import array

from frix_collection.core.grid import Direction
from frix_collection.core.work import Work

from .bit_grid import ONE, ZERO, BitGrid, Bits, Spot, digits
from .movers import Plan, Task

_LETTERS = "".join(way.letter for way in Direction)
_FREE, _BLOCKED = ONE, ZERO


def cell_bytes(grid: BitGrid, free: Bits) -> bytearray:
    """A byte for each spot, free or blocked, as `walk` takes them."""
    return bytearray(digits(free, grid.size), "ascii")


def walk(grid: BitGrid, cells: bytearray, start: Spot, end: Spot) -> Work[str | None]:
    """A*, a cell at a time: in a long maze that beats shifting the whole board.

    A step leads either towards the end or away from it, so two stacks make the priority queue.
    """
    came_by = cells.copy()
    end_y, end_x = divmod(end, grid.stride)
    sooner, later, count = array("i", [start << 2]), array("i"), 0
    while (sooner or later) and came_by[end] == _FREE:
        if not sooner:
            sooner, later = later, sooner
        spot, way = divmod(sooner.pop(), 4)
        if came_by[spot] == _FREE:
            came_by[spot] = way
            y, x = divmod(spot, grid.stride)
            towards = y > end_y, y < end_y, x > end_x, x < end_x
            for way, offset in enumerate(grid.offsets):
                if came_by[spot + offset] == _FREE:
                    (sooner if towards[way] else later).append(spot + offset << 2 | way)
        count += 1
        if not count % 64:
            yield
    return (yield from _retraced(grid, came_by, start, end))


def _retraced(grid: BitGrid, came_by: bytearray, start: Spot, end: Spot) -> Work[str | None]:
    letters = []
    while end != start:
        if came_by[end] in (_FREE, _BLOCKED):
            return None
        letters.append(_LETTERS[came_by[end]])
        end -= grid.offsets[came_by[end]]
        if not len(letters) % 256:
            yield
    return "".join(reversed(letters))


def written_out(task: Task, plan: Plan) -> Work[str]:
    """LURD, with a shortest walk before each push."""
    cells = cell_bytes(task.grid, task.floor ^ task.boxes)
    face, moves = task.face, []
    for push in plan:
        box, way = divmod(push, 4)
        offset = task.grid.offsets[way]
        steps = yield from walk(task.grid, cells, face, box - offset)
        assert steps is not None, "a plan holds only pushes that the face can reach"
        moves.append(steps + _LETTERS[way].upper())
        cells[box], cells[box + offset], face = _FREE, _BLOCKED, box
        yield
    return "".join(moves)
