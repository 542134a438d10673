"""A level with no lives at stake: with no clock, or racing it beside the ghost of the best time."""

from functools import partial
from itertools import islice
from string import digits
from typing import NamedTuple

from frix_collection.core.records import Records
from frix_collection.core.saved import Flat, Slot
from frix_collection.core.words import counted
from frix_collection.core.work import finish
from frix_collection.faceblock.level_set import LevelSet
from frix_collection.faceblock.play.outcome import Outcome
from frix_collection.faceblock.play.scene import Mode, Play
from frix_collection.faceblock.play.shortening import open_shortening
from frix_collection.faceblock.play.watch import Watch
from frix_collection.faceblock.rules import bests
from frix_collection.faceblock.rules.attempt import Attempt, KeptAttempt
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.rules.navigator import NO_MARKS, Marks, Navigator
from frix_collection.faceblock.rules.replay import MOST_PASTED_MOVES, until_won
from frix_collection.ui.input.actions import Action
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.dialog import Dialog
from frix_collection.ui.widgets.pages import read_text
from frix_collection.ui.widgets.prompts import Prompt
from frix_collection.ui.widgets.text_entry import Field, TextEntry

MOST_STORED_SOLUTIONS = 5
# The first hint has room for no more.
LONGEST_SHORT_COMMENT = 120
LEVEL_NUMBER = Field("Go to level", 4, digits)


class Unfinished(NamedTuple):
    attempt: Flat[KeptAttempt] = KeptAttempt()
    marks: Flat[Marks] = NO_MARKS


UNFINISHED, UNFINISHED_RACE = Slot("level", Unfinished), Slot("race", Unfinished)
"""By the level's key."""


def open_level(back: Scene, level_set: LevelSet, index: int, timed: bool = False) -> Scene:
    """With no clock, or as a race. A generated level may have to be waited for."""
    slots = UNFINISHED_RACE if timed else UNFINISHED
    return level_set.when_ready(
        back, index, lambda: Practice(back, level_set, index, timed, slots).open()
    )


class Practice:
    """Keeps one level's attempt, and says what follows it."""

    def __init__(
        self, back: Scene, level_set: LevelSet, index: int, timed: bool, slots: Slot[Unfinished]
    ) -> None:
        self._back, self._level_set, self._index, self._timed = back, level_set, index, timed
        self._saved = back.context.saved
        self._level = level_set.level_at(index)
        self._slot = slots.of(self._level.key)
        self._written = self._latest = self._slot.recall(self._saved)
        level_set.remember_place(self._saved, index)

    def open(self) -> Scene:
        is_kept, mode = self._slot.is_kept(self._saved), self.mode()
        attempt, record = mode.attempt, self._saved.records.level(self._level.key)
        if self._timed and is_kept:
            choices = [
                Choice("Start again", self._afresh),
                Choice(f"Go on, with {attempt.seconds_shown} s", partial(Play, mode)),
            ]
            return Dialog(self._back, "You left this race", choices)
        if record and (best := record.fewest_moves) and not (self._timed or is_kept):
            mode = _along(mode, best, 0, hinted=False)._replace(welcome="Redo replays your best")
            self._latest = Unfinished(attempt.kept(), mode.marks)
        return Play(mode)

    def mode(self) -> Mode:
        level_set, index, level = self._level_set, self._index, self._level
        to_beat = level_set.to_beat(index)
        return Mode(
            self._back,
            Attempt.resume(self._written.attempt, level, self._timed),
            level_set.theme(index),
            level_set.caption(index),
            self.finish,
            self.menu,
            self.keep,
            self._written.marks,
            hint_cost="This attempt will set no record.",
            level_index=index,
            welcome=f"by {level.author}" if level.author else "",
            dare=f"Can you match {counted(len(to_beat), 'move')}?" if to_beat else "",
            afresh=self._afresh if self._timed else None,
            meanwhile=partial(level_set.prepare_after, index),
        )

    def keep(self, play: Play) -> None:
        attempt, history = play.attempt, play.attempt.history
        # The same level may have been played meanwhile, from a file dropped over this screen.
        found = Slot(self._slot.name, KeptAttempt).recall(self._saved)
        if found.hinted and found != self._written.attempt:
            attempt.mark_hinted()
        kept = Unfinished(attempt.kept(), play.board.navigator.marks())
        if kept != self._latest and (history.can_undo or history.can_redo or attempt.hinted):
            self._written = self._latest = kept
            self._slot.remember(self._saved, kept)

    def _open(self, timed: bool, steps: int = 0) -> Scene:
        return open_level(self._back, self._level_set, self._index + steps, timed)

    def _afresh(self) -> Scene:
        self._slot.forget(self._saved, at_once=True)
        return self._open(self._timed)

    def finish(self, play: Play, onward: Choice | None = None) -> Outcome:
        """Unless `onward` is given, a win leads to the next level, or back after the last."""
        self._slot.forget(self._saved, at_once=True)
        back, level_set = self._back, self._level_set
        if not play.attempt.is_won:
            return Outcome(
                {
                    prompts.confirm("Again"): self._afresh,
                    Prompt(Action.HINT, "No clock", "hourglass"): partial(self._open, False),
                    prompts.MENU._replace(label=back.way_back_label): lambda: back,
                }
            )
        if not onward and (following := level_set.playable_after(self._index)) is not None:
            level_set.remember_place(self._saved, following)
            onward = Choice("Next", partial(self._open, self._timed, following - self._index))
        label, go = (onward.label, onward.choose) if onward else (back.way_back_label, lambda: back)
        outcome = Outcome(
            {
                prompts.confirm(label): lambda: go() or back,
                prompts.RESTART._replace(label="Again"): self._afresh,
                prompts.MENU: play.pause,
            }
        )
        if theirs := len(level_set.to_beat(self._index)):
            moves = play.attempt.history.count
            verdict = "A draw" if moves == theirs else "You win!" if moves < theirs else "Solved!"
            remark = f"You {moves}, the sender {theirs}"
            return outcome._replace(heading="" if play.attempt.hinted else verdict, remark=remark)
        return outcome

    def menu(self, play: Play, may_spoil: bool = True) -> list[Choice]:
        level_set, level, timed = self._level_set, self._level, self._timed
        records, choices = self._saved.records, []
        if may_spoil and level_set.has_clocks:
            choices.append(Choice("No clock" if timed else "Race", partial(self._open, not timed)))
        if may_spoil and can_watch(records, level):
            watch = partial(watch_level, play, level_set, self._index, self._back)
            choices.append(Choice("Watch", watch))
        choices.append(Choice("Share", play.share))
        if timed and not play.result:
            return choices
        is_in_par = bests.is_in_par(records, level.key, level.par)
        if may_spoil and records.solutions(level.key) and not is_in_par:
            choices.append(Choice("Shorten", partial(self._shorten, play)))
        if len(level.comment) > LONGEST_SHORT_COMMENT:
            choices.append(Choice("Notes", partial(read_text, play, level.title, level.comment)))
        if level_set.seed:
            choices.append(Choice("Level…", partial(self._ask_for_a_number, play)))
        return choices

    def _shorten(self, play: Play) -> Scene:
        def watch(moves: str) -> Scene:
            return Watch(play, self._level, play.mode.theme, moves, "Your shortest", play_from)

        play_from = partial(_play_from, self._back, self._level_set, self._index)
        return open_shortening(play, watch)

    def _ask_for_a_number(self, play: Play) -> Scene:
        def go(number: str) -> Scene | str:
            if not number.strip("0"):
                return "Levels count from 1"
            return self._open(self._timed, int(number) - 1 - self._index)

        remark = f"This is level {self._index + 1}"
        return TextEntry(play, LEVEL_NUMBER, go, str(self._index + 2), remark)


