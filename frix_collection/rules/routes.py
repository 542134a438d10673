"""Moves for the mouse: walk to a cell, or bring a box to one."""

from .faceblock import Position
from .grid import Cell
from .solver.board import board_of
from .solver.solve import solve
from .solver.task import Task, Verdict
from .solver.walks import floor_plan, walk
from .solver.work import Work, finish, within
from .tiles import WALL

# After this much work on the fewest moves, which only a very large room needs, any route will do.
SHORTEST_ROUTE_STEPS = 6000


def walk_to(position: Position, cell: Cell) -> str | None:
    """A shortest walk that pushes nothing. None if there is none."""
    if position.room.tile(cell) is WALL:
        return None
    board = finish(board_of(position.room))
    cells = floor_plan(board, board.floor ^ finish(board.bits(position.boxes)))
    return finish(walk(board, cells, board.spot(position.face), board.spot(cell)))


def push_to(position: Position, box: Cell, cell: Cell) -> Work[str | None]:
    """Moves that bring `box` to `cell` and disturb no other box. None if none were found."""
    if box not in position.boxes or position.room.tile(cell) is WALL:
        return None
    if cell == box:
        return ""
    board = yield from board_of(position.room)
    moved, target = 1 << board.spot(box), 1 << board.spot(cell)
    floor = board.floor ^ (yield from board.bits(position.boxes)) | moved
    task = Task(board, floor, board.spot(position.face), moved, target, floor)
    outcome = yield from within(SHORTEST_ROUTE_STEPS, solve(task, optimal=True))
    if outcome is None or outcome.verdict is Verdict.GAVE_UP:
        outcome = yield from solve(task, optimal=False)
    return outcome.solution
