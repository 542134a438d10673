"""The rules, which only a player who asks for them sees."""

from frix_collection.behrens.rules.lifts import BEHRENS, FULL, REVERSED_BY
from frix_collection.desktop.rules.puzzle import bit, is_set
from frix_collection.desktop.screens.board_view import cells_of, draw_still
from frix_collection.desktop.screens.machine import FULL_WINDOW
from frix_collection.ui import font
from frix_collection.ui.layout import LINE, Rect
from frix_collection.ui.palette import ORANGE, WHITE
from frix_collection.ui.scene import Placard
from frix_collection.ui.skin import draw_edge, text_y

from .workbench import WORKBENCH

INTRODUCTION = Rect(14, 33, 292, 2 * LINE)
ROWS = Rect(14, 57, 292, 153).grid(1, 3)
# From a row's corner.
BEFORE, ARROW, AFTER = Rect(0, 0, 48, 48), Rect(48, 0, 16, 48), Rect(64, 0, 48, 48)
WORDS = Rect(122, 8, 168, 3 * LINE)

REVERSING = "A piece that you pick goes. Then its partners fill, or empty:"
# The piece picked, a partner that starts empty, and the words.
EXAMPLES = (
    (5, 9, "The centre", "reverses the four corners."),
    (2, 3, "A side", "reverses the two corners beside it."),
    (1, 5, "A corner", "reverses its two sides and the centre."),
)


def _write(text: str, area: Rect) -> None:
    font.write_lines(font.wrap(text, area.w // font.WIDTH), area.x, area.y, WHITE)


def _well(cell: Rect) -> Rect:
    """A small cell, less the gap on its right and below it."""
    return Rect(cell.x, cell.y, cell.w - 1, cell.h - 1)


class RulesPage(Placard):
    def draw(self) -> None:
        WORKBENCH.draw_desktop("Since you asked…")
        WORKBENCH.draw_window(FULL_WINDOW, "The rules")
        _write(REVERSING, INTRODUCTION)
        for (place, empty, heading, words), row in zip(EXAMPLES, ROWS, strict=True):
            before, arrow, after, text = (
                part.moved(row.x, row.y) for part in (BEFORE, ARROW, AFTER, WORDS)
            )
            board = FULL ^ bit(empty)
            draw_still(WORKBENCH, BEHRENS, board, before)
            draw_edge(_well(cells_of(before)[place]).inset(-1), WHITE, 2)
            font.centre("→", arrow.middle_x, text_y(arrow), WHITE)
            draw_still(WORKBENCH, BEHRENS, board ^ BEHRENS.reach(board, place), after)
            for partner, cell in cells_of(after).items():
                if is_set(REVERSED_BY[place], partner):
                    draw_edge(_well(cell), WHITE, 1)
            font.write(heading, text.x, text.y, ORANGE)
            _write(words, text.below(LINE))
