"""How a solved level's picture comes to life, and leaves. A level's `Exit:` line names the way."""

from collections.abc import Callable
from math import pi, sin, tau
from typing import NamedTuple

import pyxel

from frix_collection.core.grid import DOWN, LEFT, RIGHT, UP, Direction
from frix_collection.ui import sprites
from frix_collection.ui.layout import Rect
from frix_collection.ui.palette import BLUE, CYAN, GREY, ORANGE, RED, WHITE, YELLOW
from frix_collection.ui.snapshot import HOLE, paste

LEAVE_TICKS = 36
FADE_TICKS = 8
WAKE_TICKS = 12
# The share of the leaving that goes on drawing back, as before a leap.
WIND_UP = 0.22
PUFF_TICKS, PUFF_EVERY_TICKS = 32, 4
STRIP = 4
WAVE_LENGTH = 24
DRAUGHT = 12
# Enough to show above the banner that gives the result.
LEAST_SEA = 42

_WAYS = {way.name.lower(): way for way in (LEFT, RIGHT, UP, DOWN)}


class Puff(NamedTuple):
    """One piece of the trail that a picture leaves."""

    x: float
    y: float
    age: float
    """From 0 to 1."""
    spread: float
    """From -1 to 1: where it lies across the trail."""
    way: Direction
    is_under_way: bool

    def blown(self, back: float, aside: float = 0, rise: float = 0) -> tuple[float, float]:
        back, aside = back * self.age, aside * self.spread
        x, y = self.x - self.way.dx * back, self.y - self.way.dy * back - rise * self.age
        return x + self.way.dy * aside, y + self.way.dx * aside


def _smoke(puff: Puff) -> None:
    (x, y), size = puff.blown(30, 3, rise=22), 2 + 6 * sin(pi * puff.age)
    pyxel.circ(x, y - 14, size, GREY)
    pyxel.circ(x - 1, y - 15, size - 2, WHITE)


def _flame(puff: Puff) -> None:
    (x, y), size = puff.blown(56, 10 * puff.age), 15 * (1 - puff.age)
    for shrink, colour in (0, RED), (2, ORANGE), (6, YELLOW), (11, WHITE):
        if size > shrink:
            pyxel.circ(x, y, size - shrink, colour)


def _bubble(puff: Puff) -> None:
    (x, y), size = puff.blown(26, 30, rise=34), 2 + 3 * abs(puff.spread)
    pyxel.circb(x, y, size, CYAN)
    pyxel.pset(x - 1, y - 1, WHITE)


def _sparkle(puff: Puff) -> None:
    x, y = puff.blown(24, 56)
    sprites.draw(f"sparkle_{1 + int(3 * puff.age)}", x - 4, y - 4)


def _dust(puff: Puff) -> None:
    if puff.is_under_way:
        x, y = puff.blown(20, 4, rise=14)
        sprites.draw(f"dust_{1 + int(3 * puff.age)}", x, y - 8, 2)


class Style(NamedTuple):
    way: Direction
    """Unless the level names another."""
    beat: int
    """The ticks that one bob, rock or stroke takes."""
    trail: Callable[[Puff], None] | None = None
    is_grounded: bool = False
    """Its trail comes from its foot, and not from its middle."""
    bob: float = 0
    jump: float = 0
    rock: float = 0
    """In degrees, as the next is."""
    spin: float = 0
    ripple: float = 0
    flap: float = 0
    is_afloat: bool = False


STYLES = {
    "drive": Style(RIGHT, 10, _smoke, is_grounded=True, bob=1.4),
    "sail": Style(RIGHT, 70, bob=2, rock=4, is_afloat=True),
    "swim": Style(RIGHT, 36, _bubble, ripple=5),
    "launch": Style(UP, 4, _flame, bob=1),
    "hop": Style(RIGHT, 48, _dust, is_grounded=True, jump=12, rock=3),
    "roll": Style(RIGHT, 60, _dust, is_grounded=True, rock=10, spin=220),
    "fly": Style(UP, 24, bob=3, flap=14),
    "float": Style(UP, 90, _sparkle, bob=4, rock=3),
}


