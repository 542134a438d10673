"""progress.json and editor.json: the slots in which scenes remember what is in progress."""

import json
from json.encoder import encode_basestring_ascii as quoted

from frix_collection.core.saved import Saved

from .document import one_a_line

STEMS = ("progress", "editor")


def stem_for(slot: str) -> str:
    """The editor's draft can be large, so it is not rewritten with every move of a game."""
    return "editor" if slot.partition(":")[0] == "editor" else "progress"


class SlotFile:
    def __init__(self, saved: Saved, stem: str) -> None:
        self._slots = saved.slots
        self._touched = saved.touched
        self._held = saved.held
        self._stem = stem
        self._lines: dict[str, str] = {}
        self._unwritten: set[str] = set()

    def refresh(self, slot: str) -> bool:
        """Encode a slot that a scene has touched. False if the file has it already."""
        line = _line(slot, self._slots[slot]) if slot in self._slots else None
        if line == self._lines.get(slot):
            return slot in self._unwritten
        if line is None:
            del self._lines[slot]
        else:
            self._lines[slot] = line
        self._unwritten.add(slot)
        return True

    def absorb(self, fields: dict[str, object]) -> bool:
        """The file has the last word on each slot, unless this copy has changed it since."""
        on_file = fields.get("slots")
        if not isinstance(on_file, dict):
            return False
        for slot in self._held & self._lines.keys():
            if on_file.get(slot) != self._slots.get(slot):
                self._unwritten.add(slot)
                self._touched[slot] = True
        ours = self._unwritten | self._touched.keys()
        for slot in self._lines.keys() - on_file.keys() - ours:
            del self._lines[slot], self._slots[slot]
        for slot, value in on_file.items():
            is_news = value is not None and value != self._slots.get(slot)
            if is_news and slot not in ours and stem_for(slot) == self._stem:
                self._lines[slot] = _line(slot, value)
                self._slots[slot] = value
        return True

    def members(self) -> dict[str, str]:
        return {"slots": one_a_line(list(self._lines.values()), "{}")}

    def written(self) -> None:
        self._unwritten.clear()


def _line(slot: str, value: object) -> str:
    return f"{quoted(slot)}: {json.dumps(value)}"
