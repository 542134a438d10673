"""The panels beside and over the board: the tools, a level's details, and its shape."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from frix_collection.core.grid import DOWN, LEFT, RIGHT, UP
from frix_collection.faceblock.editor.rules import reshaping
from frix_collection.faceblock.editor.rules.analysis import LONGEST_CLOCK
from frix_collection.faceblock.editor.rules.drawing import BRUSHES, Rows
from frix_collection.faceblock.editor.rules.reshaping import Ways
from frix_collection.faceblock.formats.decoding import one_line
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.view.exits import STYLES
from frix_collection.faceblock.view.themes import LOOKS
from frix_collection.ui.input import bindings
from frix_collection.ui.input.actions import Action, Input
from frix_collection.ui.layout import FINGER, MARGIN, PAGE, Rect, clamp, cycled
from frix_collection.ui.palette import CYAN
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.skin import DOS_SKIN, centre_sprite
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.menu import Menu, MenuOverlay
from frix_collection.ui.widgets.prompts import Prompt
from frix_collection.ui.widgets.text_entry import LETTERS_AND_MORE, Field, TextEntry
from frix_collection.ui.widgets.value_row import ValueRow

from . import areas, toolbox
from .saving import Saving
from .session import EditorSession

CLOCK_STEP = 5
ROW_COUNT = 8
TEXT_LENGTH = 60
COMMENT_LENGTH = 400
LINE_BREAK = " | "

INSIDE = PAGE.top(areas.STATUS.y - MARGIN).foot(ROW_COUNT * FINGER).inset(2 * MARGIN, 0)
ROWS = INSIDE.grid(1, ROW_COUNT)


class Panel(MenuOverlay):
    """A screen that changes the draft, with undo, redo and save to hand and the verdict live."""

    bindings = bindings.EDIT_TOOL
    closers: tuple[Action, ...] = (Action.BACK,)

    def __init__(self, back: Scene, session: EditorSession) -> None:
        super().__init__(back)
        self.session = session

    def enter(self) -> None:
        self.session.show()
        self.palette = self.session.theme.palette

    def update(self, input: Input) -> Scene:
        if any(action in self.closers for action in input.actions):
            return self.go_back()
        for action in input.actions:
            self.session.travel(action, input.repeated)
        if Action.SAVE in input.actions:
            return Saving(self, self.session).save()
        scene = self.respond(input) or self
        self.session.update()
        self.palette = self.session.theme.palette
        return scene

    def click_away(self, input: Input, own_button: Rect) -> Scene:
        """Close. A click on another tool opens that at once."""
        if input.pointer.over(areas.HEADER) and not input.pointer.over(own_button):
            return self.back.update(input)
        return self.go_back()

    def prompts(self) -> tuple[Prompt, ...]:
        undo, done = prompts.UNDO, prompts.BACK._replace(label="Done")
        return prompts.confirm("Choose"), undo, prompts.REDO, done


class ToolPicker(MenuOverlay):
    """The cursor leaves the board for the brushes and the tools."""

    bindings = bindings.TOOLBOX

    def __init__(self, back: Scene, session: EditorSession) -> None:
        super().__init__(back)
        self.session, self._items = session, [*toolbox.CHOICES.values()]
        self.menu = Menu(self.context, back.choices(), self._items.index(session.brush))

    def update(self, input: Input) -> Scene:
        self.session.update()
        leaves = Action.BACK in input.actions or Action.TOOLS in input.actions
        if leaves or input.pointer.clicked(areas.FIELD):
            return self.go_back()
        if Action.SAVE in input.actions:
            return Saving(self.back, self.session).save()
        rightmost = BRUSHES[areas.TRAY_COLUMNS - 1 :: areas.TRAY_COLUMNS]
        if input.actions == (Action.RIGHT,) and self._items[self.menu.index] in rightmost:
            # A short cut: from the lowest brushes the tools are a long way up.
            self.context.speaker.play("cursor")
            self.menu.index = self._items.index(toolbox.TOOLS[0])
            return self
        return self.menu.update(input) or self

    def draw(self) -> None:
        toolbox.draw(self.session, self._items[self.menu.index])


def ask_for_text(
    back: Scene, heading: str, text: str, then: Callable[[str], object], length: int = TEXT_LENGTH
) -> Scene:
    def accept(typed: str) -> Scene:
        then(typed)
        return back

    field = Field(heading, max(length, len(text)), LETTERS_AND_MORE, free=True)
    return TextEntry(back, field, accept, text)


def _on_one_line(comment: str) -> str:
    return comment.replace("\n", LINE_BREAK)


def _with_comment(level: Level, typed: str) -> Level:
    if typed == _on_one_line(level.comment).strip():
        return level
    return level._replace(comment="\n".join(map(one_line, typed.split(LINE_BREAK))))


class Details(Panel):
    closers = (Action.BACK, Action.DETAILS)

    def __init__(self, back: Scene, session: EditorSession) -> None:
        super().__init__(back, session)
        self.menu = Menu(self.context, self._placed_rows)
        self._is_repeat = False

    def respond(self, input: Input) -> Scene | None:
        pointer = input.pointer
        if pointer.clicked(PAGE) and not pointer.over(INSIDE.inset(-MARGIN)):
            return self.click_away(input, areas.TITLE)
        is_chosen = self.menu.chosen_by(input) is not None
        self._is_repeat = input.repeated
        index = self.menu.index
        return self._rows()[index].operate(ROWS[index], input, is_chosen)

    def _placed_rows(self) -> list[Choice]:
        return [row.at(place) for row, place in zip(self._rows(), ROWS, strict=True)]

    def _rows(self) -> list[ValueRow]:
        level, theme = self.session.draft.level, self.session.theme
        clock = self.session.status.analysis.clock
        proposal = f"use {clock} s" if clock else "needs a solution"
        comment, look = _on_one_line(level.comment), f"{theme.variation} of {LOOKS[theme.world]}"
        world, with_that_clock = f"world_{theme.world}", level._replace(clock=clock or level.clock)
        return [
            self._text_row("Title", level.title, lambda text: level._replace(title=text)),
            self._text_row("Author", level.author, lambda text: level._replace(author=text)),
            self._text_row("Comment", comment, partial(_with_comment, level), COMMENT_LENGTH),
            ValueRow("Clock", f"{level.clock} s", self._turn_clock),
            ValueRow("Proposed clock", proposal, choose=partial(self._revise, with_that_clock)),
            ValueRow("World", theme.world.capitalize(), self._turn_world, picture=world),
            ValueRow("Look", look, self._turn_look, picture=theme.wall_sprite),
            ValueRow("Exit", level.exit or "fade", self._turn_exit),
        ]

    def _text_row(
        self, label: str, text: str, revised: Callable[[str], Level], length: int = TEXT_LENGTH
    ) -> ValueRow:
        def accept(typed: str) -> None:
            self.session.draft.revise(revised(typed))

        ask = partial(ask_for_text, self, label, text, accept, length)
        return ValueRow(label, text or "none yet", choose=ask)

    def _turn_clock(self, step: int) -> None:
        level = self.session.draft.level
        clock = (level.clock - (step < 0)) // CLOCK_STEP * CLOCK_STEP + CLOCK_STEP * (step > 0)
        self._revise(level._replace(clock=clamp(clock, CLOCK_STEP, LONGEST_CLOCK)))

    def _turn_world(self, step: int) -> None:
        theme = self.session.theme
        world = cycled([*LOOKS], theme.world, step)
        theme = theme._replace(world=world, variation=min(theme.variation, LOOKS[world]))
        self._revise(self.session.draft.level._replace(theme=theme.name))

    def _turn_look(self, step: int) -> None:
        theme = self.session.theme
        look = cycled(range(1, LOOKS[theme.world] + 1), theme.variation, step)
        self._revise(self.session.draft.level._replace(theme=theme._replace(variation=look).name))

    def _turn_exit(self, step: int) -> None:
        level = self.session.draft.level
        self._revise(level._replace(exit=cycled(["", *STYLES], level.exit.partition(" ")[0], step)))

    def _revise(self, level: Level) -> None:
        self.context.speaker.report(self.session.draft.revise(level), "cursor", self._is_repeat)

    def draw(self) -> None:
        self.draw_panel(INSIDE.inset(-MARGIN, -MARGIN // 2))
        for index, (row, place) in enumerate(zip(self._rows(), ROWS, strict=True)):
            row.draw(self.skin, place, lit=index == self.menu.index)


class ShapeTool(NamedTuple):
    icon: str
    label: str
    apply: Callable[[Rows], Rows]
    ways: Ways | None = None
    """For a tool that leaves the puzzle the same: what becomes of its solutions' moves."""


