"""Draws a room and what stands in it, wherever the camera puts it."""

from collections import defaultdict
from collections.abc import Set
from itertools import chain

import pyxel

from frix_collection.core.grid import Cell
from frix_collection.faceblock.rules.moves import Position
from frix_collection.ui.palette import TRANSPARENT

from .camera import Camera, Point
from .room_map import RoomMap
from .sizes import draw_piece, piece
from .themes import Theme

GHOST_OPACITY = 0.5


class BoardPainter:
    def __init__(self, camera: Camera, theme: Theme | None) -> None:
        self.camera, self._theme = camera, theme
        self._maps: dict[tuple[bool, int], RoomMap] = {}
        self._resting: dict[str, list[tuple[int, int]]] = {}
        """Where each sprite of a box at rest is, from the room's corner."""
        self._resting_for: tuple[object, ...] = ()

    def prepare(
        self, position: Position, spent: Set[Cell], stuck: Set[Cell], moving: Cell | None
    ) -> None:
        """Work out the map and the boxes at rest, only when they change: there may be hundreds."""
        camera = self.camera
        if (look := (camera.flipped, camera.size)) not in self._maps:
            self._maps[look] = RoomMap(position.room, self._theme, camera.size, camera.flipped)
        self._map = self._maps[look]
        self._map.show(position.terrain, spent)
        self._position, self.stuck = position, stuck
        state = position.boxes, position.terrain, moving, stuck, look, camera.cell_at(0, 0)
        if state != self._resting_for:
            self._resting = defaultdict(list)
            for box in camera.in_sight(chain(position.boxes, position.room.decorative_boxes)):
                if box != moving:
                    self._resting[self.box_sprite(box)].append(camera.offset(box))
            self._resting_for = state

    def box_sprite(self, cell: Cell) -> str:
        tile, is_stuck = self._position.tile(cell), cell in self.stuck
        if tile.arrow:
            return f"box_{tile.arrow.as_seen(self.camera.flipped).name.lower()}"
        if tile.needs_box:
            return "box_done"
        if tile.other_side and not is_stuck:
            return f"box_{tile.sprite}"
        return "box_stuck" if is_stuck else "box_switch" if tile.opens_gates else "box"

    def draw_room(self, light: float) -> None:
        self._map.draw(self.camera.rect.x, self.camera.rect.y, light)

    def draw_resting_boxes(self) -> None:
        (left, top, _, _), size = self.camera.rect, self.camera.size
        for sprite, places in self._resting.items():
            box = piece(sprite, size)
            for x, y in places:
                pyxel.blt(left + x, top + y, box, 0, 0, size, size, TRANSPARENT)

    def draw_ghost(self, ghost: Position) -> None:
        """A faint face, and a faint box wherever the ghost has one and the player has none."""
        pyxel.dither(GHOST_OPACITY)
        for box in self.camera.in_sight(ghost.boxes):
            if box not in self._position.boxes:
                self.put("box_ghost", box)
        self.put("face_ghost", ghost.face)
        pyxel.dither(1)

    def put(
        self, sprite: str, point: Point, nudge: tuple[int, int] = (0, 0), scale: float = 1
    ) -> None:
        """`nudge` is in the art's pixels."""
        (x, y), (dx, dy), pixel = self.camera.corner(point), nudge, self.camera.pixel
        draw_piece(sprite, self.camera.size, x + dx * pixel, y + dy * pixel, scale)
