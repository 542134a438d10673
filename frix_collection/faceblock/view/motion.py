"""What moves on a board besides the face: a box on its way, the bars of gates, and bricks."""

from collections.abc import Sequence
from math import cos, pi

import pyxel

from frix_collection.core.grid import Cell
from frix_collection.faceblock.rules.moves import Move, Position
from frix_collection.faceblock.rules.tiles import BELL, GATE, TILE_IN_PLAY
from frix_collection.ui.palette import BLACK, TRANSPARENT

from .board_painter import BoardPainter
from .camera import Camera, Point
from .sizes import piece

SLIDE_TICKS_A_CELL = 4
LONGEST_SLIDE_TICKS = 40
FALL_TICKS = 14
SETTLE_OFFSETS = (1, 1, 0, -1, -1)


class BoxTravel:
    """A box on its way: along its path, and then settling, or falling out of sight."""

    def __init__(self, move: Move, step_ticks: int, undone: bool) -> None:
        self.move, self.path = move, move.box_path[::-1] if undone else move.box_path
        self.falls = move.lost_box and not undone
        slide = min(SLIDE_TICKS_A_CELL * (len(self.path) - 2), LONGEST_SLIDE_TICKS)
        self._ticks, self.age = step_ticks + slide, 0

    @property
    def is_sliding(self) -> bool:
        """Whether it is still on its way over more than one cell."""
        return len(self.path) > 2 and self.age < self._ticks

    @property
    def is_over(self) -> bool:
        return self.age >= self._ticks + (FALL_TICKS if self.falls else len(SETTLE_OFFSETS))

    def draw(self, painter: BoardPainter) -> None:
        sprite = painter.box_sprite(self.path[-1] if 2 * self.age > self._ticks else self.path[0])
        since_arriving = self.age - self._ticks
        if since_arriving < 0:
            painter.put(sprite, along(self.path, self.age / self._ticks))
        elif self.falls:
            painter.put(sprite, self.path[-1], scale=1 - since_arriving / FALL_TICKS)
        else:
            lean = SETTLE_OFFSETS[since_arriving]
            way = self.move.direction.as_seen(painter.camera.flipped)
            painter.put(sprite, self.path[-1], (lean * way.dx, lean * way.dy))


def along(path: Sequence[Cell], progress: float) -> Point:
    """Fast at first and slow at last, so that a press shows at once and still lands softly."""
    if progress >= 1 or len(path) == 1:
        return path[-1]
    done, part = divmod((1 - (1 - progress) ** 2) * (len(path) - 1), 1)
    (x, y), (next_x, next_y) = path[int(done)], path[int(done) + 1]
    return x + (next_x - x) * part, y + (next_y - y) * part


LIFT_TICKS = 10


class Gates:
    """The room's map shows each gate's frame, open. This draws the bars over it."""

    def __init__(self, position: Position) -> None:
        self.cells = frozenset(position.room.cells_where(lambda tile: tile.is_gate))
        self._position = position
        self._open = self._open_in(position)
        self._was_open, self._age = self._open, 0

    def update(self, position: Position) -> None:
        self._age += 1
        if position is not self._position:
            self._position = position
            if (now_open := self._open_in(position)) != self._open:
                self._was_open, self._open, self._age = self._open, now_open, 1

    def draw(self, camera: Camera, animates: bool) -> None:
        size, lintel = camera.size, camera.size // 4
        progress = min(1, self._age / LIFT_TICKS) if animates else 1
        for cell in camera.in_sight(self.cells):
            was_open, is_open = cell in self._was_open, cell in self._open
            lift = was_open + (is_open - was_open) * progress
            (x, y), bars = camera.corner(cell), piece(GATE.sprite, size)
            hidden = lintel + int((size - lintel) * lift)
            pyxel.blt(x, y + lintel, bars, 0, hidden, size, size - hidden, TRANSPARENT)

    def _open_in(self, position: Position) -> frozenset[Cell]:
        if position.is_switched_on:
            return self.cells
        return frozenset(cell for cell in self.cells if not position.is_shut(cell))


TURN_TICKS = 14
RING_TICKS = 90
RING_OFFSETS = (1, 1, 1, 0, -1, -1, -1, 0) * 3


class Bricks:
    """The room's map shows each brick at rest. This draws over those that move."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._turning: tuple[Cell, ...] = ()
        self._ringing: list[Cell] = []
        self._age = 0

    def update(self, position: Position, turned: tuple[Cell, ...] = ()) -> None:
        """`turned` are the bricks that a move has just turned over."""
        self._age += 1
        if turned:
            self._turning, self._age = turned, 0
        elif position.terrain is not self._position.terrain:
            self._turning = ()
        if position.boxes is not self._position.boxes:
            self._ringing = position.bells if position.boxes.covers(position.room.pads) else []
        self._position = position

    def draw(self, camera: Camera) -> None:
        if self._turning and self._age < TURN_TICKS:
            # From 1 to -1: the old side narrows to an edge, and the new one widens.
            facing = cos(pi * self._age / TURN_TICKS)
            for cell in self._turning:
                tile = self._position.tile(cell)
                side = TILE_IN_PLAY[tile.other_side] if facing > 0 else tile
                _draw(camera, cell, side.sprite, abs(facing))
        elif (beat := self._age % RING_TICKS - TURN_TICKS) in range(len(RING_OFFSETS)):
            for cell in camera.in_sight(self._ringing):
                _draw(camera, cell, BELL.sprite, shift=RING_OFFSETS[beat] * camera.pixel)


def _draw(camera: Camera, cell: Cell, sprite: str, width: float = 1, shift: int = 0) -> None:
    """The brick in its black socket, squeezed to a share of its width."""
    (left, top), size, brick = camera.corner(cell), camera.size, piece(sprite, camera.size)
    columns = max(2, 2 * round(width * size / 2))
    pyxel.rect(left, top, size, size, BLACK)
    for column in range(columns):
        source = (2 * column + 1) * size // (2 * columns)
        pyxel.blt(left + shift + (size - columns) // 2 + column, top, brick, source, 0, 1, size)
