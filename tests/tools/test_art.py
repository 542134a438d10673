import subprocess
import sys
from itertools import combinations, product
from math import dist
from statistics import mean
from string import ascii_letters, digits, punctuation
from zipfile import ZipFile

import pytest
import pyxel
from hypothesis import given
from hypothesis import strategies as st

from frix_collection.faceblock.rules import tiles
from frix_collection.faceblock.rules.room import Room
from frix_collection.faceblock.view.backdrops import draw_backdrop
from frix_collection.faceblock.view.room_map import OUTSIDE, RoomMap, floor_plan, tile_sprite
from frix_collection.faceblock.view.themes import CALM, LOOKS, THEMES, brightness, theme_named
from frix_collection.faceblock.view.thumbnail import draw_thumbnail
from frix_collection.ui import font, palette, sprites
from frix_collection.ui.resource_index import SPRITES
from tests.faceblock.boards import level
from tools import compile as compiler
from tools.player import start_engine

EVERY_TILE = level("""
      #######
    ### .T^ #
    #@$ #FH<#
    ##  $ v>#
     ########
""").rows
MARKED_TILES = [tile for tile in tiles.TILES if tile not in (tiles.WALL, tiles.FLOOR)]
BONUSES = [tile for tile in tiles.TILES if tile.seconds or tile.gives_life]
BACKDROP = palette.RED

boards = st.lists(st.text("###    .$*@TFH^", min_size=1, max_size=9), min_size=1, max_size=9)


@pytest.fixture(autouse=True, scope="module")
def engine():
    start_engine()


def picture(draw, *arguments, width=160, height=96):
    """The colour of each pixel that `draw` changes."""
    pyxel.cls(BACKDROP)
    draw(*arguments)
    pixels = {(x, y): pyxel.pget(x, y) for x, y in product(range(width), range(height))}
    return {place: colour for place, colour in pixels.items() if colour != BACKDROP}


def written(text, colour=palette.WHITE, shadow=None, scale=1):
    return picture(font.write, text, 0, 0, colour, shadow, scale, width=64, height=24)


def colours(name):
    return [int(digit, 16) for digit in "".join(sprites.rows(name))]


def greys(name, theme):
    greys_by_slot = [brightness(rgb) for rgb in theme.palette]
    return [greys_by_slot[colour] for colour in colours(name)]


def test_the_compiled_files_match_their_sources(tmp_path):
    subprocess.run([sys.executable, "-m", "tools.compile", tmp_path], cwd=compiler.ROOT, check=True)

    def contents(folder):
        with ZipFile(folder / compiler.RESOURCES) as archive:
            return [*map(archive.read, archive.namelist()), (folder / compiler.INDEX).read_bytes()]

    fresh = contents(tmp_path) == contents(compiler.ROOT)
    assert fresh, "run `python -m tools.compile`"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("gem\ncc\nc", "a.txt:1: gem needs rows, all of one length"),
        ("gem", "a.txt:1: gem needs rows"),
        ("# A comment\ngem\ncz", "a.txt:2: gem has 'z'"),
        ("gem ring\ncc yy\ncc", "a.txt:3: 1 rows under 2 names"),
        ("gem\nc\n\ngem\ny", "a.txt:4: there is already a sprite named gem"),
    ],
)
def test_a_fault_in_the_art_is_named_with_its_line(tmp_path, text, complaint):
    (tmp_path / "a.txt").write_text(text)
    with pytest.raises(compiler.ArtError, match=complaint):
        compiler.read_art(tmp_path)


def test_every_sprite_is_loaded_as_it_was_drawn():
    art = compiler.read_art(compiler.ART)
    for name in SPRITES:
        assert colours(name) == [compiler.COLOURS[letter] for letter in "".join(art[name])], name


