"""What a level and its solution measure."""

from collections.abc import Iterator
from itertools import accumulate, pairwise, permutations
from typing import NamedTuple

from frix_collection.rules.faceblock import Position, Room, move
from frix_collection.rules.grid import BY_LETTER, Cell, Direction, step
from frix_collection.rules.level import Level
from frix_collection.rules.tiles import FLOOR, ONE_WAY, PAGE_FLIP, Tile

from .search import pushes_to, shortest


class Push(NamedTuple):
    box: Cell
    direction: Direction

    @property
    def landing(self) -> Cell:
        return step(self.box, self.direction)


class Measures(NamedTuple):
    moves: int
    box_lines: int
    box_changes: int
    detour: int
    floor_used: float


def measure(start: Position, solution: str) -> Measures:
    room, made = start.room, list(pushes(start, solution))
    same_box = [(one, other) for one, other in pairwise(made) if one.landing == other.box]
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


def pushes(position: Position, solution: str) -> Iterator[Push]:
    for letter in solution.lower():
        after = move(position, BY_LETTER[letter])
        if after is None:
            raise ValueError(f"the solution {solution} has a move that is refused")
        if after.pushes > position.pushes:
            yield Push(after.face, BY_LETTER[letter])
        position = after


def _best_pairing(start: Position) -> int:
    """The fewest pushes if boxes never blocked each other. Walls and arrows still do."""
    tables = [pushes_to(start.room, pad) for pad in start.room.pads]
    pairings = (list(zip(boxes, tables, strict=True)) for boxes in permutations(start.boxes))
    return min(
        sum(table[box] for box, table in pairing)
        for pairing in pairings
        if all(box in table for box, table in pairing)
    )


def tiles_landed_on(start: Position, solution: str) -> set[Tile]:
    return {start.room.tile(push.landing) for push in pushes(start, solution)}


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
