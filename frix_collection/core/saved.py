"""Everything that outlives a run of the game, as the scenes see it. `storage` writes it out."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Generic, TypeAlias, TypeVar, get_args, get_origin, get_type_hints

from .options import Options
from .records import Records

T = TypeVar("T")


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

    def put(self, name: str, value: object, at_once: bool = False) -> None:
        """Fill a slot with JSON, or empty it with None. A screen goes through a `Slot`."""
        if value is None:
            self.slots.pop(name, None)
        else:
            self.slots[name] = value
        self.touched[name] = at_once or self.touched.get(name, False)


class Slot(Generic[T]):
    """Where one thing in progress is kept, and its shape. Declare each once, as a constant.

    A shape is a NamedTuple whose fields all have defaults. A field may be a bool, an int, a str, a
    shape, `tuple[X, ...]`, `X | None`, or `Annotated[X, allowed]` with the values that are allowed.
    """

    def __init__(self, name: str, shape: type[T]) -> None:
        self.name, self._shape = name, shape

    def of(self, key: object) -> "Slot[T]":
        """One of a family of slots, such as the unfinished attempt at one level."""
        return Slot(f"{self.name}:{key}", self._shape)

    def family(self, saved: Saved) -> dict[str, T]:
        """What each slot made by `of` holds, by its key."""
        start = f"{self.name}:"
        keys = [name.removeprefix(start) for name in saved.slots if name.startswith(start)]
        return {key: self.of(key).recall(saved) for key in keys}

    def is_kept(self, saved: Saved) -> bool:
        return self.name in saved.slots

    def recall(self, saved: Saved) -> T:
        """With nothing kept, the shape's defaults."""
        return from_json(self._shape, saved.slots.get(self.name))

    def remember(self, saved: Saved, value: T, at_once: bool = False) -> None:
        """Cheap enough to call on every update."""
        saved.put(self.name, to_json(value), at_once)

    def forget(self, saved: Saved, at_once: bool = False) -> None:
        saved.put(self.name, None, at_once)


Flat: TypeAlias = Annotated[T, "flat"]
"""Marks a field whose own fields are written beside the others, not under its name."""

_WRONG = object()


def to_json(value: Any) -> Any:
    if not isinstance(value, tuple):
        return value
    if not hasattr(value, "_fields"):
        return [to_json(item) if isinstance(item, tuple) else item for item in value]
    fields: dict[str, object] = {}
    for name, is_flat, _ in _fields(type(value)):
        written = to_json(getattr(value, name))
        fields |= written if is_flat else {name: written}
    return fields


def from_json(shape: type[T], written: object) -> T:
    """It never fails, since a file may hold anything.

    A field that is missing or wrong reads as its default, and a wrong item of a tuple is left out.
    """
    given = written if isinstance(written, dict) else {}
    fields = {
        name: read(given if is_flat else given.get(name, _WRONG))
        for name, is_flat, read in _fields(shape)  # type: ignore[arg-type]
    }
    return shape(**{name: value for name, value in fields.items() if value is not _WRONG})


@cache
def _fields(shape: type) -> list[tuple[str, bool, Callable[[Any], object]]]:
    kinds = get_type_hints(shape, include_extras=True).items()
    return [(name, "flat" in get_args(kind), _reader(kind)) for name, kind in kinds]


def _reader(kind: Any) -> Callable[[Any], object]:
    origin, parts = get_origin(kind), get_args(kind)
    if hasattr(kind, "_fields") and origin is None:
        return lambda value: from_json(kind, value) if isinstance(value, dict) else _WRONG
    if origin is None:
        return lambda value: value if type(value) is kind else _WRONG
    if origin is tuple:
        item = _reader(parts[0])
        return lambda value: (
            tuple(read for read in map(item, value) if read is not _WRONG)
            if isinstance(value, list)
            else _WRONG
        )
    if origin is Annotated:
        read, allowed = _reader(parts[0]), parts[1]
        if allowed == "flat":
            return read
        return lambda value: value if read(value) is not _WRONG and value in allowed else _WRONG
    choices = [_reader(part) for part in parts]
    return lambda value: next((v for one in choices if (v := one(value)) is not _WRONG), _WRONG)
