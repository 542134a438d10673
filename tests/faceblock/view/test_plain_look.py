from itertools import combinations

import pytest

from frix_collection.faceblock.rules import tiles
from frix_collection.faceblock.view import plain_look
from frix_collection.faceblock.view.plain_look import PALETTE
from frix_collection.faceblock.view.room_map import tile_sprite
from frix_collection.faceblock.view.themes import LOOKS, brightness
from frix_collection.faceblock.view.thumbnail import thumbnail
from frix_collection.ui import sprites
from tools.player import start_engine
from tools.tour import visit

BOXES = "box", "box_done", "box_stuck", "box_switch", "box_up", "box_down", "box_left", "box_right"
BOXES += "box_bell_brick", "box_check_brick"
LIGHT = 100


@pytest.fixture
def plain():
    start_engine()
    plain_look.switch(True)
    yield
    plain_look.switch(False)


def in_black_and_white(name):
    return [
        brightness(PALETTE[int(pixel, 16)]) > LIGHT for row in sprites.rows(name) for pixel in row
    ]


def differences(one, other):
    return sum(map(bool.__ne__, in_black_and_white(one), in_black_and_white(other)))


def test_at_8_pixels_everything_differs_in_shape_with_no_colour_at_all(plain):
    drawn = [tile_sprite(tile, small=True) for tile in tiles.TILES if tile.sprite]
    names = ["wall_depot_small", "floor_small", "face_small", "box_small", "box_done_small", *drawn]
    for one, other in combinations(names, 2):
        assert differences(one, other) >= 8, (one, other)
    assert differences("wall_depot_small", "pad_small") >= 48


def test_every_state_of_a_tile_or_a_box_has_a_plain_drawing():
    every = tiles.TILE_IN_PLAY.values()
    states = {tile_sprite(each, spent) for each in every if each.sprite for spent in (0, 1)}
    assert all(sprites.exists(f"plain_{name}") for name in (*states, *BOXES))


def test_every_world_has_flat_walls(plain):
    for world in LOOKS:
        assert all(in_black_and_white(f"wall_{world}_1"))


def test_the_option_changes_a_level_in_play_at_once_and_changes_it_back(practise):
    player = practise("#######\n#@$ .~#\n#######")
    usual = player.picture().convert("RGB")
    for is_on in True, False:
        player.saved.options = player.saved.options._replace(high_contrast=is_on)
        assert (player.picture().convert("RGB") != usual) is is_on


@pytest.mark.parametrize("keys", ["", "tab"], ids=["on top", "under the accessory"])
def test_the_editor_keeps_no_picture_from_before_the_option_changed(keys, tmp_path):
    pictures = []
    for was_seen in False, True:
        player = visit("editor", tmp_path / str(was_seen))
        player.draws = False
        player.press(keys)
        if was_seen:
            player.picture()
        player.saved.options = player.saved.options._replace(high_contrast=True)
        pictures.append(player.picture().crop((44, 24, 320, 170)))
        player.saved.options = player.saved.options._replace(high_contrast=False)
        player.picture()  # The sprites are shared with every other test.
    assert pictures[0] == pictures[1]


def test_a_tile_too_small_for_its_sprite_takes_the_colour_of_the_look_in_use():
    start_engine()
    colours = []
    for is_on in False, True, False:
        plain_look.switch(is_on)
        colours.append(bytes(thumbnail(("#@TFHO!%#",), 9, 1).data_ptr()))
    assert colours[0] == colours[2] != colours[1]
