"""`frix daily` and `frix generate`: the puzzles that a date or a seed gives."""

import json
import re
from contextlib import suppress
from datetime import date
from random import getrandbits

from frix_collection.behrens.rules import lifts
from frix_collection.core.work import finish
from frix_collection.faceblock.formats.writer import write_level, write_pack
from frix_collection.faceblock.generated import Series, daily_level, pack_title, seed_word
from frix_collection.faceblock.generator.difficulty import order_for
from frix_collection.faceblock.rules.level import Pack
from frix_collection.frix.rules import flips
from frix_collection.shell.daily import clock
from frix_collection.shell.daily.rules.puzzles import behrens_pattern, frix_puzzle

from .terminal import CommandError, Status, print_file, say


def daily(written_date: str | None, as_json: bool) -> Status:
    day = clock.today() if written_date is None else _date(written_date)
    (rule, board), pattern = frix_puzzle(day), behrens_pattern(day)
    level = finish(daily_level(day))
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


def generate(seed: str | None, difficulty: int, count: int, plain: bool) -> Status:
    """Each level is printed as soon as it is made."""
    seed = seed_word(getrandbits(64)) if seed is None else seed
    series, order = Series(seed), order_for(difficulty, plain)
    title = f"{pack_title(seed)}, difficulty {difficulty}{', plain' if plain else ''}"
    print_file(write_pack(Pack(title, ())))
    for _ in range(count):
        print_file(f"\n{write_level(finish(series.next_level(order)))}\n")
    return Status.WELL
