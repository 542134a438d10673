"""Gives each board its title, keys, solutions and notes."""

import re
from collections.abc import Iterable, Iterator

from frix_collection.core.work import Work
from frix_collection.faceblock.rules.level import STANDARD_CLOCK_SECONDS, Level, Pack

from .blocks import MOVE_SPACING, Kind, blocks, heads_saved_game
from .boards import read_board
from .limits import MAX_MOVES, TOO_MANY_MOVES, PackError, RefusedError
from .run_lengths import Expander

SOLUTION = "Solution"
_PACK_KEYS = ("title", "author")
_LEVEL_KEYS = (*_PACK_KEYS, "clock", "code", "theme")
# The first words of other programs' keys. `Prologue: The Cellar` is a title; these are not.
_FAMILIAR_KEYS = (
    *_LEVEL_KEYS,
    *("authors", "best", "boxes", "collection", "comment", "copyright", "created", "date"),
    *("description", "difficulty", "e-mail", "email", "goals", "homepage", "http", "https"),
    *("licence", "license", "moves", "note", "notes", "pushes", "savegame", "set", "size"),
    *("snapshot", "solution", "solver", "source", "time", "url", "version", "web", "website"),
)
_LONGEST_PACK_TITLE = 40
_WITHOUT_SPACING = str.maketrans("", "", MOVE_SPACING + "\n")


def read_text(text: str, name: str) -> Work[Pack]:
    expander = Expander()
    pack = Pack(name, ())
    levels: list[Level] = []
    for section in _sections(text, expander):
        if section and section.board:
            levels.append(section.level(section.board, len(levels) + 1, pack.author))
        elif section:
            pack = section.pack(name)
        yield
    if not levels:
        raise PackError("there is no level in the file")
    return pack._replace(levels=tuple(levels))


def _sections(text: str, expander: Expander) -> Iterator["_Section | None"]:
    """The header and then each level, with None for a pause.

    Each is held back until the next is complete, which may take its last line for a title.
    """
    previous, current = None, _Section(None)
    for kind, block in blocks(text):
        if kind is Kind.LINE:
            current.add_line(block)
        elif kind is Kind.MOVES:
            current.add_moves(block, expander)
        elif kind is Kind.COMMENT:
            current.add_comment(block)
        elif kind is Kind.PAUSE:
            yield None
        else:
            current.find_title(previous)
            yield previous
            previous, current = current, _Section(read_board(block, expander))
    current.find_title(previous)
    yield previous
    yield current


