"""Whatever is walled off from the face is decoration: it is drawn, and need not be solved."""

import re
from collections.abc import Sequence

from .tiles import FACE_CHARACTERS, WALL

_WALL = WALL.character
_FACES = re.compile(f"[{re.escape(FACE_CHARACTERS)}]").finditer
_STRETCHES = re.compile(f"[^{_WALL}]+").finditer


def without_decoration(rows: Sequence[str]) -> tuple[str, ...]:
    """The rows, padded, with wall wherever no face can reach. With no face, nothing is lost."""
    width = max(map(len, rows), default=0)
    stride = width + 1
    # One line of cells, with walls between the rows and round them, so that nothing wraps.
    line = _WALL.join(row.ljust(width) for row in (_WALL * width, *rows, _WALL * stride))
    frontier = [face.start() for face in _FACES(line)]
    if not frontier:
        return tuple(row.ljust(width) for row in rows)
    # From wall to wall at a time, since a board may have 65,000 cells.
    kept = [_WALL] * len(line)
    for index in frontier:
        if kept[index] == _WALL:
            start, end = line.rfind(_WALL, 0, index) + 1, line.find(_WALL, index)
            kept[start:end] = line[start:end]
            for shift in -stride, stride:
                frontier += [run.start() for run in _STRETCHES(line, start + shift, end + shift)]
    text = "".join(kept)
    return tuple(text[y * stride : y * stride + width] for y in range(1, len(rows) + 1))
