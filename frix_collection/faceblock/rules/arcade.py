"""An arcade run: lives, score and level codes, and how it waits to be continued."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, Protocol

from frix_collection.core.saved import Saved, Slot

from .attempt import Attempt, KeptAttempt
from .level import Level

STARTING_LIVES = 3
POINTS_FOR_A_LEVEL = 100
POINTS_FOR_A_SECOND = 10
POINTS_FOR_PAR = 100
POINTS_FOR_A_LIFE = 5_000

UNNUMBERED = 1
"""The number of a run that was saved without one."""

Count = Annotated[int, range(10**7)]


class KeptRun(NamedTuple):
    number: Annotated[int, range(2**63)] = UNNUMBERED
    level: Count = 0
    """From 1. A run with none cannot be continued."""
    lives: Count = STARTING_LIVES
    score: Count = 0
    board: str = ""
    """The key of the level that `attempt` was made on."""
    attempt: KeptAttempt = KeptAttempt()
    from_start: bool = True
    turn: int = 0
    """Higher for a run that was played more lately."""
    seed: str = ""
    """Empty unless its levels are generated."""


class Tally(NamedTuple):
    """What a won level earned."""

    seconds: int
    in_par: bool
    hinted: bool

    @property
    def parts(self) -> tuple[int, int, int]:
        """The points for the level, for the time and for par."""
        if self.hinted:
            return 0, 0, 0
        for_par = POINTS_FOR_PAR if self.in_par else 0
        return POINTS_FOR_A_LEVEL, POINTS_FOR_A_SECOND * self.seconds, for_par

    @property
    def points(self) -> int:
        return sum(self.parts)


def bonus_lives(score_before: int, score_after: int) -> int:
    return score_after // POINTS_FOR_A_LIFE - score_before // POINTS_FOR_A_LIFE


def index_of_code(code: str, levels: Sequence[Level]) -> int | None:
    wanted = code.strip().upper()
    return next((n for n, level in enumerate(levels) if level.code.upper() == wanted), None)


class LevelSource(Protocol):
    """Where a run gets its levels. There may be no end to them."""

    @property
    def length(self) -> int | None: ...

    def level_at(self, index: int) -> Level: ...


class Run:
    def __init__(self, source: LevelSource, index: int = 0, number: int = UNNUMBERED) -> None:
        self.source = source
        self.number = number
        """Tells it from other runs, so that it enters a table once, even from two copies."""
        self.index = index
        """The number, from 0, of the level to win next: one past the last when all are won."""
        self.from_start = index == 0
        self.lives = STARTING_LIVES
        self.score = 0
        self._attempt: Attempt | None = None
        self._kept = KeptRun()
        """Holds the attempt of a resumed run, until that is asked for."""

    @property
    def attempt(self) -> Attempt:
        """It begins when it is first asked for, since a generated level takes time to make."""
        if self._attempt is None:
            # If a later release redraws the level, the run goes on with a fresh attempt.
            kept = self._kept.attempt if self._kept.board == self.level.key else KeptAttempt()
            self._attempt, self._kept = Attempt.resume(kept, self.level, timed=True), KeptRun()
        return self._attempt

    @property
    def level(self) -> Level:
        """The level to win next, or the last if all are won."""
        return self.source.level_at(self.index - 1 if self.is_complete else self.index)

    @property
    def is_between_levels(self) -> bool:
        """Whether the level to win next has yet to be begun."""
        return not (self._attempt or self._kept.board or self.is_over)

    @property
    def is_complete(self) -> bool:
        return self.index == self.source.length

    @property
    def is_over(self) -> bool:
        return self.lives == 0 or self.is_complete

    def win(self, par: int | None = None) -> Tally:
        """Bank what the won attempt earned, and move on. `par` is for a level that has none."""
        attempt = self.attempt
        tally = Tally(
            seconds=attempt.seconds_shown,
            in_par=attempt.history.count <= (self.level.par or par or 0),
            hinted=attempt.hinted,
        )
        self.lives += len(attempt.now.lives_taken)
        self.lives += bonus_lives(self.score, self.score + tally.points)
        self.score += tally.points
        self.index += 1
        self._attempt = None
        return tally

    def lose_life(self) -> None:
        self.lives -= 1
        # The hint is still in the player's head, so the level still scores nothing.
        self._attempt = Attempt(self.level, timed=True, hinted=self.attempt.hinted)

    def retire(self) -> None:
        self.lives = 0

    def kept(self) -> KeptRun:
        board, attempt = self._kept.board, self._kept.attempt
        if self._attempt:
            board, attempt = self.level.key, self._attempt.kept()
        standing = self.number, self.index + 1, self.lives, self.score
        return KeptRun(*standing, board, attempt, self.from_start)

    @classmethod
    def resume(cls, kept: KeptRun, source: LevelSource) -> "Run | None":
        if not kept.level or (source.length and kept.level > source.length + 1):
            return None
        run = cls(source, kept.level - 1, kept.number)
        run.lives, run.score, run.from_start = kept.lives, kept.score, kept.from_start
        run._kept = kept
        return run


RUN = Slot("run", KeptRun)
"""By the name of its table and a random token, such as `RUN.of("master:7")`.

With a token each, two copies of the game never overwrite each other's run.
"""


def saved_runs(saved: Saved, table_name: str = "") -> list[KeptRun]:
    """The latest comes first. A run that two copies have played is given at its furthest."""
    runs = [(key.rpartition(":")[0], run) for key, run in RUN.family(saved).items() if run.level]
    runs.sort(key=lambda each: (each[1].level, each[1].score, each[1].turn))
    furthest = {(table, run.number): run for table, run in runs if table_name in ("", table)}
    return sorted(furthest.values(), key=lambda run: -run.turn)


def forget_run(saved: Saved, table_name: str, number: int) -> None:
    slots = RUN.of(table_name)
    for token, kept in slots.family(saved).items():
        if kept.number == number:
            slots.of(token).forget(saved, at_once=True)
