"""A board in play: it makes the moves that keys, clicks and drags ask for, and shows each."""

from collections.abc import Callable

import pyxel

from frix_collection.core.grid import BY_LETTER, Cell, letter_to
from frix_collection.faceblock.rules.attempt import Attempt
from frix_collection.faceblock.rules.moves import Position
from frix_collection.faceblock.rules.navigator import Marks, Navigator
from frix_collection.faceblock.solver import stuck_boxes
from frix_collection.faceblock.solver.routes import push_to, walk_to
from frix_collection.faceblock.view.board_animator import BoardAnimator
from frix_collection.faceblock.view.camera import Camera, Viewpoint
from frix_collection.faceblock.view.themes import Theme
from frix_collection.ui.input.actions import DIRECTION_OF, PAN_OF, Action, Input, Pointer
from frix_collection.ui.job import Job
from frix_collection.ui.palette import WHITE, YELLOW
from frix_collection.ui.scene import Context
from frix_collection.ui.skin import outline

from . import hud
from .hinting import Hint

JOURNEYS: dict[Action, tuple[Callable[[Navigator], bool], str]] = {
    Action.UNDO: (Navigator.undo, "undo"),
    Action.REDO: (Navigator.redo, "redo"),
    Action.UNDO_PUSH: (Navigator.undo_push, "undo"),
    Action.REDO_PUSH: (Navigator.redo_push, "redo"),
    Action.TO_START: (Navigator.to_start, "undo"),
    Action.TO_END: (Navigator.to_end, "redo"),
    Action.RESTART: (Navigator.restart, "restart"),
}
"""The ways through the history, each with its sound."""


class Board:
    """`repeated` says that a move comes from a held button. Its refusal then makes no sound."""

    def __init__(self, context: Context, attempt: Attempt, marks: Marks, theme: Theme) -> None:
        self._context, self._speaker = context, context.speaker
        self.attempt = attempt
        self.navigator = Navigator(attempt, marks)
        self.animator = BoardAnimator(context, attempt.now, theme, hud.FIELD, closes_in=True)
        self.hint = Hint(context, attempt, self.animator)
        self.pointing = Pointing(self.animator.camera, drags_boxes=not attempt.is_timed)

    def act(self, action: Action, repeated: bool = False) -> None:
        """Move, or go through the history, if that is what the action asks."""
        if action in DIRECTION_OF:
            self.make(DIRECTION_OF[action].as_seen(self.attempt.now.flipped).letter, repeated)
        elif action in JOURNEYS:
            go, sound = JOURNEYS[action]
            self.travel(lambda: go(self.navigator), sound, repeated)

    def follow_the_pointer(self, input: Input) -> None:
        look_around(input, self.animator.viewpoint)
        moves = self.pointing.update(input.pointer, self.attempt.now)
        if moves is None:
            self._speaker.play("refuse")
        elif moves:
            self.make(moves)

    def make(self, letters: str, repeated: bool = False) -> None:
        """As one step of the history. The letters are in the level file's orientation."""
        attempt, paid = self.attempt, self.attempt.paid
        self.pointing.cancel()
        route = self.navigator.make(letters)
        if not route:
            if not repeated:
                self.animator.bump(BY_LETTER[letters[0].lower()])
                self._speaker.play("refuse")
            return
        self.animator.show(route)
        if any(move.flipped for move in route):
            self._context.controls.let_go()
        for cell in attempt.paid - paid if attempt.is_timed else ():
            tile = attempt.now.tile(cell)
            self.animator.announce(f"+{tile.seconds}", cell)
            if not tile.flips_board:
                self._speaker.play("time")
        if any(move.box_path for move in route):
            self.look_for_stuck_boxes(aloud=True)
        self.hint.follow("".join(move.letter for move in route))

    def travel(self, go: Callable[[], bool], sound: str, repeated: bool = False) -> None:
        """Go to another place in the history. `go` says whether that was possible."""
        attempt, undone = self.attempt, self.attempt.last_move()
        done = attempt.history.done
        went = go()
        self._speaker.report(went, sound, repeated)
        if not went:
            return
        steps = attempt.history.done - done
        if steps == -1 and undone:
            self.animator.undo(undone)
        elif steps == 1 and (redone := attempt.last_move()):
            self.animator.redo(redone)
        else:
            self.animator.jump(attempt.now)
        self.look_for_stuck_boxes()
        self.hint.cancel()
        self.pointing.cancel()

    def look_for_stuck_boxes(self, aloud: bool = False) -> None:
        warns = self._context.saved.options.stuck_warning
        stuck = stuck_boxes(self.attempt.now) if warns else frozenset()
        if aloud and stuck and not self.animator.stuck:
            self._speaker.play("stuck")
        self.animator.stuck = stuck

    def animate(self) -> None:
        self.animator.stands_back = bool(self.hint.comment)
        self.animator.paid = self.attempt.paid
        self.animator.update()

    def draw_marks(self) -> None:
        """What the hint and the pointer add to the picture."""
        controls = self._context.controls
        pyxel.clip(*hud.FIELD)
        self.hint.draw()
        self.pointing.draw(controls.pointer, controls.shows_pointer)
        pyxel.clip()


