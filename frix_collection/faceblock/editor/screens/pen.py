"""The cursor on the board, and the stroke that it is drawing."""

from collections.abc import Callable
from typing import NamedTuple

import pyxel

from frix_collection.core.grid import Cell, Direction, step
from frix_collection.faceblock.editor.rules import drawing
from frix_collection.faceblock.editor.rules.drawing import ERASER, Brush, Rows
from frix_collection.faceblock.view.sizes import SMALL_CELL
from frix_collection.ui.input.actions import Action, Device, Input, Pointer
from frix_collection.ui.layout import clamp
from frix_collection.ui.palette import FLOOR
from frix_collection.ui.skin import centre_sprite

from .session import EditorSession
from .toolbox import sprite_of

SCROLL_TICKS = 2
BRUSH_TICKS = 40
WALL_STAYS = "The outer wall stays: Shape moves it."


class Stroke(NamedTuple):
    brush: Brush
    is_held: Callable[[Input], bool]
    follows_pointer: bool
    before: Rows
    cells: list[Cell]


class Pen:
    def __init__(self, session: EditorSession) -> None:
        self._session = session
        self.cell = 1, 1
        self._stroke: Stroke | None = None
        self._has_painted = self._was_erasing = False
        self._scrolling: Direction | None = None
        self._ticks = self._shows_brush_until = 0

    def drop(self) -> None:
        self._stroke = self._scrolling = None

    def show_brush(self) -> None:
        """Show the brush inside the cursor for a moment, where the player is looking."""
        self._shows_brush_until = self._ticks + BRUSH_TICKS

    def move(self, direction: Direction) -> None:
        canvas = self._session.canvas
        self._go_to(canvas.nearest(step(self.cell, direction)))
        canvas.look_at(self.cell)

    def press(self, action: Action) -> None:
        """Draw for as long as the action's button is held."""
        self._session.canvas.look_at(self.cell)
        brush = ERASER if action is Action.DELETE else self._session.brush
        self._begin(brush, lambda input: action in input.held, follows_pointer=False)

    def release(self, input: Input) -> None:
        if self._stroke and not self._stroke.is_held(input):
            self._finish()

    def update(self, pointer: Pointer) -> None:
        self._ticks += 1
        canvas = self._session.canvas
        self.cell = canvas.nearest(self.cell)
        erases, self._was_erasing = pointer.right_held and not self._was_erasing, pointer.right_held
        under = canvas.nearest(canvas.camera.cell_at(*self._within_field(pointer)))
        if self._stroke and not pointer.pressed:
            if self._stroke.follows_pointer and pointer.moved:
                self._go_to(under)
        elif not self._scroll(pointer) and pointer.over(canvas.camera.visible):
            if pointer.moved or pointer.pressed or erases:
                self.cell = under
            if pointer.pressed:
                self._begin(self._session.brush, lambda input: input.pointer.held, True)
            elif erases:
                self._begin(ERASER, lambda input: input.pointer.right_held, True)

    def _within_field(self, pointer: Pointer) -> tuple[int, int]:
        area = self._session.canvas.area
        return clamp(pointer.x, area.x, area.right - 1), clamp(pointer.y, area.y, area.bottom - 1)

    def _scroll(self, pointer: Pointer) -> bool:
        canvas = self._session.canvas
        if pointer.pressed:
            clicked = (way for way, place in canvas.scrollers().items() if pointer.over(place))
            self._scrolling = next(clicked, None)
        elif not pointer.held:
            self._scrolling = None
        if self._scrolling and (pointer.pressed or self._ticks % SCROLL_TICKS == 0):
            canvas.scroll(self._scrolling)
        return self._scrolling is not None

    def _begin(self, brush: Brush, is_held: Callable[[Input], bool], follows_pointer: bool) -> None:
        self._finish()
        session = self._session
        session.show()
        self.cell = session.canvas.nearest(self.cell)
        self._stroke = Stroke(brush, is_held, follows_pointer, session.canvas.rows, [self.cell])
        self._has_painted, self._shows_brush_until = False, 0
        self._paint(self._stroke)

    def _go_to(self, cell: Cell) -> None:
        if self._stroke and cell != self.cell:
            self._stroke.cells.extend(drawing.line(self.cell, cell))
            self._paint(self._stroke)
        self.cell = cell

    def _paint(self, stroke: Stroke) -> None:
        rows = drawing.paint(stroke.before, stroke.cells, stroke.brush)
        if self._session.draft.redraw(rows, merge=self._has_painted):
            self._session.context.speaker.play("paint")
            self._has_painted = rows != stroke.before

    def _finish(self) -> None:
        """A tap on what the brush paints takes it off: a finger has no second button."""
        stroke, self._stroke = self._stroke, None
        if not stroke or self._has_painted or len(stroke.cells) > 1:
            return
        (cell,) = stroke.cells
        if drawing.is_on_edge(stroke.before, cell):
            self._session.status.refuse(WALL_STAYS)
        elif self._session.draft.redraw(drawing.lift(stroke.before, cell, stroke.brush)):
            self._session.context.speaker.play("undo")

    def draw(self) -> None:
        canvas = self._session.canvas
        square = canvas.camera.square(canvas.nearest(self.cell))
        pyxel.clip(*canvas.area)
        is_large = square.w > SMALL_CELL
        on_pointer = self._session.context.controls.device is Device.POINTER
        if self._ticks < self._shows_brush_until and not on_pointer:
            pyxel.rect(*square, FLOOR)
            centre_sprite(sprite_of(self._session.brush, self._session.theme, not is_large), square)
        centre_sprite("cursor" if is_large else "cursor_small", square)
        pyxel.clip()
