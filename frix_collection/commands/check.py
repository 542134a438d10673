"""`frix check`: what each level is, and what is wrong with it."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from ..rules.faceblock import count_pushes, is_won, move
from ..rules.grid import BY_LETTER
from ..rules.level import Level
from ..rules.words import counted
from .files import name_length, name_level, open_pack
from .terminal import CommandError, Status, complain, say


class Replay(NamedTuple):
    moves: int
    pushes: int
    problem: str | None = None


def check(files: Sequence[str], as_json: bool) -> Status:
    return max(_check_file(file, as_json) for file in files)


def _check_file(file: str, as_json: bool) -> Status:
    try:
        levels = open_pack(file).levels
    except CommandError as error:
        complain(str(error))
        return Status.UNUSABLE
    faulty = 0
    for number, level in enumerate(levels, 1):
        replays = [_replay(level, moves) for moves in level.solutions]
        replays += (Replay(0, 0, refusal) for refusal in level.refused_solutions)
        faulty += bool(level.problem) or any(replay.problem for replay in replays)
        say((_as_json if as_json else _as_words)(file, number, level, replays))
    if not as_json:
        verdict = f"{faulty} with a problem" if faulty else "no problem found"
        say(f"{file}: {counted(len(levels), 'level')}, {verdict}")
    return Status.FAULTY_LEVEL if faulty else Status.WELL


def _replay(level: Level, moves: str) -> Replay:
    """Pushes are counted by playing, since a file's capitals are not to be trusted."""
    if level.problem:
        return Replay(len(moves), count_pushes(moves), "the level is unplayable")
    position = level.start()
    for number, letter in enumerate(moves.lower(), 1):
        moved = move(position, BY_LETTER[letter])
        if moved is None:
            return Replay(len(moves), position.pushes, f"move {number} is blocked")
        position = moved
    return Replay(len(moves), position.pushes, None if is_won(position) else "it stops short")


def _as_json(file: str, number: int, level: Level, replays: Sequence[Replay]) -> str:
    solutions = [
        {"moves": moves, "pushes": pushes, "wins": not problem}
        | ({"problem": problem} if problem else {})
        for moves, pushes, problem in replays
    ]
    return json.dumps(
        {
            "file": file,
            "level": number,
            "title": level.title,
            "width": level.width,
            "height": level.height,
            "boxes": level.boxes,
            "playable": not level.problem,
            "problem": level.problem,
            "board": level.rows,
            "solutions": solutions,
        }
    )


def _as_words(file: str, number: int, level: Level, replays: Sequence[Replay]) -> str:
    facts = []
    if level.rows:
        facts.append(f"{level.width}x{level.height}, {counted(level.boxes, 'box')}")
    if level.problem:
        facts.append(f"unplayable: {level.problem}")
    for index, (moves, pushes, problem) in enumerate(replays, 1):
        outcome = f"does not win: {problem}" if problem else f"wins in {name_length(moves, pushes)}"
        facts.append(f"solution {index} {outcome}")
    return f"{file}: {name_level(number, level)}: {'; '.join(facts)}"
