"""The status line, and the solver that works behind it."""

import pyxel

from ...rules.draft import Draft
from ...rules.judging import Finding, Judgement, proposed_clock
from ...rules.ticks import TICKS_PER_SECOND
from ...rules.words import counted
from ...ui import font, sprites
from ...ui.job import Job
from ...ui.layout import MARGIN
from ...ui.palette import BLUE, CYAN, GREY, WHITE, YELLOW
from ...ui.skin import text_y
from .places import STATUS

PATIENCE_FRAMES = 60 * TICKS_PER_SECOND
TURN_FRAMES = 20
COLUMNS = 37
TEXT_X = STATUS.x + MARGIN // 2
WORDS_X = TEXT_X + 13
TEXT_Y = text_y(STATUS) + 1

# The icon, the words and their ink.
WORDING = {
    Finding.UNPLAYABLE: ("warning", "{problem}", YELLOW),
    Finding.THINKING: ("hourglass", "Thinking…", GREY),
    Finding.SOLVABLE: ("tick", "Solvable in {moves} or fewer", WHITE),
    Finding.PAR: ("star", "Solvable: par is {moves}", WHITE),
    Finding.IMPOSSIBLE: ("cross", "Impossible: no way to win", YELLOW),
    Finding.TOO_HARD: ("bulb", "Too hard to tell. Win it in Test!", WHITE),
}


class LiveVerdict:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._job: Job[None] | None = None
        self._begin("")

    @property
    def solution(self) -> str:
        return self.judgement.solution

    @property
    def is_working(self) -> bool:
        return self._job is not None

    def follow(self) -> bool:
        """Begin again if the board has changed, and say whether it has."""
        level, judged = self._draft.level, self.judgement.level
        if changed := (level.rows, level.refusal) != (judged.rows, judged.refusal):
            self._begin(self.solution or self._last_solution)
        return changed

    def think(self) -> None:
        if self._job and (self._job.advance() or self._job.frames > PATIENCE_FRAMES):
            self.judgement.give_up()
            self._job = None
        self._pass_on()

    def take_win(self, moves: str) -> None:
        """A win in test play."""
        level = self._draft.level
        is_first = not self.solution and not level.solutions
        self.judgement.accept(moves)
        self._pass_on()
        if is_first and not self._draft.solutions(level):
            self._draft.revise(level._replace(solutions=(moves,)))

    @property
    def clock(self) -> int | None:
        return proposed_clock(self.judgement.level, len(self.solution)) if self.solution else None

    @property
    def words(self) -> str:
        judgement, count = self.judgement, len(self.solution)
        problem = (judgement.problem or "").replace("player", "face").capitalize()
        moves = counted(count, "move")
        return WORDING[judgement.finding][1].format(problem=problem, moves=moves)

    def _begin(self, last_solution: str) -> None:
        # Most edits leave the last solution winning, which spares a hard level a new search.
        self._last_solution = last_solution
        level = self._draft.level
        self.judgement = Judgement(level, (*self._draft.solutions(level), last_solution))
        self._job = Job(self.judgement.work())

    def _pass_on(self) -> None:
        if self.solution:
            self._draft.note_solution(self.judgement.level.rows, self.solution)

    def draw(self, remark: str, animates: bool) -> None:
        pyxel.rect(*STATUS.top(1), BLUE)
        if remark:
            font.write(font.clip(remark, COLUMNS + 2), TEXT_X, TEXT_Y, CYAN)
            return
        icon, _, ink = WORDING[self.judgement.finding]
        if self._job and not self.judgement.problem:
            turned = animates and self._job.frames // TURN_FRAMES % 2
            icon = "hourglass_2" if turned else "hourglass"
        words = font.clip(self.words, COLUMNS)
        sprites.draw(icon, TEXT_X, TEXT_Y)
        font.write(words, WORDS_X, TEXT_Y, ink)
        if (clock := self.clock) and clock != self._draft.level.clock:
            advice = f"try clock {clock}"
            x = STATUS.right - MARGIN // 2 - len(advice) * font.TINY_WIDTH
            if x > WORDS_X + len(words) * font.WIDTH:
                font.tiny(advice, x, TEXT_Y + 2, CYAN)