@pytest.mark.parametrize(("small", "side"), [(False, 16), (True, 8)])
def test_every_tile_has_its_sprites_in_colours_that_no_theme_changes(small, side):
    names = {tile_sprite(tile, False, small) for tile in MARKED_TILES}
    names |= {tile_sprite(tile, True, small) for tile in BONUSES}
    assert len(names) == len(MARKED_TILES) + len(BONUSES)
    for name in names:
        assert sprites.size(name) == (side, side)
        assert max(set(colours(name)) - {palette.TRANSPARENT}) < len(palette.FIXED)


@pytest.mark.parametrize("size", ["", "_small"])
def test_boxes_and_tiles_differ_in_greyscale(size):
    names = ["box", "box_done", "box_stuck", "box_up", "box_down", "box_left", "box_right"]
    names += {tile_sprite(tile, spent) for tile in MARKED_TILES for spent in (False, True)}
    names.append(tiles.FILLED_PIT.sprite)
    for one, other in combinations(names, 2):
        pairs = zip(greys(one + size, THEMES[0]), greys(other + size, THEMES[0]), strict=True)
        assert mean(abs(a - b) > 60 for a, b in pairs) > 1 / 12, (one, other)


def test_no_two_looks_are_alike_and_those_that_share_a_wall_pattern_differ_in_colour():
    assert len({(theme.wall_sprite, theme.floor_sprite) for theme in THEMES}) == len(THEMES)
    for one, other in combinations(THEMES, 2):
        if colours(one.wall_sprite) == colours(other.wall_sprite):
            walls = (theme.palette[palette.WALL].to_bytes(3) for theme in (one, other))
            assert dist(*walls) > 60, (one, other)


def test_in_greyscale_walls_are_brighter_than_the_floor_and_the_pieces_brighter_still():
    for theme in THEMES:
        floor = greys(theme.floor_sprite, theme)
        assert max(floor) - min(floor) < 20, theme
        dullest_piece = brightness(theme.palette[palette.ORANGE]) - 10
        for wall in theme.wall_sprite, f"wall_{theme.world}_small":
            assert palette.NAVY not in colours(wall)
            assert mean(floor) + 25 < mean(greys(wall, theme)) < dullest_piece, theme
        for name in "face_down", "box", "box_done", *map(tile_sprite, MARKED_TILES):
            assert mean(grey > max(floor) + 60 for grey in greys(name, theme)) > 0.15, (theme, name)


@pytest.mark.parametrize(
    ("text", "name"),
    [("harbour 3", "harbour 3"), (" Orbit  10", "orbit 10"), ("garden", "garden 1")],
)
def test_a_level_names_its_theme(text, name):
    assert theme_named(text).name == name


@pytest.mark.parametrize("text", ["", "moon", "harbour 11", "harbour 0", "depot two"])
def test_levels_without_a_known_theme_are_calm(text):
    assert theme_named(text) == CALM


@pytest.mark.parametrize("world", LOOKS)
def test_the_backdrop_fills_the_screen(world):
    theme = theme_named(world)
    pictures = set()
    for colour in palette.WHITE, BACKDROP:
        pyxel.cls(colour)
        draw_backdrop(theme, 31)
        pictures.add(bytes(pyxel.screen.data_ptr()))
    assert len(pictures) == 1


@given(boards)
def test_the_outside_is_whatever_the_face_cannot_reach(rows):
    room = Room(rows)
    cells = set(product(range(room.width), range(room.height)))
    unvisited = {cell for cell in cells - room.inside if room.tile(cell) is not tiles.WALL}
    plan = floor_plan(rows)
    assert {(x, y) for x, y in cells if plan[y][x] == OUTSIDE} == unvisited


