"""Which of a board's cells are wall, which are floor, and which lie outside the room."""

import re
from collections.abc import Iterable, Sequence

from frix_collection.core.grid import Cell
from frix_collection.faceblock.rules import tiles
from frix_collection.faceblock.rules.room import cells_with

WALL, FLOOR, OUTSIDE = tiles.WALL.character, "_", "~"


def floor_plan(rows: Sequence[str], outside: bool = True) -> list[str]:
    """Rows of WALL, FLOOR and OUTSIDE: all that the face cannot reach, even a picture's holes."""
    width, height = max(map(len, rows), default=0), len(rows)
    # One line of cells, with walls between the rows and round them, so that nothing wraps.
    stride = width + 1
    fenced = WALL.join(row.ljust(width) for row in (WALL * width, *rows, WALL * stride))
    open_cells = dict.fromkeys(map(ord, set(fenced) - {WALL}), OUTSIDE if outside else FLOOR)
    cells = bytearray(fenced.translate(open_cells), "ascii")
    _lay_floor(cells, stride, cells_with(tiles.FACE_CHARACTERS, rows))
    plan = cells.decode()
    return [plan[y * stride : y * stride + width] for y in range(1, height + 1)]


def _lay_floor(cells: bytearray, stride: int, sources: Iterable[Cell]) -> None:
    """Fill from wall to wall at a time: a board may have 65,000 cells."""
    wall = ord(WALL)
    runs = re.compile(f"{OUTSIDE}+".encode()).finditer
    frontier = [(y + 1) * stride + x for x, y in sources]
    for index in frontier:
        if cells[index] == ord(OUTSIDE):
            start, end = cells.rfind(wall, 0, index) + 1, cells.find(wall, index)
            cells[start:end] = FLOOR.encode() * (end - start)
            for shift in -stride, stride:
                frontier += [run.start() for run in runs(cells, start + shift, end + shift)]
