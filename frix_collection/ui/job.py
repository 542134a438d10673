"""Long work, done a slice at a time so that it never costs a frame. The browser has no threads."""

from math import inf
from time import perf_counter
from typing import ClassVar, Generic, TypeVar

from frix_collection.core.work import Work

T = TypeVar("T")

# Short of the 4 ms that work may take, since the last step always runs over.
SLICE_SECONDS = 0.0033
WAITING_SECONDS = 0.012
"""The slice while the player only waits and nothing moves, and the most that all jobs share."""
BACKGROUND_SECONDS = 0.0004
"""The slice for work that the player is not waiting for."""
# Most work is over sooner, and a message that only flickers would be noise.
QUIET_FRAMES = 8


class Job(Generic[T]):
    """Drop it to cancel it."""

    result: T
    seconds_left: ClassVar[float] = inf
    """For all jobs together, in this update. The loop sets it."""

    def __init__(self, steps: Work[T], slice_seconds: float | None = None) -> None:
        self._steps, self._slice_seconds = steps, slice_seconds
        self.frames = 0
        self.is_done = False

    @property
    def is_slow(self) -> bool:
        """Whether it has run long enough to be worth telling the player."""
        return self.frames > QUIET_FRAMES

    def advance(self, seconds: float | None = None) -> bool:
        """Work for one frame's slice, if there is anything left. True once `result` is ready."""
        # One step of reading a file may take milliseconds, so none begins late in a frame.
        if Job.seconds_left < WAITING_SECONDS / 2 or self.is_done:
            return self.is_done
        self.frames += 1
        began = now = perf_counter()
        deadline = began + min(seconds or self._slice_seconds or SLICE_SECONDS, Job.seconds_left)
        try:
            next(self._steps)
            while (now := perf_counter()) < deadline:
                next(self._steps)
        except StopIteration as finished:
            self.result, self.is_done = finished.value, True
        Job.seconds_left -= now - began
        return self.is_done
