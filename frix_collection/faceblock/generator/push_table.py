"""Every push that a room allows, each with the set of arrangements in which it is the one made.

The rules' `box_path` says where a box goes. Nothing here knows one tile from another by name.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from frix_collection.core.grid import Cell, Direction, step
from frix_collection.core.work import Work
from frix_collection.faceblock.rules.moves import box_path
from frix_collection.faceblock.rules.room import Room, cells_with
from frix_collection.faceblock.rules.tiles import FLOOR, WALL, Tile, characters_of

from .arrangements import Arrangements, Place, any_of, gone_into

_DIRECTIONS = tuple(Direction)


class Push(NamedTuple):
    """One way in which a push can turn out."""

    face: Cell
    source: Cell
    end: Place
    """The last cell of the path, unless the box is gone into it."""
    filled: tuple[Cell, ...]
    """The pits that are filled beforehand."""
    path: tuple[Cell, ...]
    stopped_by: Cell | None
    """The cell that must be blocked, if the box would otherwise go further."""


class PushTable:
    def __init__(self, room: Room, boxes: int, most_arrangements: int) -> None:
        self._room = room
        floor = cells_with(characters_of(lambda tile: tile is not WALL), room.rows_in_play)
        self.tiles = {cell: room.tile(cell) for cell in sorted(floor)}
        self._pits = [cell for cell, tile in self.tiles.items() if tile.swallows_box]
        pushes = list(self._each_push())
        places = self._places(pushes, has_spares=boxes > len(room.pads))
        self.sets = sets = Arrangements(places, boxes, most_arrangements)
        self._pushes = [push for push in pushes if push.source in sets and push.end in sets]
        self.exits: dict[Cell, list[tuple[Direction, Cell]]] = {}
        self.is_open: dict[Cell, int] = {}
        """The arrangements in which neither a box nor a shut gate is in the cell."""
        self.outcomes: dict[tuple[Cell, Cell], list[tuple[Push, int]]] = {}
        """By the face's cell and the box's."""

    def fill(self) -> Work[None]:
        switched_on = any_of(map(self.sets.holding, self._room.switches))
        for cell, tile in self.tiles.items():
            empty = self.sets.lacking(cell)
            self.is_open[cell] = empty & switched_on if tile.is_gate else empty
            ways = ((way, step(cell, way)) for way in _DIRECTIONS)
            self.exits[cell] = [(way, beside) for way, beside in ways if beside in self.tiles]
        for push in self._pushes:
            yield
            outcome = push, self._possible(push)
            self.outcomes.setdefault((push.face, push.source), []).append(outcome)

    def standing(self, cell: Cell) -> int:
        """The arrangements in which the face can be in that cell."""
        empty = self.sets.lacking(cell)
        if self.tiles[cell].blocks_face:
            return empty & self.sets.holding(gone_into(cell))
        return empty

    def _each_push(self) -> Iterator[Push]:
        for count in range(len(self._pits) + 1):
            for filled in combinations(self._pits, count):
                tiles = self.tiles | dict.fromkeys(filled, FLOOR)
                yield from _pushes_over(tiles, filled)

    def _places(self, pushes: list[Push], has_spares: bool) -> list[Place]:
        """Where a box may be in a position that can still be won."""
        if has_spares:
            return [*self.tiles, *map(gone_into, self._pits)]
        useful = set(self._room.pads)
        while more := {push.source for push in pushes if push.end in useful} - useful:
            useful |= more
        return sorted(useful)

    def _possible(self, push: Push) -> int:
        sets = self.sets
        conditions = [self.is_open[cell] for cell in push.path[1:]]
        conditions.append(sets.holding(push.source))
        if push.stopped_by:
            conditions.append(~self.is_open[push.stopped_by])
        for pit in self._pits:
            condition = sets.holding if pit in push.filled else sets.lacking
            conditions.append(condition(gone_into(pit)))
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
                last = path[length - 1]
                end = gone_into(last) if tiles[last].swallows_box else last
                stopped_by = path[length] if length < len(path) else None
                yield Push(face, box, end, filled, path[:length], stopped_by)
