"""Files as other programs, mail and web sites leave them."""

import gzip
import io
import zipfile
from pathlib import Path

import pytest

from frix_collection.faceblock.formats import PackError, is_plain_text, read_pack, write_pack
from tests.faceblock.formats.test_reading import (
    BOARD,
    ROWS,
    only_level,
    pack,
    slc,
    slc_level,
    titles,
)

FIXTURES = Path(__file__).parents[2] / "fixtures"


def zipped(method=zipfile.ZIP_DEFLATED, **files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


@pytest.mark.parametrize(
    ("rows", "character"),
    [
        ("##x##|#@$.#|#####", "x"),
        ("#####|#@$.#|##é##", "é"),
        ("#####|#@$.#|# x #|# yy#|#####", "x"),
        ("#####|#@x.#|#####", "x"),
        ("#####|#@$.x|#####", "x"),
        ("#####|x@$.#|#####", "x"),
        ("#####|#@$.#|# ; #|#####", ";"),
        ("#####|#@$.#|# 3 #|#####", "3"),
        ("#####|#@$.#|#  5#|#####", "5"),
        ("#####|#@$.#|#abc#", "a"),
        ("##x##|#@$x#|#x###", "x"),
        ("#####|#@$.# <- here|#####", "h"),
        ("#####|#@$x# ; a remark|#####", "x"),
    ],
)
def test_an_unknown_character_refuses_the_whole_board_by_name(rows, character):
    bad, good = pack(rows.replace("|", "\n") + "\n\nBOARD").levels
    assert bad.problem == f"the board has the unknown character {character!r}"
    assert (good.title, good.problem) == ("2", None)


def test_one_row_in_run_lengths_may_stand_among_plain_ones():
    assert only_level("########\n#@$3-.#\n########").rows[1] == "#@$   .#"


def test_a_row_with_no_wall_belongs_to_the_rows_round_it():
    assert only_level("#####\n @$.\n#####").rows == ("#####", " @$.", "#####")


@pytest.mark.parametrize("heading", ["# The Cellar #", "## 3 ##", "### Level 1 ###"])
def test_a_heading_between_walls_is_no_row(heading):
    assert titles(f"{heading}\nBOARD") == [heading]
    assert only_level(f"######\n{heading}\n######\n\nBOARD").rows == ROWS


def test_a_remark_after_any_row_is_dropped():
    assert only_level("#####;a\n#@$.# ; the #1 row\n#####\t; c").rows == ROWS


@pytest.mark.parametrize("quote", ["> ", ">", "> > ", ">> ", "  > "])
def test_a_mail_quote_is_dropped_from_a_board_its_title_and_its_solution(quote):
    lines = ["Cellar", "  ####", "###  #", "#. $@#", "######", "", "Solution", "LL"]
    level = only_level("You wrote:\n" + "\n".join(quote + line for line in lines) + "\nNice!")
    assert (level.title, level.rows, level.solutions) == ("Cellar", tuple(lines[1:5]), ("LL",))


def test_a_one_way_tile_that_starts_a_row_is_no_quote():
    assert only_level("#####\n> ###\n#@$.#").rows[1] == "> ###"


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("BOARD\ngame: Trioban", "Trioban"),
        ("Game: Octoban\n\nBOARD", "Octoban"),
        (" # # # #\n# @ $ . #\n # # # #", "Hexoban"),
    ],
)
def test_a_level_of_another_game_says_which(text, game):
    assert only_level(text).problem == f"it is a level of another game, {game}"


def test_a_level_may_say_that_it_is_sokoban():
    assert only_level("Game: Hexoban\n\nBOARD\nGame: Sokoban").problem is None


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Title: A\nBOARD", ["A"]),
        ("Title: A\nBOARD\nTitle: B\nBOARD", ["A", "B"]),
        ("Title: Pack\n\nTitle: A\nBOARD\nSolution: R\n\nTitle: B\nBOARD", ["A", "B"]),
        ("Title: A\n\nBOARD\n\nTitle: B\n\nBOARD", ["A", "B"]),
        ("Title: Pack\nBOARD\nTitle: A\nBOARD\nTitle: B", ["A", "B"]),
        ("Title: Pack\n\nBOARD\nTitle: A\n\nBOARD", ["A", "2"]),
    ],
)
def test_title_keys_stand_above_only_if_every_board_has_one_there(text, found):
    assert titles(text) == found


