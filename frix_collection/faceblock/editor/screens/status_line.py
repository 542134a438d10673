"""The status line, the three lines of a second opinion, and the solver that works behind them."""

from bisect import bisect

import pyxel

from frix_collection.core.ticks import TICKS_PER_SECOND
from frix_collection.core.words import counted
from frix_collection.core.work import finish
from frix_collection.faceblock.editor.rules.analysis import Analysis
from frix_collection.faceblock.editor.rules.draft import Draft
from frix_collection.faceblock.editor.rules.opinion import Blame, Review
from frix_collection.faceblock.solver import Verdict
from frix_collection.ui import font, sprites
from frix_collection.ui.job import Job
from frix_collection.ui.layout import LINE, MARGIN
from frix_collection.ui.palette import BLUE, CYAN, GREY, NAVY, WHITE, YELLOW
from frix_collection.ui.scene import Context
from frix_collection.ui.skin import text_y

from .areas import FINDINGS, STATUS

PATIENCE_FRAMES = 60 * TICKS_PER_SECOND
TURN_FRAMES = 20
REMARK_TICKS = 150
COLUMNS = 37
TEXT_X = STATUS.x + MARGIN // 2
WORDS_X = TEXT_X + 13
TEXT_Y = text_y(STATUS) + 1


def wording(analysis: Analysis) -> tuple[str, str, int]:
    """The icon, the words and their ink."""
    moves = counted(len(analysis.solution), "move")
    if analysis.problem:
        return "warning", analysis.problem.replace("player", "face").capitalize(), YELLOW
    if analysis.is_par:
        return "star", f"Solvable: par is {moves}", WHITE
    return {
        None: ("hourglass", "Thinking…", GREY),
        Verdict.SOLVED: ("tick", f"Solvable in {moves} or fewer", WHITE),
        Verdict.IMPOSSIBLE: ("cross", f"Impossible: {_blame_in_words(analysis.blame)}", YELLOW),
        Verdict.GAVE_UP: ("bulb", "Too hard to tell. Win it in Test!", WHITE),
    }[analysis.verdict]


def _blame_in_words(blame: Blame) -> str:
    boxes, pads = map(len, blame)
    if boxes:
        return "this box reaches no pad" if boxes == 1 else "one of these is lost"
    if pads:
        return "no box reaches this pad" if pads == 1 else "too few boxes get here"
    return "no way to win"


