"""Backups and the player's own solutions, from the command line and from Options."""

import json
import os
import shutil
from pathlib import Path

import pytest
import pyxel

from frix_collection.commands.cli import main
from frix_collection.commands.saved_data import pyxel_folder
from frix_collection.core.options import Options
from frix_collection.core.records import BestTime, DailyResult, LevelRecord
from frix_collection.core.work import finish
from frix_collection.faceblock.formats import read_pack
from frix_collection.shell import backups
from frix_collection.shell.opening import Opening
from frix_collection.storage.backup_file import BackupError
from frix_collection.ui.widgets.dialog import Waiting
from tests.reading import text
from tests.storage.helpers import (
    VERSION_2,
    VERSION_3,
    Window,
    everything,
    in_browser,
    in_folder,
    mistyped,
)
from tools.player import Player, level_opening, start_engine

ROOM = "######\n#@$ .#\n#    #\n######\nTitle: 倉庫\n\nSolution\ndurlRR\n"
KEY = read_pack(ROOM.encode()).levels[0].key
SAMPLE = VERSION_2.with_name("backup-v2.json")


@pytest.fixture
def frix(monkeypatch, capsys):
    """Runs a command with a folder of saved data. Gives its status, its output and its errors."""

    def run(home, *arguments):
        monkeypatch.setenv("FRIX_HOME", str(home))
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run


def played(storage, moves="RR"):
    records = storage.saved.records
    records.add_win(KEY, moves)
    records.add_time(KEY, BestTime(10 * len(moves), moves, tuple(range(len(moves)))))
    records.add_board_win("three", 9, len(moves))
    records.add_high_score("arcade", "AL", 900, 3, run=len(moves))
    records.add_daily("2027-01-04", "frix", DailyResult(5, 4, False, True, 1))
    storage.pack_store.write("room.sok", ROOM.encode())
    storage.flush()
    return storage


def backup_of(storage):
    return finish(backups.back_up(storage.saved, storage.pack_store))


def restore(data, storage):
    return finish(backups.restore(data, storage.saved, storage.pack_store))


def packs(storage):
    return {name: storage.pack_store.read(name) for name in storage.pack_store.names()}


def test_everything_travels_from_a_desktop_to_a_phone_and_back(frix, tmp_path):
    shutil.copytree(VERSION_3, tmp_path / "desk")
    desk, file = played(in_folder(tmp_path / "desk")), tmp_path / "all"
    desk.saved.options = Options(music=1, name="ZOË")
    desk.pack_store.write("odd.gz", bytes(range(256)))
    desk.flush()
    assert frix(tmp_path / "desk", "backup", file) == (0, "", "")
    phone = in_browser(Window())
    restore(file.read_bytes(), phone)
    file.write_bytes(backup_of(phone))
    for told in (
        "Restored 4 solved levels, 2 packs, 4 unfinished games and 1 draft.",
        "Nothing was added.",
    ):
        assert frix(tmp_path / "new", "restore", file) == (0, told + "\n", "")
    new = in_folder(tmp_path / "new")
    assert (everything(new), packs(new)) == (everything(desk), packs(desk))


@pytest.mark.parametrize(("own", "theirs"), [("RR", "duRR"), ("duRR", "RR")])
def test_restoring_keeps_the_better_record_both_packs_and_the_players_own_options(own, theirs):
    here, there = played(in_browser(Window()), own), played(in_browser(Window()), theirs)
    here.saved.options, there.saved.options = Options(music=1), Options(music=2, effects=3)
    here.pack_store.write("room.sok", b"mine")
    restore(backup_of(there), here)
    records = here.saved.records
    assert (records.level(KEY), records.time(KEY).ticks) == (LevelRecord("RR", "RR"), 20)
    assert (records.best("three", 9), len(records.table("arcade"))) == (2, 2)
    assert here.saved.options == Options(music=1, effects=3)
    assert packs(here) == {"room.sok": b"mine", "room 2.sok": ROOM.encode()}


