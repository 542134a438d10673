"""The seventy built-in levels, held to their measures."""

import re
from itertools import pairwise
from statistics import median

import pytest

from frix_collection.assets import LEVELS
from frix_collection.core.grid import DOWN, UP
from frix_collection.faceblock import built_in
from frix_collection.faceblock.formats import read_pack
from frix_collection.faceblock.generator.measures import floor_plan, measure, pushes
from frix_collection.faceblock.rules.replay import play, wins
from frix_collection.faceblock.rules.room import cells_with
from frix_collection.faceblock.rules.tiles import EXTRA_LIFE, ONE_WAY, PAGE_FLIP, TIME_PAD
from tests.faceblock.boards import real_pack
from tools.forge.measures import arrows_matter, detour, has, par_flips
from tools.forge.search import shortest
from tools.forge.table import counts, worlds

WORLDS = worlds()
NAMES = ("depot", "clockworks", "harbour", "library", "garden", "foundry", "orbit")
ALL = [level for world in WORLDS for level in world.levels]
MOVES_A_SECOND = 3

every_level = pytest.mark.parametrize("level", ALL, ids=lambda level: level.theme)


def medians(levels, name):
    return median(getattr(measure(level.start(), level.solutions[0]), name) for level in levels)


def cells(level, tile):
    return set(cells_with(tile.character, level.rows))


def least_time_left(level, solution, seconds_of_thought):
    """The clock's lowest reading, for one who looks first and then plays without a pause."""
    start = level.start()
    landings = (push.box_path[-1] for push in pushes(start, solution))
    left = least = level.clock - seconds_of_thought
    spent = set()
    for letter in solution:
        left -= 1 / MOVES_A_SECOND
        least = min(least, left)
        if letter.isupper() and (cell := next(landings)) not in spent:
            spent.add(cell)
            left += start.room.tile(cell).seconds
    return least


def test_there_are_seven_worlds_of_ten_and_each_level_names_its_place():
    assert [path.stem for path in sorted(LEVELS.glob("master/*.sok"))] == [
        f"{number}-{name}" for number, name in enumerate(NAMES, 1)
    ]
    assert [[level.theme for level in world.levels] for world in WORLDS] == [
        [f"{name} {number}" for number in range(1, 11)] for name in NAMES
    ]


@pytest.mark.parametrize("key", ["title", "code", "comment"])
def test_no_two_levels_share_a(key):
    assert len({getattr(level, key).lower() for level in ALL}) == 70


@every_level
def test_a_level_is_whole_and_fits_inside_the_border(level):
    assert level.problem is None
    assert level.width <= 18
    assert level.height <= 11
    assert 0 < len(level.title) <= 20
    assert re.fullmatch("[A-Z]{5}", level.code)
    assert level.code not in level.title.upper()
    assert re.fullmatch(r"[A-Z][^.\n]+\.", level.comment)
    room = level.start().room
    outline = {(x + i, y + j) for x, y in room.inside for i in (-1, 0, 1) for j in (-1, 0, 1)}
    assert outline - room.inside <= set(cells_with("#", level.rows))


@every_level
def test_every_solution_wins_with_half_the_clock_spent_on_thought(level):
    assert (
        4 <= len(level.solutions[0]) <= level.clock + TIME_PAD.seconds * len(cells(level, TIME_PAD))
    )
    for solution in level.solutions:
        assert wins(level.start(), solution)
        assert len(list(pushes(level.start(), solution))) == sum(map(str.isupper, solution))
        assert least_time_left(level, solution, seconds_of_thought=level.clock / 2) > 1


def test_no_par_can_be_beaten():
    for level in ALL:
        assert shortest(level.start(), len(level.solutions[0]) - 1) is None, level.title


def test_the_medians_reach_their_marks():
    assert medians(ALL, "moves") >= 35
    assert medians(ALL, "box_lines") >= 8
    assert medians(ALL, "box_changes") >= 6
    assert medians(ALL, "floor_used") >= 0.85
    assert sum(detour(level.start(), level.solutions[0]) > 0 for level in ALL) >= 56


