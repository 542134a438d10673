import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frix_collection.core.grid import Direction
from frix_collection.core.saved import from_json, to_json
from frix_collection.core.work import finish
from frix_collection.faceblock import built_in
from frix_collection.faceblock.editor.rules import analysis as analysis_module
from frix_collection.faceblock.editor.rules import reshaping
from frix_collection.faceblock.editor.rules.analysis import Analysis, proposed_clock
from frix_collection.faceblock.editor.rules.draft import Draft, new_pack
from frix_collection.faceblock.editor.rules.drawing import BRUSHES, ERASER, padded, paint
from frix_collection.faceblock.editor.rules.kept import Kept, Source
from frix_collection.faceblock.editor.screens.panels import SHAPE_TOOLS
from frix_collection.faceblock.formats import read_pack, write_pack
from frix_collection.faceblock.rules.level import Level, Pack
from frix_collection.faceblock.rules.replay import wins
from frix_collection.faceblock.solver import Verdict
from frix_collection.faceblock.view.themes import THEMES
from tests.faceblock.boards import level

FILE = b"""Title: Theirs
Author: A. N. Other

#####
#@$.#
#####
Title: One
Code: UNO
Date: 1999

Best by moves
R

######
#@$ .#
######
Title: Two

Solution
RR
"""
LONGER = ("#######", "#@$  .#", "#######")


def theirs():
    return Draft(read_pack(FILE))


def titles(draft):
    return [each.title for each in draft.pack.levels]


def test_a_new_pack_has_a_title_and_one_empty_room():
    room = Level(reshaping.empty_room(9, 7), "Level 1", theme=THEMES[0].name)
    assert new_pack() == Pack("My pack", (room,))
    assert new_pack(" Mine ").title == "Mine"


def test_levels_are_added_copied_moved_and_deleted():
    draft = theirs()
    draft.copy()
    assert (titles(draft), draft.level.code) == (["One", "One copy", "Two"], "")
    draft.move(1)
    draft.add()
    assert titles(draft) == ["One", "Two", "One copy", "Level 4"]
    assert not draft.move(1)
    draft.delete()
    assert draft.level.title == "One copy"


def test_a_new_level_follows_the_one_on_show_and_moves_one_place_at_a_time():
    draft = theirs()
    assert not draft.move(-1)
    draft.add()
    assert (titles(draft), draft.index, draft.level.theme) == (["One", "Level 3", "Two"], 1, "")
    assert draft.move(-1)
    assert (titles(draft), draft.index) == (["Level 3", "One", "Two"], 0)
    draft.index = 2
    assert (draft.move(1), draft.index) == (False, 2)


def test_a_copy_follows_its_original_and_is_a_step_of_its_own():
    draft = theirs()
    draft.move(1)
    draft.copy()
    assert titles(draft) == ["Two", "One", "One copy"]
    draft.undo()
    assert titles(draft) == ["Two", "One"]


def test_deleting_the_only_level_leaves_an_empty_room():
    draft = theirs()
    draft.delete()
    draft.delete()
    assert [each.problem for each in draft.pack.levels] == ["no player"]
    assert (draft.index, draft.level.title) == (0, "Level 1")


def test_words_are_changed_one_step_at_a_time_and_never_left_blank():
    draft = theirs()
    assert draft.rename(" Ours ")
    assert draft.revise(draft.level._replace(title=" Eins ", author=" Me "))
    assert (draft.pack.title, titles(draft), draft.level.author) == ("Ours", ["Eins", "Two"], "Me")
    assert not draft.rename(" ")
    draft.revise(draft.level._replace(title=" ", author=" "))
    assert (draft.level.title, draft.level.author) == ("Eins", "A. N. Other")
    draft.undo()
    assert draft.level.author == "Me"


def test_merged_changes_are_one_step_and_none_if_they_cancel_out():
    draft = theirs()
    first = draft.level.rows
    draft.rename("Ours")
    draft.redraw(LONGER)
    assert not draft.redraw(LONGER, merge=True)
    assert draft.redraw(first, merge=True)
    draft.redraw(LONGER[:2])
    draft.redraw(LONGER, merge=True)
    draft.undo()
    assert (draft.pack.title, draft.level.rows) == ("Ours", first)
    draft.undo()
    assert (draft.is_saved, draft.undo()) == (True, False)


@pytest.mark.parametrize(("index", "shown"), [(0, "One"), (2, "Two")])
def test_reverting_goes_back_to_what_was_saved_and_can_be_undone(index, shown):
    draft = theirs()
    draft.copy()
    draft.index = index
    draft.revert()
    assert (draft.pack, draft.level.title, draft.is_saved) == (read_pack(FILE), shown, True)
    draft.undo()
    assert titles(draft) == ["One", "One copy", "Two"]


