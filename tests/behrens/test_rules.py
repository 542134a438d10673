from collections import Counter
from functools import reduce

import pytest

from frix_collection.behrens.rules.game import GAVE_UP, BehrensGame, SavedBehrens
from frix_collection.behrens.rules.lifts import BEHRENS, EMPTY, FULL, parse
from frix_collection.core.records import Records
from frix_collection.core.saved import from_json, to_json
from frix_collection.desktop.rules.puzzle import BOARDS, bit, is_set

AFTER_A_LONE_PIECE = {
    1: ".o./oo./...",
    2: "o.o/.../...",
    3: ".o./.oo/...",
    4: "o../.../o..",
    5: "o.o/.../o.o",
    6: "..o/.../..o",
    7: ".../oo./.o.",
    8: ".../.../o.o",
    9: ".../.oo/.o.",
}


lift = BEHRENS.pick


def resumed(written):
    return BehrensGame(from_json(SavedBehrens, written))


def play(game, places):
    records = Records()
    for place in places:
        game.round.pick(int(place), records)
    return records


@pytest.mark.parametrize(("place", "partners"), AFTER_A_LONE_PIECE.items())
def test_a_piece_goes_and_reverses_its_partners_and_an_empty_place_does_nothing(place, partners):
    for board in BOARDS:
        expected = (board - bit(place)) ^ parse(partners) if is_set(board, place) else None
        assert lift(board, place) == expected


def test_all_512_patterns_are_solvable_at_the_known_distances():
    known = [1, 9, 24, 44, 66, 94, 100, 92, 53, 17, 12]
    assert Counter(BEHRENS.par.values()) == dict(enumerate(known))


def test_the_full_board_takes_five_moves():
    assert BEHRENS.par[FULL] == 5
    assert reduce(lift, [8, 6, 4, 2, 5], FULL) == EMPTY


def test_with_no_save_it_is_the_full_board_in_play():
    game = BehrensGame()
    assert game.round.board == parse("ooo/ooo/ooo")
    assert (game.is_setting_up, game.shows_par, game.player) == (False, False, None)


def test_an_empty_place_is_not_counted_and_does_not_enter_the_history():
    game = BehrensGame()
    play(game, "555")
    assert game.round.history.to_text() == "5|"


def test_set_up_edits_the_board_as_it_stands_and_play_starts_on_the_result():
    game = BehrensGame()
    play(game, "5")
    game.set_up()
    play(game, "12")
    game.set_up()
    assert game.round.board == game.pattern == parse("o../o.o/.o.")
    game.play()
    assert (game.pattern, game.round.count) == (parse("o../o.o/.o."), 0)
    play(game, "8")
    game.play()
    assert (game.round.board, game.round.count) == (parse("o../o.o/o.o"), 1)


def test_setting_up_an_empty_board_is_no_win():
    game = BehrensGame()
    game.set_up()
    assert play(game, "123456789").boards == {}
    assert (game.round.is_won, game.hint()) == (False, None)
    game.play()
    assert (game.round.board, game.round.is_won) == (EMPTY, False)


def test_no_pattern_that_is_set_up_is_a_win():
    game = BehrensGame()
    game.set_up()
    assert game.round.puzzle.goal not in BOARDS


def test_set_up_and_play_do_not_wash_off_a_hint():
    game = BehrensGame()
    game.hint()
    game.set_up()
    game.play()
    assert play(game, "86425").boards == {"behrens": {str(FULL): None}}


def test_par_is_hidden_again_for_each_new_pattern():
    game = resumed({"shows_par": True})
    assert game.shows_par
    game.deal(BEHRENS, 7)
    assert not game.shows_par


def test_two_players_take_turns_and_the_second_has_nothing_to_undo_or_redo():
    game = BehrensGame()
    game.challenge(FULL)
    play(game, "86425")
    game.end_turn()
    assert (game.player, game.round.board, game.round.history.to_text()) == (2, FULL, "|")
    play(game, "5")
    game.end_turn()
    assert (game.player, game.counts) == (None, [5, GAVE_UP])


def test_a_challenge_has_no_hint_and_no_set_up():
    game = BehrensGame()
    game.challenge(FULL)
    game.set_up()
    assert (game.hint(), game.round.hinted, game.is_setting_up) == (None, False, False)


def test_a_second_challenge_starts_with_no_counts():
    game = resumed({"player": 2, "counts": [9]})
    assert (game.player, game.counts) == (2, [9])
    game.challenge(7)
    assert (game.player, game.counts, game.pattern) == (1, [], 7)


def test_a_game_comes_back_in_the_middle_of_setting_up():
    game = BehrensGame()
    game.deal(BEHRENS, 7)
    game.shows_par = True
    game.set_up()
    play(game, "1")
    again = resumed(to_json(game.to_saved()))
    assert (again.is_setting_up, again.pattern, again.shows_par) == (True, 6, True)


@pytest.mark.parametrize("counts", [[], [GAVE_UP], [1], [500]])
def test_a_challenge_comes_back_at_either_turn_with_par_hidden(counts):
    game = BehrensGame()
    game.challenge(7)
    game.player, game.counts = len(counts) + 1, counts
    again = resumed(to_json(game.to_saved()) | {"shows_par": True})
    assert (again.player, again.counts) == (game.player, counts)
    assert (again.pattern, again.shows_par) == (7, False)


def test_giving_up_cannot_be_taken_for_a_count():
    assert min(par for board, par in BEHRENS.par.items() if board != EMPTY) > GAVE_UP


@pytest.mark.parametrize(
    "saved",
    [
        {"player": 2, "counts": []},
        {"player": 2, "counts": [-1]},
        {"player": 3, "counts": [5, 5]},
        {"player": 1, "draft": {"start": 3}},
        {"player": 1, "round": {"start": EMPTY}},
    ],
)
def test_a_saved_challenge_that_could_not_have_happened_is_dropped(saved):
    assert resumed(saved).player is None


def test_set_up_and_play_with_nothing_changed_leave_the_game_as_it_was():
    game = BehrensGame()
    play(game, "864")
    game.undo()
    before = to_json(game.to_saved())
    game.set_up()
    play(game, "11")
    game.play()
    assert to_json(game.to_saved()) == before


def test_undo_leads_back_through_set_up_to_the_game_before():
    game = BehrensGame()
    play(game, "86")
    game.set_up()
    play(game, "1")
    game.play()
    assert game.undo()
    assert game.is_setting_up
    assert game.undo()
    assert game.undo()
    assert (game.is_setting_up, game.round.history.moves) == (False, "86")


def test_a_pattern_being_set_up_in_a_version_1_save_comes_back_over_its_game():
    played, draft = {"start": FULL, "moves": "5|"}, {"start": 170, "moves": "1|"}
    game = resumed({"round": played, "draft": draft})
    assert (game.is_setting_up, game.pattern) == (True, 171)
    game.undo()
    game.play()
    assert game.round.history.moves == "5"


@pytest.mark.parametrize(
    ("counts", "winner"),
    [
        ([5, 7], 1),
        ([7, 5], 2),
        ([5, 5], None),
        ([GAVE_UP, 90], 2),
        ([90, GAVE_UP], 1),
        ([GAVE_UP, GAVE_UP], None),
    ],
)
def test_the_fewest_moves_win_a_challenge(counts, winner):
    game = BehrensGame()
    game.counts = counts
    assert game.winner == winner
