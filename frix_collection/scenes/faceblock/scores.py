"""The high-score table, and signing it."""

from collections.abc import Callable, Sequence

from ...rules.arcade import Run
from ...rules.records import TABLE_LENGTH, HighScore
from ...ui import font
from ...ui.layout import Rect
from ...ui.palette import BLACK, BLUE, CYAN, GREY, WHITE, YELLOW
from ...ui.scene import Context, Scene
from ...ui.skin import HOUSE, rounded
from ...ui.text_entry import LETTERS_AND_MORE, Field, TextEntry

NAME_LENGTH = 8
NAMELESS = "FACE"
RUN_SLOT = "arcade"

ROW_HEIGHT = 11
HEADING_HEIGHT = 18
RANK_WIDTH = 11
LEVEL_WIDTH = 12


def close_run(context: Context, run: Run, name: str = "") -> None:
    """Put a run's score in the table if it belongs there, and forget the run."""
    saved = context.saved
    if saved.records.qualifies(run.score):
        saved.options = saved.options._replace(name=name or saved.options.name)
        saved.records.add_high_score(saved.options.name or NAMELESS, run.score, run.index + 1)
    saved.remember(RUN_SLOT, None, at_once=True)


def sign(over: Scene, run: Run, heading: str, then: Callable[[], Scene]) -> Scene:
    """Close a run, asking first for a name if it has earned a place."""

    def close(name: str = "") -> Scene:
        close_run(over.context, run, name)
        return then()

    if not over.context.saved.records.qualifies(run.score):
        return close()
    proposed = over.context.saved.options.name[:NAME_LENGTH]
    field = Field(heading, NAME_LENGTH, LETTERS_AND_MORE)
    return TextEntry(over, field, close, proposed, remark=f"{run.score:,} points. Your name?")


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
