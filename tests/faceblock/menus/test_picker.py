import pytest

from frix_collection.faceblock.menus.picker import CARDS, SLIDER, Picker
from frix_collection.ui.widgets.dialog import Waiting
from frix_collection.ui.widgets.grid import LATER
from tests.reading import text

GOOD = "#####\n#@$.#\n#####\nTitle: Good\nAuthor: Nobody\n\n"
BAD = "######\n#@$$.#\n######\nTitle: Bad\n\n"


def finish_reading(player):
    while isinstance(player.scene, Waiting):
        player.frame()


@pytest.fixture
def drop(start, tmp_path):
    def drop_on(contents, screen="launcher"):
        path = tmp_path / "dropped.txt"
        path.write_text(contents)
        player = start(screen)
        player.drop(path)
        finish_reading(player)
        return player

    return drop_on


@pytest.mark.parametrize("screen", ["launcher", "frix", "behrens", "faceblock"])
def test_a_dropped_file_opens_over_any_screen(drop, screen):
    player = drop(GOOD, screen)
    assert isinstance(player.scene, Picker)
    assert "1 Good by Nobody" in text(player)


def test_a_dropped_file_with_no_level_says_so_and_the_game_goes_on(drop):
    player = drop("Dear diary")
    assert "dropped.txt" in text(player)
    assert "no level" in text(player)
    player.press("return")
    assert "Faceblock" in text(player)


def test_a_bad_level_is_listed_with_its_problem_and_will_not_start(drop):
    player = drop(GOOD + BAD)
    player.press("right return")
    assert "two boxes, one pad" in text(player)


def test_the_picker_shows_progress(drop):
    player = drop(GOOD + BAD)
    player.press("return right", frames=60)
    player.click_prompt("Levels")
    player.wait(60)
    assert "1 of 2 solved" in text(player)
    assert "1 move, 1 push" in text(player)


@pytest.mark.parametrize(
    ("keys", "index"),
    [
        ("right down", 6),
        ("down down", 10),
        ("pagedown pad:rightshoulder", 20),
        ("left", 22),
        ("up", 20),
        ("left right", 0),
        ("left up right right down", 22),
        ("left down", 2),
    ],
)
def test_the_cursor_runs_on_from_page_to_page_and_comes_round(drop, keys, index):
    player = drop(GOOD * 23)
    player.press(keys)
    assert player.scene.index == index


def test_two_thousand_levels_are_crossed_by_pointer_and_the_place_is_remembered(drop):
    player = drop(GOOD * 2000)
    player.click(LATER)
    assert player.scene.index == 10
    player.drag(SLIDER, SLIDER.moved(SLIDER.w, 0))
    player.click(CARDS[-1])
    assert player.scene.mode.level_index == 1999
    player.wait(60)
    assert drop(GOOD * 2000).scene.index == 1999


def test_every_built_in_level_is_open_for_practice_and_par_earns_a_medal(start):
    player = start("faceblock")
    player.choose("Map")
    player.press("7 return")
    level = player.scene.attempt.level
    assert player.scene.attempt.ticks_left is None
    player.walk(level.solutions[0])
    player.wait(60)
    assert "In par!" in text(player)
