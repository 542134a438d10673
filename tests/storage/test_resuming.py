"""The version 1 files, as the games read them."""

import json
import shutil

import pytest

from frix_collection.faceblock.rules.arcade import Run
from frix_collection.faceblock.rules.level import Level
from frix_collection.shell.opening import Opening
from tests.faceblock.boards import Listed
from tests.storage.helpers import VERSION_1, in_folder, mistyped
from tools.player import Player, level_opening

CORRIDOR = Level(("######", "#@ $.#", "######"))


@pytest.mark.parametrize(("game", "moves"), [("frix", "15"), ("behrens", "56")])
def test_a_version_1_board_goes_on_with_its_undo_history(tmp_path, game, moves):
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    player = Player(tmp_path, Opening(game))
    player.press("z")
    assert player.saved.recall(game)["round"]["moves"] == "|".join(moves)


def test_a_version_1_arcade_run_goes_on_with_its_clock(tmp_path):
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    run = Run.from_json(
        in_folder(tmp_path).saved.recall("run:master:0"), Listed([CORRIDOR])
    ).to_json()
    assert (run["lives"], run["attempt"]["ticks_left"], run["attempt"]["moves"]) == (3, 3465, "r|")


def test_a_version_1_level_goes_on_with_its_redo_history(tmp_path):
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    (tmp_path / "any name.sok").write_text("\n".join(CORRIDOR.rows))
    player = Player(tmp_path, level_opening(tmp_path / "any name.sok"))
    player.press("y")
    assert player.scene.attempt.history.moves == "rl"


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
