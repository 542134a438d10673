import json
import subprocess
import sys
from datetime import date
from types import SimpleNamespace

import pytest

from frix_collection.__main__ import main
from frix_collection.core.work import finish
from frix_collection.faceblock.generated import daily_level
from frix_collection.shell.opening import Opening


def test_the_json_is_the_dates_three_puzzles_and_needs_no_pyxel():
    program = (
        "import sys; from frix_collection.__main__ import main; "
        "sys.exit(main(['daily', '--date', '2027-01-04', '--json']) or 'pyxel' in sys.modules)"
    )
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    level = finish(daily_level(date(2027, 1, 4)))
    assert json.loads(printed.stdout) == {
        "date": "2027-01-04",
        "frix": {"board": "bcc/ccc/cbc", "rule": "multi", "par": 2},
        "behrens": {"board": ".oo/.../.oo", "par": 2},
        "faceblock": {"board": list(level.rows), "par": len(level.solutions[0])},
    }


def test_with_no_date_it_is_todays(capsys, monkeypatch):
    monkeypatch.setattr("frix_collection.shell.daily.clock.today", lambda: date(1, 1, 1))
    assert main(["daily"]) == 0
    assert capsys.readouterr().out.startswith("The daily for Monday 1 January 1\nFrix: ")


@pytest.mark.parametrize("written", ["", "2027-02-30", "2027-1-4", "20270104", "2027-W01-1"])
def test_a_wrong_date_is_refused_in_one_line(capsys, written):
    assert main(["daily", "--date", written]) == 2
    refusal = f"frix: --date: {written!r} is not a date written as YYYY-MM-DD\n"
    assert capsys.readouterr() == ("", refusal)


def test_play_daily_opens_the_daily_unless_a_file_has_that_name(monkeypatch, tmp_path):
    opened = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setitem(
        sys.modules, "frix_collection.shell.window", SimpleNamespace(run=opened.append)
    )
    main(["play", "daily"])
    (tmp_path / "daily").write_text("#####\n#@$.#\n#####\n")
    main(["play", "daily"])
    assert (opened[0], opened[1].screen) == (Opening("daily"), "level")
