"""The state of Behrens' Puzzle: Play, Set Up, the challenge, and a chapter's closing questions."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from frix_collection.core.saved import Flat
from frix_collection.desktop.rules.chapter import Question
from frix_collection.desktop.rules.game import BoardGame, Round, SavedGame, SavedRound
from frix_collection.desktop.rules.puzzle import BOARDS, Board, Place, Puzzle, bit

from .lifts import BEHRENS, FULL, NO_GOAL, SET_UP

PLAYERS = 2
GAVE_UP = 0
"""The count of a player who gave up. No pattern in a challenge can be cleared in 0 moves."""


class SavedBehrens(NamedTuple):
    rounds: Flat[SavedGame] = SavedGame()
    shows_par: bool = False
    player: Annotated[int, range(1, PLAYERS + 1)] | None = None
    counts: tuple[Annotated[int, range(10**6)], ...] = ()
    draft: SavedRound | None = None
    """Version 1 of the save kept the pattern being set up here."""


NO_SAVE = SavedBehrens()


class BehrensGame(BoardGame):
    """Setting up is a round like any other, so undo leads back through it to the game before."""

    def __init__(self, saved: SavedBehrens = NO_SAVE, only: Board | None = None) -> None:
        rules = {} if only else {rule.name: rule for rule in (BEHRENS, SET_UP)}
        super().__init__(saved.rounds, Round(BEHRENS, only or FULL), rules)
        if saved.draft and (drafted := saved.draft.start) is not None and drafted in BOARDS:
            self.earlier, self.round = [self.round], Round.resumed(SET_UP, drafted, saved.draft)
        self.shows_par = saved.shows_par
        self.player: int | None = None
        """Whose turn it is, from 1, in a challenge."""
        self.counts: list[int] = []
        """The moves that each finished turn of the challenge took."""
        is_playable = not self.is_setting_up and not self.round.is_free
        if len(saved.counts) + 1 == saved.player and is_playable:
            self.player, self.counts, self.shows_par = saved.player, [*saved.counts], False

    @property
    def is_setting_up(self) -> bool:
        return self.round.puzzle is SET_UP

    @property
    def keeps_its_board(self) -> bool:
        return self.player is not None or super().keeps_its_board

    @property
    def is_hintable(self) -> bool:
        return not self.is_setting_up and not self.player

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
            super().deal(SET_UP, self.round.board)

    def play(self) -> None:
        """If no piece has changed, the game that was in play goes on."""
        if not self.is_setting_up:
            return
        if self.earlier and self.pattern == self.round.start:
            self.cancel_deal()
        else:
            self.deal(BEHRENS, self.pattern)

    def deal(self, puzzle: Puzzle, start: Board) -> None:
        super().deal(puzzle, start)
        self.player, self.shows_par = None, False

    def challenge(self, pattern: Board) -> None:
        self.deal(BEHRENS, pattern)
        self.player, self.counts = 1, []

    def end_turn(self) -> None:
        """Note this player's count and set the pattern up afresh, with no moves to redo."""
        played = self.round
        self.counts.append(self.count if played.is_won else GAVE_UP)
        self.round = Round(BEHRENS, played.start, played.hinted)
        self.player = len(self.counts) + 1 if len(self.counts) < PLAYERS else None

    def to_saved(self) -> SavedBehrens:
        return SavedBehrens(self.saved_rounds(), self.shows_par, self.player, tuple(self.counts))


class Prediction(BoardGame):
    """The first of the questions. A place is marked by reversing it, as in Set Up."""

    def __init__(self, questions: Sequence[Question]) -> None:
        self.questions = questions
        self.is_right: bool | None = None
        self.mistakes = 0
        """The places that were marked wrongly, or missed."""
        puzzle, board, pick = questions[0]

        def reach(_: Board, place: Place) -> int:
            return bit(place) if place != pick and self.is_right is None else 0

        super().__init__(SavedGame(), Round(Puzzle("marks", NO_GOAL, reach, puzzle.layout), board))

    @property
    def is_hintable(self) -> bool:
        return False

    @property
    def marked(self) -> int:
        return self.round.board ^ self.round.start

    @property
    def questions_left(self) -> Sequence[Question]:
        """One that was answered wrongly comes again after the others."""
        first, *others = self.questions
        return others if self.is_right else [*others, first]

    def check(self) -> None:
        puzzle, board, pick = self.questions[0]
        self.mistakes = (self.marked | bit(pick)) ^ puzzle.turned_by(board, pick)
        self.is_right = not self.mistakes
