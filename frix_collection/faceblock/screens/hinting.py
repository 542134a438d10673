"""A hint, from being asked for until it has been followed."""

from frix_collection.core.grid import BY_LETTER, step
from frix_collection.core.words import counted
from frix_collection.faceblock.rules.attempt import Attempt
from frix_collection.faceblock.rules.moves import as_seen
from frix_collection.faceblock.solver.hints import Advice, Adviser, Lost, NextPush, TooHard
from frix_collection.faceblock.view.board_animator import BoardAnimator
from frix_collection.ui.job import Job
from frix_collection.ui.scene import Context
from frix_collection.ui.skin import centre_sprite, outline

PATIENCE_FRAMES = 280
NUDGE_TICKS = 15


class Hint:
    def __init__(self, context: Context, attempt: Attempt) -> None:
        self._context, self._attempt = context, attempt
        self._adviser = Adviser(attempt.history.start, attempt.level.solutions)
        self._job: Job[Advice] | None = None
        self._ticks = 0
        self.advice: Advice | None = None

    @property
    def is_thinking(self) -> bool:
        return self._job is not None and self._job.is_slow

    @property
    def rewind(self) -> int:
        """How many moves the hint offers to take back."""
        return (self.advice.rewind or 0) if isinstance(self.advice, Lost) else 0

    @property
    def message(self) -> str:
        match self.advice:
            case NextPush(moves):
                seen = as_seen(self._attempt.now, BY_LETTER[moves[-1].lower()])
                return f"Push the marked box {seen.name.lower()}"
            case Lost(rewind=None):
                return "This level cannot be won"
            case Lost(rewind=int(moves)):
                return f"No way to win. Rewind {counted(moves, 'move')}?"
            case TooHard():
                return "Too hard for a hint from here"
        return "Thinking…" if self.is_thinking else ""

    def ask(self) -> None:
        self.advice = None
        self._job = self._job or Job(self._adviser.advise(self._attempt.history.trail))

    def cancel(self) -> None:
        self._job = self.advice = None

    def follow(self, moves: str) -> None:
        """What is left of a hint stays on the board for as long as the player follows it."""
        advice = self.advice
        self.cancel()
        if isinstance(advice, NextPush) and advice.moves[:-1].startswith(moves):
            self.advice = NextPush(advice.moves[len(moves) :])

    def update(self) -> None:
        self._ticks += 1
        if self._job is None:
            return
        if self._job.advance():
            self._give(self._job.result)
        elif self._job.frames > PATIENCE_FRAMES:
            self._give(TooHard())

    def _give(self, advice: Advice) -> None:
        self._job, self.advice = None, advice
        self._attempt.hinted |= not isinstance(advice, TooHard)
        self._context.speaker.play("hint" if isinstance(advice, NextPush) else "stuck")

    def draw(self, animator: BoardAnimator) -> None:
        if not isinstance(self.advice, NextPush):
            return
        view, cell = animator.view, self._attempt.now.face
        *walk, push = (BY_LETTER[letter] for letter in self.advice.moves.lower())
        for direction in walk:
            cell = step(cell, direction)
            centre_sprite("hint_dot", view.square(cell))
        # Beyond the box, where it cannot be taken for a one-way arrow.
        reach = view.size * 3 // 4 + (self._context.animates and self._ticks // NUDGE_TICKS % 2)
        seen = view.as_seen(push)
        box = view.square(step(cell, push))
        outline(box)
        centre_sprite(f"hint_{seen.name.lower()}", box.moved(seen.dx * reach, seen.dy * reach))
