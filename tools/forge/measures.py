"""The measures that only the forge needs."""

from itertools import permutations

from frix_collection.core.work import finish
from frix_collection.faceblock.generator.measures import pushes
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.rules.moves import Position
from frix_collection.faceblock.rules.tiles import FLOOR, ONE_WAY, PAGE_FLIP, Tile
from frix_collection.faceblock.solver.lone_box import LoneBox

from .search import shortest


def detour(start: Position, solution: str) -> int:
    """The pushes that would be saved if boxes could pass through each other."""
    return len(pushes(start, solution)) - _best_pairing(start)


def _best_pairing(start: Position) -> int:
    """The fewest pushes if boxes never blocked each other. Walls and arrows still do."""
    lone_box = finish(LoneBox.in_room(start.room))
    tables = [finish(lone_box.pushes_to([pad])) for pad in start.room.pads]
    choices = permutations(start.boxes, len(tables))
    pairings = (list(zip(boxes, tables, strict=True)) for boxes in choices)
    return min(
        sum(table[box] for box, table in pairing)
        for pairing in pairings
        if all(box in table for box, table in pairing)
    )


def tiles_landed_on(start: Position, solution: str) -> set[Tile]:
    return {push.landed_on for push in pushes(start, solution) if push.landed_on}


def has(level: Level, *tiles: Tile) -> bool:
    return any(tile.character in row for row in level.rows for tile in tiles)


def arrows_matter(level: Level) -> bool:
    """Whether plain floor in place of the one-way tiles would allow a solution under par."""
    plain = {ord(tile.character): FLOOR.character for tile in ONE_WAY.values()}
    without = Level(tuple(row.translate(plain) for row in level.rows))
    under_par = len(level.solutions[0]) - 1
    return has(level, *ONE_WAY.values()) and shortest(without.start(), under_par) is not None


def par_flips(level: Level) -> bool:
    return PAGE_FLIP in tiles_landed_on(level.start(), level.solutions[0])
