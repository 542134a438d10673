"""Undo, redo and restart, for all three games."""

from collections.abc import Callable
from typing import Generic, TypeVar

P = TypeVar("P")

RESTART = "*"
"""A restart is recorded as a move of its own, so that it can be undone."""


class History(Generic[P]):
    """The positions so far, and those that can be redone. A move is written as one character."""

    def __init__(self, start: P) -> None:
        self._positions = [start]
        self._moves: list[str] = []
        self.done = 0
        """How many moves and restarts could be undone."""
        # For each position, where its attempt began: the start or the latest restart.
        self._began = [0]

    @property
    def start(self) -> P:
        return self._positions[0]

    @property
    def now(self) -> P:
        return self._positions[self.done]

    @property
    def count(self) -> int:
        """Moves since the start or the latest restart."""
        return self.done - self.began

    @property
    def moves(self) -> str:
        """The moves that lead from the start to `now`."""
        return "".join(self._moves[self.began : self.done])

    @property
    def trail(self) -> list[P]:
        """The positions that `moves` passes through, from the start to `now`."""
        return self._positions[self.began : self.done + 1]

    @property
    def began(self) -> int:
        """What `done` was at the start or the latest restart."""
        return self._began[self.done]

    @property
    def ahead(self) -> str:
        """The moves and restarts that could be redone."""
        return "".join(self._moves[self.done :])

    @property
    def last_step(self) -> tuple[P, str]:
        """The position before `now`, and the move that was made from it."""
        return self._positions[self.done - 1], self._moves[self.done - 1]

    @property
    def can_undo(self) -> bool:
        return self.done > 0

    @property
    def can_redo(self) -> bool:
        return self.done < len(self._moves)

    def add(self, moves: str, *positions: P) -> None:
        """Record a restart, or moves that the rules accepted. What could be redone is forgotten."""
        done = self.done
        self._moves[done:] = moves
        self._positions[done + 1 :] = positions
        self._began[done + 1 :] = [done + 1 if moves == RESTART else self.began] * len(moves)
        self.done += len(moves)

    def undo(self, moves: int = 1) -> bool:
        if not self.can_undo:
            return False
        self.done = max(0, self.done - moves)
        return True

    def redo(self) -> bool:
        if not self.can_redo:
            return False
        self.done += 1
        return True

    def restart(self) -> bool:
        if self.count == 0:
            return False
        self.add(RESTART, self.start)
        return True

    def to_text(self) -> str:
        """Every move, with a bar between those that are done and those that can be redone."""
        return "".join([*self._moves[: self.done], "|", *self._moves[self.done :]])

    @classmethod
    def from_text(cls, text: str, start: P, move: Callable[[P, str], P | None]) -> "History[P]":
        """Replay `to_text` through the rules, as far as they accept it."""
        history = cls(start)
        done, _, undone = text.partition("|")
        for written in done + undone:
            position = start if written == RESTART else move(history.now, written)
            if position is None:
                break
            history.add(written, position)
        history.done = min(history.done, len(done))
        return history
