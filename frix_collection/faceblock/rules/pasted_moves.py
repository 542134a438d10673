"""Where moves from outside the game are meant to start."""

from collections.abc import Sequence

from frix_collection.core.work import Work

from .moves import Move, Position, is_won
from .replay import each_move, replay

MOST_MOVES = 100_000


class MisfitError(ValueError):
    """The message says why the moves cannot be made."""


def line_of_play(start: Position, made: str, pasted: Sequence[str]) -> Work[list[Move]]:
    """Moves from the start. Pasted ones begin there, or else after those already `made`.

    A line that wins is taken before one that is merely legal.
    """
    if sum(map(len, pasted)) > MOST_MOVES:
        raise MisfitError(f"there are more than {MOST_MOVES:,}")
    lines = [before + moves for before in dict.fromkeys(("", made)) for moves in pasted]
    replays = []
    for line in lines:
        replays.append((yield from replay(start, line)))
    winning = [each.solution for each in replays if each.solution]
    legal = [line for line, each in zip(lines, replays, strict=True) if each.is_whole]
    if not legal:
        raise MisfitError(f"move {replays[0].made + 1} is blocked")
    moves = []
    for move in each_move(start, (winning or legal)[0]):
        moves.append(move)
        if move.box_path and is_won(move.after):
            break
        yield
    return moves
