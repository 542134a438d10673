"""A game's second disk: the chapters in its folder of levels."""

from pathlib import Path
from typing import NamedTuple

from frix_collection.core.records import Records
from frix_collection.core.share_codes import Code, CodeKind
from frix_collection.core.words import cause
from frix_collection.core.work import SharedWork, Work, finish

from .rules.chapter import Chapter, ChapterError, DiskBoard, SetUp, read_chapter
from .rules.ladder import Medal, medal, next_due


class Stop(NamedTuple):
    """One of a chapter's boards or, with none, the questions at its end."""

    chapter: Chapter
    board: DiskBoard | None

    @property
    def heading(self) -> str:
        boards = self.chapter.boards
        where = f"{boards.index(self.board) + 1} of {len(boards)}" if self.board else "questions"
        return f"{self.chapter.title}, {where}"

    def medal(self, records: Records) -> Medal | None:
        if board := self.board:
            return medal(records, board.puzzle, board.start, board.par)
        return Medal.IN_PAR if self.chapter.mark in records.marks else None


def stops_of(chapter: Chapter) -> list[Stop]:
    stops = [Stop(chapter, board) for board in chapter.boards]
    return [*stops, Stop(chapter, None)] if chapter.questions else stops


def code_of(board: DiskBoard) -> Code:
    return Code.of(CodeKind.DISK_BOARD, board.puzzle.name, str(board.start))


class Disk:
    """It is read when it is first wanted. A damaged chapter is left out, and the rest play."""

    def __init__(self, folder: Path, set_up: SetUp) -> None:
        self._folder, self._set_up = folder, set_up
        self.problems: list[str] = []
        self.reading = SharedWork(self._read())

    def _read(self) -> Work[list[Chapter]]:
        chapters = []
        for path in sorted(self._folder.glob("*.toml")):
            try:
                chapters.append(read_chapter(path.read_text("utf-8-sig"), self._set_up))
            except (ChapterError, OSError, UnicodeError) as error:
                why = "it is not UTF-8 text" if isinstance(error, UnicodeError) else cause(error)
                self.problems.append(f"{self._folder.name}/{path.name}: {why}")
            yield
        return chapters

    @property
    def chapters(self) -> list[Chapter]:
        return finish(self.reading.carry_on())

    @property
    def stops(self) -> list[Stop]:
        return [stop for chapter in self.chapters for stop in stops_of(chapter)]

    def after(self, stop: Stop | None, records: Records) -> Stop | None:
        stops = self.stops
        due = next_due([each.medal(records) for each in stops], stops.index(stop) if stop else None)
        return None if due is None else stops[due]

    def shared(self, code: Code) -> Stop | None:
        found = (each for each in self.stops if each.board and code_of(each.board) == code)
        return next(found, None)
