import gzip
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frix_collection.faceblock.formats import PackError, read_pack, write_pack
from frix_collection.faceblock.rules.level import Level, Pack
from frix_collection.faceblock.rules.tiles import TILE_UNDER
from tests.faceblock.boards import level, real_pack

CASES = Path(__file__).parents[2] / "fixtures" / "level-cases"
BOARD = "#####\n#@$.#\n#####"
AWKWARD_LINES = [
    *(
        "",
        "",
        "",
        BOARD,
        BOARD,
        "#####",
        "#@$.",
        "----",
        "* *",
        "3#|#@#",
        "300#|#",
        "\t#@#",
        "#)(#",
    ),
    *(
        "#1",
        "12",
        "L3",
        "rrU",
        " 2(r",
        ")",
        "r*l",
        "9999999r",
        "a note",
        "; 7",
        ";",
        ":: x",
        "// y",
    ),
    *(
        "Title: A",
        "title: B",
        "Title:",
        "Author: C",
        "Author:",
        "Clock: 60",
        "Clock: 5",
        "Clock: x",
    ),
    *("Comment:", "Comment: z", "Comment-End:", "Comment: Comment-End:", "Comment: Comment: q"),
    *("Solution", "Solution: R", "Solution (b)", "SaveGame", "Snapshot: l", "; Copyright: D"),
    *("Set: E", "Odd: key", "Frix-Board: @$.", "Frix-Board: x y", " Frix-Board: #", "<?xml"),
    *(
        "Dull",
        "[rr]L",
        "Mine: R",
        "Mine: l",
        "Game: Hexoban",
        "Collection: F",
        "Date: 1",
        "## 3 ##",
    ),
    *("#x #", "#### ; top", "# ; #", "> #####", "> #@$.#", "> > ###", "> a", " @$."),
]

lines = st.sampled_from(AWKWARD_LINES)
scraps = st.text("#@$.*-_ \t|()019rlUpB;:x\r\x0c\x85", max_size=8)
text_files = st.lists(lines | lines | scraps, max_size=25).map("\n".join)


@st.composite
def slc_files(draw):
    texts = (lines | scraps).map(lambda text: text.replace("<", "&lt;").replace("\x0c", "&#13;"))
    tags = st.sampled_from(["L", "L", "L", "Title", "Description", "Solution", "Url", "Level"])
    elements = st.lists(st.builds("<{0}>{1}</{0}>".format, tags, texts), max_size=5).map("".join)
    levels = st.lists(st.builds('<Level Id="{}">{}</Level>'.format, texts, elements), max_size=3)
    return f"<SokobanLevels>{draw(elements)}{''.join(draw(levels))}</SokobanLevels>"


@st.composite
def damaged_cases(draw):
    data = bytearray(draw(st.sampled_from(sorted(CASES.iterdir()))).read_bytes())
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        data[at : at + draw(st.integers(0, 3))] = draw(st.binary(max_size=3))
    return bytes(data)


any_bytes = (text_files | slc_files()).map(str.encode) | damaged_cases() | st.binary()

printable = st.text(st.characters(exclude_categories=["C", "Z"], include_characters=" "))
names = (printable | lines.filter(str.isprintable)).map(str.strip).filter(bool)


@st.composite
def walled_boards(draw):
    width = draw(st.integers(1, 5))
    inside = st.lists(
        st.text(list(TILE_UNDER), min_size=width, max_size=width), min_size=1, max_size=4
    )
    wall = "#" * (width + 2)
    return (wall, *(f"#{row}#" for row in draw(inside)), wall)


edited_levels = st.builds(
    lambda rows, **keys: Level(rows, **keys),
    walled_boards(),
    title=names,
    author=names,
    clock=st.integers(1, 9999),
    code=names | st.just(""),
    theme=names | st.just(""),
    comment=names | st.just(""),
    solutions=st.lists(st.text("lurdLURD", min_size=1, max_size=150), max_size=2).map(tuple),
)
edited_packs = st.builds(
    lambda *fields: Pack(*fields),
    names,
    st.lists(edited_levels, min_size=1, max_size=3).map(tuple),
    names | st.just(""),
)


