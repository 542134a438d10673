import pytest
from hypothesis import given
from hypothesis import strategies as st

from frix_collection.core.pack_store import is_legal, made_legal, split


@pytest.mark.parametrize(
    "name",
    [
        "CON",
        "con.sok",
        "NUL .sok",
        "Com1.a.sok",
        "a/b",
        "a:b",
        ".a",
        "a.",
        "a ",
        "a.orig",
        "",
        "..",
    ],
)
def test_a_name_that_some_system_would_refuse_or_hide_is_not_legal(name):
    assert not is_legal(name)


@pytest.mark.parametrize("name", ["console.sok", "my con.sok", "倉庫番 2.txt", "a.sok.gz", "v1.2"])
def test_an_ordinary_name_is_legal(name):
    assert is_legal(name)


@given(st.text(st.characters(), max_size=300) | st.sampled_from(["nul.sok", "倉" * 200 + ".sok"]))
def test_any_text_can_be_made_a_name_that_fits_a_disk(text):
    assert is_legal(made_legal(text))
    assert 0 < len(made_legal(text).encode()) < 230


def test_a_suffix_is_letters_and_may_be_gzipped():
    assert list(map(split, ["a.b.sok", "a.xsb.gz", "v1.2"])) == [
        ("a.b", ".sok"),
        ("a", ".xsb.gz"),
        ("v1.2", ""),
    ]
