"""Faceblock's title: a demonstration, the high scores, and the ways to start."""

from functools import partial

from frix_collection.faceblock.rules.arcade import Run, index_of_code
from frix_collection.faceblock.view.room_map import draw_surround
from frix_collection.ui import prompts
from frix_collection.ui.actions import Action, Input
from frix_collection.ui.dialog import Dialog
from frix_collection.ui.layout import PAGE, Rect
from frix_collection.ui.menu import Item, Menu
from frix_collection.ui.prompts import Prompt
from frix_collection.ui.scene import Scene
from frix_collection.ui.skin import HOUSE, centre_sprite
from frix_collection.ui.snapshot import Still
from frix_collection.ui.text_entry import LETTERS, Field, TextEntry

from .arcade import Arcade, resume
from .demo import LARGE, Demo
from .help_pages import HELP
from .level_set import LevelSet
from .packs import open_packs
from .picker import Picker
from .scores import RUN_SLOT, TABLE_NAME, draw_table, sign

LOGO = PAGE.top(48)
DEMO = Rect(4, 47, 156, 131)
TABLE = Rect(163, 47, 152, 131)
REMARK_Y = 182
BUTTONS = Rect(2, 192, 316, 23)
CODE = Field("Level code", 5, LETTERS)


class Title(Scene):
    tune = "faceblock"

    def __init__(self, back: Scene) -> None:
        super().__init__(back.context)
        self.back = back
        self.level_set = LevelSet.built_in()
        self.demo = Demo(self.context, DEMO.inset(2), LARGE)
        self.palette = self.demo.animator.theme.palette
        self._scenery = Still(self._paint_scenery)
        self._offer()

    def _offer(self) -> None:
        self.run = run = Run.from_json(self.context.saved.recall(RUN_SLOT), self.level_set)
        afresh = partial(self._start_at, 0)
        self.choices = {Item("Arcade", afresh): "Three lives, and a minute a level"}
        if run:
            self.choices = {
                Item("Continue", partial(resume, self, run)): _summary(run),
                Item("New", afresh): "A new run, from level 1",
            }
        self.choices |= {
            Item("Practice", partial(Picker, self, self.level_set)): "Any level, with no clock",
            Item("Code", partial(TextEntry, self, CODE, self._try_code)): "Start a run further on",
            Item("Packs", partial(open_packs, self)): "Your own levels, and Sokoban files",
        }
        self.menu = Menu.row(self.context, list(self.choices), BUTTONS)

    def enter(self) -> None:
        chosen, had_run = self.menu.cursor.index, bool(self.run)
        self._offer()
        if bool(self.run) == had_run:
            self.menu.cursor.index = chosen

    def _try_code(self, code: str) -> Scene | str:
        index = index_of_code(code, self.level_set.levels)
        return "No level has that code" if index is None else self._start_at(index)

    def _start_at(self, index: int) -> Scene:
        if self.run is None:
            return self._begin(index)
        end = partial(sign, self, self.run, "A high score!", partial(self._begin, index))
        choices = [Item("Keep it", lambda: self), Item("End it", end)]
        return Dialog(self, "End the saved run?", choices, _summary(self.run))

    def _begin(self, index: int) -> Scene:
        self.menu.cursor.index = 0
        run = Run(self.level_set, index)
        # The first level needs no card, so a new player's third press pushes a box.
        return resume(self, run) if index else Arcade(self, run)

    def update(self, input: Input) -> Scene:
        if Action.BACK in input.actions:
            self.context.speaker.play("back")
            return self.back
        if Action.HINT in input.actions:
            return self.context.shell.open_help(self, HELP)
        self.demo.update()
        return self.menu.update(input) or self

    def prompts(self) -> tuple[Prompt, ...]:
        return prompts.confirm("Choose"), Prompt(Action.HINT, "Help", "bulb"), prompts.BACK

    def draw_covered(self) -> None:
        draw_surround(self.demo.animator.theme)

    def _paint_scenery(self) -> None:
        self.draw_covered()
        centre_sprite("logo_faceblock", LOGO)
        HOUSE.panel(DEMO)
        draw_table(TABLE, self.context.saved.records.table(TABLE_NAME), len(self.level_set.levels))

    def draw(self) -> None:
        self._scenery.draw(*self.context.saved.records.table(TABLE_NAME))
        self.demo.draw()
        remark = self.choices[self.menu.items[self.menu.cursor.index]]
        HOUSE.ribbon(remark, REMARK_Y)
        self.menu.draw_buttons(HOUSE)


def _summary(run: Run) -> str:
    lives = "♥" * run.lives if run.lives < 4 else f"♥×{run.lives}"
    return f"Level {run.index + (not run.is_complete)}  {lives}  {run.score:,} points"
