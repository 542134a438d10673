"""The look of the Amiga's Workbench 1, which has four colours."""

from collections.abc import Sequence

import pyxel

from frix_collection.desktop.rules.puzzle import Place, Puzzle
from frix_collection.desktop.screens.machine import TITLE_Y, Change, Frame, Machine
from frix_collection.ui import font, sprites
from frix_collection.ui.layout import Rect
from frix_collection.ui.palette import BLACK, BLUE, COLLECTION, ORANGE, WHITE
from frix_collection.ui.scene import Choice
from frix_collection.ui.skin import Skin, draw_edge, text_y

NEAR_BLACK = 0x000022
PALETTE = tuple(NEAR_BLACK if slot == BLACK else rgb for slot, rgb in enumerate(COLLECTION))


class WorkbenchSkin(Skin):
    def large_button(self, rect: Rect, is_on: bool) -> tuple[Rect, int]:
        return self.flat_button(rect, is_on, BLACK if is_on else WHITE)

    def well(self, rect: Rect) -> int:
        pyxel.rect(*rect, BLACK)
        return ORANGE

    def casing(self, tile: Rect) -> None:
        pyxel.rect(*tile, BLUE)


SKIN = WorkbenchSkin(
    paper=BLUE,
    ink=WHITE,
    faint=WHITE,
    heading=WHITE,
    accent=ORANGE,
    rim=WHITE,
    edge=WHITE,
    button=BLUE,
    lit=ORANGE,
    lit_ink=BLACK,
)
WINDOW = Frame("workbench_window", column=2, row=2)
WELL = Frame("workbench_well")
CLEAR_WELL = Frame("workbench_well_clear")
TITLE_X = 17
COUNT_Y = 12
OVERSHOOT = 1.7
LARGE = 40
"""A place of this size has a well, which is drawn with its window."""
PIECES = {48: "piece", LARGE: "piece_medium", 16: "piece_small", 12: "piece_tiny"}


def draw_window(rect: Rect, title: str) -> None:
    WINDOW.draw(rect)
    if title:
        x, y = rect.x + TITLE_X, rect.y + TITLE_Y
        pyxel.rect(x - 1, y - 1, len(title) * font.WIDTH + 5, font.HEIGHT + 1, WHITE)
        font.write(title, x + 2, y, BLUE)


def draw_button(button: Choice, is_marked: bool) -> None:
    """While it is on, it is pressed down into its shadow."""
    face, on = button.place.inset(4, 3), button.is_on
    pyxel.rect(*face.moved(1, 1), BLACK)
    face = face.moved(1, 1) if on else face.moved(-1, -1)
    pyxel.rect(*face, ORANGE if on else BLUE)
    draw_edge(face, BLACK if on else WHITE, 1)
    font.centre(button.label, face.middle_x + 1, text_y(face), BLACK if on else WHITE)
    if is_marked:
        draw_edge(button.place, WHITE, 2)


def draw_count(heading: str, number: int, rect: Rect) -> None:
    font.centre(heading, rect.middle_x, rect.y, WHITE)
    font.centre(font.clip(str(number), 5), rect.middle_x, rect.y + COUNT_Y, ORANGE, scale=2)


def draw_desktop(shortcuts: Sequence[Choice], pointed_at: Rect | None) -> None:
    WORKBENCH.draw_desktop("Workbench    Concept: Andy Behrens")
    for each in shortcuts:
        (width, height), rect = sprites.size(each.icon), each.place
        sprites.draw(each.icon, rect.middle_x - width // 2, rect.y)
        ink = ORANGE if rect == pointed_at else WHITE
        font.centre(each.label, rect.middle_x, rect.y + height + 2, ink)


def draw_piece(puzzle: Puzzle, place: Place, cell: Rect, change: Change) -> None:
    """A piece grows a little too big and settles, or shrinks away. Both are quickest at first."""
    left = 1 - change.progress
    scale = 1 - (OVERSHOOT + 1) * left**3 + OVERSHOOT * left**2 if change.new else left**2
    if cell.w < LARGE:
        pyxel.rect(cell.x, cell.y, cell.w - 1, cell.h - 1, BLACK)
    if scale:
        sprite = PIECES[cell.w]
        sprites.draw(sprite, *cell.centred(*sprites.size(sprite))[:2], scale)


WORKBENCH = Machine(
    "workbench",
    "Behrens' Puzzle",
    "behrens",
    SKIN,
    PALETTE,
    "piece",
    Frame("workbench_desktop", column=0, row=2),
    draw_window,
    draw_button,
    tuple(PIECES),
    draw_piece,
    face_names=("empty", "piece"),
    draw_cursor=lambda cell, _: draw_edge(cell, WHITE, 3),
    cheer=None,
    dots=(BLACK, ORANGE),
    bar_ink=BLUE,
    shows_par=False,
)
