"""Where a room's cells fall on the screen, and which part of it the player is shown."""

from collections.abc import Iterable
from functools import cached_property
from math import ceil, floor

from frix_collection.core.grid import Cell
from frix_collection.faceblock.rules.room import Room
from frix_collection.faceblock.rules.tiles import WALL
from frix_collection.ui.layout import Rect, clamp

from .sizes import CELL_SIZES, DOUBLE_CELL, LARGE_CELL, SMALL_CELL

Point = tuple[float, float]
"""Like a cell, but it may lie between cells."""

# So much of the outer wall, top and bottom together, may be cut off before the cells shrink.
OVERHANG = 8
# In cells, of both sides together. A room looks enclosed if this much of its wall is in view.
LEAST_WALL = 0.8


class Camera:
    """The room is drawn at `size`. During a zoom, the middle of the area is magnified too."""

    def __init__(self, room: Room, area: Rect) -> None:
        self.room, self.area = room, area
        self.flipped = False
        self.magnification = 1.0
        self.resize(LARGE_CELL)

    def resize(self, size: int) -> None:
        self.size = size
        self.rect = self.area.centred(self.room.width * size, self.room.height * size)
        """The whole room as it is drawn, on screen or not."""

    @cached_property
    def floor(self) -> Rect:
        """The cells that hold all of the floor."""
        rows, wall = self.room.rows_in_play, WALL.character
        with_floor = [y for y, row in enumerate(rows) if row.strip(wall)]
        left = self.room.width - max(len(row.lstrip(wall)) for row in rows)
        right = max(len(row.rstrip(wall)) for row in rows)
        return Rect(left, with_floor[0], right - left, with_floor[-1] + 1 - with_floor[0])

    @property
    def seen_floor(self) -> Rect:
        """Where the player sees the floor."""
        x, y, columns, rows = self.floor
        corner = self.square((x, y + rows - 1 if self.flipped else y))
        return Rect(corner.x, corner.y, columns * corner.w, rows * corner.h)

    @property
    def largest_cell(self) -> float:
        """The most pixels to a cell at which the floor is in view with its walls round it."""
        floor, area = self.floor, self.area
        return min(area.w / (floor.w + LEAST_WALL), area.h / (floor.h + LEAST_WALL))

    @property
    def scrolls(self) -> bool:
        return self.size > self.largest_cell

    @property
    def pixel(self) -> int:
        """How many of the screen's pixels one of the art's takes."""
        return 2 if self.size > LARGE_CELL else 1

    @property
    def lens(self) -> Rect:
        """The part of the area that is magnified."""
        area, times = self.area, self.magnification
        return area.centred(2 * ceil(area.w / times / 2), 2 * ceil(area.h / times / 2))

    @property
    def visible(self) -> Rect:
        """The part of the lens that the room takes up."""
        room, lens = self.rect, self.lens
        x, y = max(room.x, lens.x), max(room.y, lens.y)
        return Rect(x, y, min(room.right, lens.right) - x, min(room.bottom, lens.bottom) - y)

    def follow(self, point: Point) -> None:
        """Show `point`, and waste none of the screen."""
        (x, y), (_, _, width, height), area = self.offset(point), self.rect, self.area
        across, down = area.w // 2, area.h // 2
        x = clamp(x, across, width - across) if width > area.w else width // 2
        y = clamp(y, down, height - down) if height > area.h + OVERHANG else height // 2
        self.rect = Rect(area.middle_x - x, area.middle_y - y, width, height)

    def centre_on(self, point: Point) -> None:
        (x, y), area, half = self.offset(point), self.area, self.size // 2
        self.rect = self.rect._replace(x=area.middle_x - x - half, y=area.middle_y - y - half)

    def offset(self, point: Point) -> tuple[int, int]:
        """In pixels from the room's top left corner, as it lies and before it is magnified."""
        x, y = point
        return round(x * self.size), round(self._row(y) * self.size)

    def corner(self, point: Point) -> tuple[int, int]:
        """Where a cell is drawn, before it is magnified."""
        x, y = self.offset(point)
        return self.rect.x + x, self.rect.y + y

    def square(self, point: Point) -> Rect:
        """Where the player sees a cell."""
        (x, y), area, times = self.corner(point), self.area, self.magnification
        left = area.middle_x + round((x - area.middle_x) * times)
        top = area.middle_y + round((y - area.middle_y) * times)
        return Rect(left, top, round(self.size * times), round(self.size * times))

    def point_at(self, x: float, y: float) -> Point:
        """The point whose square would have its corner there."""
        area, times = self.area, self.magnification
        across = area.middle_x + (x - area.middle_x) / times - self.rect.x
        down = area.middle_y + (y - area.middle_y) / times - self.rect.y
        return across / self.size, self._row(down / self.size)

    def cell_at(self, x: int, y: int) -> Cell:
        column, row = self.point_at(x, y)
        return floor(column), ceil(row) if self.flipped else floor(row)

    def in_sight(self, cells: Iterable[Cell]) -> list[Cell]:
        """Those on the screen, or near enough to be sliding onto it."""
        reach = self.area.inset(-2 * round(self.size * self.magnification))
        left, top = self.cell_at(reach.x, reach.y)
        right, bottom = self.cell_at(reach.right, reach.bottom)
        top, bottom = sorted((top, bottom))
        return [(x, y) for x, y in cells if left <= x <= right and top <= y <= bottom]

    def _row(self, y: float) -> float:
        return self.room.height - 1 - y if self.flipped else y


