"""The frames on each screen of the tour, and on the way to it."""

from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.tour import STOPS

from .timing import Frame, TimedPlayer

FRAMES = 1200
FRAMES_A_PRESS = 8
KEYS = ("right", "down", "left", "left", "up", "right", "z", "down", "up", "y")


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
