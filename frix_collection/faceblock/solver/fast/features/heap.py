"""A priority queue in two flat arrays. A list of tuples would take many frames to free."""

from array import array


class Heap:
    """Numbers waiting their turn: the lowest rank first, and mostly the newest among equals."""

    ENTRY_BYTES = 18

    def __init__(self) -> None:
        self.ranks, self._numbers = array("Q"), array("Q")

    def add(self, rank: int, number: int) -> None:
        ranks, numbers = self.ranks, self._numbers
        place = len(ranks)
        ranks.append(rank)
        numbers.append(number)
        while place and rank <= ranks[above := place - 1 >> 1]:
            ranks[place], numbers[place] = ranks[above], numbers[above]
            place = above
        ranks[place], numbers[place] = rank, number

    def halve(self) -> None:
        """Forget the half at the bottom, where the ranks are mostly the highest."""
        half = len(self.ranks) // 2
        del self.ranks[half:], self._numbers[half:]

    def pop(self) -> tuple[int, int]:
        """The first rank and its number."""
        ranks, numbers = self.ranks, self._numbers
        first = ranks[0], numbers[0]
        rank, number, place, last = ranks[-1], numbers[-1], 0, len(ranks) - 1
        while (below := 2 * place + 1) < last:
            below += ranks[below + 1] < ranks[below]
            if rank < ranks[below]:
                break
            ranks[place], numbers[place] = ranks[below], numbers[below]
            place = below
        ranks[place], numbers[place] = rank, number
        del ranks[last], numbers[last]
        return first
