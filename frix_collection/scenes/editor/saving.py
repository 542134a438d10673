"""Writing the pack: never over a file that the player has not seen, and never losing the work."""

from collections.abc import Callable
from itertools import count
from pathlib import PurePath

from ...rules.judging import Judgement
from ...rules.packs import PackError, write_pack
from ...rules.packs.decoding import decode, is_xml
from ...rules.shelf import ShelfError
from ...rules.unsaved import Source, stamp_of
from ...rules.work import Work
from ...ui import font, prompts
from ...ui.actions import Action, Input
from ...ui.dialog import TEXT_COLUMNS, Dialog
from ...ui.job import Job
from ...ui.layout import PAGE
from ...ui.menu import Item
from ...ui.prompts import Prompt
from ...ui.scene import Context, Overlay, Scene
from ...ui.text_entry import LETTERS_AND_MORE, Field, TextEntry
from .workshop import Workshop

SUFFIX = ".sok"
NAME = Field("Save as", 26, LETTERS_AND_MORE, free=True)
NOT_IN_A_NAME = '/\\:*?"<>|'
GZIP_MARK = b"\x1f\x8b"
OPENING_BYTES = 1024
SOLVING_FRAMES = 90

Then = Callable[[], Scene]


def contents(context: Context, name: str) -> bytes | None:
    try:
        return context.shelf.read(name)
    except ShelfError:
        return None


def source_named(context: Context, name: str) -> Source:
    data = contents(context, name)
    return Source(name, None if data is None else stamp_of(data))


def short_name(name: str) -> str:
    return font.clip(PurePath(name).name, TEXT_COLUMNS)


def save(back: Scene, workshop: Workshop, then: Then) -> Scene:
    name = workshop.source.name
    if not name:
        return save_as(back, workshop, then)
    data = contents(back.context, name)
    if data and stamp_of(data) != workshop.source.stamp:
        return _replace(back, workshop, name, then, "has changed since it was opened.")
    if data and (data.startswith(GZIP_MARK) or is_xml(decode(data[:OPENING_BYTES]))):
        text = f"{short_name(name)} is SLC or gzipped, and the editor writes plain {SUFFIX} files."
        return _elsewhere(back, workshop, then, "Save a copy", text)
    return Saving(back, workshop, name, then)


def save_as(back: Scene, workshop: Workshop, then: Then) -> Scene:
    def accept(stem: str) -> Scene | str:
        if not stem or stem.startswith(".") or set(stem) & set(NOT_IN_A_NAME):
            return "That is not a name for a file"
        name = stem if stem.lower().endswith(SUFFIX) else stem + SUFFIX
        if name == workshop.source.name:
            return save(back, workshop, then)
        if name.casefold() in map(str.casefold, back.context.shelf.names()):
            return _replace(back, workshop, name, then, "is one of your packs already.")
        return Saving(back, workshop, name, then)

    return TextEntry(back, NAME, accept, unused_stem(workshop), "It goes in Faceblock's Packs")


def unused_stem(workshop: Workshop) -> str:
    words = "".join(c if c.isalnum() else " " for c in workshop.draft.pack.title.lower()).split()
    stem = "-".join(words)[: NAME.length - len("-99")].strip("-") or "pack"
    taken = {name.casefold() for name in workshop.context.shelf.names()}
    stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(stem for stem in stems if (stem + SUFFIX).casefold() not in taken)


def _replace(back: Scene, workshop: Workshop, name: str, then: Then, reason: str) -> Scene:
    replace = Item("Replace it", lambda: Saving(back, workshop, name, then))
    return _elsewhere(back, workshop, then, "Replace?", f"{short_name(name)} {reason}", replace)


def _elsewhere(
    back: Scene, workshop: Workshop, then: Then, heading: str, text: str, *more: Item
) -> Scene:
    other_name = Item("Save as…", lambda: save_as(back, workshop, then))
    return Dialog(back, heading, [other_name, *more, Item("Cancel", lambda: back)], text)


class Saving(Overlay):
    """Gives the solver a moment for any level that it has not seen through, and then writes."""

    def __init__(self, back: Scene, workshop: Workshop, name: str, then: Then) -> None:
        super().__init__(back)
        self.workshop, self.name, self.then = workshop, name, then
        self.job = Job(self._solve())
        self.text = ""

    def _solve(self) -> Work[None]:
        draft = self.workshop.draft
        for level in draft.unsolved():
            judgement = Judgement(level)
            yield from judgement.work(wants_par=False)
            if judgement.solution:
                draft.note_solution(level.rows, judgement.solution)

    def update(self, input: Input) -> Scene:
        if Action.BACK in input.actions:
            return self.go_back()
        try:
            # A large pack takes most of a frame to spell out, so the disk gets a frame of its own.
            if self.text:
                return self._write()
            if self.job.advance() or self.job.frames > SOLVING_FRAMES:
                self.text = write_pack(self.workshop.draft.finished())
        except (PackError, ShelfError) as error:
            self.context.speaker.play("refuse")
            reason = f"{short_name(self.name)}\n{error}\nYour work is still here."
            return _elsewhere(self.back, self.workshop, self.then, "Cannot save", reason)
        return self

    def _write(self) -> Scene:
        workshop = self.workshop
        self.context.shelf.write(self.name, self.text)
        workshop.source = Source(self.name, stamp_of(self.text.encode(errors="replace")))
        workshop.draft.mark_saved()
        workshop.remember(at_once=True)
        self.context.speaker.play("notice")
        workshop.say(f"Saved {short_name(self.name)}")
        return self.then()

    def prompts(self) -> tuple[Prompt, ...]:
        return (prompts.BACK,) if self.job.is_slow else self.back.prompts()

    def draw(self) -> None:
        self.back.draw_covered()
        if self.job.is_slow:
            self.skin.plate("Saving…", PAGE.middle_x, PAGE.middle_y)
