"""A player whose frames are timed, in a process where nothing has been loaded or cached."""

import gc
from collections.abc import Callable
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from time import perf_counter, thread_time
from typing import NamedTuple, TypeVar

from frix_collection.shell.opening import Opening
from tools.player import LAUNCHER, Player

T = TypeVar("T")


class Frame(NamedTuple):
    """In milliseconds. The elapsed time includes any wait for the disk or for a core."""

    processor: float
    elapsed: float
    scene: str


class TimedPlayer(Player):
    def __init__(self, home: Path, opening: Opening = LAUNCHER) -> None:
        super().__init__(home, opening)
        gc.freeze()  # As the game does once it has started.
        self._frames: list[Frame] = []

    def tick(self) -> None:
        processor, elapsed = thread_time(), perf_counter()
        super().tick()
        processor, elapsed = thread_time() - processor, perf_counter() - elapsed
        self._frames.append(Frame(processor * 1000, elapsed * 1000, type(self.scene).__name__))

    def take_frames(self) -> list[Frame]:
        """Those since the last call."""
        frames, self._frames = self._frames, []
        return frames


def in_a_fresh_process(measure: Callable[[], T]) -> T:
    """A pool would not do: its threads collect garbage, and Pyxel's objects forbid that."""
    context = get_context("spawn")
    here, there = context.Pipe()
    with there:
        context.Process(target=_send, args=(measure, there)).start()
    result: T = here.recv()
    return result


def _send(measure: Callable[[], T], pipe: Connection) -> None:
    pipe.send(measure())