PATIENCE_FRAMES = 120
PAN_PIXELS_A_TICK = 5
ZOOM_OF = {Action.ZOOM_IN: 1, Action.ZOOM_OUT: -1}


def look_around(input: Input, viewpoint: Viewpoint) -> None:
    pointer = input.pointer
    steps = sum(ZOOM_OF.get(action, 0) for action in input.actions) + pointer.zoom + pointer.wheel
    if steps:
        viewpoint.zoom(1 if steps > 0 else -1)
    ways = [PAN_OF[action] for action in input.held.union(input.actions) if action in PAN_OF]
    dx = PAN_PIXELS_A_TICK * sum(way.dx for way in ways) - pointer.pan[0]
    dy = PAN_PIXELS_A_TICK * sum(way.dy for way in ways) - pointer.pan[1]
    if dx or dy:
        viewpoint.pan(dx, dy)
    viewpoint.drag((pointer.x, pointer.y) if pointer.right_held else None)


class Pointing:
    def __init__(self, camera: Camera, drags_boxes: bool) -> None:
        self._camera, self._drags_boxes = camera, drags_boxes
        self.box: Cell | None = None
        """Picked up, and waiting to be told where to go."""
        self._dragging = False
        self._job: Job[str | None] | None = None

    def cancel(self) -> None:
        self.box, self._dragging, self._job = None, False, None

    def can_pick_up(self, x: int, y: int, position: Position) -> bool:
        is_on_a_box = self._camera.area.holds(x, y) and self._camera.cell_at(x, y) in position.boxes
        return self._drags_boxes and is_on_a_box

    def update(self, pointer: Pointer, position: Position) -> str | None:
        """The moves that are due now, if any. None if a click asks for what cannot be done."""
        cell = self._camera.cell_at(pointer.x, pointer.y)
        if pointer.clicked(self._camera.area):
            return self._press(cell, position)
        if self.box and self._dragging and not pointer.held:
            self._dragging = False
            if cell == self.box:
                return letter_to(position.face, cell)
            self._job = Job(push_to(position, self.box, cell))
        if (job := self._job) and (job.advance() or job.frames > PATIENCE_FRAMES):
            self.cancel()
            return job.result if job.is_done and job.result else None
        return ""

    def _press(self, cell: Cell, position: Position) -> str | None:
        picked = self.box
        self.cancel()
        if cell == picked:
            return ""
        if cell in position.boxes:
            if not self._drags_boxes:
                return letter_to(position.face, cell) or None
            self.box, self._dragging = cell, True
        elif picked:
            self.box, self._job = picked, Job(push_to(position, picked, cell))
        elif cell in position.room.inside:
            return walk_to(position, cell)
        return ""

    def draw(self, pointer: Pointer, hovers: bool) -> None:
        cell = self._camera.cell_at(pointer.x, pointer.y)
        aims = (hovers or self._dragging) and pointer.over(self._camera.area)
        if aims and cell in self._camera.room.inside:
            pyxel.rectb(*self._camera.square(cell), YELLOW if self.box else WHITE)
        if self.box:
            outline(self._camera.square(self.box))
