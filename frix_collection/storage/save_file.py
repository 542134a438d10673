"""save.json: options, records and high scores. docs/saves.md describes the format."""

import json
from typing import Any

from frix_collection.core.options import CHOICES, Options
from frix_collection.core.saved import Saved

from .record_sections import RecordSections, absorb_section


class SaveFile:
    def __init__(self, saved: Saved) -> None:
        self._saved = saved
        self._records = saved.records
        self._options_on_file = saved.options
        self._options_in_use = saved.options
        self._sections = RecordSections(saved.records)

    @property
    def options_changed(self) -> bool:
        return self._saved.options != self._options_in_use

    def begin(self) -> None:
        """Start with the options that were read. Another copy's later changes never alter them."""
        self._saved.options = self._options_in_use = self._options_on_file
        self._records.changed = False
        self._sections.encode_changes()

    def absorb(self, fields: dict[str, object]) -> bool:
        has_options = absorb_section(fields, "options", self._absorb_option)
        return self._sections.absorb(fields) and has_options

    def members(self) -> dict[str, str]:
        return {"options": json.dumps(self._merged_options()._asdict()), **self._sections.members()}

    def written(self) -> None:
        self._options_on_file = self._merged_options()
        self._options_in_use = self._saved.options
        self._records.changed = False

    def _merged_options(self) -> Options:
        """The file's options, with those that were changed in this copy of the game."""
        versions = zip(
            self._saved.options, self._options_in_use, self._options_on_file, strict=True
        )
        return Options._make(now if now != was else on_file for now, was, on_file in versions)

    def _absorb_option(self, name: str, value: Any) -> bool:
        if name not in Options._fields:
            return True
        if type(value) is not type(Options._field_defaults[name]):
            return False
        if name in CHOICES and value not in CHOICES[name]:
            return False
        self._options_on_file = self._options_on_file._replace(**{name: value})
        return True
