"""A Faceblock board in play: what arcade, practice and the editor's test have in common."""

from collections.abc import Callable

import pyxel

from frix_collection.core.grid import BY_LETTER, Direction
from frix_collection.core.ticks import TICKS_PER_SECOND
from frix_collection.faceblock.rules.attempt import Attempt
from frix_collection.faceblock.rules.moves import Move, as_seen
from frix_collection.faceblock.solver import stuck_boxes
from frix_collection.faceblock.view.board_animator import BoardAnimator, Mood
from frix_collection.faceblock.view.themes import Theme
from frix_collection.ui import bindings, prompts
from frix_collection.ui.actions import DIRECTION_OF, Action, Device, Input
from frix_collection.ui.palette import YELLOW
from frix_collection.ui.prompts import Prompt
from frix_collection.ui.scene import Context, Scene

from . import hud
from .hinting import Hint
from .pointing import NO_WAY, Pointing

CELEBRATION_TICKS = 48
URGENT_SECONDS = 3

HOW_TO_MOVE = {
    Device.KEYBOARD: "Arrow keys: push boxes onto pads",
    Device.GAMEPAD: "D-pad: push boxes onto pads",
    Device.POINTER: "Tap or click: walk, or push a box",
}
# Someone who has won this many levels needs telling no more.
LEVELS_TO_LEARN = 2


