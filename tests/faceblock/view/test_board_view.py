"""The size of the cells, the light on the walls, and the way that a solved picture leaves."""

from statistics import mean, mode

import pytest
import pyxel
from hypothesis import given
from hypothesis import strategies as st

from frix_collection.faceblock.built_in import ARCADE, MASTER
from frix_collection.faceblock.formats import read_pack, write_pack
from frix_collection.faceblock.generated import pictures
from frix_collection.faceblock.level_set import built_in_set
from frix_collection.faceblock.play.hud import FIELD, draw_message
from frix_collection.faceblock.rules.level import Pack
from frix_collection.faceblock.rules.room import Room
from frix_collection.faceblock.view import plain_look
from frix_collection.faceblock.view.backdrops import draw_backdrop
from frix_collection.faceblock.view.board_animator import BoardAnimator
from frix_collection.faceblock.view.camera import WHOLE_PICTURE_TICKS, ZOOM_TICKS, Camera, Viewpoint
from frix_collection.faceblock.view.exits import FADE_TICKS, LEAVE_TICKS, STYLES, Exit
from frix_collection.faceblock.view.room_map import RoomMap
from frix_collection.faceblock.view.sizes import CELL_SIZES
from frix_collection.faceblock.view.themes import CALM, LOOKS, Theme, brightness
from frix_collection.ui.palette import FLOOR, FLOOR_DETAIL, GREEN, NAVY, WALL
from tests.faceblock.boards import level
from tools.player import start_engine

TRUCK = level("""
    #########
    #########
    ##     ##
    ##@#$. ##
    ##     ##
    #########
    #########
""")
OPENING_TICKS = WHOLE_PICTURE_TICKS + ZOOM_TICKS


@pytest.fixture
def player(start):
    return start(draws=False)


def shown(player, drawn=TRUCK, **options):
    player.saved.options = player.saved.options._replace(**options)
    return BoardAnimator(player.app.context, drawn.start(), CALM, FIELD, closes_in=True)


def after(ticks, animator):
    for _ in range(ticks):
        animator.update()
    pyxel.cls(NAVY)
    animator.draw()
    return bytes(pyxel.screen.data_ptr())


def colours_of(animator, cell):
    x, y, side, _ = animator.camera.square(cell)
    return [pyxel.pget(x + i, y + j) for i in range(side) for j in range(side)]


def closed_in(room, flipped=False):
    camera = Camera(room, FIELD)
    camera.flipped = flipped
    viewpoint = Viewpoint(camera, shows_whole_first=False)
    viewpoint.update((1, 1), closes_in=True, stands_back=False, animates=False)
    return camera


def test_every_arcade_level_is_played_at_double_size_unless_that_would_hide_its_walls():
    cameras = (closed_in(each.start().room) for each in built_in_set(ARCADE).levels)
    sizes = {(camera.floor.h == 6, camera.square((0, 0)).w) for camera in cameras}
    assert sizes == {(False, 32), (True, 28)}


