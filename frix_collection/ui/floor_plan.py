"""Which of a board's cells are wall, which are floor, and which lie outside the room."""

import re
from collections.abc import Iterable, Sequence

from ..rules import tiles
from ..rules.faceblock import cells_with
from ..rules.grid import Cell

WALL, FLOOR, OUTSIDE = tiles.WALL.character, "_", "~"


def floor_plan(rows: Sequence[str], outside: bool = True) -> list[str]:
    """Rows of WALL, FLOOR and OUTSIDE: what is open to the board's edge, but not to the face."""
    width, height = max(map(len, rows), default=0), len(rows)
    # One line of cells, with walls between the rows and round them, so that nothing wraps.
    stride = width + 1
    fenced = WALL.join(row.ljust(width) for row in (WALL * width, *rows, WALL * stride))
    cells = bytearray(
        fenced.translate(dict.fromkeys(map(ord, set(fenced) - {WALL}), FLOOR)), "ascii"
    )
    if outside:
        edge = [(x, y) for x in range(width) for y in (0, height - 1)]
        edge += [(x, y) for x in (0, width - 1) for y in range(height)]
        _flood(cells, stride, edge, FLOOR, OUTSIDE)
        _flood(cells, stride, cells_with(tiles.FACE_CHARACTERS, rows), OUTSIDE, FLOOR)
    plan = cells.decode()
    return [plan[y * stride : y * stride + width] for y in range(1, height + 1)]


def _flood(cells: bytearray, stride: int, sources: Iterable[Cell], old: str, new: str) -> None:
    """Fill from wall to wall at a time: a board may have 65,000 cells."""
    wall = ord(WALL)
    runs = re.compile(f"{old}+".encode()).finditer
    frontier = [(y + 1) * stride + x for x, y in sources]
    for index in frontier:
        if cells[index] == ord(old):
            start, end = cells.rfind(wall, 0, index) + 1, cells.find(wall, index)
            cells[start:end] = new.encode() * (end - start)
            for shift in -stride, stride:
                frontier += [run.start() for run in runs(cells, start + shift, end + shift)]
