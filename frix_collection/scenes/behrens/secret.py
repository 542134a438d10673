"""The rules, which only a player who asks for them sees."""

from ...rules.behrens import BEHRENS, FULL
from ...rules.panel import bit
from ...ui import font, prompts
from ...ui.actions import Action, Input
from ...ui.layout import LINE, PAGE, Rect
from ...ui.palette import ORANGE, WHITE
from ...ui.prompts import Prompt
from ...ui.scene import Overlay, Scene
from ...ui.skin import text_y
from ..desk.board import cells_of, draw_still, outline
from ..desk.machine import close_box
from .workbench import WORKBENCH

WINDOW = Rect(4, 12, 312, 200)
INTRODUCTION = Rect(14, 33, 292, 2 * LINE)
ROWS = Rect(14, 57, 292, 153).grid(1, 3)
# From a row's corner.
BEFORE, ARROW, AFTER = Rect(0, 0, 48, 48), Rect(48, 0, 16, 48), Rect(64, 0, 48, 48)
WORDS = Rect(122, 8, 168, 3 * LINE)

REVERSING = "A piece that you pick goes. Then some places fill, or empty:"
# The piece picked, a partner that starts empty, and the words.
EXAMPLES = (
    (5, 9, "The centre", "reverses the four corners."),
    (2, 3, "A side", "reverses the two corners beside it."),
    (1, 5, "A corner", "reverses its two sides and the centre."),
)


def _write(text: str, area: Rect) -> None:
    for number, line in enumerate(font.wrap(text, area.w // font.WIDTH)):
        font.write(line, area.x, area.y + number * LINE, WHITE)


class Secret(Overlay):
    def update(self, input: Input) -> Scene:
        leaves = {Action.BACK, Action.CONFIRM, Action.CLOSE} & set(input.actions)
        return self.go_back() if leaves or input.pointer.clicked(close_box(WINDOW)) else self

    def prompts(self) -> tuple[Prompt, ...]:
        return (prompts.BACK,)

    def draw(self) -> None:
        WORKBENCH.desktop.draw(PAGE)
        WORKBENCH.draw_window(WINDOW, "The rules")
        _write(REVERSING, INTRODUCTION)
        for (place, empty, heading, words), row in zip(EXAMPLES, ROWS, strict=True):
            before, arrow, after, text = (
                part.moved(row.x, row.y) for part in (BEFORE, ARROW, AFTER, WORDS)
            )
            board = FULL ^ bit(empty)
            draw_still(board, WORKBENCH.small_faces, before)
            outline(cells_of(before)[place].inset(-1), WHITE, 2)
            font.centre("→", arrow.middle_x, text_y(arrow), WHITE)
            draw_still(board ^ BEHRENS.reversed_by(place), WORKBENCH.small_faces, after)
            font.write(heading, text.x, text.y, ORANGE)
            _write(words, text.below(LINE))
