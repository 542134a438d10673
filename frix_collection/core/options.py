"""What the player has chosen, as opposed to what they have achieved."""

from typing import Literal, NamedTuple

Repeat = Literal["slow", "normal", "fast", "off"]

REPEATS: tuple[Repeat, ...] = ("slow", "normal", "fast", "off")
VOLUMES = range(11)


class Options(NamedTuple):
    music: int = 6
    effects: int = 8
    muted: bool = False
    full_screen: bool = False
    reduced_motion: bool = False
    repeat: Repeat = "normal"
    stuck_warning: bool = True
    last_game: str = "faceblock"
    name: str = ""
    """The name last put in the high-score table."""
