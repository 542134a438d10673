"""What all the editor's screens share: the draft, its picture, its status line and its tools.

Unsaved work is kept in a slot of its own, which no other copy of the game can take away.
"""

import time
from collections.abc import Callable
from random import getrandbits

import pyxel

from frix_collection.core.saved import Slot
from frix_collection.faceblock.editor.rules.draft import Draft
from frix_collection.faceblock.editor.rules.drawing import BRUSHES
from frix_collection.faceblock.editor.rules.kept import DRAFT, PLACE, Kept, Source
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.view.themes import Theme, theme_named
from frix_collection.ui.input.actions import Action
from frix_collection.ui.palette import BLUE, NAVY
from frix_collection.ui.scene import Context

from . import areas
from .canvas import Canvas
from .status_line import StatusLine, draw_findings


class EditorSession:
    def __init__(
        self, context: Context, draft: Draft, source: Source, resumed: Slot[Kept] | None
    ) -> None:
        """A draft stays in the slot that it was `resumed` from until it is changed here.

        Another copy of the game may still be working on it there.
        """
        self.context, self.draft, self.source = context, draft, source
        self.brush = BRUSHES[0]
        self.shades = self.timed = False
        self.canvas = Canvas(draft.level.rows, self.theme)
        self.status = StatusLine(context, draft)
        self._own_slot, self._as_resumed = DRAFT.of(f"{getrandbits(32):08x}"), draft.pack
        self.slot = resumed or self._own_slot
        self._kept: object = None
        if resumed:
            context.saved.held.add(resumed.name)

    @property
    def theme(self) -> Theme:
        return theme_named(self.draft.level.theme)

    def show(self) -> bool:
        """Bring the picture and the status line up to date. True if the picture changed."""
        self.status.follow()
        area = areas.ABOVE_FINDINGS if self.status.wants_review else areas.FIELD
        return self.canvas.show(self.draft.level.rows, self.theme, self.shades, area)

    def update(self) -> None:
        # One frame has no time for both a new picture and the solver.
        self.status.update(may_think=not self.show())
        self.remember()

    def remember(self, at_once: bool = False) -> None:
        """Cheap when nothing has changed, unless `at_once`."""
        draft, source, saved = self.draft, self.source, self.context.saved
        is_saved = draft.is_saved
        state = draft.pack, draft.index, is_saved, self.status.solution, source
        is_untouched = self.slot is not self._own_slot and draft.pack is self._as_resumed
        if not at_once and (state == self._kept or (is_untouched and not is_saved)):
            return
        self.let_go()
        self.slot.forget(saved, at_once)
        self.slot, self._kept = self._own_slot, state
        if not is_saved:
            saved.held.add(self.slot.name)
            self.slot.remember(saved, Kept.of(draft, source, int(time.time())), at_once)
        elif source.name:
            PLACE.remember(saved, Kept(source.name, source.stamp, draft.index), at_once)

    def let_go(self) -> None:
        """From now on another copy of the game may finish or discard the draft."""
        self.context.saved.held.discard(self.slot.name)

    def level_with_solution(self) -> Level:
        self.show()
        level, found = self.draft.level, self.status.solution
        return level._replace(solutions=(found,), headings=()) if found else level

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
            draw_findings(status.analysis, review)
        for part in areas.HEADER, areas.TRAY, areas.STATUS:
            pyxel.rect(*part, NAVY)
        pyxel.rect(*areas.FIELD._replace(w=1), BLUE)
        status.draw(remark)