def test_a_version_2_backup_is_restored():
    storage = in_browser(Window())
    restore(SAMPLE.read_bytes(), storage)
    assert everything(storage) == everything(played(in_browser(Window())))
    assert packs(storage) == {"room.sok": ROOM.encode()}


def test_a_version_3_backup_is_restored(tmp_path):
    storage = in_browser(Window())
    restore(SAMPLE.with_name("backup-v3.json").read_bytes(), storage)
    shutil.copytree(VERSION_3, tmp_path, dirs_exist_ok=True)
    assert everything(storage) == everything(played(in_folder(tmp_path)))


def test_rival_drafts_and_runs_are_both_kept_and_follow_a_pack_that_is_renumbered():
    here, there = played(in_browser(Window())), played(in_browser(Window()))
    here.pack_store.write("room.sok", b"mine")
    for storage, mark in (here, 1), (there, 2):
        storage.saved.put("editor:0a", {"name": "room.sok", "at": mark})
        storage.saved.put("run:arcade:0", {"number": mark})
        storage.saved.put("pack:room.sok", {"level": mark})
        storage.saved.put("level:a", {"moves": "rd"[mark - 1] + "|"})
        storage.saved.put("frix", {"moves": "5" * (mark - 1) + "|"})
    assert restore(backup_of(there), here).lines() == [
        "Restored 1 pack, 1 draft and 3 unfinished games.",
        "Where you had other moves, undo leads back to the backup's.",
    ]
    assert restore(backup_of(there), here).lines()[0] == "Nothing was added."
    slots = here.saved.slots
    assert [*slots.values()] == [
        *({"name": "room.sok", "at": 1}, {"number": 1}, {"level": 1}),
        *({"moves": "d*r|"}, {"moves": "5|"}),
        *({"name": "room 2.sok", "at": 2}, {"number": 2}, slots["pack:room 2.sok"]),
    ]


def test_the_game_restores_a_backup_that_is_larger_than_any_pack(start, tmp_path):
    there, file = played(in_folder(tmp_path / "there")), tmp_path / "large.json"
    for name in "ab":
        there.pack_store.write(name, os.urandom(7_000_000))
    file.write_bytes(backup_of(there))
    assert file.stat().st_size > 17_000_000
    player = start()
    player.drop(file)
    player.choose("Restore it")
    assert "and 3 packs" in finished(player)


def test_no_backup_is_made_that_could_not_be_restored(monkeypatch):
    monkeypatch.setattr("frix_collection.storage.backup_file.MOST_BYTES", 100)
    with pytest.raises(BackupError, match="over 256 MB"):
        backup_of(played(in_browser(Window())))


def test_a_backup_that_is_dropped_with_a_pack_is_restored_and_the_pack_is_kept(start, tmp_path):
    (tmp_path / "other.sok").write_text("#####\n#@$.#\n#####\n")
    player = start()
    pyxel.set_dropped_files([str(SAMPLE), str(tmp_path / "other.sok")])
    player.frame()
    finished(player)
    player.choose("Restore it")
    finished(player)
    player.press("return")
    assert player.scene.names == ["other.sok", "room.sok"]


def test_a_restored_solution_that_loses_gives_way_to_a_real_one(home):
    there, here = in_browser(Window()), in_folder(home)
    there.saved.records.add_win(KEY, "R")
    restore(backup_of(there), here)
    restore(backup_of(played(in_browser(Window()), "duRR")), here)
    assert here.saved.records.level(KEY).fewest_moves == "duRR"


def bad_backups():
    good = SAMPLE.read_text()
    fields = json.loads(good)
    yield from (good[:length] for length in range(0, len(good) - 2, 37))
    yield from (spoilt for _, spoilt in mistyped(fields))
    yield from (
        json.dumps({name: fields[name] for name in fields if name != gone}) for gone in fields
    )
    for change in [
        {"version": 4},
        {"slots": []},
        {"levels": {KEY: ["R"]}},
        {"levels": {KEY: ["rR"]}},
        {"times": {KEY: [1, "0l"]}},
        {"rooms": "AAAA"},
        {"packs": {"a.sok": "AAAA"}},
    ]:
        yield json.dumps(fields | change)


