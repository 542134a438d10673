"""Which pack the editor has: what it opens on, and its menu for saving, sending and leaving."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path, PurePath

from frix_collection.core.saved import Slot
from frix_collection.core.words import counted
from frix_collection.faceblock.editor.rules.draft import NEW_PACK_TITLE, Draft, new_pack
from frix_collection.faceblock.editor.rules.kept import Kept, kept_drafts, last_place
from frix_collection.faceblock.library import managing
from frix_collection.faceblock.library.adding import add_file, read
from frix_collection.faceblock.library.cards import Card, CardList
from frix_collection.faceblock.library.listing import Library
from frix_collection.faceblock.library.managing import Use
from frix_collection.faceblock.play.sharing import share_level
from frix_collection.faceblock.rules.level import Pack
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.widgets.dialog import Dialog, cancel, open_pause

from .editor import Editor
from .saving import SUFFIX, Saving, Then, name_now, short_name, source_named, unused_stem
from .session import EditorSession

Drafts = Sequence[tuple[Slot[Kept], Kept]]


def arrive(back: Scene, path: Path | None, pack: Pack | None) -> Scene:
    saved, files, name = back.context.saved, Files(back), str(path or "")
    drafts = [each for each in kept_drafts(saved) if name in ("", each[1].name)]
    if len(drafts) == 1:
        return files.resume(*drafts[0])
    place = last_place(saved)
    if not (name or drafts):
        return files.resume(None, place)
    as_saved = partial(files.open, name, pack, place if place.name == name else None)
    if not drafts:
        return as_saved()
    return files.offer(back, drafts, {"The file as it is" if name else "A new pack": as_saved})


class Files:
    """Lasts for one visit to the editor, whichever packs are opened in it."""

    def __init__(self, way_out: Scene) -> None:
        self._way_out, self._context = way_out, way_out.context
        self._editor: Editor | None = None

    def resume(self, slot: Slot[Kept] | None, kept: Kept) -> Scene:
        """Read the pack that the work began from. Without it, the work comes back alone."""
        source = kept.source()
        kept = kept._replace(name=name_now(self._context, source))
        alone = partial(self.open, kept.name if kept.levels else "", None, kept, slot)
        if not (kept.name or source.data):
            return alone()
        then = partial(self.open, kept=kept, slot=slot)
        return read(self._editor or self._way_out, kept.name, then, alone, source.data)

    def open(
        self,
        name: str = "",
        pack: Pack | None = None,
        kept: Kept | None = None,
        slot: Slot[Kept] | None = None,
    ) -> Scene:
        copy = kept.source() if pack and kept else None
        source = copy if copy and copy.data else source_named(self._context, name, pack is not None)
        draft = Draft(pack or new_pack(PurePath(name).stem))
        if kept:
            kept.restore(draft, source.stamp)
        if self._editor:
            self._editor.session.let_go()
        session = EditorSession(self._context, draft, source, slot)
        if kept and kept.levels:
            is_whole = pack or all(isinstance(entry, str) for entry in kept.levels)
            whole, partly = "Your unsaved work is back.", "Your changes are back, but no file."
            session.status.say(whole if is_whole else partly)
            if source.data and source is not copy:
                # A version 1 draft gains its copy of the file while there is one.
                session.remember(at_once=True)
        self._editor = Editor(session, self._menu, self._open_dropped)
        return self._editor

    def _menu(self, editor: Editor) -> Scene:
        session, saved = editor.session, self._context.saved

        def hand_over(label: str, way: Use) -> Choice:
            return Choice(label, partial(_hand_over, editor, way))

        # Asked first, since saving may change the very file that is then chosen.
        def settled(label: str, then: Then) -> Choice:
            return Choice(label, partial(_settle, editor, then))

        saving = [
            Choice("Save", Saving(editor, session).save),
            Choice("Save as…", Saving(editor, session).save_as),
            hand_over(managing.AS_WEB_PAGE, managing.save_as_web_page),
        ]
        sending = [
            Choice("Share level", partial(_share, editor)),
            hand_over("Share pack", managing.share_pack),
            hand_over("Download", managing.download),
        ]
        library = partial(Library, editor, lambda _, *file: self.open(*file), "Open a pack")
        opening = [settled("New pack", self.open), settled("Open a pack…", library)]
        if others := [each for each in kept_drafts(saved) if each[0].name != session.slot.name]:
            opening.append(settled("Drafts…", partial(self.offer, editor, others)))
        leave = settled("Leave the editor", partial(self._leave, editor))
        return open_pause(editor, _name(editor), [saving, sending, opening], ["editor"], leave)

    def offer(self, back: Scene, drafts: Drafts, others: Mapping[str, Then] = {}) -> Scene:
        """Each draft with a picture of what was changed in it, and when. Then any `others`."""
        cards = [_card(kept) for _, kept in drafts]
        cards += [Card(label, icon="tool_levels") for label in others]
        ways: list[Then] = [partial(self.resume, *draft) for draft in drafts]
        ways += others.values()
        tally = counted(len(drafts), "draft")
        return CardList(back, "Unsaved work", tally, cards, lambda index: ways[index]())

    def _open_dropped(self, editor: Editor, name: str) -> Scene:
        # A desktop edits the file where it is. On the web it would be gone after a reload.
        take = add_file if self._context.host.is_web else read
        return _settle(editor, lambda: take(editor, name, self.open))

    def _leave(self, editor: Editor) -> Scene:
        editor.session.let_go()
        return self._way_out


def _name(editor: Editor) -> str:
    return short_name(editor.session.source.name) or editor.session.draft.pack.title


def _settle(editor: Editor, then: Then) -> Scene:
    """Ask what is to become of any unsaved work, and go on."""
    session = editor.session
    if session.draft.is_saved:
        return then()

    def discard() -> Scene:
        session.draft.revert()
        session.remember(at_once=True)
        return then()

    choices = [
        Choice("Save it", Saving(editor, session, then).save),
        Choice("Keep it for later", then),
        Choice("Discard it", discard),
        cancel(editor),
    ]
    return Dialog(editor, "Unsaved work", choices, _name(editor))


def _share(editor: Editor) -> Scene:
    session = editor.session
    level, status = session.level_with_solution(), session.status
    if level.problem:
        choices = [Choice("Copy level", editor.copy), Choice("Paste", editor.context.paste)]
        return Dialog(editor, level.title, choices, f"No code yet: {status.words.lower()}.")
    share = partial(share_level, editor, level, session.theme, won=status.wins.get(level.key, ""))
    if status.solution:
        return share()
    return managing.after_checking(editor, [level], share, impossible=status.impossible)


def _hand_over(editor: Editor, way: Use) -> Scene:
    session = editor.session
    pack, name = session.draft.finished(), session.source.name or unused_stem(session) + SUFFIX

    def show(index: int) -> Scene:
        session.turn_to(index)
        return editor

    then = partial(way, editor, name, pack)
    return managing.after_checking(editor, pack.levels, then, show, session.status.impossible)


def _card(kept: Kept) -> Card:
    changes, title = kept.changes(), kept.title or NEW_PACK_TITLE
    when = f"{datetime.fromtimestamp(kept.at):%d %b %H:%M:%S}" if kept.at else ""
    if not changes:
        about = f"{counted(len(kept.levels), 'level')}, none redrawn"
        return Card(title, about, when, icon="tool_levels")
    index = kept.index if kept.index in changes else min(changes)
    more = f" and {len(changes) - 1} more" if len(changes) > 1 else ""
    return Card(title, f"#{index + 1}{more}: {changes[index].title}", when, changes[index].rows)
