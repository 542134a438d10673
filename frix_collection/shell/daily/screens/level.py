"""The day's Faceblock level, played as practice is."""

from frix_collection.core.saved import Slot
from frix_collection.faceblock.level_set import LevelSet
from frix_collection.faceblock.modes.practice import Practice, Unfinished
from frix_collection.faceblock.play.outcome import Outcome
from frix_collection.faceblock.play.scene import Play
from frix_collection.shell.daily import clock
from frix_collection.ui.scene import Choice, Scene

from .puzzles import Day

NAME = "faceblock"
UNFINISHED = Slot("daily", Unfinished)


def play_level(day: Day) -> Scene:
    """Call it only once the level is made."""
    entry, level = day.entry, day.level.result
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
        return practice.finish(play, Choice("Next", day.go_on) if entry.first_unsolved else None)

    practice = Practice(day.page, LevelSet("daily", "Daily", [level]), 0, False, UNFINISHED)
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
