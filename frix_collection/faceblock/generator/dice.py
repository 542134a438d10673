"""Random choices that come out the same on every machine and in every release."""

from collections.abc import Sequence
from hashlib import blake2s
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Python's `random` is free to change its methods, so each roll is a hash of the last."""

    def __init__(self, seed: str) -> None:
        # Only ASCII is folded: the case of other letters depends on the version of Unicode.
        self._state = seed.encode(errors="surrogatepass").upper()

    def below(self, limit: int) -> int:
        self._state = blake2s(self._state).digest()
        return int.from_bytes(self._state[:8]) % limit

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]
