"""A chapter of a second disk, read from TOML. docs/maintainers/formats.md has the format."""

import tomllib
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from frix_collection.core.words import counted

from .puzzle import Board, Layout, Place, Puzzle

T = TypeVar("T")
Table = Mapping[str, Any]

GAP = "-"
LONGEST_SIDE = 5
MOST_PLACES_IN_ORDER = 13
"""Where order matters every position is searched, and this many can be within a second."""
_KEYS = {
    *("title", "rule", "board", "question", "start", "par", "solution", "thought"),
    *("goal", "bricks", "faces", "bells_only", "reverses", "pick"),
}
_KINDS = {str: "text", int: "a number", bool: "true or false", list: "a list"}


class ChapterError(ValueError):
    """The message is one line with the cause."""


class DiskBoard(NamedTuple):
    title: str
    puzzle: Puzzle
    start: Board
    par: int
    solution: tuple[Place, ...]
    thought: str


class Question(NamedTuple):
    """What will this pick change?"""

    puzzle: Puzzle
    board: Board
    pick: Place


class Chapter(NamedTuple):
    title: str
    rule: str
    """In a sentence."""
    boards: tuple[DiskBoard, ...]
    questions: tuple[Question, ...]

    @property
    def mark(self) -> str:
        """In the records, once its questions have been answered."""
        return f"predicted:{self.title}"


SetUp = Callable[[Table], tuple[Puzzle, Board]]
"""A game's own reading of a board's table, to which its chapter's keys have been added."""


def value(table: Table, key: str, kind: type[T], default: T | None = None) -> T:
    found = table.get(key, default)
    if type(found) is not kind:
        fault = f"must be {_KINDS[kind]}" if key in table else "is missing"
        raise ChapterError(f"'{key}' {fault}")
    return found


def drawing(table: Table, key: str, letters: str) -> tuple[Layout, dict[Place, str]]:
    """Rows of letters, as a layout and the letter at each of its places."""
    rows = value(table, key, str).split()
    if len({*map(len, rows)}) != 1 or max(len(rows), len(rows[0])) > LONGEST_SIDE:
        raise ChapterError(
            f"'{key}' must have rows of one length, and sides of 1 to {LONGEST_SIDE}"
        )
    found = {place: each for place, each in enumerate("".join(rows), 1) if each != GAP}
    if not found or set(found.values()) - set(letters):
        raise ChapterError(f"'{key}' must be drawn in {' '.join(letters)}, with {GAP} for a gap")
    return Layout(len(rows[0]), len(rows), tuple(found)), found


def board_of(found: Mapping[Place, str], letters: str) -> Board:
    """`letters` has one for each face."""
    return sum(letters.index(each) * len(letters) ** (place - 1) for place, each in found.items())


def read_chapter(text: str, set_up: SetUp) -> Chapter:
    """Raises ChapterError."""
    try:
        chapter = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise ChapterError(str(error)) from error
    boards = tuple(_each(chapter, "board", set_up, _board))
    if not boards:
        raise ChapterError("it has no [[board]]")
    questions = tuple(_each(chapter, "question", set_up, _question))
    return Chapter(value(chapter, "title", str), value(chapter, "rule", str), boards, questions)


def _each(
    chapter: Table, key: str, set_up: SetUp, read: Callable[[Table, Puzzle, Board], T]
) -> Iterator[T]:
    for number, table in enumerate(value(chapter, key, list, []), 1):
        try:
            if not isinstance(table, dict):
                raise ChapterError(f"it must be a [[{key}]] table")
            if strange := {*chapter, *table} - _KEYS:
                raise ChapterError(f"there is no key called '{min(strange)}'")
            puzzle, start = set_up({**chapter, **table})
            if puzzle.order_matters and len(puzzle.layout.places) > MOST_PLACES_IN_ORDER:
                raise ChapterError(f"it has more than {MOST_PLACES_IN_ORDER} places")
            yield read(table, puzzle, start)
        except ChapterError as error:
            raise ChapterError(f"{key} {number}: {error}") from error


def _board(table: Table, puzzle: Puzzle, start: Board) -> DiskBoard:
    par, solution = value(table, "par", int), tuple(value(table, "solution", list))
    board = start
    for place in solution:
        board = _picked(puzzle, board, place)
    if board != puzzle.goal or start == puzzle.goal or len(solution) != par:
        raise ChapterError(f"its solution does not win in {counted(par, 'move')}")
    title, thought = value(table, "title", str, ""), value(table, "thought", str, "")
    return DiskBoard(title, puzzle, start, par, solution, thought)


def _question(table: Table, puzzle: Puzzle, board: Board) -> Question:
    pick = value(table, "pick", int)
    _picked(puzzle, board, pick)
    return Question(puzzle, board, pick)


def _picked(puzzle: Puzzle, board: Board, place: object) -> Board:
    if type(place) is int and (after := puzzle.pick(board, place)) is not None:
        return after
    raise ChapterError(f"place {place} cannot be picked")
