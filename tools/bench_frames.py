"""Update plus draw time: on every screen, or while hints are worked out for a file's levels."""

import argparse
import gc
import sys
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time
from typing import NamedTuple

import pyxel

from frix_collection.faceblock.formats import read_pack
from frix_collection.faceblock.screens.play import Play
from frix_collection.faceblock.solver.hints import TooHard

from .player import Player, level_opening
from .tour import STOPS, visit

FRAMES = 1200
FRAMES_A_PRESS = 8
KEYS = ("right", "down", "left", "left", "up", "right", "z", "down", "up", "y")
SCREEN_TARGET_MS = 2
HINT_TARGET_MS = 16


class Frame(NamedTuple):
    """In milliseconds. The elapsed time includes any wait for the disk or for a core."""

    processor: float
    elapsed: float


def timed(player: Player, key: str = "") -> Frame:
    player.hold(*key.split())
    processor, elapsed = thread_time(), perf_counter()
    player.tick()
    frame = Frame((thread_time() - processor) * 1000, (perf_counter() - elapsed) * 1000)
    pyxel.flip()
    player.release(*key.split())
    return frame


def frames_on(stop: str) -> list[Frame]:
    """Those of a player who never stops pressing keys, saves and the first drawing included."""
    frames: list[Frame] = []
    keys = cycle(KEYS)
    while len(frames) < FRAMES:
        with TemporaryDirectory() as home:
            player = visit(stop, Path(home))
            gc.freeze()  # As the game does once it has started.
            screen = player.scene
            while player.scene is screen and len(frames) < FRAMES:
                frames.append(timed(player, next(keys)))
                frames += [timed(player) for _ in range(FRAMES_A_PRESS - 1)]
    return frames


def report_screens() -> bool:
    print(f"{'ms':<20}{'processor: median, 99th, worst':<33}elapsed: 99th, worst")
    slowest = Frame(0, 0)
    for stop in STOPS:
        processor, elapsed = zip(*frames_on(stop), strict=True)
        high = Frame(quantiles(processor, n=100)[-1], quantiles(elapsed, n=100)[-1])
        slowest = Frame(*map(max, slowest, high))
        row = median(processor), high.processor, max(processor), high.elapsed, max(elapsed)
        print(f"{stop:<20}" + "".join(f"{figure:10.2f}" for figure in row))
    print(f"highest 99th percentile: {slowest.processor:.2f}, elapsed {slowest.elapsed:.2f}")
    return slowest.processor < SCREEN_TARGET_MS


def report_hints(path: Path) -> bool:
    """Ask for a hint at the start of each level, wait for it, and then move."""
    frames: list[Frame] = []
    waits, too_hard = [], 0
    for number in range(1, len(read_pack(path.read_bytes()).levels) + 1):
        with TemporaryDirectory() as home:
            player = Player(Path(home), level_opening(path, number))
            assert isinstance(player.scene, Play)
            player.frame()
            thinking = [timed(player, "h")]
            while player.scene.hint.advice is None:
                thinking.append(timed(player))
            too_hard += isinstance(player.scene.hint.advice, TooHard)
            waits.append(len(thinking))
            frames += thinking + [
                timed(player, key) for key in ("up", "left", "down", "right", "h")
            ]
    processor, elapsed = zip(*frames, strict=True)
    print(f"{len(waits)} levels, {too_hard} too hard; the longest wait was {max(waits)} frames")
    print(f"a frame: median {median(processor):.1f} ms, worst {max(processor):.1f}", end="")
    print(f", elapsed {max(elapsed):.1f}")
    return bool(max(processor) < HINT_TARGET_MS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=Path, metavar="FILE")
    path = parser.parse_args().hints
    return 0 if (report_hints(path.absolute()) if path else report_screens()) else 1


if __name__ == "__main__":
    sys.exit(main())
