"""The par of every start in a room, from one search backwards from all the won positions.

The rules say where a pushed box goes, and they make every move of a solution that is given out.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from frix_collection.core.grid import Cell, Direction, step
from frix_collection.core.work import Work
from frix_collection.faceblock.rules.moves import Position, box_path, try_move
from frix_collection.faceblock.rules.room import Room, cells_with, with_characters
from frix_collection.faceblock.rules.tiles import FLOOR, PAD, WALL, Tile, characters_of

from .arrangements import Arrangements, Place, any_of

Positions = dict[Cell, int]
"""For each cell of the face, a set of arrangements of the boxes."""

_DIRECTIONS = tuple(Direction)
_NOT_WALL = characters_of(lambda tile: tile is not WALL)


class Start(NamedTuple):
    face: Cell
    boxes: tuple[Cell, ...]

    def position(self, room: Room) -> Position:
        none = room.cell_set()
        return Position(room, self.face, room.cell_set(self.boxes), none, none)

    def drawn_on(self, rows: Sequence[str]) -> tuple[str, ...]:
        """The board of the level that starts so, from the rows of the empty room."""
        pads = set(cells_with(PAD.character, rows))
        pieces = {box: "*" if box in pads else "$" for box in self.boxes}
        pieces[self.face] = "+" if self.face in pads else "@"
        return tuple(row.rstrip() for row in with_characters(rows, pieces))


class Push(NamedTuple):
    """One way in which a push can turn out."""

    face: Cell
    source: Place
    end: Place
    filled: tuple[Cell, ...]
    """The pits that are filled when it does."""
    path: tuple[Cell, ...]
    stopped_by: Cell | None
    """The cell that must be blocked, if the box would otherwise go further."""


class Pars:
    """For an empty room: every cell that is not a wall is taken to be in play."""

    def __init__(self, room: Room, boxes: int) -> None:
        self.room = room
        self._floor = sorted(cells_with(_NOT_WALL, room.rows_in_play))
        self._tiles = {cell: room.tile(cell) for cell in self._floor}
        self._pits = [cell for cell, tile in self._tiles.items() if tile.filled]
        self._pushes = list(self._each_push())
        self.sets = Arrangements(self._places(has_spares=boxes > len(room.pads)), boxes)
        self.layers: list[Positions] = []
        """Once searched: the positions that are 0, 1, 2 and so on moves from a win."""

    def search(self, most_moves: int) -> Work[None]:
        self.layers = yield from self.winnable(most_moves, lambda _: self.sets.all)

    def winnable(self, most_moves: int, allowed: Callable[[Push], int]) -> Work[list[Positions]]:
        """The layers for a player who makes each push only in the arrangements `allowed`."""
        sets = self.sets
        won = sets.all_of(sets.holding(Place(pad)) for pad in self.room.pads)
        is_open = {cell: self._open(cell) for cell in self._floor}
        standing = {cell: self._standing(cell) for cell in self._floor}
        pulls: dict[Cell, list[tuple[Cell, int, list[tuple[int, int]]]]] = {c: [] for c in is_open}
        for push in self._pushes:
            if push.source in sets and push.end in sets:
                possible = self._possible(push, is_open) & allowed(push)
                shifts = sets.shifts(push.source, push.end)
                pulls[push.source.cell].append((push.face, possible, shifts))
                yield
        beside = {cell: self._beside(cell) for cell in self._floor}
        layers = [{face: members & won for face, members in standing.items()}]
        unseen = {face: members & ~won for face, members in standing.items()}
        while len(layers) <= most_moves and layers[-1]:
            earlier = dict.fromkeys(self._floor, 0)
            for face, members in layers[-1].items():
                walked_in = members & is_open[face] if self._tiles[face].is_gate else members
                for before in beside[face]:
                    earlier[before] |= walked_in
                for before, possible, shifts in pulls[face]:
                    for at_end, shift in shifts:
                        if moved := members & at_end:
                            back = moved << shift if shift > 0 else moved >> -shift
                            earlier[before] |= back & possible
                yield
            layers.append({face: new for face in earlier if (new := earlier[face] & unseen[face])})
            for face, new in layers[-1].items():
                unseen[face] ^= new
        return layers

    def starts(self, positions: Positions) -> Iterator[Start]:
        """Those of the positions that a level file can hold: Faceblock's own tiles start empty."""
        plain = [cell for cell, tile in self._tiles.items() if tile in (FLOOR, PAD)]
        taken = any_of(
            self.sets.holding(place) for place in self.sets.places if place.cell not in plain
        )
        for face in plain:
            for places in self.sets.each(positions.get(face, 0) & ~taken):
                yield Start(face, tuple(place.cell for place in places))

    def par(self, position: Position) -> int | None:
        """None if the position cannot be won within the moves that were searched."""
        return next((n for n in range(len(self.layers)) if self._is_in(n, position)), None)

    def solution(self, position: Position) -> str:
        """A fewest-moves solution. Where there is a choice, it keeps straight on."""
        par = self.par(position)
        if par is None:
            raise ValueError("the position has no solution")
        letters, last = [], _DIRECTIONS[0]
        for left in reversed(range(par)):
            moves = (try_move(position, direction) for direction in (last, *_DIRECTIONS))
            made = next(move for move in moves if move and self._is_in(left, move.after))
            position, last = made.after, made.direction
            letters.append(made.letter)
        return "".join(letters)

    def _is_in(self, layer: int, position: Position) -> bool:
        gone = (Place(pit, is_gone=True) for pit in position.filled)
        bit = self.sets.bit((*map(Place, position.boxes), *gone))
        return bit is not None and self.layers[layer].get(position.face, 0) >> bit & 1 == 1

    def _beside(self, cell: Cell) -> list[Cell]:
        return [near for way in _DIRECTIONS if (near := step(cell, way)) in self._tiles]

    def _each_push(self) -> Iterator[Push]:
        for count in range(len(self._pits) + 1):
            for filled in combinations(self._pits, count):
                tiles = self._tiles | {pit: self._tiles[pit].filled or FLOOR for pit in filled}
                yield from _pushes_over(tiles, filled)

    def _places(self, has_spares: bool) -> list[Place]:
        """Where a box may be in a position that can still be won."""
        if has_spares:
            gone = (Place(pit, is_gone=True) for pit in self._pits)
            return [*map(Place, self._floor), *gone]
        useful = {Place(pad) for pad in self.room.pads}
        while more := {push.source for push in self._pushes if push.end in useful} - useful:
            useful |= more
        return sorted(useful)

    def _open(self, cell: Cell) -> int:
        """The arrangements in which neither a box nor a shut gate is in that cell."""
        empty = self.sets.lacking(Place(cell))
        if not self._tiles[cell].is_gate:
            return empty
        return empty & any_of(self.sets.holding(Place(switch)) for switch in self.room.switches)

    def _standing(self, cell: Cell) -> int:
        """The arrangements in which the face can be in that cell."""
        empty = self.sets.lacking(Place(cell))
        if self._tiles[cell].blocks_face:
            return empty & self.sets.holding(Place(cell, is_gone=True))
        return empty

    def _possible(self, push: Push, is_open: dict[Cell, int]) -> int:
        """The arrangements in which a push turns out that way."""
        sets = self.sets
        conditions = [is_open[cell] for cell in push.path[1:]]
        if push.stopped_by:
            conditions.append(~is_open[push.stopped_by])
        for pit in self._pits:
            condition = sets.holding if pit in push.filled else sets.lacking
            conditions.append(condition(Place(pit, is_gone=True)))
        return sets.all_of(conditions)


def _pushes_over(tiles: dict[Cell, Tile], filled: tuple[Cell, ...]) -> Iterator[Push]:
    def is_blocked(cell: Cell) -> bool:
        return tiles.get(cell, WALL).blocks_boxes

    for box, tile in tiles.items():
        for direction in _DIRECTIONS:
            face = box[0] - direction.dx, box[1] - direction.dy
            if tile.blocks_face or tiles.get(face, WALL).blocks_face:
                continue
            path = box_path(box, direction, tiles.__getitem__, is_blocked)
            for length in range(2, len(path) + 1):
                end = Place(path[length - 1], tiles[path[length - 1]].filled is not None)
                stopped_by = path[length] if length < len(path) else None
                yield Push(face, Place(box), end, filled, path[:length], stopped_by)
