"""What a search may use, and what it finds out."""

from enum import Enum
from typing import NamedTuple

MEMORY_BYTES = 100_000_000
"""What a search may keep in its tables and queues, unless it is told otherwise."""


class Verdict(Enum):
    SOLVED = "solved"
    IMPOSSIBLE = "impossible"
    """Proved: only a search that has tried everything says so."""
    GAVE_UP = "gave up"


class Answer(NamedTuple):
    verdict: Verdict
    solution: str | None = None
    """LURD moves from the position that was searched."""
