"""Sound, screen and comfort."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import pyxel

from frix_collection.core.options import REPEATS, VOLUMES
from frix_collection.ui import font, prompts
from frix_collection.ui.actions import STEP_OF, Action, Input
from frix_collection.ui.layout import FINGER, MARGIN, PAGE, Rect, clamp
from frix_collection.ui.menu import Cursor, draw_line
from frix_collection.ui.prompts import Prompt
from frix_collection.ui.scene import Overlay, Scene
from frix_collection.ui.skin import text_y


class Setting(NamedTuple):
    field: str
    label: str
    values: Sequence[Any]
    explanation: str


SWITCH = (False, True)
SETTINGS = (
    Setting("music", "Music", VOLUMES, "How loud the tunes are"),
    Setting("effects", "Effects", VOLUMES, "How loud everything else is"),
    Setting("muted", "Mute", SWITCH, "No sound at all"),
    Setting("full_screen", "Full screen", SWITCH, "Fill the whole display"),
    Setting("reduced_motion", "Reduced motion", SWITCH, "No sliding, shaking or flashing"),
    Setting("repeat", "Key repeat", REPEATS, "How fast a held key goes again"),
    Setting("stuck_warning", "Stuck-box warning", SWITCH, "The face worries at a lost box"),
)

HEADING_HEIGHT = 14
FOOT_HEIGHT = 16
INSIDE = PAGE.centred(280, HEADING_HEIGHT + len(SETTINGS) * (FINGER + 2) + FOOT_HEIGHT)
ROWS = INSIDE.below(HEADING_HEIGHT).top(len(SETTINGS) * (FINGER + 2)).grid(1, len(SETTINGS))
VALUE_WIDTH = 112
NOTCH = 5


def value_area(row: Rect) -> Rect:
    return Rect(row.right - VALUE_WIDTH, row.y, VALUE_WIDTH, row.h)


class OptionsScreen(Overlay):
    def __init__(self, back: Scene) -> None:
        super().__init__(back)
        self.cursor = Cursor(self.context, ROWS)

    def update(self, input: Input) -> Scene:
        if Action.BACK in input.actions:
            return self.go_back()
        if self.cursor.update(input):
            lower, higher = value_area(ROWS[self.cursor.index]).grid(2, 1)
            on_an_arrow = input.pointer.clicked(lower) or input.pointer.clicked(higher)
            self._change(-1 if input.pointer.clicked(lower) else 1, wraps=not on_an_arrow)
        for action in input.actions:
            if action in STEP_OF and (
                SETTINGS[self.cursor.index].values is VOLUMES or not input.repeated
            ):
                self._change(STEP_OF[action], wraps=False)
        return self

    def _change(self, step: int, wraps: bool) -> None:
        saved, (field, _, values, _) = self.context.saved, SETTINGS[self.cursor.index]
        index = values.index(getattr(saved.options, field)) + step
        # Going down from silence must not jump to full volume.
        if values is VOLUMES and not wraps:
            index = clamp(index, 0, len(values) - 1)
        saved.options = saved.options._replace(**{field: values[index % len(values)]})
        self.context.speaker.play("confirm")

    def prompts(self) -> tuple[Prompt, ...]:
        return prompts.confirm("Change"), prompts.BACK

    def draw(self) -> None:
        self.back.draw_covered()
        self.skin.panel(INSIDE.inset(-MARGIN))
        font.centre("Options", INSIDE.middle_x, INSIDE.y, self.skin.heading)
        for index, (setting, row) in enumerate(zip(SETTINGS, ROWS, strict=True)):
            ink = draw_line(self.skin, row, setting.label, lit=index == self.cursor.index)
            self._draw_value(setting, value_area(row), ink)
        explanation = SETTINGS[self.cursor.index].explanation
        font.centre(explanation, INSIDE.middle_x, INSIDE.bottom - font.HEIGHT, self.skin.faint)

    def _draw_value(self, setting: Setting, area: Rect, ink: int) -> None:
        value = getattr(self.context.saved.options, setting.field)
        font.write("←", area.x + MARGIN, text_y(area), ink)
        font.right("→", area.right - MARGIN, text_y(area), ink)
        if setting.values is not VOLUMES:
            word = ("Off", "On")[value] if setting.values is SWITCH else value.capitalize()
            font.centre(word, area.middle_x, text_y(area), ink)
            return
        gauge = area.centred(max(VOLUMES) * (NOTCH + 1), max(VOLUMES) + 2)
        for level in VOLUMES[1:]:
            height = level + 2 if level <= value else 1
            pyxel.rect(
                gauge.x + (level - 1) * (NOTCH + 1), gauge.bottom - height, NOTCH, height, ink
            )
