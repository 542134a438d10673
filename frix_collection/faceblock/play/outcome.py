"""What there is to beat on a level, and the result when the attempt is over."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from typing import NamedTuple

import pyxel

from frix_collection.core.grid import count_pushes
from frix_collection.core.records import BestTime, Records
from frix_collection.core.ticks import TICKS_PER_SECOND
from frix_collection.core.words import counted
from frix_collection.core.work import Work, finish
from frix_collection.faceblock.rules import bests
from frix_collection.faceblock.rules.arcade import Tally
from frix_collection.faceblock.rules.attempt import Attempt
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.rules.moves import Position
from frix_collection.faceblock.rules.replay import each_move, replay
from frix_collection.faceblock.solver.hints import LONGEST_KNOWN_SOLUTION
from frix_collection.faceblock.solver.searching import search
from frix_collection.faceblock.view.face import Mood
from frix_collection.ui import font
from frix_collection.ui.job import BACKGROUND_SECONDS, SLICE_SECONDS, Job
from frix_collection.ui.layout import LINE, MARGIN, Rect
from frix_collection.ui.palette import BLACK, CYAN, WHITE, YELLOW
from frix_collection.ui.scene import Context, Scene
from frix_collection.ui.skin import DOS_SKIN, centre_sprite
from frix_collection.ui.widgets.prompts import Prompt

from . import hud
from .board import Board
from .hud import time_in_words

# Par is worked out only where that is quick, and never at the cost of a smooth picture.
PAR_FRAMES = 30 * TICKS_PER_SECOND


class Aims:
    def __init__(self, level: Level, records: Records) -> None:
        self._level, self._records = level, records
        self._recall()
        is_in_par = bests.is_in_par(records, level.key, level.par)
        self.par = self.best_moves if is_in_par else level.par
        self._stored: int | None = None
        """The moves of the level's shortest stored solution, which may be beaten."""
        self.new_bests: list[str] = []
        """The earlier records that the win has beaten, in words."""
        self._has_won = False
        self._job: Job[None] | None = Job(self._work())

    def _recall(self) -> None:
        key = self._level.key
        self.record, self.best_time = self._records.level(key), self._records.time(key)

    def _work(self) -> Work[None]:
        yield from bests.proving(self._level, self._records)
        if not self._has_won:
            self._recall()
        if not self.par:
            yield from self._look_for_par()
        self._note_par()

    def _look_for_par(self) -> Work[None]:
        start = self._level.start()
        for moves in sorted(self._level.solutions, key=len):
            is_worth_trying = not self._stored and len(moves) <= LONGEST_KNOWN_SOLUTION
            if is_worth_trying and (solution := (yield from replay(start, moves)).solution):
                self._stored = len(solution)
        if solution := (yield from search(start, optimal=True)).solution:
            self.par = len(solution)

    @property
    def target(self) -> int | None:
        """Par, or else the fewest moves that are known to win."""
        return self.par or self._stored

    @property
    def best_moves(self) -> int:
        """0 if there is no record."""
        return bests.moves_of(self.record)

    def update(self) -> None:
        """Once the level is won, the player is waiting for its par."""
        seconds = SLICE_SECONDS if self._has_won else BACKGROUND_SECONDS
        if self._job and (self._job.advance(seconds) or self._job.frames > PAR_FRAMES):
            self._job = None

    def in_words(self, attempt: Attempt, cost_of_a_hint: str) -> str:
        words = []
        if self.target:
            words.append(f"Par {self.par}" if self.par else f"Aim {self.target}")
        if attempt.hinted:
            words.append(cost_of_a_hint)
        elif self.best_moves and self.best_time and attempt.is_timed:
            words.append(f"Best {self.best_moves}, {time_in_words(self.best_time.ticks)}")
        elif self.best_moves:
            words.append(f"Best {self.best_moves}")
        return "  ".join(words)

    def note_win(self, attempt: Attempt) -> None:
        finish(bests.proving(self._level, self._records))
        self._recall()
        self._has_won = True
        moves, time = attempt.history.moves, attempt.time_record
        bests.note_win(self._level, self._records, moves, attempt.hinted, time)
        self._note_par()
        by_moves, by_pushes = self.record or (None, None)
        if attempt.hinted or not by_moves or not by_pushes:
            return
        if len(moves) < len(by_moves):
            self.new_bests.append(counted(len(moves), "move"))
        elif attempt.now.pushes < count_pushes(by_pushes):
            self.new_bests.append(counted(attempt.now.pushes, "push"))
        if time and self.best_time and time.ticks < self.best_time.ticks:
            self.new_bests.append("time")

    def _note_par(self) -> None:
        if self.par and not self._level.par:
            bests.note_par(self._records, self._level.key, self.par)


class Ghost:
    """A best time, played back beside the player."""

    def __init__(self, start: Position, best: BestTime) -> None:
        self._position, self._made = start, 0
        self._moves, self._move_ticks = each_move(start, best.moves), best.move_ticks

    def at(self, ticks: int) -> Position:
        """The position after so many ticks. `ticks` must never go down from call to call."""
        for _ in range(self._made, bisect_right(self._move_ticks, ticks)):
            self._made += 1
            if move := next(self._moves, None):
                self._position = move.after
        return self._position


