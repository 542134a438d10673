"""A Faceblock board in motion. The rules never wait for it: it only catches up with them."""

from collections import deque
from collections.abc import Sequence
from enum import Enum, auto
from itertools import chain

import pyxel

from frix_collection.core.grid import DOWN, Cell, Direction
from frix_collection.faceblock.rules.moves import Move, Position
from frix_collection.ui import sprites
from frix_collection.ui.layout import Rect
from frix_collection.ui.particles import Particles
from frix_collection.ui.scene import Context

from .camera import LARGE_CELL, Camera
from .motion import Point, along
from .page_flip import draw_turning
from .room_map import RoomMap
from .themes import Theme

# As long as the gap between two repeats, so that a held key glides.
STEP_TICKS = 6
ROUTE_STEP_TICKS = 3
LONGEST_ROUTE_TICKS = 45
FLIP_TICKS = 22
STRAIN_TICKS = 14
FACING_TICKS = 90
BUMP_OFFSETS = (2, 2, 1, 1, 1)
SETTLE_OFFSETS = (1, 1, 0, -1, -1)
HOP_OFFSETS = (0, -2, -4, -5, -6, -6, -5, -4, -2, 0, 0, 0)
BLINK_EVERY_TICKS, BLINK_TICKS = 190, 8
POSE_TICKS = len(HOP_OFFSETS)


class Mood(Enum):
    CALM = auto()
    THINKING = auto()
    CHEERING = auto()
    BEATEN = auto()


def _sound_of(move: Move) -> str:
    if move.landed_on is None:
        return "step"
    return "life" if move.took_life else move.landed_on.sound


