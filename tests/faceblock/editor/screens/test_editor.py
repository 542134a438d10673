import gzip
import random
from textwrap import dedent

import pytest
import pyxel

from frix_collection.core.grid import RIGHT, Direction
from frix_collection.faceblock.editor.rules.drawing import BRUSHES
from frix_collection.faceblock.editor.screens import panels, toolbox
from frix_collection.faceblock.editor.screens.editor import Editor
from frix_collection.faceblock.formats import read_pack, write_pack
from frix_collection.faceblock.formats.level_codes import senders_solution
from frix_collection.faceblock.play.watch import Watch
from frix_collection.faceblock.rules.replay import wins
from frix_collection.faceblock.rules.tiles import TILES
from frix_collection.shell.launcher import Launcher
from frix_collection.ui.layout import FINGER, PAGE
from frix_collection.ui.palette import RED
from frix_collection.ui.widgets import pages
from tests.faceblock.boards import level
from tests.faceblock.editor.helpers import TWO_LEVELS, click, rows, square, status, until, written
from tests.reading import listening, text

EVERY_TILE = level("""
    #########
    #@$>FH. #
    #  #    #
    # ${T   #
    #}     O#
    # ^v<~!%#
    #########
""").rows


def test_a_level_with_every_tile_is_drawn_saved_and_won_from_the_pack_picker(editor, home):
    assert {tile.character for tile in TILES} <= set("".join(EVERY_TILE))
    editor.click(square(editor, 7, 4))
    click(editor, "floor")
    editor.click(square(editor, 7, 4))
    names = {brush.character: brush.name for brush in BRUSHES}
    for y, row in enumerate(EVERY_TILE[1:-1], 1):
        for x, character in enumerate(row[1:-1], 1):
            if character != " ":
                click(editor, names[character])
                editor.click(square(editor, x, y))
    assert "Solvable: par is" in status(editor)
    click(editor, "save")
    editor.press("return")
    written(editor)
    (saved,) = read_pack((home / "packs" / "my-pack.sok").read_bytes()).levels
    assert saved.rows == EVERY_TILE
    editor.press("escape")
    for label in "Leave", "Faceblock", "Packs":
        editor.choose(label)
    editor.press("return")
    until(editor, lambda: "0 of 1 solved" in text(editor))
    editor.press("return")
    until(editor, lambda: "Par " in text(editor))
    editor.walk(saved.solutions[0])
    editor.wait(70)
    assert "In par!" in text(editor)


def test_a_gamepad_without_shoulder_buttons_draws_tests_and_saves(editor, home):
    def press(names):
        for name in names.split():
            editor.press(
                f"pad:dpad_{name}" if name.upper() in Direction.__members__ else f"pad:{name}"
            )

    press("x down a a right x right a a right x down left a a")
    assert rows(editor)[1] == "#@$.    #"
    press("back")
    assert editor.scene.mode.is_test
    press("back start down a a")
    written(editor)
    assert read_pack((home / "packs" / "my-pack.sok").read_bytes()).levels[0].solutions == ("R",)


def test_a_fast_drag_leaves_no_gap_and_is_one_step(editor):
    empty = rows(editor)
    editor.drag(square(editor, 1, 2), square(editor, 7, 2), square(editor, 7, 4))
    assert rows(editor)[2:5] == ("#########", "#      ##", "#      ##")
    editor.press("z")
    assert rows(editor) == empty
    editor.press("y")
    assert rows(editor)[2] == "#########"


def test_a_flick_that_moves_and_lets_go_in_one_frame_draws_to_its_end(editor):
    editor.point(*square(editor, 1, 1)[:2])
    editor.hold("mouse")
    editor.frame()
    editor.release("mouse")
    editor.point(*square(editor, 3, 1)[:2])
    assert rows(editor)[1] == "####    #"


def test_one_click_leads_from_one_tool_to_another(editor):
    places = {choice.label.lower(): choice.place for choice in editor.scene.choices()}
    for tool, words in ("shape", "Wider"), ("details", "Author"), ("levels", "Copy"):
        editor.click(places[tool])
        assert words in text(editor)


