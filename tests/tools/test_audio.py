from types import SimpleNamespace

import pytest
import pyxel

from frix_collection.ui import sound
from frix_collection.ui.resource_index import SOUNDS
from tools.audio import fill
from tools.audio.measure import Measured, measure_effect, measure_tune
from tools.audio.mix import faults
from tools.audio.notes import Sound, Step, read_notes, read_pitch
from tools.audio.scores import read_effects, read_tune, read_tunes

TUNES = read_tunes()
EFFECTS = read_effects()
HEADER = """speed = 20
bar = 4
lead = @s5
bass = @t3
third = @p2
bass from = f2
third from = a3
"""


class Channels:
    """Stands in for Pyxel. A sound goes on playing until it is stopped."""

    def __init__(self):
        self.channels = [SimpleNamespace(gain=None) for _ in range(4)]
        self.playing = {}
        self.starts = 0

    def play(self, channel, index, loop=False):
        name = next(name for name in SOUNDS if SOUNDS[name] == index)
        self.playing[channel] = f"{name}, looped" if loop else name
        self.starts += 1

    def stop(self, channel):
        self.playing.pop(channel, None)

    def play_pos(self, channel):
        return (0, 0.0) if channel in self.playing else None


@pytest.fixture
def heard(monkeypatch):
    monkeypatch.setattr(sound, "pyxel", Channels())
    return sound.pyxel


@pytest.fixture
def speaker(heard):
    return sound.Speaker()


def test_a_tune_loops_on_three_channels_and_is_not_started_twice(speaker, heard):
    speaker.play_tune("depot")
    speaker.play_tune("depot")
    assert heard.playing == {
        0: "depot.lead, looped",
        1: "depot.bass, looped",
        2: "depot.third, looped",
    }
    assert heard.starts == 3


def test_stopping_the_tune_leaves_the_effect(speaker, heard):
    speaker.play_tune("depot")
    speaker.play("win")
    speaker.play_tune(None)
    assert heard.playing == {3: "win"}


@pytest.mark.parametrize("important", ["win", "life", "time_up", "tick", "tick_urgent"])
@pytest.mark.parametrize("small", ["step", "cursor", "push", "tally"])
def test_a_small_effect_never_cuts_off_an_important_one(speaker, heard, small, important):
    for effect in small, important, small:
        speaker.play(effect)
    assert heard.playing == {3: important}
    heard.stop(3)
    speaker.play(small)
    assert heard.playing == {3: small}


def test_a_win_on_the_last_tick_is_heard(speaker, heard):
    speaker.play("tick_urgent")
    speaker.play("win")
    assert heard.playing == {3: "win"}


def test_each_volume_silences_only_its_own_channels(speaker, heard):
    speaker.set_volumes(0, 1)
    assert [channel.gain for channel in heard.channels] == [0, 0, 0, sound.EFFECT_GAIN]
    speaker.set_volumes(1, 0)
    assert [channel.gain for channel in heard.channels] == [*[sound.MUSIC_GAIN] * 3, 0]


def test_every_ranked_effect_exists():
    assert sound.PRIORITY.keys() <= EFFECTS.keys()


def test_a_note_follows_its_envelope_and_keeps_the_last_length():
    note = [Step(33, "t", 5, "n"), Step(33, "t", 3, "f"), Step(None, "t", 0, "n")]
    assert read_notes("@t530 a4:3 a4") == note * 2


def test_a_slide_joins_two_notes_and_vibrato_waits_for_the_envelope():
    assert "".join(step.effect for step in read_notes("@s54~ c4:2 >e4:4")) == "nnsnvh"


def test_numbers_count_up_the_chord_from_the_bass_note_or_the_lowest_allowed():
    tune = read_tune(HEADER + "C/E | r:4 | 1 2 3 4 | 1 2 3 4")
    for voice, notes in ("bass", "e3 g3 c4 e4"), ("third", "c4 e4 g4 c5"):
        assert [step.pitch for step in tune.voices[voice].steps] == [
            *map(read_pitch, notes.split())
        ]


