"""Everything that outlives a run of the game, as the scenes see it. `storage` writes it out."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias, TypeVar

from .options import Options
from .records import Records

Json: TypeAlias = "bool | int | float | str | Sequence[Json] | Mapping[str, Json] | None"

T = TypeVar("T")
D = TypeVar("D")


class Saved:
    def __init__(self) -> None:
        self.options = Options()
        self.records = Records()
        self.slots: dict[str, object] = {}
        """What is in progress: a game, a level, the editor's draft."""
        self.touched: dict[str, bool] = {}
        """The slots remembered since they were last written, and whether each is urgent."""
        self.held: set[str] = set()
        """The slots in use on screen. If another copy of the game changes one, it is put back."""

    def recall(self, slot: str) -> object:
        """What was remembered, or None. It may come from a file, so check it with `field`."""
        return self.slots.get(slot)

    def slots_under(self, prefix: str) -> dict[str, object]:
        """The slots whose names start with a prefix, such as "run:master:", by their full names."""
        return {slot: value for slot, value in self.slots.items() if slot.startswith(prefix)}

    def remember(self, slot: str, value: Json, at_once: bool = False) -> None:
        """Keep a value, or forget it with None. Cheap enough to call on every update."""
        if value is None:
            self.slots.pop(slot, None)
        else:
            self.slots[slot] = value
        self.touched[slot] = at_once or self.touched.get(slot, False)

    def move(self, slot: str, new_slot: str) -> None:
        if slot in self.slots:
            self.slots[new_slot] = self.slots.pop(slot)
            self.touched[slot] = self.touched[new_slot] = False


def checked(value: object, kind: type[T], default: D) -> T | D:
    """The value if it is of that kind, else the default. True and False are not integers."""
    if isinstance(value, kind) and isinstance(value, bool) == (kind is bool):
        return value
    return default


def field(value: object, name: str, kind: type[T], default: D) -> T | D:
    """One field of a JSON object, or the default if it is missing or of the wrong kind."""
    return checked(value.get(name), kind, default) if isinstance(value, dict) else default


def number_field(value: object, name: str, allowed: range, default: D) -> int | D:
    number = field(value, name, int, None)
    return number if number is not None and number in allowed else default


def list_field(value: object, name: str, kind: type[T]) -> list[T]:
    """Those items of a field's list that are of the right kind."""
    items = value.get(name) if isinstance(value, dict) else None
    if not isinstance(items, list | tuple):
        return []
    return [item for item in items if checked(item, kind, None) is not None]
