"""What both 3×3 games do from one deal to the next."""

from frix_collection.core.saved import Json

from .puzzle import Place
from .round import Round
from .rounds import Rounds


class BoardGame:
    def __init__(self, rounds: Rounds) -> None:
        self.rounds = rounds

    @property
    def round(self) -> Round:
        return self.rounds.now

    @property
    def keeps_its_board(self) -> bool:
        """Whether undo and redo must stay within the round."""
        return False

    def undo(self, is_held: bool = False) -> bool:
        """A held button stops at the start of the round. A fresh press takes back the deal."""
        if self.round.history.undo():
            return True
        return not (is_held or self.keeps_its_board) and self.rounds.undo_deal()

    def redo(self, is_held: bool = False) -> bool:
        if not (is_held or self.keeps_its_board) and self.rounds.redo_deal():
            return True
        return self.round.history.redo()

    def hint(self) -> Place | None:
        return self.round.hint()

    def to_json(self) -> dict[str, Json]:
        return self.rounds.to_json()
