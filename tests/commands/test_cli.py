import errno
import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from frix_collection import __version__
from frix_collection.__main__ import main
from frix_collection.commands import files, solve, terminal
from frix_collection.faceblock.rules import replay
from frix_collection.shell.opening import Opening

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "fixtures" / "level-cases"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
BOARD = "#####\n#@$.#\n#####\n"
MIXED = "bad-levels-among-good.txt"


@pytest.fixture
def frix(capsys, monkeypatch):
    """Runs a command among the level cases; gives its status and its lines of output and error."""
    monkeypatch.chdir(CASES)

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return status, out.splitlines(), err.splitlines()

    return run


@pytest.fixture
def openings(monkeypatch):
    """What the game would have been opened on, on a machine that has a display."""
    opened = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setitem(sys.modules, "pyxel", SimpleNamespace())
    monkeypatch.setitem(
        sys.modules, "frix_collection.shell.window", SimpleNamespace(run=opened.append)
    )
    return opened


@pytest.fixture
def endless_search(monkeypatch):
    def search(position, optimal, memory):
        while True:
            yield

    monkeypatch.setattr(solve, "search", search)


def python(*arguments, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=ROOT,
        env=os.environ | environment,
        stdout=stdout,
        stderr=subprocess.PIPE,
    )


def has(found, expected):
    if isinstance(expected, dict):
        return all(has(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(has, found, expected))
    return found == expected


@pytest.mark.parametrize("name", EXPECTED)
def test_check_reports_each_level_case_as_expected(frix, name):
    status, out, err = frix("check", name, "--json")
    assert has([json.loads(line) for line in out], EXPECTED[name])
    faulty = '": false' in json.dumps(EXPECTED[name])
    assert (status, err) == (int(faulty), [])


def test_check_prints_exactly_the_documented_object(frix):
    assert json.loads(frix("check", "--json", "open-side.xsb")[1][0]) == {
        "file": "open-side.xsb",
        "level": 1,
        "title": "1",
        "width": 5,
        "height": 3,
        "boxes": 1,
        "playable": True,
        "problem": None,
        "board": ["#####", "#@$.", "#####"],
        "solutions": [{"moves": 1, "pushes": 1, "wins": True}],
    }


def test_check_says_what_is_wrong_and_carries_on_past_a_missing_file(frix):
    status, out, err = frix("check", "missing.sok", MIXED, "faceblock-tiles.sok")
    assert (status, err) == (2, ["frix: missing.sok: no such file or directory"])
    assert f'{MIXED}: level 3 "Twins": 6x3, 1 box; unplayable: two players' in out
    assert f"{MIXED}: 5 levels, 3 with a problem" in out
    assert out[-2].endswith("solution 1 does not win: move 2 is blocked")


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_check_names_the_limit_that_a_board_or_a_solution_is_over(frix, tmp_path, options):
    (tmp_path / "big").write_text(f"300#|#@$.#\n\n{BOARD}\n6000000r")
    status, out, _ = frix("check", tmp_path / "big", *options)
    assert status == 1
    assert "over 256x256" in out[0]
    assert "past five million" in out[1]


def test_solve_gives_every_verdict_with_nulls_unless_solved(frix):
    status, out, _ = frix("solve", "faceblock-tiles.sok", "--json", "--optimal")
    out += frix("solve", MIXED, "--json", "--level", 2)[1]
    records = [json.loads(line) for line in out]
    assert all(record.pop("seconds") >= 0 for record in records)
    nulls = {"solution": None, "moves": None, "pushes": None}
    assert records == [
        {"level": 1, "verdict": "solved", "solution": "RRRRR", "moves": 5, "pushes": 5},
        {"level": 2, "verdict": "impossible", **nulls},
        {"level": 2, "verdict": "unplayable", **nulls},
    ]
    assert status == 1


def test_solve_in_words(frix):
    status, out, err = frix("solve", "crlf.txt")
    assert (status, out[-1], err) == (0, "2 of 2 levels solved", [])
    assert out[1].startswith('level 2 "Two": solved in 2 moves, 2 pushes (')
    assert out[1].endswith(": LL")


@pytest.mark.usefixtures("endless_search")
@pytest.mark.parametrize("on_terminal", [False, True])
def test_solve_gives_up_in_time_with_progress_only_on_a_terminal(frix, monkeypatch, on_terminal):
    monkeypatch.setattr(solve, "PROGRESS_EVERY_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: on_terminal)
    status, out, err = frix("solve", "crlf.txt", "--seconds", 0.01, "--level", 2, "--json")
    assert (status, json.loads(out[0])["verdict"]) == (1, "gave up")
    assert any(line.startswith("level 2 of 2: ") for line in err) == on_terminal


def test_ctrl_c_ends_a_solve_cleanly(frix, monkeypatch):
    def interrupted(position, optimal, memory):
        yield
        raise KeyboardInterrupt

    monkeypatch.setattr(solve, "search", interrupted)
    assert frix("solve", "crlf.txt") == (130, [], ["frix: interrupted"])


@pytest.mark.parametrize(
    ("call", "lines"),
    [
        ("frix bcb/cbb/bcc CCCCBCCCC", ["4-6-7-8", "solved"]),
        ("frix --rule multi bcbcbbbcc", ["2-5-7"]),
        ("behrens .../.../... O.O/.O./O.O", ["solved", "5"]),
    ],
)
def test_solve_gives_a_shortest_solution_for_each_small_board(frix, call, lines):
    assert frix("solve", *call.split()) == (0, lines, [])


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("dance", "dance"),
        ("check", "FILE"),
        ("check crlf.txt --loud", "--loud"),
        ("check .", ".: this is a directory"),
        ("check expected.json", "expected.json: there is no level"),
        ("solve crlf.txt --level 0", "crlf.txt: there is no level 0"),
        ("solve crlf.txt --level 3", "the file has levels 1 to 2"),
        ("solve crlf.txt --jobs 0", "'0' is not a whole number above 0"),
        ("solve crlf.txt --memory 2GB", "'2GB' is not a whole number"),
        ("solve frix bcbcbbbcc --jobs 2", "--jobs is only for a level file"),
        ("solve crlf.txt --level two", "'two' is not a whole number"),
        *((f"solve crlf.txt --seconds {bad}", "seconds") for bad in ("nan", "inf", "0", "-1", "x")),
        ("solve crlf.txt --rule multi", "--rule is only for Frix"),
        ("solve crlf.txt indented.txt", "one file"),
        ("solve frix", "needs a board"),
        ("solve frix bcbcbbbcc bcb", "bcb: a board is nine characters"),
        ("solve frix bcbcbbbcc --rule four", "four"),
        ("solve frix bcbcbbbcc --json", "--json is only for a level file"),
        ("solve behrens ooooooooo --rule multi", "--rule is only for Frix"),
        ("play chess", "chess: no such file or game"),
        ("play frix --level 2", "--level is only for a level file"),
        ("play crlf.txt --level -1", "crlf.txt: there is no level -1"),
        ("edit .", "directory"),
        ("edit expected.json", "no level"),
        ("export out.exe", "out.exe"),
    ],
)
def test_a_wrong_call_is_one_line_that_names_the_cause(frix, openings, call, words):
    status, out, (line,) = frix(*call.split())
    assert (status, out, openings) == (2, [], [])
    assert words in line