@given(st.integers(1, 39), st.integers(1, 23), st.integers(1, 9), st.booleans())
def test_the_floor_is_seen_within_its_walls_at_the_largest_size_that_fits(
    width, height, wall, flip
):
    rows = ["#" * wall + " " * width + "#"] * height
    rows[0] = rows[0].replace(" ", "@", 1)
    camera = closed_in(Room(["#" * len(rows[0])] * wall + rows + ["#" * len(rows[0])]), flip)
    fitting = [n for n in CELL_SIZES if n <= min(FIELD.w / (width + 0.8), FIELD.h / (height + 0.8))]
    assert camera.square((0, 0)).w == max(fitting)
    floor = camera.seen_floor.inset(-(camera.size // 3))
    assert FIELD.holds(floor.x, floor.y)
    assert FIELD.holds(floor.right - 1, floor.bottom - 1)


def test_a_move_hurries_the_opening_and_the_option_skips_it_or_keeps_it(player):
    hurried, whole = shown(player), shown(player)
    hurried.jump(TRUCK.start())
    after(ZOOM_TICKS + 1, hurried)
    after(ZOOM_TICKS + 1, whole)
    assert (hurried.camera.square((0, 0)).w, whole.camera.square((0, 0)).w) == (32, 16)
    after(ZOOM_TICKS, at_once := shown(player, close_up="on"))
    assert at_once.camera.square((0, 0)).w == 32
    after(OPENING_TICKS, whole := shown(player, close_up="off"))
    assert whole.camera.square((0, 0)).w == 16


def test_only_the_walls_that_touch_the_floor_stay_lit(player):
    def light_on(*cells):
        greys = [brightness(rgb) for rgb in CALM.palette]
        return [mean(greys[colour] for colour in colours_of(animator, cell)) for cell in cells]

    animator = shown(player, close_up="off")
    after(1, animator)
    near, corner, far = light_on((1, 3), (1, 1), (0, 3))
    after(OPENING_TICKS, animator)
    assert min(light_on((1, 3))[0] / near, light_on((1, 1))[0] / corner) > 0.8
    assert light_on((0, 3))[0] < far * 0.7
    animator.celebrate(TRUCK)
    after(ZOOM_TICKS, animator)
    assert light_on((0, 3)) == [far]


@pytest.mark.parametrize("height", [5, 6, 12, 30])
def test_a_line_of_advice_hides_none_of_the_floor(height):
    start_engine()
    camera = closed_in(Room(["###", "#@#", *["# #"] * (height - 1), "###"]))
    pyxel.cls(GREEN)
    draw_message("A box is stuck.", camera)
    hidden = [y for y in range(FIELD.bottom) if pyxel.pget(0, y) != GREEN]
    assert hidden
    assert not any(FIELD.y <= y < camera.seen_floor.bottom for y in hidden)


def test_each_cell_of_floor_differs_from_its_neighbours(player):
    after(OPENING_TICKS, animator := shown(player))
    shades = [mode(colours_of(animator, (x, y))) for y in (2, 4) for x in (4, 5, 6)]
    assert shades == [FLOOR, FLOOR_DETAIL, FLOOR] * 2


def test_a_lone_wall_is_a_post_that_stands_on_the_floor(player):
    after(1, animator := shown(player))
    assert {FLOOR, WALL} <= set(colours_of(animator, (3, 3)))
    assert FLOOR not in colours_of(animator, (1, 3))


@pytest.mark.parametrize("size", CELL_SIZES)
def test_a_room_of_many_blocks_has_no_seam_at_any_size(size):
    start_engine()
    pyxel.cls(GREEN)
    RoomMap(Room(["#" * 60] * 40), CALM, size).draw(-37, -21, light=0.5)
    assert GREEN not in set(pyxel.screen.data_ptr())


def test_a_ground_of_ones_own_replaces_walls_and_floor_but_not_tiles(player):
    def ground(flipped):
        pyxel.rect(*FIELD, GREEN)

    animator = BoardAnimator(player.app.context, TRUCK.start(), CALM, FIELD, ground=ground)
    after(OPENING_TICKS, animator)
    bare = [set(colours_of(animator, cell)) == {GREEN} for cell in ((0, 0), (2, 2), (3, 3), (5, 3))]
    assert bare == [True, True, True, False]


@pytest.mark.parametrize("name", STYLES)
def test_a_solved_picture_comes_to_life_and_is_gone_in_under_a_second(player, name):
    animator = shown(player)
    animator.celebrate(TRUCK._replace(exit=name))
    corner = animator.camera.rect.top(16)
    tops = set()
    for _ in range(3):
        picture = after(23, animator)
        tops.add(picture[(corner.y - 8) * pyxel.width : corner.bottom * pyxel.width])
    assert len(tops) > 1
    animator.leave()
    assert WALL in after(LEAVE_TICKS // 2, animator)
    assert not animator.has_left
    last = after(LEAVE_TICKS // 2, animator)
    assert animator.has_left
    assert WALL not in last
    assert max(last) < len(CALM.palette)


@pytest.mark.parametrize(("name", "reduced"), [("drive", True), ("", False), ("teleport", False)])
def test_with_reduced_motion_or_no_exit_it_stands_still_and_then_fades(player, name, reduced):
    animator = shown(player, reduced_motion=reduced)
    animator.celebrate(TRUCK._replace(exit=name))
    assert after(24, animator) == after(24, animator)
    animator.leave()
    assert set(after(FADE_TICKS, animator)) == {NAVY}
    assert animator.has_left


def test_a_picture_is_turned_the_right_way_up_before_it_leaves(player):
    animator = shown(player)
    animator.jump(TRUCK.start()._replace(flipped=True))
    after(OPENING_TICKS, animator)
    animator.celebrate(TRUCK._replace(exit="drive"))
    after(OPENING_TICKS, animator)
    assert not animator.camera.flipped


def test_every_built_in_and_generated_picture_names_an_exit_that_exists():
    for each in *built_in_set(ARCADE).levels, *built_in_set(MASTER).levels, *pictures():
        way_out = Exit(each.exit)
        assert way_out.style, each
        assert each.exit.partition(" ")[2] in ("", way_out.way.name.lower()), each


def test_an_exit_is_kept_in_a_level_file():
    text = write_pack(Pack("Fleet", (TRUCK._replace(exit="drive left"),)))
    assert read_pack(text.encode(), "").levels[0].exit == "drive left"


@pytest.mark.parametrize("world", LOOKS)
def test_every_world_moves_but_the_calm_look_and_high_contrast_are_blank(player, world):
    def backdrops():
        for ticks in 0, 70:
            draw_backdrop(Theme(world, 1), ticks)
            yield bytes(pyxel.screen.data_ptr())

    assert len(set(backdrops())) == (1 if world == CALM.world else 2)
    plain_look.switch(True)
    assert set(b"".join(backdrops())) == {NAVY}
    plain_look.switch(False)
