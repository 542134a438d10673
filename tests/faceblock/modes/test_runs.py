import json
import shutil
from itertools import chain, repeat

import pytest
import pyxel

from frix_collection.faceblock.level_set import built_in_set
from frix_collection.faceblock.map.story import Arrival, Ending
from frix_collection.faceblock.menus.title import Title
from frix_collection.faceblock.modes.runs import start_run
from frix_collection.faceblock.modes.scores import GameOver, ScoreTable
from frix_collection.faceblock.play.scene import Play
from frix_collection.faceblock.rules.arcade import RUN, KeptRun, Run, saved_runs
from frix_collection.ui.widgets.text_entry import TextEntry
from tests.reading import listening, text
from tests.storage.helpers import VERSION_1

SECOND = 60


@pytest.fixture
def player(start):
    """On the first level of a new run."""
    player = start("faceblock", draws=False)
    player.press("return", frames=1)
    return player


def win(player, frames=2):
    player.walk(player.scene.attempt.level.solutions[0], frames)


def go_on(player):
    player.press("return", frames=SECOND)


def run_out_of_time(player):
    player.wait(player.scene.attempt.ticks_left + SECOND)


def test_a_new_player_pushes_a_box_with_the_third_press(start):
    player = start()
    player.press("return return")
    player.walk(player.scene.attempt.level.solutions[0][0])
    assert player.scene.attempt.now.pushes == 1


