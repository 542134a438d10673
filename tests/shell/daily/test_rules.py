import time
from datetime import UTC, date, datetime, timedelta
from hashlib import blake2s

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frix_collection.behrens.rules.lifts import BEHRENS
from frix_collection.core.records import DailyResult, Records
from frix_collection.core.saved import Saved
from frix_collection.shell.daily import clock
from frix_collection.shell.daily.rules import results
from frix_collection.shell.daily.rules.puzzles import behrens_pattern, frix_puzzle
from frix_collection.shell.daily.rules.results import Entry

MONDAY = date(2027, 1, 4)


def days(count, step=1):
    return [MONDAY + timedelta(n * step) for n in range(count)]


def solved_on(*offsets, late=()):
    records = Records()
    for offset in offsets:
        for game in results.TITLES:
            result = DailyResult(5, 4, False, (offset, game) not in late)
            records.add_daily(str(MONDAY + timedelta(offset)), game, result)
    return records


def test_a_date_gives_the_same_boards_in_every_release():
    """If this fails, mend the code: players have these results saved, and have shared them."""
    boards = [(*frix_puzzle(day), behrens_pattern(day)) for day in days(100, step=37)]
    written = [f"{rule.name} {board} {pattern}" for rule, board, pattern in boards]
    assert written[:2] == ["multi 129 390", "multi 241 219"]
    assert blake2s(" ".join(written).encode(), digest_size=8).hexdigest() == "aafb667d390d4d2e"


def test_the_week_climbs_from_monday_to_sunday():
    assert [rule.par[board] for rule, board in map(frix_puzzle, days(7))] == [2, 3, 4, 5, 6, 6, 7]
    assert [BEHRENS.par[behrens_pattern(day)] for day in days(7)] == [2, 3, 4, 5, 6, 7, 8]


@pytest.mark.parametrize("pick", [frix_puzzle, behrens_pattern])
def test_no_board_comes_twice_in_24_weeks(pick):
    assert len(set(map(pick, days(24 * 7)))) == 24 * 7


@pytest.mark.parametrize(
    ("offsets", "today", "streak", "longest"),
    [
        ((), 0, 0, 0),
        ((0, 1, 2), 2, 3, 3),
        ((0, 1, 2), 3, 3, 3),
        ((0, 1, 2), 4, 0, 3),
        ((0, 1, 2, 4), 4, 1, 3),
        ((0, 1, 2), 1, 3, 3),
        ((0, 1, 9000), 1, 2, 2),
    ],
    ids=["none", "today", "yesterday", "missed", "begun again", "flew west", "clock was wrong"],
)
def test_a_streak_is_the_days_in_a_row_up_to_now(offsets, today, streak, longest):
    records = solved_on(*offsets)
    assert results.streak(records, MONDAY + timedelta(today)) == streak
    assert results.longest_streak(records) == longest


def test_one_puzzle_solved_late_makes_a_complete_day_that_is_not_in_the_streak():
    records = solved_on(0, 1, 2, late=[(1, "behrens")])
    assert (results.longest_streak(records), results.complete_days(records)) == (1, 3)


@pytest.mark.parametrize(
    ("opened", "won", "on_its_date"),
    [
        ("04T09:00+01:00", "04T23:59+01:00", True),
        ("04T23:58+01:00", "05T00:10+01:00", True),
        ("04T23:58+01:00", "05T08:00+01:00", False),
        ("05T00:05+01:00", "05T00:10+01:00", False),
        ("04T23:30+01:00", "04T20:00-05:00", True),
        ("03T23:30+01:00", "03T23:40+01:00", False),
    ],
)
def test_a_win_is_on_its_date_by_the_local_calendar_or_just_past_midnight(opened, won, on_its_date):
    saved = Saved()
    Entry(saved, MONDAY).note_opening(datetime.fromisoformat(f"2027-01-{opened}").date())
    entry = Entry(saved, MONDAY)
    entry.note_win("frix", 2, 2, False, datetime.fromisoformat(f"2027-01-{won}"))
    assert entry.results["frix"].on_its_date is on_its_date


@given(st.lists(st.datetimes(datetime(1971, 1, 1), timezones=st.just(UTC)), min_size=1))
def test_the_first_win_stands_whatever_the_clock_says_later(times):
    entry = Entry(Saved(), MONDAY)
    for number, now in enumerate(times):
        entry.note_win("frix", 50 - number, 2, False, now)
    assert entry.results["frix"].moves == 50


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the zone cannot be set here")
def test_the_date_follows_a_change_of_time_zone_while_the_game_runs(monkeypatch):
    with monkeypatch.context() as travel:
        travel.setenv("TZ", "WEST+12")
        west = clock.today()
        travel.setenv("TZ", "EAST-14")
        assert clock.today() > west
    time.tzset()


def test_the_words_to_share_are_the_date_the_counts_and_the_streak():
    records = solved_on(-2, -1)
    records.add_daily("2027-01-04", "frix", DailyResult(2, 2, False, True))
    records.add_daily("2027-01-04", "faceblock", DailyResult(19, 19, True, True))
    assert results.words_to_share(records, MONDAY, MONDAY).splitlines() == [
        "The Frix Collection, daily for 2027-01-04",
        "Frix: 2 moves, par 2 \N{WHITE MEDIUM STAR}",
        "Behrens: not yet",
        "Faceblock: 19 moves, par 19, with a hint",
        "Streak: 2 days",
    ]
