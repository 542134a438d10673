"""The series of generated levels that players meet: a pack, the dailies and Endless."""

from collections.abc import Container
from datetime import date
from functools import cache

from frix_collection.assets import SCENERY
from frix_collection.core.work import Work
from frix_collection.faceblock.generator.dice import Dice
from frix_collection.faceblock.generator.difficulty import (
    Order,
    daily_order,
    endless_order,
    order_for,
)
from frix_collection.faceblock.generator.floors import FAMILIES
from frix_collection.faceblock.generator.making import make_level
from frix_collection.faceblock.generator.measures import Shape, shape_of
from frix_collection.faceblock.generator.pictures import Picture, read_pictures
from frix_collection.faceblock.rules.level import STANDARD_CLOCK_SECONDS, Level, Pack

_SAMPLER_DIFFICULTIES = (1, 1, 2, 2, 2, 3, 3, 4)
_CONSONANTS, _VOWELS = "BDFGLMNPRSTVZ", "AEIOU"


@cache
def pictures() -> tuple[Picture, ...]:
    return tuple(read_pictures((SCENERY / "pictures.toml").read_text("utf-8")))


class Series:
    """A seed's levels, one after another. No floor plan comes twice."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._count = 0
        self._plans: set[Shape] = set()

    def next_level(self, order: Order) -> Work[Level]:
        level = yield from nth_level(self._seed, self._count, order, self._plans)
        self._count += 1
        self._plans.add(shape_of(level.start().room.inside))
        return level


def sampler_pack(seed: str) -> Work[Pack]:
    """A short pack that climbs from the easiest difficulty."""
    series, levels = Series(seed), []
    for difficulty in _SAMPLER_DIFFICULTIES:
        levels.append((yield from series.next_level(order_for(difficulty))))
    return Pack(pack_title(seed), tuple(levels))


def pack_title(seed: str) -> str:
    return f"Seed {seed.upper()}"


def daily_level(day: date) -> Work[Level]:
    return nth_level("daily", day.toordinal(), daily_order(day.weekday()))


def endless_level(seed: str, index: int) -> Work[Level]:
    """Counted from 0. Each stands alone, so a saved run needs only its seed and its place."""
    level = yield from nth_level(f"{seed}/endless", index, endless_order(index))
    return level._replace(clock=STANDARD_CLOCK_SECONDS)


def seed_word(number: int) -> str:
    """A word that is easy to say and to type, made up from any number."""
    dice = Dice(str(number))
    return "".join(dice.pick(letters) for letters in (_CONSONANTS, _VOWELS) * 3)


def nth_level(
    seed: str, index: int, order: Order, used_plans: Container[Shape] = ()
) -> Work[Level]:
    """The pictures and the families of floor plans each take turns, so that neighbours differ."""
    dice = Dice(f"{seed}/turns")
    picture = dice.shuffled(pictures())[index % len(pictures())]
    family = dice.below(FAMILIES) + index
    own_seed = f"{seed}/{index}/{order.difficulty.number}"
    return make_level(own_seed, order, pictures(), picture, family, used_plans)