class _Section:
    """A board and all that follows it up to the next; with no board, the file's header.

    Whatever is understood leaves a blank among the notes, so that notes which stood apart never
    come to touch, and mean the same when they are written and read again.
    """

    def __init__(self, board: Level | None) -> None:
        self.board = board
        self.keys: dict[str, str] = {}
        self.comments: list[str] = []
        self.solutions: list[str] = []
        self.headings: list[str] = []
        self.refusals: list[str] = []
        self.notes: list[str] = []
        self.has_title_below = False
        self.next_title: int | None = None
        """The note that would be the title if a board came next."""
        self.in_keys = board is not None
        """Whether the last line was a board or a key, under which any `Name: value` is a key."""
        self.in_saved_game = False

    def add_line(self, line: str) -> None:
        if not line:
            self._add_blank()
            return
        name, value = _key(line)
        if name in (_LEVEL_KEYS if self.board else _PACK_KEYS) and _is_valid(name, value):
            self._add_key(name, value, line)
            return
        bare = _uncommented(line)
        name, _ = _key(bare)
        self.in_keys = bool(name) and (self.in_keys or name.split()[0] in _FAMILIAR_KEYS)
        self.in_saved_game = heads_saved_game(line)
        if self.in_keys:
            self.next_title = None
        elif bare.strip("-_=*#~ ") and not bare.startswith(("//", "::")):
            self.next_title = len(self.notes)
        self.notes.append(line)

    def add_comment(self, comment: str) -> None:
        if comment:
            self.comments.append(comment)
        self._understood()

    def add_moves(self, text: str, expander: Expander) -> None:
        if self.in_saved_game or not self.board:
            self.notes += text.split("\n")
        else:
            heading = self.notes.pop() if self.notes else ""
            if heading.strip().lower() in ("", "solution", "solution:"):
                heading = SOLUTION
            try:
                moves = text.translate(_WITHOUT_SPACING)
                self.solutions.append(expander.expand(moves, MAX_MOVES, TOO_MANY_MOVES))
                self.headings.append(heading)
            except RefusedError as refusal:
                self.refusals.append(str(refusal))
                self.notes += "", heading, *text.split("\n")
        self._understood(in_keys=False)

    def find_title(self, previous: "_Section | None") -> None:
        if "title" in self.keys:
            return
        if self.has_title_below:
            self.keys["title"] = self._take(0)
        elif previous and previous.next_title is not None:
            self.keys["title"] = previous._take(previous.next_title)

    def level(self, board: Level, number: int, pack_author: str) -> Level:
        return board._replace(
            title=self.keys.get("title", str(number)),
            author=self.keys.get("author", pack_author),
            clock=_seconds(self.keys.get("clock", "")) or STANDARD_CLOCK_SECONDS,
            code=self.keys.get("code", ""),
            theme=self.keys.get("theme", ""),
            comment="\n".join(self.comments),
            solutions=tuple(self.solutions),
            headings=tuple(self.headings) if set(self.headings) - {SOLUTION} else (),
            notes=_paragraphs(self.notes),
            refused_solutions=tuple(self.refusals),
        )

    def pack(self, name: str) -> Pack:
        notes = _paragraphs(self.notes)
        title = self.keys.get("title") or _noted(notes, "title", "collection", "set")
        author = self.keys.get("author") or _noted(notes, "author", "authors", "copyright")
        return Pack(title or self._headline() or name, (), author, "\n".join(self.comments), notes)

    def _headline(self) -> str:
        """A short first line that stands alone, such as `; Microban`, and heads no board."""
        if not self.notes or any(self.notes[1:2]) or self.next_title == 0:
            return ""
        line = _uncommented(self.notes[0])
        is_name = line[:1].isalnum() and ":" not in line and len(line) <= _LONGEST_PACK_TITLE
        return line if is_name else ""

    def _add_blank(self) -> None:
        if self.board and len(self.notes) == 1 and self.next_title == 0:
            self.has_title_below = self.notes[0].lstrip().startswith(";")
            if self.has_title_below:
                self.next_title = None
        self.in_keys = False
        self.notes.append("")

    def _add_key(self, name: str, value: str, line: str) -> None:
        if value and self.keys.setdefault(name, value) != value:
            # The first value stands. As a comment, the second can never take its place.
            self.notes += "", f"; {line.strip()}"
        self._understood()

    def _understood(self, in_keys: bool = True) -> None:
        self.next_title = None
        self.in_keys = in_keys
        self.in_saved_game = False
        self.notes.append("")

    def _take(self, index: int) -> str:
        title, self.notes[index] = _uncommented(self.notes[index]), ""
        return title


def _key(line: str) -> tuple[str, str]:
    """The name in small letters and the value; no name if the line is not shaped like a key."""
    name, colon, value = line.partition(":")
    name = name.strip().lower()
    if colon and (name.isalpha() or re.fullmatch(r"[a-z][a-z /_-]{0,30}", name)):
        return name, value.strip()
    return "", ""


def _is_valid(name: str, value: str) -> bool:
    return name != "clock" or _seconds(value) > 0


def _seconds(value: str) -> int:
    number = value.lower().removesuffix("seconds").removesuffix("s").strip()
    return int(number) if number.isdecimal() and len(number) < 10 else 0


def _uncommented(line: str) -> str:
    return line.lstrip().lstrip(";").lstrip()


def _paragraphs(lines: Iterable[str]) -> tuple[str, ...]:
    """The lines, with one blank between paragraphs and none round them."""
    text = "\n".join(lines).strip("\n")
    return tuple(re.sub(r"\n\n\n+", "\n\n", text).split("\n")) if text else ()


def _noted(notes: Iterable[str], *names: str) -> str:
    """The value of the first of `names` that the notes give, perhaps in a `;` comment."""
    keys = dict(reversed([_key(_uncommented(note)) for note in notes if ":" in note]))
    return next((keys[name] for name in names if keys.get(name)), "")
