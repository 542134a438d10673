import re
from itertools import product
from shutil import rmtree

import pytest

from frix_collection.__main__ import main
from frix_collection.behrens.screens import disk as behrens_disk
from frix_collection.core.grid import Direction
from frix_collection.core.share_codes import Code, CodeKind, write_code
from frix_collection.core.work import finish
from frix_collection.desktop.disk import Disk, code_of
from frix_collection.desktop.rules.puzzle import is_set
from frix_collection.desktop.screens.boards_page import BoardsPage
from frix_collection.frix.rules.bricks import set_up
from frix_collection.frix.screens import disk as frix_disk
from frix_collection.shell.progress.meters import Meter, measure
from frix_collection.ui import font
from frix_collection.ui.widgets.menu import towards
from tests.desktop.helpers import gadget, open_boards, place
from tests.reading import listening, text, writing
from tests.shell.test_sharing import paste

GAMES = {"frix": frix_disk, "behrens": behrens_disk}
each_game = pytest.mark.parametrize("name", GAMES)


def at(start, name, number):
    """At one of a disk's stops, counted from 0."""
    player = start(name, draws=False)
    stop = GAMES[name].DISK.stops[number]
    open_boards(player).click(player.choice(stop.chapter.title).place)
    label = "Predict"
    if stop.board:
        label = stop.board.title or str(stop.chapter.boards.index(stop.board) + 1)
    player.click(player.choice(label).place)
    return player, stop


def pick(player, places):
    for number in places:
        player.scene.cursor_to(number)
        player.press("return")


def answer(player, question):
    puzzle, board, picked = question
    turned = puzzle.turned_by(board, picked)
    pick(player, [n for n in puzzle.layout.places if is_set(turned, n) and n != picked])
    player.press("pagedown")


@each_game
def test_a_whole_disk_is_played_with_one_press_between_boards(start, name):
    player, _ = at(start, name, 0)
    for chapter, board in GAMES[name].DISK.stops:
        if board:
            assert player.scene.game.round.start == board.start
            pick(player, board.solution)
            player.press("pad:a")
            continue
        for question in chapter.questions:
            answer(player, question)
            player.press("return")
        assert chapter.rule in text(player)
        player.press("return")
    assert isinstance(player.scene, BoardsPage)
    total = {"frix": 48, "behrens": 56}[name]
    meters = finish(measure(start(draws=False).saved.records))
    assert getattr(meters, name)[1] == Meter("Disk 2", total, total, total)


@each_game
def test_the_arrows_lead_to_every_place_of_every_shape_and_to_every_board_of_the_page(start, name):
    def is_connected(rects):
        reached = {0}
        for _ in rects:
            reached |= {towards(rects, at, way) for at, way in product(reached, Direction)}
        return len(reached) == len(rects)

    player = start(name, draws=False)
    page = open_boards(player).scene
    for _ in range(3):
        assert is_connected([each.place for each in page.choices() if not each.is_shortcut])
        player.press("pagedown")
    for stop in {
        stop.board and stop.board.puzzle.layout: stop for stop in GAMES[name].DISK.stops
    }.values():
        assert is_connected([choice.place for choice in page.open(stop).choices()])