def test_the_worlds_climb():
    lines = [medians(world.levels, "box_lines") for world in WORLDS]
    assert lines[0] <= 5
    assert lines[-1] >= 12
    assert all(earlier <= later for earlier, later in pairwise(lines))


def test_each_world_opens_with_a_level_that_needs_no_detour():
    for world in WORLDS:
        first = measure(world.levels[0].start(), world.levels[0].solutions[0])
        assert detour(world.levels[0].start(), world.levels[0].solutions[0]) == 0
        assert first.box_lines <= 4


def test_a_tile_first_appears_in_the_first_level_of_its_world():
    kinds = [TIME_PAD], ONE_WAY.values(), [PAGE_FLIP], [EXTRA_LIFE]
    firsts = [next(level.theme for level in ALL if has(level, *tiles)) for tiles in kinds]
    assert firsts == ["clockworks 1", "harbour 1", "library 1", "garden 1"]


def test_there_are_enough_of_each_clock_and_tile():
    levels_with = counts(ALL)
    assert levels_with["the standard clock"] >= 50
    assert levels_with["a faster clock"] >= 5
    assert levels_with["a slower clock"] >= 5
    assert levels_with["a time pad"] >= 20
    assert levels_with["arrows that lengthen par"] >= 20
    assert levels_with["a flip in par"] >= 12
    assert 5 <= levels_with["an extra life"] <= 8


def test_the_time_pads_carry_a_few_fast_levels():
    assert sum(len(level.solutions[0]) > level.clock for level in ALL) >= 3


def test_every_current_in_the_harbour_lengthens_par():
    assert all(map(arrows_matter, WORLDS[NAMES.index("harbour")].levels))


def test_flips_turn_up_and_down_arrows_over():
    assert sum(par_flips(level) and has(level, ONE_WAY[UP], ONE_WAY[DOWN]) for level in ALL) >= 4


def test_a_flip_is_usually_a_choice_between_a_short_way_and_a_long_one():
    choices = 0
    for level in filter(par_flips, ALL):
        par = len(level.solutions[0])
        way_round = shortest(level.start(), 2 * par, closed=cells(level, PAGE_FLIP))
        choices += way_round is not None and len(way_round) > par
    assert choices >= 12


@every_level
def test_par_passes_an_extra_life_by_and_the_second_solution_takes_it(level):
    lives = cells(level, EXTRA_LIFE)
    taken = [play(level.start(), solution).lives_taken for solution in level.solutions]
    assert taken == ([set(), lives] if lives else [set()])


def test_the_last_level_ends_upside_down_with_its_boxes_in_a_smile():
    end = play(ALL[-1].start(), ALL[-1].solutions[0])
    mouth = [(x, y) for x, y in end.boxes if y < ALL[-1].height / 2]
    heights = [y for _, y in sorted(mouth)]
    assert end.flipped
    assert [y - min(heights) for y in heights] == [1, 0, 0, 0, 1]


def test_no_two_floor_plans_are_alike_and_none_is_a_rectangle():
    plans = {floor_plan(level.start().room) for level in ALL}
    assert len(plans) == 70
    for plan in plans:
        assert len(plan) < len({x for x, _ in plan}) * len({y for _, y in plan})


@pytest.mark.parametrize(
    "name", ["microban1.txt", "microban4_crlf.txt", "sasquatch1.xsb", "boxoban_hard_003.txt"]
)
def test_no_floor_plan_is_in_another_authors_pack(name):
    theirs = read_pack(real_pack(name).read_bytes()).levels
    plans = {floor_plan(level.start().room) for level in theirs if not level.problem}
    assert plans
    assert [level.title for level in ALL if floor_plan(level.start().room) in plans] == []


def test_the_worlds_are_the_built_in_files_in_name_order_and_are_read_once():
    files = sorted(LEVELS.glob("master/*.sok"))
    assert len(built_in.worlds()) == len(files) > 0
    unproved = [level._replace(par=None) for level in built_in.worlds()[-1].levels]
    assert unproved == list(read_pack(files[-1].read_bytes()).levels)
    assert built_in.worlds() is built_in.worlds()