def test_drawing_on_a_board_that_could_not_be_read_replaces_it():
    draft = Draft(read_pack(b"300#|#@$.#"))
    draft.redraw(LONGER)
    assert draft.level == Level(LONGER, "1")


def test_drawing_the_same_board_keeps_the_solutions_of_a_level_that_has_a_twin():
    one, twin = Level(LONGER, solutions=("RRR",)), Level(LONGER)
    draft = Draft(Pack("Twins", (one, twin)))
    assert (draft.redraw(LONGER), draft.level) == (False, one)


def test_undo_and_redo_show_the_level_that_they_change():
    draft = theirs()
    draft.index = 1
    draft.redraw(LONGER)
    draft.index = 0
    assert draft.undo()
    assert (draft.index, draft.is_saved) == (1, True)
    draft.index = 0
    assert draft.redo()
    assert (draft.level.rows, draft.is_saved) == (LONGER, False)


def test_an_edit_drops_the_solutions_and_drawing_the_board_back_restores_them():
    draft = theirs()
    first = draft.level
    draft.redraw(LONGER)
    assert draft.finished().levels[0] == first._replace(rows=LONGER, solutions=(), headings=())
    draft.redraw(first.rows)
    assert draft.is_saved


def test_the_shortest_solution_found_is_saved_but_never_added_to_an_untouched_level():
    draft = theirs()
    draft.redraw(LONGER)
    for moves in "RlrRR", "RRR", "RRlrR":
        draft.note_solution(LONGER, moves)
    draft.note_solution(draft.pack.levels[1].rows, "RlrR")
    assert [each.solutions for each in draft.finished().levels] == [("RRR",), ("RR",)]


def test_only_a_playable_board_drawn_here_can_lack_a_solution():
    draft = Draft(read_pack(FILE + b"\n#####\n#.$@#\n#####"))
    draft.redraw(LONGER)
    drawn = draft.level
    draft.add()
    assert draft.unsolved() == [drawn]
    draft.note_solution(LONGER, "RRR")
    assert draft.unsolved() == []
    assert draft.solutions(draft.pack.levels[2]) == ("RR",)


def test_a_solution_found_here_does_not_take_the_heading_of_the_one_it_replaces():
    draft = theirs()
    draft.revise(Level(LONGER, solutions=("RlrRR",), headings=("Best by pushes",)))
    draft.note_solution(LONGER, "RRR")
    assert draft.finished().levels[0].headings == ()


def test_verdict_a_solution_costs_no_redo():
    draft = theirs()
    draft.redraw(LONGER)
    draft.add()
    draft.undo()
    draft.note_solution(LONGER, "RRR")
    assert draft.redo()


def test_a_solution_that_comes_after_the_save_is_unsaved_work():
    draft = theirs()
    draft.redraw(LONGER)
    draft.mark_saved()
    draft.note_solution(LONGER, "RlrRR")
    draft.note_solution(LONGER, "RRR")
    assert not draft.is_saved
    draft.revert()
    assert draft.is_saved


def test_a_shorter_solution_or_one_of_an_unsaved_board_is_not_unsaved_work():
    draft = theirs()
    draft.redraw(LONGER)
    draft.note_solution(LONGER, "RlrRR")
    draft.mark_saved()
    draft.note_solution(LONGER, "RRR")
    draft.note_solution(("#@$.#",), "R")
    assert draft.is_saved


def after_a_crash(draft, stamp=1, file=FILE):
    kept = json.loads(json.dumps(to_json(Kept.of(draft, Source("theirs.sok", 1)))))
    again = Draft(read_pack(file) if file else new_pack())
    from_json(Kept, kept).restore(again, stamp)
    return again


def test_a_files_stamp_changes_with_what_it_holds():
    assert Source.holding("", FILE).stamp != Source.holding("", FILE.replace(b"One", b"Uno")).stamp


@pytest.mark.parametrize(
    ("levels", "kept"),
    [([-1, 1, 2], ["Two"]), ([5], ["One", "Two"]), (["\ud800\n#@$.#"], ["?"])],
)
def test_damaged_unsaved_work_keeps_the_levels_that_make_sense(levels, kept):
    draft = theirs()
    from_json(Kept, {"stamp": 1, "index": 7, "levels": levels}).restore(draft, 1)
    assert (titles(draft), draft.index) == (kept, 0)


