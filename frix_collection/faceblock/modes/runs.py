"""A run, new or saved: the ways into it, and then each level against its clock."""

from collections.abc import Callable
from functools import partial
from random import getrandbits

from frix_collection.core.share_codes import Code, CodeKind
from frix_collection.faceblock.level_set import LevelSet
from frix_collection.faceblock.map.story import Arrival, Ending
from frix_collection.faceblock.play.outcome import Outcome
from frix_collection.faceblock.play.scene import Mode, Play
from frix_collection.faceblock.rules.arcade import RUN, KeptRun, Run, forget_run, saved_runs
from frix_collection.faceblock.rules.level import STANDARD_CLOCK_SECONDS
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.dialog import Dialog
from frix_collection.ui.widgets.share_screen import ShareScreen

from .practice import open_level
from .scores import GameOver, sign

MOST_RUNS_OFFERED = 3
MOST_HEARTS = 3
WAY_OUT = "Save and leave"

Then = Callable[[], Scene]


def start_run(back: Scene, level_set: LevelSet, index: int = 0) -> Scene:
    """`back` is the screen that the run leaves to."""
    return RunInPlay(back, level_set, Run(level_set, index, getrandbits(31))).go_on()


def is_over(level_set: LevelSet, run: KeptRun) -> bool:
    """Whether the run has ended. It stays saved until its high score is signed."""
    return run.lives == 0 or (level_set.length is not None and run.level > level_set.length)


def verb(level_set: LevelSet, run: KeptRun) -> str:
    return "Sign score" if is_over(level_set, run) else "Continue"


def _label(level_set: LevelSet, run: KeptRun) -> str:
    """Enough to tell one of a set's runs from another."""
    level = "" if is_over(level_set, run) else f" level {run.level}"
    score = f" ({run.score:,})" if run.score else ""
    return f"{verb(level_set, run)}{level}{score}"


def summary(level_set: LevelSet, run: KeptRun) -> str:
    if is_over(level_set, run):
        return f"Run over: {run.score:,} points"
    lives = "♥" * run.lives if run.lives <= MOST_HEARTS else f"♥×{run.lives}"
    return f"Level {run.level}  {lives}  {run.score:,} points"


def continue_run(back: Scene, level_set: LevelSet, kept: KeptRun) -> Scene:
    playing = _reopen(back, level_set, kept)
    return playing.arrive() if playing else back


def offer_new_run(back: Scene, level_set: LevelSet, index: int = 0) -> Scene:
    """Start a run, asking first if that would end a saved one."""
    waiting = saved_runs(back.context.saved, level_set.table_name)
    begin = partial(start_run, back, level_set, index)
    if not waiting:
        return begin()

    def end() -> Scene:
        playing = _reopen(back, level_set, waiting[0])
        return playing.end(back, begin) if playing else begin()

    choices = [Choice("Keep it", lambda: back), Choice("End it", end)]
    return Dialog(back, "End the saved run?", choices, summary(level_set, waiting[0]))


def run_choices(back: Scene, level_set: LevelSet) -> list[Choice]:
    """To continue each of the set's saved runs, or to start a new one."""
    level_set.follow_edits(back.context.saved)
    waiting = saved_runs(back.context.saved, level_set.table_name)[:MOST_RUNS_OFFERED]
    resumed = [
        Choice(_label(level_set, run), partial(continue_run, back, level_set, run))
        for run in waiting
    ]
    return [*resumed, Choice("New run", partial(offer_new_run, back, level_set, 0))]


def _reopen(back: Scene, level_set: LevelSet, kept: KeptRun) -> "RunInPlay | None":
    """The run as it now stands, since another copy of the game may have played on."""
    saved, level_set = back.context.saved, level_set.for_run(kept)
    for latest in saved_runs(saved, level_set.table_name):
        if latest.number == kept.number and (run := Run.resume(latest, level_set)):
            return RunInPlay(back, level_set, run)
    forget_run(saved, level_set.table_name, kept.number)
    back.context.notify("That run is no longer saved.")
    return None


