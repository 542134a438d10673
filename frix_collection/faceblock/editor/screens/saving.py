"""Writing the pack: never over a file that the player has not seen, and never losing the work."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import PurePath

from frix_collection.core.pack_store import PackStoreError, is_legal, namesake
from frix_collection.core.saved import Saved
from frix_collection.core.work import Work, within
from frix_collection.faceblock.editor.rules.analysis import Analysis
from frix_collection.faceblock.editor.rules.draft import Draft
from frix_collection.faceblock.editor.rules.kept import Source
from frix_collection.faceblock.formats import PackError, is_plain_text
from frix_collection.faceblock.formats.writer import writing
from frix_collection.faceblock.level_set import LevelSet
from frix_collection.faceblock.library.adding import NOT_A_NAME
from frix_collection.faceblock.library.catalogue import is_bundled
from frix_collection.faceblock.rules.arcade import RUN
from frix_collection.faceblock.rules.level import Pack
from frix_collection.ui import font
from frix_collection.ui.scene import Choice, Context, Scene
from frix_collection.ui.widgets.dialog import TEXT_COLUMNS, Dialog, Waiting, cancel
from frix_collection.ui.widgets.text_entry import LETTERS_AND_MORE, Field, TextEntry

from .session import EditorSession

SUFFIX = ".sok"
NAME = Field("Save as", 26, LETTERS_AND_MORE, free=True)
SOLVING_STEPS = 20_000
"""The solver has a moment, about half a second in all, for levels that have no solution yet."""

Then = Callable[[], Scene]


def contents(context: Context, name: str) -> bytes:
    """Nothing, for a file that cannot be read."""
    with suppress(PackStoreError):
        return context.pack_store.read(name)
    return b""


def source_named(context: Context, name: str, exists: bool = True) -> Source:
    data = contents(context, name) if exists else b""
    if is_bundled(name) or (context.host.is_web and PurePath(name).is_absolute()):
        name = ""  # Such a file cannot be written for good, so saving must ask for a name.
    return Source.holding(name, data)


def name_now(context: Context, source: Source) -> str:
    """A pack that is gone may have been renamed, here or elsewhere. It is known by its contents."""
    # Version 1 named a dropped file even once it had been saved as one of the player's packs.
    may_move = not (PurePath(source.name).is_absolute() and source.data)
    if source.name and source.stamp and may_move and not contents(context, source.name):
        names = context.pack_store.names()
        alike = (name for name in names if source_named(context, name).stamp == source.stamp)
        return next(alike, source.name)
    return source.name


def short_name(name: str) -> str:
    return font.clip(PurePath(name).name, TEXT_COLUMNS)


def unused_stem(session: EditorSession) -> str:
    words = "".join(c if c.isalnum() else " " for c in session.draft.pack.title.lower()).split()
    stem = "-".join(words)[: NAME.length - len("-99")].strip("-") or "pack"
    taken = session.context.pack_store.names()
    stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    names = (stem + SUFFIX for stem in stems)
    return next(n for n in names if is_legal(n) and not namesake(n, taken)).removesuffix(SUFFIX)


class Saving:
    """One go at saving, over the scene `back`. If it succeeds, `then` follows."""

    def __init__(self, back: Scene, session: EditorSession, then: Then | None = None) -> None:
        self._back, self._session, self._context = back, session, back.context
        self._then = then or (lambda: back)

    def save(self) -> Scene:
        session = self._session
        if not (name := name_now(self._context, session.source)):
            return self.save_as()
        session.source = session.source._replace(name=name)
        _, stamp, data = Source.holding(name, contents(self._context, name))
        if data and not is_plain_text(data):
            reason = f"is not plain text, and the editor writes only {SUFFIX} files."
            return self._ask("Save a copy", f"{short_name(name)} {reason}")
        if data and stamp != session.source.stamp:
            return self._ask_to_replace(name, "has changed since it was opened.")
        return self._write(name, data)

    def save_as(self) -> Scene:
        stem = unused_stem(self._session)
        return TextEntry(self._back, NAME, self._take_name, stem, "It goes in Faceblock's Packs")

    def _take_name(self, stem: str) -> Scene | str:
        name = stem if stem.lower().endswith(SUFFIX) else stem + SUFFIX
        if not is_legal(name):
            return NOT_A_NAME
        taken = namesake(name, self._context.pack_store.names())
        if (taken or name) == self._session.source.name:
            return self.save()
        if taken:
            return self._ask_to_replace(taken, "is one of your packs already.")
        return self._write(name, b"")

    def _ask_to_replace(self, name: str, reason: str) -> Scene:
        replace = Choice("Replace it", partial(self._write, name, contents(self._context, name)))
        return self._ask("Replace?", f"{short_name(name)} {reason}", replace)

    def _ask(self, heading: str, text: str, *more: Choice) -> Scene:
        choices = [Choice("Save as…", self.save_as), *more, cancel(self._back)]
        return Dialog(self._back, heading, choices, text)

    def _write(self, name: str, seen: bytes) -> Scene:
        """`seen` is what the file holds now, and all that may be replaced without asking."""
        return Waiting(self._back, "Saving…", self._writing(name, seen))

    def _writing(self, name: str, seen: bytes) -> Work[Scene]:
        context, session, draft = self._context, self._session, self._session.draft
        if is_same_pack := name == session.source.name:
            # Scores from an earlier release have no note of the boards that they were made on.
            yield from _bring_scores(context.saved, name, draft.saved, is_same_pack=False)
        yield from within(SOLVING_STEPS, _solve(draft))
        try:
            data = (yield from writing(draft.finished())).encode(errors="replace")
            with context.pack_store.lock():
                if contents(context, name) != seen:
                    return self._ask_to_replace(name, "has just been changed.")
                context.pack_store.write(name, data)
        except (PackError, PackStoreError) as error:
            context.speaker.play("refuse")
            reason = f"{short_name(name)}\n{error}\nYour work is still here."
            return self._ask("Cannot save", reason)
        session.source = Source.holding(name, data)
        draft.mark_saved()
        session.remember(at_once=True)
        session.status.say(f"Saved {short_name(name)}")
        context.speaker.play("notice")
        yield from _bring_scores(context.saved, name, draft.pack, is_same_pack)
        return self._then()


def _solve(draft: Draft) -> Work[None]:
    for level in draft.unsolved():
        analysis = Analysis(level)
        yield from analysis.work(wants_par=False)
        if analysis.solution:
            draft.note_solution(level.rows, analysis.solution)


def _bring_scores(saved: Saved, name: str, pack: Pack, is_same_pack: bool) -> Work[None]:
    if any("pack:" in table for table in [*saved.records.tables, *RUN.family(saved)]):
        playable = []
        for level in pack.levels:
            if not level.problem:
                playable.append(level)
            yield
        if playable:
            LevelSet(name, "", playable).follow_edits(saved, is_same_pack)
