"""A room in the making: floor carved from a picture's hollow, with pads and tiles laid on it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from frix_collection.core.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, step
from frix_collection.faceblock.rules import tiles
from frix_collection.faceblock.rules.room import Room, with_characters

from .dice import Dice
from .difficulty import Feature, Recipe
from .floors import Floor, dead_ends, exits, mirror_image
from .pictures import HOLLOW, Picture

Laid = dict[Cell, tiles.Tile]

LANES_TRIED, LONGEST_LANE = 12, 4
_DIRECTIONS = (UP, DOWN, LEFT, RIGHT)


class Sketch(NamedTuple):
    picture: Picture
    recipe: Recipe
    floor: Floor
    groups: tuple[Laid, ...]
    """The pads, and then the tiles of each feature."""

    @property
    def pads(self) -> Laid:
        return self.groups[0]

    @property
    def laid(self) -> Laid:
        return {cell: tile for group in self.groups for cell, tile in group.items()}

    def room(self) -> Room:
        """Without the picture."""
        right, bottom = map(max, zip(*self.floor, strict=True))
        return Room(self._drawn_on([tiles.WALL.character * (right + 2)] * (bottom + 2)))

    def rows(self) -> tuple[str, ...]:
        solid = [row.replace(HOLLOW, tiles.WALL.character) for row in self.picture.rows]
        return self._drawn_on(solid)

    def _drawn_on(self, rows: Sequence[str]) -> tuple[str, ...]:
        laid = dict.fromkeys(self.floor, tiles.FLOOR) | self.laid
        return with_characters(rows, {cell: tile.character for cell, tile in laid.items()})

    def without(self, cell: Cell) -> "Sketch":
        """With plain floor in place of one tile."""
        groups = ({at: tile for at, tile in group.items() if at != cell} for group in self.groups)
        return self._replace(groups=tuple(groups))


def new_sketch(picture: Picture, recipe: Recipe, floor: Floor, dice: Dice) -> Sketch | None:
    """None if the pads and tiles found no place."""
    sketch: Sketch | None = Sketch(picture, recipe, floor, ({},) * (len(recipe.features) + 1))
    for group in range(len(recipe.features) + 1):
        sketch = sketch and _laid_afresh(sketch, group, dice)
    return sketch


def varied(sketch: Sketch, dice: Dice) -> Sketch | None:
    """With a pad or a tile moved. None if the change that was tried does not fit."""
    if dice.chance(60):
        return _laid_afresh(sketch, dice.below(len(sketch.groups)), dice)
    pads = sorted(sketch.pads)
    moved = step(pads.pop(dice.below(len(pads))), dice.pick(_DIRECTIONS))
    if moved in sketch.laid or not _ways_in(moved, sketch.floor):
        return None
    return sketch._replace(groups=(dict.fromkeys([*pads, moved], tiles.PAD), *sketch.groups[1:]))


def _ways_in(cell: Cell, floor: Collection[Cell]) -> list[Direction]:
    """The directions in which a box could be pushed onto the cell."""
    x, y = cell
    return [
        way
        for way in _DIRECTIONS
        if all((x - back * way.dx, y - back * way.dy) in floor for back in range(3))
    ]


def _laid_afresh(sketch: Sketch, group: int, dice: Dice) -> Sketch | None:
    groups, floor = list(sketch.groups), set(sketch.floor)
    groups[group] = {}
    taken = sketch._replace(groups=tuple(groups)).laid
    free = [cell for cell in dice.shuffled(sketch.floor) if cell not in taken]
    if group:
        laid = _feature(sketch.recipe.features[group - 1], free, floor, dice)
    else:
        laid = _pads(sketch, [cell for cell in free if _ways_in(cell, floor)], dice)
    if laid is None:
        return None
    groups[group] = laid
    return sketch._replace(groups=tuple(groups))


def _pads(sketch: Sketch, free: list[Cell], dice: Dice) -> Laid | None:
    """Mirrored, side by side or scattered. A dead end gets the first, which gives it a use."""
    ends = dead_ends(sketch.floor)
    free = sorted(free, key=lambda cell: cell not in ends)
    if len(free) < sketch.recipe.pads:
        return None
    pads, is_mirrored, is_huddled = free[:1], dice.chance(50), dice.chance(70)
    while len(pads) < sketch.recipe.pads:
        mirrored = [mirror_image(pad, sketch.floor) for pad in pads if is_mirrored]
        beside = [cell for cell in free if is_huddled and exits(cell, pads)]
        pads.append(next(c for c in (*mirrored, *beside, *free) if c in free and c not in pads))
    return dict.fromkeys(pads, tiles.PAD)


def _feature(feature: Feature, free: list[Cell], floor: set[Cell], dice: Dice) -> Laid | None:
    crossings = [
        (cell, way)
        for cell in free
        for way in _DIRECTIONS
        if step(cell, way) in floor and step(cell, way.opposite) in floor
    ]
    if not crossings:
        return None
    doorways = [(cell, way) for cell, way in crossings if len(exits(cell, floor)) == 2]
    is_door = feature in (Feature.PIT, Feature.GATE) and doorways and dice.chance(70)
    cell, way = dice.pick(doorways if is_door else crossings)
    if feature is Feature.ARROW:
        # Where boxes have the most ways to go, an arrow has the most to forbid.
        tried = (dice.pick(crossings) for _ in range(4))
        cell, way = max(
            tried,
            key=lambda crossing: len(_ways_in(crossing[0], floor)) + len(exits(crossing[0], floor)),
        )
        abreast = cell[0] + way.dy, cell[1] + way.dx
        row = (cell, abreast) if abreast in free and dice.chance(50) else (cell,)
        return dict.fromkeys(row, tiles.ONE_WAY[way])
    if feature is Feature.PIT:
        return {cell: tiles.PIT}
    if feature is Feature.GATE:
        switches = (other for other in free if other != cell and _ways_in(other, floor))
        switch = next(switches, None)
        return switch and {cell: tiles.GATE, switch: tiles.SWITCH}
    return _lane_of_ice(crossings, dice)


def _lane_of_ice(crossings: list[tuple[Cell, Direction]], dice: Dice) -> Laid | None:
    """Two to four cells, along which a box can be pushed."""
    lanes = []
    for cell, way in crossings[:LANES_TRIED]:
        lane = [cell]
        while len(lane) < LONGEST_LANE and (step(lane[-1], way), way) in crossings:
            lane.append(step(lane[-1], way))
        lanes += [lane[:length] for length in range(2, len(lane) + 1)]
    return dict.fromkeys(dice.pick(lanes), tiles.ICE) if lanes else None
