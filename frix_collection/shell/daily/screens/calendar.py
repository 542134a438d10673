"""A month of results, from which any day so far can be opened."""

from calendar import monthrange
from collections.abc import Callable, Sequence
from datetime import date
from math import ceil

import pyxel

from frix_collection.core.records import DailyResult
from frix_collection.shell.daily import clock
from frix_collection.shell.daily.rules import results
from frix_collection.ui import font, sprites
from frix_collection.ui.input.actions import DIRECTION_OF, Action, Input
from frix_collection.ui.layout import PAGE, Rect
from frix_collection.ui.palette import BLACK, BLUE, WALL_DARK, YELLOW
from frix_collection.ui.scene import Choice, Overlay, Scene
from frix_collection.ui.skin import centre_sprite, outline, rounded, with_icon
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.grid import Grid
from frix_collection.ui.widgets.prompts import Prompt

STREAK = "streak"
WEEK = len(clock.WEEKDAYS)
PANEL = PAGE.inset(3)
HEADING = PANEL.inset(10, 8).top(font.HEIGHT)
WEEKDAYS = Rect(9, 25, 301, font.HEIGHT).grid(WEEK, 1)
DAYS = Rect(9, 35, 301, 156)
FOOT = Rect(HEADING.x, 197, HEADING.w, font.HEIGHT)
KEY_GAP = 16
KEY = {"star": "par", "tick": "solved", "bulb": "hint", STREAK: "on the day"}
# From a cell's corner.
NUMBER = Rect(5, 4, 0, 0)
FLAME = Rect(30, 2, 9, 10)
# From its bottom left corner.
MARKS = Rect(4, -13, 36, 9).grid(len(results.TITLES), 1)


def mark_for(result: DailyResult) -> str:
    if result.hinted:
        return "bulb"
    return "star" if results.is_in_par(result) else "tick"


def cells_of_month(day: date) -> dict[date, Rect]:
    """Of the month that has that day."""
    first_weekday, length = monthrange(day.year, day.month)
    cells = DAYS.grid(WEEK, ceil((first_weekday + length) / WEEK))[first_weekday:]
    return {day.replace(day=n + 1): cells[n] for n in range(length)}


class Months(Grid):
    """Every day from the calendar's first, with a month to a page."""

    @property
    def day(self) -> date:
        return date.fromordinal(self.index + 1)

    def places(self) -> dict[int, Rect]:
        places = {day.toordinal() - 1: cell for day, cell in cells_of_month(self.day).items()}
        return {index: cell for index, cell in places.items() if index < self.count}

    def beside(self, action: Action, wraps: bool) -> int:
        if direction := DIRECTION_OF.get(action):
            return self.index + direction.dx + WEEK * direction.dy
        end_of_last = self.index - self.day.day
        return (
            end_of_last
            if action is Action.PREVIOUS
            else end_of_last + len(cells_of_month(self.day)) + 1
        )


class Calendar(Overlay):
    steers = True

    def __init__(self, back: Scene, day: date, open_day: Callable[[date], Scene]) -> None:
        super().__init__(back)
        self._open_day = open_day
        self._played = results.days_played(self.context.saved.records)
        self._today = clock.today()
        self.grid = Months(self.context, [DAYS], day.toordinal(), self._choice_for)
        self.grid.index = day.toordinal() - 1
        self._streaks = results.streaks_in_words(self.context.saved.records, self._today)

    @property
    def day(self) -> date:
        return self.grid.day

    def _is_open(self, day: date) -> bool:
        """A result from a clock that ran ahead, or from further east, stays within reach."""
        return day <= self._today or day in self._played

    def _choice_for(self, index: int) -> Choice:
        def choose() -> Scene | None:
            self.context.speaker.report(self._is_open(day), "confirm")
            return self._open_day(day) if self._is_open(day) else None

        day = date.fromordinal(index + 1)
        return Choice(clock.in_words(day), choose, has_large_button=False)

    def choices(self) -> Sequence[Choice]:
        return self.grid.choices

    def respond(self, input: Input) -> Scene | None:
        self._today = clock.today()
        self.grid.count = max(self._today, self.day, *self._played).toordinal()
        return self.grid.update(input)

    def prompts(self) -> tuple[Prompt, ...]:
        return (
            prompts.confirm("Open"),
            Prompt(Action.PREVIOUS, "Earlier", "arrow_left"),
            Prompt(Action.NEXT, "Later", "arrow_right"),
            prompts.BACK,
        )

    def draw(self) -> None:
        skin, cells = self.skin, cells_of_month(self.day)
        self.draw_panel(PANEL)
        font.write(clock.month_in_words(self.day), HEADING.x, HEADING.y, skin.heading)
        for name, rect in zip(clock.WEEKDAYS, WEEKDAYS, strict=True):
            font.centre(name[:3], rect.middle_x, rect.y, skin.faint)
        for day, cell in cells.items():
            self._draw_day(day, cell)
        outline(cells[self.day].inset(1))
        font.right(self._streaks, HEADING.right, HEADING.y, skin.ink)
        x = FOOT.x
        for mark, meaning in KEY.items():
            x = with_icon(mark, meaning, x, FOOT.y, skin.faint) + KEY_GAP

    def _draw_day(self, day: date, cell: Rect) -> None:
        skin, (x, y, _, _), solved = self.skin, cell, self._played.get(day, {})
        if not self._is_open(day):
            font.write(str(day.day), x + NUMBER.x, y + NUMBER.y, BLUE)
            return
        if day == self._today:
            rounded(cell, YELLOW, inset=1)
        rounded(cell, BLUE if solved else WALL_DARK, inset=2 if day == self._today else 1)
        font.write(str(day.day), x + NUMBER.x, y + NUMBER.y, skin.ink, BLACK)
        if results.counts_for_streak(solved):
            sprites.draw(STREAK, x + FLAME.x, y + FLAME.y)
        for game, mark in zip(results.TITLES, MARKS, strict=True):
            if game in solved:
                centre_sprite(mark_for(solved[game]), mark.moved(x, cell.bottom))
            else:
                pyxel.rect(*mark.moved(x, cell.bottom).centred(2, 2), skin.faint)
