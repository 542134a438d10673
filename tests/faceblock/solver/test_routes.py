from hypothesis import given, settings
from hypothesis import strategies as st

from frix_collection.core.work import finish
from frix_collection.faceblock.rules.moves import start
from frix_collection.faceblock.rules.replay import play
from frix_collection.faceblock.solver import routes
from frix_collection.faceblock.solver.fast import solve
from frix_collection.faceblock.solver.routes import push_to, walk_to
from tests.faceblock.boards import position
from tests.faceblock.small_levels import fewest_moves, small_positions, written

cells = st.tuples(st.integers(-1, 5), st.integers(-1, 4))
inner_cells = st.tuples(st.integers(0, 4), st.integers(0, 2))


@settings(max_examples=200)
@given(small_positions(), cells)
def test_a_walk_is_a_shortest_one_and_pushes_nothing(begin, cell):
    fewest = fewest_moves(begin, lambda now: now.face == cell, lambda now: not now.pushes)
    moves = walk_to(begin, cell)
    if fewest is None:
        assert moves is None
    else:
        assert (len(moves), play(begin, moves)) == (fewest, begin._replace(face=cell))


@settings(max_examples=400)
@given(small_positions(), inner_cells)
def test_a_box_is_brought_in_the_fewest_moves_and_no_other_is_touched(begin, cell):
    box = min(begin.boxes)
    others = begin.boxes - {box}
    fewest = fewest_moves(
        begin, lambda now: now.boxes - others == {cell}, lambda now: others < now.boxes
    )
    moves = finish(push_to(begin, box, cell))
    if fewest is None:
        assert moves is None
    else:
        assert (len(moves), play(begin, moves).boxes) == (fewest, others | {cell})
        assert moves == written(begin, moves)


def test_only_a_box_can_be_pushed_and_only_within_the_board():
    begin = position("#@$ .#")
    assert finish(push_to(begin, (3, 0), (4, 0))) is None
    assert finish(push_to(begin, (3, 0), (3, 0))) is None
    assert finish(push_to(begin, (2, 0), (40, -7))) is None


def test_any_route_will_do_when_the_shortest_takes_too_long(monkeypatch):
    monkeypatch.setattr(routes, "SHORTEST_ROUTE_STEPS", 1)
    assert finish(push_to(position("#@$ .#"), (2, 0), (4, 0))) == "RR"


def test_any_route_will_do_when_the_shortest_fills_the_memory(monkeypatch):
    shortest = solve.shortest_plan
    monkeypatch.setattr(
        solve, "shortest_plan", lambda task, memory: shortest(task._replace(memory=0), memory)
    )
    assert finish(push_to(position("#@$ .#"), (2, 0), (4, 0))) == "RR"


def test_there_is_no_walk_into_a_closed_pocket_too_large_to_notice_at_once(monkeypatch):
    monkeypatch.setattr(routes, "POCKET_STEPS", 0)
    assert walk_to(position("#@$ .#"), (4, 0)) is None


def test_a_walk_crosses_the_largest_board():
    assert len(walk_to(start(["@$.".ljust(256), *[" "] * 255]), (255, 255))) == 510


def test_a_route_may_lead_far_from_the_box():
    long = " " * (routes.MARGIN + 5)
    begin = start([f"@$ {long}", f" #{'#' * len(long)} ", f"  {long}."])
    assert finish(push_to(begin, (1, 0), (0, 0))).endswith("lL")
