"""What each saved file holds, and how it merges with what another copy of the game has saved."""

import json
from collections.abc import Callable
from contextlib import suppress

from frix_collection.core.options import Options
from frix_collection.core.saved import Saved

from .document import Document
from .fields import VERSION, Fields, one_a_line, parse, read_options, read_records, write_records
from .stores import Store


class SaveFile(Document):
    """save.json: options, records and high scores."""

    is_durable = True

    def __init__(self, store: Store, saved: Saved, tell: Callable[[str], None]) -> None:
        super().__init__(store, "save.json", saved, tell)
        self._options_on_file = self._options_in_use = saved.options
        # Earlier releases write beside a file that they find too new.
        for version in range(1, VERSION):
            with suppress(OSError):
                self._absorb(parse(store.read(f"save.v{version}.json")))

    def use_its_options(self) -> None:
        """Call it once, at the start. Another copy's later changes never alter them."""
        self._saved.options = self._options_in_use = self._options_on_file

    def note_changes(self, everything: bool) -> None:
        self.due |= self._saved.records.changed or self._saved.options != self._options_in_use

    def _merge(self, fields: Fields) -> bool:
        records, changed = self._saved.records, self._saved.records.changed
        self._options_on_file, has_options = read_options(fields, self._options_on_file)
        has_records = read_records(fields, records)
        # What came from the file need not be written back to it.
        records.changed = changed
        return has_options and has_records

    def _members(self) -> dict[str, str]:
        return write_records(self._merged_options(), self._saved.records)

    def _written(self) -> None:
        self._options_on_file = self._merged_options()
        self._options_in_use = self._saved.options
        self._saved.records.changed = False

    def _merged_options(self) -> Options:
        """The file's options, with those that were changed in this copy of the game."""
        versions = zip(
            self._saved.options, self._options_in_use, self._options_on_file, strict=True
        )
        return Options._make(now if now != was else on_file for now, was, on_file in versions)


class SlotFile(Document):
    """progress.json or editor.json. A draft can be large, so it is not written with every move."""

    def __init__(self, store: Store, name: str, saved: Saved, tell: Callable[[str], None]) -> None:
        super().__init__(store, name, saved, tell)
        self._holds_drafts = name == "editor.json"
        self._texts: dict[str, str] = {}
        self._unwritten: set[str] = set()

    def holds(self, slot: str) -> bool:
        return (slot.partition(":")[0] == "editor") == self._holds_drafts

    def note_changes(self, everything: bool) -> None:
        slots, touched = self._saved.slots, self._saved.touched
        ours = [*filter(self.holds, touched)]
        if not (everything or any(map(touched.get, ours))):
            return
        for slot in ours:
            del touched[slot]
            text = json.dumps(slots[slot]) if slot in slots else None
            if text != self._texts.get(slot):
                self._unwritten.add(slot)
            if text is None:
                self._texts.pop(slot, None)
            else:
                self._texts[slot] = text
        self.due |= bool(self._unwritten)

    def _merge(self, fields: Fields) -> bool:
        """The file has the last word on each slot, unless this copy has changed it since."""
        slots, touched, on_file = self._saved.slots, self._saved.touched, fields.get("slots")
        if not isinstance(on_file, dict):
            return False
        for slot in self._saved.held & self._texts.keys():
            if on_file.get(slot) != slots.get(slot):
                self._unwritten.add(slot)
                touched[slot] = True
        ours = self._unwritten | touched.keys()
        for slot in self._texts.keys() - on_file.keys() - ours:
            del self._texts[slot], slots[slot]
        for slot, value in on_file.items():
            is_news = value is not None and value != slots.get(slot)
            if is_news and slot not in ours and self.holds(slot):
                self._texts[slot], slots[slot] = json.dumps(value), value
        return True

    def _members(self) -> dict[str, str]:
        return {"slots": one_a_line(self._texts, str)}

    def _written(self) -> None:
        self._unwritten.clear()
