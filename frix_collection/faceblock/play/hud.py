"""What stands round a board in play, as in a DOS text-mode game: two status lines and messages."""

import pyxel

from frix_collection.core.ticks import TICKS_PER_SECOND
from frix_collection.faceblock.rules.attempt import Attempt
from frix_collection.faceblock.view.backdrops import draw_backdrop
from frix_collection.faceblock.view.board_animator import BoardAnimator
from frix_collection.faceblock.view.camera import Camera
from frix_collection.ui import font, sprites
from frix_collection.ui.layout import LINE, PAGE, Rect
from frix_collection.ui.palette import BLACK, BLUE, CYAN, GREEN, RED, WHITE, YELLOW
from frix_collection.ui.skin import DOS_SKIN, with_icon

STATUS = PAGE.top(24)
FIELD = PAGE.below(STATUS.h)
TITLE_BAR, COUNTS_BAR, GAUGE = STATUS.top(11), STATUS.below(11).top(11), STATUS.foot(2)
TEXT_Y, COUNTS_Y = STATUS.y + 2, STATUS.y + 13
LEFT, RIGHT = STATUS.x + 8, STATUS.right - 8
MESSAGE_COLUMNS = 38
MOST_MESSAGE_LINES = 4
# A message leaves so many pixels of the wall below the floor.
LEAST_RIM = 4

HURRY_SECONDS = 10
COUNTDOWN_SCALE = 2
MOST_HEARTS = 5
HEART_STEP = 9


def draw_board(animator: BoardAnimator) -> None:
    draw_backdrop(animator.theme, animator.ticks)
    animator.draw()


def draw_status(
    attempt: Attempt, title: str, aims: str = "", lives: int | None = None, score: int | None = None
) -> None:
    """Above, the title, the lives and the clock. Below, the counts, the aims and the score."""
    pyxel.rect(*STATUS, BLUE)
    pyxel.rect(*GAUGE, BLACK)
    if not attempt.is_timed:
        pyxel.rect(*GAUGE.top(1), CYAN)
    right = _draw_clock(attempt) if attempt.is_timed else RIGHT
    right = right if lives is None else _draw_lives(lives, right)
    font.write(font.clip(title, (right - LEFT) // font.WIDTH), LEFT, TEXT_Y, YELLOW)
    x = with_icon("steps", f"{attempt.history.count:<2}", LEFT, COUNTS_Y, WHITE)
    x = with_icon("push", f"{attempt.now.pushes:<2}", x + font.WIDTH, COUNTS_Y, WHITE)
    points = "" if score is None else f" {score:06}"
    font.right(points, RIGHT, COUNTS_Y, CYAN)
    right = RIGHT - font.width(points)
    font.right(font.clip(aims, (right - x) // font.WIDTH), right, COUNTS_Y, WHITE)


def draw_message(text: str, camera: Camera | None = None, at_top: bool = False) -> None:
    """At the field's edge. A single line that would hide the floor there hides the counts."""
    lines = font.wrap(" ".join(text.split()), MESSAGE_COLUMNS)
    if len(lines) > MOST_MESSAGE_LINES:
        rest = " ".join(lines[MOST_MESSAGE_LINES - 1 :])
        lines[MOST_MESSAGE_LINES - 1 :] = [font.clip(rest, MESSAGE_COLUMNS)]
    is_one_line = len(lines) == 1
    strip = (FIELD.top if at_top and not is_one_line else FIELD.foot)(len(lines) * LINE + 1)
    if is_one_line and camera and camera.seen_floor.bottom + LEAST_RIM > strip.y:
        pyxel.rect(*COUNTS_BAR, DOS_SKIN.lit)
        font.centre(lines[0], COUNTS_BAR.middle_x, COUNTS_Y, DOS_SKIN.lit_ink)
    else:
        pyxel.rect(*strip, DOS_SKIN.paper)
        font.centre_lines(lines, strip.middle_x, strip.y + 2, DOS_SKIN.ink)


def is_counting_down(attempt: Attempt) -> bool:
    return 0 < attempt.seconds_shown <= HURRY_SECONDS and not attempt.is_won


def draw_countdown(attempt: Attempt, animates: bool) -> None:
    """The last seconds, large, in the field's top left corner, away from the small clock."""
    seconds = attempt.seconds_shown
    if not is_counting_down(attempt):
        return
    on_the_beat = animates and -(attempt.ticks_left or 0) % TICKS_PER_SECOND < TICKS_PER_SECOND // 4
    for inset in range(3 if on_the_beat else 2):
        pyxel.rectb(*FIELD.inset(inset), RED)
    width, height = font.width(str(seconds)) * COUNTDOWN_SCALE, font.HEIGHT * COUNTDOWN_SCALE
    pyxel.rect(FIELD.x, FIELD.y, width + 2, height + 3, RED)
    ink = YELLOW if on_the_beat else WHITE
    font.write(str(seconds), FIELD.x + 2, FIELD.y + 2, ink, scale=COUNTDOWN_SCALE)


def time_in_words(ticks: int) -> str:
    return f"{ticks / TICKS_PER_SECOND:.1f} s"


def _draw_lives(lives: int, right: int) -> int:
    """On black, since red is hard to see on blue. Give the place where that starts."""
    count = f"×{lives}" if lives > MOST_HEARTS else ""
    hearts = 1 if count else max(lives, 3)
    left = right - hearts * HEART_STEP - font.width(count) - font.WIDTH // 2
    pyxel.rect(left - 4, TITLE_BAR.y, right - left + 4, TITLE_BAR.h, BLACK)
    for number in range(hearts):
        sprites.draw(
            "heart" if number < lives else "heart_empty", left + number * HEART_STEP, TEXT_Y
        )
    font.write(count, left + HEART_STEP, TEXT_Y, WHITE)
    return left - 4


def _draw_clock(attempt: Attempt) -> int:
    """The seconds, and a row of blocks that burns down. Give the place where the seconds start."""
    hurried, text = attempt.seconds_shown <= HURRY_SECONDS, f"{attempt.seconds_shown:>2}"
    box = Rect(RIGHT - font.width(text) - 14, TITLE_BAR.y, font.width(text) + 22, TITLE_BAR.h)
    pyxel.rect(*box, RED if hurried else BLACK)
    with_icon("warning" if hurried else "clock", text, box.x + 4, TEXT_Y, WHITE)
    share = (attempt.ticks_left or 0) / (attempt.level.clock * TICKS_PER_SECOND)
    left, colour = round(GAUGE.w * min(1, share)), RED if hurried else GREEN
    for x in range(0, left, font.WIDTH):
        pyxel.rect(GAUGE.x + x, GAUGE.y, min(font.WIDTH - 1, left - x), GAUGE.h, colour)
    return box.x
