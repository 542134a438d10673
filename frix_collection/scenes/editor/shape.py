"""Buttons that change the whole board, in the place of the brushes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...rules import reshaping
from ...rules.drawing import Rows
from ...rules.grid import DOWN, LEFT, RIGHT, UP
from ...ui import prompts
from ...ui.actions import Action, Input
from ...ui.menu import Cursor
from ...ui.palette import CYAN
from ...ui.prompts import Prompt
from ...ui.scene import Scene
from ...ui.skin import HOUSE, centre_sprite
from . import places, toolbox
from .workshop import Panel, Workshop


class Change(NamedTuple):
    icon: str
    label: str
    apply: Callable[[Rows], Rows]


GROUPS = {
    "size": (
        Change("shape_narrower", "Narrower", partial(reshaping.resized, across=-1, down=0)),
        Change("shape_wider", "Wider", partial(reshaping.resized, across=1, down=0)),
        Change("shape_shorter", "Shorter", partial(reshaping.resized, across=0, down=-1)),
        Change("shape_taller", "Taller", partial(reshaping.resized, across=0, down=1)),
    ),
    "shift": tuple(
        Change(f"hint_{name}", f"Shift {name}", partial(reshaping.shifted, direction=way))
        for way, name in ((LEFT, "left"), (RIGHT, "right"), (UP, "up"), (DOWN, "down"))
    ),
    "flip turn": (
        Change("shape_mirror", "Mirror", reshaping.mirrored),
        Change("shape_upend", "Upside down", reshaping.upside_down),
        Change("shape_turn", "Turn", reshaping.turned),
        Change("shape_trim", "Trim walls", reshaping.trimmed),
    ),
}
CHANGES = [change for group in GROUPS.values() for change in group]
LONGEST_LABEL = max(len(change.label) for change in CHANGES)
OWN_BUTTON = next(rect for rect, tool in toolbox.CHOICES.items() if tool is toolbox.SHAPE)
CAPTION_HEIGHT = 11
AREAS = places.TRAY.grid(1, len(GROUPS))
BUTTONS = [rect for area in AREAS for rect in area.below(CAPTION_HEIGHT).grid(2, 2)]


class Shape(Panel):
    closers = (Action.BACK, Action.SHAPE)

    def __init__(self, back: Scene, workshop: Workshop) -> None:
        super().__init__(back, workshop)
        self.cursor = Cursor(self.context, BUTTONS, 1)

    def operate(self, input: Input) -> Scene:
        if input.pointer.clicked(places.FIELD) or input.pointer.clicked(places.HEADER):
            return self.click_away(input, OWN_BUTTON)
        if self.cursor.update(input):
            self.workshop.show()
            rows = CHANGES[self.cursor.index].apply(self.workshop.canvas.rows)
            self.workshop.sound(self.workshop.draft.redraw(rows), "paint")
        return self

    def prompts(self) -> tuple[Prompt, ...]:
        label = CHANGES[self.cursor.index].label.center(LONGEST_LABEL)
        return prompts.confirm(label), *super().prompts()[1:]

    def draw(self) -> None:
        self.workshop.draw()
        toolbox.draw_header(self.workshop, toolbox.SHAPE)
        for name, area in zip(GROUPS, AREAS, strict=True):
            toolbox.caption(name, area.top(CAPTION_HEIGHT).moved(0, 1), CYAN)
        for index, (change, rect) in enumerate(zip(CHANGES, BUTTONS, strict=True)):
            HOUSE.face(rect, lit=index == self.cursor.index)
            centre_sprite(change.icon, rect)
