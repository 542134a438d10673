import pytest
from hypothesis import given
from hypothesis import strategies as st

from frix_collection.core import share_codes
from frix_collection.core.share_codes import Code, CodeError, CodeKind, read_code, write_code

CODE = Code.of(CodeKind.ENDLESS_SEED, "a seed word")
WORD = write_code(CODE)


@given(st.sampled_from(CodeKind), st.lists(st.binary(max_size=300), max_size=8))
def test_a_code_is_one_plain_word_that_reads_back(kind, fields):
    word = write_code(Code.of(kind, *fields))
    assert word.startswith("frix1-")
    assert word.replace("-", "").replace("_", "").isalnum()
    assert [read_code(word).field(index) for index in range(len(fields))] == fields


@pytest.mark.parametrize(
    "text",
    [
        write_code(CODE, "https://example.org/frix2-games/#old"),
        f"Try this ({WORD}). It is hard!",
        f"> {WORD[:12]}\n> {WORD[12:]}\n> See you",
        WORD.capitalize()[:1] + WORD[1:],
    ],
)
def test_a_code_is_found_in_a_link_or_a_message(text):
    assert read_code(text) == CODE


def test_every_cut_and_every_wrong_letter_is_refused():
    cut = [WORD[:end] for end in range(len(WORD))]
    mistyped = [WORD[:at] + new + WORD[at + 1 :] for at in range(6, len(WORD)) for new in "ABaz0-_"]
    for text in {*cut, *mistyped, WORD + "A"} - {WORD}:
        with pytest.raises(CodeError, match="cut short or mistyped"):
            read_code(text)


def signed(data):
    return "frix1-" + share_codes._as_letters(data + share_codes._checksum(data))


@pytest.mark.parametrize("text", ["frix2-anything", signed(b"Z")])
def test_a_later_version_or_kind_asks_for_a_newer_game(text):
    with pytest.raises(CodeError, match="newer version"):
        read_code(text)


@pytest.mark.parametrize("data", [b"E\x05ab", b"E\xff\xff\xff\xff\xff"])
def test_a_field_longer_than_its_code_is_refused(data):
    with pytest.raises(CodeError, match="cut short"):
        read_code(signed(data))
