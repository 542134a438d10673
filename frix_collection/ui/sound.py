"""Plays one tune on three channels, and one effect at a time on the fourth."""

import pyxel

from .resource_index import SOUNDS, TUNES

TUNE_CHANNELS = range(3)
EFFECT_CHANNEL = 3

# After a world's name, these name its other arrangements. The calm one matches it bar for bar.
CALM, URGENT = "_calm", "_urgent"

# A channel's gain at full volume. `python -m tools.audio` checks the mix that these give.
MUSIC_GAIN = 0.2
EFFECT_GAIN = 0.4

# An effect never cuts off one that ranks higher. The rest rank 0, and cut each other off.
PRIORITY = {
    "step": -1,
    **dict.fromkeys(("place", "arrow", "flip", "fall", "gate_up", "gate_down", "hint"), 1),
    **dict.fromkeys(("time", "stuck", "alert"), 2),
    **dict.fromkeys(("tick", "tick_urgent"), 3),
    **dict.fromkeys(("win", "medal", "life", "time_up", "game_over"), 4),
}


class Speaker:
    """Scenes ask for sounds by name. Both volumes are Pyxel's own until `set_volumes`."""

    def __init__(self) -> None:
        self._tune: str | None = None
        self._bars: dict[str, int] = {}
        """The bar at which each tune last started or stopped."""
        self._volumes: tuple[float, float] | None = None
        self._priority = 0

    def play(self, effect: str) -> None:
        sound, priority = SOUNDS[effect], PRIORITY.get(effect, 0)
        if priority >= self._priority or pyxel.play_pos(EFFECT_CHANNEL) is None:
            self._priority = priority
            pyxel.play(EFFECT_CHANNEL, sound)

    def report(self, happened: bool, effect: str, repeated: bool = False) -> None:
        """Play the effect, or else a refusal. A held button that is refused makes no sound."""
        if happened or not repeated:
            self.play(effect if happened else "refuse")

    def play_tune(self, name: str | None) -> None:
        """Loop a tune from the bar where it was left, unless it is playing. None is silence."""
        if name == self._tune:
            return
        old, self._tune = self._tune and self._tune.removesuffix(CALM), name
        bars_played, seconds = pyxel.play_pos(TUNE_CHANNELS[0]) or (0, 0.0)
        if old:
            self._bars[old] += bars_played
        if name is None:
            for channel in TUNE_CHANNELS:
                pyxel.stop(channel)
            return
        new = name.removesuffix(CALM)
        voices = [list(bars) for bars in pyxel.musics[TUNES[name]].seqs]
        first = self._bars[new] = self._bars.get(new, 0) % len(voices[0])
        # The list is turned round, since Pyxel seeks by synthesising all that it skips.
        for channel, bars in zip(TUNE_CHANNELS, voices, strict=True):
            turned = bars[first:] + bars[:first]
            pyxel.play(channel, turned, sec=seconds if new == old else 0, loop=True)

    def set_volumes(self, music: float, effects: float) -> None:
        """Each is from 0, silent, to 1."""
        if (music, effects) == self._volumes:
            return
        self._volumes = music, effects
        for channel in TUNE_CHANNELS:
            pyxel.channels[channel].gain = music * MUSIC_GAIN
        pyxel.channels[EFFECT_CHANNEL].gain = effects * EFFECT_GAIN
