"""A solution played back, with pause, step and speed."""

from collections.abc import Callable

from frix_collection.core.grid import BY_LETTER
from frix_collection.faceblock.rules.attempt import Attempt
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.view.board_animator import BoardAnimator
from frix_collection.faceblock.view.face import Mood
from frix_collection.faceblock.view.themes import Theme
from frix_collection.ui.input import bindings
from frix_collection.ui.input.actions import Action, Input
from frix_collection.ui.scene import InnerScene, Scene
from frix_collection.ui.skin import DOS_SKIN
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.prompts import Prompt

from . import hud
from .board import look_around

TICKS_A_MOVE = {1: 16, 2: 8, 4: 4, 8: 2}
"""By speed."""
LEAD_IN_TICKS = 30
STEP_BACK = Prompt(Action.LEFT, "-1", "icon_step_back")
STEP_ON = Prompt(Action.RIGHT, "+1", "icon_step_on")
PLAY_ON = Prompt(Action.HINT, "Play from here", "push")


class Watch(InnerScene):
    skin = DOS_SKIN
    bindings = bindings.MENU.plus(bindings.BOARD.keys, pad={})

    def __init__(
        self,
        back: Scene,
        level: Level,
        theme: Theme,
        moves: str,
        title: str,
        play_from: Callable[[str, int], Scene] | None = None,
    ) -> None:
        """`play_from` is given the moves, and how many of them have been made."""
        super().__init__(back)
        self.moves, self.title, self._play_from = moves.lower(), title, play_from
        self.palette, self.tune = theme.palette, theme.calm_tune
        self.attempt = Attempt(level)
        start = self.attempt.now
        self.animator = BoardAnimator(self.context, start, theme, hud.FIELD, closes_in=True)
        self.playing, self.refused = True, False
        self._paid = [self.attempt.paid]
        """After each move. A bonus looks spent only until its move is stepped back."""
        self.speed = 1
        self.wait = LEAD_IN_TICKS

    @property
    def at_end(self) -> bool:
        return self.refused or self.attempt.history.count == len(self.moves)

    @property
    def _next_speed(self) -> int:
        return self.speed * 2 if self.speed < max(TICKS_A_MOVE) else 1

    def respond(self, input: Input) -> Scene:
        for action in input.actions:
            if action is Action.HINT and self._play_from:
                self.context.speaker.play("confirm")
                return self._play_from(self.moves, self.attempt.history.count)
            self._act(action)
        self.wait -= 1
        if self.playing and self.wait <= 0:
            self.wait = TICKS_A_MOVE[self.speed]
            self._step_on()
        look_around(input, self.animator.viewpoint)
        self.animator.paid = self.attempt.paid
        self.animator.update()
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
            self.speed = self._next_speed
        elif action is Action.DOWN:
            self.speed = max(1, self.speed // 2)

    def _step_on(self) -> None:
        if self.at_end:
            return
        made = self.attempt.move(BY_LETTER[self.moves[self.attempt.history.count]])
        self.refused = made is None
        if made:
            self._paid.append(self.attempt.paid)
            self.animator.show([made])
        if self.at_end:
            self.playing = False
            if self.attempt.is_won and not self.refused:
                self.animator.celebrate()

    def _step_back(self, moves: int) -> None:
        self.playing = self.refused = False
        undone = self.attempt.last_move()
        self.attempt.history.undo(moves)
        del self._paid[self.attempt.history.count + 1 :]
        self.attempt.paid = self._paid[-1]
        if undone and moves == 1:
            self.animator.undo(undone)
        else:
            self.animator.jump(self.attempt.now)
        self.animator.face.mood = Mood.CALM

    def prompts(self) -> tuple[Prompt, ...]:
        label = "Pause" if self.playing else "Again" if self.at_end else "Play "
        play = Prompt(Action.CONFIRM, label, "icon_pause" if self.playing else "icon_play")
        # The fourth button is as wide either way, so that none slides under a pointer that steps.
        speed = Prompt(Action.UP, f"Speed ×{self.speed} to ×{self._next_speed}", "icon_speed")
        fourth = PLAY_ON if self._play_from and not self.playing else speed
        return play, STEP_BACK, STEP_ON, fourth, prompts.BACK

    def when_dropped(self, name: str) -> Scene | None:
        return self.back.when_dropped(name)

    def draw_covered(self) -> None:
        hud.draw_board(self.animator)
        hud.draw_status(self.attempt, self.title)

    def draw(self) -> None:
        hud.draw_board(self.animator)
        place = f"Move {self.attempt.history.count} of {len(self.moves)}  ×{self.speed}"
        hud.draw_status(self.attempt, self.title, place)
        if self.at_end and self.animator.face.mood is not Mood.CHEERING:
            hud.draw_message("This solution does not win", self.animator.camera)
