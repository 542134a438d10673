"""Faceblock's screens."""

from ..game import Game
from .demo import Demo
from .packs import open_file, open_level
from .rules_pages import RULES
from .title import Title

__all__ = ["GAME", "open_file", "open_level"]

GAME = Game(
    name="faceblock",
    title="Faceblock",
    machine="DOS",
    blurb="70 rooms of boxes, against the clock",
    help=RULES,
    open=Title,
    preview=Demo,
)