class RunInPlay:
    """Keeps a run, and says what follows each win and each lost life."""

    def __init__(self, back: Scene, level_set: LevelSet, run: Run) -> None:
        self._back, self._level_set, self._run = back, level_set, run
        self._saved = back.context.saved
        self._slot = RUN.of(level_set.table_name).of(getrandbits(31))
        self._turn = 1 + max((other.turn for other in saved_runs(self._saved)), default=0)
        forget_run(self._saved, level_set.table_name, run.number)
        self._keep(at_once=True)

    def _keep(self, at_once: bool = False) -> None:
        kept = self._run.kept()._replace(turn=self._turn, seed=self._level_set.seed)
        self._slot.remember(self._saved, kept, at_once)

    def arrive(self) -> Scene:
        """As `go_on`, by way of a new world's arrival if the last win led there."""
        run, world_of = self._run, self._level_set.world_of
        has_just_won = run.index > 0 and run.is_between_levels
        if has_just_won and world_of(run.index) != world_of(run.index - 1):
            return Arrival(self._back, world_of(run.index), self.go_on)
        return self.go_on()

    def go_on(self) -> Scene:
        """Whatever the run needs next: its ending, its game over, or its level."""
        back, level_set, run = self._back, self._level_set, self._run
        if run.is_complete:
            return Ending(back, level_set, run, partial(self.end, back, lambda: back))
        show = self._game_over if run.is_over else self._level
        return level_set.when_ready(back, run.index, show)

    def end(self, over: Scene, then: Then) -> Scene:
        """Forget the run, once any place in the table that it has earned is signed."""

        def forget() -> Scene:
            forget_run(self._saved, self._level_set.table_name, self._run.number)
            return then()

        return sign(over, self._level_set, self._run, forget)

    def _code(self) -> str:
        if seed := self._level_set.seed:
            return f"Seed {seed}"
        return f"Code {self._run.level.code}" if self._level_set.is_built_in else ""

    def _level(self) -> Scene:
        level_set, run, index = self._level_set, self._run, self._run.index
        if level_set.is_built_in:
            # The map then opens at the level that the run has reached.
            level_set.remember_place(self._saved, index)
        mode = Mode(
            self._back,
            run.attempt,
            level_set.theme(index),
            level_set.caption(index),
            self._finish,
            self._menu,
            keep=lambda _: self._keep(),
            hint_cost="This level will score nothing.",
            level_index=index,
            run=run,
            code=self._code(),
            welcome=self._welcome(),
            way_out=WAY_OUT,
            meanwhile=partial(level_set.prepare_after, index),
        )
        return Play(mode)

    def _welcome(self) -> str:
        attempt, index, heading = self._run.attempt, self._run.index, self._level_set.heading
        if attempt.ticks_taken:
            return "Where you left off"
        if (clock := attempt.level.clock) != STANDARD_CLOCK_SECONDS:
            return "A slow clock" if clock > STANDARD_CLOCK_SECONDS else "A fast clock!"
        return heading(index) if not index or heading(index) != heading(index - 1) else ""

    def _finish(self, play: Play) -> Outcome:
        run, lives = self._run, self._run.lives
        leave = {prompts.MENU._replace(label=WAY_OUT): lambda: self._back}
        if play.attempt.is_won:
            tally = run.win(play.aims.target)
            offers = {prompts.confirm("Next"): self.arrive, **leave}
            outcome = Outcome(offers, tally=tally, extra_lives=run.lives - lives)
        else:
            run.lose_life()
            left = f"{run.lives} lives left" if run.lives > 1 else "Last life!"
            outcome = Outcome({prompts.confirm("Try again"): self.go_on, **leave}, remark=left)
        if not run.lives:
            outcome = Outcome({prompts.confirm("Next"): self.go_on}, remark="No lives left")
        self._keep(at_once=True)
        return outcome

    def _menu(self, play: Play) -> list[Choice]:
        def give_up(how: Callable[[], None]) -> Scene:
            how()
            self._keep(at_once=True)
            return self.go_on()

        def share() -> Scene:
            if not (seed := self._level_set.seed):
                return play.share()
            code, level = Code.of(CodeKind.ENDLESS_SEED, seed), Choice("This level…", play.share)
            return ShareScreen(play.pause(), f"Endless, seed {seed}", code, [level])

        ways = [
            Choice("Play on", lambda: play),
            Choice("Try again, for a life", partial(give_up, self._run.lose_life)),
            Choice("End the run", partial(give_up, self._run.retire)),
        ]
        # Back leads to the pause menu, so that the clock does not start unasked.
        ask = Choice("Give up…", lambda: Dialog(play.pause(), "Give up?", ways))
        return [ask, Choice("Share", share)]

    def _game_over(self) -> Scene:
        back, level_set, run = self._back, self._level_set, self._run
        choices = [
            Choice("Continue", partial(start_run, back, level_set, run.index)),
            Choice("Practise it", partial(open_level, back, level_set, run.index)),
            Choice("Leave", lambda: back),
        ]
        game_over = GameOver(back, level_set, run, self._code(), choices)
        back.context.speaker.play("game_over")
        return self.end(game_over, lambda: game_over)
