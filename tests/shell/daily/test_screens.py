import re
from datetime import date

import pytest

from frix_collection.core.records import DailyResult
from frix_collection.faceblock.play.scene import Play
from frix_collection.shell.daily.screens.calendar import cells_of_month
from frix_collection.shell.daily.screens.day_page import DayPage
from frix_collection.shell.game_cards import CARDS
from tests.desktop.helpers import gadget, place
from tests.reading import listening, text

TODAY = "2027-01-04"


def solution(player):
    round = player.scene.game.round
    return round.puzzle.solution(round.board)


def win(player):
    player.press(" ".join(map(str, solution(player))))


def open_faceblock(player):
    player.click(CARDS[2])
    player.wait(30)
    assert isinstance(player.scene, Play)


def win_faceblock(player):
    player.walk("RR")
    player.wait(90)


def play_the_day(player):
    for _ in "frix", "behrens":
        player.press("return")
        win(player)
    player.press("return")
    player.wait(30)
    win_faceblock(player)
    player.press("return", frames=60)


def test_the_daily_is_one_press_from_the_launcher(open_daily, start):
    for key in "y", "pad:y":
        player = start(draws=False)
        player.press(key)
        assert "Monday 4 January 2027" in text(player)


def test_confirm_leads_through_all_three_to_a_result_that_is_copied_and_saved(open_daily):
    player, copied = open_daily(), []
    player.app.context.host.copy = copied.append
    play_the_day(player)
    assert text(player).count("2 moves par 2") == 3
    player.press("return")
    assert copied[0].count("2 moves, par 2") == 3
    assert copied[0].endswith("Streak: 1 day")
    assert "1 streak" in text(open_daily())


def test_a_pointer_alone_plays_the_two_boards(open_daily):
    player = open_daily()
    player.click(CARDS[0])
    for _ in "frix", "behrens":
        for number in solution(player):
            player.click(place(player, number))
        player.click(gadget(player, "Next"))
    assert [*player.saved.records.dailies[TODAY]] == ["frix", "behrens"]


@pytest.mark.parametrize("name", ["frix", "behrens"])
def test_the_players_own_game_is_left_as_it_was(open_daily, start, name):
    player = start(name, draws=False)
    player.press("8 6 ctrl+w y")
    before = player.saved.slots.get(name)
    play_the_day(player)
    player.press("escape")
    player.choose(name.title())
    assert player.scene.game.round.history.moves == "86"
    assert player.saved.slots.get(name) == before


def test_behrens_neither_says_that_the_daily_is_won_nor_gives_par_unasked(open_daily):
    player = open_daily()
    assert "par" not in text(player).lower()
    player.click(CARDS[1])
    assert "Par ?" in text(player)
    with listening(player) as heard:
        win(player)
    assert set(heard) == {"piece"}
    assert not re.search(r"w[io]n\b|solved|!", text(player).lower())


@pytest.mark.parametrize("card", CARDS[:2])
def test_a_board_resumes_after_a_reload_with_its_hint_and_its_result_says_so(open_daily, card):
    player = open_daily()
    player.click(card)
    player.press("h")
    player.choose("Show a hint")
    player.press("return r")
    player.wait(120)
    player = open_daily()
    player.click(card)
    assert player.scene.game.round.history.can_undo
    win(player)
    (result,) = player.saved.records.dailies[TODAY].values()
    assert result[:4] == (2, 2, True, True)


def test_once_the_result_stands_a_hint_no_longer_threatens_its_star(open_daily):
    player = open_daily()
    player.choose("Frix")
    win(player)
    player = open_daily()
    player.choose("Frix")
    player.press("h")
    assert "Take a hint?" in text(player)
    assert "day's star" not in text(player)


def test_neither_a_restart_nor_a_reload_hides_a_faceblock_hint(open_daily):
    player = open_daily()
    open_faceblock(player)
    player.press("h")
    player.choose("Show a hint")
    player.wait(200)
    player.press("right r")
    player.wait(120)
    player = open_daily()
    open_faceblock(player)
    win_faceblock(player)
    assert player.saved.records.daily(TODAY, "faceblock").hinted


def test_no_solution_can_be_watched_before_the_result_is_in(open_daily):
    player = open_daily()
    open_faceblock(player)
    player.press("escape")
    assert "Watch" not in text(player)


def test_playing_again_starts_afresh_and_leaves_the_first_result(open_daily):
    player = open_daily()
    player.press("return 1 1")
    win(player)
    player.press("escape")
    player.click(CARDS[0])
    assert player.scene.game.round.count == 0
    win(player)
    assert player.saved.records.daily(TODAY, "frix").moves == 4


