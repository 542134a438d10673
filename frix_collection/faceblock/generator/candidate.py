"""A start in a sketch, with its par: what is wrong with it, and how good it is."""

from collections import Counter
from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from frix_collection.core.grid import Cell

from .floors import Floor, exits, mirror_image
from .measures import Measures, Step, cells_visited, is_in_line, is_obvious, measures_of
from .pars import Start
from .sketch import Sketch

LEAST_FLOOR_USED = 0.75
ENOUGH_FLOOR_USED = 0.92
"""More earns nothing: a room with no cell to spare gives its solution away."""
LONGEST_FREE_WALK = 6
POINTS_FOR_A_FAULT = 40


class Candidate(NamedTuple):
    sketch: Sketch
    start: Start
    steps: list[Step]
    unused: list[Cell]
    """The floor that neither the face nor a box passes."""
    merit: int
    faults: int
    """A player is only given a candidate that has no faults."""

    @property
    def score(self) -> int:
        return self.merit - POINTS_FOR_A_FAULT * self.faults


def assess(sketch: Sketch, start: Start, steps: list[Step], efforts: range) -> Candidate:
    used = cells_visited(start.face, steps).union(sketch.pads)
    measures = measures_of(steps, floor_used=len(used) / len(sketch.floor))
    crossed = {cell for move in steps for cell in move.box_path}
    unused = [cell for cell in sketch.floor if cell not in used and cell not in crossed]
    idle_tiles = sum(
        cell not in (used if tile.is_gate or tile.arrow else crossed)
        for cell, tile in sketch.laid.items()
    )
    miss = max(efforts.start - measures.effort, measures.effort - efforts[-1], 0)
    has_idle_box = not crossed.issuperset(start.boxes)
    has_idle_dead_end = any(len(exits(cell, sketch.floor)) == 1 for cell in unused)
    is_too_roomy = measures.floor_used < LEAST_FLOOR_USED
    faults = idle_tiles + (miss > 0) + has_idle_box + has_idle_dead_end + is_too_roomy
    # A near miss scores better than a wide one, which leads the search towards the band.
    points_off = 150 * miss // max(measures.effort, efforts.start)
    points_off += 6 * sum(cell not in crossed for cell, tile in sketch.laid.items() if tile.arrow)
    merit = _merit(sketch, start, steps, measures) - points_off
    return Candidate(sketch, start, steps, unused, merit, faults)


def _merit(sketch: Sketch, start: Start, steps: list[Step], measures: Measures) -> int:
    """A well-used floor, little walking, an orderly look and longer lanes of tiles all count."""
    floor, pads = sketch.floor, sketch.pads
    walks = [
        len(list(run)) for pushed, run in groupby(bool(s.box_path) for s in steps) if not pushed
    ]
    return (
        int(150 * min(measures.floor_used, ENOUGH_FLOOR_USED))
        + 60 * measures.box_lines // measures.moves
        - 2 * sum(max(walk - LONGEST_FREE_WALK, 0) for walk in walks)
        - _passage_cells(floor)
        + 6 * _has_surprise(start, steps, pads)
        - 8 * sum(box in pads for box in start.boxes)
        + 6 * bool(exits(start.face, start.boxes))
        - 3 * (start.face in pads)
        + 9 * _is_orderly(pads, floor)
        + 8 * _is_orderly(start.boxes, floor)
        - _unmirrored(floor, floor)
        - _corners(floor)
        - 3 * (len(exits(start.face, floor)) == 1)
        + 7 * sum(len(group) for group in sketch.groups[1:])
        + 6 * sum(_is_doorway(cell, floor) for cell, tile in sketch.laid.items() if tile.is_gate)
    )


def _corners(floor: Floor) -> int:
    """Of the floor's outline. Each stray notch or pillar adds four."""
    points = Counter((x + i, y + j) for x, y in floor for i in (0, 1) for j in (0, 1))
    return sum(cells % 2 for cells in points.values())


def _is_doorway(cell: Cell, floor: Floor) -> bool:
    beside = exits(cell, floor)
    return len(beside) == 2 and is_in_line(beside)


def _passage_cells(floor: Collection[Cell]) -> int:
    """Those in no square of four floor cells. Passages leave little to decide."""
    cells = set(floor)
    squares = ({(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)} for x, y in floor)
    return len(cells.difference(*(square for square in squares if square <= cells)))


def _has_surprise(start: Start, steps: list[Step], pads: Collection[Cell]) -> bool:
    """Whether any push is not an obvious one."""
    empty = set(pads).difference(start.boxes)
    for path in (move.box_path for move in steps if move.box_path):
        if not is_obvious(path[0], path[-1], empty):
            return True
        empty ^= {path[0], path[-1]}.intersection(pads)
    return False


def _unmirrored(cells: Collection[Cell], floor: Floor) -> int:
    return sum(mirror_image(cell, floor) not in cells for cell in cells)


def _is_orderly(cells: Collection[Cell], floor: Floor) -> bool:
    return is_in_line(cells) or not _unmirrored(cells, floor)
