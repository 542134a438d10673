import json

from hypothesis import given
from hypothesis import strategies as st

from frix_collection.core.saved import from_json, to_json
from frix_collection.faceblock.modes.practice import Unfinished
from frix_collection.faceblock.rules.attempt import Attempt
from frix_collection.faceblock.rules.navigator import Navigator
from frix_collection.faceblock.rules.replay import each_move, play
from tests.faceblock.boards import level

HALL = level("""
    ############
    #          #
    #@$       .#
    #          #
    ############
""")


def undone(moves):
    attempt = Attempt(HALL)
    navigator = Navigator(attempt)
    for letter in moves:
        navigator.make(letter)
    navigator.to_start()
    return attempt, navigator


def test_one_stray_step_after_undoing_does_not_lose_the_line():
    attempt, navigator = undone("RRRRR")
    navigator.make("u")
    navigator.undo()
    navigator.to_end()
    assert attempt.history.moves == "RRRRR"


def test_a_hinted_line_does_not_slip_into_a_clean_attempt():
    attempt, navigator = undone("RRRRR")
    attempt.mark_hinted()
    navigator.make("u")
    navigator.restart()
    navigator.make("d")
    navigator.undo()
    assert (attempt.hinted, navigator.moves_ahead) == (False, "d")


def test_taking_up_a_solution_keeps_the_moves_that_could_be_redone():
    attempt, navigator = undone("urrrd")
    navigator.take_up(list(each_move(attempt.now, "RRRR")), 2, hinted=True)
    navigator.go_to(navigator.earlier_line)
    assert (attempt.history.moves, attempt.hinted) == ("urrrd", False)


def test_making_the_moves_that_were_undone_keeps_the_rest():
    attempt, navigator = undone("RRRRR")
    navigator.make("r")
    assert attempt.history.ahead == "RRRR"


def test_a_new_line_is_what_redo_follows_and_the_earlier_one_is_a_bookmark():
    attempt, navigator = undone("RRRRR")
    for letter in "urr":
        navigator.make(letter)
    navigator.to_start()
    assert attempt.history.ahead == "urr"
    navigator.go_to(navigator.earlier_line)
    assert attempt.history.moves == "RRRRR"


def test_a_bookmark_from_a_hinted_attempt_brings_its_mark_with_it():
    attempt, navigator = undone("R")
    attempt.mark_hinted()
    navigator.redo()
    navigator.add_bookmark()
    navigator.restart()
    assert not attempt.hinted
    navigator.go_to(navigator.bookmarks[0])
    assert attempt.hinted


JOURNEYS = [
    "undo",
    "redo",
    "restart",
    "undo_push",
    "redo_push",
    "to_start",
    "to_end",
    "add_bookmark",
]


@given(st.lists(st.sampled_from(JOURNEYS) | st.text("udlr", min_size=1, max_size=3), max_size=25))
def test_whatever_is_done_the_moves_lead_to_the_position_and_survive_saving(steps):
    attempt = Attempt(HALL._replace(rows=(*HALL.rows[:2], "#@$      #.#", *HALL.rows[3:])))
    navigator = Navigator(attempt)
    for step in steps:
        getattr(navigator, step)() if step in JOURNEYS else navigator.make(step)
    assert play(attempt.history.start, attempt.history.moves) == attempt.now
    kept = Unfinished(attempt.kept(), navigator.marks())
    saved = from_json(Unfinished, json.loads(json.dumps(to_json(kept))))
    again = Attempt.resume(saved.attempt, attempt.level)
    assert (again.kept(), Navigator(again, saved.marks).marks()) == kept
