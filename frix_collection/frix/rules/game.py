"""Frix from one deal to the next."""

from frix_collection.core.saved import Json, field, number_field
from frix_collection.desktop.rules.puzzle import BOARDS, Board, Place, Puzzle
from frix_collection.desktop.rules.round import Round

from .flips import FIRST_GAME, RULES, THREE


class FrixGame:
    def __init__(self, saved: object = None) -> None:
        """Whatever is missing or wrong in `saved` is as in the first game."""
        rule = RULES.get(field(saved, "rule", str, ""), THREE)
        resumed = Round.from_json(field(saved, "round", dict, None), rule)
        self.round = resumed or Round(THREE, FIRST_GAME)
        self._won_last = number_field(saved, "won_last", BOARDS, FIRST_GAME)

    @property
    def dealt(self) -> Board:
        """The board in play or, in free play, the one that was won."""
        return self._won_last if self.round.is_free else self.round.start

    def deal(self, rule: Puzzle, board: Board) -> None:
        self.round = self.round.followed_by(rule, board)

    def play_freely(self) -> None:
        self._won_last = self.dealt
        self.round = Round(self.round.puzzle, self.round.puzzle.goal)

    def hint(self) -> Place | None:
        return self.round.hint()

    def to_json(self) -> dict[str, Json]:
        round = self.round
        return {"rule": round.puzzle.name, "round": round.to_json(), "won_last": self._won_last}
