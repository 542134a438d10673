"""An arcade run: a level against the clock, and the cards that lead from each to the next."""

from functools import partial

from frix_collection.faceblock.rules import arcade
from frix_collection.faceblock.rules.arcade import Run, Tally
from frix_collection.faceblock.rules.level import STANDARD_CLOCK_SECONDS
from frix_collection.ui import font
from frix_collection.ui.actions import Input
from frix_collection.ui.dialog import Dialog
from frix_collection.ui.layout import Rect
from frix_collection.ui.menu import Item
from frix_collection.ui.palette import CYAN, YELLOW
from frix_collection.ui.pause import open_pause
from frix_collection.ui.scene import Scene

from . import hud
from .cards import Card, Line, LossCard
from .ending import Ending
from .help_pages import HELP
from .level_set import LevelSet
from .picker import Picker
from .play import Play
from .practice import Practice
from .scores import RUN_SLOT, sign

LIVES_X = 48
CLOCK = Rect(104, 0, 148, hud.STATUS.h)
TALLY_TICKS = 36
TALLY_BLIP_TICKS = 4


def resume(title: Scene, run: Run, heading: str = "") -> Scene:
    """Whatever a run needs next: its ending, its game over, or its level's card."""
    title.context.saved.remember(RUN_SLOT, run.to_json(), at_once=True)
    if run.is_complete:
        return Ending(title, run)
    play = Arcade(title, run)
    if not run.is_over:
        return level_card(play, heading)
    game_over = GameOver(play)
    return sign(game_over, run, "Game over, but a high score!", lambda: game_over)


class Arcade(Play):
    def __init__(self, title: Scene, run: Run) -> None:
        self.title, self.run = title, run
        self.level_set = LevelSet.built_in()
        # The run moves on at the moment of a win, while this scene is still celebrating it.
        self.index, self.lives, self.score = run.index, run.lives, run.score
        super().__init__(title.context, run.attempt, self.level_set.theme(run.index))

    def remember(self) -> None:
        self.context.saved.remember(RUN_SLOT, self.run.to_json())

    def finish(self) -> Scene:
        if not self.attempt.is_won:
            return self._lose_life("Time's up!")
        self.context.saved.records.add_win(self.attempt.level.key, self.attempt.record)
        tally = self.run.win()
        self.context.saved.remember(RUN_SLOT, self.run.to_json(), at_once=True)
        return TallyCard(self, tally)

    def _lose_life(self, heading: str) -> Scene:
        self.run.lose_life()
        return resume(self.title, self.run, heading)

    def _retire(self) -> Scene:
        self.run.retire()
        return resume(self.title, self.run)

    def ask_for_hint(self) -> Scene:
        if self.attempt.hinted:
            return super().ask_for_hint()
        choices = [Item("Show a hint", super().ask_for_hint), Item("Keep thinking", lambda: self)]
        return Dialog(self, "Take a hint?", choices, "This level will score nothing.")

    def pause(self) -> Scene:
        ending = [Item("Play on", lambda: self), Item("End the run", self._retire)]
        own = [
            Item("Restart", self.restart),
            Item("Give up (costs a life)", partial(self._lose_life, "Try again")),
            Item("End the run", lambda: Dialog(self, "End this run?", ending)),
        ]
        leave = Item("Save and leave", lambda: self.title)
        code = f"Level {self.index + 1}, code {self.attempt.level.code}"
        return open_pause(self, "Paused", own, HELP, leave, code)

    def footnote(self) -> str:
        par = "Hint used: no points" if self.attempt.hinted else f"Par {self.attempt.level.par}"
        return f"Moves {self.attempt.history.count}  {par}"

    def draw_status(self) -> None:
        font.write(f"Lv{self.index + 1}", hud.LEFT, hud.TEXT_Y, YELLOW)
        hud.draw_lives(self.lives + len(self.attempt.now.lives_taken), LIVES_X)
        hud.draw_clock(self.attempt, CLOCK)
        font.right(f"{self.score:06}", hud.RIGHT, hud.TEXT_Y, CYAN)

    def draw(self) -> None:
        super().draw()
        hud.draw_plate(self.attempt.level.title, hud.TOP_PLATE_Y, YELLOW)


