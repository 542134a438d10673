"""Times the generator, and measures its levels through the rules and the plain search."""

import gc
from argparse import ArgumentParser
from collections.abc import Iterator
from statistics import median, quantiles

from frix_collection.core.work import finish
from frix_collection.faceblock.generated import Series
from frix_collection.faceblock.generator.difficulty import DIFFICULTIES, order_for
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.rules.tiles import FLOOR, PAD, TILES, WALL
from tools.forge.judging import cells_of, floor_shape, matters, measure, obvious_way_fails

from .timing import gaps

LIMIT_SECONDS = 60
OWN_TILES = [tile for tile in TILES if tile not in (WALL, FLOOR, PAD)]
TIMES = "median s", "longest s", "99% of steps, ms", "longest step, ms"
MEASURES = "par", "estimate, s", "floor used", "obvious way fails", "tiles that matter", "plans"


def timed_levels(seeds: list[str], difficulty: int) -> tuple[list[Level], list[str]]:
    """The next level of each seed's series, and the figures for `TIMES`."""
    series = {seed: Series(seed) for seed in seeds}
    levels, seconds, steps = [], [], []
    for seed in seeds:
        gc.freeze()  # As the game does once it has started.
        level, milliseconds = gaps(series[seed].next_level(order_for(difficulty)), LIMIT_SECONDS)
        if level is None:
            raise TimeoutError(f"{seed}: no level in {LIMIT_SECONDS} seconds")
        levels.append(level)
        seconds.append(sum(milliseconds) / 1000)
        steps += milliseconds
    figures = median(seconds), max(seconds), quantiles(steps, n=100)[-1], max(steps)
    return levels, [f"{figure:.2f}" for figure in figures]


def measured(levels: list[Level]) -> Iterator[str]:
    """The figures for `MEASURES`."""
    measures = [measure(level.start(), level.solutions[0]) for level in levels]
    estimates = [each.estimate for each in measures]
    yield f"{median(each.moves for each in measures):g}"
    yield f"{min(estimates):.0f} to {max(estimates):.0f}"
    yield f"{median(each.floor_used for each in measures):.0%}"
    yield str(sum(finish(obvious_way_fails(level.start())) for level in levels))
    tiles = [(level, cell) for level in levels for cell in cells_of(level, *OWN_TILES)]
    yield f"{sum(finish(matters(level, [cell])) for level, cell in tiles)} of {len(tiles)}"
    yield str(len({floor_shape(level.start().room) for level in levels}))


def main(parser: ArgumentParser, arguments: list[str]) -> None:
    parser.add_argument("--count", type=int, default=40, help="levels at each difficulty")
    parser.add_argument("--seed", default="BENCH")
    parser.add_argument("--apart", action="store_true", help="give each level a seed of its own")
    asked = parser.parse_args(arguments)
    seeds = [f"{asked.seed}{number if asked.apart else ''}" for number in range(asked.count)]
    headings = "difficulty", *TIMES, *MEASURES
    print(f"| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    for difficulty in DIFFICULTIES:
        levels, times = timed_levels(seeds, difficulty.number)
        row = str(difficulty.number), *times, *measured(levels)
        print(f"| {' | '.join(row)} |", flush=True)
