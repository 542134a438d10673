from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frix_collection.core.grid import count_pushes
from frix_collection.core.options import REPEATS, VOLUMES, Options, Repeat
from frix_collection.core.records import LevelRecord, Records
from frix_collection.core.saved import Saved, field, list_field, number_field


def after_wins(*wins):
    records = Records()
    for moves in wins:
        records.add_win("key", moves)
    return records


def test_fewest_moves_and_fewest_pushes_are_kept_separately():
    assert after_wins("RRR", "uurrR").level("key") == LevelRecord("RRR", "uurrR")


def test_a_tie_goes_to_the_solution_with_the_lower_other_count():
    assert after_wins("rRR", "rrR").level("key").fewest_moves == "rrR"
    assert after_wins("uudR", "uR").level("key").fewest_pushes == "uR"


def test_a_hinted_win_marks_a_level_solved_and_sets_no_record():
    assert Records().level("key") is None
    assert after_wins(None).level("key") == LevelRecord(None, None)
    assert after_wins(None, "rR", None).level("key") == LevelRecord("rR", "rR")


@given(st.lists(st.text("lurdLURD", min_size=1, max_size=6), min_size=1))
def test_the_records_are_the_best_of_all_wins_in_any_order(wins):
    record = after_wins(*wins).level("key")
    assert len(record.fewest_moves) == min(map(len, wins))
    assert count_pushes(record.fewest_pushes) == min(map(count_pushes, wins))


def test_only_an_improvement_needs_saving():
    records = after_wins("rR")
    records.add_board_win("three", 7, 4)
    records.changed = False
    records.add_win("key", "rrR")
    records.add_board_win("three", 7, 4)
    assert not records.changed


@pytest.mark.parametrize(
    "improve",
    [
        lambda records: records.add_win("key", "R"),
        lambda records: records.add_board_win("three", 7, 4),
        lambda records: records.add_high_score("ANN", 100, 1),
    ],
)
def test_every_improvement_needs_saving(improve):
    records = Records()
    assert not records.changed
    improve(records)
    assert records.changed


def test_each_puzzle_keeps_its_own_lowest_count():
    records = Records()
    for count in (None, 9, 5, None, 7):
        records.add_board_win("three", 100, count)
    records.add_board_win("multi", 100, None)
    assert records.best("three", 100) == 5
    assert (records.is_solved("multi", 100), records.best("multi", 100)) == (True, None)
    assert not records.is_solved("behrens", 100)


def test_the_table_keeps_the_best_ten_and_the_earlier_of_two_equals_first():
    records = Records()
    for score in range(100, 1100, 100):
        assert records.add_high_score("ANN", score, 1) == 0
    assert not records.qualifies(100)
    assert records.qualifies(101)
    assert records.add_high_score("BOB", 900, 2) == 2
    assert [entry.score for entry in records.high_scores] == [1000, 900, *range(900, 100, -100)]
    assert records.high_scores[2].name == "BOB"


def test_a_score_that_misses_the_table_needs_no_saving():
    records = Records()
    for _ in range(10):
        records.add_high_score("ANN", 100, 1)
    records.changed = False
    records.add_high_score("BOB", 100, 1)
    assert not records.changed


def test_no_points_earn_no_place():
    assert [Records().qualifies(0), Records().qualifies(1)] == [False, True]


def test_two_runs_that_end_alike_are_two_entries_but_one_run_is_never_two():
    records = Records()
    records.add_high_score("ANN", 500, 3)
    records.add_high_score("ANN", 500, 3)
    records.enter(records.high_scores[0])
    assert len(records.high_scores) == 2


def test_a_slot_is_recalled_until_it_is_forgotten():
    saved = Saved()
    saved.remember("frix", {"board": 3})
    assert saved.recall("frix") == {"board": 3}
    saved.remember("frix", None)
    assert (saved.recall("frix"), saved.slots) == (None, {})


def test_a_slot_stays_urgent_until_it_is_written():
    saved = Saved()
    saved.remember("frix", 1)
    saved.remember("run", 1, at_once=True)
    saved.remember("run", 2)
    assert saved.touched == {"frix": False, "run": True}


def test_a_new_player_has_sound_a_window_motion_and_warnings_and_no_records():
    saved = Saved()
    assert saved.options == Options(
        music=6,
        effects=8,
        muted=False,
        full_screen=False,
        reduced_motion=False,
        repeat="normal",
        stuck_warning=True,
        last_game="faceblock",
        name="",
    )
    assert saved.records.high_scores == []


def test_every_repeat_speed_and_the_volumes_from_0_to_10_can_be_chosen():
    assert get_args(Repeat) == REPEATS
    assert (min(VOLUMES), max(VOLUMES)) == (0, 10)


@pytest.mark.parametrize("value", [None, 3, [], {}, {"n": True}, {"n": "3"}, {"n": 3.0}])
def test_a_field_of_the_wrong_kind_reads_as_the_default(value):
    assert field(value, "n", int, 7) == 7
    assert number_field(value, "n", range(5), 7) == 7
    assert list_field(value, "n", str) == []


def test_fields_of_the_right_kind_are_read():
    value = {"n": 3, "on": False, "list": [0, True, "x", 2]}
    assert field(value, "on", bool, True) is False
    assert number_field(value, "n", range(4), None) == 3
    assert number_field(value, "n", range(3), None) is None
    assert list_field(value, "list", int) == [0, 2]
