"""The look of the Atari ST's GEM, in the fixed colours alone, so that it suits any screen."""

from functools import cache
from math import cos, pi, sin

import pyxel

from frix_collection.desktop.screens.machine import TITLE_Y, Frame, Machine, PlaceSprites
from frix_collection.ui import font, sprites
from frix_collection.ui.layout import Rect
from frix_collection.ui.palette import BLACK, BLUE, GREY, RED, TRANSPARENT, WHITE
from frix_collection.ui.resource_index import SPRITES
from frix_collection.ui.skin import Skin, draw_edge, text_y

SKIN = Skin(
    WHITE, BLACK, BLUE, BLACK, RED, rim=BLACK, edge=BLACK, button=WHITE, lit=BLACK, lit_ink=WHITE
)
WINDOW = Frame("gem_window", column=2, row=2)
ALERT = Frame("gem_alert")
NOTE = Frame("gem_note")
BRICKS = PlaceSprites("brick_check", "brick_bell")
BRICK_THICKNESS = 0.14
"""How thick a brick is, as a share of its width."""
BRICK_PER_GAP = 20
"""A sprite is this many times wider than the gap round its brick."""


def draw_window(rect: Rect, title: str) -> None:
    WINDOW.draw(rect)
    if title:
        draw_label(title, rect.middle_x + font.WIDTH, rect.y + TITLE_Y, margin=font.WIDTH // 2)


def draw_label(text: str, middle_x: int, y: int, lit: bool = False, margin: int = 2) -> None:
    width = len(text) * font.WIDTH
    box = Rect(middle_x - width // 2, y, width - 1, font.HEIGHT).inset(-margin, -1)
    pyxel.rect(*box, BLACK if lit else WHITE)
    font.centre(text, middle_x, y, WHITE if lit else BLACK)


def draw_button(rect: Rect, label: str, lit: bool, edge: int = 2) -> None:
    pyxel.rect(*rect, BLACK if lit else WHITE)
    draw_edge(rect, BLACK, edge)
    font.centre(label, rect.middle_x + 1, text_y(rect) + 1, WHITE if lit else BLACK)


def turn_over(pair: PlaceSprites, cell: Rect, to_bell: bool, progress: float) -> None:
    """A brick turning about its upright axis: one face narrowed, and its edge beside it."""
    sprite = pair[to_bell == (progress > 0.5)]
    brick = cell.inset(cell.w // BRICK_PER_GAP)
    width = round(abs(cos(pi * progress)) * brick.w)
    thickness = round(sin(pi * progress) * brick.w * BRICK_THICKNESS) + 1
    whole = brick.centred(width + thickness - 1, brick.h)
    pyxel.rect(*whole, GREY)
    face = whole._replace(x=whole.x if progress < 0.5 else whole.right - width, w=width)
    if width:
        pyxel.blt(face.x, face.y, _narrowed(sprite, width), 0, 0, width, face.h, TRANSPARENT)
    pyxel.rectb(*face, BLACK)
    pyxel.rectb(*whole, BLACK)


@cache
def _narrowed(sprite: str, width: int) -> pyxel.Image:
    bank, u, v, side, _ = SPRITES[sprite]
    brick = Rect(u, v, side, side).inset(side // BRICK_PER_GAP)
    image = pyxel.Image(width, brick.h)
    for x in range(width):
        column = brick.x + (2 * x + 1) * brick.w // (2 * width)
        image.blt(x, 0, bank, column, brick.y, 1, brick.h)
    return image


def draw_icon(icon: str, label: str, rect: Rect, lit: bool) -> None:
    width, height = sprites.size(icon)
    sprites.draw(icon, rect.middle_x - width // 2, rect.y)
    draw_label(label, rect.middle_x, rect.y + height + 2, lit)


GEM = Machine(
    "gem",
    SKIN,
    Frame("gem_desktop", column=0, row=2),
    draw_window,
    small_sprites=PlaceSprites("brick_check_small", "brick_bell_small"),
    dots=(GREY, BLACK),
    bar_ink=BLACK,
    shows_par=True,
)