def test_holding_draw_and_moving_is_one_step_too(editor):
    editor.hold("space")
    editor.press("right right down")
    editor.release("space")
    editor.press("right")
    assert rows(editor)[1:3] == ("####    #", "#  #    #")
    editor.press("z")
    assert editor.scene.session.draft.is_saved


def test_a_second_tap_takes_a_tile_off_but_a_drag_from_it_draws_on(editor):
    editor.click(square(editor, 2, 1))
    editor.drag(square(editor, 2, 1), square(editor, 3, 1))
    assert rows(editor)[1] == "# ##    #"
    editor.click(square(editor, 2, 1))
    assert rows(editor)[1] == "#  #    #"


def test_the_right_button_and_delete_erase(edit, file):
    player = edit(file)
    player.point(*square(player, 2, 1)[:2])
    for down in True, False:
        pyxel.set_btn(pyxel.MOUSE_BUTTON_RIGHT, down)
        player.frame()
    player.press("left delete")
    assert rows(player)[1] == "#   .#"


def test_the_outer_wall_refuses_and_says_why(editor):
    with listening(editor) as heard:
        editor.press("left delete")
    assert heard == ["refuse"]
    assert "outer wall stays" in text(editor)


def test_the_verdict_follows_every_change(edit, file):
    player = edit(file)
    assert "Solvable: par is 2 moves" in status(player)
    player.press("right right return")
    assert "Impossible" in status(player)
    player.press("e e e return")
    assert "Two boxes, one pad" in status(player)
    player.press("t")
    assert "Not yet: two boxes, one pad" in text(player)


def test_a_win_in_test_play_settles_what_the_solver_could_not(edit, file, monkeypatch):
    def never(*_, **__):
        while True:
            yield

    monkeypatch.setattr("frix_collection.faceblock.editor.rules.analysis.search", never)
    monkeypatch.setattr("frix_collection.faceblock.editor.screens.status_line.PATIENCE_FRAMES", 3)
    player = edit(file)
    player.press("e e down return")
    assert "Thinking" in text(player)
    assert "Too hard to tell" in status(player)
    player.press("t")
    player.walk("uRR")
    until(player, lambda: isinstance(player.scene, Editor))
    player.press("ctrl+s")
    assert player.scene.session.status.words == "Solvable in 3 moves or fewer"
    written(player)
    assert read_pack(file.read_bytes()).levels[0].solutions == ("uRR",)
    assert not player.saved.records.levels


def test_test_play_has_the_clock_or_not_and_the_solution_can_be_watched(edit, file):
    player = edit(file)
    player.press("t")
    assert player.scene.attempt.ticks_left is None
    player.press("t c t")
    assert player.scene.attempt.ticks_left
    player.press("t h")
    assert isinstance(player.scene, Watch)
    until(player, lambda: player.scene.attempt.is_won)