def test_help_and_version(frix):
    assert frix("--version") == (0, [f"frix {__version__}"], [])
    for command in [], ["play"], ["edit"], ["check"], ["solve"], ["export"]:
        status, out, _ = frix(*command, "--help")
        assert status == 0
        assert out[0].startswith(" ".join(["usage: frix", *command]))


def test_games_and_the_editor_open_where_asked(frix, openings, tmp_path):
    (tmp_path / "empty.sok").touch()
    for call in [], ["play", "behrens"], ["edit"], ["edit", "new.sok"]:
        assert frix(*call) == (0, [], [])
    frix("edit", tmp_path / "empty.sok")
    assert openings == [
        Opening("launcher"),
        Opening("behrens"),
        Opening("editor"),
        Opening("editor", CASES.resolve() / "new.sok"),
        Opening("editor", tmp_path / "empty.sok"),
    ]


def test_a_level_opens_with_its_pack_and_an_absolute_path(frix, openings):
    frix("play", "crlf.txt", "--level", 2)
    ((screen, path, pack, index, *_),) = openings
    assert (screen, path) == ("level", CASES.resolve() / "crlf.txt")
    assert (pack.title, pack.levels[index].title) == ("crlf", "Two")


def test_an_unplayable_level_opens_no_window(frix, openings):
    complaint = f"frix: {MIXED}: level 2 is unplayable: no player"
    assert frix("play", MIXED, "--level", 2) == (1, [], [complaint])
    assert openings == []


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32", "emscripten"])
def test_only_linux_and_its_like_can_lack_a_display(frix, openings, monkeypatch, platform):
    for variable in "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER":
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(sys, "platform", platform)
    status, _, err = frix()
    lacks = platform == "linux"
    assert (status, len(openings), "no display" in "".join(err)) == (2 * lacks, 1 - lacks, lacks)