def _play_from(back: Scene, level_set: LevelSet, index: int, moves: str, count: int) -> Scene:
    """Only the player's own unaided solution leaves the attempt free to set a record."""
    own = back.context.saved.records.level(level_set.level_at(index).key) or ()
    is_own = any(way and way.lower() == moves.lower() for way in own)
    mode = Practice(back, level_set, index, False, UNFINISHED).mode()
    welcome = "Redo plays the rest" if is_own else "Assisted, until a restart"
    return Play(_along(mode, moves, count, hinted=not is_own)._replace(welcome=welcome))


def _along(mode: Mode, moves: str, count: int, hinted: bool) -> Mode:
    """With so many of a solution's moves made, and the rest ready to redo."""
    line = list(islice(until_won(mode.attempt.history.start, moves), MOST_PASTED_MOVES))
    if line and line[-1].wins:
        count = min(count, len(line) - 1)
    navigator = Navigator(mode.attempt, mode.marks)
    navigator.take_up(line, min(count, len(line)), hinted)
    return mode._replace(marks=navigator.marks())


def can_watch(records: Records, level: Level) -> bool:
    return level.problem is None and bool(level.solutions or records.solutions(level.key))


def watch_level(back: Scene, level_set: LevelSet, index: int, home: Scene | None = None) -> Scene:
    """Ask which solution if there are several, and whether to spoil a level that is unsolved.

    If the player takes over, the level leaves to `home`, or else to `back`.
    """
    play_from = partial(_play_from, home or back, level_set, index)
    level, records = level_set.level_at(index), back.context.saved.records
    finish(bests.proving(level, records))
    by_moves, by_pushes = records.level(level.key) or (None, None)
    if not by_moves and (quickest := records.time(level.key)):
        # It is all that is left if the best solution did not replay.
        ways: dict[str, str | None] = {"Your quickest": quickest.moves}
    elif by_moves == by_pushes:
        ways = {"Your best": by_moves}
    else:
        ways = {"Your fewest moves": by_moves, "Your fewest pushes": by_pushes}
    ways["Assisted"] = records.assisted(level.key)
    if theirs := level_set.to_beat(index):
        ways["The sender's"] = theirs
    elif level_set.is_built_in or level_set.seed:
        ways |= dict(zip(("Par", "With the extra life"), level.solutions, strict=False))
    else:
        stored = level.solutions[:MOST_STORED_SOLUTIONS]
        ways |= {f"Solution {number}": moves for number, moves in enumerate(stored, 1)}
    theme = level_set.theme(index)
    choices = [
        Choice(f"{name} ({len(moves)})", partial(Watch, back, level, theme, moves, name, play_from))
        for name, moves in ways.items()
        if moves
    ]
    if records.level(level.key):
        only = choices[0].choose() if len(choices) == 1 else None
        return only or Dialog(back, "Watch", choices)
    keep_trying = Choice("Keep trying", lambda: back)
    return Dialog(back, "Watch a solution?", [keep_trying, *choices], "This spoils the level.")
