import pytest

from frix_collection.core.records import BestTime
from frix_collection.faceblock.menus.picker import Picker
from frix_collection.faceblock.play.scene import Play
from frix_collection.faceblock.play.watch import STEP_ON, Watch
from tests.faceblock.play.helpers import ROOM, WAY, ask_for_hint, moves
from tests.reading import text


def test_a_win_with_a_hint_can_be_watched(practise):
    player = practise(ROOM)
    ask_for_hint(player)
    player.walk("ud" + WAY)
    player.follow(["escape", "Watch"])
    assert (player.scene.title, player.scene.moves) == ("Assisted", "udrrrr")


def test_watching_an_unsolved_level_asks_first(practise):
    player = practise(ROOM + "\n    Solution\n    rrrr\n")
    player.follow(["escape", "Levels", "h"])
    assert "spoils" in text(player)
    player.press("return")
    assert isinstance(player.scene, Picker)


@pytest.mark.parametrize(("way", "is_aided"), [("Your best", False), ("Solution", True)])
def test_a_watched_solution_is_played_on_from_where_it_stands(practise, way, is_aided):
    level = ROOM + "\n    Solution\n    durrrr\n"
    practise(level).walk("ud" + WAY, frames=20)
    player = practise(level)
    player.follow(["up", "escape", "Watch", way, "right right right"])
    player.click_prompt("Play from here")
    history = player.scene.attempt.history
    assert (history.count, history.ahead, player.scene.attempt.hinted) == (3, "RRR", is_aided)
    player.press("z z z z")
    assert (moves(player), player.scene.attempt.hinted) == ("u", False)
    player.follow(["escape", "Levels"])
    assert isinstance(player.scene, Picker)


def test_watching_shows_a_time_pad_as_spent_until_its_push_is_stepped_back(practise):
    player = practise("#######\n#@$T .#\n#  $  #\n#######\nSolution\nRRR")
    player.press("escape")
    for label in "Watch", "Solution":
        player.choose(label)
    player.press("right right")
    assert player.scene.animator.paid == {(3, 1)}
    player.press("left left")
    assert not player.scene.animator.paid


def test_a_stored_solution_is_watched_with_pause_step_and_speed(practise):
    player = practise(ROOM + "\n    Solution\n    udrrrr\n")
    player.press("escape")
    player.choose("Watch")
    player.choose("Solution")
    assert isinstance(player.scene, Watch)
    player.wait(32)
    player.press("return", frames=60)
    assert moves(player) == "u"
    player.press("right right left")
    assert moves(player) == "ud"
    player.press("up up up return", frames=1)
    player.wait(16)
    assert moves(player) == "udrRRR"
    assert not player.saved.records.levels
    player.press("escape")
    assert isinstance(player.scene, Play)


def test_a_stored_solution_that_does_not_win_says_so(practise):
    player = practise(ROOM + "\n    Solution\n    rlll\n")
    player.press("escape")
    player.choose("Levels")
    assert isinstance(player.scene, Picker)
    player.press("h")
    player.choose("Solution")
    player.wait(120)
    assert "does not win" in text(player)


def test_clicking_on_to_step_never_takes_over_the_solution(practise):
    player = practise(ROOM + "\n    Solution\n    udrrrr\n")
    player.follow(["escape", "Watch", "Solution"])
    watch = player.scene
    (step,) = (rect for rect, prompt in player.app.buttons().items() if prompt is STEP_ON)
    for _ in range(3):
        player.click(step)
    assert (player.scene, moves(player)) == (watch, "udr")


def test_a_quickest_win_can_be_watched_when_the_best_solution_was_spoilt(practise):
    player = practise(ROOM)
    key, records = player.scene.attempt.level.key, player.saved.records
    records.add_win(key, "l")
    records.add_time(key, BestTime(40, "rRRR", (10, 20, 30, 40)))
    player.follow(["escape", "Watch"])
    assert (player.scene.title, player.scene.moves) == ("Your quickest", "rrrr")
