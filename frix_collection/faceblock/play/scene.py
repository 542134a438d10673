"""The one scene in which a Faceblock board is played, and the mode that says on what terms."""

from collections.abc import Callable
from typing import NamedTuple

import pyxel

from frix_collection.core.ticks import TICKS_PER_SECOND
from frix_collection.faceblock.formats import is_meant_as_moves
from frix_collection.faceblock.rules.arcade import Run
from frix_collection.faceblock.rules.attempt import Attempt
from frix_collection.faceblock.rules.navigator import NO_MARKS, Marks
from frix_collection.faceblock.view.backdrops import draw_backdrop
from frix_collection.faceblock.view.face import Mood
from frix_collection.faceblock.view.themes import Theme
from frix_collection.ui.input import bindings
from frix_collection.ui.input.actions import Action, Device, Input
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.skin import DOS_SKIN, outline
from frix_collection.ui.sound import URGENT
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.dialog import Dialog, open_pause
from frix_collection.ui.widgets.prompts import Prompt

from . import hud
from .board import Board
from .outcome import SLIDE_TICKS, Aims, Banner, Ghost, Outcome, Result
from .pause import MenuBar, Pause
from .sharing import copy_board, replay_moves, share_level
from .tips import Tips

TITLE_TICKS = 150
# A test goes back to the editor by itself.
TEST_RESULT_TICKS = 48
# By then a step, a slide or a page flip is over.
SETTLING_TICKS = 24
URGENT_SECONDS = 3
# A second or two won back does not end the urgent tune, which would at once begin again.
RELIEF_SECONDS = 12
EDIT = Prompt(Action.TEST, "Edit", "icon_back")


class Mode(NamedTuple):
    """All that differs between a run, practice, a race, the daily and the editor's test."""

    back: Scene
    attempt: Attempt
    """The level and its clock, fresh or as they were left."""
    theme: Theme
    caption: str
    finish: Callable[["Play"], Outcome]
    """Notes that the attempt is won or out of time."""
    menu: Callable[["Play"], list[Choice]]
    """What it adds to the pause menu."""
    keep: Callable[["Play"], None] = lambda _: None
    """Keeps the unfinished attempt. It is called whenever that may have changed."""
    marks: Marks = NO_MARKS
    hint_cost: str = ""
    """If a hint from the solver costs nothing, the player is not asked."""
    level_index: int = 0
    run: Run | None = None
    """Its lives and score are shown."""
    code: str = ""
    """How to come back to the level, such as "Code RIVER"."""
    welcome: str = ""
    """Said under the title, as the level arrives."""
    dare: str = ""
    """Said until the first push."""
    way_out: str = ""
    """What the pause menu calls leaving, if not what the screen behind does."""
    afresh: Callable[[], Scene] | None = None
    """Where a second restart leads, for a full clock."""
    meanwhile: Callable[[], None] = lambda: None
    """A little background work, done on each tick with no press or hint."""
    is_test: bool = False
    """It sets no record, and the editor's test button leads back."""


