"""What a level and its solution measure."""

from itertools import accumulate, pairwise, permutations
from typing import NamedTuple

from frix_collection.core.grid import BY_LETTER, Cell, step
from frix_collection.core.work import finish
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.rules.moves import Move, Position
from frix_collection.faceblock.rules.replay import each_move
from frix_collection.faceblock.rules.room import Room
from frix_collection.faceblock.rules.tiles import FLOOR, ONE_WAY, PAGE_FLIP, Tile
from frix_collection.faceblock.solver.lone_box import LoneBox

from .search import shortest


class Measures(NamedTuple):
    moves: int
    box_lines: int
    box_changes: int
    detour: int
    floor_used: float


def measure(start: Position, solution: str) -> Measures:
    room, made = start.room, pushes(start, solution)
    same_box = [
        (one, other) for one, other in pairwise(made) if one.box_path[-1] == other.box_path[0]
    ]
    straight_on = sum(one.direction is other.direction for one, other in same_box)
    walked = accumulate(
        (BY_LETTER[letter] for letter in solution.lower()), step, initial=start.face
    )
    return Measures(
        moves=len(solution),
        box_lines=len(made) - straight_on,
        box_changes=len(made) - len(same_box),
        detour=len(made) - _best_pairing(start),
        floor_used=len(room.inside & {*walked, *room.pads}) / len(room.inside),
    )


def pushes(position: Position, solution: str) -> list[Move]:
    made = list(each_move(position, solution))
    if len(made) < len(solution):
        raise ValueError(f"the solution {solution} has a move that is refused")
    return [move for move in made if move.box_path]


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


def floor_plan(room: Room) -> tuple[Cell, ...]:
    """The floor's shape, the same however it is moved, turned or mirrored."""
    views = []
    for across, down in (1, 1), (1, -1), (-1, 1), (-1, -1):
        cells = [(x * across, y * down) for x, y in room.inside]
        left, top = map(min, zip(*cells, strict=True))
        views.append(sorted((x - left, y - top) for x, y in cells))
        views.append(sorted((y - top, x - left) for x, y in cells))
    return tuple(min(views))
