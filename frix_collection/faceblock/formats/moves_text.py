"""Moves that come with no board, as when they are pasted."""

from .blocks import REVERSE_MODE, Kind, blocks
from .decoding import tidy
from .limits import PackError, RefusedError
from .run_lengths import Expander

LONGEST_TEXT = 100_000


def moves_in(text: str) -> list[str]:
    """Each block of moves, unless the text has a board. Raises RefusedError and PackError."""
    found = []
    for kind, block in blocks(tidy(text) if len(text) <= LONGEST_TEXT else ""):
        if kind is Kind.BOARD:
            return []
        if kind is Kind.MOVES and not any(map(block.__contains__, REVERSE_MODE)):
            found.append(block)
    return list(map(Expander().expand_moves, found))


def is_meant_as_moves(text: str) -> bool:
    """Whether it has moves and no board, even if those moves cannot be read."""
    try:
        return bool(moves_in(text))
    except (RefusedError, PackError):
        return True
