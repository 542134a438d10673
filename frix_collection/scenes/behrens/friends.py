"""The questions and results of a challenge between two friends."""

from functools import partial
from random import Random

from ...rules.behrens import BEHRENS, EMPTY
from ...rules.behrens_game import GAVE_UP, BehrensGame
from ...rules.panel import Board
from ...rules.words import counted
from ...ui.dialog import Dialog, tell
from ...ui.menu import Item
from ...ui.scene import Scene
from ..desk.desk import CENTRE, Desk

TERMS = "Two players take turns at one pattern. Fewest moves wins."


def offer_challenge(desk: Desk, game: BehrensGame) -> Scene:
    def begin(pattern: Board) -> Scene:
        game.challenge(pattern)
        return _hand_over(desk, game)

    items = [Item("A random pattern", partial(begin, BEHRENS.random_board(Random())))]
    if game.pattern != EMPTY:
        items.insert(0, Item("This pattern", partial(begin, game.pattern)))
    return Dialog(desk, "Challenge", [*items, Item("Cancel", lambda: desk)], TERMS)


def ask_to_end_turn(desk: Desk, game: BehrensGame) -> Scene:
    if game.round.is_won:
        return _end_turn(desk, game)
    items = [Item("Play on", lambda: desk), Item("Give up", partial(_end_turn, desk, game))]
    return Dialog(desk, "Pieces are left", items)


def _end_turn(desk: Desk, game: BehrensGame) -> Scene:
    game.end_turn()
    return _hand_over(desk, game)


def _hand_over(desk: Desk, game: BehrensGame) -> Scene:
    desk.cursor_to(CENTRE)
    desk.enter()
    if game.player:
        return tell(desk, f"Player {game.player} to play", "Press Done to end your turn.")
    lines = [f"Player {player}: {_moves(count)}" for player, count in enumerate(game.counts, 1)]
    return tell(
        desk, f"Pattern {game.pattern}", "\n".join([*lines, f"Par: {_moves(game.round.par)}"])
    )


def _moves(count: int) -> str:
    return "gave up" if count == GAVE_UP else counted(count, "move")
