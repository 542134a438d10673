"""What can be seen to be lost without a search."""

from functools import lru_cache

from frix_collection.core.grid import Cell
from frix_collection.core.work import Work, finish, within
from frix_collection.faceblock.rules.moves import Position
from frix_collection.faceblock.rules.room import Room

from . import fast
from .estimates import LoneBox
from .fast.bit_grid import BitGrid, Bits, bit_grid_of, spots
from .fast.movers import Mover

MOST_CELLS_IN_A_FRAME = 400


def stuck_boxes(position: Position) -> frozenset[Cell]:
    """Boxes off a pad that prove the position lost: on a dead cell, or frozen."""
    spare = len(position.boxes) - len(position.room.pads)
    if not fast.knows(position.room):
        dead = dead_cells(position.room).intersection(position.boxes)
        return dead if len(dead) > spare else frozenset()
    if spare > 0:
        return frozenset()
    pusher = _pusher(position.room)
    grid = pusher.grid
    stuck = pusher.frozen(finish(grid.bits(position.boxes))) & ~grid.pads
    return frozenset(map(grid.cell, spots(stuck)))


def dead_cells(room: Room) -> frozenset[Cell]:
    """Floor inside the room from which no box can be pushed to a pad."""
    if not fast.knows(room):
        return _dead_with_any_tiles(room)
    grid = finish(bit_grid_of(room))
    dead = grid.floor & ~finish(_live_cells(grid))
    return room.inside.intersection(map(grid.cell, spots(dead)))


@lru_cache(maxsize=8)
def _dead_with_any_tiles(room: Room) -> frozenset[Cell]:
    lone_box = finish(within(MOST_CELLS_IN_A_FRAME, LoneBox.in_room(room)))
    # To report nothing is always safe.
    if lone_box is None:
        return frozenset()
    return room.inside.difference(finish(lone_box.pushes_to(room.pads)))


def _live_cells(grid: BitGrid) -> Work[Bits]:
    return Mover(grid, grid.floor, grid.floor, grid.pads).live_cells()


@lru_cache(maxsize=8)
def _pusher(room: Room) -> Mover:
    grid = finish(bit_grid_of(room))
    # A huge maze would take longer than a frame, so there only freezing is looked for.
    live = finish(within(16 * grid.pace, _live_cells(grid)))
    return Mover(grid, grid.floor, grid.floor if live is None else live, grid.pads)
