import pytest
import pyxel
from hypothesis import given
from hypothesis import strategies as st

from frix_collection.ui import font, foreign_glyphs
from frix_collection.ui.palette import WHITE
from tools.player import start_engine


@pytest.fixture(autouse=True, scope="module")
def engine():
    start_engine()


def ink(draw, text, x=0):
    pyxel.cls(0)
    draw(text, x, 4, WHITE)
    return frozenset((x, y) for x in range(80) for y in range(16) if pyxel.pget(x, y))


def test_japanese_chinese_and_russian_letters_have_shapes_of_their_own():
    letters = "小川のソ倉庫河Ждяй□"
    assert len({ink(font.write, letter) for letter in letters}) == len(letters)


def test_a_simplified_chinese_character_is_drawn_in_its_older_form():
    assert ink(font.write, "仓库") == ink(font.write, "倉庫")


def test_a_letter_that_no_font_has_is_a_box():
    assert ink(font.write, "한") == ink(font.write, "□")


def test_the_foreign_font_is_not_read_for_latin_text():
    foreign_glyphs._font.cache_clear()
    ink(font.write, "Crème brûlée…")
    assert foreign_glyphs._font.cache_info().currsize == 0


def test_wide_letters_are_measured_as_they_are_drawn():
    assert (font.width("倉庫 1"), font.width("Дом")) == (36, 28)
    assert ink(font.centre, "倉庫 1", 40) == ink(font.write, "倉庫", 22) | ink(font.write, "1", 50)
    assert font.clip("小川のそばの倉庫", 6) == "小川のそ…"
    assert font.wrap("a 小川のそばの倉庫", 5) == ["a", "小川のそ", "ばの倉庫"]


@given(st.text("a 倉Д\n"), st.integers(2, 9))
def test_clipped_and_wrapped_text_fits_and_wrapping_loses_nothing(text, columns):
    lines = font.wrap(text, columns)
    assert all(font.columns_of(line) <= columns for line in [*lines, font.clip(text, columns)])
    assert "".join(lines).replace(" ", "") == "".join(text.split())