def test_work_that_has_reached_the_file_meanwhile_is_not_added_again():
    draft = theirs()
    draft.redraw(LONGER)
    assert after_a_crash(draft, stamp=2, file=write_pack(draft.pack).encode()).pack == draft.pack


def test_unsaved_work_holds_only_the_levels_that_changed():
    draft = theirs()
    draft.redraw(LONGER)
    draft.move(1)
    unchanged, changed = Kept.of(draft, Source()).levels
    assert unchanged == 1
    assert "#@$  .#" in changed


def test_unsaved_work_is_added_to_a_file_that_has_changed_meanwhile():
    draft = theirs()
    draft.redraw(LONGER)
    again = after_a_crash(draft, stamp=2, file=FILE.replace(b"Two", b"Deux"))
    assert (titles(again), again.level.rows) == (["One", "Deux", "One"], LONGER)


def test_redoing_restored_work_shows_the_level_that_was_on_show():
    draft = theirs()
    draft.copy()
    again = after_a_crash(draft)
    again.undo()
    again.redo()
    assert again.level.title == "One copy"


def test_unsaved_work_outlives_its_file():
    draft = theirs()
    draft.redraw(LONGER)
    assert [each.rows for each in after_a_crash(draft, None, b"").pack.levels] == [LONGER]


junk = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 3) | st.text(max_size=5) | st.just("###\n#@#"),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=6,
)


@given(junk | st.dictionaries(st.sampled_from(["name", "stamp", "index", "title", "levels"]), junk))
def test_junk_in_place_of_unsaved_work_is_harmless(saved):
    draft = theirs()
    from_json(Kept, saved).restore(draft, None)
    assert draft.level in draft.pack.levels
    assert draft.pack.title


AWKWARD = ["#####", "#@$.#", "rrUUl", "3r2U", "Title: x", "Clock: 5", "; x", "Comment-End:", "12"]
words = st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=["C", "Zl", "Zp"]))


def stroke(draft, cells, brush):
    rows = draft.level.rows
    cells = [(x % len(padded(rows)[0]), y % len(rows)) for x, y in cells]
    draft.redraw(paint(rows, cells, brush))


def judge(draft):
    analysis = Analysis(draft.level)
    finish(analysis.work(wants_par=False))
    if analysis.solution:
        draft.note_solution(draft.level.rows, analysis.solution)


def edit(act, *arguments):
    return st.tuples(st.just(act), st.tuples(*arguments))


def reshape(draft, change, *arguments):
    draft.redraw(change(draft.level.rows, *arguments))


def revise(draft, name, value):
    draft.revise(draft.level._replace(**{name: value}))


cells = st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), min_size=1, max_size=5)
whole = [reshaping.mirrored, reshaping.upside_down, reshaping.turned, reshaping.trimmed]
edits = st.lists(
    st.one_of(
        edit(stroke, cells, st.sampled_from([*BRUSHES, ERASER])),
        edit(reshape, st.sampled_from(whole)),
        edit(reshape, st.just(reshaping.shifted), st.sampled_from(Direction)),
        edit(reshape, st.just(reshaping.resized), st.integers(-6, 1), st.integers(-4, 1)),
        edit(revise, st.sampled_from(["title", "author"]), words),
        edit(revise, st.just("clock"), st.integers(5, 995)),
        edit(revise, st.just("theme"), st.sampled_from([theme.name for theme in THEMES])),
        edit(Draft.rename, words),
        edit(Draft.move, st.sampled_from([-1, 1])),
        *map(edit, [Draft.add, Draft.copy, Draft.delete, Draft.undo, Draft.redo]),
    ),
    max_size=14,
)


def edited(draft, edits):
    for act, arguments in edits:
        act(draft, *arguments)
        judge(draft)
    return draft


@settings(max_examples=200)
@given(st.sampled_from([new_pack(), read_pack(FILE)]), edits)
def test_any_pack_that_the_editor_can_make_is_equal_when_written_and_read_again(pack, edits):
    made = edited(Draft(pack), edits).finished()
    assert read_pack(write_pack(made).encode()) == made
    assert all(wins(each.start(), moves) for each in made.levels for moves in each.solutions)


@settings(max_examples=60)
@given(edits)
def test_any_work_comes_back_after_a_crash_and_can_all_be_undone(edits):
    draft = edited(theirs(), edits)
    again = after_a_crash(draft)
    assert (again.finished(), again.index) == (draft.finished(), draft.index)
    while draft.undo():
        pass
    assert draft.pack == read_pack(FILE)


