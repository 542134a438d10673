"""A solution played back, with pause, step and speed."""

from functools import partial

from ...rules.attempt import Attempt
from ...rules.grid import BY_LETTER
from ...rules.level import Level
from ...ui import prompts
from ...ui.actions import Action, Input
from ...ui.menu import Item
from ...ui.prompts import Prompt
from ...ui.scene import Scene
from ...ui.stage import Mood, Stage
from ...ui.themes import Theme
from . import hud
from .book import Book

TICKS_A_MOVE = {1: 16, 2: 8, 4: 4, 8: 2}
"""By speed."""
LEAD_IN_TICKS = 30
MOST_STORED_SOLUTIONS = 5


class Watch(Scene):
    def __init__(self, back: Scene, level: Level, theme: Theme, moves: str, title: str) -> None:
        super().__init__(back.context)
        self.back, self.moves, self.title = back, moves.lower(), title
        self.palette, self.tune = theme.palette, theme.world
        self.attempt = Attempt(level)
        self.stage = Stage(self.context, self.attempt.now, theme, hud.FIELD)
        self.playing, self.refused = True, False
        self.speed = 1
        self.wait = LEAD_IN_TICKS

    @property
    def at_end(self) -> bool:
        return self.refused or self.attempt.history.count == len(self.moves)

    def update(self, input: Input) -> Scene:
        for action in input.actions:
            if action is Action.BACK:
                self.context.speaker.play("back")
                return self.back
            self._act(action)
        self.wait -= 1
        if self.playing and self.wait <= 0:
            self.wait = TICKS_A_MOVE[self.speed]
            self._step_on()
        self.stage.update()
        return self

    def _act(self, action: Action) -> None:
        if action is Action.CONFIRM:
            if self.at_end:
                self._step_back(len(self.moves))
            self.playing = not self.playing
        elif action in (Action.RIGHT, Action.REDO):
            self.playing = False
            self._step_on()
        elif action in (Action.LEFT, Action.UNDO):
            self._step_back(1)
        elif action is Action.UP:
            self.speed = self.speed * 2 if self.speed < max(TICKS_A_MOVE) else 1
        elif action is Action.DOWN:
            self.speed = max(1, self.speed // 2)

    def _step_on(self) -> None:
        if self.at_end:
            return
        self.refused = not self.attempt.move(BY_LETTER[self.moves[self.attempt.history.count]])
        self.stage.show([self.attempt.now])
        if self.at_end:
            self.playing = False
            if self.attempt.is_won and not self.refused:
                self.stage.celebrate()

    def _step_back(self, moves: int) -> None:
        self.playing = self.refused = False
        self.attempt.history.undo(moves)
        self.stage.jump(self.attempt.now, backwards=True)
        self.stage.mood = Mood.CALM

    def prompts(self) -> tuple[Prompt, ...]:
        label = "Pause" if self.playing else "Again" if self.at_end else "Play "
        return (
            Prompt(Action.CONFIRM, label, "icon_pause" if self.playing else "icon_play"),
            Prompt(Action.LEFT, "Step", "icon_step_back"),
            Prompt(Action.RIGHT, "Step", "icon_step_on"),
            Prompt(Action.UP, "Speed", "icon_speed"),
            prompts.BACK,
        )

    def when_dropped(self, name: str) -> Scene | None:
        return self.back.when_dropped(name)

    def draw_covered(self) -> None:
        hud.draw_curtain(self.stage.theme)

    def draw(self) -> None:
        history, framed = self.attempt.history, hud.is_framed(self.stage)
        hud.draw_backdrop(self.stage.theme, framed)
        self.stage.draw()
        hud.draw_title_and_counts(self.title, history.count, history.now)
        if self.at_end and self.stage.mood is not Mood.CHEERING:
            hud.draw_plate("This solution does not win")
        elif framed or not self.playing:
            hud.draw_plate(f"Move {history.count} of {len(self.moves)}, speed ×{self.speed}")


def watch_choices(back: Scene, book: Book, index: int) -> list[Item]:
    """The player's own best solutions of a level, and those in its file."""
    level = book.levels[index]
    by_moves, by_pushes = back.context.saved.records.level(level.key) or (None, None)
    if by_moves == by_pushes:
        ways = {"Your best": by_moves}
    else:
        ways = {"Your fewest moves": by_moves, "Your fewest pushes": by_pushes}
    if book.par(index):
        ways |= dict(zip(("Par", "With the extra life"), level.solutions, strict=False))
    else:
        stored = level.solutions[:MOST_STORED_SOLUTIONS]
        ways |= {f"Solution {number}": moves for number, moves in enumerate(stored, 1)}
    return [
        Item(f"{name} ({len(moves)})", partial(Watch, back, level, book.theme(index), moves, name))
        for name, moves in ways.items()
        if moves
    ]
