import gzip
from textwrap import dedent

import pytest

from frix_collection.rules.packs import MAX_FILE_BYTES, PackError, read_pack, reading
from tests.boards import real_pack

ROWS = ("#####", "#@$.#", "#####")
BOARD = "\n".join(ROWS)


def pack(text, name=""):
    """`BOARD` in the text stands for a small playable board."""
    return read_pack(dedent(text).replace("BOARD", BOARD).encode(), name)


def only_level(text):
    (level,) = pack(text).levels
    return level


def titles(text):
    return [level.title for level in pack(text).levels]


def slc(levels, prologue=""):
    return f"{prologue}<SokobanLevels><LevelCollection>{levels}</LevelCollection></SokobanLevels>"


def slc_level(name="One", rows=ROWS):
    return f'<Level Id="{name}">{"".join(f"<L>{row}</L>" for row in rows)}</Level>'


@pytest.mark.parametrize(
    ("name", "levels", "boxes"),
    [
        ("microban1.txt", 155, 608),
        ("microban1.slc", 155, 608),
        ("microban4_crlf.txt", 102, 884),
        ("sasquatch1.xsb", 50, 776),
        ("boxoban_hard_003.txt", 332, 1328),
    ],
)
def test_real_packs_give_all_their_levels_under_their_own_numbers(name, levels, boxes):
    read = read_pack(real_pack(name).read_bytes()).levels
    first = 0 if name.startswith("boxoban") else 1
    assert [int(level.title.split()[0]) - first for level in read] == list(range(levels))
    assert sum(level.boxes for level in read) == boxes
    assert not any(level.problem for level in read)


def test_keys_follow_their_board_in_any_letter_case():
    level = only_level("BOARD\nTITLE : A: B\nauthor:Me\nClock: 45\ncode: RIVER\nTheme: harbour 3")
    assert (level.title, level.author, level.clock) == ("A: B", "Me", 45)
    assert (level.code, level.theme, level.notes) == ("RIVER", "harbour 3", ())


@pytest.mark.parametrize("line", ["Clock: soon", "Clock: 0", "Clock: " + "9" * 5000, "Time: 5"])
def test_a_clock_that_is_not_seconds_is_only_a_note(line):
    level = only_level(f"BOARD\n{line}")
    assert (level.clock, level.notes) == (60, (line,))


def test_a_sok_file_with_a_header_block_and_other_programs_keys():
    read = pack("""
        ::::::::::::::::::::::::::::::::
        :: Wall......: #  #           ::
        :: #####                      ::
        ::::::::::::::::::::::::::::::::

        Date Created: 2003-01-01  10:00:00
        Collection: Cellars
        Author: The pack's
        ****************

        Level 1

        BOARD
        Author: Its own
        Date of Last Change: 2004-01-01

        Solution/Moves
        R

        Snapshot 1
        r*l
        lr

        Level 2

        BOARD
        Author:
    """)
    assert (read.title, read.author) == ("Cellars", "The pack's")
    assert [(level.title, level.author, level.solutions) for level in read.levels] == [
        ("Level 1", "Its own", ("R",)),
        ("Level 2", "The pack's", ()),
    ]


@pytest.mark.parametrize(
    "line",
    ["12", "#1", "# 1", "## 3 ##", "(#2)", "L3", "'Duh!'", "Prologue: The Cellar", "Level 1: Up"],
)
def test_the_line_above_a_board_is_its_title(line):
    assert titles(f"{line}\nBOARD\n\nSolution\nR\n{line}\nBOARD") == [line, line]


@pytest.mark.parametrize("line", ["Author: Me", "; Date: 2001", "rrUl", "// x", ":: x", "====="])
def test_a_key_moves_or_a_comment_above_a_board_is_not_its_title(line):
    assert titles(f"{line}\nBOARD\n\n{line}\n\nBOARD") == ["1", "2"]


def test_an_unknown_key_under_a_board_is_not_the_next_title():
    assert titles("BOARD\nFun factor: 3\n\nBOARD") == ["1", "2"]


