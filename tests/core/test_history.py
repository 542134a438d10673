from hypothesis import given
from hypothesis import strategies as st

from frix_collection.core.history import History


def add_digit(total, digit):
    """A game whose position is the sum of its moves, and which refuses all but digits."""
    return total + int(digit) if digit in "123456789" else None


def played(script):
    history = History(0)
    for each in script:
        if each.isdigit():
            history.add(each, add_digit(history.now, each))
        else:
            {"z": history.undo, "y": history.redo, "r": history.restart}[each]()
    return history


def state(history):
    return history.now, history.count, history.moves, history.trail, history.to_text()


def test_undo_and_redo_walk_the_line_and_the_count_follows():
    assert state(played("123z")) == (3, 2, "12", [0, 1, 3], "12|3")
    assert state(played("123zzy")) == state(played("123z"))


def test_there_is_nothing_before_the_start_or_after_the_end():
    history = played("1")
    assert [history.redo(), history.undo(), history.undo()] == [False, True, False]
    assert [history.restart(), history.redo(), history.restart()] == [False, True, True]


def test_a_new_move_forgets_what_could_be_redone():
    assert state(played("123zz5y")) == (6, 2, "15", [0, 1, 6], "15|")


def test_a_restart_begins_the_count_again():
    assert state(played("12r4")) == (4, 1, "4", [0, 4], "12*4|")


def test_undo_after_a_restart_goes_back_exactly_to_where_the_player_was():
    assert state(played("123rz"))[:4] == state(played("123"))[:4]


def test_restarting_twice_is_undone_once():
    assert played("12rrz").now == 3


def test_many_moves_are_undone_at_once_but_never_past_the_start():
    history = played("1234")
    assert history.undo(3)
    assert history.now == 1
    assert history.undo(3)
    assert history.now == 0


def test_loading_stops_at_the_first_move_that_the_rules_refuse():
    assert History.from_text("12x3|4", 0, add_digit).to_text() == "12|"
    assert History.from_text("1|2x3", 0, add_digit).to_text() == "1|2"


@given(st.text("123zyr", max_size=40))
def test_a_history_is_the_same_after_saving_and_loading(script):
    history = played(script)
    assert state(History.from_text(history.to_text(), 0, add_digit)) == state(history)
    assert sum(map(int, history.moves)) == history.now
