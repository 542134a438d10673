import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frix_collection.rules import reshaping
from frix_collection.rules.draft import Draft, new_pack
from frix_collection.rules.drawing import BRUSHES, ERASER, padded, paint
from frix_collection.rules.faceblock import wins
from frix_collection.rules.grid import Direction
from frix_collection.rules.judging import Finding, Judgement, proposed_clock
from frix_collection.rules.packs import read_pack, write_pack
from frix_collection.rules.solver.work import finish
from frix_collection.rules.unsaved import Source, Unsaved, to_json
from frix_collection.ui.themes import THEMES
from tests.boards import level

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


def test_deleting_the_only_level_leaves_an_empty_room():
    draft = theirs()
    draft.delete()
    draft.delete()
    assert [each.problem for each in draft.pack.levels] == ["no player"]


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


def test_finding_a_solution_costs_no_redo():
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
    draft.note_solution(LONGER, "RRR")
    assert not draft.is_saved


def after_a_crash(draft, stamp=1, file=FILE):
    kept = json.loads(json.dumps(to_json(draft, Source("theirs.sok", 1))))
    again = Draft(read_pack(file) if file else new_pack())
    Unsaved.from_json(kept).restore(again, stamp)
    return again


def test_unsaved_work_holds_only_the_levels_that_changed():
    draft = theirs()
    draft.redraw(LONGER)
    draft.move(1)
    unchanged, changed = to_json(draft, Source())["levels"]
    assert unchanged == 1
    assert "#@$  .#" in changed


def test_unsaved_work_is_added_to_a_file_that_has_changed_meanwhile():
    draft = theirs()
    draft.redraw(LONGER)
    again = after_a_crash(draft, stamp=2, file=FILE.replace(b"Two", b"Deux"))
    assert (titles(again), again.level.rows) == (["One", "Deux", "One"], LONGER)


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
    Unsaved.from_json(saved).restore(draft, None)
    assert draft.level in draft.pack.levels
    assert draft.pack.title


AWKWARD = ["#####", "#@$.#", "rrUUl", "3r2U", "Title: x", "Clock: 5", "; x", "Comment-End:", "12"]
words = st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=["C", "Zl", "Zp"]))


def stroke(draft, cells, brush):
    rows = draft.level.rows
    cells = [(x % len(padded(rows)[0]), y % len(rows)) for x, y in cells]
    draft.redraw(paint(rows, cells, brush))


def judge(draft):
    judgement = Judgement(draft.level)
    finish(judgement.work(wants_par=False))
    if judgement.solution:
        draft.note_solution(draft.level.rows, judgement.solution)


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
    ("row", "finding", "solution"),
    [
        ("#@$ .#", Finding.PAR, "RR"),
        ("#@$<.#", Finding.IMPOSSIBLE, ""),
        ("#@$$.#", Finding.UNPLAYABLE, ""),
    ],
)
def test_a_judgement_ends_in_par_or_in_the_reason_why_not(row, finding, solution):
    judgement = Judgement(level(f"######\n{row}\n######"), ["l", "rlrr", "r"])
    finish(judgement.work())
    assert (judgement.finding, judgement.solution) == (finding, solution)


def test_moves_that_still_win_are_taken_but_are_not_called_par():
    judgement = Judgement(level("######\n#@$ .#\n######"), ["rlrrl"])
    finish(judgement.work(wants_par=False))
    assert (judgement.finding, judgement.solution) == (Finding.SOLVABLE, "RlrR")


@pytest.mark.parametrize(
    ("row", "moves", "clock"),
    [("#@$.#", 40, 60), ("#@$.#", 41, 65), ("#@$T#", 40, 55), ("#", 1, 10)],
)
def test_the_proposed_clock_follows_par_less_the_time_pads(row, moves, clock):
    assert proposed_clock(level(row), moves) == clock