@pytest.mark.parametrize(
    ("row", "verdict", "solution"),
    [
        ("#@$ .#", Verdict.SOLVED, "RR"),
        ("#@$<.#", Verdict.IMPOSSIBLE, ""),
        ("#@$$.#", None, ""),
    ],
)
def test_an_analysis_ends_in_par_or_in_the_reason_why_not(row, verdict, solution):
    analysis = Analysis(level(f"######\n{row}\n######"), ["l", "rlrr", "r"])
    finish(analysis.work())
    assert (analysis.verdict, analysis.solution) == (verdict, solution)
    assert analysis.is_par == bool(solution)


def test_moves_that_still_win_are_taken_but_are_not_called_par():
    analysis = Analysis(level("######\n#@$ .#\n######"), ["rlrr"])
    finish(analysis.work(wants_par=False))
    assert (analysis.verdict, analysis.solution) == (Verdict.SOLVED, "RlrR")
    assert not analysis.is_par


def test_an_analysis_thinks_until_it_is_given_up_or_has_moves_and_keeps_the_shortest():
    analysis = Analysis(Level(LONGER))
    assert analysis.verdict is None
    analysis.give_up()
    assert analysis.verdict is Verdict.GAVE_UP
    for moves in "RlrRR", "RRR", "RRlrR":
        finish(analysis.accept(moves))
    analysis.give_up()
    assert (analysis.verdict, analysis.solution) == (Verdict.SOLVED, "RRR")


def test_moves_with_a_refused_one_among_them_are_passed_over():
    analysis = Analysis(Level(LONGER), ["urlrrr"])
    finish(analysis.work(wants_par=False))
    assert (analysis.verdict, analysis.solution) == (Verdict.SOLVED, "RRR")


@pytest.mark.parametrize(
    ("candidates", "verdict", "asked"),
    [([], Verdict.GAVE_UP, [False]), (["rrr"], Verdict.SOLVED, [True])],
)
def test_a_search_that_gives_up_proves_nothing(monkeypatch, candidates, verdict, asked):
    searches = []

    def giving_up(position, optimal=False):
        searches.append(optimal)
        yield
        return Verdict.GAVE_UP, None

    monkeypatch.setattr(analysis_module, "search", giving_up)
    analysis = Analysis(Level(LONGER), candidates)
    finish(analysis.work())
    assert (analysis.verdict, searches) == (verdict, asked)


@pytest.mark.parametrize(
    ("row", "moves", "estimate", "clock"),
    [
        ("#@$.#", 10, 26, 60),
        ("#@$.#", 10, 31, 75),
        ("#@$T$T#", 10, 31, 60),
        ("#@$T#", 10, 31, 75),
        ("#@$.#", 43, 20, 75),
        ("#", 1, 1, 15),
        ("#", 900, 90_000, 990),
    ],
)
def test_the_proposed_clock_follows_the_estimate_less_the_time_pads(row, moves, estimate, clock):
    assert proposed_clock(level(row), moves, estimate) == clock


def test_moves_that_push_a_box_over_its_pad_and_off_again_are_no_solution(monkeypatch):
    analysis = Analysis(level("#@$.  #"), ["RR"])
    monkeypatch.setattr(analysis_module, "search", lambda start: giving_up())

    def giving_up():
        yield
        return Verdict.GAVE_UP, None

    finish(analysis.work())
    assert (analysis.solution, wins(analysis.level.start(), "RR")) == ("", False)


@pytest.mark.parametrize("tool", [tool for tool in SHAPE_TOOLS if tool.ways is not None])
def test_a_board_laid_another_way_keeps_every_solution_winning(tool):
    for known in [world.levels[-1] for world in built_in.worlds(built_in.MASTER)]:
        both = known._replace(solutions=known.solutions[:1] * 2, headings=("One", "Other"))
        draft = Draft(Pack("", (both,)))
        draft.reorient(tool.apply(known.rows), tool.ways)
        draft.note_solution(draft.level.rows, "R")
        (saved,) = draft.finished().levels
        assert [wins(saved.start(), moves) for moves in saved.solutions] == [True, True]
        assert saved.headings == both.headings


def test_a_solution_found_for_a_board_drawn_here_turns_with_it():
    draft = theirs()
    draft.redraw(LONGER)
    draft.note_solution(LONGER, "RRR")
    draft.reorient(reshaping.turned(LONGER), reshaping.TURNED)
    assert draft.finished().levels[0].solutions == ("DDD",)


def test_a_time_pad_that_is_walled_off_pays_nothing_towards_the_clock():
    plain, decorated = Level(("#@$T# #",)), Level(("#@$T#T#",))
    assert proposed_clock(decorated, 10, 31) == proposed_clock(plain, 10, 31)
