"""Where unsaved work is kept. Each draft has a slot of its own, so that none replaces another."""

import time
from random import Random
from typing import NamedTuple

from frix_collection.core.saved import Saved, field, list_field, number_field
from frix_collection.faceblock.editor.rules import recovery
from frix_collection.faceblock.editor.rules.draft import NEW_PACK_TITLE, Draft
from frix_collection.faceblock.editor.rules.recovery import Source

PREFIX = "editor"
"""Version 1 had one slot, of this very name, for either a draft or a place."""
PLACE = f"{PREFIX}:place"
_TIMES = range(1, 2**34)


class KeptDraft(NamedTuple):
    slot: str
    file: str
    title: str
    changed_at: int | None
    """Seconds since 1970."""


def kept_drafts(saved: Saved) -> list[KeptDraft]:
    """The latest first."""
    drafts = [
        KeptDraft(
            slot,
            field(value, "name", str, ""),
            field(value, "title", str, "") or NEW_PACK_TITLE,
            number_field(value, "at", _TIMES, None),
        )
        for slot, value in saved.slots_under(PREFIX).items()
        if list_field(value, "levels", object)
    ]
    return sorted(drafts, key=lambda kept: kept.changed_at or 0, reverse=True)


def last_place(saved: Saved) -> object:
    """The pack and the level that were last on show with nothing unsaved."""
    return saved.recall(PLACE) or saved.recall(PREFIX)


class DraftSlot:
    """Keeps one draft's slot in step with it."""

    def __init__(self, saved: Saved, draft: Draft, resumed: str = "") -> None:
        """A draft stays in the slot that it was `resumed` from until it is changed here.

        Another copy of the game may still be working on it there.
        """
        self._saved, self._draft = saved, draft
        self._resumed, self._as_resumed = resumed, draft.pack
        self._slot = f"{PREFIX}:{Random().getrandbits(32):08x}"
        self._kept: object = None

    @property
    def slots(self) -> tuple[str, str]:
        return self._slot, self._resumed

    def follow(self, source: Source, solution: str = "", at_once: bool = False) -> None:
        """Cheap when nothing has changed, unless `at_once`."""
        draft, saved = self._draft, self._saved
        is_saved = draft.is_saved
        state = draft.pack, draft.index, is_saved, solution, source
        is_only_resumed = self._resumed and draft.pack is self._as_resumed and not is_saved
        if not at_once and (state == self._kept or is_only_resumed):
            return
        self._kept = state
        if self._resumed:
            saved.remember(self._resumed, None, at_once)
            self._resumed = ""
        if is_saved:
            self.let_go()
            saved.remember(self._slot, None, at_once)
            if source.name:
                saved.remember(PLACE, recovery.place_json(draft, source), at_once)
        else:
            saved.held.add(self._slot)
            work = recovery.to_json(draft, source) | {"at": int(time.time())}
            saved.remember(self._slot, work, at_once)

    def let_go(self) -> None:
        """From now on another copy of the game may finish or discard the draft."""
        self._saved.held.discard(self._slot)
