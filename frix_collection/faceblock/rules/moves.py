"""Faceblock's positions, and the move from one to the next. This is the only push rule.

Everything here is in the level file's orientation: a flip changes the view, not the puzzle.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from frix_collection.core.cell_set import CellSet
from frix_collection.core.grid import Cell, Direction, step

from .room import Room, cells_with, with_characters
from .tiles import (
    BELL,
    BOX_CHARACTERS,
    EXTRA_LIFE,
    FACE_CHARACTERS,
    TAKEN_LIFE,
    TILE_IN_PLAY,
    WALL,
    Tile,
)


class Position(NamedTuple):
    room: Room
    face: Cell
    boxes: CellSet
    terrain: tuple[str, ...]
    """The room's rows, with each tile that has changed written in. Copies share unchanged rows."""
    flipped: bool = False
    pushes: int = 0

    def tile(self, cell: Cell) -> Tile:
        """The tile that lies there now."""
        x, y = cell
        if 0 <= x < self.room.width and 0 <= y < self.room.height:
            return TILE_IN_PLAY[self.terrain[y][x]]
        return WALL

    @property
    def layout(self) -> Hashable:
        """All that decides which moves are possible and which win, but for the face."""
        terrain = self.terrain
        # An extra life decides neither, and each one would double what a search has to visit.
        if terrain is not self.room.rows and self.room.has_lives:
            terrain = tuple(
                row.replace(TAKEN_LIFE.character, EXTRA_LIFE.character) for row in terrain
            )
        return self.boxes.patches, terrain

    @property
    def key(self) -> Hashable:
        """Positions of one room that have the same key are the same puzzle."""
        return self.face, self.layout

    @property
    def lives_taken(self) -> set[Cell]:
        return set(cells_with(TAKEN_LIFE.character, self.terrain))

    @property
    def bells(self) -> list[Cell]:
        """The bricks in play that have yet to show a checkmark."""
        return [(x, y) for x, y in self.room.bricks if self.terrain[y][x] == BELL.character]

    @property
    def is_switched_on(self) -> bool:
        return self.boxes.meets(self.room.switches)

    def is_shut(self, gate: Cell) -> bool:
        return not (self.is_switched_on or gate == self.face or gate in self.boxes)

    def blocks_face(self, cell: Cell) -> bool:
        """Whether the tile keeps the face out. A box does not count."""
        tile = self.tile(cell)
        return tile.blocks_face or (tile.is_gate and self.is_shut(cell))

    def blocks_box(self, cell: Cell) -> bool:
        tile = self.tile(cell)
        return tile.blocks_boxes or cell in self.boxes or (tile.is_gate and self.is_shut(cell))

    def with_face(self, face: Cell) -> "Position":
        # Several times as quick as `_replace`, and every step of the face comes through here.
        room, _, boxes, terrain, flipped, pushes = self
        return Position(room, face, boxes, terrain, flipped, pushes)


class Move(NamedTuple):
    """What one move did. Seconds, sounds, animation and measures all follow from this."""

    before: Position
    after: Position
    direction: Direction
    box_path: tuple[Cell, ...] = ()
    """Every cell of the pushed box, from where it stood to where it stopped. Empty for a step."""
    landed_on: Tile | None = None
    """The tile that acted on the box."""
    worked_gates: bool = False
    """The first box came onto a switch, or the last one left."""
    turned: tuple[Cell, ...] = ()
    """The bricks that turned over."""

    @property
    def letter(self) -> str:
        """In LURD notation: a capital if it pushed."""
        return self.direction.letter.upper() if self.box_path else self.direction.letter

    @property
    def wins(self) -> bool:
        return bool(self.box_path) and is_won(self.after)

    @property
    def flipped(self) -> bool:
        return self.landed_on is not None and self.landed_on.flips_board

    @property
    def lost_box(self) -> bool:
        return self.landed_on is not None and self.landed_on.swallows_box

    @property
    def took_life(self) -> bool:
        return self.landed_on is not None and self.landed_on.gives_life


def start(rows: Sequence[str]) -> Position:
    """The opening position of a plain board with one face."""
    room, (face,) = Room(rows), cells_with(FACE_CHARACTERS, rows)
    boxes = room.cell_set(cells_with(BOX_CHARACTERS, room.rows_in_play))
    return Position(room, face, boxes, room.rows)


def try_move(position: Position, direction: Direction) -> Move | None:
    """Walk one cell, pushing the box that stands there. A refused move gives None."""
    ahead = step(position.face, direction)
    if position.blocks_face(ahead):
        return None
    if ahead in position.boxes:
        return _push(position, ahead, direction)
    return Move(position, position.with_face(ahead), direction)


def move(position: Position, direction: Direction) -> Position | None:
    """The position after `try_move`, for a caller that needs no more."""
    made = try_move(position, direction)
    return made and made.after


def _push(position: Position, box: Cell, direction: Direction) -> Move | None:
    path = box_path(box, direction, position.tile, position.blocks_box)
    if len(path) == 1:
        return None
    room, _, boxes, terrain, flipped, pushes = position
    end = path[-1]
    tile = position.tile(end)
    boxes = boxes.toggled(box) if tile.swallows_box else boxes.toggled(box, end)
    if tile.becomes:
        terrain = with_characters(terrain, {end: tile.becomes})
    turned = turned_by(position, end) if tile.other_side else ()
    if turned:
        terrain = with_characters(
            terrain, {cell: position.tile(cell).other_side for cell in turned}
        )
    after = Position(room, box, boxes, terrain, flipped != tile.flips_board, pushes + 1)
    at_switch = tile.opens_gates or position.tile(box).opens_gates
    works_gates = at_switch and after.is_switched_on != position.is_switched_on
    return Move(position, after, direction, path, tile, works_gates, turned)


def turned_by(position: Position, brick: Cell) -> tuple[Cell, ...]:
    """The bricks that turn over when a box stops on this one."""
    cross = brick, *(step(brick, way) for way in Direction)
    return tuple(cell for cell in cross if position.tile(cell).other_side)


def box_path(
    box: Cell,
    direction: Direction,
    tile_at: Callable[[Cell], Tile],
    is_blocked: Callable[[Cell], bool],
) -> tuple[Cell, ...]:
    """Every cell of a box that is pushed this way, from its own. Only that if it cannot move."""
    path, tile = {box: None}, tile_at(box)
    steps: tuple[Direction, ...] = (direction,)
    while steps and tile.lets_box_leave(steps[0]):
        beyond = step(box, steps[0])
        # Tiles that carried a box round in a ring would otherwise never let it stop.
        if is_blocked(beyond) or beyond in path:
            break
        box, tile = beyond, tile_at(beyond)
        path[box] = None
        if tile.swallows_box:
            break
        steps = tile.carries(steps[0]) if tile.carries else steps[1:]
    return tuple(path)


def is_won(position: Position) -> bool:
    """A level that starts with every pad covered is won only after a push."""
    return position.pushes > 0 and position.boxes.covers(position.room.pads) and not position.bells