def test_check_and_solve_never_import_pyxel():
    script = (
        "import sys; from frix_collection.__main__ import main;"
        "print(main(['check', sys.argv[1]]), main(['solve', sys.argv[1]]), 'pyxel' in sys.modules)"
    )
    assert python("-c", script, CASES / "crlf.txt").stdout.splitlines()[-1] == b"0 0 False"


def test_a_title_can_neither_drive_the_terminal_nor_fail_to_encode(tmp_path):
    (tmp_path / "a").write_text(f"\x1b[2JCafé\n{BOARD}", encoding="utf-8")
    done = python("-m", "frix_collection", "check", tmp_path / "a", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, b"")
    assert b'"?[2JCaf?"' in done.stdout


def test_on_windows_a_pattern_names_its_files(frix, monkeypatch):
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    status, out, err = frix("check", "--json", "open-*.xs?", "none*.sok")
    assert [json.loads(line)["file"] for line in out] == ["open-side.xsb", "open-wall.xsb"]
    assert (status, len(err)) == (2, 1)


def test_on_windows_an_invalid_argument_in_writing_is_a_closed_pipe(monkeypatch):
    def write(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    stdout = SimpleNamespace(write=write, encoding="utf-8")
    monkeypatch.setattr(terminal, "sys", SimpleNamespace(platform="win32", stdout=stdout))
    with pytest.raises(BrokenPipeError):
        terminal.say("a line")


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have OpenGL")
def test_with_no_opengl_one_line_says_what_to_install(tmp_path):
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    done = python("-m", "frix_collection", FRIX_HOME=str(tmp_path), **drivers)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, b"libgl1" in line) == (2, True)


def test_check_follows_repeated_moves_once(frix, tmp_path, monkeypatch):
    tried = []
    try_move = replay.try_move
    monkeypatch.setattr(replay, "try_move", lambda *move: tried.append(move) or try_move(*move))
    board = "#######\n#     #\n# @$ .#\n#     #\n#######"
    (tmp_path / "a").write_text(f"{board}\n\n2499999(du)\n\n499999(RurrdLulld)RR")
    assert json.loads(frix("check", "--json", tmp_path / "a")[1][0])["solutions"] == [
        {"moves": 4_999_998, "pushes": 0, "wins": False, "problem": "it stops short"},
        {"moves": 4_999_992, "pushes": 1_000_000, "wins": True},
    ]
    assert len(tried) < 1000


def test_a_closed_pipe_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = python("-m", "frix_collection", "check", CASES / "crlf.txt", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")