def test_the_keys_beside_a_title_above_go_with_it():
    read = pack("Title: Pack\n\nTitle: A\nAuthor: X\nBOARD\n\nAuthor: Y\nTitle: B\nBOARD")
    assert (read.title, [level.author for level in read.levels]) == ("Pack", ["X", "Y"])


@pytest.mark.parametrize("word", ["Dull", "dull", "DULL", "Lulu Rudd", "D"])
@pytest.mark.parametrize("between", ["\n", "Solution\nR\n", "Solution: R\n", "Author: Me\n"])
def test_a_word_of_move_letters_that_touches_a_board_is_its_title(word, between):
    levels = pack(f"{word}\nBOARD\n{between}{word}\nBOARD").levels
    assert [level.title for level in levels] == [word, word]
    assert levels[0].solutions == (("R",) if "Solution" in between else ())


@pytest.mark.parametrize("moves", ["R", "Solution\nRu"])
def test_moves_that_win_or_are_headed_stay_moves_where_they_touch_a_board(moves):
    first, second = pack(f"BOARD\n\n{moves}\nBOARD").levels
    assert (len(first.solutions), second.title) == (1, "2")


@pytest.mark.parametrize(
    ("text", "solutions"),
    [
        ("Lösung: R", ("R",)),
        ("Mine: 2(R\nl)", ("RlRl",)),
        ("Mine: Rl\nr", ("Rlr",)),
        ("Difficulty: dull", ()),
        ("Title: R", ()),
        ("Solution\n[rr]L\nL", ()),
        ("Solution: []L", ()),
    ],
)
def test_moves_after_any_key_must_win_and_reverse_moves_are_a_note(text, solutions):
    assert only_level(f"BOARD\n{text}").solutions == solutions


def test_keys_after_a_solution_stay_with_it_when_written():
    keys = "Title: Quick\nAuthor: Friend\nComment: Easy"
    read = pack(f"Mine\nBOARD\n\nSolution\nR\n{keys}")
    assert [(each.title, each.author, each.comment) for each in read.levels] == [("Mine", "", "")]
    assert write_pack(read).endswith(f"Solution\nR\n{keys}\n")


def test_a_solution_in_slc_does_not_take_the_title_that_follows_it():
    assert titles(slc("<Level><L>#@$.#</L><Solution>R</Solution><Title>A</Title></Level>")) == ["A"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("gbk", "推箱子|仓库|第一关|迷宫 3|简单的关卡|倉庫|小河边的旧仓库|我的Sokoban关卡"),
        ("cp932", "倉庫番|はじめの一歩|ステージ 1|迷路|箱|第一面|小さな部屋|ネコ"),
        ("cp1251", "Склад|Дом|Уровень 1|ЛАБИРИНТ|ёжик|Два ящика|Їжак біля хати|тупик"),
        ("cp1252", "Café|Größe|It’s easy|à la carte|Ação|Été|Señor|© Åse|«Ça va»|Søren’s — 2"),
    ],
)
def test_even_one_short_title_is_read_in_its_likeliest_encoding(encoding, names):
    files = [f"{BOARD}\nTitle: {name}\n".encode(encoding) for name in names.split("|")]
    assert "|".join(read_pack(file).levels[0].title for file in files) == names


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "cp932", "cp1251"])
def test_a_stray_byte_garbles_no_other_line(encoding):
    title = "Старый склад" if encoding == "cp1251" else "小川の倉庫"
    data = f"{BOARD}\nTitle: {title}\n".encode(encoding) + b"Author: Fran\xe7ois\n; \xff\n"
    assert read_pack(data).levels[0].title == title


