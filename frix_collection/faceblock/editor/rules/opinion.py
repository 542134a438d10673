"""A second opinion on a level: what it could do without, and what makes it impossible."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from frix_collection.core.grid import Cell, Direction, step
from frix_collection.core.work import Work
from frix_collection.faceblock.generator.measures import cells_visited, is_obvious_push, obvious_way
from frix_collection.faceblock.rules.moves import Move, Position, start
from frix_collection.faceblock.rules.replay import each_move
from frix_collection.faceblock.rules.room import Room, with_characters
from frix_collection.faceblock.rules.tiles import FLOOR
from frix_collection.faceblock.solver import Verdict, dead_cells, plain, stuck_boxes
from frix_collection.faceblock.solver.estimates import LoneBox
from frix_collection.faceblock.solver.searching import search

MEMORY_BYTES = 20_000_000
"""For each of the many searches. One that needs more proves nothing, and nothing is claimed."""
MOST_CELLS_TO_PUSH_THROUGH = 150


def moves_of(position: Position, solution: str) -> Work[list[Move]]:
    made = []
    for move in each_move(position, solution):
        made.append(move)
        yield
    return made


class Review:
    """What is known so far. `work` finds out more, and may be dropped at any point."""

    def __init__(self, position: Position, solution: str, is_par: bool) -> None:
        self._start, self._solution, self._is_par = position, solution, is_par
        self.spare_floor: list[Cell] = []
        """All of it could be wall, and the solution would still win."""
        self.spare_tiles: list[Cell] = []
        """All of them could be plain floor, and par would be the same."""
        self.has_tried_every_tile = False
        self.obvious: Verdict | None = None
        """How a player fares whose every push takes a box nearer to an empty pad."""
        self.pushes: list[Move] = []
        """Those of the obvious way if it wins, or the solution's up to its first surprise."""

    def work(self) -> Work[None]:
        made = yield from moves_of(self._start, self._solution)
        self.spare_floor = yield from _spare_floor(self._start, made)
        yield from self._try_the_obvious([move for move in made if move.box_path])
        yield from self._try_without_each_tile(made)

    def _try_the_obvious(self, pushes: list[Move]) -> Work[None]:
        for count, push in enumerate(pushes, 1):
            if not is_obvious_push(push):
                verdict, moves = yield from obvious_way(self._start, MEMORY_BYTES)
                made = yield from moves_of(self._start, moves or "")
                self.pushes = [move for move in made if move.box_path] or pushes[:count]
                self.obvious = verdict
                return
            yield
        self.obvious, self.pushes = Verdict.SOLVED, pushes

    def _try_without_each_tile(self, made: Sequence[Move]) -> Work[None]:
        room, is_whole = self._start.room, True
        landings = {move.box_path[-1] for move in made if move.box_path}
        for cell in sorted(room.inside):
            tile = room.tile(cell)
            # A page flip and an extra life never change par, so they are judged by their use.
            if tile.flips_board:
                is_spare: bool | None = cell not in landings
            elif tile.gives_life:
                is_spare = len(self._start.boxes) == len(room.pads) and cell in dead_cells(room)
            elif tile is FLOOR or tile.needs_box:
                is_spare = False
            else:
                is_spare = (yield from self._keeps_par_without(cell)) if self._is_par else None
            if is_spare:
                self.spare_tiles.append(cell)
            is_whole &= is_spare is not None
            yield
        self.has_tried_every_tile = is_whole

    def _keeps_par_without(self, cell: Cell) -> Work[bool | None]:
        """Those already found go too, so that of two tiles that do one job, one stays."""
        gone = dict.fromkeys([*self.spare_tiles, cell], FLOOR.character)
        bare = start(with_characters(self._start.room.rows, gone))
        # Only the plain search copes with a spare box that has lost its pit or its switch.
        solve = plain.search if len(bare.boxes) > len(bare.room.pads) else search
        verdict, par = yield from solve(bare, optimal=True, memory=MEMORY_BYTES)
        return None if verdict is Verdict.GAVE_UP else len(par or "") == len(self._solution)


def _spare_floor(position: Position, made: Sequence[Move]) -> Work[list[Cell]]:
    room, spare = position.room, []
    used = cells_visited(position.face, made).union(position.boxes, *(m.box_path for m in made))
    for cell in sorted(room.inside - used):
        # A wall beside ice would stop a box, and so might make a shorter way.
        is_beside_ice = any(room.tile(step(cell, way)).carries for way in Direction)
        if room.tile(cell) is FLOOR and not is_beside_ice:
            spare.append(cell)
        yield
    return spare


class Blame(NamedTuple):
    """Boxes that cannot all reach pads, or else pads that cannot all be given boxes."""

    boxes: frozenset[Cell] = frozenset()
    pads: frozenset[Cell] = frozenset()


def blame(position: Position) -> Work[Blame]:
    """Empty where it is only the boxes' getting in each other's way that loses."""
    if stuck := stuck_boxes(position):
        return Blame(boxes=stuck)
    room, pads_of = position.room, {}
    lone_box = yield from LoneBox.in_room(room)
    sources = {}
    for pad in room.pads:
        sources[pad] = yield from lone_box.pushes_to([pad])
    for box in position.boxes:
        pads_of[box] = {pad for pad in sources if box in sources[pad]}
        if _boxes_only_hinder(room):
            pads_of[box] &= yield from _reach_alone(position, box)
        yield
    boxes_of = {pad: {box for box in pads_of if pad in pads_of[box]} for pad in sources}
    pads = yield from _too_many(boxes_of)
    boxes = (yield from _too_many(pads_of)) if len(pads_of) == len(sources) else None
    return Blame(boxes=boxes) if boxes and len(boxes) <= len(pads) else Blame(pads=pads)


def _boxes_only_hinder(room: Room) -> bool:
    helps = any(tile.takes_spare_box or tile.carries for tile in room.tiles)
    return not helps and len(room.inside) <= MOST_CELLS_TO_PUSH_THROUGH


def _reach_alone(position: Position, box: Cell) -> Work[set[Cell]]:
    """Where the face can really push the box, with the room to itself."""
    reached = {box}

    def note(push: Move) -> bool:
        reached.add(push.box_path[-1])
        return False

    errand = plain.Errand(note, key=lambda now: (now.face, now.boxes.patches))
    yield from plain.fewest_moves(position._replace(boxes=position.room.cell_set([box])), errand)
    return reached


def _too_many(partners: Mapping[Cell, set[Cell]]) -> Work[frozenset[Cell]]:
    """Some cells that have fewer partners than themselves between them, if there are any."""
    taken_by: dict[Cell, Cell] = {}
    for cell in sorted(partners, key=lambda cell: len(partners[cell])):
        # Kuhn's matching: look for a chain of exchanges that ends at a free partner.
        asked_by: dict[Cell, Cell] = {}
        rivals, gives_up = [cell], {}
        for rival in rivals:
            for partner in partners[rival] - asked_by.keys():
                asked_by[partner] = rival
                if partner in taken_by:
                    rivals.append(taken_by[partner])
                    gives_up[taken_by[partner]] = partner
            yield
        free = next((partner for partner in asked_by if partner not in taken_by), None)
        if free is None:
            return frozenset(rivals)
        while free:
            taken_by[free] = asked_by[free]
            free = gives_up.get(asked_by[free])
    return frozenset()