# Long enough to take in the picture that the walls draw.
WHOLE_PICTURE_TICKS = 45
ZOOM_TICKS = 16


class Viewpoint:
    def __init__(self, camera: Camera, shows_whole_first: bool = True) -> None:
        self._camera, room, area = camera, camera.room, camera.area
        self._close = _size_within(camera.largest_cell)
        # Half of the picture's outer wall may be cut off, all round.
        picture = min(area.w / max(1, room.width - 1), area.h / max(1, room.height - 1))
        self._whole = _size_within(min(picture, self._close, LARGE_CELL))
        self._chosen: int | None = None
        """The size that the player has zoomed to."""
        self._looking_at: Point | None = None
        self._held_at: tuple[int, int] | None = None
        self._wait = WHOLE_PICTURE_TICKS if shows_whole_first else 0
        self._size, self._age = self._whole, ZOOM_TICKS
        self._middle: Point = (0, 0)
        self._came_from: tuple[float, Point] = self._size, self._middle

    @property
    def is_opening(self) -> bool:
        return self._wait > 0

    @property
    def is_zooming(self) -> bool:
        return self._age < ZOOM_TICKS

    @property
    def stays_still(self) -> bool:
        """Whether it is neither zooming nor about to close in, which takes the longest to draw."""
        return not self.is_zooming and self._wait != 1

    def zoom(self, steps: int) -> None:
        """It does nothing at either end of the sizes."""
        sizes = sorted({self._whole, self._close, LARGE_CELL, DOUBLE_CELL})
        if 0 <= (index := sizes.index(self._size) + steps) < len(sizes):
            self._chosen, self._wait = sizes[index], 0

    def pan(self, dx: int, dy: int) -> None:
        """Look so many pixels of the screen further right and down."""
        area, half = self._camera.area, self._size / 2
        self._looking_at = self._camera.point_at(
            area.middle_x - half + dx, area.middle_y - half + dy
        )

    def drag(self, place: tuple[int, int] | None) -> None:
        """Keep the picture under a pointer that holds it there. None lets go."""
        if place and self._held_at and place != self._held_at:
            self.pan(self._held_at[0] - place[0], self._held_at[1] - place[1])
        self._held_at = place

    def look_at(self, point: Point | None) -> None:
        """None goes back to following the face. Either way, the opening is over."""
        self._looking_at, self._wait = point, 0

    def update(self, face: Point, closes_in: bool, stands_back: bool, animates: bool) -> None:
        camera = self._camera
        self._wait -= 1
        wanted = self._chosen or (self._close if closes_in else self._whole)
        if (size := self._whole if stands_back or self.is_opening else wanted) != self._size:
            self._came_from = camera.size * camera.magnification, self._middle
            self._size, self._age = size, 0
        self._age = min(self._age + 1, ZOOM_TICKS) if animates else ZOOM_TICKS
        progress = self._age / ZOOM_TICKS
        left_to_go = 1 - progress**2 * (3 - 2 * progress)
        (old_size, (old_x, old_y)), (x, y) = self._came_from, self._aim(self._looking_at or face)
        self._middle = x + (old_x - x) * left_to_go, y + (old_y - y) * left_to_go
        # A zoom is drawn at the smaller of its two ends, and magnified.
        camera.resize(_size_within(min(old_size, size)) if left_to_go else size)
        camera.magnification = (size + (old_size - size) * left_to_go) / camera.size
        camera.centre_on(self._middle)

    def _aim(self, point: Point) -> Point:
        floor, room, area = self._camera.floor, self._camera.room, self._camera.area
        return (
            self._aim_along(point[0], floor.x, floor.w, room.width, area.w / self._size),
            self._aim_along(point[1], floor.y, floor.h, room.height, area.h / self._size),
        )

    def _aim_along(self, point: float, start: int, floor: int, room: int, seen: float) -> float:
        """The middle of the view on one axis, in cells."""
        spare = (seen - floor - LEAST_WALL) / 2
        if spare < 0:
            return max(seen / 2, min(point + 0.5, room - seen / 2)) - 0.5
        middle = start + floor / 2
        if self._size == self._whole:
            middle = max(middle - spare, min(room / 2, middle + spare))
        return middle - 0.5


def _size_within(pixels: float) -> int:
    return max((size for size in CELL_SIZES if size <= pixels), default=SMALL_CELL)
