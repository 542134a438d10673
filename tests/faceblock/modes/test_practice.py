from frix_collection.faceblock.level_set import secret_set
from frix_collection.faceblock.menus.picker import Picker
from frix_collection.faceblock.modes.practice import UNFINISHED, open_level
from tests.faceblock.play.helpers import FLIP, ROOM, WAY, ask_for_hint, moves
from tests.reading import text


def race(player):
    player.press("escape")
    player.choose("Race")


def test_a_win_stays_in_view_until_one_press_leads_to_the_next_playable_level(practise):
    player = practise(ROOM + "\n    #####\n    #$ .#\n    #####\n" + FLIP)
    player.walk(WAY, frames=1)
    player.wait(59)
    assert player.scene.attempt.is_won
    player.press("return")
    assert player.scene.mode.level_index == 2


def test_an_unfinished_level_opens_where_it_was_left_with_its_history(practise):
    player = practise(ROOM)
    player.walk("rRR")
    player.press("z")
    player.wait(118)
    again = practise(ROOM)
    assert moves(again) == "rR"
    again.press("y z z z")
    assert moves(again) == ""


def test_a_won_level_opens_afresh(practise):
    player = practise(ROOM)
    player.walk(WAY, frames=40)
    assert moves(practise(ROOM)) == ""


def test_dropping_the_file_in_play_keeps_the_hint_mark(practise, tmp_path):
    player = practise(ROOM)
    first = player.scene
    player.drop(tmp_path / "levels.sok")
    while not isinstance(player.scene, Picker):
        player.frame()
    player.press("return")
    ask_for_hint(player)
    player.press("escape")
    player.choose("Levels")
    player.press("escape")
    assert player.scene is first
    assert first.attempt.hinted


def test_a_solved_level_opens_with_its_best_ready_to_redo_and_is_not_in_progress(practise):
    practise(ROOM).walk("ud" + WAY, frames=20)
    player = practise(ROOM)
    player.press("escape escape")
    assert not UNFINISHED.family(player.saved)
    player.press("y y y")
    assert moves(player) == "udr"


def test_a_race_that_was_left_asks_whether_to_go_on(practise):
    player = practise(ROOM)
    race(player)
    player.follow(["right", 5 * 60, "escape", "Levels", "r", "Race", "Go on, with 55 s"])
    assert (moves(player), player.scene.attempt.seconds_shown) == ("r", 55)
    player.follow(["escape", "Levels", "r", "Race", "Start again"])
    assert (moves(player), player.scene.attempt.seconds_shown) == ("", 60)


def test_a_race_keeps_a_best_time_and_the_next_has_its_ghost(practise):
    player = practise(ROOM)
    race(player)
    player.walk(WAY, frames=20)
    player.wait(60)
    best = player.saved.records.time(player.scene.attempt.level.key)
    assert f"{best.ticks / 60:.1f}s" in text(player)
    player.press("r")
    player.wait(best.move_ticks[1] + 1)
    assert player.scene.animator.ghost.boxes == {(4, 2)}
    assert moves(player) == ""


def test_a_restart_in_a_race_can_be_undone_and_only_a_second_gives_a_full_clock(practise):
    player = practise(ROOM + "    Clock: 2\n")
    race(player)
    player.walk("rR", frames=20)
    player.press("r")
    assert "Restart again for a full clock" in text(player)
    player.press("z")
    assert moves(player) == "rR"
    assert player.scene.attempt.ticks_left < 80
    player.press("r")
    player.press("r", frames=1)
    assert player.scene.attempt.ticks_left == 120


def test_a_race_that_runs_out_costs_nothing(practise):
    player = practise(ROOM + "    Clock: 2\n")
    race(player)
    player.wait(180)
    player.click_prompt("No clock")
    assert not player.scene.attempt.is_timed


def test_a_comment_of_invisible_characters_can_be_shown_and_read(practise):
    player = practise("######\n#@$ .#\n######\nComment: " + "\N{ZERO WIDTH SPACE}" * 130)
    player.press("h escape")
    player.choose("Notes")
    assert len(player.scene.pages) == 1


def test_a_secret_level_has_no_clock_and_the_last_of_a_set_leads_back(start):
    player, secrets = start("faceblock", draws=False), secret_set(0)
    title = player.scene
    player.app.scene = open_level(title, secrets, 0)
    for level in secrets.levels:
        player.press("escape")
        assert "Race" not in text(player)
        player.press("escape")
        player.walk(level.solutions[0])
        player.press("return", frames=60)
    assert player.scene is title
