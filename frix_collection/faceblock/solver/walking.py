"""Where the face can walk in a position, whatever tiles its room has."""

from frix_collection.core.grid import Cell, Direction, step
from frix_collection.core.work import Work
from frix_collection.faceblock.rules.moves import Position
from frix_collection.faceblock.rules.room import Room
from frix_collection.faceblock.rules.tiles import WALL

Walks = dict[Cell, str]
"""A shortest walk to each cell that the face can reach, nearest first."""

_CELLS_BETWEEN_PAUSES = 64


class Walker:
    """For many positions of one room."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._doubtful = list(
            room.cells_where(lambda tile: tile.is_gate or (tile.blocks_face and tile is not WALL))
        )
        self._exits: dict[Cell, list[tuple[str, Cell]]] = {}

    def closed_cells(self, position: Position) -> set[Cell]:
        """Those that the face cannot walk into, besides the walls."""
        return {*position.boxes, *filter(position.blocks_face, self._doubtful)}

    def walks(self, position: Position) -> Work[Walks]:
        closed, known_exits = self.closed_cells(position), self._exits
        walks = {position.face: ""}
        frontier = [position.face]
        for count, cell in enumerate(frontier, 1):
            for letter, beside in known_exits.get(cell) or self._find_exits(cell):
                if beside not in walks and beside not in closed:
                    walks[beside] = walks[cell] + letter
                    frontier.append(beside)
            if not count % _CELLS_BETWEEN_PAUSES:
                yield
        return walks

    def _find_exits(self, cell: Cell) -> list[tuple[str, Cell]]:
        exits = [(direction.letter, step(cell, direction)) for direction in Direction]
        self._exits[cell] = [way for way in exits if self._room.tile(way[1]) is not WALL]
        return self._exits[cell]
