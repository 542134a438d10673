"""Moves for the mouse: walk to a cell, or bring a box to one."""

from frix_collection.core.grid import Cell
from frix_collection.core.work import Work, finish, within
from frix_collection.faceblock.rules.moves import Position
from frix_collection.faceblock.rules.tiles import WALL
from frix_collection.faceblock.solver.fast.movers import Task

from . import fast, plain
from .answer import Verdict
from .fast.bit_grid import BitGrid, Bits, bit_grid_of
from .fast.solve import solve
from .fast.walks import cell_bytes, walk
from .walking import Walker

# After this much work on the fewest moves, which only a very large room needs, any route will do.
SHORTEST_ROUTE_STEPS = 6000
# A box's route is first looked for within so many cells, to spare the rest of a very large room.
MARGIN = 20
POCKET_STEPS = 16


def walk_to(position: Position, cell: Cell) -> str | None:
    return finish(walking_to(position, cell))


def walking_to(position: Position, cell: Cell) -> Work[str | None]:
    """A shortest walk that pushes nothing. None if there is none."""
    closed = Walker(position.room).closed_cells(position)
    if position.room.tile(cell) is WALL or cell in closed:
        return None
    grid = yield from bit_grid_of(position.room)
    free = grid.floor ^ (yield from grid.bits(closed))
    face, end = grid.spot(position.face), grid.spot(cell)
    # The walk would search the whole room before it gave up on a small closed pocket.
    pocket = yield from within(POCKET_STEPS, grid.flood(1 << end, free))
    if pocket is not None and not pocket >> face & 1:
        return None
    return (yield from walk(grid, cell_bytes(grid, free), face, end))


def push_to(position: Position, box: Cell, cell: Cell) -> Work[str | None]:
    """Moves that bring `box` to `cell` and disturb no other box. None if none were found."""
    if box not in position.boxes or position.room.tile(cell) is WALL:
        return None
    if cell == box:
        return ""
    if not fast.knows(position.room):
        return (yield from _push_through_the_rules(position, box, cell))
    grid = yield from bit_grid_of(position.room)
    moved, target = 1 << grid.spot(box), 1 << grid.spot(cell)
    floor = grid.floor ^ (yield from grid.bits(position.boxes)) | moved
    task = Task(grid, floor, grid.spot(position.face), moved, target, floor)
    nearby = floor & _window(grid, position.face, box, cell)
    route = yield from _route(task._replace(floor=nearby, live=nearby))
    return route if route or nearby == floor else (yield from _route(task))


def _push_through_the_rules(position: Position, box: Cell, cell: Cell) -> Work[str | None]:
    others = position.boxes.toggled(box)
    errand = plain.Errand(
        is_done=lambda push: push.box_path[-1] == cell,
        moves_left=lambda push: None if push.box_path[0] in others else 0,
        # Bricks bar no route, and each one would double what there is to visit.
        key=lambda now: (now.face, now.boxes.patches),
    )
    return (yield from plain.fewest_moves(position, errand)).solution


def _route(task: Task) -> Work[str | None]:
    answer = yield from within(SHORTEST_ROUTE_STEPS, solve(task, optimal=True))
    if answer is None or answer.verdict is Verdict.GAVE_UP:
        answer = yield from solve(task, optimal=False)
    return answer.solution


def _window(grid: BitGrid, *cells: Cell) -> Bits:
    """The rectangle round `cells`, with its margin."""
    xs, ys = zip(*cells, strict=True)
    left, right = max(min(xs) - MARGIN, 0), min(max(xs) + MARGIN + 1, grid.stride)
    rows = range(max(min(ys) - MARGIN, 0), max(ys) + MARGIN + 1)
    row = ("1" * (right - left)).zfill(grid.stride)
    return int(row * len(rows), 2) << grid.spot((left, rows[0]))