def test_a_bad_backup_is_refused_whole():
    storage = in_browser(Window())
    for data in bad_backups():
        with pytest.raises(BackupError):
            restore(data.encode(), storage)
    assert (everything(storage), packs(storage)) == (everything(in_browser(Window())), {})


def test_a_solution_whose_board_is_nowhere_fills_a_gap_and_displaces_nothing():
    here, there = in_browser(Window()), in_browser(Window())
    here.saved.records.add_win(KEY, "duRR")
    there.saved.records.add_win(KEY, "RR")
    there.saved.records.add_win("another", "L")
    assert "1 solution could not be replayed" in restore(backup_of(there), here).lines()[1]
    assert [record.fewest_moves for record in here.saved.records.levels.values()] == ["duRR", "L"]
    here.pack_store.write("room.sok", ROOM.encode())
    assert restore(backup_of(there), here).unproved == 0
    assert here.saved.records.level(KEY).fewest_moves == "RR"


def test_the_board_of_a_file_played_from_the_command_line_is_in_the_backup(practise):
    player = practise(ROOM)
    player.walk("RR")
    player.wait(60)
    data = backup_of(player.app.storage).replace(b'["RR"]', b'["R"]')
    with pytest.raises(BackupError, match="does not win"):
        restore(data, in_browser(Window()))


def test_a_record_spoilt_by_hand_does_not_spoil_the_backup():
    there, here = played(in_browser(Window())), in_browser(Window())
    there.saved.records.add_win(KEY, "L")
    restore(backup_of(there), here)
    assert here.saved.records.level(KEY) == LevelRecord(None, None)
    assert here.saved.records.time(KEY).moves == "RR"


def test_a_packs_name_cannot_lead_out_of_the_packs_folder(tmp_path):
    storage = in_folder(tmp_path / "home")
    restore(SAMPLE.read_bytes().replace(b'"room.sok"', b'"../../save.json"'), storage)
    assert [path.parent.name for path in tmp_path.rglob("*.json")] == ["packs"]