class StatusLine:
    def __init__(self, context: Context, draft: Draft) -> None:
        self._context, self._draft = context, draft
        self._remark, self._remark_ticks = "", 0
        self._job: Job[None] | None = None
        self._review_job: Job[None] | None = None
        self.wants_review = False
        self.wins: dict[str, str] = {}
        """The author's best in test play, by the board's key."""
        self.impossible: set[str] = set()
        """The keys of the boards that have been proved so."""
        self._begin("")

    @property
    def solution(self) -> str:
        return self.analysis.solution

    @property
    def is_working(self) -> bool:
        return bool(self._job or (self.wants_review and self._review_job))

    def say(self, remark: str) -> None:
        """Show a remark for a moment, or until the next change."""
        self._remark, self._remark_ticks = remark, REMARK_TICKS

    def refuse(self, reason: str) -> None:
        self._context.speaker.play("refuse")
        self.say(reason)

    def follow(self) -> None:
        """Begin again if the board has changed."""
        level, analysed = self._draft.level, self.analysis.level
        if (level.rows, level.refusal) != (analysed.rows, analysed.refusal):
            self._begin(self.solution or self._last_solution)
            self._remark_ticks = 0

    def update(self, may_think: bool) -> None:
        self._remark_ticks -= 1
        if not may_think:
            return
        if self.wants_review and self._review_job and self._review_job.advance():
            self._review_job = None
        if self._job and (self._job.advance() or self._job.frames > PATIENCE_FRAMES):
            self.analysis.give_up()
            self._job = None
        self._pass_on()

    def take_win(self, moves: str) -> None:
        """Keep a win in test play as a solution."""
        level = self._draft.level
        is_first = not self.solution and not level.solutions
        self.wins[level.key] = min(self.wins.get(level.key, moves), moves, key=len)
        finish(self.analysis.accept(moves))
        self._pass_on()
        if is_first and not self._draft.solutions(level):
            self._draft.revise(level._replace(solutions=(moves,)))

    @property
    def words(self) -> str:
        return wording(self.analysis)[1]

    def _begin(self, last_solution: str) -> None:
        # Most edits leave the last solution winning, which spares a hard level a new search.
        self._last_solution = last_solution
        level = self._draft.level
        self.analysis = Analysis(level, (*self._draft.solutions(level), last_solution))
        self._job = Job(self.analysis.work())
        self.review: Review | None = None
        self._review_job, self._reviewed = None, ("", False)

    def _pass_on(self) -> None:
        analysis, best = self.analysis, (self.solution, self.analysis.is_par)
        if self.solution:
            self._draft.note_solution(analysis.level.rows, self.solution)
        elif analysis.verdict is Verdict.IMPOSSIBLE:
            self.impossible.add(analysis.level.key)
        if self.wants_review and best != self._reviewed:
            self._reviewed, self.review = best, Review(analysis.level.start(), *best)
            self._review_job = Job(self.review.work())

    def draw(self, remark: str = "") -> None:
        pyxel.rect(*STATUS.top(1), BLUE)
        said = self._remark if self._remark_ticks > 0 else ""
        if remark := said or remark:
            font.write(font.clip(remark, COLUMNS + 2), TEXT_X, TEXT_Y, CYAN)
            return
        icon, words, ink = wording(self.analysis)
        if self.is_working and not self.analysis.problem:
            turned = self._context.animates and pyxel.frame_count // TURN_FRAMES % 2
            icon = "hourglass_2" if turned else "hourglass"
        words = font.clip(words, COLUMNS)
        sprites.draw(icon, TEXT_X, TEXT_Y)
        font.write(words, WORDS_X, TEXT_Y, ink)
        if (clock := self.analysis.clock) and clock != self._draft.level.clock:
            advice = f"try clock {clock}"
            x = STATUS.right - MARGIN // 2 - len(advice) * font.TINY_WIDTH
            if x > WORDS_X + len(words) * font.WIDTH:
                font.tiny(advice, x, TEXT_Y + 2, CYAN)


DIFFICULTY_SECONDS = (35, 70, 140, 280)
"""Where the generator's five difficulties meet."""
LONGEST_MINUTES = 30
OBVIOUS = {
    Verdict.SOLVED: "The obvious way wins",
    Verdict.IMPOSSIBLE: "The obvious way fails",
    Verdict.GAVE_UP: "Obvious way: too large to tell",
}


def draw_findings(analysis: Analysis, review: Review | None) -> None:
    pyxel.rect(*FINDINGS, NAVY)
    pyxel.rect(*FINDINGS.top(1), BLUE)
    lines = findings(analysis, review) if review else [("bulb", "It needs a solution.")]
    for number, (icon, words) in enumerate(lines):
        x, y = FINDINGS.x + 5, FINDINGS.y + 4 + number * LINE
        sprites.draw(icon, x, y)
        font.write(words, x + 13, y, WHITE if review else GREY)


def findings(analysis: Analysis, review: Review) -> list[tuple[str, str]]:
    tiles, floor = len(review.spare_tiles), len(review.spare_floor)
    spare = ", ".join(counted(n, noun) for n, noun in ((floor, "floor cell"), (tiles, "tile")) if n)
    words = (spare or "nothing") if review.has_tried_every_tile else f"{spare or 'nothing so far'}…"
    return [
        ("spare_tile" if tiles else "spare_floor", f"Spare: {words}"),
        ("hint_right", OBVIOUS[review.obvious] if review.obvious else "Trying the obvious way…"),
        ("clock", _estimate(analysis.estimate)),
    ]


def _estimate(seconds: float) -> str:
    if seconds > 60 * LONGEST_MINUTES:
        time = f"over {LONGEST_MINUTES} min"
    elif seconds > 90:
        time = f"about {round(seconds / 60)} min"
    else:
        time = f"about {max(5, 5 * round(seconds / 5))} s"
    return f"Estimate: {1 + bisect(DIFFICULTY_SECONDS, seconds)} of 5, {time}"