GROUPS = {
    "size": (
        ShapeTool("shape_narrower", "Narrower", partial(reshaping.resized, across=-1, down=0)),
        ShapeTool("shape_wider", "Wider", partial(reshaping.resized, across=1, down=0)),
        ShapeTool("shape_shorter", "Shorter", partial(reshaping.resized, across=0, down=-1)),
        ShapeTool("shape_taller", "Taller", partial(reshaping.resized, across=0, down=1)),
    ),
    "shift": tuple(
        ShapeTool(f"hint_{name}", f"Shift {name}", partial(reshaping.shifted, direction=way))
        for way, name in ((LEFT, "left"), (RIGHT, "right"), (UP, "up"), (DOWN, "down"))
    ),
    "flip turn": (
        ShapeTool("shape_mirror", "Mirror", reshaping.mirrored, reshaping.MIRRORED),
        ShapeTool("shape_upend", "Upside down", reshaping.upside_down, reshaping.UPSIDE_DOWN),
        ShapeTool("shape_turn", "Turn", reshaping.turned, reshaping.TURNED),
        ShapeTool("shape_trim", "Trim walls", reshaping.trimmed, {}),
    ),
}
SHAPE_TOOLS = [tool for group in GROUPS.values() for tool in group]
LONGEST_LABEL = max(len(tool.label) for tool in SHAPE_TOOLS)
OWN_BUTTON = next(rect for rect, tool in toolbox.CHOICES.items() if tool is toolbox.SHAPE)
CAPTION_HEIGHT = 11
AREAS = areas.TRAY.grid(1, len(GROUPS))
BUTTONS = [rect for area in AREAS for rect in area.below(CAPTION_HEIGHT).grid(2, 2)]