@pytest.mark.parametrize(
    ("command", "name", "cause"),
    [
        ("restore", "missing", "no such file"),
        ("restore", "room.sok", "not a backup"),
        ("restore", ".", "it is a folder"),
        ("backup", "room.sok", "is not a backup"),
        ("backup", "no/folder", "no such file"),
        ("solutions", "missing", "no such file"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_with_the_cause(frix, tmp_path, command, name, cause):
    (tmp_path / "room.sok").write_text(ROOM, encoding="utf-8")
    status, out, error = frix(tmp_path / "home", command, tmp_path / name)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert error.startswith(f"frix: {tmp_path / name}: ")
    assert cause in error
    assert (tmp_path / "room.sok").read_text(encoding="utf-8") == ROOM


def test_a_restore_that_cannot_be_saved_fails(frix, tmp_path):
    (tmp_path / "home").write_text("a file in the folder's place")
    status, _, error = frix(tmp_path / "home", "restore", SAMPLE)
    assert (status, "cannot be saved" in error) == (2, True)


def test_solutions_come_before_the_files_own_and_read_back(frix, home):
    played(in_folder(home), "duRR")
    status, out, _ = frix(home, "solutions", home / "packs" / "room.sok")
    (level,) = read_pack(out.encode()).levels
    assert (status, level.title, level.solutions) == (0, "倉庫", ("duRR", "durlRR"))


def test_the_commands_use_the_games_own_folder(tmp_path, monkeypatch):
    start_engine()
    monkeypatch.setenv("HOME", str(tmp_path))
    assert Path(pyxel.user_data_dir("frix", "collection")) == Path(pyxel_folder())


def finished(player):
    while isinstance(player.scene, Waiting):
        player.frame()
    return text(player)


def test_options_makes_a_backup_and_lists_it_for_restoring(start, home, tmp_path):
    def open_saves(player, row):
        player.choose("Options")
        player.press("up " * (2 - row) + " return")
        return player

    played(in_folder(home))
    told = finished(open_saves(start(), 0))
    assert "Saved frix-backup-" in told
    assert "in your home folder" in told
    (tmp_path / "other").mkdir()
    other = Player(tmp_path / "other")
    shutil.copy(next(home.glob("frix-backup-*.json")), other.home)
    open_saves(other, 1).choose("frix-backup-")
    assert "Restored 1 solved level and" in finished(other)
    assert in_folder(other.home).saved.records.level(KEY)


def test_a_backup_dropped_on_any_screen_is_restored_after_a_question(start):
    player = start("editor")
    player.drop(SAMPLE)
    assert not player.saved.records.levels
    player.choose("Restore it")
    finished(player)
    assert player.saved.records.level(KEY)


def restored_in_play(player, other, tmp_path):
    other.app.storage.flush()
    (tmp_path / "backup.json").write_bytes(backup_of(other.app.storage))
    player.drop(tmp_path / "backup.json")
    player.choose("Restore it")
    while isinstance(player.scene, Waiting):
        player.frame()
    assert "Restored 1 unfinished game." in text(player)
    player.choose("OK")


def test_the_launcher_still_shows_progress_after_a_restore(start, tmp_path):
    other = Player(tmp_path / "other", Opening("frix"))
    other.press("1 9")
    player = start()
    restored_in_play(player, other, tmp_path)
    player.wait(600)
    assert player.scene.trophies.meters


def test_of_two_unfinished_attempts_at_a_level_undo_leads_to_the_backups(home, tmp_path):
    (tmp_path / "room.sok").write_text(ROOM)
    opening = level_opening(tmp_path / "room.sok")
    other = Player(tmp_path / "other", opening)
    other.scene.attempt.mark_hinted()
    other.walk("drr")
    player = Player(home, opening)
    player.walk("R")
    restored_in_play(player, other, tmp_path)
    player.press("down")
    player.app.storage.flush()
    again = Player(home, opening)
    attempt = again.scene.attempt
    assert (attempt.history.moves, attempt.hinted) == ("R", False)
    again.press("z z")
    assert (attempt.history.moves, attempt.hinted) == ("drr", True)


@pytest.mark.parametrize("game", ["frix", "behrens"])
def test_a_desktop_game_in_play_takes_in_the_backups_round(start, tmp_path, game):
    other = Player(tmp_path / "other", Opening(game))
    other.press("1 9")
    theirs = other.scene.game.round.board
    player = start(game)
    player.press("2")
    restored_in_play(player, other, tmp_path)
    player.press("return")
    assert player.scene.game.round.history.moves == "2"
    player.press("z z")
    assert player.scene.game.round.board == theirs


def test_a_disk_board_is_joined_once_and_keeps_the_mark_of_a_hint():
    here, there = in_browser(Window()), in_browser(Window())
    here.saved.put("disk:a:1", {"round": {"start": 1, "moves": "1|2", "hinted": False}})
    there.saved.put("disk:a:1", {"round": {"start": 1, "moves": "34|", "hinted": True}})
    for _ in range(2):
        restore(backup_of(there), here)
        assert here.saved.slots["disk:a:1"]["round"] == {
            "start": 1,
            "moves": "34*1|2",
            "hinted": True,
        }


def test_a_game_that_went_further_elsewhere_goes_on_from_there_with_both_bookmarks():
    here, there = in_browser(Window()), in_browser(Window())
    here.saved.put("level:a", {"moves": "rd|", "bookmarks": [{"moves": "u"}]})
    there.saved.put("level:a", {"moves": "rdll|", "bookmarks": [{"moves": "rdl"}]})
    restore(backup_of(there), here)
    marks = [{"moves": "u"}, {"moves": "rdl"}]
    assert here.saved.slots["level:a"] == {"moves": "rdll|", "bookmarks": marks}
    assert restore(backup_of(there), here).lines() == ["Nothing was added."]


def test_a_pack_renamed_since_the_backup_is_not_restored_twice(tmp_path):
    storage = played(in_folder(tmp_path))
    data = backup_of(storage)
    storage.pack_store.rename("room.sok", "shed.sok")
    assert restore(data, storage).lines() == ["Nothing was added."]
    assert [*packs(storage)] == ["shed.sok"]