def test_a_stray_byte_garbles_nothing_else_on_its_own_line():
    assert (
        read_pack("日本 Café ".encode() + b"\xa9\n" + BOARD.encode()).levels[0].title
        == "日本 Café ©"
    )


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_no_byte_order_mark(encoding):
    assert read_pack(f"Café\n{BOARD}".encode(encoding)).levels[0].title == "Café"


@pytest.mark.parametrize(
    "page",
    [
        "<html><h2>A &amp; B</h2><PRE> ####\n#<b>@</b>$.#\n#&gt;###</PRE><p>Home</p>",
        "<p>A &amp; B<br/>\n  &nbsp;####<br>\n  #@$.#<br>\n  #&gt;###&nbsp;<br></p>",
        "<!-- saved -->\n<html><style>\n#@$.#\n</style><p>A & B</p> ####<br>#@$.#<br>#>###",
        '<?xml version="1.0"?><html><p>A & B</p><div>-####</div><div>#@$.#</div><div>#>###</div>',
        "A & B<br>\n-####<br>\n#@$.#<br>\n#&gt;###",
    ],
)
def test_a_web_page_gives_its_boards_under_their_headings(page):
    level = only_level(page)
    assert (level.title, level.rows) == ("A & B", (" ####", "#@$.#", "#>###"))


def test_a_page_names_its_pack_and_its_encoding_and_two_breaks_part_boards():
    board = "<br>\n".join(ROWS)
    page = f'<meta charset="koi8-r"><title>Склад</title>{board}<br>\n<br>\n{board}'
    read = read_pack(page.encode("koi8-r"))
    assert (read.title, len(read.levels)) == ("Склад", 2)


def test_a_zip_gives_the_levels_of_all_its_files_in_the_order_of_their_names():
    data = zipped(
        l10=BOARD,
        l2=gzip.compress(slc(slc_level("Two")).encode()),
        l1=f"Title: First\nAuthor: Me\n; Free to copy\n\nOne\n{BOARD}",
        picture=b"\x89PNG\0\n#@$.#\n",
        readme="Three levels.",
    )
    read = read_pack(data, "all")
    assert [(level.title, level.author) for level in read.levels] == [
        *(("One", "Me"), ("Two", ""), ("3", ""))
    ]
    assert read.title == "all"
    assert "Free to copy" in write_pack(read)
    assert read_pack(write_pack(read).encode()) == read


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: zipped(), "no level"),
        (lambda: zipped(a=BOARD)[:-9], "damaged or cut short"),
        (lambda: zipped(a=" " * 9_000_000, b=" " * 9_000_000), "over 16 MB once unzipped"),
        (lambda: zipped(a=BOARD, b=slc(slc_level())[:-5]), "'b': the XML is damaged"),
        (lambda: zipped(zipfile.ZIP_BZIP2, a=BOARD), "unpack the archive first"),
        (lambda: zipped(a=zipped(a=zipped(a=zipped(a=zipped(a=BOARD))))), "nested"),
    ],
)
def test_a_zip_that_cannot_be_read_whole_is_refused_by_name(data, cause):
    with pytest.raises(PackError, match=cause):
        read_pack(data())


def test_only_plain_text_may_be_written_over():
    others = [zipped(a=BOARD), gzip.compress(b""), slc("").encode(), b"<pre>"]
    assert [is_plain_text(data) for data in [BOARD.encode(), *others]] == [True, *[False] * 4]


def test_a_pack_as_version_1_wrote_it_reads_whole():
    read = read_pack((FIXTURES / "packs" / "v1.sok").read_bytes())
    assert (read.title, read.author, read.notes) == ("Mine", "Me", ("; Free to copy",))
    assert [(each.title, each.author, each.clock, each.solutions) for each in read.levels] == [
        ("Dull", "Me", 45, ("R", "Rl")),
        ("Title: 2", "You", 60, ()),
        ("3", "Me", 60, ()),
    ]
    assert (read.levels[0].comment, read.levels[2].rows) == ("two\nlines", ("@$.",))
