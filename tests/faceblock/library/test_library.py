"""The library of packs, played through the real loop."""

import json
import re
from base64 import b64decode
from pathlib import Path
from random import Random
from zlib import compress

import pytest
import pyxel

from frix_collection import assets
from frix_collection.commands.cli import main
from frix_collection.core.pack_store import PackStoreError
from frix_collection.core.records import Records
from frix_collection.core.saved import Saved
from frix_collection.core.share_codes import Code, CodeKind, write_code
from frix_collection.core.work import finish
from frix_collection.faceblock.formats import PackError, read_pack
from frix_collection.faceblock.level_set import LevelSet
from frix_collection.faceblock.library import cards
from frix_collection.faceblock.library.catalogue import with_own_solutions
from frix_collection.faceblock.library.listing import Library
from frix_collection.faceblock.menus.picker import Picker
from frix_collection.faceblock.modes.runs import run_choices
from frix_collection.faceblock.rules.arcade import RUN, KeptRun, saved_runs
from frix_collection.shell.incoming import open_link
from frix_collection.ui.layout import FINGER
from frix_collection.ui.widgets import grid
from frix_collection.ui.widgets.dialog import Waiting
from tests.reading import text
from tools.player import Player

TWO = "Title: Twins\nAuthor: Ann\n\n#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n"


def settled(player):
    while isinstance(player.scene, Waiting):
        player.frame()
    while isinstance(player.scene, Library) and not player.scene.reading.is_done:
        player.frame()
    return player


def marked(player):
    return player.scene.names[player.scene.grid.index]


def kept(home):
    return sorted(path.name for path in (home / "packs").iterdir())


@pytest.fixture
def library(start, home):
    """Opens the library, having put packs of these names in its folder."""

    def open_library(*names):
        (home / "packs").mkdir(parents=True, exist_ok=True)
        for name in names:
            (home / "packs" / name).write_text(TWO)
        player = start("faceblock")
        player.choose("Packs")
        return settled(player)

    return open_library


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "two.txt"
    path.write_text(TWO)
    return path


def test_a_dropped_pack_is_kept_once_and_listed_with_its_progress(start, library, file, home):
    for _ in range(2):
        player = start()
        player.drop(file)
        assert isinstance(settled(player).scene, Picker)
    player.press("return right", frames=60)
    file.unlink()
    assert "two Twins, by Ann 1 of 2" in text(library())
    assert kept(home) == ["two.txt"]


def test_dropping_a_file_again_opens_it_and_leaves_the_edited_copy(library, file, home):
    player = library()
    (home / "packs" / "two.txt").write_text(TWO.replace("Twins", "Edited"))
    player.drop(file)
    assert settled(player).scene.level_set.title == "Twins"
    player.press("escape")
    assert (marked(player), kept(home)) == ("two 2.txt", ["two 2.txt", "two.txt"])


def test_several_files_are_all_kept_and_a_bad_one_is_named(start, tmp_path, home):
    files = {"a.sok": TWO, "diary.txt": "Dear diary", "b.xsb": TWO}
    for name, contents in files.items():
        (tmp_path / name).write_text(contents)
    player = start()
    pyxel.set_dropped_files([str(tmp_path / name) for name in files])
    player.frame()
    assert "2 packs kept, 1 not diary.txt: there is no level" in text(settled(player))
    player.press("return")
    assert player.scene.names == kept(home) == ["a.sok", "b.xsb"]


def test_a_pack_that_cannot_be_kept_can_still_be_played(start, file, monkeypatch):
    def full(name, data):
        raise PackStoreError("no room")

    player = start()
    monkeypatch.setattr(player.app.context.pack_store, "write", full)
    player.drop(file)
    assert "It cannot be kept: no room." in text(settled(player))
    player.choose("Open it anyway")
    assert isinstance(player.scene, Picker)


def test_on_the_web_the_editor_keeps_a_dropped_file_and_saves_to_it(start, file, home):
    player = start("editor")
    player.app.context.host.is_web = True
    player.drop(file)
    settled(player).press("down return ctrl+s")
    player.wait(5)
    assert "Saved two.txt" in text(player)
    assert file.read_text() == TWO != (home / "packs" / "two.txt").read_text()


def test_add_opens_the_folder_and_a_file_put_there_appears(library, home, monkeypatch):
    player, shown = library(), []
    assert "Search the web" in text(player)
    monkeypatch.setattr(player.app.context.host, "show_folder", shown.append)
    player.click(player.choice("Add files").place)
    player.press("return")
    (home / "packs" / "new.sok").write_text(TWO)
    player.wait(60)
    assert (shown, marked(player)) == ([str(home / "packs")], "new.sok")


def test_files_dropped_on_the_request_for_them_lead_back_to_the_same_list(library, file):
    player = library("a.sok")
    the_list = player.scene
    player.click_prompt("Add")
    pyxel.set_dropped_files([str(file)] * 2)
    player.frame()
    assert (settled(player).scene, marked(player)) == (the_list, "two.txt")