class Shape(Panel):
    closers = (Action.BACK, Action.SHAPE)

    def __init__(self, back: Scene, session: EditorSession) -> None:
        super().__init__(back, session)
        choices = [
            Choice(tool.label, partial(self._apply, tool), place, tool.icon)
            for tool, place in zip(SHAPE_TOOLS, BUTTONS, strict=True)
        ]
        self.menu = Menu(self.context, choices, 1)

    def respond(self, input: Input) -> Scene | None:
        if input.pointer.clicked(areas.FIELD) or input.pointer.clicked(areas.HEADER):
            return self.click_away(input, OWN_BUTTON)
        return self.menu.update(input)

    def _apply(self, tool: ShapeTool) -> None:
        self.session.show()
        draft, rows = self.session.draft, tool.apply(self.session.canvas.rows)
        is_same_puzzle = tool.ways is not None and draft.level.rows
        changed = draft.reorient(rows, tool.ways or {}) if is_same_puzzle else draft.redraw(rows)
        self.context.speaker.report(changed, "paint")

    def prompts(self) -> tuple[Prompt, ...]:
        label = self.menu.marked.label.center(LONGEST_LABEL)
        return prompts.confirm(label), *super().prompts()[1:]

    def draw(self) -> None:
        self.session.draw()
        toolbox.draw_header(self.session, toolbox.SHAPE)
        for name, area in zip(GROUPS, AREAS, strict=True):
            toolbox.caption(name, area.top(CAPTION_HEIGHT).moved(0, 1), CYAN)
        for index, (tool, rect) in enumerate(zip(SHAPE_TOOLS, BUTTONS, strict=True)):
            DOS_SKIN.blank_button(rect, lit=index == self.menu.index)
            centre_sprite(tool.icon, rect)
