"""Players hold seeds and dates, so these levels never change (docs/maintainers/generator.md)."""

import json
from datetime import date
from hashlib import blake2s
from pathlib import Path

import pytest

from frix_collection.core.work import finish
from frix_collection.faceblock.generated import Series, daily_level, endless_level, pictures
from frix_collection.faceblock.generator.difficulty import daily_order, endless_order, order_for
from frix_collection.faceblock.modes.endless import PracticeSet

PINS = json.loads((Path(__file__).parents[2] / "fixtures" / "generated.json").read_text())


def second_of(seed, difficulty):
    series = Series(seed)
    finish(series.next_level(order_for(difficulty)))
    return series.next_level(order_for(difficulty))


WAYS = {
    **{f"pack {n}": lambda n=n: Series("otter").next_level(order_for(n)) for n in range(1, 6)},
    "pack, second level": lambda: second_of("otter", 1),
    "plain pack": lambda: Series("café").next_level(order_for(2, plain=True)),
    **{
        f"daily {day}": lambda day=day: daily_level(date.fromisoformat(day))
        for day in ("2027-01-04", "2027-01-06", "2027-01-08", "2027-01-10")
    },
    **{f"endless {n}": lambda n=n: endless_level("OTTER", n) for n in (0, 4, 9, 13, 20)},
    "practice": lambda: PracticeSet(2).new_level(0),
}


def as_pinned(level):
    return [level.title, level.theme, level.clock, *level.rows, *level.solutions]


def digest_of_the_tables():
    """Covers the pictures and the stages that the pinned levels do not reach."""
    drawings = [(picture.name, picture.world, picture.rows) for picture in pictures()]
    orders = *map(daily_order, range(7)), *map(endless_order, range(50))
    stages = [(order.efforts.start, order.efforts.stop, len(order.recipes)) for order in orders]
    return blake2s(json.dumps([drawings, stages]).encode()).hexdigest()


@pytest.mark.parametrize("way", WAYS)
def test_a_seed_or_a_date_gives_the_level_that_it_always_has(way):
    assert as_pinned(finish(WAYS[way]())) == PINS[way]


def test_the_pictures_and_the_stages_are_as_they_always_were():
    assert digest_of_the_tables() == PINS["tables"]