def rewritten(pack, name=""):
    return read_pack(write_pack(pack).encode(), name)


def test_the_clean_form():
    first = level(BOARD, title="One", author="Me", clock=45, code="RIVER", solutions=("R",))
    second = level(BOARD, title="Two", author="You", theme="harbour 3", comment="Easy.")
    assert write_pack(Pack("Mine", (first, second), "Me")) == (
        "Collection: Mine\nAuthor: Me\n\n"
        f"One\n{BOARD}\nTitle: One\nClock: 45\nCode: RIVER\n\nSolution\nR\n\n"
        f"Two\n{BOARD}\nTitle: Two\nAuthor: You\nTheme: harbour 3\nComment: Easy.\n"
    )


def test_an_empty_row_is_a_dash_and_long_moves_are_wrapped():
    text = write_pack(Pack("", (Level(("###", "", "###"), solutions=("r" * 71,)),)))
    assert text == f"Collection:\n\n1\n###\n-\n###\nTitle: 1\n\nSolution\n{'r' * 70}\nr\n"


@pytest.mark.parametrize(
    ("rows", "line"), [(("###", "@ $."), "###|@-$."), (("#@$.",), "#@$."), (("###",), "###")]
)
def test_rows_that_would_not_be_taken_for_a_board_are_written_after_a_key(rows, line):
    pack = Pack("Odd", (Level(rows, "One"),))
    assert f"\nFrix-Board: {line}\n" in write_pack(pack)
    assert rewritten(pack) == pack


def test_a_comment_of_several_lines_is_a_block_that_none_of_its_lines_can_end():
    pack = Pack("Mine", (level(BOARD, title="One", comment="a\n  b\nComment-End:\nc"),))
    assert "\nComment:\na\n  b\n" in write_pack(pack)
    assert rewritten(pack) == pack


@given(edited_packs)
def test_any_pack_that_the_editor_can_make_reads_back_equal(pack):
    assert rewritten(pack) == pack


def test_empty_names_take_their_defaults_and_outer_spaces_go():
    levels = (level(BOARD, title=" a  b "), level(BOARD, author=" You "))
    read = rewritten(Pack("", levels, "Me"), "file")
    assert read.title == "file"
    assert [(each.title, each.author) for each in read.levels] == [("a  b", "Me"), ("2", "You")]


@settings(max_examples=300)
@given(any_bytes, st.booleans())
def test_any_bytes_give_a_one_line_error_or_levels_that_survive_being_written(data, zipped):
    try:
        pack = read_pack(gzip.compress(data) if zipped else data)
    except PackError as error:
        assert str(error).isprintable()  # noqa: PT017
        return
    assert pack.levels
    for each in pack.levels:
        assert set("".join(each.rows)) <= set(TILE_UNDER)
        assert set("".join(each.solutions)) <= set("lurdLURD")
        assert each.problem or each.start().boxes
    assert rewritten(pack) == pack


@pytest.mark.parametrize("name", ["microban1.txt", "microban1.slc", "sasquatch1.xsb"])
def test_a_real_pack_keeps_its_levels_and_its_credit(name):
    pack = read_pack(real_pack(name).read_bytes())
    assert rewritten(pack) == pack
    assert "Skinner" in write_pack(pack)
    assert "sasquatch@" in write_pack(pack)


def test_what_was_not_understood_is_written_back_with_its_own_level():
    kept = ["300#|#@$.#", "Rating: 5", "; a remark", "SaveGame\nrl", "Best so far\nR", "9999999r"]
    pack = read_pack("\n\n".join(["; header", BOARD, "Title: Gone", *kept]).encode())
    text = write_pack(pack._replace(levels=pack.levels[1:]))
    assert [piece for piece in ["; header", *kept] if piece not in text] == []


def test_a_pack_too_large_to_read_again_is_not_written():
    with pytest.raises(PackError, match="over 16 MB"):
        write_pack(Pack("Long", (level(BOARD, solutions=("r" * 5_000_000,) * 4),)))
