"""The high-score table, signing it, and the game over that shows it."""

from collections.abc import Callable, Sequence

import pyxel

from frix_collection.core.records import TABLE_LENGTH, HighScore, Records
from frix_collection.faceblock.level_set import LevelSet
from frix_collection.faceblock.rules.arcade import Run
from frix_collection.faceblock.view.backdrops import draw_backdrop
from frix_collection.ui import font
from frix_collection.ui.input import bindings
from frix_collection.ui.layout import LINE, PAGE, Rect
from frix_collection.ui.palette import BLACK, CYAN, GREY, NAVY, RED, WHITE, YELLOW
from frix_collection.ui.scene import Choice, Placard, Scene
from frix_collection.ui.skin import DOS_SKIN, centre_sprite, rounded
from frix_collection.ui.widgets.menu import Menu, MenuOverlay, in_column
from frix_collection.ui.widgets.text_entry import LETTERS_AND_MORE, Field, TextEntry

NAME_LENGTH = 8
NAMELESS = "FACE"

HEADING_HEIGHT = 21
RANK_WIDTH = 11
LEVEL_WIDTH = 12
ALONE = PAGE.centred(184, 164)
SUMMARY, BESIDE = Rect(12, 12, 122, 172), Rect(140, 12, 164, 172)
BUTTONS_HEIGHT = 66
CODE_COLUMNS = 14


def sign(over: Scene, level_set: LevelSet, run: Run, then: Callable[[], Scene]) -> Scene:
    """Ask for a name, if a run that has ended has earned a place."""
    saved, table = over.context.saved, level_set.table_name

    def enter(name: str) -> Scene:
        saved.options = saved.options._replace(name=name)
        entry = HighScore(name or NAMELESS, run.score, run.index + 1, run.number, run.from_start)
        saved.records.add_high_score(table, *entry)
        return then()

    entered = (entry.score for entry in saved.records.table(table) if entry.run == run.number)
    if run.score <= next(entered, 0) or not saved.records.qualifies(table, run.score):
        return then()
    heading = "A high score!" if run.lives else "Game over, but a high score!"
    field = Field(heading, NAME_LENGTH, LETTERS_AND_MORE, can_cancel=False)
    proposed = saved.options.name[:NAME_LENGTH]
    return TextEntry(over, field, enter, proposed, remark=f"{run.score:,} points. Your name?")


def draw_table(
    area: Rect, heading: str, records: Records, level_set: LevelSet, run: int | None = None
) -> None:
    """A run from level 1 that got past all the levels has a star. That of `run` stands out."""
    scores, levels = records.table(level_set.table_name), level_set.length
    DOS_SKIN.panel(area)
    inside = area.inset(5)
    font.centre(heading, inside.middle_x, inside.y + 2, YELLOW, BLACK)
    for rank in range(TABLE_LENGTH):
        y = area.y + HEADING_HEIGHT + rank * ((area.h - HEADING_HEIGHT - 4) // TABLE_LENGTH)
        font.tiny(f"{rank + 1:>2}", inside.x, y + 2, GREY)
        if rank >= len(scores):
            rounded(Rect(inside.x + RANK_WIDTH, y + 4, inside.w - RANK_WIDTH, 1), NAVY)
            continue
        name, score, level, number, from_start = scores[rank]
        if number == run:
            pyxel.rect(inside.x + RANK_WIDTH - 1, y - 2, inside.w - RANK_WIDTH + 1, LINE + 1, RED)
        font.write(name[:NAME_LENGTH], inside.x + RANK_WIDTH, y, WHITE)
        font.right(str(score), inside.right - LEVEL_WIDTH, y, CYAN)
        if levels is not None and level > levels and from_start:
            font.right("★", inside.right, y, YELLOW)
        else:
            ink = WHITE if number == run else GREY
            font.tiny(f"{min(level, 99):>2}", inside.right - 2 * font.TINY_WIDTH, y + 2, ink)


class ScoreTable(Placard):
    """A set's table on a screen of its own."""

    def __init__(self, back: Scene, level_set: LevelSet) -> None:
        super().__init__(back)
        self.level_set = level_set

    def draw(self) -> None:
        self.back.draw_covered()
        draw_table(ALONE, "High scores", self.context.saved.records, self.level_set)


class GameOver(MenuOverlay):
    """The run's score beside its table."""

    # A gamepad's undo button may still be going as the clock runs out, so here it is not Back.
    bindings = bindings.PLAY

    def __init__(
        self, back: Scene, level_set: LevelSet, run: Run, code: str, choices: Sequence[Choice]
    ) -> None:
        super().__init__(back)
        self._level_set, self._run, self._code = level_set, run, code
        self._theme = level_set.theme(run.index)
        self.palette, self.skin, self.tune = self._theme.palette, DOS_SKIN, None
        self.menu = Menu(self.context, in_column(choices, SUMMARY.inset(6).foot(BUTTONS_HEIGHT)))

    def draw_covered(self) -> None:
        draw_backdrop(self._theme)

    def draw(self) -> None:
        run, level_set, x = self._run, self._level_set, SUMMARY.middle_x
        self.draw_covered()
        DOS_SKIN.panel(SUMMARY)
        font.centre("Game over", x, SUMMARY.y + 7, YELLOW, BLACK)
        centre_sprite("face_out", SUMMARY.below(18).top(32), scale=2)
        y = SUMMARY.y + 54
        font.centre(f"{run.score:,}", x, y, CYAN, BLACK, scale=2 if run.score < 10**6 else 1)
        code = self._code if len(self._code) <= CODE_COLUMNS else self._code.split()[-1]
        font.centre_lines([f"Level {run.index + 1}", code], x, y + 20, WHITE)
        self.menu.draw_buttons(DOS_SKIN)
        draw_table(BESIDE, "High scores", self.context.saved.records, level_set, run.number)
        if self.menu.index == 0:
            DOS_SKIN.ribbon("A new run, from this level", BESIDE.bottom + LINE + 1)
