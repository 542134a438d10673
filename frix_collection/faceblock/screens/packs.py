"""The ways into a player's own levels."""

from functools import partial

from frix_collection.faceblock.rules.level import Pack
from frix_collection.ui.scene import Scene

from .level_set import LevelSet
from .pack_files import Reading, choose_file
from .picker import Picker
from .practice import Practice


def _browse(back: Scene, name: str, pack: Pack) -> Picker:
    return Picker(back, LevelSet(name, pack.title, pack.levels))


def open_packs(back: Scene) -> Scene:
    return choose_file(back, partial(_browse, back))


def open_file(back: Scene, name: str) -> Scene:
    return Reading(back, name, partial(_browse, back))


def open_level(back: Scene, name: str, pack: Pack, index: int) -> Scene:
    picker = _browse(back, name, pack)
    return Practice(picker, picker.level_set, index)