class Exit:
    """With a name that it does not know, or with reduced motion, the picture only fades."""

    def __init__(self, text: str = "") -> None:
        name, _, way = " ".join(text.lower().split()).partition(" ")
        self.style = STYLES.get(name)
        self.way = _WAYS.get(way, self.style.way if self.style else UP)
        self._age = 0
        self._left_at: int | None = None

    @property
    def has_left(self) -> bool:
        return self._gone(self._age) == 1

    def leave(self) -> None:
        if self._left_at is None:
            self._left_at = self._age

    def update(self, is_in_view: bool) -> None:
        if is_in_view or self._left_at is not None:
            self._age += 1

    def draw(self, picture: pyxel.Image, home: Rect, area: Rect) -> None:
        if not (style := self.style):
            pyxel.dither(1 - self._gone(self._age))
            paste(picture, home.x, home.y)
            pyxel.dither(1)
            return
        if style.trail:
            self._draw_trail(style, style.trail, home, area)
        gone, strength = self._gone(self._age), min(1, self._age / WAKE_TICKS)
        place, phase = self._place(self._age, home, area), tau * self._age / style.beat
        swing = strength * sin(phase)
        y = place.y - round(style.bob * swing + style.jump * abs(swing) * (1 + 2 * gone))
        if style.ripple or style.flap:
            for x in range(0, home.w, STRIP):
                lift = strength * style.ripple * sin(phase + self.way.dx * x / 32 + x / 200)
                lift += style.flap * swing * (abs(2 * x + STRIP - home.w) / home.w) ** 2
                pyxel.blt(place.x + x, y - round(lift), picture, x, 0, STRIP, home.h, HOLE)
        else:
            turn = style.rock * strength * sin(phase + 1) + style.spin * self.way.dx * _run(gone)
            paste(picture, place.x, y, turn=turn)
        if style.is_afloat:
            level = min(home.bottom - DRAUGHT, area.bottom - LEAST_SEA)
            _draw_sea(area, level, min(strength, 4 * (1 - gone)), self._age)

    def _gone(self, age: int) -> float:
        if self._left_at is None:
            return 0
        return max(0, min((age - self._left_at) / (LEAVE_TICKS if self.style else FADE_TICKS), 1))

    def _place(self, age: int, home: Rect, area: Rect) -> Rect:
        # So far that even a picture that stands on its corner is out of sight.
        longest = max(home.w, home.h) * 3 // 2
        far = _run(self._gone(age)) * ((area.w if self.way.dx else area.h) + longest) / 2
        return home.moved(round(self.way.dx * far), round(self.way.dy * far))

    def _draw_trail(
        self, style: Style, draw: Callable[[Puff], None], home: Rect, area: Rect
    ) -> None:
        for born in range(max(0, self._age - PUFF_TICKS + 1), self._age + 1):
            # A picture that is under way needs more puffs, or its trail would have gaps.
            if (is_under_way := self._gone(born) > WIND_UP) or born % PUFF_EVERY_TICKS == 0:
                place = self._place(born, home, area)
                x = place.middle_x - self.way.dx * (place.w // 2 - 4)
                y = place.middle_y - self.way.dy * (place.h // 2 - 4)
                age, spread = (self._age - born) / PUFF_TICKS, sin(born * 2.4)
                y = place.bottom if style.is_grounded else y
                draw(Puff(x, y, age, spread, self.way, is_under_way))


def _run(gone: float) -> float:
    """How much of the way is done: first a little backwards, and then ever faster."""
    return gone * (gone - WIND_UP) / (1 - WIND_UP)


def _draw_sea(area: Rect, level: int, tide: float, ticks: int) -> None:
    top = area.bottom + 8 - (area.bottom + 8 - level) * tide
    for row, drift in (0, ticks // 2), (9, -ticks // 3), (20, ticks // 4):
        pyxel.rect(area.x, top + row + 8, area.w, area.h, BLUE)
        for x in range(area.x - drift % WAVE_LENGTH, area.right, WAVE_LENGTH):
            sprites.draw("wave", x, top + row)
