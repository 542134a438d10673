"""Update plus draw time on every screen, and the time from the command to the first frame."""

import argparse
import os
import subprocess
import sys
import time
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import pyxel

from frix_collection.ui.scene import Scene

from .player import Player
from .tour import STOPS, visit

FRAMES = 600
FRAMES_A_PRESS = 8
KEYS = ("right", "down", "left", "left", "up", "right", "z", "down", "up", "y")
FRAME_TARGET_MS = 2
START_TARGET_RATIO = 1.5
STARTS = 11

# Both programs end as soon as they have drawn once.
STOP_AT_FIRST_FRAME = """
import os, pyxel
run = pyxel.run
pyxel.run = lambda update, draw: run(update, lambda: (draw(), os._exit(0)))
"""
EMPTY = "pyxel.init(320, 240, fps=60); pyxel.run(lambda: None, lambda: pyxel.cls(0))"
GAME = "from frix_collection.__main__ import main; main([])"


def timed_frame(player: Player) -> float:
    began = time.thread_time()
    player.app.update()
    player.app.draw()
    spent = time.thread_time() - began
    pyxel.flip()
    return spent * 1000


def frame_times(stop: str) -> list[float]:
    """Milliseconds for each frame of a player who keeps pressing keys, saves included."""
    times: list[float] = []
    keys = cycle(KEYS)
    while len(times) < FRAMES:
        with TemporaryDirectory() as home:
            player = visit(stop, Path(home))
            screen: Scene = player.scene
            while player.scene is screen and len(times) < FRAMES:
                key = next(keys)
                player.hold(key)
                times.append(timed_frame(player))
                player.release(key)
                times += [timed_frame(player) for _ in range(FRAMES_A_PRESS - 1)]
    return times


def report_frames() -> bool:
    print(f"{'screen':<20}{'median':>8}{'99th':>8}{'worst':>8}  ms of processor time")
    slowest = 0.0
    for stop in STOPS:
        times = frame_times(stop)
        percentile = quantiles(times, n=100)[-1]
        slowest = max(slowest, percentile)
        print(f"{stop:<20}{median(times):8.2f}{percentile:8.2f}{max(times):8.2f}")
    print(f"highest 99th percentile: {slowest:.2f} ms (target: under {FRAME_TARGET_MS})")
    return slowest < FRAME_TARGET_MS


def time_to_first_frame(program: str, home: str) -> float:
    command = [sys.executable, "-c", STOP_AT_FIRST_FRAME + program]
    # As in any installed copy, Python may keep its compiled modules.
    environment = os.environ | {"FRIX_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
    began = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True, env=environment)
    return (time.perf_counter() - began) * 1000


def report_start() -> bool:
    with TemporaryDirectory() as home:
        # In turns, so that whatever else the machine is doing slows both alike.
        runs = [[time_to_first_frame(each, home) for each in (EMPTY, GAME)] for _ in range(STARTS)]
    empty, game = median(run[0] for run in runs), median(run[1] for run in runs)
    print(f"first frame: {game:.0f} ms, and {empty:.0f} ms for an empty Pyxel program")
    print(f"ratio: {game / empty:.2f} (target: at most {START_TARGET_RATIO})")
    return game / empty <= START_TARGET_RATIO


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["frames", "start"], help="`start` needs a display")
    met = report_frames() if parser.parse_args().what == "frames" else report_start()
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
