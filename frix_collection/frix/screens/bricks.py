"""How a brick looks at each size, how it turns over, and how its bell rings."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import atan2, cos, degrees, pi, sin, tau

import pyxel

from frix_collection.desktop.rules.puzzle import Place, Puzzle
from frix_collection.desktop.screens.machine import Change
from frix_collection.frix.rules.bricks import ARROWS, BOLTED, PLAIN
from frix_collection.ui import sprites
from frix_collection.ui.layout import Rect
from frix_collection.ui.palette import (
    BLACK,
    BLUE,
    BROWN,
    CYAN,
    GREY,
    NAVY,
    ORANGE,
    RED,
    TRANSPARENT,
    WHITE,
    YELLOW,
)
from frix_collection.ui.skin import draw_edge

SIDES = 56, 44, 40, 36, 16, 10, 8
LARGEST, SMALLEST_BEVELLED = 56, 36
FACES = "brick_check", "brick_bell", "brick_bells"
# The light edge, the middle and the dark edge.
COLOURS = (WHITE, WHITE, GREY), (ORANGE, RED, BROWN), (CYAN, BLUE, NAVY)
ASLEEP = NAVY, GREY, WHITE
GAP, BEVEL, STEEL = 2, 2, 4
THICKNESS = 0.14
"""Of a brick, as a share of its width."""
RING_TICKS, SWING_TICKS, SWING_DEGREES = 80, 20, 24
SPARKS = 8


def draw_brick(puzzle: Puzzle, place: Place, cell: Rect, change: Change) -> None:
    """It turns about its upright axis: one face narrowed, and its edge beside it."""
    old, new, progress = change
    face = new if progress > 0.5 else old
    is_gold = bool(puzzle.kinds and puzzle.face(puzzle.goal, place)) and cell.w >= SMALLEST_BEVELLED
    look = cell.w, face, puzzle.kinds.get(place, PLAIN), is_gold, puzzle.order_matters and not face
    if progress == 1:
        pyxel.blt(cell.x, cell.y, _picture(*look), 0, 0, cell.w, cell.h, TRANSPARENT)
        return
    brick = cell.inset(GAP if cell.w >= SMALLEST_BEVELLED else 0)
    width = round(abs(cos(pi * progress)) * brick.w)
    whole = brick.centred(width + round(sin(pi * progress) * brick.w * THICKNESS), brick.h)
    front = whole._replace(x=whole.x if progress < 0.5 else whole.right - width, w=width)
    pyxel.rect(*whole, GREY)
    if width:
        picture = _narrowed(_picture(*look), brick.w, width)
        pyxel.blt(front.x, front.y, picture, 0, 0, width, front.h, TRANSPARENT)
    pyxel.rectb(*front, BLACK)
    pyxel.rectb(*whole, BLACK)


@cache
def _narrowed(picture: pyxel.Image, side: int, width: int) -> pyxel.Image:
    image, gap = pyxel.Image(width, side), (picture.width - side) // 2
    for x in range(width):
        image.blt(x, 0, picture, gap + (2 * x + 1) * side // (2 * width), gap, 1, side)
    return image


@cache
def _picture(side: int, face: int, kind: str, is_gold: bool, is_asleep: bool) -> pyxel.Image:
    image, cell = pyxel.Image(side, side), Rect(0, 0, side, side)
    image.cls(TRANSPARENT)
    if side < SMALLEST_BEVELLED:
        if side == 10:
            image.rect(0, 0, side - 1, side - 1, COLOURS[face][1] if face else GREY)
        _stamp(image, FACES[face] + ("_small" if side == 16 else "_tiny"), cell)
        return image
    brick = cell.inset(GAP)
    light, middle, dark = ASLEEP if is_asleep else COLOURS[face]
    if is_gold:
        light, middle, dark = (YELLOW, middle, YELLOW) if face else (light, YELLOW, ORANGE)
    image.rect(*brick.inset(1, 0), BLACK)
    image.rect(*brick.inset(0, 1), BLACK)
    inside = brick.inset(1)
    image.rect(*inside, dark)
    for step in range(BEVEL):
        image.rect(inside.x, inside.y, inside.w - 1 - step, 1 + step, light)
        image.rect(inside.x, inside.y, 1 + step, inside.h - 1 - step, light)
    image.rect(*inside.inset(BEVEL), middle)
    if kind == BOLTED:
        image.rect(*inside, GREY)
        image.rect(*inside.inset(STEEL - 1), BLACK)
        image.rect(*inside.inset(STEEL), middle)
    # Arrows leave room only for the next size down.
    size, smaller = ("_large", "") if side == LARGEST else ("", "_medium")
    arrows = ARROWS.get(kind, ())
    _stamp(image, FACES[face] + (smaller if arrows else size), cell)
    for dx, dy in ARROWS["x"] if kind == BOLTED else ():
        _stamp(image, "brick_bolt", _towards(brick, dx, dy, "brick_bolt"))
    for dx, dy in arrows:
        arrow, turn, edge = f"brick_arrow{size}", 90, brick
        if dx and dy:
            arrow, turn = f"brick_arrow_corner{size}", 135
            edge = brick.inset(BEVEL + 1 if side == LARGEST else BEVEL)
        _stamp(image, arrow, _towards(edge, dx, dy, arrow), degrees(atan2(dy, dx)) + turn)
    return image


def _towards(rect: Rect, dx: int, dy: int, sprite: str) -> Rect:
    """Where the sprite stands against that side or corner."""
    width, height = sprites.size(sprite)
    x = rect.x + (rect.w - width) * (dx + 1) // 2
    return Rect(x, rect.y + (rect.h - height) * (dy + 1) // 2, width, height)


def _stamp(image: pyxel.Image, sprite: str, rect: Rect, angle: float = 0) -> None:
    place = rect.centred(*sprites.size(sprite))
    sprites.stamp(image, sprite, place.x, place.y, angle)


def draw_cursor(cell: Rect, flipped: Sequence[Rect]) -> None:
    draw_edge(cell.inset(-2), WHITE, 5)
    draw_edge(cell.inset(-1), BLACK, 3)
    width, _ = sprites.size("brick_turns")
    for each in flipped:
        sprites.draw("brick_turns", each.right - width, each.y)


def ring(bricks: Sequence[Rect], ticks: int) -> None:
    """The bells swing, less and less, and each swing sends out a ring of sparks."""
    if not 0 < ticks < RING_TICKS:
        return
    angle = SWING_DEGREES * sin(tau * ticks / SWING_TICKS) * (1 - ticks / RING_TICKS)
    for brick in bricks:
        pyxel.rect(*brick.inset(GAP + 1 + BEVEL), RED)
        bell = "brick_bell_large" if brick.w == LARGEST else "brick_bell"
        _stamp(pyxel.screen, bell, brick, angle)
    swing, flown = divmod(ticks, SWING_TICKS)
    size = 2 - 3 * flown // SWING_TICKS
    for brick, spark in product(bricks, range(SPARKS)):
        turn, reach = tau * (spark + swing / 2) / SPARKS, brick.w / 3 + flown
        x, y = brick.middle_x + reach * cos(turn), brick.middle_y + reach * sin(turn)
        pyxel.circ(x, y, size, YELLOW if spark % 2 else WHITE)
