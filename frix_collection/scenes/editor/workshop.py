"""What all the editor's screens share: the draft, its picture, its verdict and its tools."""

from collections.abc import Callable

import pyxel

from ...rules import unsaved
from ...rules.draft import Draft
from ...rules.drawing import BRUSHES
from ...rules.level import Pack
from ...rules.unsaved import Source
from ...ui import bindings, prompts
from ...ui.actions import Action, Input
from ...ui.layout import Rect
from ...ui.palette import BLUE, NAVY
from ...ui.prompts import Prompt
from ...ui.scene import Context, Overlay, Scene
from ...ui.themes import Theme, theme_named
from . import places
from .canvas import Canvas
from .verdict import LiveVerdict

SLOT = "editor"
REMARK_TICKS = 150


class Workshop:
    def __init__(self, context: Context, draft: Draft, source: Source) -> None:
        self.context = context
        self.brush = BRUSHES[0]
        self.shades = self.timed = False
        self._remark, self._remark_ticks = "", 0
        self.take(draft, source)

    def take(self, draft: Draft, source: Source) -> None:
        self.draft, self.source = draft, source
        self.canvas = Canvas(draft.level.rows, self.theme)
        self.verdict = LiveVerdict(draft)
        self._remembered: tuple[Pack, int, bool, str, Source] | None = None

    @property
    def theme(self) -> Theme:
        return theme_named(self.draft.level.theme, self.draft.index)

    def show(self) -> bool:
        """Catch up with the draft. True if there was a new picture to make."""
        if self.verdict.follow():
            self._remark_ticks = 0
        return self.canvas.show(self.draft.level.rows, self.theme, self.shades)

    def update(self) -> None:
        self._remark_ticks -= 1
        # One frame has no time for both.
        if not self.show():
            self.verdict.think()
        self.remember()

    def remember(self, at_once: bool = False) -> None:
        draft = self.draft
        state = draft.pack, draft.index, draft.is_saved, self.verdict.solution, self.source
        # An untouched new pack is nothing to keep, and must not oust another copy's work.
        is_blank = draft.is_saved and not (self.source.name or self.context.saved.recall(SLOT))
        if state != self._remembered and not is_blank:
            self._remembered = state
            self.context.saved.remember(SLOT, unsaved.to_json(draft, self.source), at_once)

    def discard(self) -> None:
        self.draft.revert()
        self.remember(at_once=True)

    def say(self, remark: str) -> None:
        """Borrow the status line for a moment, or until the next change."""
        self._remark, self._remark_ticks = remark, REMARK_TICKS

    def sound(self, happened: bool, effect: str, repeated: bool = False) -> None:
        if happened or not repeated:
            self.context.speaker.play(effect if happened else "refuse")

    def travel(self, action: Action, repeated: bool) -> None:
        """Undo, redo, or turn to another level, if that is what the action asks."""
        ways: dict[Action, tuple[Callable[[], bool], str]] = {
            Action.UNDO: (self.draft.undo, "undo"),
            Action.REDO: (self.draft.redo, "redo"),
            Action.PREVIOUS: (lambda: self.turn_to(self.draft.index - 1), "cursor"),
            Action.NEXT: (lambda: self.turn_to(self.draft.index + 1), "cursor"),
        }
        if action in ways:
            go, effect = ways[action]
            self.sound(go(), effect, repeated)

    def turn_to(self, index: int) -> bool:
        if exists := 0 <= index < len(self.draft.pack.levels):
            self.draft.index = index
        return exists

    def draw(self, remark: str = "") -> None:
        """The board and the status line, in which a remark takes the verdict's place."""
        self.canvas.draw()
        for part in places.HEADER, places.TRAY, places.STATUS:
            pyxel.rect(*part, NAVY)
        pyxel.rect(*places.FIELD._replace(w=1), BLUE)
        self.verdict.draw(self._remark * (self._remark_ticks > 0) or remark, self.context.animates)


class Panel(Overlay):
    """A screen that changes the draft, with undo and redo to hand and the verdict still live."""

    bindings = bindings.EDIT_PANEL
    closers: tuple[Action, ...] = (Action.BACK,)

    def __init__(self, back: Scene, workshop: Workshop) -> None:
        super().__init__(back)
        self.workshop = workshop

    def operate(self, input: Input) -> Scene:
        raise NotImplementedError

    def enter(self) -> None:
        self.workshop.show()
        self.palette = self.workshop.theme.palette

    def update(self, input: Input) -> Scene:
        if any(action in self.closers for action in input.actions):
            return self.go_back()
        for action in input.actions:
            self.workshop.travel(action, input.repeated)
        scene = self.operate(input)
        self.workshop.update()
        self.palette = self.workshop.theme.palette
        return scene

    def click_away(self, input: Input, own_button: Rect) -> Scene:
        """Close. A click on another tool opens that at once."""
        if input.pointer.over(places.HEADER) and not input.pointer.over(own_button):
            return self.back.update(input)
        return self.go_back()

    def prompts(self) -> tuple[Prompt, ...]:
        undo, done = prompts.UNDO._replace(cap="pad_x"), prompts.BACK._replace(label="Done")
        return prompts.confirm("Choose"), undo, prompts.REDO, done
