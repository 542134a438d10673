"""Faceblock's title: the ways to play, beside their high scores or a demonstration."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from frix_collection.faceblock.built_in import ARCADE, MASTER
from frix_collection.faceblock.level_set import LevelSet, built_in_set
from frix_collection.faceblock.library.packs import open_packs
from frix_collection.faceblock.modes.endless import EndlessSet, open_endless
from frix_collection.faceblock.modes.runs import (
    continue_run,
    offer_new_run,
    run_choices,
    summary,
    verb,
)
from frix_collection.faceblock.modes.scores import draw_table
from frix_collection.faceblock.rules.arcade import index_of_code, saved_runs
from frix_collection.faceblock.view.backdrops import draw_backdrop
from frix_collection.ui import font
from frix_collection.ui.input.actions import Action, Input
from frix_collection.ui.layout import PAGE, Rect
from frix_collection.ui.scene import Choice, InnerScene, Scene
from frix_collection.ui.skin import DOS_SKIN, centre_sprite, text_y
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.dialog import Dialog
from frix_collection.ui.widgets.menu import Menu, in_column
from frix_collection.ui.widgets.pages import open_help
from frix_collection.ui.widgets.prompts import Prompt
from frix_collection.ui.widgets.text_entry import LETTERS, Field, TextEntry

from .demo import LARGE, Demo
from .map import Map

LOGO = PAGE.top(46)
LINES = Rect(3, 46, 148, 152)
SIDE = Rect(157, 46, 157, 152)
REMARK_Y = 206
CODE = Field("Level code", 5, LETTERS)


class Line(NamedTuple):
    label: str
    choose: Callable[[], Scene | None]
    remark: str
    scores_of: LevelSet | None = None
    figure: str = ""


class Title(InnerScene):
    skin, tune = DOS_SKIN, "faceblock"

    def __init__(self, back: Scene) -> None:
        super().__init__(back)
        self.arcade, self.master = built_in_set(ARCADE), built_in_set(MASTER)
        self.endless = EndlessSet(seed="")
        self.tables = [self.arcade, self.master, self.endless]
        """High scores shows the first, and turns to the next."""
        self.demo = Demo(self.context, SIDE.inset(4), LARGE)
        self.palette = self.demo.animator.theme.palette
        self.lines: list[Line] = []
        self.menu = Menu(self.context, [])

    def enter(self) -> None:
        arcade, records, before = self.arcade, self.context.saved.records, self.lines
        solved, _, total = arcade.progress(records)
        hard_ones = self.master.progress(records)
        is_through = arcade.keys[-1] in records.levels
        figure = f"{solved}/{total}"
        map_figure = f"{solved + hard_ones.solved}/{total + hard_ones.total}"
        about_map = "Now there are eight worlds" if is_through else "Walk to any level. No clock!"
        play_endless = partial(open_endless, self)
        self.lines = [
            *self._latest_run(),
            Line("Arcade", self._arcade, "Three lives, and a minute a level", arcade, figure),
            Line("Map", partial(Map, self), about_map, figure=map_figure),
            Line("Endless", play_endless, "New levels for as long as you last", self.endless),
            Line("Packs", partial(open_packs, self), "Your own levels, and Sokoban files"),
            Line("Code", partial(TextEntry, self, CODE, self._try_code), "Start a run further on"),
            Line("High scores", self._turn_table, "Arcade, Master and Endless, in turn"),
        ]
        index = self.menu.index if len(self.lines) == len(before) else 0
        choices = [Choice(line.label, line.choose) for line in self.lines]
        self.menu = Menu(self.context, in_column(choices, LINES.inset(5)), index)

    def _latest_run(self) -> list[Line]:
        saved = self.context.saved
        runs = {run: each for each in self.tables for run in saved_runs(saved, each.table_name)}
        if not runs:
            return []
        run = max(runs, key=lambda run: run.turn)
        go_on = partial(continue_run, self, runs[run], run)
        remark = f"{runs[run].title}: {summary(runs[run], run)}"
        return [Line(verb(runs[run], run), go_on, remark, runs[run])]

    def _arcade(self) -> Scene | None:
        *choices, _ = run_choices(self, self.arcade)
        # Continue offers only the latest run, so one of Master's would seem lost after any other.
        for run in saved_runs(self.context.saved, MASTER)[:1]:
            go_on = partial(continue_run, self, self.master, run)
            choices.append(Choice(f"Master, level {run.level}", go_on))
        for index in sorted({self._furthest_reached(), 0}, reverse=True):
            start = partial(offer_new_run, self, self.arcade, index)
            choices.append(Choice(f"From level {index + 1}", start))
        return Dialog(self, "Arcade", choices) if len(choices) > 1 else choices[0].choose()

    def _furthest_reached(self) -> int:
        records, keys = self.context.saved.records, self.arcade.keys
        reached = [index + 1 for index, key in enumerate(keys) if key in records.levels]
        reached += [entry.level - 1 for entry in records.table(ARCADE)]
        return min(max(reached, default=0), len(keys) - 1)

    def _turn_table(self) -> None:
        self.tables.append(self.tables.pop(0))

    def _try_code(self, code: str) -> Scene | str:
        for level_set in self.arcade, self.master:
            if (index := index_of_code(code, level_set.levels)) is not None:
                return offer_new_run(self, level_set, index)
        return "No level has that code"

    def respond(self, input: Input) -> Scene | None:
        if Action.HINT in input.actions:
            return open_help(self, "faceblock", "controls")
        self.demo.update()
        return self.menu.update(input)

    def choices(self) -> Sequence[Choice]:
        return self.menu.choices

    def prompts(self) -> tuple[Prompt, ...]:
        return prompts.confirm("Choose"), prompts.HELP, prompts.BACK

    def table_on_show(self) -> LevelSet | None:
        """Beside a way to play, the demonstration takes the place of a table that is empty."""
        line = self.lines[self.menu.index]
        if line is self.lines[-1]:
            return self.tables[0]
        if line.scores_of and self.context.saved.records.table(line.scores_of.table_name):
            return line.scores_of
        return None

    def draw_covered(self) -> None:
        draw_backdrop(self.demo.animator.theme, self.demo.animator.ticks)

    def draw(self) -> None:
        self.draw_covered()
        centre_sprite("logo_faceblock", LOGO)
        self.skin.panel(LINES)
        self.menu.draw_list(self.skin)
        for line, choice in zip(self.lines, self.menu.choices, strict=True):
            ink = self.skin.lit_ink if choice is self.menu.marked else self.skin.accent
            font.right(line.figure, choice.place.right - font.WIDTH // 2, text_y(choice.place), ink)
        self.skin.ribbon(self.lines[self.menu.index].remark, REMARK_Y)
        if shown := self.table_on_show():
            draw_table(SIDE, f"{shown.title} scores", self.context.saved.records, shown)
        else:
            self.skin.panel(SIDE)
            self.demo.draw()
