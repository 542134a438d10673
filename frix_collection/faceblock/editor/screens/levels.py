"""The pack's levels, ten to a page: choose, add, copy, delete and reorder."""

from collections.abc import Callable
from functools import partial
from string import digits

import pyxel

from frix_collection.faceblock.view.thumbnail import draw_thumbnail
from frix_collection.ui import font, sprites
from frix_collection.ui.input.actions import DIRECTION_OF, Action, Input
from frix_collection.ui.layout import PAGE, Rect
from frix_collection.ui.palette import BLACK, NAVY
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.skin import text_y
from frix_collection.ui.widgets.grid import Grid
from frix_collection.ui.widgets.menu import Menu, placed
from frix_collection.ui.widgets.text_entry import Field, TextEntry

from .panels import Panel, ask_for_text
from .session import EditorSession

CARDS = Rect(5, 26, 310, 120).grid(5, 2)
SLIDER = Rect(8, 146, 304, 14)
BUTTON_AREA = Rect(4, SLIDER.bottom, 312, 44)
BUTTONS = BUTTON_AREA.grid(4, 2)
LABEL_HEIGHT = 10
TITLE = "Pack title"


class Levels(Panel):
    """The arrows move among the levels. Confirm takes them to the buttons, and Up back again."""

    closers = (Action.BACK, Action.LEVELS)

    def __init__(self, back: Scene, session: EditorSession) -> None:
        super().__init__(back, session)
        draft = self.draft = session.draft
        buttons = [
            Choice("Edit", lambda: back),
            Choice("Add", partial(self._change, lambda: draft.add(draft.level.theme))),
            Choice("Copy", partial(self._change, draft.copy)),
            Choice("Delete", partial(self._change, draft.delete)),
            Choice("← Move", partial(self._change, lambda: draft.move(-1))),
            Choice("Move →", partial(self._change, lambda: draft.move(1))),
            Choice("Go to", self._ask_for_number),
            Choice("Pack…", lambda: ask_for_text(self, TITLE, draft.pack.title, draft.rename)),
        ]
        self.menu = Menu(self.context, placed(buttons, BUTTONS))
        self._is_at_buttons = False
        self._grid = Grid(
            self.context,
            CARDS,
            len(draft.pack.levels),
            lambda index: Choice(f"Level {index + 1}", lambda: back, has_large_button=False),
            when_marked=session.turn_to,
            marks_first=True,
            slider=SLIDER,
        )

    @property
    def grid(self) -> Grid:
        """Any change, and its undoing, may alter the count or the level on show."""
        self._grid.count, self._grid.index = len(self.draft.pack.levels), self.draft.index
        return self._grid

    def choices(self) -> list[Choice]:
        return [*self.grid.choices, *self.menu.choices]

    def drags_from(self, x: int, y: int) -> bool:
        return SLIDER.holds(x, y)

    def respond(self, input: Input) -> Scene | None:
        pointer = input.pointer
        if pointer.moved or pointer.pressed:
            self._is_at_buttons = pointer.over(BUTTON_AREA)
        if not self._is_at_buttons and Action.CONFIRM in input.actions:
            self.context.speaker.play("cursor")
            self._is_at_buttons, self.menu.index = True, 0
        elif not self._is_at_buttons:
            # The mouse marks no level on its way to Delete.
            arrows = tuple(action for action in input.actions if action in DIRECTION_OF)
            clicks = input._replace(actions=arrows, pointer=pointer._replace(moved=False))
            return self.grid.update(clicks)
        elif Action.UP in input.actions and self.menu.marked.place.y == BUTTON_AREA.y:
            self.context.speaker.play("cursor")
            self._is_at_buttons = False
        else:
            return self.menu.update(input)
        return None

    def _change(self, change: Callable[[], bool]) -> None:
        self.context.speaker.report(change(), "paint")

    def _ask_for_number(self) -> Scene:
        count = len(self.draft.pack.levels)
        choices = f"From 1 to {count}"

        def accept(text: str) -> Scene | str:
            return self if text and self.session.turn_to(int(text) - 1) else choices

        return TextEntry(self, Field("Go to level", len(str(count)), digits), accept, "", choices)

    def draw_covered(self) -> None:
        pyxel.rect(*PAGE, NAVY)
        self.session.status.draw()

    def draw(self) -> None:
        self.draw_covered()
        self.grid.draw_heading(self.skin, self.draft.pack.title, self.draft.level.title)
        for index, card in self.grid.places().items():
            self._draw_card(index, card)
        for button in self.menu.choices:
            lit = self._is_at_buttons and button is self.menu.marked
            self.skin.labelled_button(button.place, button.label, lit)

    def _draw_card(self, index: int, card: Rect) -> None:
        level, inside = self.draft.pack.levels[index], card.inset(4)
        ink = self.skin.blank_button(card, lit=index == self.draft.index)
        picture, label = inside.top(inside.h - LABEL_HEIGHT - 1), inside.foot(LABEL_HEIGHT)
        pyxel.rect(*picture, BLACK)
        draw_thumbnail(level.rows, *picture.inset(1))
        font.write(str(index + 1), label.x + 1, text_y(label), ink)
        if level.problem:
            sprites.draw("warning", label.right - font.WIDTH, text_y(label))
