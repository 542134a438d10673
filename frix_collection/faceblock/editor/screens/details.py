"""A level's title, author, clock and theme."""

from collections.abc import Callable

from frix_collection.faceblock.editor.rules.analysis import CLOCK_STEP
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.view.themes import THEMES, VARIATIONS
from frix_collection.ui import font
from frix_collection.ui.actions import STEP_OF, Action, Input
from frix_collection.ui.layout import FINGER, MARGIN, PAGE, Rect, clamp
from frix_collection.ui.menu import Cursor, draw_line
from frix_collection.ui.scene import Scene
from frix_collection.ui.skin import centre_sprite, text_y
from frix_collection.ui.text_entry import LETTERS_AND_MORE, Field, TextEntry

from . import areas
from .session import EditorSession, ToolScreen

LINES = TITLE, AUTHOR, CLOCK, PROPOSAL, WORLD, LOOK = (
    "Title",
    "Author",
    "Clock",
    "Clock from par",
    "World",
    "Look",
)
TURNABLE = CLOCK, WORLD, LOOK
LONGEST_CLOCK = 995
TEXT_LENGTH = 60
TEXT_COLUMNS = 22

INSIDE = PAGE.top(areas.STATUS.y - MARGIN).foot(len(LINES) * FINGER).inset(2 * MARGIN, 0)
ROWS = INSIDE.grid(1, len(LINES))
VALUE_WIDTH = 136


def ask_for_text(back: Scene, heading: str, text: str, then: Callable[[str], object]) -> Scene:
    def accept(typed: str) -> Scene:
        then(typed)
        return back

    field = Field(heading, max(TEXT_LENGTH, len(text)), LETTERS_AND_MORE, free=True)
    return TextEntry(back, field, accept, text)


def value_area(row: Rect) -> Rect:
    return row._replace(x=row.right - VALUE_WIDTH, w=VALUE_WIDTH)


class Details(ToolScreen):
    closers = (Action.BACK, Action.DETAILS)

    def __init__(self, back: Scene, session: EditorSession) -> None:
        super().__init__(back, session)
        self.cursor = Cursor(self.context, ROWS)

    def operate(self, input: Input) -> Scene:
        pointer = input.pointer
        if pointer.clicked(PAGE) and not pointer.over(INSIDE.inset(-MARGIN)):
            return self.click_away(input, areas.TITLE)
        is_chosen = self.cursor.update(input)
        line = LINES[self.cursor.index]
        steps = [STEP_OF[action] for action in input.actions if action in STEP_OF]
        if is_chosen and line in TURNABLE:
            lower, _ = value_area(ROWS[self.cursor.index]).grid(2, 1)
            steps.append(-1 if pointer.clicked(lower) else 1)
        for step in steps if line in TURNABLE else ():
            changed = self.session.draft.revise(self._turned(line, step))
            self.session.sound(changed, "cursor", input.repeated)
        return self._choose(line) if is_chosen and line not in TURNABLE else self

    def _turned(self, line: str, step: int) -> Level:
        level, theme = self.session.draft.level, self.session.theme
        if line == CLOCK:
            clock = (level.clock - (step < 0)) // CLOCK_STEP * CLOCK_STEP + CLOCK_STEP * (step > 0)
            return level._replace(clock=clamp(clock, CLOCK_STEP, LONGEST_CLOCK))
        if line == WORLD:
            theme = THEMES[(THEMES.index(theme) + step * VARIATIONS) % len(THEMES)]
        else:
            theme = theme._replace(variation=(theme.variation - 1 + step) % VARIATIONS + 1)
        return level._replace(theme=theme.name)

    def _choose(self, line: str) -> Scene:
        draft, level = self.session.draft, self.session.draft.level
        if line == TITLE:
            return ask_for_text(
                self, line, level.title, lambda text: draft.revise(level._replace(title=text))
            )
        if line == AUTHOR:
            return ask_for_text(
                self, line, level.author, lambda text: draft.revise(level._replace(author=text))
            )
        clock = self.session.status.clock or level.clock
        self.session.sound(draft.revise(level._replace(clock=clock)), "confirm")
        return self

    def draw(self) -> None:
        self.back.draw_covered()
        self.skin.panel(INSIDE.inset(-MARGIN, -MARGIN // 2))
        level, theme, clock = (
            self.session.draft.level,
            self.session.theme,
            self.session.status.clock,
        )
        values = {
            TITLE: level.title,
            AUTHOR: level.author or "nobody yet",
            CLOCK: f"{level.clock} s",
            PROPOSAL: f"use {clock} s" if clock else "needs a solution",
            WORLD: theme.world.capitalize(),
            LOOK: f"{theme.variation} of {VARIATIONS}",
        }
        samples = {WORLD: f"world_{theme.world}", LOOK: theme.wall_sprite}
        for index, (line, row) in enumerate(zip(LINES, ROWS, strict=True)):
            lit = index == self.cursor.index
            ink, area = draw_line(self.skin, row, line, lit), value_area(row)
            value, value_ink = (
                font.clip(values[line], TEXT_COLUMNS),
                ink if lit else self.skin.accent,
            )
            if line in samples:
                centre_sprite(samples[line], area._replace(x=area.x - FINGER, w=FINGER))
            if line in TURNABLE:
                font.write("←", area.x + MARGIN, text_y(area), ink)
                font.right("→", area.right - MARGIN, text_y(area), ink)
                font.centre(value, area.middle_x, text_y(area), value_ink)
            else:
                font.right(value, area.right - MARGIN, text_y(area), value_ink)
