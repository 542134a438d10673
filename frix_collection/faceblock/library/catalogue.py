"""Which packs there are, and what each holds."""

from collections.abc import Container, Mapping, Sequence
from itertools import chain, repeat
from pathlib import PurePath

from frix_collection import assets
from frix_collection.core.pack_store import PackStore, split
from frix_collection.core.records import Records
from frix_collection.core.saved import Saved
from frix_collection.core.work import Work, within
from frix_collection.faceblock.formats.reader import SOLUTION
from frix_collection.faceblock.rules.bests import proving
from frix_collection.faceblock.rules.level import Level, Pack
from frix_collection.faceblock.rules.replay import replay
from frix_collection.faceblock.solver import Verdict, stuck_boxes
from frix_collection.faceblock.solver.searching import search

HEADINGS = [
    f"{SOLUTION} ({kind})" for kind in ("own best by moves", "own best by pushes", "assisted")
]
IMPOSSIBLE = "there is no way to win"
# A check holds up a player who wants to send something, so it takes a second or two at most.
STEPS_FOR_A_LEVEL, STEPS_FOR_A_PACK = 4_000, 40_000


def pack_names(store: PackStore) -> list[str]:
    """Those that came with the game, by their paths, and then the player's own."""
    return [*map(str, sorted(assets.BUNDLED_PACKS.glob("*"))), *store.names()]


def shown_name(name: str) -> str:
    return split(PurePath(name).name)[0]


def is_bundled(name: str) -> bool:
    return PurePath(name).parent == assets.BUNDLED_PACKS


def follow_renames(saved: Saved, new_names: Mapping[str, str]) -> None:
    """Move the player's place in each pack, its table and its drafts to the pack's new name."""
    moved = {}
    for slot, value in [*saved.slots.items()]:
        match slot.partition(":"), value:
            case ("pack" | "table" as family, _, name), _ if name in new_names:
                saved.put(slot, None, at_once=True)
                moved[f"{family}:{new_names[name]}"] = value
            case ("editor" | "library", _, _), {"name": str(name), **rest} if name in new_names:
                moved[slot] = {"name": new_names[name], **rest}
    for slot, value in moved.items():
        saved.put(slot, value, at_once=True)


def with_own_solutions(pack: Pack, records: Records) -> Work[Pack]:
    """The player's solutions come before the file's own, which stay."""
    levels = []
    for level in pack.levels:
        levels.append((yield from _with_own(level, records)))
        yield
    return pack._replace(levels=tuple(levels))


def _with_own(level: Level, records: Records) -> Work[Level]:
    key = level.key
    if key not in records.levels or level.problem:
        return level
    yield from proving(level, records)
    headings: dict[str, str] = {}
    own = *(records.level(key) or (None, None)), records.assisted(key)
    for moves, heading in zip(own, HEADINGS, strict=True):
        if moves:
            headings.setdefault(moves, heading)
    if not headings:
        return level
    headings.update(zip(level.solutions, chain(level.headings, repeat(SOLUTION)), strict=False))
    return level._replace(solutions=tuple(headings), headings=tuple(headings.values()))


def flaws(levels: Sequence[Level], impossible: Container[str] = ()) -> Work[dict[int, str]]:
    """Why some of the levels cannot be won, by index. `impossible` has known boards' keys."""
    found = {}
    for index, level in enumerate(levels):
        if level.problem or level.key in impossible:
            found[index] = (level.problem or IMPOSSIBLE).replace("player", "face")
        yield

    def look_deeper() -> Work[None]:
        for index in sorted(range(len(levels)), key=lambda index: bool(levels[index].solutions)):
            is_lost = within(STEPS_FOR_A_LEVEL, _is_lost(levels[index]))
            if index not in found and (yield from is_lost):
                found[index] = IMPOSSIBLE

    yield from within(STEPS_FOR_A_PACK, look_deeper())
    return found


def _is_lost(level: Level) -> Work[bool]:
    start = level.start()
    yield
    if level.solutions and (yield from replay(start, level.solutions[0])).wins:
        return False
    return bool(stuck_boxes(start)) or (yield from search(start)).verdict is Verdict.IMPOSSIBLE
