"""Hints for Faceblock: the next push, or how far to rewind."""

import sys
from bisect import bisect_right
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from frix_collection.core.grid import Cell
from frix_collection.core.work import Work, within
from frix_collection.faceblock.rules.moves import Position, is_won
from frix_collection.faceblock.rules.replay import each_move

from . import Verdict
from .answer import abandon
from .routes import walking_to
from .searching import search
from .shorten import Shortening

# A step is some 15 microseconds of work, so each of these is a small part of a second of frames.
STEPS_FOR_AN_EARLIER_POSITION = 4000
REWIND_STEPS = 8000
TIDY_STEPS = 4000
"""For shortening a new plan before its first hint. The rest waits until the player has that."""
POLISH_STEPS = 60_000
# To replay a longer stored solution would take all the time that a hint has.
LONGEST_KNOWN_SOLUTION = 50_000


class NextPush(NamedTuple):
    moves: str
    """The walk, and then the one push. Empty only if the level is already won."""


class Lost(NamedTuple):
    rewind: int | None
    """Moves to undo to the last position known to be winnable. None if the start is impossible.

    Where no position is known to be winnable, to the last that is not known to be lost.
    """


class TooHard(NamedTuple):
    pass


Advice = NextPush | Lost | TooHard
Push = tuple[Cell, str]
"""Where the face stands, and the letter of the push that it makes from there."""


class KnownSolutions:
    """Solutions of one level, indexed so that a player can join one wherever it passes.

    Following `next_push` always wins, since it stays in a solution or joins an older one.
    """

    def __init__(self) -> None:
        # For each layout: the oldest solution's push first, and its latest first.
        self._pushes: dict[Hashable, tuple[Push, ...]] = {}

    def learn(self, position: Position, moves: str) -> Work[None]:
        """Moves that never reach a win are ignored."""
        pushes = []
        for made in each_move(position, moves):
            if made.box_path:
                pushes.append((made.before.layout, (made.before.face, made.letter)))
            if made.wins:
                break
            yield
        else:
            return
        # From the end backwards, so that the index is sound even if this work is dropped half done.
        for layout, push in reversed(pushes):
            earlier = self._pushes.get(layout, ())
            if push not in earlier:
                self._pushes[layout] = (*earlier, push)
            yield

    def next_push(self, position: Position) -> Work[str | None]:
        """The walk to the next push, and that push. None if no solution passes here."""
        for stand, letter in self._pushes.get(position.layout, ()):
            if (steps := (yield from walking_to(position, stand))) is not None:
                return steps + letter
        yield
        return None


class Adviser:
    """Remembers every solution that it has advised, so that its hints never go round in circles."""

    def __init__(self, start: Position, known_solutions: Iterable[str] = ()) -> None:
        stored = (moves for moves in known_solutions if len(moves) <= LONGEST_KNOWN_SOLUTION)
        self._plans = [(start, moves) for moves in stored]
        """Where several pass through a position, the first is followed."""
        self._rough: tuple[Position, str] | None = None
        self._known: KnownSolutions | None = None
        self._unfinished: dict[tuple[int, Position], Work[Advice]] = {}

    def advise(self, trail: Sequence[Position]) -> Work[Advice]:
        """If this work is dropped, to ask again at the same place carries on with it."""
        self._known = self._known or (yield from self._read_known_solutions())
        place = len(trail), trail[-1]
        trail = trail[:]
        for elsewhere in self._unfinished.keys() - {place}:
            yield from abandon(self._unfinished.pop(elsewhere))
        thinking = self._unfinished.setdefault(place, self._think(trail, self._known))
        # Not `yield from` alone, which would close the thinking when this generator is dropped.
        advice = yield from within(sys.maxsize, thinking)
        del self._unfinished[place]
        assert advice is not None, "the thinking has no limit of steps"
        return advice

    def polish(self) -> Work[None]:
        """Shorten the newest plan from its first push on, so that later hints do not wander."""
        rough, self._rough = self._rough, None
        if not rough:
            return
        start, moves = rough
        walk = len(moves) - len(moves.lstrip("udlr"))
        *_, push = each_move(start, moves[: walk + 1])
        if rest := moves[walk + 1 :]:
            shorter = yield from Shortening(push.after, rest).work(POLISH_STEPS)
            self._plans.insert(self._plans.index(rough), (push.after, shorter))
            self._known = yield from self._read_known_solutions()

    def _read_known_solutions(self) -> Work[KnownSolutions]:
        known = KnownSolutions()
        for position, moves in self._plans:
            yield from known.learn(position, moves)
        return known

    def _think(self, trail: Sequence[Position], known: KnownSolutions) -> Work[Advice]:
        now = trail[-1]
        if is_won(now):
            return NextPush("")
        while (moves := (yield from known.next_push(now))) is None:
            verdict, solution = yield from search(now, tidy_steps=0)
            if solution is None:
                return TooHard() if verdict is Verdict.GAVE_UP else (yield from _lost(trail, known))
            solution = yield from Shortening(now, solution).work(TIDY_STEPS)
            self._rough = now, solution
            self._plans.append(self._rough)
            yield from known.learn(now, solution)
        return NextPush(moves)


class _Rewind:
    """Looks for the push that lost the game. Positions are named by their count of pushes."""

    def __init__(self, trail: Sequence[Position], known: KnownSolutions) -> None:
        self._trail, self._known = trail, known
        self.first = trail[0].pushes
        self.lost = trail[-1].pushes
        self.winnable: int | None = None

    def index(self, pushes: int) -> int:
        """The last position before the next push."""
        return bisect_right(self._trail, pushes, key=lambda position: position.pushes) - 1

    def look_among_known(self) -> Work[None]:
        for pushes in reversed(range(self.first, self.lost)):
            if (yield from self._known.next_push(self._trail[self.index(pushes)])):
                self.winnable = pushes
                return

    def narrow(self) -> Work[None]:
        """The slip is usually recent: look back in doubling strides, then halve what is left."""
        low = self.first - 1 if self.winnable is None else self.winnable
        high, stride = self.lost, 1
        while high - low > 1:
            pushes = max(high - stride, (low + high) // 2)
            work = search(self._trail[self.index(pushes)], tidy_steps=0)
            answer = yield from within(STEPS_FOR_AN_EARLIER_POSITION, work)
            if answer and answer.verdict is Verdict.SOLVED:
                low = self.winnable = pushes
            else:
                high, stride = pushes, 2 * stride
            if answer and answer.verdict is Verdict.IMPOSSIBLE:
                self.lost = pushes


def _lost(trail: Sequence[Position], known: KnownSolutions) -> Work[Lost]:
    rewind = _Rewind(trail, known)
    if (yield from known.next_push(trail[0])):
        rewind.winnable = rewind.first
    yield from within(STEPS_FOR_AN_EARLIER_POSITION // 2, rewind.look_among_known())
    yield from within(REWIND_STEPS, rewind.narrow())
    if rewind.lost == rewind.first:
        return Lost(None)
    pushes = rewind.lost - 1 if rewind.winnable is None else rewind.winnable
    return Lost(len(trail) - 1 - rewind.index(pushes))
