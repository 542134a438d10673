"""Following stored moves through the rules. Their letter case is never trusted."""

from collections.abc import Iterator
from typing import NamedTuple

from frix_collection.core.grid import BY_LETTER
from frix_collection.core.work import Work, finish

from .moves import Move, Position, is_won, try_move

_MOVES_BETWEEN_PAUSES = 8


class Replay(NamedTuple):
    end: Position
    made: int
    """How many of the moves were made."""
    is_whole: bool
    """False if it stopped at a move that the rules refuse."""
    solution: str | None
    """If the moves win: those up to the first win, where a game ends, in their true letter case."""

    @property
    def wins(self) -> bool:
        """Whether every move is legal, and the last leaves the level won."""
        return self.solution is not None


def each_move(position: Position, letters: str) -> Iterator[Move]:
    """As far as the first letter that is refused, or that is no move."""
    for letter in letters.lower():
        made = try_move(position, BY_LETTER[letter]) if letter in BY_LETTER else None
        if made is None:
            return
        yield made
        position = made.after


def replay(start: Position, letters: str) -> Work[Replay]:
    end, count, has_won = start, 0, is_won(start)
    until_won: list[str] = []
    for count, made in enumerate(each_move(start, letters), 1):
        end = made.after
        if not has_won:
            until_won.append(made.letter)
            has_won = bool(made.box_path) and is_won(end)
        if not count % _MOVES_BETWEEN_PAUSES:
            yield
    is_whole = count == len(letters)
    return Replay(end, count, is_whole, "".join(until_won) if is_whole and is_won(end) else None)


def play(start: Position, letters: str) -> Position | None:
    """Where the moves lead. None if any of them is refused."""
    replayed = finish(replay(start, letters))
    return replayed.end if replayed.is_whole else None


def wins(start: Position, letters: str) -> bool:
    return finish(replay(start, letters)).wins
