"""`frix daily`: a date's three puzzles."""

import json
import re
from contextlib import suppress
from datetime import date

from frix_collection.behrens.rules import lifts
from frix_collection.core.work import finish
from frix_collection.frix.rules import flips
from frix_collection.shell.daily import clock
from frix_collection.shell.daily.rules.puzzles import behrens_pattern, faceblock_level, frix_puzzle

from .terminal import CommandError, Status, say


def daily(written_date: str | None, as_json: bool) -> Status:
    day = clock.today() if written_date is None else _date(written_date)
    (rule, board), pattern = frix_puzzle(day), behrens_pattern(day)
    level = finish(faceblock_level(day))
    frix = {"board": flips.write(board), "rule": rule.name, "par": rule.par[board]}
    behrens = {"board": lifts.write(pattern), "par": lifts.BEHRENS.par[pattern]}
    if as_json:
        faceblock = {"board": level.rows, "par": level.par}
        puzzles = {"frix": frix, "behrens": behrens, "faceblock": faceblock}
        say(json.dumps({"date": day.isoformat(), **puzzles}))
        return Status.WELL
    say(f"The daily for {clock.in_words(day)}")
    say(f"Frix: {frix['board']}, rule {rule.name}, par {frix['par']}")
    say(f"Behrens: {behrens['board']}, par {behrens['par']}")
    say(f"Faceblock: {level.title}, par {level.par}")
    for row in level.rows:
        say(row)
    return Status.WELL


def _date(text: str) -> date:
    # `fromisoformat` alone would take week numbers too.
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise CommandError(f"--date: {text!r} is not a date written as YYYY-MM-DD")
