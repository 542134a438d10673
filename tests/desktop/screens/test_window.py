"""What Frix and Behrens' Puzzle do alike."""

from itertools import product
from random import Random

import pytest
import pyxel
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from frix_collection.core.grid import Direction
from frix_collection.desktop.screens.machine import close_box, title_bar
from frix_collection.shell.launcher import GAMES, Launcher
from frix_collection.ui.layout import FINGER, PAGE, SCREEN, Rect
from frix_collection.ui.widgets.menu import towards
from tests.desktop.helpers import gadget, open_atlas, pixels, place
from tests.reading import repainting, text


@pytest.fixture(params=["frix", "behrens"])
def name(request):
    return request.param


@pytest.fixture
def player(start, name):
    return start(name, draws=False)


def targets(scene):
    buttons = [button.place for button in scene.mode.buttons(scene)]
    return [*scene.window.board.grid(3, 3), close_box(scene.window.rect), *buttons]


def test_presses_in_one_frame_or_during_motion_all_count_in_order(player):
    player.hold("5", "2")
    player.frame()
    player.press("4 6 z 8", frames=1)
    assert player.scene.game.round.history.to_text() == "5248|"


def test_a_held_undo_repeats_and_a_held_pick_does_not(player):
    player.press("2 4 6")
    player.hold("8")
    player.wait(40)
    assert player.scene.game.round.count == 4
    player.hold("z")
    player.wait(40)
    assert player.scene.game.round.count == 0


def test_the_buttons_along_the_bottom_work(player):
    player.click(place(player, 5))
    player.click_prompt("Undo")
    assert player.scene.game.round.count == 0
    player.click_prompt("Redo")
    player.click_prompt("Hint")
    player.click(gadget(player, "Show a hint"))
    assert (player.scene.game.round.count, player.scene.game.round.hinted) == (1, True)
    player.click_prompt("Menu")
    assert "Close window" in text(player)


def test_the_arrows_lead_from_everything_in_the_window_to_everything_else(player):
    rects = targets(player.scene)
    for first in range(len(rects)):
        reached = {first}
        for _ in rects:
            reached |= {towards(rects, at, way) for at, way in product(reached, Direction)}
        assert len(reached) == len(rects)


def test_every_target_is_big_enough_for_a_finger(player):
    rects = [each.place for each in player.scene.choices()]
    assert min(min(rect.w, rect.h) for rect in rects) >= FINGER


@pytest.mark.parametrize("keys", ["ctrl+w", "up up up return", "escape up return"])
def test_the_window_closes_from_the_keyboard(player, keys):
    player.press(keys)
    assert isinstance(player.scene, Launcher)


def test_ctrl_w_closes_the_window_though_ctrl_is_let_go_in_the_same_frame(player):
    player.hold("ctrl")
    player.frame()
    player.hold("w")
    player.release("ctrl", "w")
    player.frame()
    assert isinstance(player.scene, Launcher)


def test_the_close_box_closes_the_window_and_the_game_is_kept(player):
    player.press("5")
    player.click(close_box(player.scene.window.rect))
    assert isinstance(player.scene, Launcher)
    player.press("return")
    assert player.scene.game.round.count == 1


def test_the_window_is_dragged_by_its_title_bar_and_stays_there(player, start, name):
    home = player.scene.window.rect
    player.drag(title_bar(home), title_bar(home).moved(30, 6))
    player.point(200, 100)
    assert player.scene.window.rect == home.moved(30, 6)
    assert player.scene.game.round.count == 0
    player.wait(120)
    assert start(name).scene.window.rect == home.moved(30, 6)


def test_the_window_is_not_dragged_by_its_foot(player):
    home = player.scene.window.rect
    player.drag(home.foot(10), home.foot(10).moved(30, 6))
    assert player.scene.window.rect == home


@pytest.mark.parametrize(("x", "y"), list(product([-500, 900], repeat=2)))
def test_the_window_cannot_be_dragged_out_of_reach(player, x, y):
    player.drag(title_bar(player.scene.window.rect), Rect(x, y, 1, 1))
    for rect in player.scene.window.rect, *targets(player.scene):
        assert PAGE.holds(rect.x, rect.y)
        assert PAGE.holds(rect.right - 1, rect.bottom - 1)


def test_the_window_moves_by_arrows_from_the_menu_and_back_undoes_that(player):
    home = player.scene.window.rect
    for last in "pad:b", "pad:a":
        assert player.scene.window.rect == home
        player.press("pad:start")
        player.choose("Move window")
        player.press(f"pad:dpad_right pad:dpad_right pad:dpad_down {last}")
    assert player.scene.window.rect == home.moved(16, 8)


def test_the_preview_plays_by_itself_inside_its_picture(start, name):
    player = start()
    area = Rect(100, 60, 96, 80)
    preview = next(game for game in GAMES if game.name == name).preview(player.app.context, area)
    pictures = set()
    for _ in range(600):
        preview.update()
        pyxel.cls(15)
        preview.draw()
        pictures.add(bytes(pyxel.screen.data_ptr()))
    assert len(pictures) > 20
    for picture in pictures:
        assert picture.count(15) == SCREEN.w * SCREEN.h - area.w * area.h


def test_what_the_atlas_copies_from_an_earlier_frame_is_never_out_of_date(player):
    random = Random(3)
    open_atlas(player)
    for _ in range(40):
        player.press(random.choice(["up", "down", "left", "right", "y", "pagedown"]))
        copied = pixels(player, PAGE)
        with repainting():
            assert pixels(player, PAGE) == copied


FIELDS = "rule round draft start moves hinted won_last shows_par player counts x y"
ATOMS = st.none() | st.booleans() | st.floats() | st.integers() | st.integers(0, 2)
JUNK = st.recursive(
    ATOMS | st.text("0123456789*|x²") | st.just("multi"),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(FIELDS.split()), inner)
    ),
)


@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(junk=JUNK)
def test_junk_in_the_saved_game_is_harmless(start, name, junk):
    player = start(draws=False)
    player.saved.slots[name] = junk
    player.choose(name.title())
    scene = player.scene
    assert PAGE.holds(scene.window.board.right - 1, scene.window.board.bottom - 1)
    player.press("z y y h 5 escape")
    assert text(player)


def test_a_gamepad_reaches_the_icons_on_the_desktop_and_comes_back_to_the_board(player):
    window = player.scene
    player.press("pad:dpad_right " * 3)
    assert window.pointed_at == gadget(player, ("DISK", "Disk"))
    player.press("pad:a")
    assert "Disk 2: " in text(player)
    player.press("pad:b")
    assert (player.scene, window.place) == (window, 5)


def test_a_new_deal_says_how_to_get_the_last_game_back(player):
    player.press("5 pagedown")
    assert "Undo returns to" in text(player)
    player.press("z")
    assert player.scene.game.round.history.moves == "5"


def test_an_arrow_works_just_as_the_window_is_dragged_over_the_marked_icon(player):
    window, bar = player.scene, title_bar(player.scene.window.rect)
    player.press("right right right")
    assert window.pointed_at
    player.point(bar.middle_x, bar.middle_y)
    player.look(to_click=True)
    player.hold("mouse")
    player.frame()
    player.hold("up")
    player.point(PAGE.right - 1, bar.middle_y)
    assert (player.scene, window.window.rect.right) == (window, PAGE.right)
