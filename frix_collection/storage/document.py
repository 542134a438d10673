"""One saved file, kept safe from crashes, damage, newer releases and other copies of the game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from zlib import crc32

from frix_collection.core.saved import Saved

from .fields import VERSION, Fields, encode, is_current, is_newer, parse
from .stores import Store


class Document(ABC):
    is_durable = False
    """Whether its backup waits for the disk, so that a power cut always leaves a whole copy."""

    def __init__(self, store: Store, name: str, saved: Saved, tell: Callable[[str], None]) -> None:
        self.due = False
        """Whether the file is behind what is in memory."""
        self._store = store
        self._name = name
        self._saved = saved
        self._tell = tell
        self._seen: bytes | None = None
        self._stamp: object = None
        self._backup_lags = False
        self._damaged: list[bytes] = []

    @abstractmethod
    def note_changes(self, everything: bool) -> None:
        """Become `due` if anything urgent has changed or, with `everything`, anything at all."""

    @abstractmethod
    def _merge(self, fields: Fields) -> bool:
        """Take in whatever is usable in a file's fields. False if any of it was not."""

    @abstractmethod
    def _members(self) -> dict[str, str]:
        """The file's fields as they should now be, each as JSON text."""

    @abstractmethod
    def _written(self) -> None:
        """Note that `_members` has reached the file."""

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

    def catch_up(self, is_thorough: bool = False) -> None:
        """Take in what another copy of the game has saved. A failure is for `save` to report."""
        with suppress(OSError):
            stamp = self._store.stamp(self._name)
            may_differ = is_thorough or stamp != self._stamp
            if may_differ and self._store.read(self._name) != self._seen:
                with self._store.lock():
                    self.load()
            self._stamp = stamp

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
            data = encode(self._members())
            # The backup goes first: whatever was ever in the file is then in the backup too.
            if backs_up:
                self._store.write(self._backup_name, data, self.is_durable)
            self._store.write(self._name, data)
        self._seen = data
        self._written()
        self.due = False
        self._backup_lags = not backs_up

    def back_up(self) -> None:
        """Bring a lagging backup level with the file. The next save makes up for a failure."""
        if self._backup_lags and self._seen:
            self._backup_lags = False
            with suppress(OSError), self._store.lock():
                self._store.write(self._backup_name, self._seen)

    def _absorb(self, fields: Fields | None) -> bool:
        if fields is None:
            return False
        try:
            return self._merge(fields) and is_current(fields)
        except RecursionError:  # Nested just shallowly enough to have been parsed.
            return False

    def _step_aside(self) -> None:
        """Leave a newer release's file alone, and keep our own beside it."""
        self._tell(f"{self._name} is from a newer release; saving beside it")
        self._name = self._name.replace(".json", f".v{VERSION}.json")
        self.load()
