"""The files of each version, as the games read them."""

import json
import shutil

import pytest

from frix_collection.faceblock.rules.arcade import Run, saved_runs
from frix_collection.faceblock.rules.level import Level
from frix_collection.shell.opening import Opening
from frix_collection.ui.widgets.dialog import Waiting
from tests.faceblock.boards import Listed
from tests.storage.helpers import VERSION_1, VERSION_2, in_folder, mistyped
from tools.player import Player, level_opening

CORRIDOR = Level(("######", "#@ $.#", "######"))


@pytest.fixture(params=[VERSION_1, VERSION_2], ids=["v1", "v2"])
def sample(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "home")


@pytest.mark.parametrize(("game", "moves"), [("frix", "15"), ("behrens", "56")])
def test_a_board_goes_on_with_its_undo_history(sample, game, moves):
    player = Player(sample, Opening(game))
    player.press("z")
    assert player.saved.slots.get(game)["round"]["moves"] == "|".join(moves)


def test_a_run_goes_on_with_its_clock(sample):
    saved = in_folder(sample).saved
    (kept,) = saved_runs(saved, "master")
    run = Run.resume(kept, Listed([CORRIDOR])).kept()
    assert (run.lives, run.attempt.ticks_left, run.attempt.moves) == (3, 3465, "r|")


def test_a_level_goes_on_with_its_redo_history(sample):
    (sample / "any name.sok").write_text("\n".join(CORRIDOR.rows))
    player = Player(sample, level_opening(sample / "any name.sok"))
    player.press("y")
    assert player.scene.attempt.history.moves == "rl"


def test_a_version_2_draft_is_back_whole_without_its_file(tmp_path):
    shutil.copytree(VERSION_2, tmp_path, dirs_exist_ok=True)
    player = Player(tmp_path, Opening("editor"))
    while isinstance(player.scene, Waiting):
        player.frame()
    levels = player.scene.session.draft.pack.levels
    assert [level.rows[1] for level in levels] == ["#@$.#", "#@$ .#", "#@$# .#"]


def test_a_version_1_draft_is_back_in_the_editor(tmp_path):
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    draft = Player(tmp_path, Opening("editor")).scene.session.draft
    assert "# ##    #" in draft.pack.levels[0].rows


@pytest.mark.parametrize(
    ("name", "slot", "screen"),
    [
        ("progress.json", "frix", "frix"),
        ("progress.json", "behrens", "behrens"),
        ("progress.json", "arcade", "faceblock"),
        ("editor.json", "editor", "editor"),
    ],
)
def test_a_game_opens_whichever_field_of_its_slot_has_the_wrong_type(tmp_path, name, slot, screen):
    expected = type(Player(tmp_path, Opening(screen)).scene)
    value = json.loads((VERSION_1 / name).read_bytes())["slots"][slot]
    for path, slots in mistyped({slot: value}):
        (tmp_path / name).write_text(f'{{"version": 1, "slots": {slots}}}')
        player = Player(tmp_path, Opening(screen))
        player.frame()
        assert type(player.scene) is expected, path