FOOT = hud.FIELD.foot(hud.STATUS.h + 1)
PICTURE_WIDTH = 28
SLIDE_TICKS = 8
TALLY_TICKS = 36
BLIP_TICKS = 4


class Banner(NamedTuple):
    picture: str
    heading: str
    remark: str = ""
    figure: str = ""
    """Written large, on the right."""

    def draw(self, area: Rect, slide: float) -> None:
        """It has slid down by that share of its height, or up if that is negative."""
        strip = area.moved(0, round(area.h * slide))
        pyxel.clip(*area)
        pyxel.rect(*strip, DOS_SKIN.paper)
        pyxel.rect(*(strip.foot(1) if area == hud.STATUS else strip.top(1)), DOS_SKIN.rim)
        centre_sprite(self.picture, Rect(strip.x, strip.y, PICTURE_WIDTH, strip.h))
        right = strip.right - MARGIN // 2 - 2 * font.width(self.figure)
        font.write(self.figure, right, strip.middle_y - 7, CYAN, BLACK, scale=2)
        x, columns = strip.x + PICTURE_WIDTH, (right - PICTURE_WIDTH) // font.WIDTH
        if self.remark:
            font.write(font.clip(self.heading, columns), x, strip.middle_y - 9, YELLOW, BLACK)
            font.write(font.clip(self.remark, columns), x, strip.middle_y - 9 + LINE - 1, WHITE)
        else:
            font.write(font.clip(self.heading, columns), x, strip.middle_y - 4, YELLOW, BLACK)
        pyxel.clip()


class Outcome(NamedTuple):
    """What a mode makes of an attempt that is won or out of time."""

    offers: Mapping[Prompt, Callable[[], Scene]]
    """Where each button leads. Confirm's comes first, and the picture leaves on the way."""
    heading: str = ""
    remark: str = ""
    """This and the heading take the place of the usual words."""
    tally: Tally | None = None
    extra_lives: int = 0


class Result:
    """Shows an outcome, and counts up its points. It never makes the player wait for them."""

    def __init__(self, context: Context, board: Board, aims: Aims, outcome: Outcome) -> None:
        self._context, self._aims = context, aims
        self._attempt, self._animator = board.attempt, board.animator
        self.outcome = outcome
        self.ticks = 0

    @property
    def counted(self) -> float:
        """The share of the points that is on show."""
        return min(1, self.ticks / TALLY_TICKS) if self._context.animates else 1

    @property
    def points(self) -> int:
        return round(self.outcome.tally.points * self.counted) if self.outcome.tally else 0

    def update(self, is_hurried: bool) -> None:
        """Unless it is hurried, it begins only when the last move has been seen."""
        if not (self.ticks or is_hurried or self._animator.is_settled):
            return
        if not self.ticks and self._attempt.is_won:
            self._context.speaker.play("win")
            self._animator.celebrate(self._attempt.level)
        elif not self.ticks:
            self._context.speaker.play("time_up")
            self._animator.face.mood = Mood.BEATEN
        self.ticks += 1
        if self.points and self.ticks == TALLY_TICKS:
            self._context.speaker.play("life" if self.outcome.extra_lives else "medal")
        elif self.points and self.counted < 1 and self.ticks % BLIP_TICKS == 0:
            self._context.speaker.play("tally")

    def draw(self) -> None:
        slide = max(0, 1 - self.ticks / SLIDE_TICKS) if self._context.animates else 0
        self._banner().draw(FOOT, slide)

    def _banner(self) -> Banner:
        attempt, outcome = self._attempt, self.outcome
        if not attempt.is_won:
            return Banner("face_out", outcome.heading or "Time's up!", outcome.remark)
        medal, heading = self._verdict()
        heading, bests = outcome.heading or heading, self._aims.new_bests
        if tally := outcome.tally:
            parts = zip(("", "time ", "par "), tally.parts, strict=True)
            sums = " + ".join(f"{name}{points}" for name, points in parts if points)
            if bests:
                heading += " New best!"
            if outcome.extra_lives:
                heading += f" +{outcome.extra_lives}♥"
            return Banner(medal, heading, sums or "No points", f"+{self.points}")
        remark = outcome.remark or (f"New best: {', '.join(bests)}" if bests else self._counts())
        time = hud.time_in_words(attempt.ticks_taken).replace(" ", "") if attempt.is_timed else ""
        return Banner(medal, heading, remark, time)

    def _verdict(self) -> tuple[str, str]:
        moves, target = self._attempt.history.count, self._aims.target
        if self._attempt.hinted:
            return "medal_solved", "Solved, with a hint"
        if moves == self._aims.par:
            return "medal_par", "In par!"
        if target and moves < target:
            return "medal_par", "You beat it!"
        return "medal_solved", "Solved!"

    def _counts(self) -> str:
        moves, par = self._attempt.history.count, self._aims.par
        if par and moves > par:
            return f"{counted(moves, 'move')}, {moves - par} over par"
        return f"{counted(moves, 'move')}, {counted(self._attempt.now.pushes, 'push')}"
