"""Carves floors from a picture's hollow.

Left to itself, the search for a good level ends in the same few tidy rooms. So floor plans are
dealt into families, and each level must keep to one. Levels of two families never share a plan.
"""

from collections.abc import Collection, Container
from typing import NamedTuple

from frix_collection.core.grid import Cell
from frix_collection.core.work import Work

from .dice import Dice
from .measures import Shape, shape_of
from .pictures import Picture

Floor = tuple[Cell, ...]
"""Its cells, in order."""


FAMILIES = 41
PILLAR_PERCENT = 25
TRIES = 100


class Carver(NamedTuple):
    picture: Picture
    sizes: range
    family: int
    used_plans: Container[Shape]
    dice: Dice

    def new_floor(self) -> Work[Floor | None]:
        """Walls go in as mirrored pairs, mostly from the corners inwards, so that room is left."""
        dice, floor = self.dice, set(self.picture.hollow)
        size = dice.pick(self.sizes)
        for _ in self.picture.hollow:
            if len(floor) > size:
                cells = sorted(floor)
                tried = [dice.pick(cells) for _ in range(1 if dice.chance(PILLAR_PERCENT) else 5)]
                cell = min(tried, key=lambda cell: len(exits(cell, floor)))
                if _is_whole(smaller := floor - {cell, self.picture.twin(cell)}):
                    floor = smaller
                yield
        return (yield from self.near(floor))

    def near(self, floor: Collection[Cell], kept: Collection[Cell] = ()) -> Work[Floor | None]:
        """A floor of the family that differs in a few cells, none of them `kept`."""
        dice, hollow, cells = self.dice, self.picture.hollow, set(floor)
        edge = [cell for cell in hollow if cell not in kept and exits(cell, cells)]
        for tries in range(TRIES if edge else 0):
            changed = cells ^ {dice.pick(edge) for _ in range(1 + dice.below(2 + tries // 40))}
            is_wanted = len(changed) in self.sizes and family_of(changed) == self.family
            if is_wanted and _is_whole(changed) and shape_of(changed) not in self.used_plans:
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


def exits(cell: Cell, floor: Collection[Cell]) -> list[Cell]:
    x, y = cell
    return [near for near in ((x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)) if near in floor]


def _is_whole(floor: Collection[Cell]) -> bool:
    reached = [min(floor)]
    left = set(floor).difference(reached)
    for cell in reached:
        reached += (found := exits(cell, left))
        left.difference_update(found)
    return not left
