from random import Random

import pytest

from frix_collection.faceblock.formats import read_pack
from frix_collection.faceblock.rules.replay import play, wins
from frix_collection.faceblock.rules.room import cells_with
from tests.faceblock.boards import level, position
from tools.forge.__main__ import main, prove
from tools.forge.measures import arrows_matter, detour
from tools.forge.search import shortest, starts
from tools.forge.smith import Order, forge

ROOM = """
 #####
##---##
#--?--#
#-?-?-#
#-----#
#######
"""
DRAWING = tuple(ROOM.strip("\n").split("\n"))
CURRENT = """
    #######
    #     #
    #@$v .#
    #     #
    #     #
    #######
"""


def test_the_search_goes_round_with_the_current_and_finds_nothing_shorter():
    start = position(CURRENT)
    par = shortest(start, 20)
    assert wins(start, par)
    assert len(par) == 11
    assert shortest(start, len(par) - 1) is None
    assert arrows_matter(level(CURRENT, solutions=(par,)))


def test_searching_backwards_agrees_with_searching_forwards():
    start = position(CURRENT)
    found = list(starts(start.room, 1, 30))
    assert len(found) > 50
    for face, boxes, solution in found:
        there = start._replace(face=face, boxes=start.room.cell_set(boxes))
        assert wins(there, solution)
        assert len(shortest(there, 30)) == len(solution)


def test_the_detour_of_a_box_that_is_pushed_out_and_back():
    start = position("""
        #######
        #     #
        #@$   #
        # . $.#
        #######
    """)
    solution = "RdrRuLulD"
    assert wins(start, solution)
    assert detour(start, solution) == 2


def test_the_forge_places_tiles_where_they_change_the_solution():
    order = Order(boxes=2, moves=(15, 30), arrows=1, flip=True, life=True)
    levels = forge(DRAWING, order, layouts=25, random=Random(3))
    assert levels
    for found in levels:
        start, (par, errand) = found.start(), found.solutions
        assert 15 <= len(par) == len(shortest(start, 30))
        assert arrows_matter(found)
        assert len(shortest(start, 60, closed=set(cells_with("F", found.rows)))) > len(par)
        assert wins(start, errand)
        assert play(start, errand).lives_taken
        assert not play(start, par).lives_taken


def test_the_command_prints_a_pack_that_can_be_played(tmp_path, capsys):
    (room := tmp_path / "hut.txt").write_text(ROOM)
    options = "--boxes 2 --moves 15 30 --time-pads --layouts 30 --show 2"
    assert main([str(room), *options.split()]) == 0
    levels = read_pack(capsys.readouterr().out.encode()).levels
    assert [wins(found.start(), found.solutions[0]) for found in levels] == [True, True]
    assert all("T" in "".join(found.rows) for found in levels)


@pytest.mark.parametrize(
    ("drawing", "complaint"),
    [
        ("######\n#-----\n######", "has a gap"),
        ("####\n#--#\n####", "too little floor"),
        ("#######\n#--x--#\n#######", "cannot hold 'x'"),
        ("#######\n#-....#\n#######", "more pads than boxes"),
    ],
)
def test_a_badly_drawn_room_is_refused_with_the_reason(tmp_path, capsys, drawing, complaint):
    (room := tmp_path / "room.txt").write_text(drawing)
    with pytest.raises(SystemExit):
        main([str(room)])
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize(
    ("solution", "status", "verdict"),
    [
        ("RurDldRRdrU", 0, "11 moves is the fewest"),
        ("udRurDldRRdrU", 1, "is shorter"),
        ("RRR", 1, "does not win"),
    ],
)
def test_the_proof_accepts_only_a_fewest_moves_win(capsys, solution, status, verdict):
    assert prove([level(CURRENT, solutions=(solution,))]) == status
    assert verdict in capsys.readouterr().out
