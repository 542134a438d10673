"""The table of measures: the built-in levels beside Microban's, by the same code."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from frix_collection.assets import LEVELS
from frix_collection.faceblock.formats import read_pack
from frix_collection.faceblock.generator.measures import measure
from frix_collection.faceblock.rules.level import STANDARD_CLOCK_SECONDS, Level, Pack
from frix_collection.faceblock.rules.tiles import EXTRA_LIFE, TIME_PAD

from .measures import arrows_matter, detour, has, par_flips
from .search import shortest

MICROBAN = LEVELS.parents[1] / "shared" / "packs" / "microban1.txt"
# The size of level that suits a one-minute clock.
MOST_BOXES = 5
MOST_MOVES = 60

HEADINGS = "| | levels | moves | box lines | box changes | with a detour | floor used |"


def worlds() -> list[Pack]:
    return [read_pack(path.read_bytes()) for path in sorted(LEVELS.glob("master/*.sok"))]


def small_levels(path: Path) -> Iterator[Level]:
    """The levels of a pack that are of our size, each with a fewest-moves solution."""
    for level in read_pack(path.read_bytes()).levels:
        if level.boxes <= MOST_BOXES and (par := shortest(level.start(), MOST_MOVES)):
            yield level._replace(solutions=(par,))


def row(name: str, levels: Sequence[Level]) -> str:
    measures = (measure(level.start(), level.solutions[0]) for level in levels)
    moves, lines, changes, floor = zip(*measures, strict=True)
    detours = (detour(level.start(), level.solutions[0]) for level in levels)
    medians = (f"{median(column):g}" for column in (moves, lines, changes))
    cells = name, len(levels), *medians, sum(map(bool, detours)), f"{median(floor):.0%}"
    return f"| {' | '.join(map(str, cells))} |"


def counts(levels: Sequence[Level]) -> dict[str, int]:
    clocks = [level.clock for level in levels]
    return {
        "the standard clock": clocks.count(STANDARD_CLOCK_SECONDS),
        "a faster clock": sum(clock < STANDARD_CLOCK_SECONDS for clock in clocks),
        "a slower clock": sum(clock > STANDARD_CLOCK_SECONDS for clock in clocks),
        "a time pad": sum(has(level, TIME_PAD) for level in levels),
        "arrows that lengthen par": sum(map(arrows_matter, levels)),
        "a flip in par": sum(map(par_flips, levels)),
        "an extra life": sum(has(level, EXTRA_LIFE) for level in levels),
    }


def table() -> Iterator[str]:
    """Lines of Markdown."""
    packs = worlds()
    levels = [level for world in packs for level in world.levels]
    yield "| levels with | |\n|---|---|"
    yield from (f"| {name} | {count} |" for name, count in counts(levels).items())
    yield f"\n{HEADINGS}\n{'|---' * (HEADINGS.count('|') - 1)}|"
    yield from (row(world.title, world.levels) for world in packs)
    yield row("All", levels)
    if MICROBAN.is_file():
        yield row("Microban", list(small_levels(MICROBAN)))
    else:
        yield "\nMicroban is left out: there is no ../shared/packs/microban1.txt."