@pytest.mark.parametrize(
    ("bar", "complaint"),
    [
        ("C | c5:4 | 1:3 | r:4", "the bass has 3 steps, and a bar has 4"),
        ("C | c7:4 | 1:4 | r:4", "c7:4 is outside c2 to b6"),
        ("C | c5:4 | wlak | r:4", "wlak is neither a note nor an instrument"),
        ("H | c5:4 | 1:4 | r:4", "H is not a chord"),
        ("C F G | c5:4 | 1:4 | r:4", "3 chords cannot share 4 steps"),
        ("C | c5:4", "expected chords"),
    ],
)
def test_a_faulty_bar_is_refused_by_its_line(bar, complaint):
    with pytest.raises(ValueError, match=f"line 8: {complaint}"):
        read_tune(HEADER + bar)


def test_pyxel_is_given_the_notes_as_written():
    written, target = TUNES["faceblock"].voices["third"], pyxel.Sound()
    fill(target, written)
    for index, step in enumerate(written.steps):
        tone, volume, effect = (
            row[index % len(row)] for row in (target.tones, target.volumes, target.effects)
        )
        pitch = None if target.notes[index] < 0 else target.notes[index]
        assert Step(pitch, "tspn"[tone], volume, "nsvfhq"[effect]) == step


@pytest.mark.parametrize("name", TUNES)
def test_a_tunes_voices_loop_together_after_25_to_45_seconds(name):
    (seconds,) = {voice.seconds for voice in TUNES[name].voices.values()}
    assert 25 <= seconds <= 45


@pytest.mark.parametrize("name", TUNES)
def test_the_melody_agrees_with_each_bar_and_each_new_chord(name):
    voices, chords, bar = TUNES[name]
    for index, (step, chord) in enumerate(zip(voices["lead"].steps, chords, strict=True)):
        if step.pitch is not None and (index % bar == 0 or chord != chords[index - 1]):
            assert step.pitch % 12 in chord.semitones, f"bar {index // bar + 1}"


@pytest.mark.parametrize("name", TUNES)
def test_no_tune_has_a_shrill_square_wave(name):
    steps = [step for voice in TUNES[name].voices.values() for step in voice.steps]
    assert max(step.pitch or 0 for step in steps if step.tone in "sp") <= read_pitch("a5")


def test_the_notes_stay_few_enough_to_load_quickly():
    voices = [voice for tune in TUNES.values() for voice in tune.voices.values()]
    assert sum(len(each.steps) for each in [*voices, *EFFECTS.values()]) <= 12_000


def test_the_win_is_over_within_a_second():
    assert EFFECTS["win"].seconds < 1


def test_the_effects_and_each_tunes_last_phrase_make_a_good_mix(tmp_path):
    # Whole tunes take half a minute to render, which is left to `python -m tools.audio`.
    wav = tmp_path / "sound.wav"
    tunes = {
        name: measure_tune(
            [Sound(steps[-4 * bar :], speed) for steps, speed in parts.values()], wav
        )
        for name, (parts, _, bar) in TUNES.items()
    }
    effects = {name: measure_effect(effect, wav) for name, effect in EFFECTS.items()}
    assert list(faults(tunes, effects)) == []


def test_a_tune_that_ends_without_fading_clicks(tmp_path):
    tune = measure_tune([Sound(read_notes("@t5 c4:3 >g4:1"), 20)], tmp_path / "tune.wav")
    effect = Measured(seconds=1, peak=-10, loudness=-10, seam=-60)
    assert list(faults({"tune": tune}, {"effect": effect})) == ["tune clicks at its seam"]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"peak": 0}, "odd clips"),
        ({"peak": -2}, "a tune and an effect clip together"),
        ({"loudness": -31}, "odd is drowned by tune"),
        ({"loudness": -8}, "odd drowns the other effects"),
    ],
)
def test_an_effect_out_of_balance_is_named(change, fault):
    usual = Measured(seconds=1, peak=-10, loudness=-20, seam=-60)
    effects = {"one": usual, "two": usual, "odd": usual._replace(**change)}
    assert fault in faults({"tune": usual._replace(loudness=-30)}, effects)
