from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frix_collection.behrens.rules.lifts import BEHRENS, FULL
from frix_collection.core.records import Records
from frix_collection.desktop.rules.game import Round, SavedRound
from frix_collection.desktop.rules.ladder import Medal, medals
from frix_collection.desktop.rules.puzzle import BOARDS, PLACES, mask
from frix_collection.frix.rules import flips as frix
from frix_collection.frix.rules.flips import FIRST_GAME, MULTI, THREE

each_puzzle = pytest.mark.parametrize("puzzle", [THREE, MULTI, BEHRENS], ids=lambda p: p.name)


def play(round, places, records=None):
    records = records or Records()
    for place in places:
        assert round.pick(int(place), records)
    return records


def test_a_board_is_read_row_by_row_in_either_case_with_or_without_slashes():
    assert frix.parse("bcc/ccB/CCC") == frix.parse("bccccbccc") == mask([1, 6])


@pytest.mark.parametrize("text", ["", "bcb/cbb/bc", "bcb/cbb/bccc", "bcb/cbb/bco"])
def test_anything_else_is_not_a_board(text):
    with pytest.raises(ValueError, match="nine characters"):
        frix.parse(text)


@each_puzzle
def test_following_the_hints_wins_every_board_in_par(puzzle):
    for board in set(BOARDS) - {puzzle.goal}:
        round = Round(puzzle, board)
        for _ in range(round.par):
            play(round, [round.hint()])
        assert round.is_won
        assert round.hint() is None


@each_puzzle
def test_a_random_board_is_any_but_the_goal(puzzle):
    random = Random(1)
    assert {puzzle.random_board(random) for _ in range(9000)} == set(BOARDS) - {puzzle.goal}


@each_puzzle
def test_a_round_that_starts_at_the_goal_has_no_win_and_no_hint(puzzle):
    round = Round(puzzle, puzzle.goal)
    assert (round.is_won, round.hint(), round.hinted) == (False, None, False)


def test_a_pick_says_when_it_was_refused():
    assert not Round(BEHRENS, mask([1])).pick(2, Records())


def test_a_win_records_its_count_under_its_own_board_and_rule():
    records = play(Round(THREE, FIRST_GAME), "456587")
    assert records.boards == {"three": {str(FIRST_GAME): 6}}


def test_moves_that_were_undone_do_not_count():
    round = Round(THREE, FIRST_GAME)
    play(round, "12")
    round.history.undo(2)
    assert play(round, "4678").best("three", FIRST_GAME) == 4


@pytest.mark.parametrize("take_back", ["undo", "restart"])
def test_a_hint_is_not_taken_back_with_the_moves(take_back):
    round = Round(BEHRENS, FULL)
    play(round, [round.hint()])
    getattr(round.history, take_back)()
    assert play(round, "86425").boards == {"behrens": {str(FULL): None}}


@each_puzzle
@given(start=st.sampled_from(BOARDS), steps=st.lists(st.sampled_from([*PLACES, "undo", "restart"])))
def test_a_saved_round_comes_back_with_its_whole_history(puzzle, start, steps):
    round = Round(puzzle, start, hinted=start % 2 == 0)
    for step in steps:
        round.pick(step, Records()) if step in PLACES else getattr(round.history, step)()
    back = Round.resumed(puzzle, start, round.to_saved())
    assert (back.board, back.count, back.hinted) == (round.board, round.count, round.hinted)
    assert back.history.to_text() == round.history.to_text()


@pytest.mark.parametrize("moves", ["55", "50", "5x2", "5²"])
def test_saved_moves_are_replayed_only_as_far_as_the_rules_allow(moves):
    assert Round.resumed(BEHRENS, FULL, SavedRound(FULL, moves)).history.moves == "5"


def test_a_saved_round_with_only_a_start_is_a_fresh_one():
    assert Round.resumed(THREE, 7, SavedRound(7)).to_saved() == Round(THREE, 7).to_saved()


def test_a_board_stands_as_in_par_only_with_a_record_of_the_fewest_moves():
    records = Records()
    for board, count in {FIRST_GAME: 4, 1: THREE.par[1] + 2, 2: None, THREE.goal: 2}.items():
        records.add_board_win("three", board, count)
    assert medals(records, THREE) == {
        FIRST_GAME: Medal.IN_PAR,
        1: Medal.SOLVED,
        2: Medal.SOLVED,
    }
    assert medals(records, MULTI) == {}
