import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frix_collection.core.grid import BY_LETTER
from frix_collection.core.saved import from_json, to_json
from frix_collection.faceblock.rules.arcade import KeptRun, Run, Tally, bonus_lives, index_of_code
from frix_collection.faceblock.rules.attempt import Attempt, KeptAttempt
from tests.faceblock.boards import Listed, level

SECOND = 60
BONUSES = level(
    """
    #########
    #       #
    #@$TFH  #
    #   $.  #
    #########
    """,
    clock=20,
)
LEVELS = Listed(
    [
        level("# @$H.#", code="FIRST", solutions=("RR", "lrRR"), par=2),
        level("#@$.#", code="Later", clock=30, solutions=("R",), par=1),
    ]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text("udlrR*|", max_size=6),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["level", "lives", "score", "moves", "paid", "ticks_left", "hinted"]),
            inner,
        )
    ),
)


def make(attempt, moves):
    return [bool(attempt.move(BY_LETTER[letter])) for letter in moves.lower()]


def wait(attempt, ticks):
    for _ in range(ticks):
        attempt.tick()


def through_json(value):
    return from_json(KeptRun, json.loads(json.dumps(to_json(value))))


def test_a_refused_move_changes_nothing_at_all():
    attempt = Attempt(BONUSES, timed=True)
    assert make(attempt, "R") == [True]
    attempt.history.undo()
    before = attempt.kept()
    assert make(attempt, "l") == [False]
    assert attempt.kept() == before


def test_a_level_has_sixty_seconds_unless_it_says_otherwise():
    assert Attempt(LEVELS[0], timed=True).ticks_left == 60 * SECOND
    attempt = Attempt(LEVELS[1], timed=True)
    wait(attempt, 30 * SECOND - 1)
    assert not attempt.is_out_of_time
    wait(attempt, 5)
    assert attempt.is_out_of_time


def test_practice_has_no_clock():
    attempt = Attempt(BONUSES)
    make(attempt, "RR")
    wait(attempt, 100 * SECOND)
    assert attempt.ticks_left is None
    assert not attempt.is_out_of_time


def test_a_time_pad_adds_five_seconds_and_a_page_flip_one():
    attempt = Attempt(BONUSES, timed=True)
    make(attempt, "R")
    assert attempt.ticks_left == 25 * SECOND
    make(attempt, "RR")
    assert attempt.ticks_left == 26 * SECOND
    assert attempt.paid == {(3, 2), (4, 2)}


def test_walking_towards_a_bonus_pays_nothing():
    attempt = Attempt(level("#@ T $#"), timed=True)
    make(attempt, "rr")
    assert attempt.ticks_left == 60 * SECOND


@given(st.lists(st.sampled_from(["r", "r", "u", "d", "l", "undo", "redo", "restart"]), max_size=50))
def test_no_bonus_can_be_farmed_and_no_time_is_refunded(script):
    attempt = Attempt(BONUSES, timed=True)
    make(attempt, "RR")
    for each in script:
        make(attempt, each) if len(each) == 1 else getattr(attempt.history, each)()
        attempt.ticks_left -= 1
    assert attempt.ticks_left == 26 * SECOND - len(script)
    assert len(attempt.now.lives_taken) <= 1


def test_the_clock_stops_at_a_win():
    attempt = Attempt(LEVELS[1], timed=True)
    wait(attempt, 30 * SECOND - 1)
    make(attempt, "R")
    wait(attempt, 1)
    assert attempt.is_won
    assert not attempt.is_out_of_time


def test_a_hinted_win_leaves_no_record():
    attempt = Attempt(LEVELS[0], timed=True)
    make(attempt, "lrrr")
    assert attempt.time_record.moves == "lrRR"
    attempt.mark_hinted()
    assert attempt.time_record is None


@pytest.mark.parametrize(
    ("moves", "ticks", "points"), [("RR", 0, 800), ("RR", 1, 800), ("lrRR", 59 * SECOND + 1, 110)]
)
def test_a_level_scores_100_and_10_a_second_shown_and_100_for_par(moves, ticks, points):
    run = Run(LEVELS)
    run.score = 7
    wait(run.attempt, ticks)
    make(run.attempt, moves)
    assert run.win().points == points
    assert (run.score, run.index, run.attempt.ticks_left) == (7 + points, 1, 30 * SECOND)


def test_a_win_on_the_last_tick_scores_no_seconds():
    run = Run(LEVELS)
    wait(run.attempt, 60 * SECOND)
    make(run.attempt, "RR")
    assert run.win().parts == (100, 0, 100)


def test_a_hinted_level_scores_nothing_even_at_the_next_attempt():
    assert Tally(seconds=50, in_par=True, hinted=True).parts == (0, 0, 0)
    run = Run(LEVELS)
    run.attempt.mark_hinted()
    run.lose_life()
    make(run.attempt, "RR")
    assert run.win().points == 0
    assert not run.attempt.hinted