class Play(Scene):
    bindings = bindings.PLAY

    def __init__(self, context: Context, attempt: Attempt, theme: Theme) -> None:
        super().__init__(context)
        self.attempt = attempt
        self.palette, self.tune = theme.palette, theme.world
        self.animator = BoardAnimator(context, attempt.now, theme, hud.FIELD)
        self.hint = Hint(context, attempt)
        self.pointing = Pointing(self.animator.view, drags_boxes=attempt.ticks_left is None)
        self._afterwards: Scene | None = None
        self._ticks_since_end = 0

    # What each kind of play decides for itself.

    def finish(self) -> Scene:
        """The attempt is won or out of time: note that, and give the scene to follow."""
        raise NotImplementedError

    def pause(self) -> Scene:
        raise NotImplementedError

    def remember(self) -> None:
        """Keep the unfinished attempt."""

    def draw_status(self) -> None:
        raise NotImplementedError

    def footnote(self) -> str:
        return ""

    def ask_for_hint(self) -> Scene:
        self.hint.ask()
        return self

    def enter(self) -> None:
        self.pointing.cancel()
        self._look_for_stuck_boxes()
        self.animator.paid = self.attempt.paid
        self.animator.update()

    def when_away(self) -> Scene:
        return self.pause() if self.attempt.ticks_left and not self._afterwards else self

    def update(self, input: Input) -> Scene:
        scene = self._wind_down(input, self._afterwards) if self._afterwards else self._play(input)
        self.animator.paid = self.attempt.paid
        self.animator.update()
        return scene

    def _play(self, input: Input) -> Scene:
        scene: Scene = self
        for action in input.actions:
            if scene is self and not self.attempt.is_won:
                scene = self._act(action, input.repeated)
        if scene is self and not self.attempt.is_won:
            self._follow(self.pointing.update(input.pointer, self.attempt.now))
            self.hint.update()
            self._tick_clock()
        self.animator.mood = Mood.THINKING if self.hint.is_thinking else Mood.CALM
        if self.attempt.is_won or self.attempt.is_out_of_time:
            self.hint.cancel()
            self._afterwards = self.finish()
        else:
            self.remember()
        return scene

    def _act(self, action: Action, repeated: bool) -> Scene:
        history = self.attempt.history
        if action in DIRECTION_OF:
            self._move([as_seen(history.now, DIRECTION_OF[action])], repeated)
        elif action is Action.UNDO:
            self._undo(repeated)
        elif action is Action.REDO:
            self._redo(repeated)
        elif action is Action.RESTART:
            self.restart()
        elif action is Action.HINT and self.hint.rewind:
            self._travel(lambda: history.undo(self.hint.rewind), "restart")
        elif action is Action.HINT:
            return self.ask_for_hint()
        elif action is Action.BACK:
            return self.pause()
        return self

    def restart(self) -> Scene:
        self._travel(self.attempt.history.restart, "restart")
        return self

    def _follow(self, moves: str) -> None:
        if moves == NO_WAY:
            self.context.speaker.play("refuse")
        elif moves:
            self._move([BY_LETTER[letter] for letter in moves.lower()])

    def _move(self, directions: list[Direction], repeated: bool = False) -> None:
        attempt, paid = self.attempt, self.attempt.paid
        route: list[Move] = []
        for direction in directions:
            if not attempt.is_won and (made := attempt.move(direction)):
                route.append(made)
        self.pointing.cancel()
        if not route:
            if not repeated:
                self.animator.bump(directions[0])
                self.context.speaker.play("refuse")
            return
        self.animator.show(route)
        self.hint.follow("".join(made.letter for made in route))
        if any(made.flipped for made in route):
            self.context.controls.let_go()
        for cell in attempt.paid - paid if attempt.ticks_left else ():
            tile = attempt.now.tile(cell)
            self.animator.announce(f"+{tile.seconds}", cell)
            if not tile.flips_board:
                self.context.speaker.play("time")
        if any(made.box_path for made in route):
            self._look_for_stuck_boxes(aloud=True)

    def _undo(self, repeated: bool) -> None:
        undone = self.attempt.last_move()
        if self._travel(self.attempt.history.undo, "undo", repeated) and undone:
            self.animator.undo(undone)

    def _redo(self, repeated: bool) -> None:
        if self._travel(self.attempt.history.redo, "redo", repeated) and (
            redone := self.attempt.last_move()
        ):
            self.animator.redo(redone)

    def _travel(self, go: Callable[[], bool], sound: str, repeated: bool = False) -> bool:
        """Go to another place in the history, and say whether that was possible."""
        if not go():
            if not repeated:
                self.context.speaker.play("refuse")
            return False
        self.context.speaker.play(sound)
        self.hint.cancel()
        self.pointing.cancel()
        self.animator.jump(self.attempt.now)
        self._look_for_stuck_boxes()
        return True

    def _look_for_stuck_boxes(self, aloud: bool = False) -> None:
        warns = self.context.saved.options.stuck_warning
        stuck = stuck_boxes(self.attempt.now) if warns else frozenset()
        if aloud and stuck and not self.animator.stuck:
            self.context.speaker.play("stuck")
        self.animator.stuck = stuck

    def _tick_clock(self) -> None:
        self.attempt.tick()
        seconds, part = divmod(self.attempt.ticks_left or 0, TICKS_PER_SECOND)
        if part == 0 and 0 < seconds <= hud.HURRY_SECONDS:
            self.context.speaker.play("tick_urgent" if seconds <= URGENT_SECONDS else "tick")

    def _wind_down(self, input: Input, afterwards: Scene) -> Scene:
        if self._ticks_since_end == 0 and self.animator.has_caught_up:
            self.context.speaker.play("win" if self.attempt.is_won else "time_up")
            if self.attempt.is_won:
                self.animator.celebrate()
            else:
                self.animator.mood = Mood.BEATEN
        self._ticks_since_end += self.animator.has_caught_up
        skipped = Action.CONFIRM in input.actions
        return afterwards if skipped or self._ticks_since_end > CELEBRATION_TICKS else self

    def prompts(self) -> tuple[Prompt, ...]:
        if self._afterwards:
            return (prompts.confirm("Next"),)
        if self.hint.rewind:
            rewind = prompts.HINT._replace(label="Rewind")
            return prompts.UNDO, rewind, prompts.RESTART, prompts.MENU
        return prompts.UNDO, prompts.REDO, prompts.HINT, prompts.RESTART, prompts.MENU

    def _message(self) -> str:
        if self.attempt.is_out_of_time:
            return "Time's up!"
        if self.hint.message:
            return self.hint.message
        if self.animator.stuck:
            return "A box is stuck. Try Undo." if self.attempt.now.pushes else "A box is stuck."
        is_new = len(self.context.saved.records.levels) < LEVELS_TO_LEARN
        if is_new and self.attempt.now.pushes == 0:
            return HOW_TO_MOVE[self.context.controls.device]
        return ""

    def draw_covered(self) -> None:
        hud.draw_curtain(self.animator.theme)

    def draw(self) -> None:
        framed = hud.is_framed(self.animator)
        hud.draw_backdrop(self.animator.theme, framed)
        self.animator.draw()
        pyxel.clip(*hud.FIELD)
        self.hint.draw(self.animator)
        self.pointing.draw(self.context.controls.pointer, self.context.controls.shows_pointer)
        pyxel.clip()
        hud.draw_countdown(self.attempt, self.context.animates)
        self.draw_status()
        if message := self._message():
            # A room with no frame may have the face right under the plate.
            is_low = self.animator.view.square(self.attempt.now.face).y > hud.FIELD.middle_y
            y = hud.TOP_PLATE_Y if is_low and not framed else hud.FOOT_PLATE_Y
            hud.draw_plate(message, y, YELLOW)
        elif framed:
            hud.draw_plate(self.footnote())
