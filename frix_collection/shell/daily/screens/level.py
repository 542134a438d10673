"""The day's Faceblock level: how it is made between frames, and how it is played."""

from collections.abc import Callable
from datetime import date

from frix_collection.core.saved import Slot
from frix_collection.faceblock.generated import daily_level
from frix_collection.faceblock.level_set import LevelSet
from frix_collection.faceblock.modes.practice import Practice, Unfinished
from frix_collection.faceblock.play.outcome import Outcome
from frix_collection.faceblock.play.scene import Play
from frix_collection.faceblock.rules.level import Level
from frix_collection.shell.daily import clock
from frix_collection.shell.daily.rules.results import Entry
from frix_collection.ui.job import Job
from frix_collection.ui.scene import Choice, Scene

NAME = "faceblock"
UNFINISHED = Slot("daily", Unfinished)
# The level is made behind the day's other puzzles, and faster once the player waits for it.
SLICE_SECONDS = 0.0008
BACKGROUND_SLICES, AWAITED_SLICES = 1, 10


class LevelInTheMaking:
    def __init__(self, day: date) -> None:
        self._job = Job(daily_level(day), SLICE_SECONDS)
        self.made: Level | None = None

    def work(self, slices: int = BACKGROUND_SLICES) -> None:
        for _ in range(slices):
            if not self.made and self._job.advance():
                self.made = self._job.result


def play_level(back: Scene, level: Level, entry: Entry, go_on: Callable[[], Scene]) -> Scene:
    """`go_on` leads to the day's next puzzle."""
    took_a_hint = False

    def keep(play: Play) -> None:
        # In practice a restart drops the mark, but the day's result must still tell of it.
        nonlocal took_a_hint
        took_a_hint |= play.attempt.hinted
        if took_a_hint:
            play.attempt.mark_hinted()
        practice.keep(play)

    def finish(play: Play) -> Outcome:
        moves, par = play.attempt.history.count, len(level.solutions[0])
        entry.note_win(NAME, moves, par, took_a_hint or play.attempt.hinted, clock.now())
        return practice.finish(play, Choice("Next", go_on) if entry.first_unsolved else None)

    practice = Practice(back, LevelSet("daily", "Daily", [level]), 0, False, UNFINISHED)
    mode = practice.mode()
    mode = mode._replace(
        caption=level.title,
        hint_cost=mode.hint_cost if NAME in entry.results else "A hint costs the day's star.",
        keep=keep,
        finish=finish,
        # There is no solution to watch until the day's result is in.
        menu=lambda play: practice.menu(play, may_spoil=NAME in entry.results),
    )
    return Play(mode)
