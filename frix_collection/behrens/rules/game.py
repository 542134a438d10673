"""The state of Behrens' Puzzle: Play, Set Up, and the challenge between two friends."""

from frix_collection.core.saved import Json, field, list_field, number_field
from frix_collection.desktop.rules.game import BoardGame
from frix_collection.desktop.rules.puzzle import Board, Place
from frix_collection.desktop.rules.round import Round
from frix_collection.desktop.rules.rounds import Rounds

from .lifts import BEHRENS, FULL, SET_UP

PLAYERS = 2
_COUNTS = range(10**6)
GAVE_UP = 0
"""The count of a player who gave up. No pattern in a challenge can be cleared in 0 moves."""


class BehrensGame(BoardGame):
    """Setting up is a round like any other, so undo leads back through it to the game before."""

    def __init__(self, saved: object = None, first: Board = FULL) -> None:
        """Whatever is missing or wrong in `saved` is as in a first game."""
        super().__init__(Rounds.from_json(saved, {SET_UP.name: SET_UP}, Round(BEHRENS, first)))
        # Version 1 of the save kept the pattern being set up beside the round.
        if draft := Round.from_json(field(saved, "draft", dict, None), SET_UP):
            self.rounds.earlier, self.rounds.now = [self.round], draft
        self.shows_par = field(saved, "shows_par", bool, False)
        self.player: int | None = None
        """Whose turn it is, from 1, in a challenge."""
        self.counts: list[int] = []
        """The moves that each finished turn of the challenge took."""
        player = number_field(saved, "player", range(1, PLAYERS + 1), 0)
        counts = [count for count in list_field(saved, "counts", int) if count in _COUNTS]
        if len(counts) == player - 1 and not self.is_setting_up and not self.round.is_free:
            self.player, self.counts, self.shows_par = player, counts, False

    @property
    def is_setting_up(self) -> bool:
        return self.round.puzzle is SET_UP

    @property
    def keeps_its_board(self) -> bool:
        return self.player is not None

    @property
    def pattern(self) -> Board:
        """The pattern being played or set up. It is also the number to tell a friend."""
        return self.round.board if self.is_setting_up else self.round.start

    @property
    def count(self) -> int:
        """In a challenge, the moves made before a restart still count."""
        return self.round.count_with_restarts if self.player else self.round.count

    @property
    def winner(self) -> int | None:
        """The player who had the fewest moves in the last challenge, or None for a draw."""
        fewest = min((count for count in self.counts if count != GAVE_UP), default=GAVE_UP)
        return self.counts.index(fewest) + 1 if self.counts.count(fewest) == 1 else None

    def set_up(self) -> None:
        if not self.is_setting_up and not self.player:
            self.rounds.deal(SET_UP, self.round.board)

    def play(self) -> None:
        """If no piece has changed, the game that was in play goes on."""
        if not self.is_setting_up:
            return
        if self.rounds.earlier and self.pattern == self.round.start:
            self.rounds.cancel_deal()
        else:
            self.deal(self.pattern)

    def deal(self, pattern: Board) -> None:
        self.rounds.deal(BEHRENS, pattern)
        self.player, self.shows_par = None, False

    def restart(self) -> bool:
        """After a win that had a hint this begins a new game, which can set a record."""
        if self.round.is_won and self.round.hinted and not self.player:
            self.deal(self.pattern)
            return True
        return self.round.history.restart()

    def hint(self) -> Place | None:
        return None if self.is_setting_up or self.player else super().hint()

    def challenge(self, pattern: Board) -> None:
        self.deal(pattern)
        self.player, self.counts = 1, []

    def end_turn(self) -> None:
        """Note this player's count and set the pattern up afresh, with no moves to redo."""
        played = self.round
        self.counts.append(self.count if played.is_won else GAVE_UP)
        self.rounds.now = Round(BEHRENS, played.start, played.hinted)
        self.player = len(self.counts) + 1 if len(self.counts) < PLAYERS else None

    def to_json(self) -> dict[str, Json]:
        return super().to_json() | {
            "shows_par": self.shows_par,
            "player": self.player,
            "counts": list(self.counts),
        }
