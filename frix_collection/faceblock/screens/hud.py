"""The status bar, and the frame round the field."""

import pyxel

from frix_collection.core.ticks import TICKS_PER_SECOND
from frix_collection.faceblock.rules.attempt import Attempt
from frix_collection.faceblock.rules.moves import Position
from frix_collection.faceblock.view.board_animator import BoardAnimator
from frix_collection.faceblock.view.room_map import draw_border, draw_surround
from frix_collection.faceblock.view.themes import Theme
from frix_collection.ui import font, sprites
from frix_collection.ui.layout import PAGE, Rect
from frix_collection.ui.palette import BLACK, BLUE, GREEN, NAVY, RED, WHITE, YELLOW
from frix_collection.ui.skin import HOUSE, rounded, text_y, with_icon

STATUS = PAGE.top(16)
FIELD = PAGE.below(STATUS.h)
BORDER = 8
TEXT_Y = text_y(STATUS)
LEFT, RIGHT = STATUS.x + 4, STATUS.right - 4
TOP_PLATE_Y = FIELD.y + 3
FOOT_PLATE_Y = FIELD.bottom - 11
PLATE_COLUMNS = 37

HURRY_SECONDS = 10
COUNTDOWN_SCALE = 3
COUNTDOWN_INSET = 36
MOST_HEARTS = 5
HEART_STEP = 9


def draw_curtain(theme: Theme) -> None:
    """What hides the board whenever it is not in play."""
    draw_surround(theme)
    draw_border(theme, *PAGE)


def draw_backdrop(theme: Theme, framed: bool = True) -> None:
    draw_surround(theme)
    if framed:
        draw_border(theme, *FIELD)
    pyxel.rect(*STATUS, NAVY)
    pyxel.rect(*STATUS.foot(1), BLACK)


def is_framed(animator: BoardAnimator) -> bool:
    """A large room takes the frame's place."""
    room, inside = animator.view.rect, FIELD.inset(BORDER)
    return room.w <= inside.w and room.h <= inside.h


def draw_plate(text: str, y: int = FOOT_PLATE_Y, ink: int = WHITE) -> None:
    if text:
        HOUSE.plate(font.clip(text, PLATE_COLUMNS), FIELD.middle_x, y, ink)


def draw_title_and_counts(title: str, moves: int, position: Position) -> None:
    counts = f"{moves:<3}", f"{position.pushes:<2}"
    x = RIGHT - (sum(map(len, counts)) + 3) * font.WIDTH
    font.write(font.clip(title, (x - LEFT) // font.WIDTH - 1), LEFT, TEXT_Y, YELLOW)
    x = with_icon("steps", counts[0], x, TEXT_Y, WHITE)
    with_icon("push", counts[1], x + font.WIDTH // 2, TEXT_Y, WHITE)


def draw_lives(lives: int, x: int, y: int = TEXT_Y) -> None:
    if lives > MOST_HEARTS:
        with_icon("heart", f"×{lives}", x, y, WHITE)
        return
    for number in range(max(lives, 3)):
        sprites.draw("heart" if number < lives else "heart_empty", x + number * HEART_STEP, y)


def seconds_shown(attempt: Attempt) -> int:
    """Rounded up, so that the clock says 0 only when it has run out."""
    return -(-(attempt.ticks_left or 0) // TICKS_PER_SECOND)


def draw_clock(attempt: Attempt, area: Rect) -> None:
    seconds = seconds_shown(attempt)
    hurried = seconds <= HURRY_SECONDS
    icon = "warning" if hurried else "clock"
    x = with_icon(icon, f"{seconds:<3}", area.x, TEXT_Y, YELLOW if hurried else WHITE)
    gauge = Rect(x, TEXT_Y, area.right - x, font.HEIGHT)
    rounded(gauge, BLUE)
    rounded(gauge.inset(1), BLACK)
    left = min(1, (attempt.ticks_left or 0) / (attempt.level.clock * TICKS_PER_SECOND))
    filled = gauge.inset(2)
    pyxel.rect(*filled._replace(w=round(filled.w * left)), RED if hurried else GREEN)


def draw_countdown(attempt: Attempt, animates: bool) -> None:
    """The last seconds, large, in both top corners of the field."""
    seconds = seconds_shown(attempt)
    if not 0 < seconds <= HURRY_SECONDS or attempt.is_won:
        return
    on_the_beat = animates and -(attempt.ticks_left or 0) % TICKS_PER_SECOND < TICKS_PER_SECOND // 4
    for inset in range(3 if on_the_beat else 2):
        pyxel.rectb(*FIELD.inset(inset), RED)
    y = FIELD.y + BORDER + 4
    for x in FIELD.x + COUNTDOWN_INSET, FIELD.right - COUNTDOWN_INSET:
        font.centre(str(seconds), x, y, WHITE if on_the_beat else YELLOW, BLACK, COUNTDOWN_SCALE)
