"""Exhaustive search, one move at a time: forwards to a solution, or backwards to every start.

It shares no code with the game's solver, so that each is a check on the other.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from frix_collection.core.grid import Cell, Direction, step
from frix_collection.faceblock.rules.moves import Position
from frix_collection.faceblock.rules.room import Room

State = tuple[int, int]
"""The face and the boxes, with one bit for each cell of the floor."""


class Step(NamedTuple):
    letter: str
    face: int
    ahead: int
    beyond: int
    """Where a box that stands ahead would land; 0 if it cannot be pushed."""


class Start(NamedTuple):
    face: Cell
    boxes: frozenset[Cell]
    solution: str


def can_push(room: Room, box: Cell, direction: Direction) -> bool:
    """Whether a box that was alone in the room could leave its cell this way."""
    return (
        step(box, direction) in room.inside
        and step(box, direction.opposite) in room.inside
        and room.tile(box).lets_box_leave(direction)
    )


def pushes_to(room: Room, pad: Cell) -> dict[Cell, int]:
    """The fewest pushes to this pad, from each cell from which a lone box could reach it."""
    pushes = {pad: 0}
    frontier = [pad]
    for cell in frontier:
        for direction in Direction:
            before = step(cell, direction.opposite)
            if before not in pushes and can_push(room, before, direction):
                pushes[before] = pushes[cell] + 1
                frontier.append(before)
    return pushes


class Floor:
    """A room's cells as bits, and every step between them. No box may enter a `closed` cell."""

    def __init__(self, room: Room, closed: Collection[Cell] = ()) -> None:
        cells = sorted(room.inside | room.pads)
        self.bit = {cell: 1 << index for index, cell in enumerate(cells)}
        self.pads = self.bits(room.pads)
        useful = {cell for pad in room.pads for cell in pushes_to(room, pad)}.difference(closed)
        self.steps_from: dict[int, list[Step]] = {bit: [] for bit in self.bit.values()}
        self.steps_to: dict[int, list[Step]] = {bit: [] for bit in self.bit.values()}
        for cell in sorted(room.inside):
            for direction in Direction:
                ahead = step(cell, direction)
                if ahead in room.inside:
                    beyond = step(ahead, direction)
                    pushable = beyond in useful and can_push(room, ahead, direction)
                    landing = self.bit[beyond] if pushable else 0
                    one = Step(direction.letter, self.bit[cell], self.bit[ahead], landing)
                    self.steps_from[one.face].append(one)
                    self.steps_to[one.ahead].append(one)

    def bits(self, cells: Collection[Cell]) -> int:
        return sum(self.bit[cell] for cell in cells)

    def cells(self, bits: int) -> frozenset[Cell]:
        return frozenset(cell for cell, bit in self.bit.items() if bit & bits)


def shortest(
    start: Position, most_moves: int, closed: Collection[Cell] = (), through: Cell | None = None
) -> str | None:
    """A fewest-moves solution that keeps boxes off `closed` and pushes one onto `through`.

    None proves that there is no such solution within `most_moves`.
    """
    floor = Floor(start.room, closed)
    wanted = floor.bit[through] if through else 0
    # A bit beyond the floor's, carried among the boxes, remembers the visit to `through`.
    visited = 1 << len(floor.bit) if through else 0
    layer = {(floor.bit[start.face], floor.bits(start.boxes)): ""}
    seen = set(layer)
    for _ in range(most_moves):
        previous, layer = layer, {}
        for (face, boxes), moves in previous.items():
            for letter, _face, ahead, beyond in floor.steps_from[face]:
                after = boxes
                if boxes & ahead:
                    if not beyond or boxes & beyond:
                        continue
                    letter = letter.upper()
                    after = boxes ^ ahead ^ beyond | (visited if beyond == wanted else 0)
                    if after == floor.pads | visited:
                        return moves + letter
                    if after == floor.pads:
                        continue  # The level would end here, too soon.
                if (ahead, after) not in seen:
                    seen.add((ahead, after))
                    layer[ahead, after] = moves + letter
    return None


def starts(room: Room, fewest_moves: int, most_moves: int) -> Iterator[Start]:
    """Every position whose par lies in the range, found by pulling the boxes off their pads."""
    floor = Floor(room)
    layer = {(face, floor.pads): "" for face in floor.bit.values() if not face & floor.pads}
    seen = set(layer)
    for par in range(1, most_moves + 1):
        later, layer = layer, {}
        for state, moves in later.items():
            for earlier, letter in _moves_to(floor, state):
                if earlier not in seen:
                    seen.add(earlier)
                    layer[earlier] = letter + moves
        if par >= fewest_moves:
            for (face, boxes), moves in layer.items():
                yield Start(min(floor.cells(face)), floor.cells(boxes), moves)


def _moves_to(floor: Floor, state: State) -> Iterator[tuple[State, str]]:
    face, boxes = state
    for letter, before, ahead, beyond in floor.steps_to[face]:
        if not boxes & before:
            yield (before, boxes), letter
            if boxes & beyond:
                yield (before, boxes ^ beyond ^ ahead), letter.upper()