def test_an_empty_library_generates_a_pack_and_keeps_it(library, home, monkeypatch):
    monkeypatch.setattr("frix_collection.faceblock.generated._SAMPLER_DIFFICULTIES", (1,))
    player = library()
    player.press("down return")
    (level,) = settled(player).scene.level_set.levels
    player.press("escape")
    assert read_pack((home / "packs" / marked(player)).read_bytes()).levels[0].rows == level.rows


def test_add_opens_the_file_picker_where_there_is_one(library, monkeypatch):
    player, opened = library("a.sok"), []
    monkeypatch.setattr(player.app.context.host, "pick_files", lambda: not opened.append(1))
    player.click_prompt("Add")
    assert (opened, type(player.scene)) == ([1], Library)


def test_renaming_keeps_the_suffix_and_the_place_and_takes_no_other_name(library, home):
    player = library("a.xsb", "b.xsb")
    player.press("return")
    settled(player).press("right escape h")
    player.choose("Rename")
    for name, refusal in ("B", "Another pack"), ("nul", "not a name"):
        player.type(name)
        player.press("return")
        assert refusal in text(player)
    player.type("zoo")
    player.press("return")
    assert (marked(player), kept(home)) == ("zoo.xsb", ["b.xsb", "zoo.xsb"])
    player.press("return")
    assert settled(player).scene.index == 1


def test_deleting_asks_first_and_a_double_click_does_not_answer(library, home):
    player = library("a.sok", "b.sok")
    player.click(cards.menu_button(cards.ROWS[1]))
    player.double_click(player.scene.menu.choices[-1].place)
    assert "Delete this pack?" in text(player)
    player.press("return")
    assert kept(home) == ["a.sok", "b.sok"]
    player.press("pad:x")
    player.choose("Delete")
    player.choose("Delete it")
    assert player.scene.names == kept(home) == [marked(player)] == ["a.sok"]


def test_a_pack_is_downloaded_as_it_is_or_with_the_players_solutions(library, home):
    player = library("a.txt")
    player.saved.records.add_win(read_pack(TWO.encode()).levels[1].key, "RR")
    for label in "Download", "Download with":
        player.press("h")
        player.choose(label)
        settled(player)
    assert (home / "a.txt").read_text() == TWO
    solved = read_pack((home / "a solutions.sok").read_bytes())
    assert [level.solutions for level in solved.levels] == [(), ("RR",)]


def test_a_thousand_packs_page_both_ways_and_the_place_is_kept(library):
    player = library(*(f"{number:04}.sok" for number in range(1002)))
    for keys, name in ("left", "1000"), ("pageup up", "0994"), ("right right right", "0001"):
        player.press(keys)
        assert marked(player) == f"{name}.sok"
    player.click(grid.EARLIER)
    player.drag(cards.SLIDER.moved(0, 0))
    assert "page 101 of 201" in text(player)
    assert len(player.scene.summaries) < 50
    player.wait(60)
    assert marked(library()) == marked(player)


def test_a_file_that_is_no_pack_is_listed_with_its_problem(library, home):
    library()
    (home / "packs" / "notes.txt").write_text("Dear diary")
    assert "notes There is no level" in text(library())


def test_packs_that_came_with_the_game_come_first_and_stay(library, tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "BUNDLED_PACKS", tmp_path / "bundled")
    assets.BUNDLED_PACKS.mkdir()
    (assets.BUNDLED_PACKS / "zoo.sok").write_text(TWO)
    player = library("a.sok")
    player.press("h")
    assert "zoo.sok" in text(player)
    assert not any(word in text(player) for word in ("Rename", "Delete"))


def test_every_button_is_big_enough_for_a_finger():
    for rect in *cards.ROWS, *map(cards.menu_button, cards.ROWS), grid.EARLIER:
        assert min(rect.w, rect.h) >= FINGER


def test_an_assisted_solution_is_exported_and_marked():
    pack, records = read_pack(TWO.encode()), Records()
    records.add_hinted(pack.levels[1].key, "RR")
    level = finish(with_own_solutions(pack, records)).levels[1]
    assert (level.solutions, level.headings) == (("RR",), ("Solution (assisted)",))


def test_a_small_pack_travels_whole_as_a_link(library, tmp_path):
    player = library("a.sok")
    player.follow(["h", "Share", settled])
    friend = Player(tmp_path / "friend")
    friend.app.scene = open_link(friend.scene, f"Try https://example.org/#{player.scene.text}.")
    assert settled(friend).scene.level_set.levels == read_pack(TWO.encode()).levels
    assert read_pack((friend.home / "packs" / "Twins.sok").read_bytes()) == read_pack(TWO.encode())