@pytest.mark.parametrize("cell", [16, 8])
def test_the_backdrop_shows_outside_the_room_except_in_the_editor(cell):
    room = Room(EVERY_TILE)
    played = picture(RoomMap(room, THEMES[0], cell).draw, 0, 0)
    edited = picture(RoomMap(room, THEMES[0], cell, outside=False).draw, 0, 0)
    assert {(x // cell, y // cell) for x, y in edited.keys() - played} == {(0, 0), (1, 0), (0, 4)}


@pytest.mark.parametrize("cell", [16, 8])
def test_a_flipped_room_looks_like_the_same_room_written_upside_down(cell):
    upside_down = [row.translate(str.maketrans("^v", "v^")) for row in reversed(EVERY_TILE)]
    flipped = RoomMap(Room(EVERY_TILE), THEMES[0], cell, flipped=True)
    rewritten = RoomMap(Room(upside_down), THEMES[0], cell)
    flipped.show(Room(EVERY_TILE).rows, {(5, 1)})
    rewritten.show(Room(upside_down).rows, {(5, 3)})
    assert picture(flipped.draw, 0, 0) == picture(rewritten.draw, 0, 0)


@pytest.mark.parametrize("cell", [16, 8])
def test_bonuses_look_spent_and_then_fresh_again(cell):
    room_map = RoomMap(Room(EVERY_TILE), THEMES[0], cell)
    rows, fresh = Room(EVERY_TILE).rows, picture(room_map.draw, 0, 0)
    bonuses = {(5, 1), (5, 2), (6, 2)}
    room_map.show(tuple(row.replace("H", "h") for row in rows), bonuses)
    changed = picture(room_map.draw, 0, 0).items() ^ fresh.items()
    assert {(x // cell, y // cell) for (x, y), _ in changed} == bonuses
    room_map.show(rows)
    assert picture(room_map.draw, 0, 0) == fresh


@pytest.mark.parametrize(
    ("columns", "rows", "corners"),
    [
        (10, 5, [(1, 8), (50, 32)]),
        (1, 1, [(6, 0), (45, 39)]),
        (256, 256, [(6, 0), (45, 39)]),
        (256, 1, [(0, 20), (51, 20)]),
    ],
)
def test_a_thumbnail_is_centred_and_as_large_as_fits(columns, rows, corners):
    drawn = picture(draw_thumbnail, ["#" * columns] * rows, 0, 0, 52, 40)
    assert [min(drawn), max(drawn)] == corners


@given(boards, st.integers(1, 150))
def test_any_board_has_a_thumbnail_within_its_rectangle(rows, side):
    drawn = picture(draw_thumbnail, rows, 0, 0, side, side, width=side + 2, height=2)
    assert all(max(place) < side for place in drawn)


def test_every_character_of_the_font_has_a_shape_of_its_own():
    characters = ascii_letters + digits + punctuation + " ×…←→↑↓♥★✓©漢"
    assert len({frozenset(written(character)) for character in characters}) == len(characters)


def test_accents_quotes_and_dashes_fall_back_to_plain_ones():
    assert written("Éø’—“e\N{COMBINING ACUTE ACCENT}\t!") == written("Eo'-\"e !")


@pytest.mark.parametrize("colour", sorted(set(range(16)) - {BACKDROP}))
def test_text_and_its_shadow_can_be_any_colour(colour):
    shape = written("Hi")
    assert written("Hi", colour) == dict.fromkeys(shape, colour)
    shadow = {(x + 1, y + 1): colour for x, y in shape}
    assert written("Hi", palette.WHITE, colour) == shadow | shape


def test_large_text_is_exactly_doubled():
    doubled = {(2 * x + i, 2 * y + j) for x, y in written("Hi!") for i in (0, 1) for j in (0, 1)}
    assert written("Hi!", scale=2).keys() == doubled


def test_long_text_is_clipped_or_wrapped():
    assert [font.clip("Two boxes", columns) for columns in (9, 5, 0)] == ["Two boxes", "Two…", ""]
    assert font.wrap("Push a box\n\nimpossibly", 6) == ["Push a", "box", "", "imposs", "ibly"]


@given(st.text(), st.integers(1, 12))
def test_any_text_can_be_fitted_and_written(text, columns):
    for line in font.clip(text, columns), *font.wrap(text, columns):
        assert len(line) <= columns
        font.write(line, 0, 0, palette.WHITE)
        font.tiny(line, 0, 0, palette.WHITE)
