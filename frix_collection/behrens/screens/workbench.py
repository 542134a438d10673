"""The look of the Amiga's Workbench 1, which has four colours."""

import pyxel

from frix_collection.desktop.screens.machine import TITLE_Y, Frame, Machine, PlaceSprites
from frix_collection.ui import font, sprites
from frix_collection.ui.layout import Rect
from frix_collection.ui.palette import BLACK, BLUE, COLLECTION, ORANGE, TRANSPARENT, WHITE
from frix_collection.ui.resource_index import SPRITES
from frix_collection.ui.skin import Skin, draw_edge, text_y

NEAR_BLACK = 0x000022
PALETTE = tuple(NEAR_BLACK if slot == BLACK else rgb for slot, rgb in enumerate(COLLECTION))
SKIN = Skin(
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
PIECES = PlaceSprites("piece_none", "piece")
TITLE_X = 17
OVERSHOOT = 1.7


def draw_window(rect: Rect, title: str) -> None:
    WINDOW.draw(rect)
    if title:
        x, y = rect.x + TITLE_X, rect.y + TITLE_Y
        pyxel.rect(x - 1, y - 1, len(title) * font.WIDTH + 5, font.HEIGHT + 1, WHITE)
        font.write(title, x + 2, y, BLUE)


def draw_gadget(rect: Rect, label: str, on: bool) -> None:
    """Draw a button. While it is on, it is pressed down into its shadow."""
    face = rect.inset(4, 3)
    pyxel.rect(*face.moved(1, 1), BLACK)
    face = face.moved(1, 1) if on else face.moved(-1, -1)
    pyxel.rect(*face, ORANGE if on else BLUE)
    draw_edge(face, BLACK if on else WHITE, 1)
    font.centre(label, face.middle_x + 1, text_y(face), BLACK if on else WHITE)


def draw_icon(icon: str, label: str, rect: Rect, lit: bool) -> None:
    width, height = sprites.size(icon)
    sprites.draw(icon, rect.middle_x - width // 2, rect.y)
    font.centre(label, rect.middle_x, rect.y + height + 2, ORANGE if lit else WHITE)


def pop(pair: PlaceSprites, cell: Rect, arrives: bool, progress: float) -> None:
    """A piece grows a little too big and settles, or shrinks away. Both are quickest at first."""
    left = 1 - progress
    scale = 1 - (OVERSHOOT + 1) * left**3 + OVERSHOOT * left**2 if arrives else left**2
    sprites.draw(pair.clear, cell.x, cell.y)
    bank, u, v, width, height = SPRITES[pair.set]
    pyxel.blt(cell.x, cell.y, bank, u, v, width, height, TRANSPARENT, scale=scale)


WORKBENCH = Machine(
    "workbench",
    SKIN,
    Frame("workbench_desktop", column=0, row=2),
    draw_window,
    small_sprites=PlaceSprites("piece_none_small", "piece_small"),
    dots=(BLACK, ORANGE),
    bar_ink=BLUE,
    shows_par=False,
)
