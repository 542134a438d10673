"""`frix generate`: new levels, as a pack on standard output."""

import argparse

from .terminal import Status, say

USUAL_DIFFICULTY = 2
MOST_LEVELS = 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", metavar="WORD", help="the same word gives the same levels (default: a new one)")
    add(
        "--difficulty",
        type=int,
        choices=range(1, 6),
        default=USUAL_DIFFICULTY,
        metavar="1-5",
        help=f"(default: {USUAL_DIFFICULTY})",
    )
    add("--count", type=_count, default=1, metavar="N", help="how many levels (default: 1)")
    add("--plain", action="store_true", help="none of Faceblock's own tiles")


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10 and 1 <= int(text) <= MOST_LEVELS):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 to {MOST_LEVELS}")
    return int(text)


def generate(seed: str | None, difficulty: int, count: int, plain: bool) -> Status:
    """Each level is printed as soon as it is made."""
    from random import getrandbits

    from frix_collection.core.work import finish
    from frix_collection.faceblock.formats.writer import write_level, write_pack
    from frix_collection.faceblock.generator.difficulty import order_for
    from frix_collection.faceblock.generator.series import Series, pack_title, seed_word
    from frix_collection.faceblock.rules.level import Pack

    seed = seed_word(getrandbits(64)) if seed is None else seed
    series, order = Series(seed), order_for(difficulty, plain)
    title = f"{pack_title(seed)}, difficulty {difficulty}{', plain' if plain else ''}"
    _print(write_pack(Pack("".join(filter(str.isprintable, title)), ())))
    for _ in range(count):
        _print("\n" + write_level(finish(series.next_level(order))))
    return Status.WELL


def _print(text: str) -> None:
    for line in text.splitlines():
        say(line)
