"""A Faceblock board in motion. The rules never wait for it: it only catches up with them."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import islice

import pyxel

from frix_collection.core.grid import DOWN, Cell, Direction
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.rules.moves import Move, Position
from frix_collection.ui.layout import Rect
from frix_collection.ui.particles import Particles
from frix_collection.ui.scene import Context
from frix_collection.ui.snapshot import cut_out, paste, paste_turning

from .board_painter import BoardPainter
from .camera import ZOOM_TICKS, Camera, Point, Viewpoint
from .exits import Exit
from .face import Face, Mood
from .motion import BoxTravel, Bricks, Gates, along
from .sizes import LARGE_CELL
from .themes import Theme

# As long as the gap between two repeats, so that a held key glides.
STEP_TICKS = 6
ROUTE_STEP_TICKS = 3
LONGEST_ROUTE_TICKS = 45
FLIP_TICKS = 22
MOST_BURSTS = 12


def sounds_of(move: Move) -> list[str]:
    """A move's sounds, in order. Where two meet, the speaker plays the one that matters more."""
    if move.landed_on is None:
        return ["step"]
    sounds = ["life" if move.took_life else move.landed_on.sound]
    if len(move.box_path) > 2:
        sounds.append("slide")
    if move.worked_gates:
        sounds.append("gate_up" if move.after.is_switched_on else "gate_down")
    return sounds


class BackdropClock:
    """One for all boards, so that the scenery does not jump between two levels."""

    def __init__(self, context: Context) -> None:
        self.ticks = 0


