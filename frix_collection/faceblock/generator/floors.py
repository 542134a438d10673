"""Carves floors from a picture's hollow.

Left to itself, the search for a good level ends in the same few tidy rooms. So floor plans are
dealt into families, and each level must keep to one. Levels of two families never share a plan.
"""

from collections.abc import Collection, Container, Sequence
from typing import NamedTuple

from frix_collection.core.grid import Cell
from frix_collection.core.work import Work

from .dice import Dice
from .measures import Shape, shape_of
from .pictures import Picture

Floor = tuple[Cell, ...]
"""Its cells, in order."""


FAMILIES = 67
BLOCK_HEIGHTS = (3, 3, 4, 4, 4, 5, 5, 6)
PILLAR_PERCENT = 25
NEW_DEAD_ENDS = (0, 1, 1, 2)
TRIES = 200


class Carver(NamedTuple):
    picture: Picture
    sizes: range
    family: int
    used_plans: Container[Shape]
    dice: Dice

    def new_floor(self) -> Work[Floor | None]:
        """Walls go in as mirrored pairs, mostly from the corners inwards, so that room is left."""
        dice, size = self.dice, self.dice.pick(self.sizes)
        floor = self._block(size + 2 + dice.below(size // 2))
        for _ in range(size):
            if len(floor) > size:
                cells = sorted(floor)
                tried = [dice.pick(cells) for _ in range(1 if dice.chance(PILLAR_PERCENT) else 5)]
                cell = min(tried, key=lambda cell: len(exits(cell, floor)))
                if _is_whole(smaller := floor - {cell, mirror_image(cell, cells)}):
                    floor = smaller
                yield
        return (yield from self.near(floor))

    def _block(self, cells: int) -> set[Cell]:
        """About that many from the middle of the hollow, as nearly a rectangle as it allows."""
        hollow, rows = self.picture.hollow, self.dice.pick(BLOCK_HEIGHTS)
        top, bottom = min(y for _, y in hollow), max(y for _, y in hollow)
        top += self.dice.below(max(bottom - top + 2 - rows, 1))
        # Twice the middle column, which may lie between two.
        middle = hollow[0][0] + hollow[-1][0] + self.dice.below(2)

        def distance(cell: Cell) -> tuple[int, int, int]:
            x, y = cell
            return max(top - y, y + 1 - top - rows, 0), abs(2 * x - middle), y

        return set(sorted(hollow, key=distance)[:cells])

    def near(self, floor: Collection[Cell], kept: Collection[Cell] = ()) -> Work[Floor | None]:
        """A floor of the family that differs in a few cells, none of them `kept`."""
        dice, cells = self.dice, set(floor)
        most_dead_ends = dice.pick(NEW_DEAD_ENDS[: 2 if kept else None])
        least_exits = 1 if most_dead_ends else 2
        edge = [
            cell
            for cell in self.picture.hollow
            if cell not in kept and (cell in cells or len(exits(cell, cells)) >= least_exits)
        ]
        for tries in range(TRIES if edge else 0):
            changed = cells ^ {dice.pick(edge) for _ in range(1 + dice.below(2 + tries // 25))}
            if len(changed) in self.sizes and family_of(changed) == self.family:
                is_tidy = len(dead_ends(changed).difference(kept)) <= most_dead_ends
                if is_tidy and _is_whole(changed) and shape_of(changed) not in self.used_plans:
                    return tuple(sorted(changed))
            yield
        return None


def family_of(floor: Collection[Cell]) -> int:
    """From how widely the cells are spread, which no move, turn or mirroring changes."""
    spread = sum(
        len(floor) * sum([n * n for n in axis]) - sum(axis) ** 2
        for axis in zip(*floor, strict=True)
    )
    return int(spread % FAMILIES)


def mirror_image(cell: Cell, floor: Sequence[Cell]) -> Cell:
    """The cell's mirror image, left to right, in a floor whose cells are in order."""
    return floor[0][0] + floor[-1][0] - cell[0], cell[1]


def exits(cell: Cell, floor: Collection[Cell]) -> list[Cell]:
    x, y = cell
    return [near for near in ((x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)) if near in floor]


def dead_ends(floor: Collection[Cell]) -> set[Cell]:
    return {cell for cell in floor if len(exits(cell, floor)) == 1}


def _is_whole(floor: Collection[Cell]) -> bool:
    reached = [min(floor)]
    left = set(floor).difference(reached)
    for cell in reached:
        reached += (found := exits(cell, left))
        left.difference_update(found)
    return not left
