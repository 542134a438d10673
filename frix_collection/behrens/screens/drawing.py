"""What stands on Behrens' desktop and in its window, except for the pieces."""

from collections.abc import Sequence

from frix_collection.behrens.rules.game import BehrensGame
from frix_collection.desktop.rules.puzzle import is_set
from frix_collection.desktop.screens.board_view import cells_of
from frix_collection.desktop.screens.window import Window
from frix_collection.desktop.screens.window_scene import Gadget
from frix_collection.ui import font
from frix_collection.ui.layout import FINGER, PAGE, Rect
from frix_collection.ui.palette import ORANGE, WHITE
from frix_collection.ui.skin import text_y

from . import workbench

TITLE = "Behrens' Puzzle"

HOME = Rect(8, 16, 248, 192)
# From the window's corner.
BOARD = Rect(8, 22, 144, 144)
UPPER, LOWER, _, _, PAR, PATTERN = Rect(156, 22, 86, 144).grid(1, 6)
COUNT = Rect(156, 77, 86, 12)
FOOT = Rect(0, 168, HOME.w, 22)

SCREEN_BAR = PAGE.top(FINGER)
ICONS = [Rect(260, y, 58, 44) for y in (22, 70, 118, 166)]


def draw_desktop(shortcuts: Sequence[Gadget], pointed_at: Rect | None) -> None:
    workbench.WORKBENCH.draw_desktop("Workbench    Concept: Andy Behrens")
    for label, rect, _, icon, _ in shortcuts:
        if icon:
            workbench.draw_icon(icon, label, rect, rect == pointed_at)


def draw_window(window: Window, game: BehrensGame, buttons: Sequence[Gadget]) -> None:
    workbench.draw_window(window.rect, TITLE)
    for gadget in buttons:
        workbench.draw_gadget(gadget.rect, gadget.label, on=gadget.is_on)
    for place, cell in cells_of(window.board).items():
        is_clear = game.is_setting_up and not is_set(game.pattern, place)
        (workbench.CLEAR_WELL if is_clear else workbench.WELL).draw(cell)


def draw_words(window: Window, game: BehrensGame, advice: str) -> None:
    count = window.part(COUNT)
    heading, number = "Moves", game.count
    if game.is_setting_up:
        heading, number = "Pieces", game.pattern.bit_count()
    font.centre(heading, count.middle_x, count.y, WHITE)
    font.centre(font.clip(str(number), 5), count.middle_x, count.bottom, ORANGE, scale=2)
    lines = {FOOT: advice}
    if game.player:
        lines |= {UPPER: f"Player {game.player}", PATTERN: f"No. {game.pattern}"}
    for rect, line in lines.items():
        font.centre(line, window.part(rect).middle_x, text_y(window.part(rect)), WHITE)
