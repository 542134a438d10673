"""The look of the Atari ST's GEM, in the fixed colours alone, so that it suits any screen."""

from math import cos, pi

import pyxel

from ...ui import font, sprites
from ...ui.layout import Rect
from ...ui.palette import BLACK, BLUE, GREY, RED, TRANSPARENT, WHITE
from ...ui.sheet import SPRITES
from ...ui.skin import Skin, text_y
from ..desk.board import outline
from ..desk.machine import TITLE_Y, Faces, Frame, Machine

SKIN = Skin(
    WHITE, BLACK, BLUE, BLACK, RED, rim=BLACK, edge=BLACK, button=WHITE, lit=BLACK, lit_ink=WHITE
)
WINDOW = Frame("gem_window", column=2, row=2)
ALERT = Frame("gem_alert")
NOTE = Frame("gem_note")
BRICKS = Faces("brick_check", "brick_bell")
BRICK_THICKNESS = 0.14
"""As a share of its width."""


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
    outline(rect, BLACK, edge)
    font.centre(label, rect.middle_x + 1, text_y(rect) + 1, WHITE if lit else BLACK)


def turn_over(faces: Faces, cell: Rect, progress: float) -> None:
    """A brick turning about its upright axis: one face narrowed, and its edge beside it."""
    facing = cos(pi * progress)
    width = round(abs(facing) * cell.w)
    thickness = round((1 - facing**2) ** 0.5 * cell.w * BRICK_THICKNESS)
    left = cell.middle_x - (width + thickness) // 2
    gap = cell.w // 20
    edge_x = left + width - gap if facing > 0 else left
    face_x = left if facing > 0 else left + thickness - gap
    edge = Rect(edge_x - 1, cell.y + gap, thickness + 2, cell.h - 2 * gap)
    pyxel.rect(*edge, GREY)
    outline(edge, BLACK, 1)
    bank, u, v, _, height = SPRITES[faces[facing < 0]]
    for x in range(width):
        column = (2 * x + 1) * cell.w // (2 * width)
        pyxel.blt(face_x + x, cell.y, bank, u + column, v, 1, height, TRANSPARENT)


def draw_icon(icon: str, label: str, rect: Rect, lit: bool) -> None:
    width, height = sprites.size(icon)
    sprites.draw(icon, rect.middle_x - width // 2, rect.y)
    draw_label(label, rect.middle_x, rect.y + height + 2, lit)


GEM = Machine(
    SKIN,
    Frame("gem_desktop", column=0, row=2),
    draw_window,
    small_faces=Faces("brick_check_small", "brick_bell_small"),
    dots=(GREY, BLACK),
    bar_ink=BLACK,
)
