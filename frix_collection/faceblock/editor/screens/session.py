"""What all the editor's screens share: the draft, its picture, its status line and its tools."""

import time
from collections.abc import Callable
from random import getrandbits

import pyxel

from frix_collection.core.saved import Slot
from frix_collection.faceblock.editor.rules.draft import Draft
from frix_collection.faceblock.editor.rules.drawing import BRUSHES
from frix_collection.faceblock.editor.rules.kept import DraftKeeper, Kept, Source
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.view.themes import Theme, theme_named
from frix_collection.ui.input.actions import Action
from frix_collection.ui.palette import BLUE, NAVY
from frix_collection.ui.scene import Context

from . import areas, status_line
from .canvas import Canvas
from .status_line import StatusLine

REMARK_TICKS = 150


class EditorSession:
    def __init__(
        self, context: Context, draft: Draft, source: Source, resumed: Slot[Kept] | None
    ) -> None:
        self.context = context
        self.brush = BRUSHES[0]
        self.shades = self.timed = False
        self._remark, self._remark_ticks = "", 0
        self.draft, self.source = draft, source
        self.canvas = Canvas(draft.level.rows, self.theme)
        self.status = StatusLine(draft)
        self.keeper = DraftKeeper(context.saved, draft, getrandbits(32), resumed)

    @property
    def theme(self) -> Theme:
        return theme_named(self.draft.level.theme)

    def show(self) -> bool:
        """Bring the picture and the status line up to date. True if the picture changed."""
        if self.status.follow():
            self._remark_ticks = 0
        area = areas.ABOVE_FINDINGS if self.status.wants_review else areas.FIELD
        return self.canvas.show(self.draft.level.rows, self.theme, self.shades, area)

    def update(self) -> None:
        self._remark_ticks -= 1
        # One frame has no time for both.
        if not self.show():
            self.status.think()
        self.remember()

    def remember(self, at_once: bool = False) -> None:
        self.keeper.follow(self.source, self.status.solution, int(time.time()), at_once)

    def level_with_solution(self) -> Level:
        self.show()
        level, found = self.draft.level, self.status.solution
        return level._replace(solutions=(found,), headings=()) if found else level

    def say(self, remark: str) -> None:
        """Show a remark in the status line for a moment, or until the next change."""
        self._remark, self._remark_ticks = remark, REMARK_TICKS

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
            self.context.speaker.report(go(), effect, repeated)

    def turn_to(self, index: int) -> bool:
        if exists := 0 <= index < len(self.draft.pack.levels):
            self.draft.index = index
        return exists

    def draw(self, remark: str = "") -> None:
        """The board and the status line, in which a remark takes the verdict's place."""
        status = self.status
        review = status.review if status.wants_review else None
        blamed = status.analysis.blame.boxes | status.analysis.blame.pads
        self.canvas.draw(self.context.saved.options.high_contrast, review, blamed)
        if status.wants_review:
            status_line.draw_findings(status.analysis, review)
        for part in areas.HEADER, areas.TRAY, areas.STATUS:
            pyxel.rect(*part, NAVY)
        pyxel.rect(*areas.FIELD._replace(w=1), BLUE)
        self.draw_status(remark)

    def draw_status(self, remark: str = "") -> None:
        said = self._remark if self._remark_ticks > 0 else ""
        self.status.draw(said or remark, self.context.animates)
