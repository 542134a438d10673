"""Moves for the mouse: walk to a cell, or bring a box to one."""

from .faceblock import Position
from .grid import Cell
from .solver.board import Bits, Board, board_of
from .solver.solve import solve
from .solver.task import Task, Verdict
from .solver.walks import floor_plan, walk
from .tiles import WALL
from .work import Work, finish, within

# After this much work on the fewest moves, which only a very large room needs, any route will do.
SHORTEST_ROUTE_STEPS = 6000
# A box's route is first looked for within so many cells, to spare the rest of a very large room.
MARGIN = 20
POCKET_STEPS = 16


def walk_to(position: Position, cell: Cell) -> str | None:
    """A shortest walk that pushes nothing. None if there is none."""
    if position.room.tile(cell) is WALL or cell in position.boxes:
        return None
    board = finish(board_of(position.room))
    free = board.floor ^ finish(board.bits(position.boxes))
    face, end = board.spot(position.face), board.spot(cell)
    # The walk would search the whole room before it gave up on a small closed pocket.
    pocket = finish(within(POCKET_STEPS, board.flood(1 << end, free)))
    if pocket is not None and not pocket >> face & 1:
        return None
    return finish(walk(board, floor_plan(board, free), face, end))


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
    nearby = floor & _window(board, position.face, box, cell)
    route = yield from _route(task._replace(floor=nearby, live=nearby))
    return route if route or nearby == floor else (yield from _route(task))


def _route(task: Task) -> Work[str | None]:
    outcome = yield from within(SHORTEST_ROUTE_STEPS, solve(task, optimal=True))
    if outcome is None or outcome.verdict is Verdict.GAVE_UP:
        outcome = yield from solve(task, optimal=False)
    return outcome.solution


def _window(board: Board, *cells: Cell) -> Bits:
    """The rectangle round `cells`, with its margin."""
    xs, ys = zip(*cells, strict=True)
    left, right = max(min(xs) - MARGIN, 0), min(max(xs) + MARGIN + 1, board.stride)
    rows = range(max(min(ys) - MARGIN, 0), max(ys) + MARGIN + 1)
    row = ("1" * (right - left)).zfill(board.stride)
    return int(row * len(rows), 2) << board.spot((left, rows[0]))
