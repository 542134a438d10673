"""From a drawn room to ranked levels: lay pads and arrows, search backwards, add the tiles."""

from collections.abc import Iterator, Set
from random import Random
from typing import NamedTuple

from frix_collection.core.grid import Cell
from frix_collection.faceblock.generator.measures import measure, pushes
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.rules.room import Room, cells_with, with_characters
from frix_collection.faceblock.rules.tiles import (
    EXTRA_LIFE,
    FLOOR,
    ONE_WAY,
    PAD,
    PAD_CHARACTERS,
    PAGE_FLIP,
    TILES,
    TIME_PAD,
)

from .measures import arrows_matter, detour
from .search import Start, shortest, starts

Rows = tuple[str, ...]

OPEN, OPTIONAL_WALL = "-", "?"
WALL_CHANCE = 0.3
STARTS_PER_LAYOUT = 8
LONGEST_WAY_ROUND = 24
"""The most moves over par that avoiding a flip, or fetching a life, may cost."""
CHEAPEST_LIFE = 6


class Order(NamedTuple):
    """The kind of level that is wanted."""

    boxes: int = 3
    moves: tuple[int, int] = (25, 45)
    """The least and the most that par may be."""
    arrows: int = 0
    flip: bool = False
    life: bool = False
    time_pads: bool = False


def forge(drawing: Rows, order: Order, layouts: int, random: Random) -> list[Level]:
    """The best level of each of so many random layouts, most interesting first."""
    if strays := set("".join(drawing)) - {OPEN, OPTIONAL_WALL, *(tile.character for tile in TILES)}:
        raise ValueError(f"a room cannot hold {min(strays)!r}")
    rooms = sorted({_lay_out(drawing, order, random) for _ in range(layouts)})
    found = (next(_levels(rows, order), None) for rows in rooms)
    return sorted(filter(None, found), key=interest, reverse=True)


def interest(level: Level) -> float:
    """Turning from box to box, pushing the wrong way first and using the whole room all count."""
    start = level.start()
    measures = measure(start, level.solutions[0])
    return (
        measures.box_changes
        + min(detour(start, level.solutions[0]), 8) / 2
        + 30 * measures.floor_used
        + 5 * _is_symmetric(start.room.pads, start.room)
        + 3 * _is_symmetric(start.boxes, start.room)
        - 2 * len(start.boxes & start.room.pads)
    )


def _is_symmetric(cells: Set[Cell], room: Room) -> bool:
    columns = [x for x, _ in room.inside]
    return cells == {(min(columns) + max(columns) - x, y) for x, y in cells}


def _lay_out(drawing: Rows, order: Order, random: Random) -> Rows:
    """Settle the optional walls in mirrored pairs, then scatter pads, arrows and the face."""
    floor = sorted(cells_with(OPEN + OPTIONAL_WALL, drawing))
    pads = order.boxes - len(list(cells_with(PAD_CHARACTERS, drawing)))
    arrows = random.choices([tile.character for tile in ONE_WAY.values()], k=order.arrows)
    scattered = ["@", *PAD.character * pads, *arrows]
    if pads < 0:
        raise ValueError("the room has more pads than boxes")
    if len(list(cells_with(OPEN, drawing))) < len(scattered):
        raise ValueError(f"the room has too little floor: draw it with '{OPEN}'")
    laid = dict.fromkeys(floor, " ")
    for x, y in cells_with(OPTIONAL_WALL, drawing):
        twin = floor[0][0] + floor[-1][0] - x, y
        pair = {(x, y), twin}.intersection(cells_with(OPTIONAL_WALL, drawing))
        laid |= dict.fromkeys(pair, "#" if random.random() < WALL_CHANCE else " ")
    free = [cell for cell in floor if laid[cell] == " "]
    return with_characters(
        drawing, laid | dict(zip(random.sample(free, len(scattered)), scattered, strict=True))
    )


def _levels(rows: Rows, order: Order) -> Iterator[Level]:
    room = Room(rows)
    if any(x in (0, room.width - 1) or y in (0, room.height - 1) for x, y in room.inside):
        raise ValueError("the room's wall has a gap")
    if not room.pads <= room.inside:
        return
    # Faceblock's own tiles start empty.
    special = {cell for cell in room.inside if room.tile(cell) not in (FLOOR, PAD)}
    candidates = [
        start
        for start in starts(room, *order.moves)
        if special.isdisjoint({start.face, *start.boxes})
    ]
    candidates.sort(key=_bursts_of_pushing, reverse=True)
    levels = [_level(room, start) for start in candidates[:STARTS_PER_LAYOUT]]
    for level in sorted(levels, key=interest, reverse=True):
        finished = _with_tiles(level, order)
        if finished and (not order.arrows or arrows_matter(finished)):
            yield finished


def _bursts_of_pushing(start: Start) -> int:
    """A guess at the box lines, cheap enough to make for every start."""
    return len(start.solution.translate(str.maketrans("lurd", "    ")).split())


def _level(room: Room, start: Start) -> Level:
    pieces = dict.fromkeys(cells_with("@", room.rows), " ")
    pieces |= {box: "*" if box in room.pads else "$" for box in start.boxes}
    pieces[start.face] = "+" if start.face in room.pads else "@"
    rows = tuple(row.rstrip() for row in with_characters(room.rows, pieces))
    return Level(rows, solutions=(start.solution,))


def _with_tiles(level: Level, order: Order) -> Level | None:
    if order.time_pads:
        empty_pads = cells_with(PAD.character, level.rows)
        level = level._replace(
            rows=with_characters(level.rows, dict.fromkeys(empty_pads, TIME_PAD.character))
        )
    flipped = with_flip(level) if order.flip else level
    return with_life(flipped) if flipped and order.life else flipped


def _bare_floor(level: Level) -> list[Cell]:
    return sorted(level.start().room.inside.intersection(cells_with(" ", level.rows)))


def with_flip(level: Level) -> Level | None:
    """Put a flip where it is a choice: on the short way, and as dear as can be to go round."""
    start, par = level.start(), level.solutions[0]
    crossed = {push.box_path[-1] for push in pushes(start, par)}
    ways_round = [
        (len(way), cell)
        for cell in crossed.intersection(_bare_floor(level))
        if (way := shortest(start, len(par) + LONGEST_WAY_ROUND, closed={cell}))
        and len(way) > len(par)
    ]
    if not ways_round:
        return None
    return level._replace(
        rows=with_characters(level.rows, {max(ways_round)[1]: PAGE_FLIP.character})
    )


def with_life(level: Level) -> Level | None:
    """Put a life where it tempts: off every short way, but as near to one as that allows."""
    start, par = level.start(), level.solutions[0]
    errands = [
        (len(way), way, cell)
        for cell in _bare_floor(level)
        if (way := shortest(start, len(par) + LONGEST_WAY_ROUND, through=cell))
        and len(way) >= len(par) + CHEAPEST_LIFE
    ]
    if not errands:
        return None
    _, way, cell = min(errands)
    return level._replace(
        rows=with_characters(level.rows, {cell: EXTRA_LIFE.character}), solutions=(par, way)
    )
