"""Compiles the effects and tunes in this folder to Pyxel's sounds. README.md gives the format."""

import pyxel

from .notes import Sound
from .scores import read_effects, read_tunes

PYXEL_NOTES = ("c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b")


def compile_sounds() -> dict[str, int]:
    """Fill `pyxel.sounds` and return each name's index. A tune's voice is named `depot.bass`."""
    sounds = read_effects()
    for name, tune in read_tunes().items():
        sounds |= {f"{name}.{voice}": sound for voice, sound in tune.voices.items()}
    while len(pyxel.sounds) < len(sounds):
        pyxel.sounds.append(pyxel.Sound())
    for index, sound in enumerate(sounds.values()):
        fill(pyxel.sounds[index], sound)
    return {name: index for index, name in enumerate(sounds)}


def fill(target: pyxel.Sound, sound: Sound) -> None:
    target.set(
        "".join(_spell(step.pitch) for step in sound.steps),
        _one_round("".join(step.tone for step in sound.steps)),
        _one_round("".join(str(step.volume) for step in sound.steps)),
        _one_round("".join(step.effect for step in sound.steps)),
        sound.speed,
    )


def _spell(pitch: int | None) -> str:
    return "r" if pitch is None else f"{PYXEL_NOTES[pitch % 12]}{pitch // 12}"


def _one_round(letters: str) -> str:
    """The shortest start that repeats to give `letters`: Pyxel repeats it, and loads less."""
    return letters[: (letters * 2).index(letters, 1)]
