"""What stands in Frix's window, and the note beside it on the desktop."""

import pyxel

from frix_collection.desktop.rules.game import Round
from frix_collection.desktop.rules.puzzle import Place, Puzzle
from frix_collection.desktop.screens.board_view import cells_of, draw_dots, draw_still
from frix_collection.desktop.screens.machine import Window
from frix_collection.ui import font
from frix_collection.ui.layout import Rect
from frix_collection.ui.palette import BLACK, BLUE, GREY, RED, WHITE
from frix_collection.ui.skin import draw_edge, text_y

from . import gem

HOME = Rect(4, 16, 136, 192)
# From the window's corner.
INFO = Rect(0, 18, HOME.w, 21)
RESET = Rect(3, 18, 52, 20)
BOARD = Rect(8, 38, 120, 120)
GOAL = Rect(6, 163, 24, 24)
FIGURES = Rect(35, 160, 96, 30).grid(1, 3)

NOTE = Rect(146, 20, 120, 184)
NOTE_TEXT = NOTE.inset(8)
NOTE_GOAL = "Leave one bell, in the centre, and checkmarks all round."
OFFER = Rect(NOTE_TEXT.x, NOTE.y + 43, NOTE_TEXT.w, 22)
NOTE_RULE = "Each brick flips these:"
NOTE_RULE_Y = NOTE.y + 71
NOTE_MAPS = Rect(NOTE.middle_x - 42, NOTE.bottom - 89, 84, 84)


def draw_window(window: Window, round: Round, best: int | None, remark: str) -> None:
    """Draw the window, except for the bricks and RESET."""
    gem.draw_window(window.rect, "FRIX")
    info = window.part(INFO)
    pyxel.rect(*info.foot(1), BLACK)
    count = f"Moves {round.count}" if round.count < 1000 else f"{round.count:,}"
    font.right(count, info.right - 5, text_y(info), BLACK)
    draw_still(gem.GEM, round.puzzle, round.puzzle.goal, window.part(GOAL))
    rule = round.puzzle.name.title()
    lines = [f"{rule}, par {round.par}", f"Best {best or '-'}"]
    lines = [rule, "RESET deals"] if round.is_free else lines
    # A remark of two lines takes the place of the second figure.
    remarks = remark.splitlines()
    lines = lines[: len(FIGURES) - len(remarks)] + remarks
    for line, rect in zip(lines, FIGURES, strict=True):
        font.write(line, *window.part(rect)[:2], BLUE if line in remarks else BLACK)


def draw_note(rule: Puzzle, offer: str, marked: Place | None) -> None:
    """An offer takes the place of the goal."""
    gem.NOTE.draw(NOTE)
    for text, top in (offer or NOTE_GOAL, NOTE_TEXT.y), (NOTE_RULE, NOTE_RULE_Y):
        font.write_lines(font.wrap(text, NOTE_TEXT.w // font.WIDTH), NOTE_TEXT.x, top, BLACK)
    for place, cell in cells_of(NOTE_MAPS).items():
        diagram = cell.centred(21, 21)
        draw_dots(rule.reach(0, place), (GREY, BLACK), diagram)
        picked = cells_of(diagram)[place]
        pyxel.rect(picked.x + 1, picked.y + 1, picked.w - 3, picked.h - 3, RED)
        pyxel.rect(picked.x + 2, picked.y + 2, picked.w - 5, picked.h - 5, WHITE)
        if place == marked:
            draw_edge(cell.inset(1), BLACK, 1)
