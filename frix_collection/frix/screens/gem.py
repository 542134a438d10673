"""The look of the Atari ST's GEM, in the fixed colours alone, so that it suits any screen."""

from collections.abc import Sequence

import pyxel

from frix_collection.desktop.screens.machine import SCREEN_BAR_TEXT_Y, TITLE_Y, Frame, Machine
from frix_collection.ui import font, sprites
from frix_collection.ui.layout import Rect
from frix_collection.ui.palette import BLACK, BLUE, COLLECTION, GREEN, GREY, RED, WHITE
from frix_collection.ui.scene import Choice
from frix_collection.ui.skin import Skin, draw_edge, text_y

from . import bricks


class GemSkin(Skin):
    def large_button(self, rect: Rect, is_on: bool) -> tuple[Rect, int]:
        return self.flat_button(rect, is_on, BLACK)

    def well(self, rect: Rect) -> int:
        pyxel.rect(*rect, GREY)
        draw_edge(rect, BLACK, 1)
        return BLACK

    def casing(self, tile: Rect) -> None:
        pyxel.rect(*tile, GREEN)


SKIN = GemSkin(
    WHITE, BLACK, BLUE, BLACK, RED, rim=BLACK, edge=BLACK, button=WHITE, lit=BLACK, lit_ink=WHITE
)
WINDOW = Frame("gem_window", column=2, row=2)
ALERT = Frame("gem_alert")
NOTE = Frame("gem_note")


def draw_window(rect: Rect, title: str) -> None:
    WINDOW.draw(rect)
    if title:
        draw_label(title, rect.middle_x + font.WIDTH, rect.y + TITLE_Y, margin=font.WIDTH // 2)


def draw_label(text: str, middle_x: int, y: int, lit: bool = False, margin: int = 2) -> None:
    width = len(text) * font.WIDTH
    box = Rect(middle_x - width // 2, y, width - 1, font.HEIGHT).inset(-margin, -1)
    pyxel.rect(*box, BLACK if lit else WHITE)
    font.centre(text, middle_x, y, WHITE if lit else BLACK)


def draw_button(button: Choice, lit: bool, edge: int = 1) -> None:
    rect = button.place.inset(1, 2)
    pyxel.rect(*rect, BLACK if lit else WHITE)
    draw_edge(rect, BLACK, edge)
    font.centre(button.label, rect.middle_x + 1, text_y(rect) + 1, WHITE if lit else BLACK)


def draw_desktop(shortcuts: Sequence[Choice], pointed_at: Rect | None) -> None:
    """A shortcut with no icon is a word in the menu bar."""
    GEM.draw_desktop()
    for each in shortcuts:
        rect, label_y = each.place, SCREEN_BAR_TEXT_Y
        if each.icon:
            width, height = sprites.size(each.icon)
            sprites.draw(each.icon, rect.middle_x - width // 2, rect.y)
            label_y = rect.y + height + 2
        draw_label(each.label, rect.middle_x, label_y, rect == pointed_at)


GEM = Machine(
    "gem",
    "Frix",
    "frix",
    SKIN,
    COLLECTION,
    "brick",
    Frame("gem_desktop", column=0, row=2),
    draw_window,
    draw_button,
    bricks.SIDES,
    bricks.draw_brick,
    face_names=("checkmark", "bell", "two bells"),
    draw_cursor=bricks.draw_cursor,
    cheer=bricks.ring,
    dots=(GREY, RED),
    bar_ink=BLACK,
    shows_par=True,
)
