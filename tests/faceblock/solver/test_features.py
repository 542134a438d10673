"""The feature search by itself. In `search` the other one solves any small level first."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frix_collection.core.work import finish, within
from frix_collection.faceblock.formats import read_pack
from frix_collection.faceblock.rules.replay import play, wins
from frix_collection.faceblock.solver import Verdict
from frix_collection.faceblock.solver.fast import solve
from frix_collection.faceblock.solver.fast.bit_grid import spots
from frix_collection.faceblock.solver.fast.features.deadlocks import Deadlocks
from frix_collection.faceblock.solver.fast.features.order import Unpacking
from frix_collection.faceblock.solver.fast.features.search import feature_plan, suits
from frix_collection.faceblock.solver.fast.meet import meeting_plan
from frix_collection.faceblock.solver.fast.store import Memory
from frix_collection.faceblock.solver.fast.walks import written_out
from frix_collection.faceblock.solver.searching import search
from tests.faceblock.boards import position, real_pack
from tests.faceblock.small_levels import random_position
from tests.faceblock.solver.tasks import crowded_tasks, haulier_of, narrowed_task

STOREROOM = """
    ###################
    #.....#     #     #
    #.....# $ $ # $ $ #
    #.....   $     $  #
    #     # $ $ # $ $ #
    #######     #     #
    #     ### ##### ###
    #  $   $    $   @ #
    # $ $ #     #     #
    #     #############
    #######
"""


def areas_of(grid, free):
    areas = []
    while free:
        areas.append(grid.area(free & -free, free))
        free ^= areas[-1]
    return areas


def trips_one_move_at_a_time(mover, boxes, box, reach):
    """Each cell that the box can be brought to, with the face's area then."""
    grid, others = mover.grid, boxes ^ 1 << box
    found, queue = set(), [(box, reach)]
    for spot, area in queue:
        for way, can in enumerate(mover.movable(1 << spot, area, mover.floor ^ others)):
            if can:
                to = spot + grid.offsets[way]
                face = 1 << mover.face_after(to << 2 | way)
                if (end := (to, grid.area(face, mover.floor ^ others ^ 1 << to))) not in found:
                    found.add(end)
                    queue.append(end)
    return found


@pytest.mark.parametrize("pulls", [False, True])
def test_trips_and_areas_agree_with_flood_fills(pulls):
    checked = 0
    for task in crowded_tasks(range(400)):
        grid, boxes, mover = task.grid, task.boxes, haulier_of(task, pulls)
        free = task.floor ^ boxes
        reach = grid.area(1 << task.face, free)
        first = mover.movable(boxes, reach, free)
        for box in mover.movable_boxes(boxes, first):
            lifted, ends = free | 1 << box.spot, set()
            assert box.areas == len(areas_of(grid, lifted))
            for _, end in box.trips.each(box.trips.ends, box.cuts):
                left = lifted ^ 1 << (end >> 2)
                ends.add((end >> 2, grid.area(1 << mover.face_after(end), left)))
                assert (len(areas_of(grid, left)) > box.areas) == bool(box.cuts >> (end >> 2) & 1)
            assert ends == trips_one_move_at_a_time(mover, boxes, box.spot, reach)
            checked += len(ends)
    assert checked > 1000


@settings(max_examples=200)
@given(st.integers(0, 2**32))
def test_it_solves_what_can_be_solved_and_never_says_impossible(seed):
    begin = random_position(seed, sizes=[(5, 5), (6, 4), (7, 5)], most_boxes=5)
    task = narrowed_task(begin)
    if task and suits(task):
        plan = finish(feature_plan(task, Memory()))
        if finish(meeting_plan(task, Memory())) is Verdict.IMPOSSIBLE:
            assert plan is Verdict.GAVE_UP
        else:
            assert wins(begin, finish(written_out(task, plan)))


def order_of(drawing):
    task = narrowed_task(position(drawing))
    puller = haulier_of(task, pulls=True)
    unpacking = Unpacking(puller, Deadlocks(puller), task.targets)
    finish(unpacking.search(areas_of(task.grid, task.floor ^ task.targets)))
    return [set(map(task.grid.cell, spots(layout.boxes))) for layout in unpacking.order()]


def test_the_far_end_of_a_corridor_is_filled_first():
    order = order_of("""
        #############
        ####        #
        #... $ $ $ @#
        ####        #
        #############
    """)
    assert [after - before for before, after in pairwise(order)] == [{(1, 2)}, {(2, 2)}, {(3, 2)}]


def test_a_box_is_parked_out_of_the_way_until_another_has_passed():
    order = order_of("""
        ########
        # #   @#
        # ##$$ #
        #   ..##
        #      #
        ########
    """)
    assert order == [set(), {(2, 3)}, {(2, 3), (5, 3)}, {(4, 3), (5, 3)}]


@pytest.mark.parametrize(("row", "is_lost"), [("#  $$$  #", True), ("# $ $$  #", False)])
def test_a_corral_is_lost_if_no_pushes_can_open_it(row, is_lost):
    task = narrowed_task(
        position(f"""
            #########
            ###   ###
            {row}
            #       #
            #@ ...  #
            #       #
            #########
        """)
    )
    reach = task.grid.area(1 << task.face, task.floor ^ task.boxes)
    assert finish(Deadlocks(haulier_of(task)).is_lost(task.boxes, reach, task.boxes)) == is_lost


def test_a_knot_that_is_learnt_is_known_again_whatever_the_other_boxes_do():
    begin = position("""
        #########
        ###   ###
        #  $$$  #
        #       #
        #@ ...$.#
        #       #
        #########
    """)
    task = narrowed_task(begin)
    grid, deadlocks = task.grid, Deadlocks(haulier_of(task))

    def is_lost(boxes):
        return finish(deadlocks.is_lost(boxes, grid.area(1 << task.face, task.floor ^ boxes), 0))

    assert not is_lost(task.boxes)
    finish(deadlocks.learn_from(task.boxes, grid.area(1 << task.face, task.floor ^ task.boxes)))
    assert is_lost(task.boxes ^ 1 << grid.spot((6, 4)) | 1 << grid.spot((5, 4)))
    assert not is_lost(task.targets)


def test_a_storeroom_is_solved_from_the_start_and_from_the_middle():
    begin = position(STOREROOM)
    assert finish(within(30_000, meeting_plan(narrowed_task(begin), Memory()))) is None
    moves = finish(within(30_000, search(begin))).solution
    middle = play(begin, moves[: len(moves) // 3])
    assert wins(middle, finish(within(30_000, search(middle))).solution)


def test_the_hungrier_search_makes_way_when_memory_is_short(monkeypatch):
    monkeypatch.setattr(solve, "HEAD_START_TURNS", 10**6)
    assert finish(search(position(STOREROOM), memory=500_000)).verdict is Verdict.SOLVED


@pytest.mark.parametrize("number", [6, 32])
def test_large_levels_of_sasquatch_are_solved(number):
    begin = read_pack(real_pack("sasquatch1.xsb").read_bytes()).levels[number - 1].start()
    assert wins(begin, finish(within(200_000, search(begin))).solution)
