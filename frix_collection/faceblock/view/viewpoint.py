"""Aims the camera: the close-up that follows a level's opening, and the player's zoom and pan."""

from frix_collection.faceblock.rules.tiles import WALL

from .camera import LARGE_CELL, SMALL_CELL, Camera
from .motion import Point

DOUBLE_CELL = 2 * LARGE_CELL
CELL_SIZES = (SMALL_CELL, LARGE_CELL, DOUBLE_CELL)
# Long enough to take in the picture that the walls draw.
WHOLE_PICTURE_TICKS = 45
ZOOM_TICKS = 16


class Viewpoint:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._whole_size = self._size = camera.size
        self._floor_middle = _middle_of_a_small_floor(camera)
        self._closeness = 0.0
        """From 0 to 1, on the way to double size."""
        self._looking_at: Point | None = None
        self._held_at: tuple[int, int] | None = None
        self._wait = WHOLE_PICTURE_TICKS
        self._wants_close_up = False

    def want_close_up(self, wanted: bool) -> None:
        """Ask for double size, or not. It applies only if the whole floor would fit."""
        if self._floor_middle and wanted != self._wants_close_up:
            self._size = DOUBLE_CELL if wanted else self._whole_size
        self._wants_close_up = wanted

    def zoom(self, steps: int) -> None:
        """It does nothing at either end of the sizes."""
        index = CELL_SIZES.index(self._size) + steps
        if 0 <= index < len(CELL_SIZES) and CELL_SIZES[index] >= self._whole_size:
            self._size, self._wait = CELL_SIZES[index], 0

    def pan(self, dx: int, dy: int) -> None:
        """Look so many pixels of the screen further right and down."""
        area = self._camera.area
        self._looking_at = self._camera.point_at(area.middle_x + dx, area.middle_y + dy)

    def drag(self, place: tuple[int, int] | None) -> None:
        """Keep the picture under a pointer that holds it there. None lets go."""
        if place and self._held_at and place != self._held_at:
            self.pan(self._held_at[0] - place[0], self._held_at[1] - place[1])
        self._held_at = place

    def look_at(self, point: Point | None) -> None:
        """None goes back to following the face."""
        self._looking_at, self._wait = point, 0

    def update(self, face: Point, animates: bool) -> None:
        camera = self._camera
        self._wait -= 1
        size = self._whole_size if self._wait > 0 else self._size
        if camera.size != min(size, LARGE_CELL):
            camera.resize(min(size, LARGE_CELL))
        change = (1 if size == DOUBLE_CELL else -1) / (ZOOM_TICKS if animates else 1)
        self._closeness = max(0, min(self._closeness + change, 1))
        eased = self._closeness**2 * (3 - 2 * self._closeness)
        camera.magnification = 1 + eased
        far = near = camera.middle_for(self._looking_at or face)
        if eased and self._floor_middle:
            x, y = camera.offset(self._floor_middle)
            near = x + camera.size // 2, y + camera.size // 2
        elif eased:
            near = camera.middle_for(self._looking_at or face, magnification=2)
        camera.centre_on(*(round(a + (b - a) * eased) for a, b in zip(far, near, strict=True)))


def _middle_of_a_small_floor(camera: Camera) -> Point | None:
    """None unless the floor fits the camera's area at double size."""
    rows = camera.room.rows_in_play
    with_floor = [y for y, row in enumerate(rows) if row.strip(WALL.character)]
    left = camera.room.width - max(len(row.lstrip(WALL.character)) for row in rows)
    right = max(len(row.rstrip(WALL.character)) for row in rows) - 1
    top, bottom = with_floor[0], with_floor[-1]
    width, height = (right + 1 - left) * DOUBLE_CELL, (bottom + 1 - top) * DOUBLE_CELL
    fits = width <= camera.area.w and height <= camera.area.h
    return ((left + right) / 2, (top + bottom) / 2) if fits else None