def test_shading_marks_the_cells_from_which_no_box_reaches_a_pad(edit, file):
    player = edit(file)
    player.press("up")

    def cell(x, y):
        left, top, side, _ = square(player, x, y)
        return player.picture().crop((left, top + side // 2, left + side, top + side)).tobytes()

    dead, live = cell(3, 2), cell(3, 1)
    player.press("g")
    assert cell(3, 2) != dead
    assert cell(3, 1) == live


@pytest.mark.parametrize("title", ["#@$.#", "rrUU", "Clock: 5"])
def test_details_come_back_from_the_file_whatever_the_title_looks_like(edit, file, title):
    player = edit(file)
    status(player)
    player.press("i return")
    player.type(title)
    player.press("return down return")
    player.type("Me")
    player.press("return down return")
    player.type("Mind the pit | and the ice")
    player.press("return down down return up right down down right down left")
    player.press("down right escape ctrl+s")
    written(player)
    saved = read_pack(file.read_bytes()).levels[0]
    assert (saved.title, saved.author, saved.clock) == (title, "Me", 35)
    assert (saved.theme, saved.exit, saved.solutions) == ("depot 10", "drive", ("RR",))
    assert saved.comment == "Mind the pit\nand the ice"


def test_the_shape_and_the_level_list_share_the_one_undo(edit, file):
    player = edit(file)
    player.press("b return escape l")
    for label in "Copy", "Move →", "Add":
        player.click(player.choice(label).place)
    draft = player.scene.session.draft
    assert [each.title for each in draft.pack.levels] == ["One", "Open", "One copy", "Level 4"]
    assert draft.pack.levels[2].width == 7
    player.press("escape z z z z")
    assert draft.is_saved


def test_saving_keeps_what_was_not_edited_and_a_copy_of_the_file(edit, file):
    original = file.read_bytes()
    player = edit(file)
    player.press("pagedown")
    status(player)
    assert player.scene.session.draft.is_saved
    player.press("pageup e e down return ctrl+s")
    written(player)
    before, after = read_pack(original), read_pack(file.read_bytes())
    assert (after.notes, after.levels[1]) == (before.notes, before.levels[1])
    (solution,) = after.levels[0].solutions
    assert wins(after.levels[0].start(), solution)
    assert file.with_name("theirs.sok.orig").read_bytes() == original


def test_an_unfinished_level_is_saved_to_a_file_that_did_not_exist(edit, tmp_path):
    player = edit(tmp_path / "new.sok")
    player.press("return ctrl+s")
    written(player)
    assert read_pack((tmp_path / "new.sok").read_bytes()).levels[0].rows == rows(player)


def test_a_file_that_cannot_be_written_is_explained_and_the_work_stays(edit, file, home):
    player = edit(file)
    file.chmod(0o444)
    player.press("down return ctrl+s")
    written(player)
    assert "read-only" in text(player)
    player.choose("Save as")
    player.press("return")
    written(player)
    assert read_pack((home / "packs" / "theirs.sok").read_bytes()).levels[0].rows[2] == "##   #"


SLC = b"""<?xml version="1.0"?><SokobanLevels><LevelCollection><Level Id="1">
<L>######</L><L>#@$ .#</L><L>######</L></Level></LevelCollection></SokobanLevels>"""


@pytest.mark.parametrize(
    "data", [SLC, gzip.compress(dedent(TWO_LEVELS).encode())], ids=["slc", "gz"]
)
def test_a_file_in_another_format_is_never_overwritten(edit, file, data):
    file.write_bytes(data)
    player = edit(file)
    player.press("return ctrl+s")
    assert "Save a copy" in text(player)
    assert file.read_bytes() == data


def test_a_file_that_changed_meanwhile_is_replaced_only_when_the_player_says(edit, file):
    player = edit(file)
    file.write_text("#####\n#@$.#\n#####\n")
    player.press("return ctrl+s")
    assert "has changed" in text(player)
    player.choose("Replace")
    written(player)
    assert len(read_pack(file.read_bytes()).levels) == 2


def test_a_new_pack_never_takes_the_name_of_another_unasked(editor, home):
    editor.app.context.pack_store.write("my-pack.sok", b"theirs")
    editor.press("return ctrl+s")
    assert "my-pack-2" in text(editor)
    editor.type("a/b")
    editor.press("return")
    assert "not a name" in text(editor)
    editor.type("con")
    editor.press("return")
    assert "not a name" in text(editor)
    editor.type("My-Pack")
    editor.press("return")
    assert "Replace?" in text(editor)
    assert (home / "packs" / "my-pack.sok").read_text() == "theirs"
    editor.choose("Replace")
    written(editor)
    assert "Saved my-pack.sok" in text(editor)
    assert editor.app.context.pack_store.names() == ["my-pack.sok"]


@pytest.mark.parametrize("panel", "libx")
def test_every_panel_saves(edit, file, panel):
    player = edit(file)
    player.press(f"return {panel} ctrl+s")
    written(player)
    assert read_pack(file.read_bytes()).levels[0].rows == rows(player)


def test_mirroring_a_level_mirrors_its_solution(edit, file):
    player = edit(file)
    player.press("b")
    player.click(player.choice("Mirror").place)
    assert player.scene.session.draft.level.solutions == ("LL",)


def test_a_download_warns_of_a_level_that_cannot_be_played(edit, file, home):
    player = edit(file)
    player.press("pagedown return pageup")
    for answer, downloads in ("Show me", []), ("Go on anyway", ["theirs.sok"]):
        player.press("escape")
        player.choose("Download")
        written(player)
        assert "Level 2: no face." in text(player)
        player.choose(answer)
        assert [path.name for path in home.glob("*.sok")] == downloads
    assert read_pack((home / "theirs.sok").read_bytes()).levels[1].rows == rows(player)


def test_the_help_is_about_the_editor_alone(editor):
    editor.press("escape")
    editor.choose("Help")
    assert not [page for page in editor.scene.pages if "games" in page.heading]
    for page in editor.scene.pages:
        assert pages.lay_out(page)[-1][-1].bottom <= pages.PANEL.bottom


def test_a_new_brush_shows_in_the_cursor_and_never_beside_it(editor):
    def beside():
        x, y, side, _ = square(editor, 2, 1)
        return editor.picture().crop((x + side // 4, y - side, x + side, y + side)).tobytes()

    editor.press("left right")
    before = beside()
    editor.press("e e")
    assert beside() == before
    assert "Face: where the player starts" in text(editor)


def test_a_dropped_file_is_opened_for_editing_after_asking_about_unsaved_work(editor, file):
    editor.press("return")
    drawn = rows(editor)
    editor.drop(file)
    editor.choose("Cancel")
    assert rows(editor) == drawn
    editor.drop(file)
    editor.choose("Discard")
    until(editor, lambda: "Reading" not in text(editor))
    assert editor.scene.session.draft.pack.title == "Theirs"


@pytest.mark.parametrize(("answer", "is_kept"), [("Keep", True), ("Discard", False)])
def test_leaving_asks_about_unsaved_work(editor, answer, is_kept):
    editor.press("return escape")
    editor.choose("Leave")
    editor.choose(answer)
    assert isinstance(editor.scene, Launcher)
    editor.choose("Editor")
    assert (rows(editor)[1][1] == "#") == is_kept


def test_a_finger_reaches_the_far_side_of_a_huge_board(edit, file):
    file.write_text("\n".join(["#" * 90, *["#" + " " * 88 + "#"] * 58, "#" * 90]))
    player = edit(file)
    canvas = player.scene.session.canvas
    player.point(*canvas.scrollers()[RIGHT].inset(4)[:2])
    player.hold("mouse")
    until(player, lambda: RIGHT not in canvas.scrollers())
    player.release("mouse")
    player.frame()
    assert player.scene.session.draft.is_saved
    player.click(square(player, 88, 3))
    assert rows(player)[3].endswith(" ##")


def test_every_button_is_big_enough_for_a_finger():
    for rect in *toolbox.CHOICES, *panels.BUTTONS, *panels.ROWS:
        assert min(rect.w, rect.h) >= FINGER


@pytest.mark.parametrize("seed", range(3))
def test_random_input_breaks_nothing_and_leaves_a_pack_that_reads_back(edit, file, seed):
    chance, player = random.Random(seed), edit(file)
    session, held = player.scene.session, []
    editor = player.scene
    buttons = ["up", "down", "left", "right", "return", "mouse"] * 5 + [*"zyxqeiblgctho"]
    buttons += ["escape", "delete", "pageup", "pagedown", "tab", "pad:a", "pad:b", "pad:back"]
    for frame in range(700):
        if chance.random() < 0.3:
            pyxel.set_mouse_pos(chance.randrange(PAGE.w), chance.randrange(PAGE.h + FINGER))
        if chance.random() < len(held) / 2:
            player.release(held.pop(0))
        else:
            held.append(button := chance.choice(buttons))
            player.hold(button)
        player.draws = frame % 3 == 0
        player.frame()
        # Random presses are slow to find their way out of the menus.
        if isinstance(player.scene, Launcher) or frame % 100 == 0:
            player.app.scene = editor
    pack = session.draft.finished()
    assert session.draft.history.can_undo
    assert read_pack(write_pack(pack).encode()) == pack


def test_two_copies_that_save_under_one_new_name_at_once_replace_nothing(editor, home):
    editor.press("return ctrl+s")
    editor.press("return", frames=1)
    editor.app.context.pack_store.write("my-pack.sok", b"theirs")
    written(editor)
    assert "has just been changed" in text(editor)
    assert (home / "packs" / "my-pack.sok").read_text() == "theirs"


def test_a_pasted_board_with_no_title_is_called_by_its_place(edit, file):
    player = edit(file)
    player.app.scene = player.scene.when_pasted("#####\n#@$.#\n#####\n")
    written(player)
    assert player.scene.session.draft.level.title == "Level 2"


def test_save_stands_once_on_the_screen_and_every_tool_is_a_choice(editor):
    click(editor, "box")
    offered = [each.label for each in (*editor.scene.choices(), *editor.scene.prompts())]
    assert offered.count("Save") == 1
    assert [choice.label for choice in editor.scene.choices() if choice.is_on] == ["Box"]
    editor.choice("Review").choose()
    assert editor.choice("Review").is_on


@pytest.mark.parametrize("way", ["Share level", "Download", "Share pack", "Save as web"])
def test_an_impossible_level_leaves_the_editor_only_after_a_warning(edit, file, way):
    file.write_text("#####\n#@ $#\n#  .#\n#####\n")
    player = edit(file)
    player.follow(["escape", way, written])
    assert "There is no way to win." in text(player)


def test_the_authors_win_in_test_play_goes_with_the_share(edit, file):
    player = edit(file)
    player.press("t")
    player.walk("duRR")
    until(player, lambda: isinstance(player.scene, Editor))
    player.follow(["escape", "Share"])
    (level,) = read_pack(player.scene.text.encode()).levels
    assert (senders_solution(level), level.solutions[0]) == ("duRR", "RR")


def test_the_second_opinion_is_given_on_request_and_follows_each_change(edit, file):
    file.write_text("######\n#@$>.#\n#    #\n######\n")
    player = edit(file)
    assert "Spare" not in status(player)
    player.press("o")
    told = status(player)
    assert "Spare: 4 floor cells, 1 tile The obvious way wins Estimate: 1 of 5, about 5 s" in told
    player.press("down return")
    assert "Spare: 3 floor cells, 1 tile" in status(player)


def test_impossible_points_at_what_is_to_blame(edit, file):
    file.write_text("######\n#@$ .#\n#  . #\n#   $#\n######\n")
    player = edit(file)
    assert "Impossible: this box reaches no pad" in status(player)
    place = square(player, 4, 3)
    assert player.picture().getpixel((place.x - 1, place.middle_y)) == RED


def test_the_level_list_turns_to_the_level_that_is_clicked(edit, file):
    player = edit(file)
    player.press("l")
    player.click(player.choice("Level 2").place)
    assert player.scene.session.draft.level.title == "Open"


def test_the_arrows_choose_a_level_and_confirm_leads_to_its_buttons(edit, file):
    player = edit(file)
    draft = player.scene.session.draft
    player.press("l right return right right return up left")
    assert ([each.title for each in draft.pack.levels], draft.index) == (
        ["One", "Open", "Open copy"],
        1,
    )
    player.press("return return")
    assert isinstance(player.scene, Editor)


def test_the_mouse_marks_no_level_on_its_way_to_delete(edit, file):
    player = edit(file)
    player.press("l")
    player.point(*player.choice("Level 2").place.inset(4)[:2])
    player.click(player.choice("Delete").place)
    assert [each.title for each in player.scene.session.draft.pack.levels] == ["Open"]


def test_a_file_that_has_become_another_format_is_never_overwritten(edit, file):
    player = edit(file)
    file.write_bytes(SLC)
    player.press("return ctrl+s")
    assert "Save a copy" in text(player)


def test_unsaved_work_is_marked_in_the_full_size_font(start):
    player = start("editor")
    assert "*Level 1" not in text(player)
    player.press("return")
    assert "*Level 1" in text(player)
