"""Where a room's cells fall on the screen: their size, the camera, and which way up it lies."""

from collections.abc import Iterable

from frix_collection.core.grid import Cell, Direction
from frix_collection.faceblock.rules.room import Room
from frix_collection.ui.layout import Rect, clamp

from .motion import Point

LARGE_CELL, SMALL_CELL = 16, 8
# Half of the outer wall may be cut off before the cells have to shrink.
OVERHANG = 8


class Camera:
    def __init__(self, room: Room, area: Rect) -> None:
        self.room, self.area = room, area
        fits = room.width * LARGE_CELL <= area.w and room.height * LARGE_CELL <= area.h + OVERHANG
        self.size = LARGE_CELL if fits else SMALL_CELL
        self.rect = area.centred(room.width * self.size, room.height * self.size)
        """The whole room, on screen or not."""
        self.flipped = False

    @property
    def scrolls(self) -> bool:
        return self.rect.w > self.area.w or self.rect.h > self.area.h + OVERHANG

    @property
    def visible(self) -> Rect:
        return self.area.centred(min(self.rect.w, self.area.w), min(self.rect.h, self.area.h))

    def follow(self, face: Point) -> None:
        """Keep the face in the middle, along each side that is too long for the screen."""
        x, y = self.offset(face)
        area, rect = self.area, self.rect
        if rect.w > area.w:
            rect = rect._replace(x=clamp(area.middle_x - x, area.right - rect.w, area.x))
        if rect.h > area.h + OVERHANG:
            rect = rect._replace(y=clamp(area.middle_y - y, area.bottom - rect.h, area.y))
        self.rect = rect

    def offset(self, point: Point) -> tuple[int, int]:
        """In pixels from the room's top left corner, as it lies."""
        x, y = point
        return round(x * self.size), round(self._row(y) * self.size)

    def square(self, point: Point) -> Rect:
        x, y = self.offset(point)
        return Rect(self.rect.x + x, self.rect.y + y, self.size, self.size)

    def cell_at(self, x: int, y: int) -> Cell:
        return (x - self.rect.x) // self.size, int(self._row((y - self.rect.y) // self.size))

    def in_sight(self, cells: Iterable[Cell]) -> list[Cell]:
        """Those on the screen, or near enough to be sliding onto it."""
        reach = self.area.inset(-2 * self.size)
        (left, top), (right, bottom) = (
            self.cell_at(reach.x, reach.y),
            self.cell_at(reach.right, reach.bottom),
        )
        top, bottom = sorted((top, bottom))
        return [(x, y) for x, y in cells if left <= x <= right and top <= y <= bottom]

    def as_seen(self, direction: Direction) -> Direction:
        return direction.upside_down if self.flipped else direction

    def _row(self, y: float) -> float:
        return self.room.height - 1 - y if self.flipped else y
