"""What the player has chosen, as opposed to what they have achieved."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, get_args

from .key_layouts import LAYOUTS

Repeat = Literal["slow", "normal", "fast", "off"]
Hand = Literal["right", "left"]
CloseUp = Literal["auto", "on", "off"]

VOLUMES = range(11)

CHOICES: Mapping[str, Sequence[object]] = {
    "music": VOLUMES,
    "effects": VOLUMES,
    "repeat": get_args(Repeat),
    "close_up": get_args(CloseUp),
    "layout": ("auto", *LAYOUTS),
    "hand": get_args(Hand),
}
"""What an option may be, where that is not just any value of its type."""


class Options(NamedTuple):
    music: int = 6
    effects: int = 8
    muted: bool = False
    full_screen: bool = False
    reduced_motion: bool = False
    repeat: Repeat = "normal"
    stuck_warning: bool = True
    close_up: CloseUp = "auto"
    """Whether the view closes in on the puzzle. "auto" shows the whole picture first."""
    high_contrast: bool = False
    hand: Hand = "right"
    """Which thumb moves the face on a touch screen."""
    d_pad: bool = False
    layout: str = "auto"
    """The keyboard's layout. "auto" asks the system."""
    buttons: str = ""
    """Each rebound key or gamepad button as `usual:chosen`, with spaces between."""
    last_game: str = "faceblock"
    name: str = ""
    """The name last put in the high-score table."""