def test_the_whole_arcade_at_two_keys_a_second_reaches_the_ending_without_losing_a_life(player):
    run, flips = player.scene.mode.run, 0
    for index in range(70):
        if isinstance(player.scene, Arrival):
            player.press("return")
        assert player.scene.mode.run
        assert player.scene.mode.level_index == index
        attempt, lives = player.scene.attempt, run.lives
        win(player, frames=SECOND // 2)
        assert attempt.is_won
        assert run.lives >= lives
        flips += any(position.flipped for position in attempt.history.trail)
        player.wait(SECOND)
        player.press("return", frames=SECOND)
    assert flips >= 6
    assert isinstance(player.scene, Ending)
    player.wait(25 * SECOND)
    assert "Every box is home." in text(player)
    player.press("return")
    player.type("Champ")
    player.press("return")
    assert isinstance(player.scene, Title)
    assert player.saved.records.table("arcade")[0][:3] == ("CHAMP", run.score, 71)
    assert len(player.saved.records.levels) == 70


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_nine_levels_are_won_in_a_row_with_one_press_between_them(player, reduced_motion):
    player.saved.options = player.saved.options._replace(reduced_motion=reduced_motion)
    for index in range(9):
        play = player.scene
        assert (play.mode.level_index, play.attempt.ticks_taken <= SECOND) == (index, True)
        assert f"Code {play.attempt.level.code}" in text(player)
        win(player)
        assert player.scene is play
        player.press("return", hasty=True)
        for _ in range(SECOND - 2):
            assert isinstance(player.scene, Play)
            player.tick()
        assert player.scene.previous is None
    assert (player.scene.mode.level_index, player.scene.mode.run.lives >= 3) == (9, True)


def test_the_next_clock_waits_for_the_picture_to_leave_unless_a_move_hurries_it(player):
    win(player)
    player.press("return", frames=5)
    attempt = player.scene.attempt
    assert player.scene.previous
    assert attempt.ticks_taken == 0
    player.walk(attempt.level.solutions[0][:3], frames=1)
    assert attempt.history.moves == attempt.level.solutions[0][:3]
    assert (player.scene.previous, attempt.ticks_taken) == (None, 3)


def test_the_points_count_up_over_the_solved_board_and_a_first_win_is_no_new_best(player):
    win(player, frames=1)
    player.wait(18)
    assert "+400" in text(player)
    assert "000400" in text(player)
    player.wait(SECOND)
    assert "+800" in text(player)
    assert "best" not in text(player).lower()


def test_a_new_world_is_arrived_in_and_only_a_run_from_level_one_gets_the_star(start):
    player, worlds, arcade = start("faceblock", draws=False), [], built_in_set("arcade")
    title = player.scene
    for index in 8, 9, 69:
        player.app.scene = start_run(title, arcade, index)
        win(player)
        go_on(player)
        if isinstance(player.scene, Arrival):
            worlds.append(player.scene.world.number)
    assert worlds == [1]
    while isinstance(player.scene, Ending):
        player.press("return")
    player.press("return")
    (entry,) = player.saved.records.table("arcade")
    assert (entry.level, entry.from_start) == (71, False)
    player.app.scene = ScoreTable(title, arcade)
    assert "★" not in text(player)
    player.saved.records.tables["arcade"] = [entry._replace(from_start=True)]
    assert "★" in text(player)


def test_a_run_left_on_a_worlds_last_result_arrives_in_the_next_world_once(start):
    player = start("faceblock", draws=False)
    player.app.scene = start_run(player.scene, built_in_set("arcade"), 9)
    win(player)
    player.press("escape")
    again = start("faceblock", draws=False)
    again.press("return")
    assert isinstance(again.scene, Arrival)
    again.follow(["return", "escape", "Save and leave", "Continue"])
    assert again.scene.mode.level_index == 10


def test_the_way_back_from_a_box_that_is_seen_to_be_stuck_is_free(start):
    player = start("faceblock", draws=False)
    player.app.scene = start_run(player.scene, built_in_set("arcade"), 2)
    player.press("right right right")
    assert "A box is stuck" in text(player)
    player.press("h", frames=30)
    player.click_prompt("Rewind")
    assert not player.scene.animator.stuck
    assert not player.scene.attempt.hinted


def test_three_lives_lost_to_the_clock_end_in_a_high_score_entered_by_gamepad(player, start):
    win(player)
    go_on(player)
    run = player.scene.mode.run
    for lives in 2, 1:
        run_out_of_time(player)
        assert "Time's up!" in text(player)
        assert run.lives == lives
        player.press("pad:a")
    run_out_of_time(player)
    player.press("pad:a")
    assert isinstance(player.scene, TextEntry)
    player.press("pad:dpad_right pad:a pad:a pad:b pad:dpad_down pad:a")
    player.press("pad:dpad_up pad:dpad_up pad:dpad_right pad:a")
    assert isinstance(player.scene, GameOver)
    assert run.level.code in text(player)
    assert f"BL {run.score}" in text(player)
    assert f"BL {run.score}" in text(start("faceblock"))


def test_the_clock_starts_with_the_board_and_the_last_tick_wins(player):
    *way, last = player.scene.attempt.level.solutions[0]
    assert player.scene.attempt.ticks_left == 60 * SECOND
    player.walk("".join(way))
    player.wait(player.scene.attempt.ticks_left - 1)
    player.walk(last)
    assert (player.scene.mode.run.index, player.scene.mode.run.lives) == (1, 3)


def test_a_push_after_the_last_tick_is_too_late(player):
    *way, last = player.scene.attempt.level.solutions[0]
    player.walk("".join(way))
    player.wait(player.scene.attempt.ticks_left)
    player.walk(last)
    assert (player.scene.mode.run.index, player.scene.mode.run.lives) == (0, 2)


def test_the_last_ten_seconds_are_heard_and_seen(player):
    with listening(player) as heard:
        player.wait(53 * SECOND)
        assert text(player).split().count("7") == 2
        run_out_of_time(player)
    assert heard == ["tick"] * 7 + ["tick_urgent"] * 3 + ["time_up"]


@pytest.mark.parametrize(
    ("keys", "choice"),
    [
        ("escape", ""),
        ("escape", "Help"),
        ("escape", "Options"),
        ("tab", ""),
        ("h h", ""),
        ("pad:start", "Call up Frix"),
    ],
)
def test_whatever_stops_the_clock_hides_the_board(player, monkeypatch, keys, choice):
    play = player.scene
    player.press(keys)
    if choice:
        player.choose(choice)
    before, drawn = play.attempt.ticks_left, []
    monkeypatch.setattr(play.animator, "draw", lambda: drawn.append(True))
    player.wait(SECOND)
    player.app.draw()
    assert player.scene is not play
    assert (play.attempt.ticks_left, drawn) == (before, [])


def test_leaving_the_browser_tab_pauses(player, monkeypatch):
    monkeypatch.setattr(player.app.context.host, "was_left", iter([True]).__next__)
    player.frame()
    assert "Paused" in text(player)


def test_a_level_that_arrives_while_the_player_is_away_waits_for_them(player, monkeypatch):
    player.app.scene = start_run(player.scene.mode.back, built_in_set("arcade"), 9)
    win(player)
    player.press("return")
    monkeypatch.setattr(player.app.context.host, "was_left", chain([True], repeat(False)).__next__)
    player.wait(10 * SECOND)
    assert "Paused" in text(player)
    player.press("return", frames=1)
    assert (player.scene.mode.level_index, player.scene.attempt.ticks_taken) == (10, 0)


def test_the_comment_is_free_and_the_next_hint_asks_and_then_the_level_scores_nothing(player):
    player.press("h")
    assert player.scene.attempt.level.comment[:20] in text(player)
    player.press("h")
    player.choose("Not yet")
    assert not player.scene.attempt.hinted
    player.press("h return", frames=30)
    player.press("h")
    assert player.scene.mode.run
    win(player)
    assert player.scene.mode.run.score == 0


def test_giving_up_costs_a_life(player):
    player.press("escape")
    player.choose("Give up")
    player.choose("Try again")
    assert (player.scene.mode.run.lives, player.scene.attempt.seconds_shown) == (2, 60)


def test_a_killed_run_continues_with_its_lives_score_clock_and_moves(player, start):
    win(player)
    go_on(player)
    player.walk(player.scene.attempt.level.solutions[0][0])
    player.wait(5 * SECOND)
    before = player.scene.mode.run
    again = start("faceblock")
    again.press("return", frames=1)
    after = again.scene.mode.run
    assert (after.index, after.lives, after.score) == (1, 3, before.score)
    assert after.attempt.history.moves == before.attempt.history.moves
    assert 0 <= after.attempt.ticks_left - before.attempt.ticks_left <= SECOND


def test_a_lost_life_is_saved_at_once(player, start):
    player.wait(player.scene.attempt.ticks_left)
    assert saved_runs(start("faceblock").saved)[0].lives == 2


def test_an_extra_life_shows_at_once_is_put_back_by_undo_and_is_banked_by_the_win(player, start):
    levels = player.scene.mode.run.source.levels
    index = next(n for n, level in enumerate(levels) if len(level.solutions) > 1)
    run = Run(player.scene.mode.run.source, index).kept()._replace(lives=7, turn=9)
    RUN.of("arcade:0").remember(player.saved, run, at_once=True)
    player.app.storage.flush()
    player = start("faceblock", draws=False)
    player.press("return")
    way = iter(levels[index].solutions[1])
    while "×8" not in text(player):
        player.walk(next(way))
    player.press("z")
    assert "×7" in text(player)
    player.press("y")
    player.walk("".join(way))
    assert player.scene.mode.run.lives == 8


def test_a_code_in_any_case_starts_a_run_there_and_a_wrong_one_says_so(start):
    player = start("faceblock")
    code = player.scene.arcade.levels[41].code
    player.choose("Code")
    player.type("wzmhr")
    player.press("return")
    assert "No level has that code" in text(player)
    assert not player.saved.options.muted
    player.type(code.lower())
    player.press("return")
    assert code in text(player)
    player.press("return")
    run = player.scene.mode.run
    assert (run.index, run.lives, run.score) == (41, 3, 0)


def end_the_run_on_level_two(player):
    win(player)
    go_on(player)
    player.press("escape")
    player.choose("Give up")
    player.choose("End the run")


def test_game_over_offers_continue(player):
    end_the_run_on_level_two(player)
    player.press("return")
    assert "A new run, from this level" in text(player)
    player.press("return")
    run = player.scene.mode.run
    assert (run.index, run.lives, run.score) == (1, 3, 0)


def test_game_over_offers_practice(player):
    end_the_run_on_level_two(player)
    player.press("return")
    player.choose("Practise")
    assert not player.scene.attempt.is_timed
    assert player.scene.mode.level_index == 1


def test_going_back_from_the_name_keeps_it_and_the_score_is_entered_once(player):
    end_the_run_on_level_two(player)
    player.type("ann")
    player.press("pad:start")
    RUN.of("arcade:0").remember(player.saved, KeptRun(level=9))  # As another copy might.
    player.press("tab tab escape")
    assert [entry.name for entry in player.saved.records.table("arcade")] == ["ANN"]
    assert "Level 9" in text(player)


def test_a_letter_held_as_the_last_life_goes_does_not_type(player):
    player.scene.mode.run.lives, player.scene.mode.run.score = 1, 500
    player.hold("a")
    run_out_of_time(player)
    player.press("return")
    pyxel.set_input_text("a")
    player.frame()
    assert player.scene.text == ""
    player.type("b")
    assert player.scene.text == "B"


def test_tapping_undo_as_the_last_life_goes_does_not_leave_the_game_over_card(player):
    player.scene.mode.run.lives, player.scene.attempt.ticks_left = 1, 5
    player.press("pad:b pad:b pad:a pad:b pad:b pad:b", frames=15)
    assert isinstance(player.scene, GameOver)


def test_a_score_survives_a_kill_during_name_entry(player, start):
    end_the_run_on_level_two(player)
    again = start("faceblock")
    assert "Continue" not in text(again)
    again.press("return return")
    assert len(again.saved.records.table("arcade")) == 1


def test_a_new_run_asks_before_it_ends_the_saved_one_and_keeps_its_score(player):
    win(player)
    go_on(player)
    player.press("escape")
    player.choose("Save and leave")
    player.choose("Arcade")
    player.choose("From level 1")
    player.choose("Keep it")
    assert saved_runs(player.saved)[0].level == 2
    player.choose("Arcade")
    player.choose("From level 1")
    player.choose("End it")
    player.press("return")
    assert player.scene.mode.run.index == 0
    assert len(player.saved.records.table("arcade")) == 1


def test_the_titles_demonstration_wins_and_starts_again(start):
    player = start("faceblock", draws=False)
    first = player.scene.demo.attempt
    player.wait(15 * SECOND)
    assert first.is_won
    assert player.scene.demo.attempt is not first
    assert not player.saved.records.levels


def test_the_tally_pays_for_the_seconds_that_the_clock_showed(player):
    attempt = player.scene.attempt
    win(player)
    assert attempt.seconds_shown == 60
    assert player.scene.mode.run.score == 100 + 60 * 10 + 100


def test_a_move_costs_a_tick_even_if_the_menu_opens_in_the_same_frame(player):
    attempt = player.scene.attempt
    before = attempt.ticks_left
    player.press("right+escape")
    assert (attempt.history.count, attempt.ticks_left) == (1, before - 1)


def test_moves_par_and_best_show_throughout_play_and_a_win_keeps_its_time(player):
    level = player.scene.attempt.level
    win(player, frames=10)
    best = player.saved.records.time(level.key)
    assert best.move_ticks == tuple(range(0, 10 * level.par, 10))
    go_on(player)
    player.press("escape")
    player.choose("Save and leave")
    assert "1/70" in text(player)
    player.choose("Map")
    player.press("left left left return h")
    assert f"Par {level.par}  Best {level.par}" in text(player)


def test_a_run_of_the_last_release_continues_where_it_was_as_masters(start, home):
    shutil.copytree(VERSION_1.with_name("v1-mid-run"), home)
    was = json.loads((home / "progress.json").read_text())["slots"]["arcade"]
    player = start("faceblock")
    assert "12/140" in text(player)
    player.press("return", frames=1)
    run, attempt = player.scene.mode.run, player.scene.attempt
    assert (run.index + 1, run.lives, run.score) == (was["level"], was["lives"], was["score"])
    assert (attempt.level.key, attempt.history.to_text()) == (was["board"], was["attempt"]["moves"])
    assert attempt.ticks_left == was["attempt"]["ticks_left"]
    player.walk(attempt.level.solutions[0][attempt.history.count :])
    assert (run.index, player.scene.mode.run.source.table_name) == (13, "master")


def test_a_master_run_is_still_offered_after_an_arcade_run_is_begun(start, home):
    shutil.copytree(VERSION_1.with_name("v1-mid-run"), home)
    was = json.loads((home / "progress.json").read_text())["slots"]["arcade"]
    player = start("faceblock")
    player.follow(["Arcade", "From level 1", "escape", "Save and leave", "Arcade"])
    player.choose(f"Master, level {was['level']}")
    player.press("return")
    assert (player.scene.mode.run.score, player.scene.mode.run.source.table_name) == (
        was["score"],
        "master",
    )


def test_a_numbered_level_in_a_run_goes_by_its_packs_name(practise):
    player = practise("######\n#@$ .#\n######")
    player.press("escape")
    player.choose("Levels")
    player.press("r")
    player.choose("New run")
    assert "levels 1" in text(player)


def test_a_code_of_masters_starts_a_master_run(start):
    player = start("faceblock")
    level = player.scene.master.levels[29]
    player.choose("Code")
    player.type(level.code)
    player.press("return return")
    assert (player.scene.attempt.level, player.scene.mode.run.source.table_name) == (
        level,
        "master",
    )


def test_two_copies_keep_their_own_runs(start):
    one, other = start("faceblock", draws=False), start("faceblock", draws=False)
    for copy in one, other:
        copy.press("return")
    win(one)
    for copy in other, one, other:
        copy.wait(2 * SECOND)
    assert sorted(run.level for run in saved_runs(start("faceblock").saved)) == [1, 2]


def test_a_run_that_two_copies_continue_enters_the_table_once_with_its_better_score(player, start):
    win(player)
    go_on(player)
    other = start("faceblock", draws=False)
    other.press("return")
    win(other)
    go_on(other)
    best = other.scene.mode.run.score
    for copy in player, other:
        copy.press("escape")
        copy.choose("Give up")
        copy.choose("End the run")
        copy.press("return")
    again = start("faceblock")
    assert [entry.score for entry in again.saved.records.table("arcade")] == [best]
    assert not saved_runs(again.saved)


def test_a_pack_is_a_run_with_its_own_clocks_and_table_and_no_unplayable_level(practise):
    player = practise("#####\n#@$.#\n#####\nClock: 20\n\n#####\n#@$$#\n#####\n")
    player.press("escape")
    player.choose("Levels")
    player.press("r")
    player.choose("New run")
    player.wait(10)
    player.press("right", frames=SECOND)
    go_on(player)
    assert isinstance(player.scene, Ending)
    player.press("return")
    player.press("return")
    ((name, (entry,)),) = player.saved.records.tables.items()
    assert (name[:5], entry.score) == ("pack:", 100 + 20 * 10 + 100)


def test_the_map_opens_at_the_level_that_a_run_has_reached(start):
    player = start("faceblock")
    player.choose("Code")
    player.type(player.scene.back.arcade.levels[40].code)
    player.press("return escape")
    player.choose("Save and leave")
    player.choose("Map")
    assert player.scene.door.number == 40


def test_no_menu_opens_on_the_tick_that_ends_the_attempt(player):
    play = player.scene
    play.attempt.ticks_left = 1
    player.press("right+escape")
    assert (player.scene, play.mode.run.lives) == (play, 2)


@pytest.mark.parametrize("label", ["Give up", "Share", "Help", "Options"])
def test_back_from_a_page_of_the_pause_menu_does_not_start_the_clock(player, label):
    attempt = player.scene.attempt
    player.follow(["escape", label])
    left = attempt.ticks_left
    player.follow(["escape", SECOND])
    assert "Paused" in text(player)
    assert attempt.ticks_left == left


def test_a_level_of_ten_seconds_shows_its_clock_once_as_it_opens(start):
    player, arcade = start("faceblock"), built_in_set("arcade")
    index = next(index for index, level in enumerate(arcade.levels) if level.clock == 10)
    player.app.scene = start_run(player.scene, arcade, index)
    assert "A fast clock!" in text(player)
    assert text(player).count("10") == 2  # The other is the status line's, under the banner.
