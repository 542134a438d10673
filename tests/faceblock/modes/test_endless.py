import pytest

from frix_collection.core.share_codes import Code, CodeKind, read_code
from frix_collection.core.work import finish
from frix_collection.faceblock import generated
from frix_collection.faceblock.menus.title import Title
from frix_collection.faceblock.modes import endless
from frix_collection.faceblock.modes.scores import GameOver
from frix_collection.faceblock.rules.arcade import saved_runs
from frix_collection.faceblock.rules.level import Level
from frix_collection.shell.opening import Opening
from frix_collection.ui.widgets.dialog import Waiting
from tests.reading import text
from tools.player import Player


def until_made(player):
    while isinstance(player.scene, Waiting):
        player.frame()
    player.wait(30)


def endless_menu(home):
    player = Player(home, Opening("faceblock"), draws=False)
    player.choose("Endless")
    return player


def run_of(seed, home):
    player = endless_menu(home)
    player.choose("Type a seed")
    player.type(seed)
    player.press("return")
    until_made(player)
    return player


def win(player):
    player.walk(player.scene.attempt.level.solutions[0])
    player.wait(90)


@pytest.fixture
def slow_levels(monkeypatch):
    """Corridors as long as their number, each of which is made only when the test allows."""
    allowed = {0}

    def endless_level(seed, index):
        while index not in allowed:
            yield
        par = "R" * (index + 1)
        return Level((f"#@${' ' * index}.#",), f"{seed} {index}", solutions=(par,), par=len(par))

    monkeypatch.setattr(endless, "endless_level", endless_level)
    return allowed


def test_a_typed_seed_is_shown_and_gives_that_seeds_levels(tmp_path):
    player = run_of("otter", tmp_path)
    assert "Seed OTTER" in text(player)
    player.press("return")
    assert player.scene.attempt.level == finish(generated.endless_level("OTTER", 0))
    assert player.scene.attempt.seconds_shown == 60


def test_the_next_level_is_made_during_play(tmp_path, slow_levels):
    slow_levels.add(1)
    player = run_of("otter", tmp_path)
    player.press("return", frames=5)
    slow_levels.clear()
    win(player)
    player.press("return")
    assert player.scene.mode.level_index == 1


def test_a_win_is_kept_though_the_next_level_is_not_ready(tmp_path, slow_levels):
    player = run_of("otter", tmp_path)
    win(player)
    player.press("return", frames=60)
    assert isinstance(player.scene, Waiting)
    player.press("escape")
    assert isinstance(player.scene, Title)
    (run,) = saved_runs(player.saved)
    assert (run.level, run.seed) == (2, "OTTER")
    assert run.score > 0


def test_a_run_continues_after_a_reload_with_its_seed_moves_and_clock(tmp_path, slow_levels):
    slow_levels.add(1)
    player = run_of("otter", tmp_path)
    win(player)
    player.press("return right", frames=40)
    player.wait(120)
    player.app.storage.flush()
    ticks = player.scene.attempt.ticks_left
    player = Player(tmp_path, Opening("faceblock"), draws=False)
    player.choose("Continue")
    until_made(player)
    attempt = player.scene.attempt
    assert (attempt.level.title, attempt.history.moves) == ("OTTER 1", "R")
    assert ticks - 32 <= attempt.ticks_left <= ticks < 58 * 60
    assert "Where you left off" in text(player)
    assert str(attempt.seconds_shown) in text(player).split()


@pytest.mark.usefixtures("slow_levels")
def test_another_seed_asks_before_it_ends_the_saved_run_and_the_same_one_continues(tmp_path):
    run_of("otter", tmp_path).app.storage.flush()
    assert run_of("stoat", tmp_path).scene.heading == "End the saved run?"
    assert run_of("otter", tmp_path).scene.attempt.level.title == "OTTER 0"


def test_a_lost_run_is_signed_in_its_own_table_and_its_level_can_be_practised(
    tmp_path, slow_levels
):
    slow_levels.add(1)
    player = run_of("otter", tmp_path)
    win(player)
    player.press("return escape", frames=40)
    player.choose("Give up")
    player.choose("End the run")
    player.wait(60)
    player.press("return", frames=60)
    assert isinstance(player.scene, GameOver)
    assert "Seed OTTER" in text(player)
    assert [entry.level for entry in player.saved.records.table("endless")] == [2]
    assert not player.saved.records.table("arcade")
    player.choose("Practise it")
    assert player.scene.attempt.level.title == "OTTER 1"
    assert not player.scene.attempt.is_timed


@pytest.mark.usefixtures("slow_levels")
def test_a_shared_seed_opens_the_same_run(tmp_path):
    player = run_of("otter", tmp_path / "mine")
    player.press("return escape", frames=30)
    player.choose("Share")
    code = read_code(player.scene.text)
    assert code == Code.of(CodeKind.ENDLESS_SEED, "OTTER")
    friend = Player(tmp_path / "theirs", Opening(code=code), draws=False)
    until_made(friend)
    friend.press("return")
    assert friend.scene.mode.run
    assert friend.scene.attempt.level.title == "OTTER 0"


def test_practice_goes_on_to_the_next_level_and_opens_where_it_was_left(tmp_path):
    def practise():
        player = endless_menu(tmp_path)
        player.choose("Practice")
        player.choose("1 Gentle")
        until_made(player)
        assert not player.scene.attempt.is_timed
        return player

    player = practise()
    win(player)
    player.press("return", frames=60)
    until_made(player)
    level = player.scene.attempt.level
    player.walk(level.solutions[0][:2])
    player.app.storage.flush()
    scene = practise().scene
    assert (scene.mode.level_index, scene.attempt.level, scene.attempt.history.count) == (
        1,
        level,
        2,
    )


def test_practice_goes_back_to_a_level_by_its_number(tmp_path):
    player = endless_menu(tmp_path)
    player.follow(["Practice", "return", until_made])
    first = player.scene.attempt.level
    player.follow(["escape", "Level…", "return", until_made])
    assert player.scene.mode.level_index == 1
    player.follow(["escape", "Level…", lambda player: player.type("1"), "return"])
    assert player.scene.attempt.level == first


def test_the_command_line_opens_endless_and_confirm_starts_a_run(tmp_path, slow_levels):
    player = Player(tmp_path, Opening("endless"), draws=False)
    player.press("return")
    until_made(player)
    assert (
        player.scene.attempt.level.title
        == f"{player.scene.mode.run.source.seed} {min(slow_levels)}"
    )
