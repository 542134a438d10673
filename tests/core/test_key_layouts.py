import pytest
from hypothesis import given
from hypothesis import strategies as st

from frix_collection.core.key_layouts import (
    LAYOUTS,
    QWERTY,
    UNKNOWN,
    completed,
    latin_names,
    moved_keys,
)

GREEK = "`1234567890-=" + ";ςερτυθιοπ[]\\" + "ασδφγηξκλ '" + "ζχψωβνμ,./"


@pytest.mark.parametrize(
    ("name", "walking"),
    [("qwerty", "wasd"), ("azerty", "zqsd"), ("qwertz", "wasd"), ("dvorak", ",aoe")],
)
def test_the_walking_keys_keep_their_places(name, walking):
    moved = moved_keys(LAYOUTS[name])
    assert "".join(moved.get(key, key) for key in "wasd") == walking


def test_a_sign_that_a_layout_lacks_goes_to_another_key():
    assert moved_keys(LAYOUTS["azerty"])["-"] == ")"
    assert moved_keys(LAYOUTS["qwertz"])["="] == "+"


def test_the_top_row_is_digits_whatever_it_types():
    names = latin_names(LAYOUTS["azerty"])
    assert "".join(names[key] for key in "&é\"'(-è_ç") == "123456789"


def test_the_keys_of_another_alphabet_are_named_by_their_places():
    assert [latin_names(GREEK)[key] for key in ";ςζ"] == ["q", "w", "z"]
    assert not moved_keys(GREEK).keys() & set("wasdzyhr")


@pytest.mark.parametrize(("place", "key", "name"), [("w", "z", "azerty"), ("s", "o", "dvorak")])
def test_one_key_is_enough_to_tell_a_layout(place, key, name):
    told = "".join(key if usual == place else UNKNOWN for usual in QWERTY)
    assert completed(told) == LAYOUTS[name]


@given(st.text(max_size=3) | st.text(min_size=len(QWERTY), max_size=len(QWERTY)))
def test_whatever_a_system_tells_can_be_used(told):
    layout = completed(told)
    assert len(layout) == len(QWERTY)
    assert UNKNOWN not in moved_keys(layout).values()
