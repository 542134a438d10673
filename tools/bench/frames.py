"""Update plus draw time: on every screen, or while hints are sought."""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time
from typing import NamedTuple, TypeVar

from frix_collection.core.ticks import TICKS_PER_SECOND
from frix_collection.faceblock.formats import read_pack
from frix_collection.faceblock.play.scene import Play
from frix_collection.shell.opening import Opening
from frix_collection.shell.window import collect_in_small_steps
from tools.player import LAUNCHER, Player, level_opening
from tools.tour import STOPS

T = TypeVar("T")

FRAMES = 1200
FRAMES_A_PRESS = 8
KEYS = ("right", "down", "left", "left", "up", "right", "z", "down", "up", "y")
HIGH_TARGET_MS = 2
WORST_TARGET_MS = 16
HINT_FRAMES = 5 * TICKS_PER_SECOND
"""A hint's search runs on until it is stopped."""


class Frame(NamedTuple):
    """In milliseconds. The elapsed time includes any wait for the disk or for a core."""

    processor: float
    elapsed: float
    scene: str


class TimedPlayer(Player):
    def __init__(self, home: Path, opening: Opening = LAUNCHER) -> None:
        super().__init__(home, opening)
        collect_in_small_steps()  # As the game does once it has started.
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


def frames_at(stop: str) -> tuple[list[Frame], list[Frame]]:
    """Those on the way, and those of a player who then never stops pressing keys."""
    on_the_way: list[Frame] = []
    there: list[Frame] = []
    keys = cycle(KEYS)
    while len(there) < FRAMES:
        with TemporaryDirectory() as home:
            player = TimedPlayer(Path(home))
            player.follow(STOPS[stop])
            on_the_way += player.take_frames()
            screen = player.scene
            while player.scene is screen and len(there) < FRAMES:
                player.press(next(keys), FRAMES_A_PRESS, hasty=True)
                there += player.take_frames()
    return on_the_way, there


def in_words(frame: Frame) -> str:
    return f"{frame.processor:6.1f} ({frame.elapsed:.1f} elapsed) in {frame.scene}"


def report_screens(stops: Sequence[str]) -> bool:
    print(f"{'ms':<20}median, 99th, 99th elapsed; worst, with the way there")
    is_well = True
    for stop in stops:
        on_the_way, there = in_a_fresh_process(partial(frames_at, stop))
        processor, elapsed, _ = zip(*there, strict=True)
        high, worst = quantiles(processor, n=100)[-1], max(on_the_way + there)
        row = median(processor), high, quantiles(elapsed, n=100)[-1]
        print(f"{stop:<20}", *(f"{figure:6.2f}" for figure in row), in_words(worst), flush=True)
        is_well &= high < HIGH_TARGET_MS and worst.processor < WORST_TARGET_MS
    return is_well


def report_hints(path: Path) -> bool:
    """Ask for a hint at the start of each level, wait a while for it, and then move."""
    frames: list[Frame] = []
    count, answered = len(read_pack(path.read_bytes()).levels), 0
    for number in range(1, count + 1):
        with TemporaryDirectory() as home:
            player = TimedPlayer(Path(home), level_opening(path, number))
            assert isinstance(player.scene, Play)
            player.follow([1, "h"])
            if not isinstance(player.scene, Play):  # The first hint asks whether it is wanted.
                player.choose("Show a hint")
            for _ in range(HINT_FRAMES):
                if player.scene.hint.advice is None:
                    player.tick()
            answered += player.scene.hint.advice is not None
            player.press("up left down right")
            frames += player.take_frames()
    print(f"{answered} of {count} hints came within {HINT_FRAMES} frames")
    print(f"median {median(frame.processor for frame in frames):.1f} ms, worst", end="")
    print(in_words(max(frames)))
    return max(frames).processor < WORST_TARGET_MS


def main(parser: ArgumentParser, arguments: list[str]) -> int:
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these screens")
    parser.add_argument("--hints", type=Path, metavar="FILE")
    call = parser.parse_args(arguments)
    if call.hints:
        return 0 if report_hints(call.hints.absolute()) else 1
    if unknown := set(call.names) - set(STOPS):
        parser.error(f"no screen is named {min(unknown)!r}")
    return 0 if report_screens(call.names or list(STOPS)) else 1
