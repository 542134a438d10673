"""Positions to measure: where a player might stray, and the largest boards that a file may hold."""

from random import Random

from frix_collection.core.grid import Direction
from frix_collection.faceblock.rules.moves import Position, is_won, move, start
from frix_collection.faceblock.rules.replay import play

SIDE = 256
WANDER_STEPS = 500


def strayed(begin: Position, solution: str, pushes: int, dice: Random) -> list[Position]:
    """The trail of a player who follows part of a solution, and then pushes at random."""
    trail = [begin]
    for letter in solution[: dice.randrange(len(solution))]:
        trail.append(play(trail[-1], letter) or trail[-1])
    enough = trail[-1].pushes + pushes
    for direction in dice.choices(list(Direction), k=WANDER_STEPS):
        after = move(trail[-1], direction)
        if after and not is_won(after) and trail[-1].pushes < enough:
            trail.append(after)
    return trail


def huge_boards() -> dict[str, Position]:
    blank = " " * SIDE
    hall = [blank, " @$", *[blank] * (SIDE - 4), blank[2:] + ".", blank]
    turns = ("#" * (SIDE - 1) + " ", blank, " " + "#" * (SIDE - 1), blank)
    maze = ["@", *(turns * SIDE)[: SIDE - 2], " .$"]
    yard = ["@", *([blank, " $ ." * (SIDE // 4 - 1)] * SIDE)[: SIDE - 1]]
    return {
        "256×256, open, one box": start(hall),
        "256×256, one long corridor": start(maze),
        "256×256, 8,001 boxes": start(yard),
    }