def test_a_pack_that_is_too_large_for_a_link_is_offered_as_a_page(library, home):
    player = library("a.sok")
    (home / "packs" / "a.sok").write_text(f"{TWO}Title: {Random(1).randbytes(7000).hex()}")
    player.follow(["h", "Share", settled])
    assert "too large for a link" in text(player)
    assert player.choice("Save as web page")


def test_a_pack_is_saved_as_a_page_that_carries_it(library, home, monkeypatch):
    monkeypatch.setattr(
        "frix_collection.web.single_page.package", lambda packs: b"PK\5\6" + bytes(18)
    )
    player = library("<b>.txt")
    player.follow(["h", "Save as web page", settled])
    assert "Saved -b-.html" in text(player)
    page = (home / "-b-.html").read_text()
    carried = json.loads(re.search(r'id="pack" type="application/json">([^<]*)<', page)[1])
    assert carried["name"] == "<b>.sok"
    assert read_pack(b64decode(carried["base64"])) == read_pack(TWO.encode())


@pytest.mark.parametrize("was_noted", [True, False], ids=["now", "from an earlier release"])
def test_a_packs_scores_and_runs_outlast_an_edit(library, was_noted):
    player = library("a.sok")
    saved, before = player.saved, LevelSet("a.sok", "", read_pack(TWO.encode()).levels)
    if was_noted:
        before.follow_edits(saved)
    saved.records.add_high_score(before.table_name, "ANN", 900, 3, run=5)
    RUN.of(before.table_name).of(1).remember(saved, KeptRun(6, 2, score=40, board=before.keys[1]))
    player.follow(["h", "Edit", settled])
    player.app.scene = player.scene.when_pasted("#######\n#@$  .#\n#######")
    player.follow([settled, "ctrl+s", 30, "escape", "Leave", "return", settled])
    after = player.scene.level_set
    assert len(run_choices(player.scene, after)) == 2
    assert [entry[:3] for entry in saved.records.table(after.table_name)] == [("ANN", 900, 4)]
    assert [(run.level, run.score) for run in saved_runs(saved)] == [(3, 40)]


def test_scores_outlast_an_edit_of_every_board(library, home):
    player = library("a.sok")
    (home / "packs" / "a.sok").write_text("######\n#@$ .#\n#    #\n######\n")
    player.follow(["return", settled])
    player.saved.records.add_high_score(player.scene.level_set.table_name, "ANN", 900, 2, run=5)
    player.follow(["escape h", "Edit", settled, "down return ctrl+s", settled])
    player.follow(["escape", "Leave", "return", settled])
    assert player.scene.level_set.levels[0].rows[2] == "##   #"
    assert player.saved.records.table(player.scene.level_set.table_name)[0].name == "ANN"


def test_a_run_that_another_copy_played_on_during_an_edit_is_continued_at_its_furthest():
    saved, (first, second) = Saved(), read_pack(TWO.encode()).levels
    before, after = LevelSet("a", "", [first, second]), LevelSet("a", "", [first, first, second])
    before.follow_edits(saved)
    RUN.of(before.table_name).of(1).remember(saved, KeptRun(6, 1, board=first.key))
    after.follow_edits(saved)
    RUN.of(before.table_name).of(1).remember(saved, KeptRun(6, 2, score=700, board=second.key))
    RUN.of(before.table_name).of(2).remember(saved, KeptRun(7, 1, board=first.key))
    after.follow_edits(saved)
    assert [run[:2] for run in saved_runs(saved, after.table_name)] == [(6, 3)]
    assert [run.number for run in saved_runs(saved, before.table_name)] == [7]


def test_another_pack_of_the_same_name_inherits_no_scores():
    saved, (one, other) = (
        Saved(),
        (LevelSet("a", "", [each]) for each in read_pack(TWO.encode()).levels),
    )
    one.follow_edits(saved)
    saved.records.add_high_score(one.table_name, "ANN", 900, 2, run=5)
    other.follow_edits(saved)
    assert not saved.records.table(other.table_name)


def test_a_version_1_pack_code_opens():
    pack = read_pack((Path(__file__).parents[2] / "fixtures/codes/v1-pack.txt").read_bytes())
    assert (pack.title, pack.author, len(pack.levels)) == ("Twins", "Zoë", 2)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"junk", "damaged"),
        (compress(bytes(2**24 + 1)), "over 16 MB"),
        (compress(b"Hi"), "no level"),
    ],
    ids=["junk", "too large", "no level"],
)
def test_a_pack_code_that_holds_no_pack_is_refused_with_the_cause(data, cause):
    with pytest.raises(PackError, match=cause):
        read_pack(write_code(Code.of(CodeKind.PACK, data)).encode())


def test_the_command_warns_of_sharing_a_level_that_cannot_be_won(tmp_path, capsys):
    (tmp_path / "a.sok").write_text("#####\n#@ $#\n#  .#\n#####\n")
    assert main(["share", str(tmp_path / "a.sok")]) == 0
    out, error = capsys.readouterr()
    assert (out[:6], "it cannot be won" in error) == ("frix1-", True)