def test_an_underlined_title_is_found():
    level = only_level("Cellar\n------\nBOARD")
    assert (level.title, level.rows) == ("Cellar", ROWS)


def test_a_comment_between_two_touching_boards_titles_the_second():
    assert titles("; One\nBOARD\n; Two\nBOARD") == ["One", "Two"]


@pytest.mark.parametrize(
    ("header", "title"),
    [("Title: Own\n\n", "Own"), ("; Headline\n\n; 1\n", "Headline"), ("; 1\n\n", "file")],
)
def test_a_pack_takes_its_title_from_its_header_or_else_its_name(header, title):
    read = pack(header + "BOARD", "file")
    assert (read.title, read.levels[0].title) == (title, "1")


def test_a_line_that_heads_the_first_board_is_never_the_packs_title():
    assert pack("; Level 1\n\nBOARD\nTitle: Own", "file").title == "file"


def test_a_copyright_line_names_the_author_when_nothing_else_does():
    assert only_level("; Copyright: Somebody\n\nBOARD").author == "Somebody"


def test_nothing_in_a_comment_block_is_a_board_a_key_or_moves():
    level = only_level("BOARD\nComment: See\nBOARD\n\n  Title: no\nrrr\ncomment-end:\nCode: YES")
    assert level.comment == f"See\n{BOARD}\n\n  Title: no\nrrr"
    assert (level.title, level.solutions, level.code) == ("1", (), "YES")


def test_a_comment_without_an_end_swallows_no_level():
    read = pack("BOARD\nComment: a\n\nBOARD\nComment:\n\nBOARD\nComment:\nb\nComment-End:")
    assert [level.comment for level in read.levels] == ["a", "", "b"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("\t  ###\n\t###@#", ("  ###", "###@#")),
        ("\t###\n        #@#", ("###", "#@#")),
        ("-###\n-#@#\n----\n-###", ("###", "#@#", "", "###")),
        ("2(#-)#|\n#PBb#|\n5#", ("# # #", "#+*$#", "#####")),
        ("2(2(#)2-)#|#3 @#", ("##  ##  #", "#   @#")),
        (" @$.#\n#####", (" @$.#", "#####")),
        ("\r\r\n".join(ROWS) + "\x1a", ROWS),
    ],
)
def test_boards_come_out_in_plain_characters(text, rows):
    assert read_pack(text.encode()).levels[0].rows == rows


@pytest.mark.parametrize(
    ("text", "solutions"),
    [
        ("Solution\n2(r\nl)1\n2U", ("rlrl" + "U" * 12,)),
        ("Solution (3 moves): rr\nU", ("rrU",)),
        ("  r r\n  U", ("rrU",)),
        ("SaveGame: rr\nll\n\nuu", ("uu",)),
        ("Snapshot\n\nrr", ()),
    ],
)
def test_any_moves_but_a_saved_game_are_a_solution(text, solutions):
    assert only_level(f"BOARD\n\n{text}").solutions == solutions


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize(
    "text", [f"Žlutý\n{BOARD}", slc(slc_level("Žlutý"), '<?xml version="1.0" encoding="UTF-16"?>')]
)
def test_a_byte_order_mark_decides_the_encoding_even_when_gzipped(text, encoding):
    (level,) = read_pack(gzip.compress(f"\ufeff{text}".encode(encoding))).levels
    assert (level.title, level.rows) == ("Žlutý", ROWS)


@pytest.mark.parametrize(
    ("declared", "actual", "title"),
    [
        ("Shift_JIS", "shift_jis", "倉庫"),
        ("windows-1251", "cp1251", "Склад"),
        ("UTF-8", "cp1252", "Café"),
        ("UTF-16", "utf-8", "Café"),
        ("no-such-thing", "utf-8", "Café"),
        ("rot13", "utf-8", "Café"),
    ],
)
def test_slc_is_read_in_the_encoding_it_declares_if_that_can_be_true(declared, actual, title):
    xml = slc(slc_level(title), f'<?xml version="1.0" encoding="{declared}"?>')
    assert read_pack(xml.encode(actual)).levels[0].title == title


