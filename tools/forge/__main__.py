"""python -m tools.forge ROOM_FILE | prove | measure"""

import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

from frix_collection.faceblock.formats import write_pack
from frix_collection.faceblock.generator.measures import measure
from frix_collection.faceblock.rules.level import Level, Pack
from frix_collection.faceblock.rules.replay import wins

from .measures import detour
from .search import shortest
from .smith import Order, forge
from .table import table, worlds


def flaw(level: Level) -> str | None:
    """Why the level's first solution is not its par, if it is not."""
    if level.problem:
        return level.problem
    if not level.solutions or not wins(level.start(), level.solutions[0]):
        return "its first solution is missing or does not win"
    if shorter := shortest(level.start(), len(level.solutions[0]) - 1):
        return f"{shorter} is shorter"
    return None


def prove(levels: Iterable[Level]) -> int:
    failures = 0
    for level in levels:
        reason = flaw(level)
        failures += reason is not None
        verdict = reason or f"{len(level.solutions[0])} moves is the fewest"
        print(f"{level.title}: {verdict}", flush=True)
    print(f"Pars not proved: {failures}." if failures else "Every par is proved.")
    return 1 if failures else 0


def _described(level: Level, rank: int) -> Level:
    moves, lines, changes, floor = measure(level.start(), level.solutions[0])
    comment = (
        f"{moves} moves, {lines} box lines, {changes} box changes, "
        f"detour {detour(level.start(), level.solutions[0])}, {floor:.0%} of the floor"
    )
    return level._replace(title=f"Candidate {rank}", comment=comment)


def _parser() -> ArgumentParser:
    usual = Order()
    parser = ArgumentParser(prog="python -m tools.forge")
    add = parser.add_argument
    add("job", metavar="ROOM_FILE | prove | measure")
    add("--boxes", type=int, choices=range(1, 6), default=usual.boxes)
    add("--moves", type=int, nargs=2, metavar=("FEWEST", "MOST"), default=usual.moves)
    add("--arrows", type=int, choices=range(5), default=0, help="one-way tiles that lengthen par")
    add("--flip", action="store_true", help="a page flip that only a longer way avoids")
    add("--life", action="store_true", help="an extra life that par passes by")
    add("--time-pads", action="store_true", help="make every empty pad a time pad")
    add("--layouts", type=int, default=500, help="how many layouts of pads and arrows to try")
    add("--show", type=int, default=5, help="how many of the best levels to print")
    add("--seed", type=int, default=0)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    asked = parser.parse_args(arguments)
    if asked.job == "prove":
        return prove(level for world in worlds() for level in world.levels)
    if asked.job == "measure":
        for line in table():
            print(line, flush=True)
        return 0
    order = Order(*(getattr(asked, name) for name in Order._fields))
    try:
        drawing = tuple(Path(asked.job).read_text(encoding="utf-8").strip("\n").splitlines())
        best = forge(drawing, order, asked.layouts, Random(asked.seed))[: asked.show]
    except (OSError, ValueError) as error:
        parser.error(f"{asked.job}: {error}")
    if not best:
        print("No level found: try more --layouts, or a wider range of --moves.", file=sys.stderr)
        return 1
    described = tuple(_described(level, rank) for rank, level in enumerate(best, 1))
    print(write_pack(Pack(Path(asked.job).stem, described)), end="")
    return 0


if __name__ == "__main__":
    sys.exit(main())
