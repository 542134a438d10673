"""The progress page: a section for each game, in its machine's colours, and one for the daily."""

from functools import partial
from typing import NamedTuple

import pyxel

from frix_collection.behrens.screens import workbench
from frix_collection.core.words import counted
from frix_collection.core.work import finish
from frix_collection.frix.screens import gem
from frix_collection.shell.daily import clock
from frix_collection.shell.daily.rules import results
from frix_collection.ui import font, palette, sprites
from frix_collection.ui.input.actions import Input
from frix_collection.ui.layout import LINE, Rect
from frix_collection.ui.palette import BLACK, BLUE, GREEN, GREY, NAVY, WALL
from frix_collection.ui.scene import Choice, Overlay, Scene
from frix_collection.ui.skin import (
    USUAL_SKIN,
    Skin,
    centre_sprite,
    draw_edge,
    draw_progress_bar,
    outline,
    text_y,
    with_icon,
)
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.menu import Menu
from frix_collection.ui.widgets.prompts import Prompt

from .meters import Goal, Meter, goals, measure


class Section(NamedTuple):
    title: str
    skin: Skin
    backdrop: int
    """Behind a trophy that has been won."""
    track: int
    """The empty part of a bar."""


SECTIONS = (
    Section("Frix", gem.SKIN, GREEN, GREY),
    Section("Behrens", workbench.SKIN, BLUE, BLACK),
    Section("Faceblock", USUAL_SKIN._replace(paper=BLACK), WALL, BLUE),
    Section("The daily", USUAL_SKIN, palette.CYAN, BLUE),
)
ROWS = Rect(2, 2, 316, 176).grid(1, len(SECTIONS))
TROPHY_BOXES = [
    box.inset(1, 3).moved(0, -1) for box in Rect(195, 2, 120, 176).grid(3, len(SECTIONS))
]
CAPTION = Rect(2, 178, 316, 37)
# From a row's corner.
TAB = Rect(2, 2, 82, 11)
FIGURES = Rect(7, 16, 181, 24).grid(1, 2)
STARS_WIDTH = 44
SECRETS = Rect(FIGURES[0].right - STARS_WIDTH, 3, 12, 11)
BAR_Y, BAR_HEIGHT = 8, 2

# A trophy still to be won is drawn in two dull colours.
DARK_COLOURS = (palette.BROWN, palette.RED, GREY, GREEN, palette.ORANGE)
LIGHT_COLOURS = (palette.WHITE, palette.YELLOW, palette.CYAN)


class ProgressPage(Overlay):
    def __init__(self, back: Scene) -> None:
        super().__init__(back)
        self.menu = Menu(self.context, self.choices)

    def enter(self) -> None:
        """The accessory may have won a board since the page was last on top."""
        records = self.context.saved.records
        self.meters = finish(measure(records))
        self.goals = goals(records, self.meters)
        days = counted(results.complete_days(records), "day")
        self._daily = results.streaks_in_words(records, clock.today()), f"{days} solved"

    def respond(self, input: Input) -> None:
        self.menu.chosen_by(input)

    def choices(self) -> list[Choice]:
        choices = []
        for index, (goal, box) in enumerate(zip(self.goals, TROPHY_BOXES, strict=True)):
            mark, icon = partial(self.menu.mark, index), f"trophy_{goal.trophy}"
            choices.append(Choice(goal.title, mark, box, icon, is_on=index == self.menu.index))
        return choices

    def prompts(self) -> tuple[Prompt, ...]:
        return (prompts.BACK,)

    def draw(self) -> None:
        self.draw_panel(CAPTION)
        self._draw_sections()
        outline(TROPHY_BOXES[self.menu.index])
        draw_edge(TROPHY_BOXES[self.menu.index].inset(-1), self.skin.lit, 2)
        goal, skin, text = self.goals[self.menu.index], self.skin, CAPTION.inset(7, 4)
        font.write(goal.title, text.x, text.y, skin.accent)
        figure = "Won" if goal.is_reached else f"{goal.done:,} of {goal.needed:,}"
        font.right(figure, text.right, text.y, skin.heading)
        for number, line in enumerate(font.wrap(goal.task, text.w // font.WIDTH), 1):
            font.write(line, text.x, text.y + number * (LINE - 1), skin.ink)

    def _draw_sections(self) -> None:
        for section, row in zip(SECTIONS, ROWS, strict=True):
            section.skin.panel(row._replace(h=row.h - 1))
            tab = TAB.moved(row.x, row.y)
            pyxel.rect(*tab, section.skin.lit)
            font.write(section.title, row.x + FIGURES[0].x, text_y(tab), section.skin.lit_ink)
        for section, row, meters in zip(SECTIONS, ROWS, self.meters, strict=False):
            for meter, line in zip(meters, FIGURES, strict=False):
                _draw_meter(meter, line.moved(row.x, row.y), section)
            for secrets in meters[len(FIGURES) :]:
                place, figure = SECRETS.moved(row.x, row.y), f"{secrets.solved}/{secrets.total}"
                font.right(figure, place.x - font.WIDTH, text_y(place), palette.CYAN)
                centre_sprite("map_door_secret", place)
        for words, line in zip(self._daily, FIGURES, strict=True):
            font.write(words, *line.moved(ROWS[-1].x, ROWS[-1].y)[:2], self.skin.ink)
        for number, (goal, box) in enumerate(zip(self.goals, TROPHY_BOXES, strict=True)):
            _draw_trophy(goal, box, SECTIONS[number * len(SECTIONS) // len(TROPHY_BOXES)])


def _draw_meter(meter: Meter, line: Rect, section: Section) -> None:
    skin, stars_x = section.skin, line.right - STARS_WIDTH
    font.write(meter.label, line.x, line.y, skin.ink)
    bar = Rect(line.x, line.y + BAR_Y, stars_x - line.x - font.WIDTH, BAR_HEIGHT)
    font.right(f"{meter.solved}/{meter.total}", bar.right, line.y, skin.ink)
    draw_progress_bar(bar, meter.solved, meter.total, skin.accent, section.track)
    with_icon("desk_in_par", str(meter.stars), stars_x, line.y + 1, skin.ink)


def _draw_trophy(goal: Goal, box: Rect, section: Section) -> None:
    pyxel.rect(*box, section.backdrop if goal.is_reached else NAVY)
    pyxel.rectb(*box, BLACK)
    if goal.is_reached:
        centre_sprite(f"trophy_{goal.trophy}", box)
        sprites.draw("desk_solved", box.x, box.bottom - sprites.size("desk_solved")[1])
        return
    for colours, shade in (DARK_COLOURS, BLUE), (LIGHT_COLOURS, GREY):
        for colour in colours:
            pyxel.pal(colour, shade)
    centre_sprite(f"trophy_{goal.trophy}", box.moved(0, -1))
    pyxel.pal()
    draw_progress_bar(box.inset(2).foot(BAR_HEIGHT), goal.done, goal.needed, palette.YELLOW, BLACK)