def level_card(play: Arcade, heading: str) -> Scene:
    level, number = play.attempt.level, play.index + 1
    seconds, usual = hud.seconds_shown(play.attempt), level.clock - STANDARD_CLOCK_SECONDS
    pace = "Clock" if not usual else "Slow clock" if usual > 0 else "Fast clock!"
    lines = [
        Line("", level.title),
        Line("star", play.level_set.heading(play.index), f"{number}/{len(play.level_set.levels)}"),
        Line("clock", pace, f"{seconds} s"),
        Line("heart", "Lives", str(play.lives)),
        Line("lock", "Code", level.code),
    ]
    picture = "face_out" if heading else f"world_{play.animator.theme.world}"
    leave = Item("Save and leave", lambda: play.title)
    card = LossCard if heading else Card
    return card(
        play, heading or f"Level {number}", picture, lines, [Item("Go!", lambda: play)], leave
    )


class TallyCard(Card):
    """Counts up a level's points. It never makes the player wait for them."""

    def __init__(self, play: Arcade, tally: Tally) -> None:
        self.play, self.tally, self.ticks = play, tally, 0
        in_par = tally.in_par and not tally.hinted
        heading, picture = ("In par!", "medal_par") if in_par else ("Solved!", "medal_solved")
        onward = Item("Next", partial(resume, play.title, play.run))
        leave = Item("Save and leave", lambda: play.title)
        super().__init__(play, heading, picture, self._lines(0), [onward], leave)

    def _lines(self, counted: float) -> list[Line]:
        play, tally = self.play, self.tally
        for_level, for_time, for_par = (round(points * counted) for points in tally.parts)
        moves = f"{play.attempt.history.count} moves, par {play.attempt.level.par}"
        lines = [
            Line("bulb", "Hint: no points")
            if tally.hinted
            else Line("tick", "Level", f"+{for_level}"),
            Line("clock", f"{tally.seconds} s left", f"+{for_time}"),
            Line("steps", moves, f"+{for_par}"),
            Line("star", "Score", f"{play.score + for_level + for_time + for_par:,}"),
        ]
        if taken := len(play.attempt.now.lives_taken):
            lines.append(Line("heart", "Extra life", f"+{taken}"))
        if bonus := arcade.bonus_lives(play.score, play.score + tally.points):
            lines.append(Line("heart", "Bonus life", f"+{bonus}"))
        return lines

    def update(self, input: Input) -> Scene:
        self.ticks += 1
        self.lines = self._lines(min(1, self.ticks / TALLY_TICKS) if self.context.animates else 1)
        if self.ticks == TALLY_TICKS and self.tally.points:
            gained_life = self.play.run.lives > self.play.lives
            self.context.speaker.play("life" if gained_life else "medal")
        elif self.ticks < TALLY_TICKS and self.ticks % TALLY_BLIP_TICKS == 0 and self.tally.points:
            self.context.speaker.play("tally")
        return super().update(input)


class GameOver(LossCard):
    def __init__(self, play: Arcade) -> None:
        self.has_sounded = False
        title, run, level_set = play.title, play.run, play.level_set
        level_set.remember_place(play.context.saved, run.index)
        lines = [
            Line("star", "Score", f"{run.score:,}"),
            Line("steps", "Level reached", str(run.index + 1)),
            Line("lock", "Its code", run.level.code),
        ]
        leave = Item("Title", lambda: title)
        choices = [
            Item("Continue", lambda: resume(title, Run(run.source, run.index))),
            Item("Practise it", lambda: Practice(Picker(title, level_set), level_set, run.index)),
            leave,
        ]
        super().__init__(play, "Game over", "face_out", lines, choices, leave)
        self.tune = None

    def enter(self) -> None:
        if not self.has_sounded:
            self.context.speaker.play("game_over")
        self.has_sounded = True
