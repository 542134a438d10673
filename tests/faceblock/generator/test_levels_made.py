from functools import cache

import pytest

from frix_collection.core.work import finish
from frix_collection.faceblock.generated import Series, nth_level, pictures
from frix_collection.faceblock.generator import making
from frix_collection.faceblock.generator.difficulty import (
    DIFFICULTIES,
    daily_order,
    endless_order,
    order_for,
)
from frix_collection.faceblock.generator.floors import family_of
from frix_collection.faceblock.generator.measures import Measures
from frix_collection.faceblock.rules.replay import wins
from frix_collection.faceblock.rules.room import cells_with
from frix_collection.faceblock.rules.tiles import FLOOR, PAD, WALL
from frix_collection.faceblock.solver import plain
from frix_collection.faceblock.view.themes import theme_named
from tools.forge.judging import cells_of, floor_shape, matters, measure, obvious_way_fails

BANDS = (15, 35), (35, 70), (70, 140), (140, 280), (280, 560)
SAMPLE = (1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4)

each_level = pytest.mark.parametrize("number", range(len(SAMPLE)))


@cache
def made(number):
    return finish(nth_level("test", number, order_for(SAMPLE[number])))


def own_tiles(level):
    return level.start().room.tiles - {WALL, FLOOR, PAD}


def surroundings(cells):
    return {(x + i, y + j) for x, y in cells for i in (-1, 0, 1) for j in (-1, 0, 1)}


@pytest.mark.parametrize(("difficulty", "band"), list(zip(DIFFICULTIES, BANDS, strict=True)))
def test_a_difficultys_efforts_are_exactly_those_of_its_band(difficulty, band):
    efforts = [n for n in range(6000) if band[0] <= Measures(n, 1, 1, 1).estimate < band[1]]
    assert efforts == list(difficulty.efforts)


@each_level
def test_par_wins_and_is_the_fewest_moves_and_in_the_band(number):
    level, (least, most) = made(number), BANDS[SAMPLE[number] - 1]
    assert level.problem is None
    assert wins(level.start(), level.solutions[0])
    assert level.par == len(level.solutions[0]) == len(finish(plain.search(level.start())).solution)
    assert least <= measure(level.start(), level.solutions[0]).estimate < most


@each_level
def test_every_tile_matters_and_from_difficulty_2_the_obvious_way_fails(number):
    level = made(number)
    assert all(finish(matters(level, [cell])) for cell in cells_of(level, *own_tiles(level)))
    assert SAMPLE[number] == 1 or finish(obvious_way_fails(level.start()))


def test_the_sample_has_most_kinds_of_tile():
    kinds = {tile.name for number in range(len(SAMPLE)) for tile in own_tiles(made(number))}
    assert len(kinds) >= 4


@each_level
def test_a_level_has_a_title_a_look_and_a_nudge(number):
    level = made(number)
    assert 0 < len(level.title) <= 24
    assert theme_named(level.theme).name == level.theme
    assert level.comment.endswith(".")


def test_every_hollow_fits_9_by_6_inside_a_picture_that_fits_18_by_11():
    assert len({picture.name for picture in pictures()}) == len(pictures()) == 63
    for picture in pictures():
        width, height = (max(axis) - min(axis) + 1 for axis in zip(*picture.hollow, strict=True))
        assert (width <= 9, height <= 6) == (True, True), picture.name
        assert (max(map(len, picture.rows)) <= 18, len(picture.rows) <= 11) == (True, True)
        assert surroundings(picture.hollow) <= set(cells_with("#-", picture.rows)), picture.name


def test_a_plain_level_has_none_of_faceblocks_tiles():
    series = Series("plain")
    assert not any(own_tiles(finish(series.next_level(order_for(1, plain=True)))) for _ in range(4))


def test_a_floor_plan_that_has_been_used_is_avoided():
    plan = floor_shape(made(0).start().room)
    assert floor_shape(finish(nth_level("test", 0, order_for(1), {plan})).start().room) != plan


def test_a_floor_has_one_family_however_it_is_moved_turned_or_mirrored():
    cells = made(3).start().room.inside
    views = cells, [(y + 5, x) for x, y in cells], [(-x, y - 2) for x, y in cells]
    assert len(set(map(family_of, views))) == 1


def test_endless_and_the_week_only_ever_get_harder():
    for orders in map(endless_order, range(60)), map(daily_order, range(7)):
        starts = [order.efforts.start for order in orders]
        assert starts == sorted(starts)
    assert [endless_order(index).difficulty.number for index in (0, 6, 10**6)] == [1, 2, 5]


def test_a_search_that_gets_nowhere_ends_with_the_spare_level(monkeypatch):
    monkeypatch.setattr(making, "MOST_SPENT", 500_000)

    class Everything:
        def __contains__(self, plan):
            return True

    order = order_for(1)
    level = finish(
        making.make_level("any", order, pictures(), pictures()[5], 0, used_plans=Everything())
    )
    assert level == finish(making.spare_level(order, pictures()))


def test_the_spare_seed_needs_no_spare_for_any_order(monkeypatch):
    spare_level = making.spare_level
    monkeypatch.setattr(making, "spare_level", None)
    orders = (
        *map(order_for, range(1, 6)),
        *map(daily_order, range(7)),
        *map(endless_order, range(60)),
    )
    for order in {order.efforts: order for order in orders}.values():
        level = finish(spare_level(order, pictures()))
        assert measure(level.start(), level.solutions[0]).effort in order.efforts
