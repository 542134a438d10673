"""How the face looks from moment to moment."""

from enum import Enum, auto

from frix_collection.core.grid import DOWN, Direction

from .board_painter import BoardPainter
from .camera import Point
from .sizes import SMALL_CELL

STRAIN_TICKS = 14
FACING_TICKS = 90
BUMP_OFFSETS = (2, 2, 1, 1, 1)
HOP_OFFSETS = (0, -2, -4, -5, -6, -6, -5, -4, -2, 0, 0, 0)
BLINK_EVERY_TICKS, BLINK_TICKS = 190, 8
POSE_TICKS = len(HOP_OFFSETS)


class Mood(Enum):
    CALM = auto()
    THINKING = auto()
    CHEERING = auto()
    BEATEN = auto()


class Face:
    def __init__(self) -> None:
        self.mood = Mood.CALM
        self._facing, self._straining, self._bumped = DOWN, False, False
        self._ticks, self._age = 0, FACING_TICKS

    def turn(self, facing: Direction, straining: bool = False, bumped: bool = False) -> None:
        """`facing` is in the level file's orientation."""
        self._facing, self._straining, self._bumped = facing, straining, bumped
        self._age = 0

    def update(self) -> None:
        self._ticks += 1
        self._age += 1

    def draw(self, painter: BoardPainter, point: Point, animates: bool) -> None:
        """It hops for joy, and leans on something that will not move."""
        facing, nudge = self._facing.as_seen(painter.camera.flipped), (0, 0)
        if animates and self.mood is Mood.CHEERING:
            nudge = 0, HOP_OFFSETS[self._ticks % POSE_TICKS]
        elif animates and self._bumped and 0 < self._age <= len(BUMP_OFFSETS):
            lean = BUMP_OFFSETS[self._age - 1]
            nudge = lean * facing.dx, lean * facing.dy
        painter.put(self._sprite(painter, facing, animates), point, nudge)

    def _sprite(self, painter: BoardPainter, facing: Direction, animates: bool) -> str:
        """The smallest face has only three looks, and one pose of each."""
        is_small = painter.camera.size == SMALL_CELL
        pose = "_2" if animates and self._ticks // POSE_TICKS % 2 and not is_small else ""
        if self.mood is Mood.CHEERING:
            return f"face_cheer{pose}"
        if self.mood is not Mood.CALM and not is_small:
            return "face_think" if self.mood is Mood.THINKING else "face_out"
        if painter.stuck:
            return f"face_worried{pose}"
        if is_small:
            return "face"
        if self._age < FACING_TICKS:
            way, straining = facing.name.lower(), self._straining and self._age < STRAIN_TICKS
            return f"face_push_{way}" if straining else f"face_{way}"
        return "face_blink" if self._ticks % BLINK_EVERY_TICKS < BLINK_TICKS else "face_down"
