"""The par of every start in a room, from one search backwards from all the won positions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from frix_collection.core.grid import UP, Cell
from frix_collection.core.work import Work
from frix_collection.faceblock.rules.room import Room, cells_with, with_characters
from frix_collection.faceblock.rules.tiles import FLOOR, PAD

from .arrangements import MOST_ARRANGEMENTS, any_of
from .measures import Step
from .push_table import Push, PushTable

Positions = dict[Cell, int]
"""For each cell of the face, a set of arrangements of the boxes."""
Pull = tuple[Cell, int, int]
"""A push undone: where the face was, the set after the push, and the left shift back."""


def merged(layers: Iterable[Positions]) -> Positions:
    """The positions of all the layers together."""
    positions: Positions = {}
    for layer in layers:
        for face, boxes in layer.items():
            positions[face] = positions.get(face, 0) | boxes
    return positions


class Start(NamedTuple):
    face: Cell
    boxes: tuple[Cell, ...]

    def drawn_on(self, rows: Sequence[str]) -> tuple[str, ...]:
        """The board of the level that starts so, from the rows of the empty room."""
        pads = set(cells_with(PAD.character, rows))
        pieces = {box: "*" if box in pads else "$" for box in self.boxes}
        pieces[self.face] = "+" if self.face in pads else "@"
        return tuple(row.rstrip() for row in with_characters(rows, pieces))


class Pars:
    """For an empty room: every cell that is not a wall is taken to be in play."""

    def __init__(self, room: Room, boxes: int, most_arrangements: int = MOST_ARRANGEMENTS) -> None:
        self.room = room
        self._table = PushTable(room, boxes, most_arrangements)
        self.sets = sets = self._table.sets
        plain = {cell for cell, tile in self._table.tiles.items() if tile is FLOOR or tile is PAD}
        on_tiles = any_of(sets.holding(place) for place in sets.places if place not in plain)
        self._fit_to_start = dict.fromkeys(plain, sets.in_order & ~on_tiles)
        self.layers: list[Positions] = []
        """Once searched: the positions that are 0, 1, 2 and so on moves from a win."""
        self.sets_moved = 0
        """A count of the work done, which is the same on every machine."""

    def search(self, most_moves: int) -> Work[None]:
        self.layers = yield from self.winnable(most_moves, lambda _: self.sets.all)

    def winnable(self, most_moves: int, allowed: Callable[[Push], int]) -> Work[list[Positions]]:
        """The layers for a player who makes each push only in the arrangements `allowed`."""
        table = self._table
        pulls = yield from self._pulls(allowed)
        won = self.sets.all_of(map(self.sets.holding, self.room.pads))
        standing = {cell: table.standing(cell) for cell in table.tiles}
        layers = [{face: members & won for face, members in standing.items()}]
        unseen = {face: members & ~won for face, members in standing.items()}
        while len(layers) <= most_moves and layers[-1]:
            earlier = dict.fromkeys(table.tiles, 0)
            for face, members in layers[-1].items():
                walked_in = members & table.is_open[face] if table.tiles[face].is_gate else members
                for _, before in table.exits[face]:
                    earlier[before] |= walked_in
                for before, after, shift in pulls[face]:
                    if pushed := members & after:
                        earlier[before] |= pushed << shift if shift > 0 else pushed >> -shift
            self.sets_moved += len(layers[-1])
            yield
            layers.append({face: new for face in earlier if (new := earlier[face] & unseen[face])})
            for face, new in layers[-1].items():
                unseen[face] ^= new
        return layers

    def _pulls(self, allowed: Callable[[Push], int]) -> Work[dict[Cell, list[Pull]]]:
        """By the face's cell after the push."""
        if not self._table.exits:
            yield from self._table.fill()
        pulls: dict[Cell, list[Pull]] = {cell: [] for cell in self._table.tiles}
        for (face, box), outcomes in self._table.outcomes.items():
            for push, possible in outcomes:
                shifts = self.sets.shifts(push.source, push.end, possible & allowed(push))
                pulls[box] += [(face, after, shift) for after, shift in shifts]
                self.sets_moved += 3
            yield
        return pulls

    def fit_to_start(self, positions: Positions) -> Positions:
        """Those that a level file can hold, each once: Faceblock's own tiles start empty."""
        fit = self._fit_to_start
        return {face: kept for face in positions if (kept := positions[face] & fit.get(face, 0))}

    def starts(self, positions: Positions) -> Iterator[Start]:
        for face, members in self.fit_to_start(positions).items():
            for boxes in self.sets.each(members):
                yield Start(face, boxes)

    def par(self, start: Start) -> int | None:
        """None if the start cannot be won within the moves that were searched."""
        member = self.sets.only(start.boxes)
        holding = (n for n, layer in enumerate(self.layers) if layer.get(start.face, 0) & member)
        return next(holding, None)

    def steps(self, start: Start) -> list[Step]:
        """A fewest-moves solution. Where there is a choice, the face keeps straight on."""
        if not (par := self.par(start)):
            raise ValueError("the start has no solution")
        table, steps = self._table, [Step(UP)]
        face, member = start.face, self.sets.only(start.boxes)
        for layer in self.layers[par - 1 :: -1]:
            choices = []
            for direction, ahead in table.exits[face]:
                if ahead not in layer:
                    continue
                if layer[ahead] & member and table.is_open[ahead] & member:
                    choices.append((Step(direction), ahead, member))
                for push, possible in table.outcomes.get((face, ahead), ()):
                    if possible & member:
                        moved = self.sets.moved(member, push.source, push.end)
                        if layer[ahead] & moved:
                            choices.append((Step(direction, push.path), ahead, moved))
            straight_on = [one for one in choices if one[0].direction is steps[-1].direction]
            made, face, member = (straight_on or choices)[0]
            steps.append(made)
        return steps[1:]
