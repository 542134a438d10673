from collections import Counter
from functools import reduce

import pytest

from frix_collection.core.records import Records
from frix_collection.core.saved import from_json
from frix_collection.desktop.rules.puzzle import BOARDS, mask
from frix_collection.frix.rules.flips import FIRST_GAME, MULTI, THREE, FrixGame, SavedFrix, parse

FLIPS = {
    1: ([1, 2, 4], [1, 2, 4, 5]),
    2: ([1, 2, 3], [1, 2, 3]),
    3: ([2, 3, 6], [2, 3, 5, 6]),
    4: ([1, 4, 7], [1, 4, 7]),
    5: ([4, 5, 6], [2, 4, 5, 6, 8]),
    6: ([3, 6, 9], [3, 6, 9]),
    7: ([4, 7, 8], [4, 5, 7, 8]),
    8: ([7, 8, 9], [7, 8, 9]),
    9: ([6, 8, 9], [5, 6, 8, 9]),
}


@pytest.mark.parametrize("place", FLIPS)
def test_a_brick_flips_the_same_bricks_on_every_board(place):
    for rule, flipped in zip((THREE, MULTI), FLIPS[place], strict=True):
        assert {rule.pick(board, place) ^ board for board in BOARDS} == {mask(flipped)}
        assert rule.reach(0, place) == mask(flipped)


def test_the_goal_is_a_bell_in_the_centre_and_checkmarks_all_round():
    assert THREE.goal == MULTI.goal == parse("ccc/cbc/ccc")


@pytest.mark.parametrize("rule", [THREE, MULTI], ids=["three", "multi"])
def test_all_512_boards_are_solvable_at_the_known_distances(rule):
    assert Counter(rule.par.values()) == dict(enumerate([1, 9, 36, 84, 126, 126, 84, 36, 9, 1]))


def test_the_first_game_takes_four_moves_under_three_and_three_under_multi():
    assert THREE.solution(FIRST_GAME) == [4, 6, 7, 8]
    assert MULTI.solution(FIRST_GAME) == [2, 5, 7]


def test_the_authors_hint_wins_the_first_game_under_three_only():
    hint = [4, 5, 6, 5, 8, 7]
    assert reduce(THREE.pick, hint, FIRST_GAME) == THREE.goal
    assert reduce(MULTI.pick, hint, FIRST_GAME) != MULTI.goal


def test_with_no_save_it_is_the_first_game_under_rule_three():
    round = FrixGame().round
    assert (round.board, round.puzzle, round.count) == (parse("bcb/cbb/bcc"), THREE, 0)


def test_in_free_play_the_count_runs_and_nothing_is_won_until_a_deal():
    game, records = FrixGame(), Records()
    game.deal(MULTI, 7)
    game.play_freely()
    game = FrixGame(game.to_saved())
    for place in 5, 5:
        game.round.pick(place, records)
    assert (game.round.board, game.round.count, game.round.is_won) == (MULTI.goal, 2, False)
    assert (game.round.puzzle, game.pattern, records.boards) == (MULTI, 7, {})
    game.deal(MULTI, FIRST_GAME)
    for place in 2, 5, 7:
        game.round.pick(place, records)
    assert game.round.is_won


def test_a_saved_game_names_its_rule_and_gives_hints_under_it():
    game = FrixGame(from_json(SavedFrix, {"rule": "multi", "round": {"start": FIRST_GAME}}))
    assert (game.round.puzzle, game.hint()) == (MULTI, 2)