def test_an_extra_life_is_banked_only_by_a_win():
    run = Run(LEVELS)
    make(run.attempt, "R")
    run.lose_life()
    assert run.lives == 2
    make(run.attempt, "RR")
    run.win()
    assert run.lives == 3


def test_a_bonus_life_comes_with_every_5000_points():
    assert [bonus_lives(0, 4999), bonus_lives(4999, 5000), bonus_lives(5000, 9999)] == [0, 1, 0]
    run = Run(LEVELS, 1)
    run.score = 9900
    make(run.attempt, "R")
    run.win()
    assert run.lives == 4


def test_a_run_has_three_lives_and_each_new_attempt_a_full_clock():
    run = Run(LEVELS)
    for lives in 3, 2, 1:
        assert (run.lives, run.is_over, run.attempt.ticks_left) == (lives, False, 60 * SECOND)
        wait(run.attempt, 99)
        run.lose_life()
    assert run.is_over
    assert not run.is_complete


def test_a_run_starts_at_any_level_with_no_points():
    run = Run(LEVELS, 1)
    assert (run.attempt.level, run.score, run.lives) == (LEVELS[1], 0, 3)


def test_retiring_ends_the_run():
    run = Run(LEVELS)
    run.retire()
    assert (run.is_over, run.is_complete) == (True, False)


def test_winning_the_last_level_completes_the_run():
    run = Run(LEVELS, 1)
    make(run.attempt, "R")
    run.win()
    assert run.is_complete
    assert run.is_over
    assert Run.resume(through_json(run.kept()), LEVELS).is_complete


def test_a_code_works_in_any_letter_case():
    assert [index_of_code(code, LEVELS) for code in ("first", " LATER", "WRONG")] == [0, 1, None]


def test_a_run_is_the_same_after_saving_and_loading():
    levels = [LEVELS[0], BONUSES]
    run = Run(Listed(levels), 1)
    run.lives, run.score = 5, 1230
    run.attempt.mark_hinted()
    make(run.attempt, "RRu")
    run.attempt.history.undo(2)
    wait(run.attempt, 7)
    again = Run.resume(through_json(run.kept()), Listed(levels))
    assert (again.index, again.lives, again.score, again.attempt.hinted) == (1, 5, 1230, True)
    assert again.attempt.history.to_text() == "R|Ru"
    assert again.attempt.paid == {(3, 2), (4, 2)}
    assert again.attempt.ticks_left == 26 * SECOND - 7


def test_a_run_whose_level_was_redrawn_goes_on_with_a_fresh_attempt():
    run = Run(LEVELS)
    make(run.attempt, "l")
    again = Run.resume(run.kept(), Listed([level("#  @$.#")]))
    assert again.attempt.history.count == 0


@pytest.mark.parametrize("number", [0, len(LEVELS) + 2])
def test_a_saved_run_at_a_level_that_does_not_exist_is_dropped(number):
    assert Run.resume(KeptRun(level=number), LEVELS) is None


def test_what_a_save_leaves_out_is_as_in_a_fresh_run():
    assert Run.resume(KeptRun(level=1), LEVELS).kept() == Run(LEVELS).kept()
    assert Attempt.resume(KeptAttempt(), BONUSES).kept() == Attempt(BONUSES).kept()


@pytest.mark.parametrize(("saved", "ticks"), [(-5, 1), (0, 1), (10**9, 20 * SECOND)])
def test_a_saved_clock_is_kept_within_what_is_possible(saved, ticks):
    assert Attempt.resume(KeptAttempt(ticks_left=saved), BONUSES, timed=True).ticks_left == ticks


@pytest.mark.parametrize(
    ("moves", "kept"),
    [("lrRR|", "lrR|"), ("lL|", "l|"), ("r|", "|"), ("lx|", "l|"), ("lur|", "l|")],
)
def test_saved_moves_are_replayed_through_the_rules(moves, kept):
    assert Attempt.resume(KeptAttempt(moves=moves), LEVELS[0]).history.to_text() == kept


@given(JSON)
def test_anything_at_all_in_a_save_gives_a_playable_attempt(junk):
    attempt = Attempt.resume(from_json(KeptAttempt, junk), BONUSES, timed=True)
    assert attempt.ticks_left > 0
    assert not attempt.is_won
    run = Run.resume(from_json(KeptRun, junk), LEVELS)
    assert run is None or (run.lives >= 0 and run.score >= 0)


def test_a_run_takes_levels_from_a_source_that_never_ends():
    class Endless:
        length = None

        def level_at(self, index):
            return LEVELS[1]

    run = Run(Endless(), 1000)
    make(run.attempt, "R")
    run.win()
    assert not run.is_complete
    assert Run.resume(run.kept(), Endless()).index == 1001


def test_history_takes_under_a_kilobyte_a_move_among_thousands_of_boxes():
    aisle = "#@$" + " " * 250 + ".#"
    attempt = Attempt(level("\n".join([aisle, *["#" + "*" * 253 + "#"] * 254])))
    tracemalloc.start()
    assert all(make(attempt, "R" * 240))
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert used / 240 < 1024
