"""How much of each set of puzzles is solved, and the twelve goals, none of which locks anything."""

from collections.abc import Iterable
from typing import NamedTuple

from frix_collection.behrens.rules.lifts import BEHRENS, FULL, LADDER, TEACHING_RUNGS
from frix_collection.behrens.screens import disk as behrens_disk
from frix_collection.core.records import Records
from frix_collection.core.work import Work
from frix_collection.desktop.disk import Disk
from frix_collection.desktop.rules.ladder import Ladder, Medal
from frix_collection.desktop.rules.puzzle import Board, Puzzle
from frix_collection.faceblock import built_in
from frix_collection.faceblock.level_set import built_in_set, secret_set
from frix_collection.frix.rules.flips import FIRST_GAME, LADDERS, RULES
from frix_collection.frix.screens import disk as frix_disk
from frix_collection.shell.daily.rules import results

POINTS, STREAK_DAYS, WHOLE_DAYS = 10_000, 7, 30
TROPHIES = {
    "bell": ("Bell ringer", "Win the first game in par, under both rules."),
    "tower": ("Bricklayer", "Solve every board on both of Frix's ladders."),
    "crown": ("Frix's crown", "Earn every star on both of Frix's ladders."),
    "key": ("The key", "Earn every star on the first three rungs."),
    "broom": ("Clean sweep", "Clear the full board, No. 511, in the fewest moves."),
    "peak": ("The summit", "Clear every pattern on Behrens' ladder."),
    "stopwatch": ("Rush hour", f"End an Arcade run with {POINTS:,} points."),
    "box": ("Golden box", "Solve every Arcade level, with the clock or without."),
    "scholar": ("Master mover", "Solve every Master level."),
    "sun": ("A perfect day", "Solve all three of a day's puzzles in par."),
    "flame": ("On fire", f"Keep a streak going for {STREAK_DAYS} days."),
    "calendar": ("A regular", f"Solve {WHOLE_DAYS} whole days. Earlier days count too."),
}
"""Three for each game and three for the daily, by the names of their sprites after `trophy_`."""


class Meter(NamedTuple):
    label: str
    solved: int
    stars: int
    total: int


class Meters(NamedTuple):
    """Each game has two meters, and Faceblock a third that does not say what it counts."""

    frix: tuple[Meter, ...]
    """The two ladders, and the disk."""
    behrens: tuple[Meter, ...]
    """The ladder and the disk."""
    faceblock: tuple[Meter, ...]
    """Arcade, Master and the secrets."""


class Goal(NamedTuple):
    trophy: str
    title: str
    task: str
    done: int
    needed: int

    @property
    def is_reached(self) -> bool:
        return self.done >= self.needed


def measure(records: Records) -> Work[Meters]:
    frix = yield from _of_desktop("Ladders", LADDERS.values(), frix_disk.DISK, records)
    behrens = yield from _of_desktop("Ladder", [LADDER], behrens_disk.DISK, records)
    faceblock, secrets = [], []
    for level_set in map(built_in_set, (built_in.ARCADE, built_in.MASTER)):
        yield
        faceblock.append(Meter(level_set.title, *level_set.progress(records)))
    yield
    for world in range(len(built_in.worlds(built_in.SECRET))):
        yield
        secrets.append(secret_set(world).progress(records))
    return Meters(frix, behrens, (*faceblock, Meter("?", *map(sum, zip(*secrets, strict=True)))))


def _of_desktop(
    label: str, ladders: Iterable[Ladder], disk: Disk, records: Records
) -> Work[tuple[Meter, Meter]]:
    yield from disk.reading.carry_on()
    on_disk = [stop.medal(records) for stop in disk.stops if stop.board]
    yield
    on_ladders = [won for ladder in ladders for won in ladder.medals(records).values()]
    return _tally(label, on_ladders), _tally("Disk 2", on_disk)


def _tally(label: str, won: list[Medal | None]) -> Meter:
    return Meter(label, len(won) - won.count(None), won.count(Medal.IN_PAR), len(won))


def goals(records: Records, meters: Meters) -> list[Goal]:
    def in_par(boards: list[tuple[Puzzle, Board]]) -> tuple[int, int]:
        stars = (records.best(rule.name, board) == rule.par[board] for rule, board in boards)
        return sum(stars), len(boards)

    frix, behrens, (arcade, master, _) = meters.frix[0], meters.behrens[0], meters.faceblock
    scores = [entry.score for entry in records.table(built_in.ARCADE)]
    days = results.days_played(records).values()
    stars = [sum(map(results.is_in_par, day.values())) for day in days]
    figures = {
        "bell": in_par([(rule, FIRST_GAME) for rule in RULES.values()]),
        "tower": (frix.solved, frix.total),
        "crown": (frix.stars, frix.total),
        "key": in_par([(BEHRENS, each) for rung in LADDER.rungs[:TEACHING_RUNGS] for each in rung]),
        "broom": in_par([(BEHRENS, FULL)]),
        "peak": (behrens.solved, behrens.total),
        "stopwatch": (max(scores, default=0), POINTS),
        "box": (arcade.solved, arcade.total),
        "scholar": (master.solved, master.total),
        "sun": (max(stars, default=0), len(results.TITLES)),
        "flame": (results.longest_streak(records), STREAK_DAYS),
        "calendar": (results.complete_days(records), WHOLE_DAYS),
    }
    return [Goal(trophy, *words, *figures[trophy]) for trophy, words in TROPHIES.items()]
