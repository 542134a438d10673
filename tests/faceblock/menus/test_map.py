"""The map and the endings, through the real loop."""

import shutil
from functools import cache
from pathlib import Path

import pytest

from frix_collection.core.work import finish
from frix_collection.faceblock.built_in import ARCADE, MASTER
from frix_collection.faceblock.level_set import built_in_set
from frix_collection.faceblock.map.scenery import LAND
from frix_collection.faceblock.map.story import ARRIVAL_TICKS, Arrival, Ending, Finale
from frix_collection.faceblock.map.worlds import WAY_BACK, WAY_ON, worlds
from frix_collection.faceblock.menus.map import CLEARING_TICKS, Map
from frix_collection.faceblock.menus.title import Title
from frix_collection.faceblock.play.scene import Play
from frix_collection.faceblock.solver.routes import walk_to
from frix_collection.faceblock.solver.searching import search
from frix_collection.ui.palette import NAVY

VERSION_2 = Path(__file__).parents[2] / "fixtures" / "saves" / "v2-fourteen-levels"
DEPOT, CLOCKWORKS, _, LIBRARY, _, _, ORBIT, DESKTOP = worlds()


@pytest.fixture
def on_the_map(start):
    def open_map(**more):
        player = start("faceblock", **{"draws": False} | more)
        player.choose("Map")
        return player

    return open_map


@cache
def yard_solution(number):
    world = worlds()[number]
    return finish(search(world.board(world.path[0].cell, is_yard_solved=False))).solution


def walk_up_to(player, cell):
    player.walk(walk_to(player.scene.walk.position, cell))


def solve_the_yard(player):
    world = player.scene.world
    walk_up_to(player, world.path[0].cell)
    player.walk(yard_solution(world.number))
    player.wait(CLEARING_TICKS)


def win(player):
    """Win the level in play, and go on from it."""
    play = player.scene
    player.walk(play.attempt.level.solutions[0])
    assert play.attempt.is_won
    player.wait(60)
    player.press("return")
    player.wait(60)


def leave_for_the_map(player):
    player.follow(["escape", "Map"])


def solve(player, *doors):
    for door in doors:
        player.saved.records.add_win(door.key, door.level.solutions[0])


def test_a_new_player_walks_to_every_door_finds_every_secret_and_reaches_the_end(on_the_map):
    player = on_the_map()
    records = player.saved.records
    for world in worlds()[:-1]:
        assert player.scene.world is world
        solve_the_yard(player)
        for door in world.doors:
            walk_up_to(player, door.cell)
            assert player.scene.door == door
        hidden = [door for door in world.doors if door.is_hidden]
        walk_up_to(player, hidden[0].cell)
        player.press("return")
        for door in hidden:
            assert player.scene.attempt.level == door.level
            assert not player.scene.attempt.is_timed
            win(player)
        walk_up_to(player, world.way(WAY_ON))
    assert player.scene.world is ORBIT, "the way on is shut"

    player.press("left return")
    win(player)
    assert player.scene.lines == ["1 of 70 levels are solved."]
    player.press("return return")
    assert player.scene.world is DESKTOP
    solve_the_yard(player)
    assert not isinstance(player.scene, Map), "the bricks call up Frix"
    player.press("tab")
    for door in reversed(DESKTOP.doors):
        walk_up_to(player, door.cell)
    player.press("return")
    for _ in DESKTOP.doors:
        win(player)

    assert isinstance(player.scene, Finale)
    assert len(player.scene.pictures) == len(records.levels) == 31
    player.press("return return")
    walk_up_to(player, DESKTOP.way(WAY_ON))
    assert isinstance(player.scene, Finale), "it can be seen again"


def test_a_version_2_save_shows_its_progress(on_the_map, home):
    shutil.copytree(VERSION_2, home)
    player = on_the_map()
    assert (player.scene.world, player.scene.door.number) == (CLOCKWORKS, 13)
    stars = [door.has_star(player.saved.records) for door in CLOCKWORKS.path]
    assert stars == [True] * 4 + [False] * 6

    def moonlit_pixels():
        return player.picture().crop((*LAND[:2], LAND.right, LAND.bottom)).histogram()[NAVY]

    player.press("3")
    unsolved = moonlit_pixels()
    player.press("1")
    assert moonlit_pixels() < unsolved / 20


def test_the_face_and_the_doors_stand_where_the_ground_is_painted(on_the_map):
    player = on_the_map()
    for world in worlds()[:-1]:
        player.press(str(world.number + 1), frames=70)
        for door in world.path:
            x, y = door.cell
            assert player.choice(door.level.title).place == (x * 16, LAND.y + y * 16, 16, 16)


def test_solved_secrets_stay_open_and_the_face_stays_where_it_was(on_the_map):
    player = on_the_map()
    solve_the_yard(player)
    walk_up_to(player, DEPOT.doors[-1].cell)
    player.wait(130)
    assert on_the_map().scene.door == DEPOT.doors[-1]


def test_a_yard_counts_as_solved_even_if_the_player_leaves_at_once(on_the_map):
    player = on_the_map()
    player.walk(yard_solution(0))
    player.press("2 1")
    assert len(player.scene.view.doors) == len(DEPOT.doors)


