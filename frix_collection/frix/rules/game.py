"""Frix from one deal to the next."""

from frix_collection.core.saved import Json, number_field
from frix_collection.desktop.rules.game import BoardGame
from frix_collection.desktop.rules.puzzle import BOARDS, Board, Puzzle
from frix_collection.desktop.rules.round import Round
from frix_collection.desktop.rules.rounds import Rounds

from .flips import FIRST_GAME, RULES, THREE


class FrixGame(BoardGame):
    def __init__(self, saved: object = None, first: Round | None = None) -> None:
        """Whatever is missing or wrong in `saved` is as in the first game."""
        super().__init__(Rounds.from_json(saved, RULES, first or Round(THREE, FIRST_GAME)))
        self._won_last = number_field(saved, "won_last", BOARDS, FIRST_GAME)

    @property
    def dealt(self) -> Board:
        """The board in play or, in free play, the one that was won."""
        return self._won_last if self.round.is_free else self.round.start

    def deal(self, rule: Puzzle, board: Board) -> None:
        self.rounds.deal(rule, board)

    def play_freely(self) -> None:
        """Nothing can be won from here until the next deal, so undo leads to no earlier round."""
        self._won_last = self.dealt
        self.rounds = Rounds(Round(self.round.puzzle, self.round.puzzle.goal))

    def to_json(self) -> dict[str, Json]:
        return super().to_json() | {"won_last": self._won_last}
