import pytest
from hypothesis import given
from hypothesis import strategies as st

from frix_collection.core.grid import count_pushes
from frix_collection.core.options import CHOICES, VOLUMES, Options
from frix_collection.core.records import BestTime, DailyResult, LevelRecord, Records
from frix_collection.core.saved import Saved

DAY = "2027-01-04"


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
        lambda records: records.add_high_score("master", "ANN", 100, 1, 5),
        lambda records: records.add_time("key", BestTime(9, "R", (9,))),
        lambda records: records.add_daily(DAY, "frix", DailyResult(5, 4, False, True)),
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


def test_a_table_keeps_the_best_ten_and_the_earlier_of_two_equals_first():
    records = Records()
    for score in range(100, 1100, 100):
        assert records.add_high_score("master", "ANN", score, 1, run=score) == 0
    assert not records.qualifies("master", 100)
    assert records.qualifies("master", 101)
    assert records.qualifies("arcade", 100)
    assert records.add_high_score("master", "BOB", 900, 2, run=1) == 2
    table = records.table("master")
    assert [entry.score for entry in table] == [1000, 900, *range(900, 100, -100)]
    assert table[2].name == "BOB"


def test_a_score_that_misses_the_table_needs_no_saving():
    records = Records()
    for run in range(10):
        records.add_high_score("master", "ANN", 100, 1, run)
    records.changed = False
    assert records.add_high_score("master", "BOB", 100, 1, run=10) is None
    assert not records.changed


def test_no_points_earn_no_place():
    assert [Records().qualifies("master", score) for score in (0, 1)] == [False, True]


def test_two_runs_that_end_alike_are_two_entries_but_one_run_keeps_only_its_better_score():
    records = Records()
    for score, run in [(500, 1), (500, 2), (500, 1), (700, 2), (600, 2)]:
        records.add_high_score("master", "ANN", score, 3, run)
    assert [(entry.score, entry.run) for entry in records.table("master")] == [(700, 2), (500, 1)]


def test_only_a_quicker_win_replaces_a_best_time():
    records = Records()
    for ticks in (90, 40, 60):
        records.add_time("key", BestTime(ticks, "rR", (5, ticks)))
    assert records.time("key") == BestTime(40, "rR", (5, 40))


def test_the_first_win_of_a_daily_stands_though_the_clock_is_put_back():
    records, first = Records(), DailyResult(9, 4, True, True, won_at=500)
    records.add_daily(DAY, "frix", first)
    records.add_daily(DAY, "frix", DailyResult(4, 4, False, False, won_at=100))
    assert records.daily(DAY, "frix") == first


FEW = st.integers(0, 2)


@given(st.lists(st.builds(DailyResult, FEW, FEW, st.booleans(), st.booleans(), FEW), min_size=1))
def test_dailies_merge_alike_in_any_order_and_keep_the_streak(results):
    one, other = Records(), Records()
    for forwards, backwards in zip(results, reversed(results), strict=True):
        one.merge_daily(DAY, "frix", forwards)
        other.merge_daily(DAY, "frix", backwards)
    assert one.dailies == other.dailies
    assert one.daily(DAY, "frix").won_at == min(result.won_at for result in results)
    assert one.daily(DAY, "frix").on_its_date == any(result.on_its_date for result in results)


def test_a_slot_stays_urgent_until_it_is_written():
    saved = Saved()
    saved.put("frix", 1)
    saved.put("run", 1, at_once=True)
    saved.put("run", 2)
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
    assert saved.records.table("master") == []


def test_every_repeat_speed_and_the_volumes_from_0_to_10_can_be_chosen():
    assert CHOICES["repeat"] == ("slow", "normal", "fast", "off")
    assert (min(VOLUMES), max(VOLUMES)) == (0, 10)


def test_a_hinted_solution_is_kept_until_an_unaided_one_comes():
    records = Records()
    for moves in "lrR", "R", "udR":
        records.add_hinted("key", moves)
    assert (records.level("key"), records.assisted("key")) == (LevelRecord(None, None), "R")
    records.add_win("key", "lrlrR")
    records.add_hinted("key", "R")
    assert (records.level("key").fewest_moves, records.assisted("key")) == ("lrlrR", None)


def test_a_shortened_solution_is_no_record_and_is_kept_while_it_beats_the_players_own():
    records = after_wins("lrlrR")
    records.add_shortened("key", "R")
    records.add_win("key", "lrR")
    assert (records.level("key").fewest_moves, records.assisted("key")) == ("lrR", "R")
    records.add_win("key", "R")
    assert records.assisted("key") is None


WAYS = st.sampled_from([Records.add_win, Records.add_hinted, Records.add_shortened])


@given(st.lists(st.tuples(WAYS, st.text("lrLR", min_size=1, max_size=4))), st.data())
def test_solutions_of_every_kind_merge_alike_in_any_order(wins, data):
    whole, one, other = Records(), Records(), Records()
    for add, moves in wins:
        add(whole, "key", moves)
    for add, moves in data.draw(st.permutations(wins)):
        add(data.draw(st.sampled_from([one, other])), "key", moves)
    one.merge(other)
    assert vars(one) == vars(whole)


def test_a_mark_is_new_only_once_and_survives_a_merge():
    one, other = Records(), Records()
    assert [one.add_mark("map:1"), one.add_mark("map:1")] == [True, False]
    other.merge(one)
    assert (other.marks, other.changed) == ({"map:1"}, True)
