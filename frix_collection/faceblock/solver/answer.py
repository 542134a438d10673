"""What a search finds out."""

from enum import Enum
from typing import NamedTuple


class Verdict(Enum):
    SOLVED = "solved"
    IMPOSSIBLE = "impossible"
    """Proved: only a search that has tried everything says so."""
    GAVE_UP = "gave up"


class Answer(NamedTuple):
    verdict: Verdict
    solution: str | None = None
    """LURD moves from the position that was searched."""
