"""Writes a pack in the clean `.sok` form."""

from collections.abc import Iterator
from itertools import chain, repeat

from frix_collection.core.pack_store import FILE_TOO_LARGE, MAX_FILE_BYTES
from frix_collection.faceblock.rules.level import STANDARD_CLOCK_SECONDS, Level, Pack

from .blocks import BOARD_KEY, is_comment_mark
from .boards import on_one_line, reads_as_board
from .decoding import one_line
from .limits import PackError
from .reader import SOLUTION

_MOVES_PER_LINE = 70


def write_pack(pack: Pack) -> str:
    """Text that reads back as `pack`. Raises PackError if it would be too large to read.

    Titles and authors lose their outer spaces. An empty title comes back as the level's number
    (the pack's, as the file's name), and a level's empty author as the pack's.
    """
    header = [f"Title: {one_line(pack.title)}".rstrip(), *_key("Author", pack.author)]
    paragraphs = ["\n".join([*header, *_comment(pack.comment)]), "\n".join(pack.notes)]
    for number, level in enumerate(pack.levels, 1):
        paragraphs.append("\n".join([_board(level), *_keys(level, number, pack.author)]))
        paragraphs.append("\n".join(level.notes))
        paragraphs += map(_solution, chain(level.headings, repeat(SOLUTION)), level.solutions)
    text = "\n\n".join(filter(None, paragraphs)) + "\n"
    if len(text.encode()) > MAX_FILE_BYTES:
        raise PackError(f"{FILE_TOO_LARGE} when written out")
    return text


def _board(level: Level) -> str:
    text = level.refused_board if level.refusal else "\n".join(row or "-" for row in level.rows)
    return text if reads_as_board(text) else f"{BOARD_KEY} {on_one_line(text)}"


def _keys(level: Level, number: int, pack_author: str) -> Iterator[str]:
    # Every level has a Title key, so that no note near its board is taken for its title.
    yield f"Title: {one_line(level.title) or number}"
    if level.author != pack_author:
        yield from _key("Author", level.author)
    if level.clock != STANDARD_CLOCK_SECONDS:
        yield f"Clock: {level.clock}"
    yield from _key("Code", level.code)
    yield from _key("Theme", level.theme)
    yield from _comment(level.comment)


def _key(name: str, value: str) -> Iterator[str]:
    if value := one_line(value):
        yield f"{name}: {value}"


def _comment(comment: str) -> Iterator[str]:
    if comment == one_line(comment):
        yield from _key("Comment", comment)
        return
    yield "Comment:"
    for line in comment.split("\n"):
        # A line that would end the block is safe as the first line of another.
        yield f"Comment-End:\nComment: {line}" if is_comment_mark(line) else line
    yield "Comment-End:"


def _solution(heading: str, moves: str) -> str:
    starts = range(0, len(moves), _MOVES_PER_LINE)
    return "\n".join([heading, *(moves[start : start + _MOVES_PER_LINE] for start in starts)])
