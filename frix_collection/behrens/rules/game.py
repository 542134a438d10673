"""The state of Behrens' Puzzle: Play, Set Up, and the challenge between two friends."""

from frix_collection.core.saved import Json, field, list_field, number_field
from frix_collection.desktop.rules.puzzle import Board, Place
from frix_collection.desktop.rules.round import Round

from .lifts import BEHRENS, FULL, SET_UP

PLAYERS = 2
_COUNTS = range(10**6)
GAVE_UP = 0
"""The count of a player who gave up. No pattern in a challenge can be cleared in 0 moves."""


class BehrensGame:
    def __init__(self, saved: object = None) -> None:
        """Whatever is missing or wrong in `saved` is as in a first game."""
        resumed = Round.from_json(field(saved, "round", dict, None), BEHRENS)
        self._played = resumed or Round(BEHRENS, FULL)
        self._draft = Round.from_json(field(saved, "draft", dict, None), SET_UP)
        self.shows_par = field(saved, "shows_par", bool, False)
        self.player: int | None = None
        """Whose turn it is, from 1, in a challenge."""
        self.counts: list[int] = []
        """The moves that each finished turn of the challenge took."""
        player = number_field(saved, "player", range(1, PLAYERS + 1), 0)
        counts = [count for count in list_field(saved, "counts", int) if count in _COUNTS]
        if len(counts) == player - 1 and not self._draft and not self._played.is_free:
            self.player, self.counts, self.shows_par = player, counts, False

    @property
    def round(self) -> Round:
        return self._draft or self._played

    @property
    def is_setting_up(self) -> bool:
        return self._draft is not None

    @property
    def pattern(self) -> Board:
        """The pattern being played or set up. It is also the number to tell a friend."""
        return self._draft.board if self._draft else self._played.start

    def set_up(self) -> None:
        if not self._draft and not self.player:
            self._draft = Round(SET_UP, self._played.board)

    def play(self) -> None:
        if self._draft:
            self.deal(self._draft.board)

    def deal(self, pattern: Board) -> None:
        self._played = self._played.followed_by(BEHRENS, pattern)
        self._draft, self.player, self.shows_par = None, None, False

    def restart(self) -> bool:
        """After a win that had a hint this begins a new game, which can set a record."""
        if self.round.is_won and self.round.hinted and not self.player:
            self.deal(self.pattern)
            return True
        return self.round.history.restart()

    def hint(self) -> Place | None:
        return None if self._draft or self.player else self._played.hint()

    def challenge(self, pattern: Board) -> None:
        self.deal(pattern)
        self.player, self.counts = 1, []

    def end_turn(self) -> None:
        """Note this player's count and set the pattern up afresh, with no moves to redo."""
        played = self._played
        self.counts.append(played.count if played.is_won else GAVE_UP)
        self._played = Round(BEHRENS, played.start, played.hinted)
        self.player = len(self.counts) + 1 if len(self.counts) < PLAYERS else None

    def to_json(self) -> dict[str, Json]:
        return {
            "round": self._played.to_json(),
            "draft": self._draft.to_json() if self._draft else None,
            "shows_par": self.shows_par,
            "player": self.player,
            "counts": list(self.counts),
        }