def test_every_sentence_fits_its_place():
    for chapter, board in frix_disk.DISK.stops:
        for words in chapter.rule, board.thought:
            assert len(font.wrap(words, frix_disk.WORDS.w // font.WIDTH)) <= 8
    for chapter in behrens_disk.DISK.chapters:
        assert len(font.wrap(chapter.rule, behrens_disk.FOOT.w // font.WIDTH)) <= 2


@each_game
def test_a_board_resumes_where_it_was_left_and_the_game_still_opens_on_its_original(start, name):
    player, stop = at(start, name, 12)
    for number in stop.board.solution[:2]:
        player.click(place(player, number))
    left = player.scene.game.round.board
    player.wait(120)
    player = start(name, draws=False)
    assert player.scene.game.round.puzzle.name in ("three", "behrens")
    assert f"Disk 2: {stop.chapter.title}" in text(open_boards(player))
    player, _ = at(start, name, 12)
    assert player.scene.game.round.board == left
    player.press("z z")
    assert player.scene.game.round.board == stop.board.start


def test_the_thought_is_a_free_hint_and_the_next_asks_first(start):
    player, stop = at(start, "frix", 1)
    player.press("h")
    assert stop.board.thought in text(player)
    player.press("h")
    player.choose("Not yet")
    pick(player, stop.board.solution)
    assert "That is par!" in text(player)


@each_game
def test_a_win_with_a_hint_is_solved_with_no_record_until_it_is_won_again(start, name):
    player, (_, board) = at(start, name, 1)
    player.press("h h" if board.thought else "h")
    player.choose("Show a hint")
    for _ in range(board.par):
        player.press("h return")
    assert player.saved.records.boards[board.puzzle.name] == {str(board.start): None}
    player.press("r")
    pick(player, board.solution)
    assert player.saved.records.best(board.puzzle.name, board.start) == board.par


def test_a_hint_says_when_there_is_no_way_on(start):
    player, _ = at(start, "frix", 41)
    pick(player, [2, 4, 6, 8])
    round = player.scene.game.round
    assert round.board == 0
    player.press("h h")
    assert "no way from here" in text(player)
    assert not round.hinted


def test_behrens_neither_says_that_a_pattern_is_won_nor_gives_its_rule_unasked(start):
    player, (chapter, board) = at(start, "behrens", 0)
    with listening(player) as heard:
        pick(player, board.solution)
    assert set(heard) == {"piece"}
    assert not re.search(r"\b(w[io]n|solved|done|best|star|corner)|!", text(player).lower())
    player.click(gadget(player, "Rule"))
    assert chapter.rule not in text(player)
    player.choose("Show the rules")
    assert chapter.rule in text(player)


def test_a_wrong_prediction_comes_again_and_the_rule_is_then_kept(start):
    player, (chapter, _) = at(start, "behrens", 7)
    first, *others = chapter.questions
    player.press("pagedown")
    assert "Not as you marked" in text(player)
    missed = first.puzzle.turned_by(first.board, first.pick).bit_count() - 1
    assert [words for words, _ in writing(player)].count("×") == missed
    for question in *others, first:
        assert chapter.mark not in player.saved.records.marks
        player.press("return")
        answer(player, question)
        assert "Just as you marked" in text(player)
    player.wait(120)
    assert chapter.rule in text(at(start, "behrens", 0)[0])


@each_game
def test_a_shared_board_opens_for_a_friend(start, name):
    board = GAMES[name].DISK.stops[20].board
    player = start(draws=False)
    paste(player, write_code(code_of(board)))
    round = player.scene.game.round
    assert (round.puzzle, round.start) == (board.puzzle, board.start)
    paste(player, write_code(Code.of(CodeKind.DISK_BOARD, "frix-0", "5")))
    assert "newer version" in text(player)


def test_the_page_names_a_damaged_chapter_and_still_shows_the_ladder(start, tmp_path, monkeypatch):
    (tmp_path / "1-torn.toml").write_text("title = 3")
    monkeypatch.setattr(frix_disk, "DISK", Disk(tmp_path, set_up))
    player = open_boards(start("frix", draws=False))
    player.wait(2)
    assert "1-torn.toml" in text(player).replace(" ", "")
    player.press("return return")
    assert "Rung 1 of 9" in text(player)


def test_a_double_click_on_check_leaves_the_answer_showing(start):
    player, _ = at(start, "behrens", 7)
    player.double_click(gadget(player, "Check"))
    assert "Not as you marked" in text(player)


def test_a_backup_carries_stars_predictions_and_unfinished_boards(
    start, home, tmp_path, monkeypatch
):
    player, (chapter, board) = at(start, "behrens", 0)
    pick(player, board.solution)
    player.press("return")
    pick(player, chapter.boards[1].solution[:1])
    player.saved.records.add_mark(chapter.mark)
    player.wait(120)
    monkeypatch.setenv("FRIX_HOME", str(home))
    assert main(["backup", str(tmp_path / "all")]) == 0
    rmtree(home)
    assert main(["restore", str(tmp_path / "all")]) == 0
    player, _ = at(start, "behrens", 1)
    assert player.saved.records.best(board.puzzle.name, board.start) == board.par
    assert player.scene.game.round.count == 1
    assert chapter.rule in text(player)


def test_a_code_for_a_board_of_a_damaged_chapter_names_the_damage(start, monkeypatch):
    monkeypatch.setattr(frix_disk.DISK, "problems", ["frix/1.toml: torn"])
    player = start(draws=False)
    paste(player, write_code(Code.of(CodeKind.DISK_BOARD, "frix-0", "5")))
    assert "torn" in text(player)


def test_the_number_keys_pick_on_a_board_of_three_by_three_with_gaps(start):
    player, _ = at(start, "frix", 0)
    player.press("1 5")
    assert player.scene.game.round.is_in_par
