"""The high-score table, and signing it."""

from collections.abc import Callable, Sequence
from random import getrandbits

from frix_collection.core.records import TABLE_LENGTH, HighScore
from frix_collection.faceblock.rules.arcade import Run
from frix_collection.ui import font
from frix_collection.ui.layout import Rect
from frix_collection.ui.palette import BLACK, BLUE, CYAN, GREY, WHITE, YELLOW
from frix_collection.ui.scene import Scene
from frix_collection.ui.skin import HOUSE, rounded
from frix_collection.ui.text_entry import LETTERS_AND_MORE, Field, TextEntry

NAME_LENGTH = 8
NAMELESS = "FACE"
TABLE_NAME = "master"
RUN_SLOT = "run:master:0"

ROW_HEIGHT = 11
HEADING_HEIGHT = 18
RANK_WIDTH = 11
LEVEL_WIDTH = 12


def sign(over: Scene, run: Run, heading: str, then: Callable[[], Scene]) -> Scene:
    """Forget a run that has ended, once any place that it has earned is filled."""
    saved = over.context.saved

    def forget() -> Scene:
        saved.remember(RUN_SLOT, None, at_once=True)
        return then()

    def enter(name: str) -> Scene:
        saved.options = saved.options._replace(name=name)
        saved.records.add_high_score(
            TABLE_NAME, name or NAMELESS, run.score, run.index + 1, getrandbits(31)
        )
        return forget()

    if not saved.records.qualifies(TABLE_NAME, run.score):
        return forget()
    field = Field(heading, NAME_LENGTH, LETTERS_AND_MORE, can_cancel=False)
    proposed = saved.options.name[:NAME_LENGTH]
    return TextEntry(over, field, enter, proposed, remark=f"{run.score:,} points. Your name?")


def draw_table(area: Rect, scores: Sequence[HighScore], levels: int) -> None:
    HOUSE.panel(area)
    inside = area.inset(5)
    font.centre("High scores", inside.middle_x, inside.y + 1, YELLOW, BLACK)
    for rank in range(TABLE_LENGTH):
        y = area.y + HEADING_HEIGHT + rank * ROW_HEIGHT
        font.tiny(f"{rank + 1:>2}", inside.x, y + 2, GREY)
        if rank >= len(scores):
            rounded(Rect(inside.x + RANK_WIDTH, y + 4, inside.w - RANK_WIDTH, 1), BLUE)
            continue
        name, score, level, _ = scores[rank]
        font.write(name[:NAME_LENGTH], inside.x + RANK_WIDTH, y, WHITE)
        font.right(str(score), inside.right - LEVEL_WIDTH, y, CYAN)
        if level > levels:
            font.right("★", inside.right, y, YELLOW)
        else:
            font.tiny(f"{level:>2}", inside.right - 2 * font.TINY_WIDTH, y + 2, GREY)
