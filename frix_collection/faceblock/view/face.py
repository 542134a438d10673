"""How the face looks from moment to moment."""

from enum import Enum, auto

from frix_collection.core.grid import DOWN, Direction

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
        self.is_worried = False
        self._facing, self._straining, self._bumped = DOWN, False, False
        self._ticks, self._age = 0, FACING_TICKS

    def turn(self, facing: Direction, straining: bool = False, bumped: bool = False) -> None:
        """`facing` is in the level file's orientation."""
        self._facing, self._straining, self._bumped = facing, straining, bumped
        self._age = 0

    def update(self) -> None:
        self._ticks += 1
        self._age += 1

    def nudge(self, flipped: bool) -> tuple[int, int]:
        """How many pixels it hops, or leans on something that will not move."""
        if self.mood is Mood.CHEERING:
            return 0, HOP_OFFSETS[self._ticks % POSE_TICKS]
        leans = self._bumped and 0 < self._age <= len(BUMP_OFFSETS)
        lean, facing = BUMP_OFFSETS[self._age - 1] if leans else 0, self._facing.as_seen(flipped)
        return lean * facing.dx, lean * facing.dy

    def small_sprite(self) -> str:
        if self.mood is Mood.CHEERING:
            return "face_cheer"
        return "face_worried" if self.is_worried else "face"

    def sprite(self, flipped: bool, animates: bool) -> str:
        pose = "_2" if animates and self._ticks // POSE_TICKS % 2 else ""
        if self.mood is not Mood.CALM:
            moods = {Mood.THINKING: "face_think", Mood.BEATEN: "face_out"}
            return moods.get(self.mood, f"face_cheer{pose}")
        if self.is_worried:
            return f"face_worried{pose}"
        facing = self._facing.as_seen(flipped).name.lower()
        if self._age < FACING_TICKS:
            straining = self._straining and self._age < STRAIN_TICKS
            return f"face_push_{facing}" if straining else f"face_{facing}"
        return "face_blink" if self._ticks % BLINK_EVERY_TICKS < BLINK_TICKS else "face_down"
