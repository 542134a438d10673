"""Hints, in steps: the level's comment, then the solver's advice until it has been followed."""

from frix_collection.core.grid import BY_LETTER, Cell, step
from frix_collection.core.ticks import TICKS_PER_SECOND
from frix_collection.core.words import counted
from frix_collection.faceblock.generator.nudges import comment_at
from frix_collection.faceblock.rules.attempt import Attempt
from frix_collection.faceblock.solver.hints import Advice, Adviser, Lost, NextPush, TooHard
from frix_collection.faceblock.view.board_animator import BoardAnimator
from frix_collection.ui.job import WAITING_SECONDS, Job
from frix_collection.ui.scene import Context
from frix_collection.ui.skin import centre_sprite, outline

LONG_SEARCH_FRAMES = 3 * TICKS_PER_SECOND
NUDGE_TICKS = 15
# Most comments are one sentence, and an author's essay would not fit on the screen.
LONGEST_COMMENT = 400


class Hint:
    def __init__(self, context: Context, attempt: Attempt, animator: BoardAnimator) -> None:
        self._context, self._attempt, self._animator = context, attempt, animator
        self._adviser = Adviser(attempt.history.start, attempt.level.solutions)
        self._job: Job[Advice] | None = None
        self._polishing: Job[None] | None = None
        self._asked_at = attempt.now
        self.advice: Advice | None = None
        self.comment = ""
        """The level's own, while it is on show."""
        self._is_free = False

    @property
    def is_busy(self) -> bool:
        return bool(self._job or self._polishing)

    @property
    def is_thinking(self) -> bool:
        """Whether it has been working for long enough to tell the player."""
        return self._job is not None and self._job.is_slow

    @property
    def rewind(self) -> int:
        """How many moves the hint offers to take back."""
        return (self.advice.rewind or 0) if isinstance(self.advice, Lost) else 0

    @property
    def marked_box(self) -> Cell | None:
        return self._cells(self.advice)[-1] if isinstance(self.advice, NextPush) else None

    @property
    def message(self) -> str:
        match self.advice:
            case NextPush(moves):
                seen = BY_LETTER[moves[-1].lower()].as_seen(self._attempt.now.flipped)
                return f"Push the marked box {seen.name.lower()}"
            case Lost(rewind=None):
                return "This level cannot be won"
            case Lost(rewind=int(moves)):
                return f"No way to win. Rewind {counted(moves, 'move')}?"
            case TooHard():
                return "Too hard for a hint from here"
        if self._job and self._job.frames > LONG_SEARCH_FRAMES:
            return f"Thinking, {self._job.frames // TICKS_PER_SECOND} s. Wait, or play on."
        return "Thinking…" if self.is_thinking else self.comment

    def press(self, has_a_cost: bool) -> bool:
        """Take the next step. False if the player must first agree to what that costs."""
        attempt, is_stuck = self._attempt, bool(self._animator.stuck)
        asks_at_once = is_stuck or attempt.hinted or self._job
        if self.is_thinking:
            self.cancel()
        elif attempt.level.comment.strip() and not (self.comment or asks_at_once):
            comment = comment_at(attempt.level, attempt.history.start, attempt.now)
            self.comment = comment[:LONGEST_COMMENT]
            self._context.speaker.play("hint")
        elif asks_at_once or not has_a_cost:
            self.ask(is_free=is_stuck)
        else:
            return False
        return True

    def ask(self, is_free: bool = False) -> None:
        """The way back from a box that is seen to be stuck is free, and leaves no mark."""
        self.advice, self.comment, self._is_free = None, "", is_free
        if self._job is None:
            self._asked_at = self._attempt.now
            self._job = Job(self._adviser.advise(self._attempt.history.trail))

    def cancel(self) -> None:
        self._job = self.advice = None
        self.comment = ""

    def follow(self, moves: str) -> None:
        """A hint stays for as long as the player follows it, and a search until the next push."""
        advice, job = self.advice, self._job
        self.cancel()
        if isinstance(advice, NextPush) and advice.moves[:-1].startswith(moves):
            self.advice = NextPush(advice.moves[len(moves) :])
        elif moves.islower():
            self._job = job

    def update(self, is_waiting: bool) -> bool:
        """Take one tick. True in the tick in which advice arrives."""
        if self._job is None and self._polishing and self._polishing.advance():
            self._polishing = None
        if self._job is None or not self._job.advance(WAITING_SECONDS if is_waiting else None):
            return False
        advice, self._job = self._job.result, None
        if self._asked_at is not self._attempt.now and not isinstance(advice, TooHard):
            # The face has walked on. The adviser remembers what it found, so this is quick.
            self.ask(self._is_free)
            return False
        self.advice = advice
        self._polishing = self._polishing or Job(self._adviser.polish())
        if not isinstance(advice, TooHard) and not self._is_free:
            self._attempt.mark_hinted()
        self._context.speaker.play("hint" if isinstance(advice, NextPush) else "stuck")
        if box := self.marked_box:
            self._animator.viewpoint.look_at(box)
        return True

    def _cells(self, advice: NextPush) -> list[Cell]:
        """The cells of the walk, and last the cell of the box."""
        cells = [self._attempt.now.face]
        for letter in advice.moves.lower():
            cells.append(step(cells[-1], BY_LETTER[letter]))
        return cells[1:]

    def draw(self) -> None:
        if not isinstance(self.advice, NextPush):
            return
        camera, scale = self._animator.camera, self._animator.camera.pixel
        *walk, box = map(camera.square, self._cells(self.advice))
        for square in walk:
            centre_sprite("hint_dot", square, scale)
        # Beyond the box, where it cannot be taken for a one-way arrow.
        reach = box.w * 3 // 4
        if self._context.animates and self._animator.ticks // NUDGE_TICKS % 2:
            reach += scale
        seen = BY_LETTER[self.advice.moves[-1].lower()].as_seen(camera.flipped)
        outline(box)
        arrow = box.moved(seen.dx * reach, seen.dy * reach)
        centre_sprite(f"hint_{seen.name.lower()}", arrow, scale)
