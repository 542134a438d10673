"""What lies over another scene: a question, the pause menu, or a wait for long work."""

from collections.abc import Callable, Sequence
from pathlib import PurePath

from frix_collection.core.work import Work
from frix_collection.ui import font
from frix_collection.ui.input.actions import Input
from frix_collection.ui.job import Job
from frix_collection.ui.layout import FINGER, LINE, MARGIN, PAGE, clamp
from frix_collection.ui.scene import Choice, Overlay, Scene

from . import prompts
from .menu import Menu, MenuOverlay, draw_line, in_row
from .pages import open_help
from .prompts import Prompt

TEXT_COLUMNS = 30
HEADING_HEIGHT = 14
TALLEST_ROW, SHORTER_ROW = 26, 23
MOST_TALL_ROWS = 5


Rows = Sequence[Choice | list[Choice]]
"""Each is one line of a list, or several buttons side by side."""


class Dialog(MenuOverlay):
    def __init__(
        self, back: Scene, heading: str, rows: Rows, text: str = "", is_final: bool = False
    ) -> None:
        super().__init__(back)
        self.is_final = is_final
        self.heading = font.clip(heading, TEXT_COLUMNS)
        self.lines = [line for part in text.splitlines() for line in font.wrap(part, TEXT_COLUMNS)]
        columns = max(*map(font.columns_of, [self.heading, *self.lines]), *map(_columns, rows))
        above = HEADING_HEIGHT + (len(self.lines) * LINE + MARGIN // 2 if self.lines else 0)
        tallest = TALLEST_ROW if len(rows) <= MOST_TALL_ROWS else SHORTER_ROW
        height = clamp((PAGE.h - 2 * MARGIN - above) // len(rows), FINGER, tallest)
        inside = PAGE.centred((columns + 1) * font.WIDTH, above + len(rows) * height)
        self.panel = inside.inset(-MARGIN)
        choices: list[Choice] = []
        for row, area in zip(rows, inside.below(above).grid(1, len(rows)), strict=True):
            choices += in_row(row if isinstance(row, list) else [row], area)
        self._buttons = {item.label for row in rows if isinstance(row, list) for item in row}
        self.menu = Menu(self.context, choices)

    def draw(self) -> None:
        self.draw_panel(self.panel, self.heading)
        y = self.panel.y + MARGIN + HEADING_HEIGHT
        font.centre_lines(self.lines, self.panel.middle_x, y, self.skin.faint)
        for index, item in enumerate(self.menu.choices):
            rect, lit = item.place, index == self.menu.index
            if item.label in self._buttons:
                self.skin.labelled_button(rect, item.label, lit)
            else:
                draw_line(self.skin, rect, item.label, lit)


def _columns(row: Choice | list[Choice]) -> int:
    if isinstance(row, list):
        return sum(font.columns_of(button.label) + 2 for button in row)
    return font.columns_of(row.label) + 3


class DropRequest(Dialog):
    """Asks for a file to be dropped, and gives way when one is."""


def cancel(back: Scene) -> Choice:
    return Choice("Cancel", lambda: back)


def tell(back: Scene, heading: str, text: str, is_final: bool = False) -> Dialog:
    return Dialog(back, heading, [Choice("OK", lambda: back)], text, is_final)


def refuse(back: Scene, name: str, what_failed: str, cause: object) -> Scene:
    """Tell the player that a file or a code cannot be, for instance, "opened"."""
    back.context.speaker.play("refuse")
    return tell(back, PurePath(name).name, f"It cannot be {what_failed}: {cause}.")


def shared_choices(game: Scene, menu: Callable[[], Scene], topics: Sequence[str]) -> list[Choice]:
    """What every pause menu has."""
    shell = game.context.shell
    choices = [
        Choice("Help", lambda: open_help(menu(), *topics)),
        Choice("Options", lambda: shell.open_options(menu())),
    ]
    frix = Choice("Call up Frix", lambda: shell.call_up_frix(game))
    return choices if game.is_frix else [*choices, frix]


def open_pause(
    game: Scene,
    heading: str,
    own: Rows,
    topics: Sequence[str],
    leave: Choice | None,
    text: str = "",
) -> Scene:
    """`own` are the game's own items. There is room for five, or four under `text`."""
    rows: Rows = [Choice("Resume", lambda: game), *own, shared_choices(game, lambda: menu, topics)]
    menu: Scene = Dialog(game, heading, [*rows, leave] if leave else rows, text)
    menu.way_out = leave
    game.context.speaker.play("confirm")
    return menu


HALF_A_FRAME = 0.008
"""A slice for work that takes seconds. Nothing else moves meanwhile."""


class Waiting(Overlay):
    def __init__(
        self, back: Scene, words: str, work: Work[Scene], slice_seconds: float | None = None
    ) -> None:
        super().__init__(back)
        self.words = words
        self.job = Job(work, slice_seconds)

    def respond(self, input: Input) -> Scene | None:
        return self.job.result if self.job.advance() else None

    def prompts(self) -> tuple[Prompt, ...]:
        return (prompts.BACK,)

    def draw(self) -> None:
        self.back.draw_covered()
        self.skin.plate(self.words, PAGE.middle_x, PAGE.middle_y)
