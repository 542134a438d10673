"""An arcade run: lives, score and level codes."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from frix_collection.core.saved import Json, field, number_field

from .attempt import Attempt
from .level import Level

STARTING_LIVES = 3
POINTS_FOR_A_LEVEL = 100
POINTS_FOR_A_SECOND = 10
POINTS_FOR_PAR = 100
POINTS_FOR_A_LIFE = 5_000

UNNUMBERED = 1
"""The number of a run that was saved without one."""

_SANE = range(10**7)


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
        return POINTS_FOR_A_LEVEL, POINTS_FOR_A_SECOND * self.seconds, POINTS_FOR_PAR * self.in_par

    @property
    def points(self) -> int:
        return sum(self.parts)


def bonus_lives(score_before: int, score_after: int) -> int:
    return score_after // POINTS_FOR_A_LIFE - score_before // POINTS_FOR_A_LIFE


def index_of_code(code: str, levels: Sequence[Level]) -> int | None:
    wanted = code.strip().upper()
    return next((n for n, level in enumerate(levels) if level.code.upper() == wanted), None)


def run_number(saved: object) -> int:
    return number_field(saved, "number", range(2**63), UNNUMBERED)


class LevelSource(Protocol):
    """Where a run gets its levels. There may be no end to them."""

    def level_at(self, index: int) -> Level | None:
        """None past the last."""


class Run:
    def __init__(self, source: LevelSource, index: int = 0, number: int = UNNUMBERED) -> None:
        self.source = source
        self.number = number
        """Tells it from other runs, so that it enters a table once, even from two copies."""
        self.index = index
        """The number, from 0, of the level to win next: one past the last when all are won."""
        self.lives = STARTING_LIVES
        self.score = 0
        self.attempt = Attempt(self.level, timed=True)

    @property
    def level(self) -> Level:
        """The one to win next, or the last if all are won."""
        level = self.source.level_at(self.index) or self.source.level_at(self.index - 1)
        if level is None:
            raise IndexError(f"the run has no level {self.index + 1}")
        return level

    @property
    def is_complete(self) -> bool:
        return self.source.level_at(self.index) is None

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
        self.attempt = Attempt(self.level, timed=True)
        return tally

    def lose_life(self) -> None:
        self.lives -= 1
        # The hint is still in the player's head, so the level still scores nothing.
        self.attempt = Attempt(self.level, timed=True, hinted=self.attempt.hinted)

    def retire(self) -> None:
        self.lives = 0

    def to_json(self) -> dict[str, Json]:
        return {
            "number": self.number,
            "level": self.index + 1,
            "board": self.level.key,
            "lives": self.lives,
            "score": self.score,
            "attempt": self.attempt.to_json(),
        }

    @classmethod
    def from_json(cls, saved: object, source: LevelSource) -> "Run | None":
        number = number_field(saved, "level", _SANE[1:], None)
        if number is None or source.level_at(max(0, number - 2)) is None:
            return None
        run = cls(source, number - 1, run_number(saved))
        run.lives = number_field(saved, "lives", _SANE, STARTING_LIVES)
        run.score = number_field(saved, "score", _SANE, 0)
        # If a later release redraws the level, the run goes on with a fresh attempt.
        if field(saved, "board", str, "") == run.level.key:
            run.attempt = Attempt.from_json(field(saved, "attempt", dict, None), run.level, True)
        return run