def test_slc_with_namespaces_loose_ampersands_and_a_solution():
    read = pack("""
        <s:SokobanLevels xmlns:s="urn:example">
          <s:Title>Nuts & Caf&eacute;s</s:Title>
          <s:Description>Two
            lines</s:Description>
          <s:LevelCollection Copyright="All">
            <s:Level Id="1" Name="A &amp; B" Copyright="One">
              <s:L>######</s:L><s:L>#@$&gt;.#</s:L><s:L>######</s:L>
              <s:Solution>RR</s:Solution>
            </s:Level>
          </s:LevelCollection>
        </s:SokobanLevels>
    """)
    assert (read.title, read.author, read.comment) == ("Nuts & Cafés", "All", "Two\nlines")
    (level,) = read.levels
    assert (level.title, level.author, level.solutions) == ("A & B", "One", ("RR",))
    assert level.rows[1] == "#@$>.#"


@pytest.mark.parametrize(
    ("rows", "problem"),
    [((), "the board is empty"), (("#x#",), "the board has the unknown character 'x'")],
)
def test_a_bad_slc_level_does_not_reject_its_file(rows, problem):
    read = pack(slc(slc_level(rows=rows) + slc_level()))
    assert [level.problem for level in read.levels] == [problem, None]


@pytest.mark.parametrize(
    ("board", "problem"),
    [
        ("257#|#@$.#", "over 256x256"),
        ("#" * 257, "over 256x256"),
        ("#@$.#\n" * 257, "over 256x256"),
        ("9" * 5000 + "#", "over 256x256"),
        ("999(999(999(#|)))", "over 256x256"),
        ("(" * 21 + "#@$.#" + ")" * 21, "nested more than 20 deep"),
    ],
    ids=range(6),
)
def test_a_board_over_a_limit_is_that_levels_problem(board, problem):
    bad, good = pack(f"{board}\n\nBOARD").levels
    assert problem in bad.problem
    assert good.problem is None


@pytest.mark.parametrize(
    ("moves", "refusal"),
    [
        ("5000001r", "past five million"),
        ("99(" * 20 + "r" + ")" * 20, "past five million"),
        ("(" * 21 + "r" + ")" * 21, "nested more than 20 deep"),
        ("2(r", "bracket"),
        ("r)", "bracket"),
        ("0(4000000r)", "repeats nothing"),
    ],
)
def test_moves_over_a_limit_leave_the_level_playable(moves, refusal):
    level = only_level(f"BOARD\n\n{moves}\n\nR")
    assert (level.problem, level.solutions) == (None, ("R",))
    assert refusal in level.refused_solutions[0]


def test_what_is_exactly_at_the_limits_is_read():
    level = only_level(f"255(--256#|)--#@$.252#\n\n{'(' * 19}5000000(r){')' * 19}")
    assert (level.width, level.height, len(level.solutions[0])) == (256, 256, 5_000_000)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"", "no level"),
        (lambda: b"Dear diary\n##########\n", "no level"),
        (lambda: b" " * (MAX_FILE_BYTES + 1), "over 16 MB"),
        (lambda: gzip.compress(b" " * (MAX_FILE_BYTES + 1), 1), "over 16 MB once unzipped"),
        (lambda: BOARD.encode() + b"\n\n5000000r" * 4, "over 16 MB once its boards and moves"),
        (lambda: gzip.compress(BOARD.encode())[:-5], "gzip"),
        (lambda: b"PK\x03\x04", "zip archive"),
        (lambda: slc(slc_level())[:-5].encode(), "XML is damaged.*line 1"),
        (lambda: slc(slc_level(), '<!DOCTYPE x [<!ENTITY a "b">]>').encode(), "declares entities"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_by_name(data, cause):
    with pytest.raises(PackError, match=cause):
        read_pack(data())


@pytest.mark.parametrize("text", [f"{BOARD}\n\n" * 100, "note\n" * 20_000 + BOARD], ids=range(2))
def test_reading_pauses_often(text):
    assert sum(1 for _ in reading(text.encode())) >= 100
