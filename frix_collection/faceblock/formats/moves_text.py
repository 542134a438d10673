"""Moves that come with no board, as when they are pasted."""

from .blocks import REVERSE_MODE, Kind, blocks
from .decoding import tidy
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
