"""Where a room ends. Sets of cells are bits of an integer, so that a huge board floods quickly."""

from collections.abc import Iterable
from functools import lru_cache

from frix_collection.core.grid import Cell
from frix_collection.faceblock.rules.room import cells_with
from frix_collection.faceblock.rules.tiles import FACE_CHARACTERS, TILE_UNDER, WALL

# Stands between the rows and belongs to no set, so that nothing wraps.
_GAP = "|"


@lru_cache(maxsize=4)
def outside(rows: tuple[str, ...]) -> frozenset[Cell]:
    """The void round the room: what is open to the board's edge, but not to the face."""
    plan = _Plan(rows)
    return plan.cells(plan.void)


def spare_walls(rows: tuple[str, ...]) -> frozenset[Cell]:
    """Walls that touch no floor, and that would become void if they were taken away."""
    plan = _Plan(rows)
    near = plan.floor & ~plan.void
    for step in 1, plan.stride:
        near |= near << step | near >> step
    spare = plan.bits(WALL.character) & ~near
    return plan.cells(spare & plan.flood(plan.edge, spare | plan.void))


class _Plan:
    def __init__(self, rows: tuple[str, ...]) -> None:
        width = max(map(len, rows))
        self.stride = width + 1
        self._text = _GAP.join(row.ljust(width) for row in rows)
        end, sides = "1" * width, "1".ljust(width - 1, "0") + "1"
        self.edge = int("0".join([end, *[sides[:width]] * (len(rows) - 2), end]), 2)
        self.floor = self.bits(TILE_UNDER.keys() - {WALL.character})
        open_to_edge = self.flood(self.edge, self.floor)
        self.void = open_to_edge & ~self.flood(self.bits(FACE_CHARACTERS), open_to_edge)

    def bits(self, characters: Iterable[str]) -> int:
        digits = dict.fromkeys([*TILE_UNDER, _GAP], "0") | dict.fromkeys(characters, "1")
        return int(self._text.translate(str.maketrans(digits)), 2)

    def cells(self, bits: int) -> frozenset[Cell]:
        marks = f"{bits:0{len(self._text)}b}"
        starts = range(0, len(marks), self.stride)
        return frozenset(cells_with("1", [marks[n : n + self.stride] for n in starts]))

    def flood(self, sources: int, within: int) -> int:
        grown, reached = sources & within, 0
        while grown != reached:
            reached = grown
            grown |= within & (
                grown << 1 | grown >> 1 | grown << self.stride | grown >> self.stride
            )
        return reached
