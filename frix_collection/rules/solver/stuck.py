"""What can be seen to be lost without a search."""

from functools import lru_cache

from ..faceblock import Position, Room
from ..grid import Cell
from ..work import Work, finish, within
from .board import Bits, Board, board_of, spots
from .movers import Mover


def stuck_boxes(position: Position) -> frozenset[Cell]:
    """Boxes off a pad that prove the position lost: on a dead cell, or frozen."""
    if len(position.boxes) > len(position.room.pads):
        return frozenset()
    pusher = _pusher(position.room)
    board = pusher.board
    stuck = pusher.frozen(finish(board.bits(position.boxes))) & ~board.pads
    return frozenset(map(board.cell, spots(stuck)))


def dead_cells(room: Room) -> frozenset[Cell]:
    """Floor inside the room from which no box can be pushed to a pad."""
    board = finish(board_of(room))
    dead = board.floor & ~finish(_live_cells(board))
    return room.inside.intersection(map(board.cell, spots(dead)))


def _live_cells(board: Board) -> Work[Bits]:
    return Mover(board, board.floor, board.floor, board.pads).live_cells()


@lru_cache(maxsize=8)
def _pusher(room: Room) -> Mover:
    board = finish(board_of(room))
    # A huge maze would take longer than a frame, so there only freezing is looked for.
    live = finish(within(16 * board.pace, _live_cells(board)))
    return Mover(board, board.floor, board.floor if live is None else live, board.pads)
