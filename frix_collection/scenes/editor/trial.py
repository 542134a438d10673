"""Test play: the level as it stands, with the clock or without, and no record kept."""

from ...rules.attempt import Attempt
from ...rules.words import counted
from ...ui import bindings
from ...ui.actions import Action, Device, Input
from ...ui.menu import Item
from ...ui.prompts import Prompt
from ...ui.scene import Scene
from ..faceblock import hud
from ..faceblock.help_pages import HELP
from ..faceblock.play import Play
from ..pause import open_pause
from .workshop import Workshop

TEST = Prompt(Action.TEST, "Test", "icon_play")
EDIT = Prompt(Action.TEST, "Edit", "icon_back")
CLOCK = hud.STATUS.centred(128, hud.STATUS.h).moved(-24, 0)


class Trial(Play):
    bindings = bindings.TEST_PLAY

    def __init__(self, back: Scene, workshop: Workshop) -> None:
        self.back, self.workshop = back, workshop
        level = workshop.draft.level._replace(
            solutions=workshop.draft.solutions(workshop.draft.level)
        )
        super().__init__(back.context, Attempt(level, workshop.timed), workshop.theme)

    def update(self, input: Input) -> Scene:
        if Action.TEST in input.actions:
            self.context.speaker.play("back")
            return self.back
        return super().update(input)

    def when_dropped(self, name: str) -> Scene | None:
        return self.back.when_dropped(name)

    def finish(self) -> Scene:
        if self.attempt.is_won:
            self.workshop.verdict.take_win(self.attempt.history.moves)
            self.workshop.remember()
            count = self.attempt.history.count
            spare = f", {hud.seconds_shown(self.attempt)} s to spare" * self.workshop.timed
            self.workshop.say(f"You won in {counted(count, 'move')}{spare}.")
        else:
            self.workshop.say("The clock ran out.")
        return self.back

    def pause(self) -> Scene:
        clock = Item(
            f"Again, {'without' if self.workshop.timed else 'with'} the clock", self._switch
        )
        own = [Item("Restart", self.restart), clock]
        return open_pause(self, "Test play", own, HELP, Item("Edit", lambda: self.back))

    def _switch(self) -> Scene:
        self.workshop.timed = not self.workshop.timed
        return Trial(self.back, self.workshop)

    def prompts(self) -> tuple[Prompt, ...]:
        # Six buttons do not fit, and a gamepad's restart button leads back to the editor here.
        on_pad = self.context.controls.device is Device.GAMEPAD
        dropped = Action.RESTART if on_pad or self.hint.rewind else Action.HINT
        *kept, last = [prompt for prompt in super().prompts() if prompt.action is not dropped]
        return (*kept, EDIT, last) if kept else (last,)

    def footnote(self) -> str:
        return "Test play"

    def draw_status(self) -> None:
        history, timed = self.attempt.history, self.attempt.ticks_left is not None
        title = "Test" if timed else self.attempt.level.title
        hud.draw_title_and_counts(title, history.count, history.now)
        if timed:
            hud.draw_clock(self.attempt, CLOCK)
