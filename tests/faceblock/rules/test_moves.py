import pytest
from hypothesis import given
from hypothesis import strategies as st

from frix_collection.core.grid import (
    BY_LETTER,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Direction,
    count_pushes,
    step,
)
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.rules.moves import is_won, move, try_move
from frix_collection.faceblock.rules.replay import play, wins
from frix_collection.faceblock.rules.tiles import FLOOR, GATE, ONE_WAY, PIT, TILES, WALL
from tests.faceblock.boards import level, position

EVERY_TILE = """
    #########
    #  .  ^ #
    # $ F $ #
    #<v@$ H>#
    #  T  . #
    #########
"""


@pytest.mark.parametrize(
    ("direction", "cell"), [(UP, (1, 0)), (DOWN, (1, 2)), (LEFT, (0, 1)), (RIGHT, (2, 1))]
)
def test_the_face_walks_one_cell(direction, cell):
    assert move(position("$ .\n @ \n. $"), direction).face == cell


def test_the_face_pushes_one_box():
    pushed = move(position("#@$ .#"), RIGHT)
    assert (pushed.face, pushed.boxes, pushed.pushes) == ((2, 0), {(3, 0)}, 1)


@pytest.mark.parametrize("row", ["#$.@#", "#.@$#", "#@$$..#", "#.@$", "#$.@"])
def test_walls_boxes_and_the_edge_refuse_a_move(row):
    assert move(position(row), RIGHT) is None


@pytest.mark.parametrize("direction", Direction)
def test_the_edge_stops_the_face_on_every_side(direction):
    assert move(position("@"), direction) is None


def test_a_box_cannot_be_pulled():
    assert move(position("#.$@ #"), RIGHT).boxes == {(2, 0)}


@pytest.mark.parametrize("tile", [tile for tile in TILES if tile not in (WALL, PIT, GATE)])
def test_no_tile_acts_on_the_face(tile):
    start = position(f"#@{tile.character} $.#")
    assert play(start, "rrll") == start


@pytest.mark.parametrize("arrow", Direction)
@pytest.mark.parametrize("push", Direction)
def test_a_box_enters_a_one_way_tile_from_any_side_and_leaves_only_along_it(arrow, push):
    tile = (2, 2)
    empty = position(f"@    \n     \n  {ONE_WAY[arrow].character}  \n     \n    .")
    beside = step(tile, push.opposite)
    start = empty._replace(boxes=empty.room.cell_set([beside]), face=step(beside, push.opposite))
    on_the_arrow = move(start, push)
    assert on_the_arrow.boxes == {tile}
    assert (move(on_the_arrow, push) is not None) == (push is arrow)


def test_a_level_is_won_when_every_pad_holds_a_box_time_pads_too():
    start = position("#T$@$.#")
    assert not wins(start, "R")
    assert not wins(start, "L")
    assert wins(start, "RlL")


def test_a_level_that_starts_solved_is_won_only_after_a_push():
    start = position("""
        #     #
        # @*  #
    """)
    assert not is_won(start)
    assert not wins(start, "l")
    assert wins(start, "RurrdL")


def test_a_refused_move_spoils_a_solution():
    assert not wins(position("#@$.#"), "uR")


def test_the_board_turns_over_each_time_that_a_box_is_pushed_onto_a_page_flip():
    start = position("""
        #      #
        #@$F  .#
    """)
    assert not start.flipped
    assert play(start, "R").flipped
    assert play(start, "RR").flipped
    assert not play(start, "RRurrdL").flipped


def test_an_extra_life_is_taken_once():
    start = position("""
        #      #
        #@$H H.#
    """)
    assert play(start, "R").lives_taken == {(3, 1)}
    assert play(start, "RRurrdL").lives_taken == {(3, 1)}
    assert play(start, "RRR").lives_taken == {(3, 1), (5, 1)}


def test_the_inside_of_a_room_is_what_the_face_could_reach():
    room = position(" ####\n #@$.\n#####\n *   ").room
    assert room.inside == {(2, 1), (3, 1), (4, 1)}
    assert room.tile((4, 3)) is FLOOR


def test_the_inside_spreads_in_all_four_directions_and_through_no_wall():
    room = position("# #\n @ \n# #\n###\n   ").room
    assert room.inside == {(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)}
    assert position("..#..\n.#@#.\n..#..").room.inside == {(2, 1)}
    assert position(".\n#\n@\n \n#\n.").room.inside == {(0, 2), (0, 3)}


def test_turning_the_board_over_swaps_up_and_down_only():
    assert [way.as_seen(flipped=True) for way in (UP, DOWN, LEFT, RIGHT)] == [DOWN, UP, LEFT, RIGHT]


def test_pushes_are_written_in_capitals():
    start = position("# @$.#")
    assert [try_move(start, LEFT).letter, try_move(start, RIGHT).letter] == ["l", "R"]
    assert count_pushes("lurdLURDr") == 4


@given(st.text("udlr", max_size=60))
def test_boxes_are_never_lost_and_nothing_stands_in_a_wall(moves):
    now = position(EVERY_TILE)
    for letter in moves:
        now = move(now, BY_LETTER[letter]) or now
        assert len(now.boxes) == 3
        assert now.face not in now.boxes
        assert now.boxes | {now.face} <= now.room.inside


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("#@$.#", None),
        ("#+$#", None),
        ("#@$T#", None),
        ("# $.#", "no player"),
        ("#@@$.#", "two players"),
        ("#@$$...#", "two boxes, three pads"),
        ("#@$$$$.....#", "four boxes, five pads"),
        ("#@$$$$$$.......#", "six boxes, seven pads"),
        ("#@$$$$$$$$#", "eight boxes, no pad"),
        ("#@$#", "one box, no pad"),
        ("#@#", "no box and no pad"),
        ("#@" + "$" * 10 + "." * 9 + "#", "10 boxes, nine pads"),
    ],
)
def test_a_level_names_its_problem(row, problem):
    assert level(row).problem == problem


def test_a_level_is_known_by_its_board_alone():
    assert level("#@$.#", title="One").key == level("#@$.#", title="Two", clock=9).key
    assert level("#@$.#").key != level("#.$@#").key


def test_a_boards_key_never_changes_because_saved_records_are_filed_under_it():
    assert level("#####\n#@$.#\n#####").key == "31752aedfe85cd19"


def test_a_level_is_as_wide_as_its_longest_row():
    assert [level("###\n#@$.#\n####").width, Level(()).width] == [5, 0]


def test_a_key_tells_apart_only_what_changes_the_puzzle():
    start = position("""
        #######
        #     #
        #@$H  #
        #  $  #
        #  O .#
        #######
    """)
    there_and_back = play(start, "RurrdLulld")
    assert there_and_back.lives_taken
    assert there_and_back.key == start.key
    assert play(start, "u").key != start.key
    assert play(start, "u").layout == start.layout
    filled = play(start, "urrdD")
    assert filled.key != filled._replace(terrain=start.terrain).key