class BoardAnimator:
    def __init__(
        self, context: Context, position: Position, theme: Theme, area: Rect, silent: bool = False
    ) -> None:
        self._context, self._silent = context, silent
        self.theme = theme
        self.view = Camera(position.room, area)
        self.particles = Particles()
        self.mood = Mood.CALM
        self.stuck: frozenset[Cell] = frozenset()
        self.paid: frozenset[Cell] = frozenset()
        self._maps: dict[bool, RoomMap] = {}
        self.position = position
        self._face_path: Sequence[Cell] = (position.face,)
        self._box_path: Sequence[Cell] = ()
        self._waiting: deque[Move] = deque()
        self._resting: list[tuple[str, int, int]] = []
        self._resting_for: tuple[object, ...] = ()
        self._step_ticks = STEP_TICKS
        self._facing, self._straining, self._bumped = DOWN, False, False
        self._ticks, self._age, self._flip_age = 0, FACING_TICKS, FLIP_TICKS
        self.view.flipped = position.flipped
        self._aim()

    @property
    def has_caught_up(self) -> bool:
        return not self._waiting

    def show(self, route: Sequence[Move]) -> None:
        """Make moves that follow from one another, with their sounds."""
        self._catch_up()
        self._step_ticks = STEP_TICKS if len(route) == 1 else ROUTE_STEP_TICKS
        self._waiting.extend(route)
        self._take_step()

    def redo(self, move: Move) -> None:
        """Make a move without a sound or a flourish."""
        self._catch_up()
        self._step_ticks = STEP_TICKS
        self._begin_move(move)

    def undo(self, move: Move) -> None:
        self._catch_up()
        self._step_ticks = STEP_TICKS
        self._begin(move.before, (move.after.face, move.before.face), move.box_path[::-1])
        self._facing = move.direction

    def jump(self, position: Position) -> None:
        """Show a position at once, as after a restart."""
        self._catch_up()
        self._begin(position)

    def bump(self, direction: Direction) -> None:
        """Show the face leaning on something that refuses to move."""
        self._catch_up()
        self._begin(self.position)
        self._facing, self._straining, self._bumped = direction, True, True

    def update(self) -> None:
        self._ticks += 1
        self._age += 1
        self._flip_age += 1
        self.particles.update()
        if len(self._waiting) * ROUTE_STEP_TICKS > LONGEST_ROUTE_TICKS:
            self._take_step(skipping=len(self._waiting) // LONGEST_ROUTE_TICKS)
        elif self._waiting and self._age > self._step_ticks:
            self._take_step()
        self._aim()

    def celebrate(self) -> None:
        self.mood = Mood.CHEERING
        if self._context.animates:
            for pad in list(self.position.room.pads)[:POSE_TICKS]:
                self.particles.burst(*self._middle_of(pad), count=8, speed=1.4)

    def announce(self, text: str, cell: Cell) -> None:
        x, y = self._middle_of(cell)
        self.particles.label(text, x, y - self.view.size)

    def _catch_up(self) -> None:
        if self._waiting:
            self._begin(self._waiting.pop().after)
            self._waiting.clear()

    def _take_step(self, skipping: int = 0) -> None:
        for _ in range(skipping):
            self._begin(self._waiting.popleft().after)
        move = self._waiting.popleft()
        self._begin_move(move)
        if not self._silent:
            self._context.speaker.play(_sound_of(move))
        self._straining = bool(move.box_path)
        if move.landed_on and self._context.animates:
            if self._flip_progress == 1:
                self.particles.dust(*self._middle_of(move.before.face))
            if move.landed_on.needs_box or move.took_life:
                self.particles.burst(*self._middle_of(move.box_path[-1]))

    def _begin_move(self, move: Move) -> None:
        self._begin(move.after, (move.before.face, move.after.face), move.box_path)
        self._facing = move.direction

    def _begin(
        self, position: Position, face_path: Sequence[Cell] = (), box_path: Sequence[Cell] = ()
    ) -> None:
        if position.flipped != self.position.flipped:
            self._flip_age = 0
        self.position, self._facing = position, DOWN
        self._face_path, self._box_path = face_path or (position.face,), box_path
        self._age, self._straining, self._bumped = 0, False, False

    def _aim(self) -> None:
        # Until the page stands on edge, it is its old side that shows.
        self.view.flipped = self.position.flipped != (self._flip_progress < 0.5)
        self.view.follow(self._face_point)
        if self.view.flipped not in self._maps:
            self._maps[self.view.flipped] = RoomMap(
                self.position.room, self.theme, self.view.size, self.view.flipped
            )
        self._maps[self.view.flipped].show_spent(self.paid.union(self.position.lives_taken))
        self._lay_out_resting_boxes()

    def _lay_out_resting_boxes(self) -> None:
        """Work out how the boxes at rest look, only when that changes: there may be hundreds."""
        view = self.view
        sliding = self._box_path[-1] if self._box_path else None
        stuck = self.has_caught_up and self.stuck
        state = self.position.boxes, sliding, view.flipped, stuck, view.cell_at(0, 0)
        if state != self._resting_for:
            boxes = chain(self.position.boxes, self.position.room.decorative_boxes)
            at_rest = (box for box in view.in_sight(boxes) if box != sliding)
            self._resting = [(self._sized(self._box_sprite(b)), *view.offset(b)) for b in at_rest]
            self._resting_for = state

    def _sized(self, sprite: str) -> str:
        return sprite if self.view.size == LARGE_CELL else f"{sprite}_small"

    def _middle_of(self, cell: Cell) -> tuple[int, int]:
        """In the room's pixels, once any flip is over."""
        x, y = cell
        row = self.position.room.height - 1 - y if self.position.flipped else y
        return round((x + 0.5) * self.view.size), round((row + 0.5) * self.view.size)

    @property
    def _flip_progress(self) -> float:
        return min(1, self._flip_age / FLIP_TICKS) if self._context.animates else 1

    @property
    def _progress(self) -> float:
        return min(1, self._age / self._step_ticks) if self._context.animates else 1

    @property
    def _face_point(self) -> Point:
        return along(self._face_path, self._progress)

    def draw(self) -> None:
        pyxel.clip(*self.view.area)
        if self._flip_progress < 1:
            draw_turning(self.view.visible, self._flip_progress, self._draw_board)
        else:
            self._draw_board()
        self.particles.draw(self.view.rect.x, self.view.rect.y)
        pyxel.clip()

    def _draw_board(self) -> None:
        self._maps[self.view.flipped].draw(self.view.rect.x, self.view.rect.y)
        left, top, _, _ = self.view.rect
        for sprite, x, y in self._resting:
            sprites.draw(sprite, left + x, top + y)
        if path := self._box_path:
            sprite = self._box_sprite(path[-1] if self._progress > 0.5 else path[0])
            settling = self._offset(SETTLE_OFFSETS, self._age - self._step_ticks)
            self._put(sprite, along(path, self._progress), settling)
        self._draw_face()

    def _draw_face(self) -> None:
        if self.mood is Mood.CHEERING:
            hop = self._offset(HOP_OFFSETS, self._ticks % POSE_TICKS)
            self._put(self._face_sprite(), self._face_point, rise=hop)
        else:
            lean = self._offset(BUMP_OFFSETS, self._age - 1) if self._bumped else 0
            self._put(self._face_sprite(), self._face_point, lean)

    def _offset(self, offsets: Sequence[int], age: int) -> int:
        return offsets[age] if self._context.animates and 0 <= age < len(offsets) else 0

    def _put(self, sprite: str, point: Point, lean: int = 0, rise: int = 0) -> None:
        view = self.view
        x, y = view.offset(point)
        if lean:
            facing = view.as_seen(self._facing)
            x, y = x + lean * facing.dx, y + lean * facing.dy
        sprites.draw(self._sized(sprite), view.rect.x + x, view.rect.y + y + rise)

    def _box_sprite(self, box: Cell) -> str:
        tile = self.position.room.tile(box)
        if tile.arrow:
            return f"box_{self.view.as_seen(tile.arrow).name.lower()}"
        if tile.needs_box:
            return "box_done"
        return "box_stuck" if box in self.stuck and self.has_caught_up else "box"

    def _face_sprite(self) -> str:
        if self.view.size != LARGE_CELL:
            cheering = self.mood is Mood.CHEERING
            return "face_cheer" if cheering else "face_worried" if self.stuck else "face"
        pose = "_2" if self._context.animates and self._ticks // POSE_TICKS % 2 else ""
        if self.mood is not Mood.CALM:
            moods = {Mood.THINKING: "face_think", Mood.BEATEN: "face_out"}
            return moods.get(self.mood, f"face_cheer{pose}")
        if self.stuck and self.has_caught_up:
            return f"face_worried{pose}"
        facing = self.view.as_seen(self._facing).name.lower()
        if self._age < FACING_TICKS:
            straining = self._straining and self._age < STRAIN_TICKS
            return f"face_push_{facing}" if straining else f"face_{facing}"
        return "face_blink" if self._ticks % BLINK_EVERY_TICKS < BLINK_TICKS else "face_down"
