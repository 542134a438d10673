"""The questions and results of a challenge between two friends."""

from collections.abc import Callable
from functools import partial
from random import Random

from frix_collection.behrens.rules.game import GAVE_UP, BehrensGame
from frix_collection.behrens.rules.lifts import BEHRENS, EMPTY
from frix_collection.core.words import counted
from frix_collection.desktop.rules.puzzle import Board
from frix_collection.desktop.screens.play import Play
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.widgets.dialog import Dialog, cancel, tell

TERMS = "Two players take turns at one pattern. Fewest moves wins, and a restart takes none back."


def offer_challenge(play: Play[BehrensGame]) -> Scene:
    def begin(pattern: Board) -> Scene:
        play.game.challenge(pattern)
        return _hand_over(play)

    items = [Choice("A random pattern", partial(begin, BEHRENS.random_board(Random())))]
    if play.game.pattern != EMPTY:
        items.insert(0, Choice("This pattern", partial(begin, play.game.pattern)))
    return Dialog(play, "Challenge", [*items, cancel(play)], TERMS)


def ask_to_end(play: Play[BehrensGame], end: Callable[[], Scene]) -> Scene:
    items = [Choice("Play on", lambda: play), Choice("End it", end)]
    return Dialog(play, "End the challenge?", items)


def ask_to_end_turn(play: Play[BehrensGame]) -> Scene:
    if play.game.round.is_won:
        return _end_turn(play)
    items = [Choice("Play on", lambda: play), Choice("Give up", partial(_end_turn, play))]
    return Dialog(play, "Pieces are left", items)


def _end_turn(play: Play[BehrensGame]) -> Scene:
    play.game.end_turn()
    return _hand_over(play)


def _hand_over(play: Play[BehrensGame]) -> Scene:
    game = play.game
    play.cursor_to(play.layout.middle)
    play.enter()
    if game.player:
        return tell(play, f"Player {game.player} to play", "Press Done to end your turn.")
    lines = [f"Player {player}: {_moves(count)}" for player, count in enumerate(game.counts, 1)]
    heading = f"Player {game.winner} wins" if game.winner else "A draw"
    par = f"Par for No. {game.pattern}: {_moves(game.round.par)}"
    return tell(play, heading, "\n".join([*lines, par]), is_final=True)


def _moves(count: int) -> str:
    return "gave up" if count == GAVE_UP else counted(count, "move")