def test_midnight_leaves_the_puzzle_as_it_is_and_then_offers_the_new_day(open_daily, set_clock):
    set_clock("2027-01-04T23:59+01:00")
    player = open_daily()
    player.press("return")
    moves = solution(player)
    set_clock("2027-01-05T00:02+01:00")
    player.press(" ".join(map(str, moves)) + " escape")
    assert [*player.saved.records.dailies] == [TODAY]
    assert player.saved.records.daily(TODAY, "frix").on_its_date
    assert "Monday" in text(player)
    player.choose("Today")
    assert "Tuesday 5 January" in text(player)


def test_the_calendar_opens_an_earlier_day_which_adds_no_streak(open_daily):
    player = open_daily()
    player.choose("Calendar")
    player.press("right down pagedown")
    assert player.scene.day == date(2027, 1, 4)
    player.press("pageup up return")
    assert "Thursday 24 December 2026" in text(player)
    play_the_day(player)
    player.choose("Calendar")
    assert "Streak 0, best 0" in text(player)
    assert len(player.saved.records.dailies["2026-12-24"]) == 3


def test_a_result_from_a_wrong_clock_stays_open_and_opens_no_other_day(open_daily):
    player = open_daily()
    player.saved.records.add_daily("2027-01-20", "frix", DailyResult(9, 4, False, True))
    player.choose("Calendar")
    player.press("right return")
    player.click(player.choice("Tuesday 19 January 2027").place)
    player.click(cells_of_month(player.scene.day)[date(2027, 1, 20)])
    assert "Wednesday 20 January 2027" in text(player)
    assert "9 moves par 4" in text(player)


def test_two_copies_share_the_day_and_the_earlier_win_stands(open_daily, set_clock):
    one, other = open_daily(), open_daily()
    other.press("return")
    one.press("return 1 1")
    win(one)
    set_clock("2027-01-04T12:05+00:00")
    win(other)
    other.press("return")
    win(other)
    one.press("escape")
    one.wait(120)
    assert "Frix 4 moves par 2 Behrens 2 moves par 2" in text(one)


def test_each_desktop_has_a_way_back_to_the_day(open_daily):
    player = open_daily()
    for card, icon in zip(CARDS, ("DAILY", "Daily"), strict=False):
        player.click(card)
        player.click(gadget(player, icon))
        assert isinstance(player.scene, DayPage)


@pytest.mark.parametrize(("card", "board"), [(CARDS[0], "bbb/cbc/ccc"), (CARDS[1], "ooo/.../...")])
def test_a_pasted_board_does_not_take_the_place_of_the_days(open_daily, card, board):
    player = open_daily()
    player.click(card)
    puzzle, pastes = player.scene, [board]
    dealt = puzzle.game.round.start
    player.app.context.host.pasted = lambda: pastes.pop() if pastes else None
    player.wait(5)
    assert (pastes, puzzle.game.round.start) == ([], dealt)


def test_an_undo_and_a_pick_in_one_frame_find_the_cursor_back_on_the_board(open_daily):
    player = open_daily()
    player.click(CARDS[1])
    win(player)
    player.press("z+return")
    assert player.scene.game.round.is_won


@pytest.mark.parametrize("card", CARDS[:2])
def test_a_slip_on_hint_costs_no_star(open_daily, card):
    player = open_daily()
    player.click(card)
    player.double_click(next(r for r, p in player.app.buttons().items() if p.label == "Hint"))
    assert "It costs the day's star" in text(player)
    player.choose("Not yet")
    win(player)
    (result,) = player.saved.records.dailies[TODAY].values()
    assert not result.hinted


@pytest.mark.parametrize(("hour", "streak"), [("00:10", "1"), ("01:10", "0")])
@pytest.mark.parametrize("reloads", [False, True])
def test_the_hours_grace_belongs_to_the_whole_day(open_daily, set_clock, hour, streak, reloads):
    set_clock("2027-01-04T23:50+01:00")
    player = open_daily()
    player.wait(120)
    set_clock(f"2027-01-05T{hour}+01:00")
    if reloads:
        player = open_daily()
        player.choose("Calendar")
        player.press("left return")
    player.wait()
    player.choose("Frix")
    player.press("ctrl+w")
    play_the_day(player)
    player.choose("Calendar")
    assert f"Streak {streak}," in text(player)
