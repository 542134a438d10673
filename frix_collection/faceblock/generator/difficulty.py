"""The five difficulties, and what is asked of a level at each."""

from enum import Enum, auto
from typing import NamedTuple


class Feature(Enum):
    """A group of Faceblock's own tiles that is laid as one."""

    ARROW = auto()
    ICE = auto()
    PIT = auto()
    GATE = auto()
    """With its switch."""


ARROW, ICE, PIT, GATE = Feature


class Recipe(NamedTuple):
    boxes: int
    features: tuple[Feature, ...] = ()
    spare_boxes: int = 0

    @property
    def pads(self) -> int:
        return self.boxes - self.spare_boxes


class Difficulty(NamedTuple):
    number: int
    efforts: range
    """The values of `Measures.effort` that give an estimate in this difficulty's band."""
    pars: range
    """The pars among which starts are looked for."""
    floor: range
    """How many cells a room has. No two difficulties overlap, so they never share a floor plan."""
    budget: int
    """The work that one climb may spend, as a `StartFinder` counts it."""
    clock: int
    recipes: tuple[Recipe, ...]
    """The recipes to pick from. Others seldom give a level in the band."""


def _recipes(boxes: int, *tiles: tuple[Feature, ...], spare: int = 0) -> tuple[Recipe, ...]:
    return tuple(Recipe(boxes, features, spare) for features in tiles)


DIFFICULTIES = (
    Difficulty(
        number=1,
        efforts=range(18, 66),
        pars=range(8, 21),
        floor=range(12, 16),
        budget=110_000,
        clock=60,
        recipes=(
            *_recipes(1, (), (ARROW,), (ICE,)),
            *_recipes(2, (), (), (), (ICE,)),
            *_recipes(2, (PIT,), (PIT,), (GATE,), spare=1),
        ),
    ),
    Difficulty(
        number=2,
        efforts=range(66, 199),
        pars=range(11, 27),
        floor=range(16, 19),
        budget=140_000,
        clock=60,
        recipes=(
            *_recipes(2, (), (), (ARROW,), (ARROW,), (ICE,), (ICE,), (GATE,)),
            *_recipes(2, (PIT,), (PIT,), (GATE,), spare=1),
            *_recipes(3, ()),
        ),
    ),
    Difficulty(
        number=3,
        efforts=range(199, 596),
        pars=range(17, 37),
        floor=range(19, 22),
        budget=170_000,
        clock=90,
        recipes=(
            *_recipes(2, (), (ARROW,), (ARROW,), (ICE,)),
            *_recipes(3, (), (), (ARROW,), (ICE,), (GATE,)),
            *_recipes(3, (PIT,), (GATE,), (PIT, GATE), spare=1),
        ),
    ),
    Difficulty(
        number=4,
        efforts=range(596, 1790),
        pars=range(25, 51),
        floor=range(22, 25),
        budget=320_000,
        clock=120,
        recipes=(
            *_recipes(3, (), (), (ARROW,), (ARROW, ARROW), (ICE,), (GATE,), (ARROW, GATE)),
            *_recipes(3, (PIT,), (GATE,), (PIT, ARROW), spare=1),
        ),
    ),
    Difficulty(
        number=5,
        efforts=range(1790, 5378),
        pars=range(35, 71),
        floor=range(25, 29),
        budget=450_000,
        clock=180,
        recipes=(
            *_recipes(3, (), (ARROW,), (ICE,), (GATE,), (ARROW, ICE)),
            *_recipes(3, (PIT,), (PIT, ARROW), spare=1),
            *_recipes(4, (), ()),
        ),
    ),
)

# Monday to Sunday: from the top of difficulty 1 to the bottom of difficulty 4.
_DAILY_EFFORTS = (40, 66, 120, 199, 300, 420, 596, 900)
# How many of Endless's levels have each difficulty. The last goes on for ever.
_ENDLESS_STAGES = (6, 10, 12, 12)
# From which of its levels each feature may appear, so that the first few teach one at a time.
_ENDLESS_FEATURES = {ARROW: 2, PIT: 4, ICE: 7, GATE: 10}


class Order(NamedTuple):
    """The kind of level that is wanted."""

    efforts: range
    """The efforts of one difficulty, or a part of them."""
    features: tuple[Feature, ...] = tuple(Feature)
    """The features that it may have."""
    has_time_pads: bool = True
    """Whether it may have time pads."""

    @property
    def difficulty(self) -> Difficulty:
        return next(one for one in DIFFICULTIES if self.efforts.start in one.efforts)

    @property
    def recipes(self) -> list[Recipe]:
        allowed = set(self.features)
        return [recipe for recipe in self.difficulty.recipes if allowed >= set(recipe.features)]


def order_for(difficulty: int, plain: bool = False) -> Order:
    efforts = DIFFICULTIES[difficulty - 1].efforts
    return Order(efforts, (), has_time_pads=False) if plain else Order(efforts)


def daily_order(weekday: int) -> Order:
    """With no clock, there are no time pads."""
    return Order(range(*_DAILY_EFFORTS[weekday : weekday + 2]), has_time_pads=False)


def endless_order(index: int) -> Order:
    """Each stage climbs through its difficulty in two halves."""
    features = tuple(feature for feature, first in _ENDLESS_FEATURES.items() if index >= first)
    for difficulty, length in zip(DIFFICULTIES, _ENDLESS_STAGES, strict=False):
        if index < length:
            efforts = difficulty.efforts
            middle = len(efforts) // 2
            return Order(efforts[:middle] if 2 * index < length else efforts[middle:], features)
        index -= length
    return Order(DIFFICULTIES[-1].efforts, features)
