"""One saved file, kept safe from crashes, damage, newer releases and other copies of the game."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol
from zlib import crc32

from .migration import VERSION, migrated
from .stores import Store


class Contents(Protocol):
    """What one file holds, and how it is written."""

    def absorb(self, fields: dict[str, object]) -> bool:
        """Merge in whatever is usable in a file's fields. False if any of it was not."""

    def members(self) -> dict[str, str]:
        """The file's fields as they should now be, each as JSON text."""

    def written(self) -> None:
        """Note that `members` has reached the file."""


class Document:
    def __init__(
        self,
        store: Store,
        stem: str,
        contents: Contents,
        tell: Callable[[str], None],
        is_durable: bool = False,
    ) -> None:
        """A durable file's backup waits for the disk, so a power cut always leaves a whole copy."""
        self.due = False
        """Whether the file is behind what is in memory."""
        self._is_durable = is_durable
        self._store = store
        self._stem = stem
        self._contents = contents
        self._tell = tell
        self._seen: bytes | None = None
        self._backup_lags = False
        self._damaged: list[bytes] = []

    @property
    def _name(self) -> str:
        return f"{self._stem}.json"

    @property
    def _backup_name(self) -> str:
        return f"{self._name}.bak"

    def load(self) -> None:
        """Take in the backup and then the file, so that the backup fills the file's gaps."""
        backup = None
        with suppress(OSError):
            backup = self._store.read(self._backup_name)
        try:
            data = self._store.read(self._name)
        except OSError:
            self._absorb(parse(backup))
            raise
        fields = parse(data)
        backup_fields = fields if backup == data else parse(backup)
        if is_newer(fields) or is_newer(backup_fields):
            self._step_aside()
            return
        restored = backup != data and self._absorb(backup_fields)
        if not self._absorb(fields) and data is not None:
            self._damaged.append(data)
            remedy = "the last good copy is in use" if restored else "it has been set aside"
            self._tell(f"{self._name} was damaged; {remedy}")
        self._seen = data
        self.due = self.due or backup != data or bool(self._damaged)

    def absorb_older(self) -> None:
        """Take in the side files that earlier releases wrote when they found this one too new."""
        for version in range(1, VERSION):
            with suppress(OSError):
                self._absorb(parse(self._store.read(f"{self._stem}.v{version}.json")))

    def catch_up(self) -> None:
        """Take in what another copy of the game has saved. A failure is for `save` to report."""
        with suppress(OSError):
            if self._store.read(self._name) != self._seen:
                with self._store.lock():
                    self.load()

    def save(self, backs_up: bool = True) -> None:
        """Merge in what another copy of the game may have saved, then write. Raises OSError.

        Unless it `backs_up`, the backup is left for `back_up`.
        """
        with self._store.lock():
            if self._store.read(self._name) != self._seen:
                self.load()
            for damaged in self._damaged:
                self._store.write(f"{self._name}.damaged-{crc32(damaged):08x}", damaged)
            self._damaged.clear()
            data = encode({"version": str(VERSION), **self._contents.members()})
            # The backup goes first: whatever was ever in the file is then in the backup too.
            if backs_up:
                self._store.write(self._backup_name, data, self._is_durable)
            self._store.write(self._name, data)
        self._seen = data
        self._contents.written()
        self.due = False
        self._backup_lags = not backs_up

    def back_up(self) -> None:
        """Bring a lagging backup level with the file. The next save makes up for a failure."""
        if self._backup_lags and self._seen:
            self._backup_lags = False
            with suppress(OSError), self._store.lock():
                self._store.write(self._backup_name, self._seen)

    def _absorb(self, fields: dict[str, object] | None) -> bool:
        if fields is None:
            return False
        version = fields.get("version")
        try:
            return self._contents.absorb(fields) and type(version) is int and version == VERSION
        except RecursionError:  # Nested just shallowly enough to have been parsed.
            return False

    def _step_aside(self) -> None:
        """Leave a newer release's file alone, and keep our own beside it."""
        self._tell(f"{self._name} is from a newer release; saving beside it")
        self._stem += f".v{VERSION}"
        self.load()


def parse(data: bytes | None) -> dict[str, object] | None:
    try:
        fields = json.loads(data or b"")
    except (ValueError, RecursionError):
        return None
    return migrated(fields) if isinstance(fields, dict) else None


def is_newer(fields: dict[str, object] | None) -> bool:
    version = (fields or {}).get("version")
    return isinstance(version, int | float) and version > VERSION


def encode(members: dict[str, str]) -> bytes:
    parts: list[str] = []
    for name, text in members.items():
        parts += [",\n" if parts else "{\n", f'"{name}": ', text]
    return "".join([*parts, "\n}\n"]).encode()


def one_a_line(lines: list[str], brackets: str) -> str:
    """A JSON object or array from its members' text. Far quicker than `json.dumps` indents."""
    inside = ",\n ".join(lines)
    return f"{brackets[0]}\n {inside}\n{brackets[1]}" if lines else brackets
