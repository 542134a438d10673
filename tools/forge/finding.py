"""From a sketch to ranked levels: settle the room, find its starts, and keep what improves."""

from math import inf, log
from random import Random
from typing import NamedTuple

from frix_collection.core.work import finish
from frix_collection.faceblock.generator.pars import Pars, Positions, Start, merged
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.rules.replay import replay
from frix_collection.faceblock.rules.room import Room

from .judging import cells_of, load, matters, measure
from .measures import KINDS
from .search import shortest
from .sketch import Layout, Sketch
from .tricks import Trick

STARTS_PER_LAYOUT = 6
MOST_FIRST_TRIES = 300
LAYOUTS_PER_CLIMB = 60
"""A climb varies its best layout so many times. The next one starts afresh."""


class Order(NamedTuple):
    """The kind of level that is wanted."""

    boxes: int = 2
    load: float = 1.0
    moves: tuple[int, int] = (8, 30)
    """The least and the most that par may be."""
    tricks: tuple[Trick, ...] = ()


class Candidate(NamedTuple):
    merit: float
    level: Level
    layout: Layout


def forge(sketch: Sketch, order: Order, climbs: int, random: Random) -> list[Level]:
    """The level at which each climb ended, the best first."""
    found = {
        best.level.rows: best for _ in range(climbs) if (best := _climb(sketch, order, random))
    }
    return [
        level._replace(rows=sketch.trimmed(level.rows))
        for _, level, _ in sorted(found.values(), reverse=True)
    ]


def _climb(sketch: Sketch, order: Order, random: Random) -> Candidate | None:
    tries = (sketch.any_layout(random) for _ in range(MOST_FIRST_TRIES))
    best = next(filter(None, (_best(sketch, layout, order, random) for layout in tries)), None)
    if best is None:
        return None
    for _ in range(LAYOUTS_PER_CLIMB):
        best = _best(sketch, sketch.varied(best.layout, random), order, random, best.merit) or best
    return best


def _best(
    sketch: Sketch, layout: Layout, order: Order, random: Random, to_beat: float = -inf
) -> Candidate | None:
    """The best of a few of the layout's starts, if it has more merit than that."""
    rows = sketch.empty_room(layout)
    if rows is None:
        return None
    pars = Pars(Room(rows), order.boxes)
    starts = _starts(sketch, pars, order)
    levels = [
        Level(start.drawn_on(rows), solutions=(par,))
        for start in random.sample(starts, min(len(starts), STARTS_PER_LAYOUT))
        if (par := _par(pars, start)) and len(par) <= order.moves[1]
    ]
    for merit, level in sorted(((_merit(level, order), level) for level in levels), reverse=True):
        if merit > to_beat and _is_sound(level, layout):
            return Candidate(merit, level, layout)
    return None


def _par(pars: Pars, start: Start) -> str | None:
    """The backward search takes bricks for floor, so where they lie it only proposes starts."""
    position = Level(start.drawn_on(pars.room.rows)).start()
    if pars.room.bricks:
        return shortest(position)
    letters = "".join(step.direction.letter for step in pars.steps(start))
    return finish(replay(position, letters)).solution


def _merit(level: Level, order: Order) -> float:
    """A load near the one wanted, little floor to spare, little walking, and no box at rest."""
    start = level.start()
    moves, lines, _, floor_used = measure(start, level.solutions[0])
    resting = len(start.boxes & start.room.pads)
    return floor_used - abs(log(load(level) / order.load)) - moves / lines / 20 - resting / 10


def _starts(sketch: Sketch, pars: Pars, order: Order) -> list[Start]:
    """Those that are as sketched, whose par is in range, and that need every trick of the order."""
    fewest, most = order.moves
    finish(pars.search(most))
    as_drawn = pars.sets.all_of(pars.sets.holding(box) for box in sketch.boxes)
    wanted = {
        face: boxes & as_drawn
        for face, boxes in merged(pars.layers[fewest:]).items()
        if face in sketch.faces or not sketch.faces
    }
    for trick in order.tricks:
        if any(wanted.values()):
            without = _winnable_without(pars, trick, 2 * most)
            wanted = {face: boxes & ~without.get(face, 0) for face, boxes in wanted.items()}
    return list(pars.starts(wanted))


def _winnable_without(pars: Pars, trick: Trick, most_moves: int) -> Positions:
    search = pars.winnable(most_moves, lambda push: pars.sets.all & ~trick(pars, push))
    return merged(finish(search))


def _is_sound(level: Level, layout: Layout) -> bool:
    """Whether it can be played, and par depends on each kind of tile and each scattered one."""
    if level.problem:
        return False
    kinds = [cells_of(level, *kind) for kind in KINDS.values()]
    scattered = [[cell] for cell, _ in layout.tiles if any(cell in kind for kind in kinds)]
    return all(finish(matters(level, cells)) for cells in (*kinds, *scattered) if cells)