class BoardAnimator:
    def __init__(
        self,
        context: Context,
        position: Position,
        theme: Theme,
        area: Rect,
        silent: bool = False,
        closes_in: bool = False,
        ground: Callable[[bool], None] | None = None,
    ) -> None:
        """A board that `closes_in` opens on its whole picture, and then shows its floor large.

        `ground` draws in place of the walls and the floor, and is told if the board is flipped.
        The board then keeps still, in the middle of its area.
        """
        self._context, self._silent = context, silent
        self._closes_in, self._ground = closes_in, ground
        self.stands_back = False
        """Set it to see the whole picture again."""
        self._backdrop_clock = context.shared(BackdropClock)
        self.position, self.theme = position, theme
        self.camera = Camera(position.room, area)
        self.viewpoint = Viewpoint(self.camera, context.saved.options.close_up != "on")
        self.face = Face()
        self.particles = Particles()
        self.stuck: frozenset[Cell] = frozenset()
        self.paid: frozenset[Cell] = frozenset()
        self.ghost: Position | None = None
        self.painter = BoardPainter(self.camera, None if ground else theme)
        self._exit: Exit | None = None
        self._light = 1.0
        self._gates = Gates(position)
        self._bricks = Bricks(position)
        self._face_path: Sequence[Cell] = (position.face,)
        self._box: BoxTravel | None = None
        self._waiting: deque[Move] = deque()
        self._step_ticks, self._age, self._flip_age = STEP_TICKS, STEP_TICKS, FLIP_TICKS
        self._aim()
        self._prepare()

    @property
    def ticks(self) -> int:
        """For the backdrop. With reduced motion it stands still."""
        return self._backdrop_clock.ticks

    @property
    def has_caught_up(self) -> bool:
        return not self._waiting

    @property
    def is_flipping(self) -> bool:
        return self._flip_progress < 1

    @property
    def is_settled(self) -> bool:
        """Whether every move has been shown, and no box is still sliding."""
        return self.has_caught_up and not (self._box and self._box.is_sliding)

    def show(self, route: Sequence[Move]) -> None:
        """Make moves that follow from one another, with their sounds."""
        self._catch_up(STEP_TICKS if len(route) == 1 else ROUTE_STEP_TICKS)
        self._waiting.extend(route)
        self._take_step()

    def redo(self, move: Move) -> None:
        """Make a move without a sound or a flourish."""
        self._catch_up()
        self._begin(move)

    def undo(self, move: Move) -> None:
        self._catch_up()
        self._begin(move, undone=True)

    def jump(self, position: Position) -> None:
        """Show a position at once, as after a restart."""
        self._catch_up()
        self._skip_to(position)
        self.face.turn(DOWN)

    def bump(self, direction: Direction) -> None:
        """Show the face leaning on something that refuses to move."""
        self._catch_up()
        self._arrive(self.position)
        self.face.turn(direction, straining=True, bumped=True)

    def celebrate(self, level: Level | None = None) -> None:
        """Given the level, the view also draws back, and its picture comes to life."""
        self.face.mood = Mood.CHEERING
        if level:
            self._exit = Exit(level.exit if self._context.animates else "")
            if level.exit and self.position.flipped:
                self._arrive(self.position._replace(flipped=False))
        if self._context.animates:
            for pad in islice(self.position.room.pads, MOST_BURSTS):
                self.particles.burst(*self._middle_of(pad), count=8, speed=1.4)

    def leave(self) -> None:
        self._exit = self._exit or Exit()
        self._exit.leave()

    @property
    def has_left(self) -> bool:
        return self._exit is not None and self._exit.has_left

    def announce(self, text: str, cell: Cell) -> None:
        x, y = self._middle_of(cell)
        self.particles.label(text, x, y - LARGE_CELL)

    def update(self) -> None:
        self._age += 1
        self._flip_age += 1
        self._backdrop_clock.ticks += self._context.animates
        if self._exit:
            self._exit.update(is_in_view=not (self.viewpoint.is_zooming or self.is_flipping))
        self.face.update()
        self.particles.update()
        if self._box:
            self._box.age += 1
            self._box = None if self._box.is_over else self._box
        if len(self._waiting) * ROUTE_STEP_TICKS > LONGEST_ROUTE_TICKS:
            self._take_step(skipping=len(self._waiting) // LONGEST_ROUTE_TICKS)
        elif self._waiting and self._age > self._step_ticks:
            self._take_step()
        self._aim()
        self._prepare()

    def _catch_up(self, step_ticks: int = STEP_TICKS) -> None:
        self._step_ticks, self._exit = step_ticks, None
        self.viewpoint.look_at(None)
        if self._waiting:
            self._skip_to(self._waiting.pop().after)
            self._waiting.clear()

    def _skip_to(self, position: Position) -> None:
        self._arrive(position)
        self._box = None

    def _take_step(self, skipping: int = 0) -> None:
        for _ in range(skipping):
            self._skip_to(self._waiting.popleft().after)
        move = self._waiting.popleft()
        self._begin(move, straining=bool(move.box_path))
        for sound in () if self._silent else sounds_of(move):
            self._context.speaker.play(sound)
        if move.landed_on and self._context.animates:
            if not self.is_flipping:
                self.particles.dust(*self._middle_of(move.before.face))
            if move.landed_on.needs_box or move.took_life:
                self.particles.burst(*self._middle_of(move.box_path[-1]))

    def _begin(self, move: Move, straining: bool = False, undone: bool = False) -> None:
        start, end = (move.after, move.before) if undone else (move.before, move.after)
        self._arrive(end, (start.face, end.face))
        # After a mere step, a box that is already moving carries on.
        if move.box_path and self._context.animates:
            self._box = BoxTravel(move, self._step_ticks, undone)
        self._bricks.update(end, move.turned)
        self.face.turn(move.direction, straining)

    def _arrive(self, position: Position, face_path: Sequence[Cell] = ()) -> None:
        if position.flipped != self.position.flipped:
            self._flip_age = 0
        self.position, self._face_path, self._age = position, face_path or (position.face,), 0

    def _aim(self) -> None:
        """Set the camera and the light."""
        position, animates = self.position, self._context.animates
        # Until the page stands on edge, it is its old side that shows.
        self.camera.flipped = position.flipped != (self._flip_progress < 0.5)
        closes_in = self._closes_in and self._context.saved.options.close_up != "off"
        is_whole = self.stands_back or self.face.mood is Mood.CHEERING
        if not self._ground:
            self.viewpoint.update(self._face_point, closes_in, is_whole, animates)
        is_lit = is_whole or self.viewpoint.is_opening or not self._closes_in
        change = (1 if is_lit else -1) / (ZOOM_TICKS if animates else 1)
        self._light = max(0, min(self._light + change, 1))

    def _prepare(self) -> None:
        """Tell the painter what stands still."""
        position, box = self.position, self._box
        self._gates.update(position)
        self._bricks.update(position)
        if box and box.falls:
            # The pit stays open until the box is in it.
            position = position._replace(terrain=box.move.before.terrain)
        spent, stuck = self.paid | self._gates.cells, self.stuck if self.is_settled else frozenset()
        self.painter.prepare(position, spent, stuck, moving=box.path[-1] if box else None)

    def _middle_of(self, cell: Cell) -> tuple[int, int]:
        """In the room's pixels at single size, once any flip is over."""
        x, y = cell
        row = self.position.room.height - 1 - y if self.position.flipped else y
        return round((x + 0.5) * LARGE_CELL), round((row + 0.5) * LARGE_CELL)

    @property
    def _flip_progress(self) -> float:
        return min(1, self._flip_age / FLIP_TICKS) if self._context.animates else 1

    @property
    def _face_point(self) -> Point:
        return along(self._face_path, self._age / self._step_ticks if self._context.animates else 1)

    def draw(self) -> None:
        camera = self.camera
        pyxel.clip(*camera.area)
        if camera.magnification > 1:
            picture = cut_out(camera.lens, self._draw_unmagnified, camera.area)
            paste(picture, camera.lens.x, camera.lens.y, camera.magnification)
        else:
            self._draw_unmagnified()
        pyxel.clip()

    def _draw_unmagnified(self) -> None:
        camera = self.camera
        if self.is_flipping:
            picture = cut_out(camera.visible, self._draw_board, camera.lens)
            paste_turning(picture, camera.visible, self._flip_progress)
        elif self._exit:
            picture = cut_out(camera.visible, self._draw_board, camera.lens)
            self._exit.draw(picture, camera.visible, camera.area)
        else:
            self._draw_board()
        self.particles.draw(camera.rect.x, camera.rect.y, camera.size / LARGE_CELL)

    def _draw_board(self) -> None:
        painter, animates = self.painter, self._context.animates
        if self._ground:
            self._ground(self.camera.flipped)
        painter.draw_room(self._light)
        self._gates.draw(self.camera, animates)
        if animates:
            self._bricks.draw(self.camera)
        if self.ghost:
            painter.draw_ghost(self.ghost)
        painter.draw_resting_boxes()
        if self._box:
            self._box.draw(painter)
        self.face.draw(painter, self._face_point, animates)
        # The face would hide all of a pad.
        if self.position.face in self.position.room.pads and self._face_point == self.position.face:
            painter.put("pad_corners", self.position.face)