def test_nothing_on_an_unsolved_map_tells_of_its_secrets(on_the_map):
    labels = {choice.label for choice in on_the_map().scene.choices()}
    hidden = {door.level.title for door in DEPOT.doors if door.is_hidden}
    assert not labels & {DESKTOP.title, *hidden}


@pytest.mark.parametrize("way_out", ["z z z z z z z z", "r", "2 1", "pad:b " * 8])
def test_pushed_boxes_can_always_be_put_back(on_the_map, way_out):
    player = on_the_map()
    boxes = player.scene.walk.position.boxes
    player.walk(yard_solution(0)[:-1])
    assert player.scene.walk.position.boxes != boxes
    player.press(way_out)
    assert player.scene.walk.position.boxes == boxes


def test_a_click_reaches_a_door_that_a_box_has_cut_off(on_the_map):
    player = on_the_map()
    walk_up_to(player, (11, 7))
    player.walk("ruLdlluurDldRRR")
    last = DEPOT.path[-1]
    assert not player.scene.walk.can_reach(last.cell)
    player.click(player.choice(last.level.title).place)
    assert player.scene.door == last


def test_a_mouse_alone_turns_to_a_world_walks_to_a_door_and_plays_it(on_the_map):
    player = on_the_map()
    player.click(player.choice(LIBRARY.title).place)
    door = LIBRARY.doors[13]
    player.click(player.choice(door.level.title).place)
    assert player.scene.door == door
    player.click(player.choice(door.level.title).place)
    assert player.scene.attempt.level == door.level


def test_the_shoulder_buttons_go_round_the_worlds_that_are_open(on_the_map):
    player = on_the_map()
    player.press("pad:leftshoulder 8")
    assert player.scene.world is ORBIT
    solve(player, ORBIT.path[-1])
    player.press("pad:rightshoulder")
    assert player.scene.world is DESKTOP
    walk_up_to(player, DESKTOP.way(WAY_BACK))
    assert player.scene.door == ORBIT.path[-1]


def test_a_door_offers_a_race_and_a_run(on_the_map):
    player = on_the_map()
    walk_up_to(player, DEPOT.path[2].cell)
    player.follow(["h", "Race"])
    assert player.scene.attempt.is_timed
    assert player.scene.attempt.level == DEPOT.path[2].level
    leave_for_the_map(player)
    player.follow(["h", "Start a run", 5])
    assert (player.scene.mode.run.index, player.scene.mode.run.lives) == (2, 3)


def test_the_face_comes_out_of_the_door_last_played(on_the_map):
    player = on_the_map()
    walk_up_to(player, DEPOT.path[-1].cell)
    player.press("return")
    win(player)
    leave_for_the_map(player)
    assert player.scene.door == CLOCKWORKS.path[0]


def test_play_master_opens_at_a_master_door(start):
    player = start("master")
    player.press("return")
    assert player.scene.attempt.level == built_in_set(MASTER).levels[0]


@pytest.mark.parametrize("skips", [False, True])
def test_a_run_arrives_in_a_new_world_by_way_of_its_map(on_the_map, skips):
    player = on_the_map()
    walk_up_to(player, DEPOT.path[-1].cell)
    player.follow(["h", "Start a run", 5])
    win(player)
    assert isinstance(player.scene, Arrival)
    assert player.scene.world is CLOCKWORKS
    player.press("return") if skips else player.wait(ARRIVAL_TICKS)
    assert isinstance(player.scene, Play)
    assert player.scene.attempt.level == CLOCKWORKS.path[0].level


def test_the_arcade_ends_truly_and_shows_the_way_on_once(start):
    player = start("faceblock", draws=False)
    solve(player, *DEPOT.path, *CLOCKWORKS.path[:4])
    player.choose("Code")
    player.type(built_in_set(ARCADE).levels[-1].code)
    player.follow(["return", 5])
    win(player)
    assert isinstance(player.scene, Ending)
    assert player.scene.lines[0] == "15 of 70 levels are solved."
    while not isinstance(player.scene, Title):
        player.press("return")
    assert not player.saved.records.table(ARCADE)[0].from_start
    player.choose("Map")
    assert player.scene.world is DESKTOP
    player.press("left return")
    win(player)
    assert isinstance(player.scene, Map)


def test_a_returning_player_is_offered_the_furthest_level_and_the_first(start):
    player = start("faceblock", draws=False)
    solve(player, *DEPOT.path, *CLOCKWORKS.path[:4])
    player.choose("Arcade")
    assert [each.label for each in player.scene.choices()] == ["From level 15", "From level 1"]
    player.follow(["return", 5])
    assert player.scene.mode.run.index == 14


def test_the_title_shows_each_table_of_high_scores_in_turn(start):
    player = start("faceblock")
    shown = []
    for _ in range(3):
        player.choose("High scores")
        shown.append(player.scene.table_on_show().title)
    assert shown == ["Master", "Endless", "Arcade"]


def test_a_first_visit_opens_where_an_old_saves_run_has_reached(on_the_map, home):
    shutil.copytree(VERSION_2.with_name("v1-mid-run"), home)
    door = on_the_map().scene.door
    assert (door.kind, door.number + 1) == ("master", 13)