class Play(Scene):
    skin = DOS_SKIN

    def __init__(self, mode: Mode) -> None:
        context, attempt = mode.back.context, mode.attempt
        super().__init__(context)
        self.mode, self.attempt = mode, attempt
        self.bindings = bindings.TEST_PLAY if mode.is_test else bindings.BOARD
        self.palette = mode.theme.palette
        self.tune: str = mode.theme.tune if attempt.is_timed else mode.theme.calm_tune
        self.board = Board(context, attempt, mode.marks, mode.theme)
        self.animator, self.hint = self.board.animator, self.board.hint
        self.tips = Tips(context, attempt, self.animator.camera)
        self.aims = Aims(attempt.level, context.saved.records)
        best = self.aims.best_time if attempt.is_timed and not (mode.run or mode.is_test) else None
        self._ghost = Ghost(attempt.history.start, best) if best else None
        # A run moves on at the moment of a win, while this scene is still counting it up.
        self._lives, self._score = (mode.run.lives, mode.run.score) if mode.run else (0, 0)
        self._title_ticks = 0 if mode.is_test else TITLE_TICKS
        self._still_ticks = SETTLING_TICKS
        self.result: Result | None = None
        self.previous: Play | None = None
        """The level before, while its picture leaves. This one's clock waits for that."""
        self._next: Scene | None = None

    def enter(self) -> None:
        self.board.pointing.cancel()
        self.board.look_for_stuck_boxes()
        self.board.animate()
        if not self.result and not self.attempt.is_won:
            self.mode.keep(self)

    def when_away(self) -> Scene:
        return self.pause() if self._has_a_clock else self

    def when_dropped(self, name: str) -> Scene | None:
        return self.mode.back.when_dropped(name) if self.mode.is_test else None

    def when_pasted(self, text: str) -> Scene | None:
        is_wanted = is_meant_as_moves(text) and not self.result
        return replay_moves(self, self.board, text) if is_wanted else None

    def picks_up_at(self, x: int, y: int) -> bool:
        return not self.result and self.board.pointing.can_pick_up(x, y, self.attempt.now)

    def copy(self) -> None:
        if moves := self.attempt.history.moves:
            self.context.copy(moves, "Moves")
        else:
            copy_board(self.context, self.attempt.level)

    def share(self) -> Scene:
        attempt = self.attempt
        return share_level(self.when_away(), attempt.level, self.mode.theme, attempt.history.moves)

    def pause(self) -> Scene:
        mode = self.mode
        own = mode.menu(self)
        leave = Choice(mode.way_out or mode.back.way_back_label, lambda: mode.back)
        self._stop_waiting()
        if not self._has_a_clock:
            return Pause(self, self.board, own, leave, lambda: mode.keep(self))
        row = [Choice("Restart", self._restart), *own]
        return open_pause(self, "Paused", [row], ["faceblock", "controls"], leave, mode.code)

    @property
    def _has_a_clock(self) -> bool:
        return self.attempt.is_timed and not self.result

    def update(self, input: Input) -> Scene:
        if Action.TEST in input.actions:
            self.context.speaker.play("back")
            return self.mode.back
        if self.previous and not self.previous.animator.has_left and not input.actions:
            self.previous.board.animate()
            return self
        self._stop_waiting()
        scene = self._show_result(input, self.result) if self.result else self._play(input)
        self.board.animate()
        if self.attempt.is_timed:
            self._suit_the_tune_to_the_clock()
        return scene

    def _suit_the_tune_to_the_clock(self) -> None:
        limit = RELIEF_SECONDS if self.tune.endswith(URGENT) else hud.HURRY_SECONDS
        is_urgent = not self.result and self.attempt.seconds_shown <= limit
        self.tune = self.mode.theme.tune + (URGENT if is_urgent else "")

    def _stop_waiting(self) -> None:
        self.previous, self.palette = None, self.mode.theme.palette

    def _play(self, input: Input) -> Scene:
        attempt, before, scene = self.attempt, self.attempt.now, self._act_on(input)
        advised = False
        if scene is self and not attempt.is_won:
            self.board.follow_the_pointer(input)
            is_busy = attempt.now is not before or not self.animator.viewpoint.stays_still
            self._still_ticks = 0 if is_busy else self._still_ticks + 1
            advised = self._think(input)
        has_moved = attempt.now is not before
        # A move costs its tick, even if a menu opens in the same frame.
        if scene is self or has_moved:
            self._tick_clock()
        self._title_ticks = 0 if has_moved or self.hint.message else max(0, self._title_ticks - 1)
        self.animator.face.mood = Mood.THINKING if self.hint.is_thinking else Mood.CALM
        if attempt.is_won or attempt.is_out_of_time:
            self._end()
            # A menu that was asked for on the last tick would offer to give up a second life.
            return self
        is_replaced = isinstance(scene, Play) and scene is not self
        if (attempt.is_timed or advised or input.actions or has_moved) and not is_replaced:
            self.mode.keep(self)
        return scene

    def _act_on(self, input: Input) -> Scene:
        commands = {Action.RESTART: self._restart, Action.HINT: self._hint, Action.BACK: self.pause}
        for action in input.actions:
            if self.attempt.is_won:
                break
            if action not in commands:
                self.board.act(action, input.repeated)
            elif (scene := commands[action]()) is not self:
                return scene
        return self

    def _restart(self) -> Scene:
        """In a race the first restart can be undone, and a second begins afresh."""
        if self.mode.afresh and not self.attempt.history.count:
            self.context.speaker.play("restart")
            return self.mode.afresh()
        self.board.act(Action.RESTART)
        return self

    def _hint(self) -> Scene:
        def ask() -> Scene:
            hint.ask()
            return self

        hint, cost = self.hint, self.mode.hint_cost
        if hint.rewind:
            self.board.travel(lambda: self.attempt.history.undo(hint.rewind), "restart")
        elif not hint.press(has_a_cost=bool(cost)):
            choices = [Choice("Show a hint", ask), Choice("Not yet", lambda: self)]
            if self._has_a_clock:
                return Dialog(self, "Take a hint?", choices, cost)
            return MenuBar(self, [choices], cost)
        return self

    def _think(self, input: Input) -> bool:
        """Do the work that fits between frames. True as a hint arrives."""
        if not input.actions and not self.hint.is_busy and not self.mode.is_test:
            self.aims.update()
            self.mode.meanwhile()
        if self._ghost:
            self.animator.ghost = self._ghost.at(self.attempt.ticks_taken)
        if not self._title_ticks and not self._pressing_message():
            self.tips.update()
        is_pressing = input.actions or input.held or input.pointer.held
        return self.hint.update(self._still_ticks >= SETTLING_TICKS and not is_pressing)

    def _tick_clock(self) -> None:
        self.attempt.tick()
        seconds, part = divmod(self.attempt.ticks_left or 0, TICKS_PER_SECOND)
        if part == 0 and 0 < seconds <= hud.HURRY_SECONDS and not self.attempt.is_won:
            self.context.speaker.play("tick_urgent" if seconds <= URGENT_SECONDS else "tick")

    def _end(self) -> None:
        self.hint.cancel()
        self._title_ticks, self.animator.ghost = 0, None
        if self.attempt.is_won:
            self.tips.note_win()
            if not self.mode.is_test:
                self.aims.note_win(self.attempt)
        self.result = Result(self.context, self.board, self.aims, self.mode.finish(self))

    def _show_result(self, input: Input, result: Result) -> Scene:
        if self._next:
            return self._next if self.animator.has_left or input.actions else self
        offers = {prompt.action: go for prompt, go in result.outcome.offers.items()}
        action = next((action for action in input.actions if action in offers), None)
        result.update(is_hurried=action is not None)
        if action is Action.CONFIRM:
            return self._leave_for(offers[action])
        if action:
            return offers[action]()
        if self.mode.is_test:
            return self.mode.back if result.ticks > TEST_RESULT_TICKS else self
        self.aims.update()
        self.mode.meanwhile()
        return self

    def _leave_for(self, onward: Callable[[], Scene]) -> Scene:
        """Another level takes over at once, so that a move which hurries the picture off counts."""
        self.context.speaker.play("confirm")
        self.animator.leave()
        self._next = onward()
        if isinstance(self._next, Play):
            self._next.previous, self._next.palette = self, self.palette
            return self._next
        return self if self.attempt.is_won and not self.mode.is_test else self._next

    @property
    def steers(self) -> bool:
        return self.result is None

    def prompts(self) -> tuple[Prompt, ...]:
        if self.result:
            return tuple(self.result.outcome.offers)
        # Only the label changes, or Restart would slide under the thumb that asked for the hint.
        label = "Rewind" if self.hint.rewind else "Stop" if self.hint.is_thinking else "Hint"
        hint = prompts.HINT._replace(label=label)
        if not self.mode.is_test:
            return prompts.UNDO, prompts.REDO, hint, prompts.RESTART, prompts.MENU
        # Six buttons do not fit, and a gamepad's restart button leads back to the editor here.
        wants_hint = self.context.controls.device is Device.GAMEPAD or self.hint.rewind
        third = hint if wants_hint else prompts.RESTART
        return prompts.UNDO, prompts.REDO, third, EDIT, prompts.MENU

    def _pressing_message(self) -> str:
        """Whatever comes before a tip."""
        attempt, history = self.attempt, self.attempt.history
        is_restarted = history.can_undo and not history.count
        if self.hint.message:
            return self.hint.message
        if self.animator.stuck:
            return "A box is stuck. Try Undo." if attempt.now.pushes else "A box is stuck."
        if self.mode.afresh and is_restarted:
            return "Restart again for a full clock"
        return "" if attempt.now.pushes or is_restarted else self.mode.dare

    def draw_covered(self) -> None:
        if self._has_a_clock:
            draw_backdrop(self.mode.theme)
        else:
            hud.draw_board(self.animator)
            self._draw_status()

    def draw(self) -> None:
        if self.previous:
            self.previous.draw_covered()
            return
        hud.draw_board(self.animator)
        self._draw_status()
        if not self.result:
            self._draw_advice()
        elif not self._next:
            self.result.draw()

    def _draw_advice(self) -> None:
        camera, mode, message = self.animator.camera, self.mode, self._pressing_message()
        pyxel.clip(*hud.FIELD)
        for cell in () if message or self.animator.is_flipping else self.tips.marked_cells:
            outline(camera.square(cell))
        self.board.draw_marks()
        if message := message or self.tips.text(self.bindings_in_use):
            # The board may have the face, or the marked box, right under the message.
            subject = camera.square(self.hint.marked_box or self.attempt.now.face)
            hud.draw_message(message, camera, at_top=subject.y > hud.FIELD.middle_y)
        if self._title_ticks:
            slide = min(0, self._title_ticks / SLIDE_TICKS - 1) if self.context.animates else 0
            remark = "  ".join(filter(None, (mode.code, mode.welcome)))
            has_big_clock = self.attempt.is_timed and not hud.is_counting_down(self.attempt)
            clock = str(self.attempt.seconds_shown) if has_big_clock else ""
            Banner(f"world_{mode.theme.world}", mode.caption, remark, clock).draw(hud.STATUS, slide)
        hud.draw_countdown(self.attempt, self.context.animates)

    def _draw_status(self) -> None:
        mode, attempt, result = self.mode, self.attempt, self.result
        if not mode.run:
            aims = "Test play" if mode.is_test else self.aims.in_words(attempt, "Hint used")
            hud.draw_status(attempt, mode.caption, aims)
            return
        lives, score = self._lives + len(attempt.now.lives_taken), self._score
        if result and (self._next or result.counted == 1 or not attempt.is_won):
            lives, score = mode.run.lives, mode.run.score
        elif result:
            score += result.points
        aims = self.aims.in_words(attempt, "No points")
        hud.draw_status(attempt, mode.caption, aims, lives, score)
