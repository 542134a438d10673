import re

import pytest

from frix_collection.__main__ import main
from frix_collection.faceblock.formats import read_pack
from frix_collection.faceblock.rules.replay import wins


def generated(capsys, *options):
    assert main(["generate", "--difficulty", "1", *options]) == 0
    return read_pack(capsys.readouterr().out.encode())


def test_it_prints_a_pack_whose_solutions_win_and_a_longer_one_begins_the_same(capsys):
    levels = generated(capsys, "--seed", "otter", "--count", "3").levels
    assert [wins(level.start(), level.solutions[0]) for level in levels] == [True] * 3
    assert generated(capsys, "--seed", "OTTER").levels == levels[:1]


def test_with_no_seed_the_title_tells_the_one_that_was_made_up(capsys):
    pack = generated(capsys)
    assert generated(capsys, "--seed", re.search("[A-Z]{6}", pack.title)[0]) == pack


def test_any_text_is_a_seed_and_cannot_add_lines_to_the_pack(capsys):
    pack = generated(capsys, "--seed", "é\udcff\n#####\n#@$.#\n#####", "--plain")
    assert len(pack.levels) == 1
    assert set("".join(pack.levels[0].rows)) <= set("# @+$*.")


@pytest.mark.parametrize("call", ["--count 0", "--count many", "--count 1001", "--difficulty 6"])
def test_a_wrong_call_is_named(capsys, call):
    assert main(["generate", *call.split()]) == 2
    assert call.split()[0] in capsys.readouterr().err
