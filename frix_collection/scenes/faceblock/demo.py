"""Faceblock playing by itself, in rooms of its own so that no level is given away."""

import pyxel

from ...rules.attempt import Attempt
from ...rules.grid import BY_LETTER
from ...rules.level import Level
from ...ui.layout import Rect
from ...ui.room_map import draw_surround
from ...ui.scene import Context
from ...ui.stage import Stage
from ...ui.themes import theme_named

SMALL = Level(
    rows=(
        "######",
        "#@ #.#",
        "# $  #",
        "#.$  #",
        "######",
    ),
    theme="depot",
    solutions=("dRRdLrrU",),
)
LARGE = Level(
    rows=(
        " ####### ",
        "##  .  ##",
        "#@$ > H #",
        "# # $ # #",
        "#T F  $ #",
        "##  .  ##",
        " ####### ",
    ),
    theme="harbour",
    solutions=("RRRDDurUruLdrrddLLLLL",),
)

TICKS_A_MOVE = 16
REST_TICKS = 110


class Demo:
    def __init__(self, context: Context, area: Rect, level: Level = SMALL) -> None:
        self._context, self.area, self.level = context, area, level
        self._begin()

    def _begin(self) -> None:
        self.attempt = Attempt(self.level)
        theme = theme_named(self.level.theme)
        self.stage = Stage(self._context, self.attempt.now, theme, self.area, silent=True)
        self._wait = REST_TICKS // 2

    def update(self) -> None:
        self._wait -= 1
        if self._wait == 0 and self.attempt.is_won:
            self._begin()
        elif self._wait == 0:
            self._move()
        self.stage.update()

    def _move(self) -> None:
        attempt, before = self.attempt, self.attempt.now
        attempt.move(BY_LETTER[self.level.solutions[0][attempt.history.count].lower()])
        self.stage.show([attempt.now])
        self.stage.paid = attempt.paid
        self._wait = TICKS_A_MOVE * (3 if attempt.now.flipped != before.flipped else 1)
        if attempt.is_won:
            self.stage.celebrate()
            self._wait = REST_TICKS

    def draw(self) -> None:
        pyxel.clip(*self.area)
        draw_surround(self.stage.theme)
        self.stage.draw()
